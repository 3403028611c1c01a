#include "game/view/scene/Surroundings.h"

#include "game/view/scene/Sight.h"

namespace dm {
namespace {

/// Whether a wall shows on the edge between a tile nearer the party and its neighbour.
bool isWallBetween(const SeenTile& tile, Side side, const SeenTile& neighbour)
{
    return tile.isRock ? !neighbour.isRock : tile.face(side).isWall;
}

} // namespace

Surroundings::Surroundings(const World& world, const GameState& state, Pose pose)
{
    for (int ahead = nearest; ahead <= farthest; ++ahead) {
        for (int across = -widest; across <= widest; ++across) {
            const TilePos tile = pose.place.tile.moved(pose.facing, ahead).moved(rightOf(pose.facing), across);
            m_tiles[indexOf(across, ahead)] = seeTile(world, state, {pose.place.level, tile}, pose.facing);
        }
    }
}

void Surroundings::seeThrough(ViewCell cell)
{
    SeenTile& tile = m_tiles[indexOf(cell.across(), cell.ahead())];
    if (cell == partyCell)
        tile.faces[static_cast<size_t>(Side::Front)] = {};
    else
        tile.doorOpenness = Door::fullyOpen;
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
    // A beam just before a door would hide its keystone, and one before a pit's hole the hole.
    return !own.face(Side::Front).isWall && !beyond.door && !beyond.isUnderPit && isHeldUp(Side::Left) &&
           isHeldUp(Side::Right);
}

} // namespace dm
