// The tools that paint a whole shape at once: a line, a rectangle, a room, or all that hangs together.

#include "editor/document/drawing/AreaEdits.h"
#include "editor/document/drawing/Flood.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/tools/kinds/ToolKinds.h"
#include "editor/tools/picking/Picking.h"

namespace dm::editor {
namespace {

QRect spanOf(TilePos from, TilePos to)
{
    return QRect::span({from.x, from.y}, {to.x, to.y});
}

bool runsAcross(Direction direction)
{
    return direction == Direction::East || direction == Direction::West;
}

/// Paints with the tile or wall that was last chosen.
class AreaTool : public Tool {
public:
    using Tool::Tool;

    Swatch firstSwatch(const Catalogs& catalogs) const override
    {
        return {Shelf::Tiles, catalogs.tiles[groundTile].name};
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        return {Ghost::Shape::Tile, target.place, {}, paintsWalls() ? ImageRef() : picture(dungeon)};
    }

protected:
    bool paintsWalls() const { return swatch().shelf == Shelf::Walls; }

    WallId wallFor(const Dungeon& dungeon, Gesture gesture) const
    {
        return gesture.erases ? nothingWall : dungeon.catalogs.walls.idOf(swatch().name).value_or(simpleWall);
    }

    TileId chosenTile(const Dungeon& dungeon) const
    {
        return dungeon.catalogs.tiles.idOf(swatch().name).value_or(groundTile);
    }

    /// With Ground it digs and fills as the Dig tool does, and so spares what is there. Any other tile is painted,
    /// and taken back to Ground.
    void paintTiles(Transaction& edit, int level, const QRegion& tiles, Gesture gesture) const
    {
        const Dungeon& dungeon = edit.dungeon();
        const TileId type = chosenTile(dungeon);
        if (type == groundTile && gesture.erases)
            paintArea(edit, level, tiles, emptyTile);
        else if (type == groundTile)
            digArea(edit, level, tiles);
        else if (gesture.erases)
            paintArea(edit, level, tilesOfType(dungeon.levels[level], tiles, type), groundTile);
        else
            paintAndDress(edit, level, tiles);
    }

    void paintAndDress(Transaction& edit, int level, const QRegion& tiles) const
    {
        constexpr qint64 mostDressed = 4096;
        const Dungeon& dungeon = edit.dungeon();
        const TileId type = chosenTile(dungeon);
        paintArea(edit, level, tiles, type);
        if (swatch().params.isEmpty())
            return;
        const QRegion painted = tilesOfType(dungeon.levels[level], tiles, type);
        if (tileCount(painted) > mostDressed)
            edit.notify(tr("So many tiles were painted without the parameters that the eyedropper took."));
        else
            forEachTileIn(painted, [&](TilePos pos) { dress(edit, ObjectRef::tile({level, pos})); });
    }

    void paintFaces(Transaction& edit, const QList<FacePlace>& faces, Gesture gesture) const
    {
        const Dungeon& dungeon = edit.dungeon();
        const WallId type = wallFor(dungeon, gesture);
        for (const FacePlace aimedAt : faces) {
            const FacePlace face = dungeon.isRock(aimedAt.place) ? aimedAt.reverse() : aimedAt;
            paintWall(edit, face, type, gesture.isNarrow ? Faces::One : Faces::Both);
            if (!gesture.erases && !dungeon.isRock(face.place) && faceAt(dungeon, face).type == type)
                dress(edit, ObjectRef::face(face));
        }
    }

private:
    static QRegion tilesOfType(const Level& level, const QRegion& tiles, TileId type)
    {
        QRegion found;
        forEachTileIn(tiles & tilesOf(level), [&](TilePos pos) {
            if (level.tile(pos) == type)
                found += justTile(pos);
        });
        return found;
    }
};

/// Draws afresh from the first tile of a drag to wherever it has got to.
class ShapeTool : public AreaTool {
public:
    using AreaTool::AreaTool;

    void press(Transaction& edit, const Stroke& stroke) final { drag(edit, stroke); }

