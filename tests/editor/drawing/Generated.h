#pragma once

#include "editor/document/generator/Generator.h"
#include "tests/editor/EditorFixtures.h"

namespace dm::test {

/// A dungeon whose one level is made from the recipe.
inline Dungeon generated(const Recipe& recipe)
{
    Document document(rockOf(1, 1));
    Transaction edit(document, {});
    addGeneratedLevel(edit, 0, recipe, StartMove::IfNeeded);
    return document.dungeon();
}

} // namespace dm::test
