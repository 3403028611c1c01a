#include "game/view/table/Layout.h"

#include <QPolygonF>

namespace dm::layout {
namespace {

using namespace projection;

constexpr QRect wholeView{{0, 0}, viewSize};
constexpr double wallOrnateHalfSize = 0.55;
constexpr double wallOrnateHeight = 1.25;

/// The pixels that a box in space covers.
QRect pixelsOf(ViewPoint low, ViewPoint high)
{
    QPolygonF corners;
    for (const double z : {low.z, high.z})
        corners << project({low.x, low.y, z}) << project({high.x, high.y, z});
    const QRectF bounds = corners.boundingRect();
    return {QPoint(qRound(bounds.left()), qRound(bounds.top())),
            QPoint(qRound(bounds.right()) - 1, qRound(bounds.bottom()) - 1)};
}

QRect pixelsAround(ViewPoint middle, ViewPoint half)
{
    return pixelsOf({middle.x - half.x, middle.y - half.y, middle.z - half.z},
                    {middle.x + half.x, middle.y + half.y, middle.z + half.z});
}

QRect mirrored(const QRect& rect)
{
    return rect.translated(viewSize.width() - 1 - rect.left() - rect.right(), 0);
}

/// Fills in one cell. What stands on the right is mostly the left of the opposite cell, flipped.
class CellLayout {
public:
    CellLayout(ViewTable& table, ViewCell cell)
        : m_table(table), m_cell(cell), m_centre(centreOf(cell)), m_far(m_centre.z - halfTile),
          m_bounds(pixelsAround({m_centre.x, wallHeight / 2, m_centre.z}, {halfTile, wallHeight / 2, halfTile}))
    {
    }

    void addAll()
    {
        if (!m_bounds.intersects(wholeView))
            return;
        addShell();
        addFrontFace();
        if (m_cell.across() <= 0)
            addSideFace();
        if (m_cell.ahead() > 0)
            addDoor();
        addItems();
    }

private:
    /// For a picture that serves every column.
    QString rowRole(const QString& name) const { return name + QString::number(m_cell.ahead()); }

    QString cellRole(const QString& name, int across) const
    {
        return across == 0 ? rowRole(name) : rowRole(name) + QString::asprintf("%+d", across);
    }

    /// A box that faces the viewer at depth `z`: the same size in every column, as its picture is.
    QRect upright(double z, ViewPoint middle, double halfWidth, double halfHeight) const
    {
        return pixelsAround({middle.x, middle.y, z + middle.z}, {halfWidth, halfHeight, 0}).translated(shiftAt(z), 0);
    }

    int shiftAt(double z) const { return qRound(m_centre.x * scaleAt(z)); }

    void put(ViewCell cell, Slot slot, Piece piece)
    {
        piece.clip &= wholeView;
        if (!piece.clip.isEmpty())
            m_table.setPiece(cell, slot, std::move(piece));
    }

    void add(Slot slot, const QString& role, const QRect& box, const QRect& clip)
    {
        put(m_cell, slot, {role, box, clip, false});
    }

    void addPair(Slot left, Slot right, const QString& role, const QRect& box, const QRect& clip)
    {
        put(m_cell.mirrored(), right, {role, mirrored(box), mirrored(clip), true});
        add(left, role, box, clip);
    }

    void addShell()
    {
        const QRect floor = pixelsAround(m_centre, {halfTile, 0, halfTile});
        const QRect ceiling = pixelsAround({m_centre.x, wallHeight, m_centre.z}, {halfTile, 0, halfTile});
        add(Slot::Floor, cellRole("floor", m_cell.across()), floor, floor);
        add(Slot::Ceiling, cellRole("ceiling", m_cell.across()), ceiling, ceiling);
        add(Slot::Beam, rowRole("beam"), upright(m_far, {0, wallHeight - 0.1, 0}, halfTile, 0.1), m_bounds);
        if (m_cell.across() <= 0) {
            addPair(Slot::FloorOrnate, Slot::FloorOrnate, cellRole("floor", m_cell.across()),
                    pixelsAround(m_centre, {0.8, 0, 0.8}), m_bounds);
        }
    }

    void addFrontFace()
    {
        const QRect face = upright(m_far, {0, wallHeight / 2, 0}, halfTile, wallHeight / 2);
        const QRect withFloor(face.topLeft(), QPoint(face.right(), m_bounds.bottom()));
        const QRect ornate = upright(m_far, {0, wallOrnateHeight, 0}, wallOrnateHalfSize, wallOrnateHalfSize);
        add(Slot::FrontWall, rowRole("front"), face, face);
        add(Slot::FrontOrnate, rowRole("front"), ornate, withFloor);
        add(Slot::FrontJamb, rowRole("jamb"), face, withFloor.adjusted(0, m_bounds.top() - face.top(), 0, 0));
    }