    void drag(Transaction& edit, const Stroke& stroke) final
    {
        edit.rollBack();
        if (isLive(edit, stroke))
            draw(edit, stroke);
    }

    void release(Transaction& edit, const Stroke& stroke) final
    {
        if (isLive(edit, stroke))
            return;
        const int tiles = workIn(boxOf(edit, stroke).size());
        edit.applyLarge(weightOfArea(edit.dungeon(), stroke.first.place.level, tiles),
                        [&](Transaction& large) { draw(large, stroke); });
    }

    QRect extent(const Stroke& stroke) const override
    {
        return spanOf(stroke.first.place.tile, stroke.current.place.tile);
    }

    bool skips() const final { return true; }

protected:
    virtual void draw(Transaction& edit, const Stroke& stroke) const = 0;
    /// Roughly, how many tiles it paints in a box of this size.
    virtual int workIn(QSize box) const { return box.width() * box.height(); }

    QRect boxOf(const Transaction& edit, const Stroke& stroke) const
    {
        return extent(stroke) & tilesOf(edit.dungeon().levels[stroke.first.place.level]);
    }

private:
    /// A shape too large to follow the pointer is only outlined until the button is let go.
    bool isLive(const Transaction& edit, const Stroke& stroke) const
    {
        constexpr int mostLive = 1024;
        return workIn(boxOf(edit, stroke).size()) <= mostLive;
    }
};

class LineTool : public ShapeTool {
public:
    LineTool()
        : ShapeTool({ToolId::Line,
                     Glyph::Line,
                     tr("Line"),
                     Qt::Key_Slash,
                     tr("Drag a line of the chosen tile or wall. With Shift, tiles keep to a row, and a wall is "
                        "one-way. The right button erases."),
                     tr("Draw Line"),
                     tr("Erase Line"),
                     {Shelf::Tiles, Shelf::Walls}})
    {
    }

    QRect extent(const Stroke& stroke) const override { return spanOf(stroke.first.place.tile, endOf(stroke)); }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture gesture) const override
    {
        if (!paintsWalls())
            return ShapeTool::ghost(dungeon, target, gesture);
        return {gesture.isNarrow ? Ghost::Shape::Face : Ghost::Shape::Edge, target.place, target.side};
    }

protected:
    int workIn(QSize box) const override { return box.width() + box.height(); }

    void draw(Transaction& edit, const Stroke& stroke) const override
    {
        const auto [level, first] = stroke.first.place;
        const QList<TilePos> path = QList{first} + pathBetween(first, endOf(stroke));
        if (paintsWalls()) {
            QList<FacePlace> faces;
            for (const TilePos pos : path)
                faces.append({{level, pos}, sideOf(stroke)});
            paintFaces(edit, faces, stroke.gesture);
            return;
        }
        QRegion tiles;
        for (const TilePos pos : path)
            tiles += spanOf(pos, pos);
        paintTiles(edit, level, tiles, stroke.gesture);
        if (stroke.gesture.erases || chosenTile(edit.dungeon()) != groundTile)
            return;
        for (qsizetype index = 1; index < path.size(); ++index)
            join(edit, {{level, path[index - 1]}, directionTo(path[index - 1], path[index])});
    }

private:
    TilePos endOf(const Stroke& stroke) const
    {
        const TilePos from = stroke.first.place.tile;
        const TilePos to = stroke.current.place.tile;
        if (!paintsWalls() && !stroke.gesture.isNarrow)
            return to;
        return runsAcross(directionTo(from, to)) ? TilePos{to.x, from.y} : TilePos{from.x, to.y};
    }

