#pragma once

#include "tools/bake/oven/Recipe.h"

#include <QDir>
#include <QMap>

namespace dm::bake {

/// Bakes recipes into a data folder, and knows which of them need it.
class Oven {
public:
    explicit Oven(const QString& dataFolder);

    /// Whether the sheet is there, whole, and made from the source that this program was built from.
    bool isFresh(const Recipe& recipe) const;
    Status bake(const Recipe& recipe) const;
    Status writeViewTable() const;

private:
    /// A hash of the PNG, the recipe's source file, and all that it includes with their implementations.
    QString stampOf(const Recipe& recipe, const QByteArray& png) const;
    QString pathOf(const Recipe& recipe, const char* extension) const;

    QDir m_data;
    QMap<QString, QByteArray> m_sources; ///< By file name.
};

} // namespace dm::bake
