#pragma once

#include "tools/bake/oven/Sheet.h"

#include <QFileInfo>
#include <source_location>

namespace dm::bake {

/// Makes one sheet. A model file ends with one:
///
///     const Recipe recipe("keys", [](Sheet& sheet) { addItem(sheet, "Iron_Key", ironKey()); });
struct Recipe {
    using Bake = void (*)(Sheet&);

    Recipe(const char* sheetName, Bake bakeSheet, std::source_location where = std::source_location::current())
        : name(sheetName), bake(bakeSheet), sourceFile(QFileInfo(where.file_name()).fileName())
    {
        book().push_back(*this);
    }

    /// Every recipe in the program.
    static std::vector<Recipe>& book()
    {
        static std::vector<Recipe> recipes;
        return recipes;
    }

    QString name;
    Bake bake;
    QString sourceFile;
};

} // namespace dm::bake
