#include "game/view/compose/CellComposer.h"

#include "game/view/compose/Layers.h"

#include <bitset>
#include <ranges>

namespace dm {
namespace {

/// A wall reaches from floor to ceiling, so it hides all that lies beyond it in its columns of pixels.
class WallCover {
public:
    void add(const QRect& wall) { m_columns |= columnsOf(wall); }
    bool hides(const QRect& rect) const { return (columnsOf(rect) & ~m_columns).none(); }

private:
    using Columns = std::bitset<viewSize.width()>;

    static Columns columnsOf(const QRect& rect)
    {
        return ~Columns() >> static_cast<size_t>(viewSize.width() - rect.width()) << static_cast<size_t>(rect.left());
    }

    Columns m_columns;
};

} // namespace

DrawList composeCell(const Stage& stage, ViewCell cell)
{
    CellSketch sketch(stage, cell);
    sketch.addMasonry(Slot::Floor, Slot::Floor, {DrawKind::Floor, Plane::floor()}, 4);
    sketch.addMasonry(Slot::Ceiling, Slot::Ceiling, {DrawKind::Ceiling, Plane::ceiling()}, 5);
    addLevelBelow(sketch);
    addCeilingHole(sketch);
    addFace(sketch, Side::Front);
    if (stage.surroundings.needsBeam(cell))
        sketch.addTrim(Slot::Beam, {DrawKind::Beam, Plane::front(cell)});
    for (const auto& [side, slot] : {std::pair{Side::Left, Slot::LeftPost}, {Side::Right, Slot::RightPost}}) {
        if (stage.surroundings.needsPost(cell, side))
            sketch.addTrim(slot, {DrawKind::Post, Plane::front(cell)});
    }
    addFace(sketch, Side::Left);
    addFace(sketch, Side::Right);
    addFloorDecorations(sketch);
    addRails(sketch);
    addLightShaft(sketch);
    addThings(sketch, Row::Back);
    addDoor(sketch);
    addThings(sketch, Row::Front);
    addNearRailFittings(sketch);
    return sketch.take();
}

DrawList composeView(const Stage& stage, int nearestRow)
{
    // Gathered near to far, so that what walls hide can be left out, and then turned round.
    DrawList list;
    WallCover cover;
    for (const ViewCell cell : std::views::reverse(cellsInPaintOrder)) {
        const Piece* floor = stage.studio.table.piece(cell, Slot::Floor);
        if (!floor || cell.row > nearestRow || stage.surroundings.at(cell).isRock)
            continue;
        const auto reachesOut = [cell](const Figure& figure) { return figure.host == cell && figure.isAstride; };
        if (cover.hides(floor->clip) && std::ranges::none_of(stage.figures, reachesOut))
            continue;
        DrawList entries = composeCell(stage, cell);
        std::erase_if(entries, [&](const DrawEntry& entry) { return cover.hides(entry.visibleRect()); });
        for (const DrawEntry& entry : entries) {
            if (entry.kind == DrawKind::Wall)
                cover.add(entry.visibleRect());
        }
        std::ranges::move(std::views::reverse(entries), std::back_inserter(list));
    }
    std::ranges::reverse(list);
    return list;
}

} // namespace dm
