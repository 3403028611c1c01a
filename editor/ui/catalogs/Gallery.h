#pragma once

#include <QCoreApplication>
#include <QIcon>
#include <optional>

namespace dm::editor {

/// A dialog in which one of many pictures is chosen, with a box that filters them by name.
struct Gallery {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    struct Exhibit {
        QString name;
        QIcon icon;
        QString hint = {};
    };

    QString title;
    QString prompt;
    QList<Exhibit> exhibits = {};
    QWidget* option = nullptr; ///< Shown beside the buttons. It stays the caller's.

    /// The index of the chosen one.
    std::optional<qsizetype> ask(QWidget* parent) const;
};

} // namespace dm::editor
