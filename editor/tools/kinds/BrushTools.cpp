// The tools that paint all along a drag.

#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/tools/kinds/ToolKinds.h"
#include "editor/tools/picking/Picking.h"

namespace dm::editor {
namespace {

/// A mechanism has parameters and wires to set next.
void selectIfMechanism(Transaction& edit, const ObjectRef& object)
{
    if (exists(edit.dungeon(), object) && typeOf(edit.dungeon(), object).mechanism != MechanismKind::None)
        edit.select(object);
}

class DigTool : public Tool {
public:
    DigTool()
        : Tool(
              {ToolId::Dig, Glyph::Dig, tr("Dig"), Qt::Key_D,
               tr("Drag to dig. With Shift, walls stay between the stroke and its neighbours. The right button fills."),
               tr("Dig"), tr("Fill")})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        if (stroke.gesture.erases)
            fill(edit, stroke.current.place);
        else if (stroke.gesture.isNarrow)
            carve(edit, stroke.current.place);
        else
            dig(edit, stroke.current.place);
    }

    void drag(Transaction& edit, const Stroke& stroke) override
    {
        const Place from = stroke.previous.place;
        if (from == stroke.current.place)
            return;
        press(edit, stroke);
        if (!stroke.gesture.erases)
            join(edit, {from, directionTo(from.tile, stroke.current.place.tile)});
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        const ImageRef floor = dungeon.catalogs.tiles[groundTile].image;
        return {Ghost::Shape::Tile, target.place, {}, dungeon.isRock(target.place) ? floor : ImageRef()};
    }
};

class TileTool : public Tool {
public:
    TileTool()
        : Tool({ToolId::Tile,
                Glyph::Tile,
                tr("Tile"),
                Qt::Key_T,
                tr("Drag to paint the chosen tile. The right button paints Ground back."),
                tr("Paint Tiles"),
                tr("Clear Tiles"),
                {Shelf::Tiles}})
    {
    }

    Swatch firstSwatch(const Catalogs& catalogs) const override
    {
        return {Shelf::Tiles, catalogs.tiles[groundTile].name};
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        const Place place = stroke.current.place;
        if (stroke.gesture.erases) {
            if (!edit.dungeon().isRock(place))
                paintTile(edit, place, groundTile);
        } else if (const auto type = edit.dungeon().catalogs.tiles.idOf(swatch().name)) {
            paintTile(edit, place, *type);
            if (contains(edit.dungeon(), place) && edit.cell(place).type == *type)
                dress(edit, ObjectRef::tile(place));
            selectIfMechanism(edit, ObjectRef::tile(place));
        }
    }

    void drag(Transaction& edit, const Stroke& stroke) override { press(edit, stroke); }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        return {Ghost::Shape::Tile, target.place, {}, picture(dungeon)};
    }
};

class WallTool : public Tool {
public:
    WallTool()
        : Tool({ToolId::Wall,
                Glyph::Wall,
                tr("Wall"),
                Qt::Key_W,
                tr("Drag along an edge to paint it, or with Shift only its near face. The right button opens it."),
                tr("Paint Walls"),
                tr("Remove Walls"),
                {Shelf::Walls, Shelf::Fittings}})
    {
    }

    Swatch firstSwatch(const Catalogs& catalogs) const override
    {
        return {Shelf::Walls, catalogs.walls[simpleWall].name};
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        // A stroke keeps to the grid line on which it began, however the hand wavers.
        Target target = stroke.first;
        if (target.side == Direction::North || target.side == Direction::South)
            target.place.tile.x = stroke.current.place.tile.x;
        else
            target.place.tile.y = stroke.current.place.tile.y;

        const Dungeon& dungeon = edit.dungeon();
        const FacePlace face = faceAimedAt(dungeon, target);
        const WallId old = faceAt(dungeon, face).type;
        const auto type = stroke.gesture.erases ? nothingWall : dungeon.catalogs.walls.idOf(swatch().name);
        const bool cannotOpen = dungeon.isRock(face.reverse().place) && old != simpleWall &&
                                behaviourOf(dungeon, face) != WallBehaviour::DoorSide;
        if (stroke.gesture.erases && cannotOpen) {
            remove(edit, ObjectRef::face(face));
        } else if (type) {
            paintWall(edit, face, *type, stroke.gesture.isNarrow ? Faces::One : Faces::Both);
            if (!stroke.gesture.erases && !dungeon.isRock(face.place) && faceAt(dungeon, face).type == *type)
                dress(edit, ObjectRef::face(face));
            selectIfMechanism(edit, ObjectRef::face(face));
        }
    }

    void drag(Transaction& edit, const Stroke& stroke) override { press(edit, stroke); }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture gesture) const override
    {
        const FacePlace face = faceAimedAt(dungeon, target);
        if (swatch().shelf == Shelf::Fittings)
            return {Ghost::Shape::Face, face.place, face.side, picture(dungeon)};
        const bool isOneFace = gesture.isNarrow || dungeon.isRock(face.reverse().place);
        return {isOneFace ? Ghost::Shape::Face : Ghost::Shape::Edge, face.place, face.side};
    }
};

} // namespace

std::unique_ptr<Tool> makeDigTool()
{
    return std::make_unique<DigTool>();
}

std::unique_ptr<Tool> makeTileTool()
{
    return std::make_unique<TileTool>();
}

std::unique_ptr<Tool> makeWallTool()
{
    return std::make_unique<WallTool>();
}

} // namespace dm::editor