    void addSideFace()
    {
        const double x = m_centre.x - halfTile;
        const int across = m_cell.across();
        const QRect face = pixelsAround({x, wallHeight / 2, m_centre.z}, {0, wallHeight / 2, halfTile});
        const QRect post = pixelsAround({x, wallHeight / 2, m_far}, {0.3, wallHeight / 2, 0.3});
        addPair(Slot::LeftPost, Slot::RightPost, cellRole("post", across), post, post.adjusted(-2, -2, 2, 4));
        if (!face.intersects(wholeView))
            return;
        add(Slot::LeftWall, cellRole("left", across), face, face);
        put(m_cell.mirrored(), Slot::RightWall, {cellRole("right", -across), mirrored(face), mirrored(face), false});

        const QRect ornate =
            pixelsAround({x, wallOrnateHeight, m_centre.z}, {0, wallOrnateHalfSize, wallOrnateHalfSize});
        addPair(Slot::LeftOrnate, Slot::RightOrnate, cellRole("side", across), ornate, m_bounds);
        if (m_cell == partyCell)
            addPair(Slot::LeftJamb, Slot::RightJamb, rowRole("doorway"), face, m_bounds);
    }

    /// The whole door moves from column to column as one, so its pieces meet in the same way in each.
    void addDoor()
    {
        const double z = m_centre.z;
        const int shift = shiftAt(z + frameDepth);
        const auto box = [&](ViewPoint low, ViewPoint high) { return pixelsOf(low, high).translated(shift, 0); };

        const QRect leaf = box({-leafHalfWidth, 0, z}, {leafHalfWidth, leafHeight, z});
        add(Slot::Leaf, rowRole("leaf"), leaf, leaf);
        add(Slot::LeafOrnate, rowRole("leaf"),
            box({-0.35, leafOrnateHeight - 0.35, z}, {0.35, leafOrnateHeight + 0.35, z}), leaf);

        // The farthest row has no top piece: there each side brings half of the arch.
        const bool hasTop = m_cell.row > 0;
        const double near = z + 0.45;
        const QRect whole = box({-halfTile, 0, z}, {halfTile, wallHeight, near});
        const QRect left = box({-halfTile, 0, z}, {hasTop ? -0.85 : 0, wallHeight, near});
        const QRect right = mirrored(left.translated(-shift, 0)).translated(shift, 0);
        if (hasTop) {
            const QRect top = box({-halfTile, 1.4, z}, {halfTile, wallHeight, near});
            add(Slot::FrameTop, rowRole("frame-top"), top, top);
        }
        add(Slot::FrameLeft, rowRole("frame-side"), left, left);
        put(m_cell, Slot::FrameRight, {rowRole("frame-side"), right, right, true});

        const QRect button = pixelsAround({doorButton.x, doorButton.y, z + doorButton.z}, {0.18, 0.2, 0});
        if (button.translated(shift, 0).intersects(wholeView))
            add(Slot::DoorButton, rowRole("button"), button.translated(shift, 0), whole);
    }

    void addItems()
    {
        for (const Slot slot : {Slot::BackLeftItem, Slot::BackRightItem, Slot::FrontLeftItem, Slot::FrontRightItem}) {
            const ViewPoint spot = itemSpot(m_cell, slot);
            const QPoint pixel = project(spot).toPoint();
            const int half = qRound(0.22 * scaleAt(spot.z));
            const QRect box(pixel - QPoint(half, half), QSize(2 * half, 2 * half));
            const int distance = 2 * m_cell.ahead() - (spot.z > m_centre.z ? 1 : 0);
            if (distance >= 0)
                add(slot, "floor" + QString::number(distance), box, box.adjusted(-2 * half, -2 * half, 2 * half, half));
        }
    }

    ViewTable& m_table;
    ViewCell m_cell;
    ViewPoint m_centre;
    double m_far;
    QRect m_bounds;
};

} // namespace

ViewPoint itemSpot(ViewCell cell, Slot slot)
{
    const ViewPoint centre = centreOf(cell);
    const bool isLeft = slot == Slot::BackLeftItem || slot == Slot::FrontLeftItem;
    const bool isBack = slot == Slot::BackLeftItem || slot == Slot::BackRightItem;
    // Close enough to the middle that the back row shows through a doorway.
    return {centre.x + (isLeft ? -0.6 : 0.6), 0, centre.z + (isBack ? -0.95 : 0.85)};
}

ViewTable projectTable()
{
    ViewTable table;
    for (const ViewCell cell : cellsInPaintOrder)
        CellLayout(table, cell).addAll();
    return table;
}

} // namespace dm::layout
