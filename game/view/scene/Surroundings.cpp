#include "game/view/scene/Surroundings.h"

namespace dm {
namespace {

/// The type's own look and light, and whatever its parameters of the ornate kind name.
Decorations decorationsOf(const TypeDef& type, const ImageRef& look, const Params& params, ParamType ornateKind,
                          const Catalog<OrnateType>& ornates)
{
    Decorations found;
    if (!look.isEmpty() || type.light)
        found.append({&type, &look});
    for (const ParamDef& def : type.params) {
        if (def.type != ornateKind)
            continue;
        if (const OrnateType* ornate = ornates.find(toText(params.value(def))))
            found.append({ornate, &ornate->image});
    }
    return found;
}

SeenFace seeFace(const Dungeon& dungeon, int level, FacePos face)
{
    const WallType& type = dungeon.wallType(level, face);
    const bool isWall = type.behaviour != WallBehaviour::Open || dungeon.isRock({level, face.reverse().tile});
    if (!isWall)
        return {};
    return {true, type.behaviour == WallBehaviour::DoorSide,
            decorationsOf(type, type.look, dungeon.levels[level].details(face).params, ParamType::Ornate,
                          dungeon.catalogs.ornates)};
}

SeenTile seeTile(const World& world, const GameState& state, Place place)
{
    const Dungeon& dungeon = world.dungeon();
    const Direction facing = state.party.pose.facing;
    SeenTile tile;
    tile.place = place;
    tile.isRock = dungeon.isRock(place);
    if (tile.isRock)
        return tile;

    for (size_t side = 0; side < tile.faces.size(); ++side)
        tile.faces[side] = seeFace(dungeon, place.level, {place.tile, turned(facing, static_cast<int>(side))});
    const TileType& type = dungeon.tileType(place);
    tile.decorations = decorationsOf(type, type.look, dungeon.levels[place.level].details(place.tile).params,
                                     ParamType::FloorOrnate, dungeon.catalogs.floorOrnates);
    if (const auto door = Terrain(world, state).find<Door>({place})) {
        tile.door = door.workings;
        tile.doorOpenness = door.state.value;
        tile.isDoorAcross = tile.door->standsAcross(facing);
    }
    return tile;
}

/// Whether a wall shows on the edge between a tile nearer the party and its neighbour.
bool isWallBetween(const SeenTile& tile, Side side, const SeenTile& neighbour)
{
    return tile.isRock ? !neighbour.isRock : tile.face(side).isWall;
}

} // namespace

Surroundings::Surroundings(const World& world, const GameState& state)
{
    const Pose& pose = state.party.pose;
    for (int ahead = nearest; ahead <= farthest; ++ahead) {
        for (int across = -widest; across <= widest; ++across) {
            const TilePos tile = pose.place.tile.moved(pose.facing, ahead).moved(rightOf(pose.facing), across);
            m_tiles[indexOf(across, ahead)] = seeTile(world, state, {pose.place.level, tile});
        }
    }
}

bool Surroundings::needsPost(ViewCell cell, Side side) const
{
    const int outward = cell.across() + (side == Side::Left ? -1 : 1);
    const SeenTile& own = at(cell);
    const SeenTile& beside = at(outward, cell.ahead());
    const SeenTile& beyond = at(cell.across(), cell.ahead() + 1);
    const SeenTile& diagonal = at(outward, cell.ahead() + 1);

    const bool nearWall = isWallBetween(own, side, beside);
    const bool farWall = isWallBetween(beyond, side, diagonal);
    const bool innerWall = isWallBetween(own, Side::Front, beyond);
    const bool outerWall = isWallBetween(beside, Side::Front, diagonal);
    const bool runsOn = (nearWall && farWall) || (innerWall && outerWall);
    const bool isInnerCorner = nearWall && innerWall;
    return (nearWall || farWall || innerWall || outerWall) && !runsOn && !isInnerCorner;
}

bool Surroundings::needsBeam(ViewCell cell) const
{
    const SeenTile& own = at(cell);
    const SeenTile& beyond = at(cell.across(), cell.ahead() + 1);
    const auto isHeldUp = [&](Side side) {
        return own.face(side).isWall || beyond.face(side).isWall || needsPost(cell, side);
    };
    // A beam just before a door would hide its keystone.
    return !own.face(Side::Front).isWall && !beyond.door && isHeldUp(Side::Left) && isHeldUp(Side::Right);
}

} // namespace dm
