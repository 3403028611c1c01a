#include "editor/document/edits/ObjectEdits.h"
#include "editor/tools/Tool.h"

namespace dm::editor {
namespace {

class SelectTool : public Tool {
public:
    SelectTool()
        : Tool({ToolId::Select,
                Glyph::Select,
                tr("Select"),
                Qt::Key_S,
                tr("Click a tile, a wall or a thing to edit it. Click again for what lies under it."),
                {},
                {}})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) const override
    {
        const QList<ObjectRef> objects = objectsAt(edit.dungeon(), stroke.current);
        const auto selected = edit.selection();
        if (objects.isEmpty() || stroke.gesture.erases)
            edit.select({});
        else
            edit.select(objects[selected ? (objects.indexOf(*selected) + 1) % objects.size() : 0]);
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        return outlineOf(dungeon, objectsAt(dungeon, target).value(0, ObjectRef::tile(target.place)));
    }

private:
    /// From the top down.
    static QList<ObjectRef> objectsAt(const Dungeon& dungeon, const Target& target)
    {
        QList<ObjectRef> objects;
        const FacePlace face = faceAimedAt(dungeon, target);
        const bool isOnFace = target.isOnFace && !dungeon.isRock(face.place);
        const bool isOpening = faceAt(dungeon, face) == Face{nothingWall, {}};
        if (isOnFace && !isOpening)
            objects.append(ObjectRef::face(face));
        if (!contains(dungeon, target.place))
            return objects;

        objects += pileAt(dungeon, target.place, target.corner);
        const Things things = dungeon.levels[target.place.level].things(target.place.tile);
        for (qsizetype index = 0; index < things.monsters.size(); ++index)
            objects.append(ObjectRef::thing(PartKind::Monster, target.place, index));
        for (qsizetype index = 0; index < things.markers.size(); ++index)
            objects.append(ObjectRef::thing(PartKind::Marker, target.place, index));
        objects.append(ObjectRef::tile(target.place));
        return objects;
    }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool()
{
    return std::make_unique<SelectTool>();
}

} // namespace dm::editor
