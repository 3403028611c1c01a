#include "game/save/Chart.h"

#include "game/rules/railway/Riding.h"
#include "game/rules/world/Appearance.h"

namespace dm {
namespace {

using Face = Chart::Face;
using Floor = Chart::Floor;

constexpr int sightTiles = 3;

Floor floorOf(const Terrain& terrain, Place place, Floor known)
{
    const Site site{place};
    const bool isKnownPit = known == Floor::Pit || known == Floor::ShutPit;
    if (terrain.find<Pit>(site) && (isKnownPit || !isConcealed(terrain, site)))
        return seemsOn(terrain, site) ? Floor::Pit : Floor::ShutPit;
    if (isConcealed(terrain, site))
        return Floor::Plain;
    if (terrain.find<Sensor>(site))
        return Floor::Plate;
    if (terrain.find<Teleporter>(site) && seemsOn(terrain, site))
        return Floor::Teleporter;
    if (const auto stairs = terrain.find<Stairs>(site))
        return stairs->levelsDown > 0 ? Floor::StairsDown : Floor::StairsUp;
    if (const auto door = terrain.find<Door>(site))
        return Door::isOpen(door.state) ? Floor::OpenDoor : Floor::Door;
    return terrain.tileType(place).behaviour == TileBehaviour::Exit ? Floor::Exit : Floor::Plain;
}

bool showsFitting(const Terrain& terrain, Place place, Direction side)
{
    const WallType& type = terrain.wallType(place, side);
    return type.mechanism != MechanismKind::None && type.mechanism != MechanismKind::SecretWall &&
           !Settings(terrain.world().dungeon().catalogs, type, terrain.params({place, side})).flag(u"isHidden");
}

Face faceOf(const Terrain& terrain, Place place, Direction side, Face known)
{
    switch (terrain.barrier(place, side)) {
    case WallBehaviour::Open:
        return Face::Open;
    case WallBehaviour::Grating:
        return Face::Grating;
    case WallBehaviour::Illusory:
        return known == Face::FalseWall ? known : Face::Wall;
    default:
        return showsFitting(terrain, place, side) ? Face::Fitting : Face::Wall;
    }
}

bool seesOutOf(const Terrain& terrain, Place place, Direction side)
{
    const auto door = terrain.find<Door>({place});
    const WallBehaviour face = terrain.barrier(place, side);
    return (!door || door->type->hasBars || door.state.value > Door::fullyOpen / 2) &&
           (face == WallBehaviour::Open || face == WallBehaviour::Grating) && !terrain.isRock(place.moved(side));
}

} // namespace

void Chart::survey(const World& world, const GameState& state)
{
    const Terrain terrain(world, state);
    // The face through which a tile is seen is turned away, so a one-way wall stays secret until it is passed.
    const auto look = [&](Place place, std::optional<Direction> toward) {
        Tile& tile = tiles[place];
        tile.floor = floorOf(terrain, place, tile.floor);
        for (const Direction side : allDirections) {
            if (opposite(side) != toward)
                tile.faces[static_cast<size_t>(side)] = faceOf(terrain, place, side, tile.face(side));
        }
    };
    Place place = state.party.pose.place;
    const Direction facing = state.party.pose.facing;
    if (!world.dungeon().levels[place.level].hasAutomap)
        return;
    // From a train, the map runs on along the line, round its curves too.
    if (const std::optional<Outlook> outlook = outlookOf(world, state)) {
        for (const Track track : QList{outlook->start} + outlook->line.mid(0, lineTiles)) {
            look(track.place, track.entry());
            if (!seesOutOf(terrain, track.place, track.to))
                break;
        }
    }
    for (int ahead = 0; ahead <= sightTiles; ++ahead) {
        look(place, ahead > 0 || tiles.contains(place) ? std::optional(facing) : std::nullopt);
        for (const Direction side : {leftOf(facing), rightOf(facing)}) {
            if (seesOutOf(terrain, place, side))
                look(place.moved(side), side);
        }
        if (!seesOutOf(terrain, place, facing))
            return;
        place = place.moved(facing);
    }
}

void Chart::noteFall(Place place)
{
    if (const auto tile = tiles.find(place); tile != tiles.end())
        tile->floor = Floor::Pit;
}

void Chart::notePassage(Place from, Place to)
{
    const auto tile = tiles.find(from);
    for (const Direction side : allDirections) {
        if (tile != tiles.end() && from.moved(side) == to && tile->face(side) == Face::Wall)
            tile->faces[static_cast<size_t>(side)] = Face::FalseWall;
    }
}

} // namespace dm
