#include "editor/tools/Vicinity.h"

#include "editor/document/Change.h"
#include "editor/document/ObjectRef.h"
#include "game/view/scene/Surroundings.h"

#include <algorithm>

namespace dm::editor {
namespace {

constexpr int reach = std::max(Surroundings::farthest, Surroundings::widest) + 1;

/// The part of a level that lies about a tile of the stack, in its old position.
Level cutOut(const Level& level, TilePos inStack)
{
    const QRect about(inStack.x - level.offset.x - reach, inStack.y - level.offset.y - reach, 2 * reach + 1,
                      2 * reach + 1);
    const QRect kept = about & QRect(0, 0, level.width(), level.height());
    Level part(level.name, std::max(1, kept.right() + 1), std::max(1, kept.bottom() + 1));
    LevelSettings::of(level).applyTo(part);
    for (int y = kept.top(); y <= kept.bottom(); ++y) {
        for (int x = kept.left(); x <= kept.right(); ++x)
            setCell(part, {x, y}, cellAt(level, {x, y}));
    }
    return part;
}

/// Who is in such a mirror depends on all the others.
bool isUnnamedMirror(const Part& part)
{
    return part.type->mechanism == MechanismKind::Portrait &&
           nameIn(*part.type, part.details.params, ParamType::Champion).isEmpty();
}

} // namespace

Dungeon vicinityOf(const Dungeon& dungeon, Place place)
{
    const TilePos offset = dungeon.levels[place.level].offset;
    const TilePos inStack{place.tile.x + offset.x, place.tile.y + offset.y};
    Dungeon near{dungeon.name, dungeon.catalogFolder, dungeon.catalogs, {place}, {}, {}};
    for (int index = 0; index < dungeon.levels.size(); ++index) {
        // Pits show the levels above and below.
        const Level& level = dungeon.levels[index];
        near.levels.append(std::abs(index - place.level) <= 1 ? cutOut(level, inStack) : Level(level.name, 1, 1));
    }
    return std::ranges::any_of(partsOf(near), isUnnamedMirror) ? dungeon : near;
}

} // namespace dm::editor
