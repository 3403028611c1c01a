#pragma once

#include "common/base/Result.h"
#include "game/view/table/Projection.h"

#include <QRect>
#include <array>
#include <cstdint>
#include <optional>

namespace dm {

/// The places in a cell where a picture can go.
enum class Slot : std::uint8_t {
    Floor,
    Ceiling,
    FrontWall,
    LeftWall,
    RightWall,
    LeftPost,
    RightPost,
    Beam,
    FloorOrnate,
    FrontOrnate,
    LeftOrnate,
    RightOrnate,
    FrontJamb,
    LeftJamb,
    RightJamb,
    Leaf,
    LeafOrnate,
    FrameTop,
    FrameLeft,
    FrameRight,
    DoorButton,
    BackLeftItem,
    BackRightItem,
    FrontLeftItem,
    FrontRightItem,
};

inline constexpr size_t slotCount = static_cast<size_t>(Slot::FrontRightItem) + 1;

/// How one slot of one cell is drawn.
struct Piece {
    QString role; ///< Which of a wall set's, ornate's or item's pictures goes here.
    QRect box;    ///< A picture is placed from its corner, and flipped within it.
    QRect clip;
    bool flipped = false;

    bool operator==(const Piece&) const = default;
};

/// For each cell of the view, each piece's role, position, clip rectangle and flip.
class ViewTable {
public:
    /// Its name in the data folder.
    static constexpr const char* fileName = "view-table.json";

    static Result<ViewTable> load(const QString& path);
    QByteArray toJson() const;

    /// Null if that slot of that cell is out of sight.
    const Piece* piece(ViewCell cell, Slot slot) const;
    void setPiece(ViewCell cell, Slot slot, Piece piece);

    bool operator==(const ViewTable&) const = default;

private:
    static size_t indexOf(ViewCell cell, Slot slot);

    std::array<std::optional<Piece>, slotCount * ViewCell::columns * ViewCell::rows> m_pieces;
};

/// Far to near, outer columns first.
inline constexpr auto cellsInPaintOrder = [] {
    std::array<ViewCell, size_t{ViewCell::columns} * ViewCell::rows> cells;
    size_t next = 0;
    for (int row = 0; row < ViewCell::rows; ++row) {
        for (const int column : {0, 4, 1, 3, 2})
            cells[next++] = {column, row};
    }
    return cells;
}();

} // namespace dm
