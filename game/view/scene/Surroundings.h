#pragma once

#include "game/rules/world/Terrain.h"
#include "game/view/scene/Side.h"

#include <QVarLengthArray>

namespace dm {

/// Something on a floor or face: the look of its type, or an ornate.
struct Decoration {
    const TypeDef* type = nullptr;
    const ImageRef* image = nullptr;
    bool isLook = false;
    bool isLit = true; ///< It gives its type's light, if that has one.
    bool isOffGrid = false;
    ViewPoint shift = {}; ///< From the middle of the floor or face.
};

using Decorations = QVarLengthArray<Decoration, 2>;

struct SeenFace {
    bool isWall = false; ///< It stops sight and light. A grating does not, and is only its look.
    bool isDoorSide = false;
    bool showsItems = false;                  ///< It is an alcove, and its look does not already show what it holds.
    const Inscription* inscription = nullptr; ///< Null while it is disabled.
    const ChampionType* champion = nullptr;   ///< Who waits in its mirror.
    Decorations decorations;
};

struct SeenTile {
    Place place;
    bool isRock = true; ///< Rock has no faces to see: those are its neighbours'.
    std::array<SeenFace, 4> faces;
    Decorations decorations;
    const Door* door = nullptr;
    int doorOpenness = 0;
    bool isDoorBroken = false;
    int doorDamage = 0;
    bool isDoorAcross = false; ///< It is seen along its passage.
    bool isOpenPit = false;    ///< As it looks, whatever it does.
    std::optional<Side> stairsOpenOn;
    bool isUnderPit = false;            ///< Open or shut.
    const ImageRef* pitAbove = nullptr; ///< The look of an open pit that leads here.

    const SeenFace& face(Side side) const { return faces[static_cast<size_t>(side)]; }
    float openPart() const { return static_cast<float>(doorOpenness) / Door::fullyOpen; }
};

/// The tiles about the party, turned so that it looks toward their Front sides.
/// They reach beyond the view, as far as a light could shine into it.
class Surroundings {
public:
    static constexpr int margin = 2;
    static constexpr int widest = ViewCell::columns / 2 + margin;
    static constexpr int nearest = -margin;
    static constexpr int farthest = ViewCell::rows - 1 + margin;

    Surroundings(const World& world, const GameState& state, Pose pose);

    static bool contains(ViewCell cell)
    {
        return std::abs(cell.across()) <= widest && cell.ahead() >= nearest && cell.ahead() <= farthest;
    }

    const SeenTile& at(int across, int ahead) const { return m_tiles[indexOf(across, ahead)]; }
    const SeenTile& at(ViewCell cell) const { return at(cell.across(), cell.ahead()); }

    /// Whether a wall ends, or turns an outer corner, at the far end of the cell's Left or Right side.
    bool needsPost(ViewCell cell, Side side) const;
    /// Whether the far edge of the cell is open, with a wall or post at each end for a beam to rest on.
    bool needsBeam(ViewCell cell) const;

    /// Takes away the wall that the party faces, or the leaf of another cell's door.
    void seeThrough(ViewCell cell);

private:
    static constexpr size_t width = 2 * widest + 1;

    static size_t indexOf(int across, int ahead)
    {
        return static_cast<size_t>(ahead - nearest) * width + static_cast<size_t>(across + widest);
    }

    std::array<SeenTile, width*(farthest - nearest + 1)> m_tiles;
};

} // namespace dm
