#pragma once

#include <QSize>
#include <cstdint>

namespace dm::editor {

enum class Layout : std::uint8_t { Maze, Cave, Rooms };

/// All that decides a generated plan, which is the same on every platform. The shares run from 0 to 100.
struct Recipe {
    static constexpr int smallestSide = 5;

    Layout layout = Layout::Rooms;
    int seed = 1;
    QSize size = {32, 32};

    int loops = 25; ///< Of a maze or rooms: how many more ways there are than it takes to join everything.

    int winding = 60;
    bool hasThinWalls = false; ///< The passages of a maze have no rock between them.

    int openness = 50;
    int smoothness = 60;

    int roomSize = 35;
    int density = 75; ///< How many of the places for a room have one, and not only a passage.
    int doors = 40;
};

} // namespace dm::editor
