// The level is ruled into plots. Each has a room or a crossing, and passages bend on the lanes between plots.

#include "editor/document/generator/Quarry.h"

#include <algorithm>

namespace dm::editor {
namespace {

/// The plots along one axis.
struct Ruling {
    int length = 0;
    int count = 0;

    Ruling(int tiles, int pitch) : length(tiles), count(std::max(1, (tiles + 1) / pitch)) {}

    /// The one before that plot. The first and last lie just off the level, since nothing runs on them.
    int lane(int plot) const { return plot * (length + 1) / count - 1; }

    /// The first and last tile of a room, which leaves a tile for a door before each lane.
    std::pair<int, int> span(int plot, Dice& dice, bool isRoom) const
    {
        const int first = lane(plot) + 2;
        const int room = lane(plot + 1) - 1 - first;
        const int size = isRoom ? dice.between(std::max(2, (room + 1) / 2), room) : 1;
        const int start = first + dice.below(room - size + 1);
        return {start, start + size - 1};
    }
};

/// The tile just outside a room, at a random place along one side.
TilePos wayOut(const QRect& room, Direction side, Dice& dice)
{
    const TilePos inside{dice.between(room.left(), room.right()), dice.between(room.top(), room.bottom())};
    const std::array<TilePos, 4> bySide{{{inside.x, room.top() - 1},
                                         {room.right() + 1, inside.y},
                                         {inside.x, room.bottom() + 1},
                                         {room.left() - 1, inside.y}}};
    return bySide[static_cast<size_t>(side)];
}

} // namespace

void cutRooms(Quarry& quarry, const Recipe& recipe)
{
    Dice& dice = quarry.dice;
    const int pitch = 6 + recipe.roomSize / 12;
    const Ruling across(recipe.size.width(), pitch);
    const Ruling down(recipe.size.height(), pitch);
    const QList<FacePos> passages = weave({across.count, down.count}, dice, 100, recipe.loops);

    QMap<TilePos, int> exits;
    for (const FacePos passage : passages) {
        ++exits[passage.tile];
        ++exits[passage.reverse().tile];
    }
    QMap<TilePos, QRect> rooms;
    for (int y = 0; y < down.count; ++y) {
        for (int x = 0; x < across.count; ++x) {
            // The party starts in a room, and no passage ends in nothing.
            const bool isRoom = dice.chance(recipe.density) || rooms.isEmpty() || exits.value({x, y}) < 2;
            const auto [left, right] = across.span(x, dice, isRoom);
            const auto [top, bottom] = down.span(y, dice, isRoom);
            quarry.dig(*rooms.insert({x, y}, {QPoint(left, top), QPoint(right, bottom)}));
        }
    }

    // Doors have dice of their own, so that asking for more of them moves no passage.
    Dice doorDice = dice;
    for (const FacePos passage : passages) {
        const bool runsAcross = passage.side == Direction::East || passage.side == Direction::West;
        const TilePos later = std::max(passage.tile, passage.reverse().tile);
        QList<TilePos> bends;
        for (const auto [plot, side] : {passage, passage.reverse()}) {
            const QRect room = rooms.value(plot);
            const TilePos out = wayOut(room, side, dice);
            bends.append(runsAcross ? TilePos{across.lane(later.x), out.y} : TilePos{out.x, down.lane(later.y)});
            quarry.dig(out, bends.last());
            if (doorDice.below(100) < recipe.doors && room.width() > 1)
                quarry.doorways.append({out, side});
        }
        quarry.dig(bends.first(), bends.last());
    }
    quarry.entrance = {rooms.first().center().x(), rooms.first().center().y()};
}

} // namespace dm::editor
