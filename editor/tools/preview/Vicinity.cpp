#include "editor/tools/preview/Vicinity.h"

#include "common/wiring/Mirrors.h"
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

QList<Part> mirrorsOf(const Dungeon& dungeon)
{
    std::vector<bool> isMirror;
    for (const WallType& type : dungeon.catalogs.walls.types())
        isMirror.push_back(type.mechanism == MechanismKind::Portrait);
    std::set<Place> places;
    for (int index = 0; index < dungeon.levels.size(); ++index) {
        const Level& level = dungeon.levels[index];
        level.forEachTile([&](TilePos pos) {
            if (std::ranges::any_of(level.cell(pos).walls,
                                    [&](WallId wall) { return wall > simpleWall && isMirror[wall.index]; }))
                places.insert({index, pos});
        });
    }
    QList<Part> mirrors = partsAt(dungeon, places);
    mirrors.removeIf([](const Part& part) { return part.type->mechanism != MechanismKind::Portrait; });
    return mirrors;
}

/// A level far off in the stack, whose mirrors name the champions who wait anywhere but on these tiles.
Level hallOfOthers(const Dungeon& dungeon, const std::set<Place>& places)
{
    const Catalogs& catalogs = dungeon.catalogs;
    const auto nameOn = [&](const Part& mirror) { return Settings(catalogs, mirror).text(u"Champion"); };
    const QList<Part> all = mirrorsOf(dungeon);
    Mirrors mirrors(catalogs);
    for (const Part& mirror : all)
        mirrors.reserve(nameOn(mirror));
    Level hall({}, static_cast<int>(catalogs.champions.types().size()) + 1, 1);
    hall.offset = {0, 2 * limits::levelOffset};
    for (const Part& mirror : all) {
        const std::optional<ChampionId> champion = mirrors.fill(nameOn(mirror));
        const ParamDef* param = mirror.type->param(u"Champion");
        if (!champion || !param || places.contains(mirror.place))
            continue;
        const FacePos face{{champion->index, 0}, Direction::North};
        Details details;
        details.params.set(*param, catalogs.champions[*champion].name);
        hall.setWall(face, dungeon.levels[mirror.place.level].wall({mirror.place.tile, mirror.side}));
        hall.setDetails(face, details);
    }
    return hall;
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
    if (std::ranges::any_of(partsAt(near, places), isUnnamedMirror))
        near.levels.append(hallOfOthers(dungeon, places));
    return near;
}

DrawList viewBeforePlay(const Renderer& renderer, Dungeon dungeon, Pose pose)
{
    const World world(std::move(dungeon));
    return renderer.drawList(world, world.newGame(pose, {}));
}

} // namespace dm::editor
