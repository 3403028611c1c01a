#include "editor/tools/preview/Vicinity.h"

#include "editor/document/Change.h"
#include "editor/document/parts/ObjectRef.h"
#include "game/view/scene/Surroundings.h"

#include <algorithm>

namespace dm::editor {
namespace {

constexpr int reach = std::max(Surroundings::farthest, Surroundings::widest) + 1;

QRect tilesAbout(const Level& level, TilePos inStack)
{
    return (justTile(inStack).translated(-pointOf(level.offset)) + (QMargins() + reach)) & tilesOf(level);
}

/// The tiles keep their positions, on which the look of walls and floors depends.
Level cutOut(const Level& level, const QRect& kept)
{
    Level part(level.name, std::max(1, kept.right() + 1), std::max(1, kept.bottom() + 1));
    LevelSettings::of(level).applyTo(part);
    copyTiles(level, kept, part, kept.topLeft());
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
    std::set<Place> places;
    for (int index = 0; index < dungeon.levels.size(); ++index) {
        // Pits show the levels above and below.
        const Level& level = dungeon.levels[index];
        const QRect kept = std::abs(index - place.level) <= 1 ? tilesAbout(level, inStack) : QRect();
        near.levels.append(cutOut(level, kept));
        forEachTileIn(kept, [&](TilePos pos) { places.insert({index, pos}); });
    }
    return std::ranges::any_of(partsAt(near, places), isUnnamedMirror) ? dungeon : near;
}

DrawList viewBeforePlay(const Renderer& renderer, Dungeon dungeon, Pose pose)
{
    const World world(std::move(dungeon));
    return renderer.drawList(world, world.newGame(pose, {}));
}

} // namespace dm::editor
