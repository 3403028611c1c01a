#pragma once

#include "game/rules/world/Terrain.h"

namespace dm {

/// The player's map: the dungeon as the party has seen it, which need not be as it is. The rules never read it.
struct Chart {
    enum class Floor : std::uint8_t {
        Plain,
        Door,
        OpenDoor,
        Plate,
        Pit,
        ShutPit,
        StairsDown,
        StairsUp,
        Teleporter,
        Exit
    };
    enum class Face : std::uint8_t { Open, Wall, Grating, Fitting, FalseWall };

    struct Tile {
        Floor floor = Floor::Plain;
        std::array<Face, 4> faces = {}; ///< By Direction.

        Face face(Direction side) const { return faces[static_cast<size_t>(side)]; }
        bool operator==(const Tile&) const = default;
    };

    /// How far ahead of the party's train the line is charted.
    static constexpr int lineTiles = 6;

    QMap<Place, Tile> tiles;
    QMap<Place, QString> notes;

    /// Charts the party's tile and those that it can see, unless the author has switched the level's map off.
    void survey(const World& world, const GameState& state);
    /// The party has stepped between two tiles, so whatever looked like a wall there is none.
    void notePassage(Place from, Place to);
    /// The party has fallen here, so even a hidden pit is known.
    void noteFall(Place place);

    bool operator==(const Chart&) const = default;
};

} // namespace dm