    /// Of the first tile's two sides that run the way of the drag, the one nearer the press.
    static Direction sideOf(const Stroke& stroke)
    {
        const Target& first = stroke.first;
        const Direction way = directionTo(first.place.tile, stroke.current.place.tile);
        if (first.place == stroke.current.place || runsAcross(first.side) != runsAcross(way))
            return first.side;
        return isAhead(first.corner, rightOf(way)) ? rightOf(way) : leftOf(way);
    }
};

class RectangleTool : public ShapeTool {
public:
    RectangleTool()
        : ShapeTool({ToolId::Rectangle,
                     Glyph::Rectangle,
                     tr("Rectangle"),
                     Qt::Key_B,
                     tr("Drag a box of the chosen tile, or with Shift only its rim. A chosen wall goes all round it. "
                        "The right button erases."),
                     tr("Draw Rectangle"),
                     tr("Erase Rectangle"),
                     {Shelf::Tiles, Shelf::Walls}})
    {
    }

protected:
    void draw(Transaction& edit, const Stroke& stroke) const override
    {
        const int level = stroke.first.place.level;
        const QRect box = boxOf(edit, stroke);
        const QRect hollow = stroke.gesture.isNarrow ? box.adjusted(1, 1, -1, -1) : QRect();
        if (paintsWalls())
            paintFaces(edit, borderOf(level, box), stroke.gesture);
        else
            paintTiles(edit, level, QRegion(box) - hollow, stroke.gesture);
    }
};

class RoomTool : public ShapeTool {
public:
    RoomTool()
        : ShapeTool({ToolId::Room, Glyph::Room, tr("Room"), Qt::Key_H,
                     tr("Drag out a room, open inside and walled all round. With Shift, the ways into it stay open. "
                        "The right button fills it."),
                     tr("Draw Room"), tr("Fill Room")})
    {
    }

    Swatch firstSwatch(const Catalogs& /*catalogs*/) const override { return {}; }

protected:
    void draw(Transaction& edit, const Stroke& stroke) const override
    {
        const int level = stroke.first.place.level;
        if (stroke.gesture.erases)
            paintArea(edit, level, extent(stroke), emptyTile);
        else
            makeRoom(edit, level, extent(stroke), stroke.gesture.isNarrow ? WaysIn::Keep : WaysIn::WallOff);
    }
};

class FillTool : public AreaTool {
public:
    FillTool()
        : AreaTool({ToolId::Fill,
                    Glyph::Fill,
                    tr("Fill"),
                    Qt::Key_K,
                    tr("Click to spread the chosen tile as far as the walls, or the chosen wall over them. The right "
                       "button erases."),
                    tr("Fill Area"),
                    tr("Erase Area"),
                    {Shelf::Tiles, Shelf::Walls}})
    {
    }

    /// It waits for the button to be let go, since a large fill may show its progress in a dialog.
    void press(Transaction& /*edit*/, const Stroke& /*stroke*/) override {}

    void release(Transaction& edit, const Stroke& stroke) override
    {
        const Place place = stroke.first.place;
        const QRegion tiles = coverage(edit.dungeon(), place);
        edit.applyLarge(weightOfArea(edit.dungeon(), place.level, tileCount(tiles)),
                        [&](Transaction& large) { spread(large, place, tiles, stroke.gesture); });
    }

    QRegion coverage(const Dungeon& dungeon, Place place) const override
    {
        return paintsWalls() && dungeon.isRock(place) ? QRegion() : floodFrom(dungeon, place);
    }

    bool rehearses() const override { return false; }
    bool skips() const override { return true; }

private:
    void spread(Transaction& edit, Place place, const QRegion& tiles, Gesture gesture) const
    {
        const Dungeon& dungeon = edit.dungeon();
        const bool isGround = dungeon.levels[place.level].tile(place.tile) == groundTile;
        if (paintsWalls())
            paintWallsOf(edit, place.level, tiles, wallFor(dungeon, gesture));
        else if (gesture.erases)
            paintArea(edit, place.level, tiles, isGround || dungeon.isRock(place) ? emptyTile : groundTile);
        else
            paintAndDress(edit, place.level, tiles);
    }
};

} // namespace

std::unique_ptr<Tool> makeLineTool()
{
    return std::make_unique<LineTool>();
}

std::unique_ptr<Tool> makeRectangleTool()
{
    return std::make_unique<RectangleTool>();
}

std::unique_ptr<Tool> makeRoomTool()
{
    return std::make_unique<RoomTool>();
}

std::unique_ptr<Tool> makeFillTool()
{
    return std::make_unique<FillTool>();
}

} // namespace dm::editor
