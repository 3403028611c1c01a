#include "editor/document/edits/ThingEdits.h"
#include "editor/tools/Picking.h"
#include "editor/tools/Slots.h"
#include "editor/tools/kinds/ToolKinds.h"
#include "editor/tools/links/AreaGrip.h"

#include <QLineF>

namespace dm::editor {
namespace {

class SelectTool : public Tool {
public:
    SelectTool()
        : Tool({ToolId::Select,
                Glyph::Select,
                tr("Select"),
                Qt::Key_S,
                tr("Click to edit something, and again for what lies under it. Drag a thing to move it."),
                tr("Move"),
                {}})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        m_grip = stroke.gesture.erases ? std::nullopt : AreaGrip::under(edit, stroke.first);
        if (m_grip)
            return;
        const QList<ObjectRef> objects = objectsUnder(edit.dungeon(), stroke.current);
        const auto selected = edit.selectedObject();
        if (objects.isEmpty() || stroke.gesture.erases)
            edit.select({});
        else
            edit.select(objects[selected ? (objects.indexOf(*selected) + 1) % objects.size() : 0]);

        // A drag takes what was selected before the press, which has gone on to what lies under it.
        const bool isOnSelected = selected && objects.contains(*selected) && isMovable(*selected);
        m_held = isOnSelected && !stroke.gesture.erases ? selected : edit.selectedObject();
        if (m_held && !isMovable(*m_held))
            m_held.reset();
        m_holdsDecoration = m_held && isDecoration(typeOf(edit.dungeon(), *m_held));
        m_isMoving = false;
    }

    void drag(Transaction& edit, const Stroke& stroke) override
    {
        if (m_grip) {
            m_grip->dragTo(edit, stroke.current);
            return;
        }
        const auto held = m_held;
        const Target& target = stroke.current;
        if (!held)
            return;
        m_isMoving = m_isMoving || hasSetOut(*held, stroke);
        if (!m_isMoving)
            return;
        edit.rollBack();
        edit.select(held);
        if (m_holdsDecoration)
            moveDecoration(edit, *held, target);
        else if (held->kind == PartKind::Monster)
            moveGroup(edit, *held, target.place);
        else if (held->kind != PartKind::Item)
            moveDeviceOrMarker(edit, *held, target.place);
        else if (const auto alcove = alcoveUnder(edit.dungeon(), target))
            moveItem(edit, *held, *alcove);
        else if (contains(edit.dungeon(), target.place))
            moveItem(edit, *held, target.place, target.corner);
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        return outlineOf(dungeon, objectsUnder(dungeon, target).value(0, ObjectRef::tile(target.place)));
    }

    bool slides() const override { return true; }

private:
    static bool isMovable(const ObjectRef& object)
    {
        return object.kind != PartKind::Tile && object.kind != PartKind::Wall;
    }

    /// Whether the pointer has gone far enough to mean a move, and not a click that wavers.
    bool hasSetOut(const ObjectRef& held, const Stroke& stroke) const
    {
        constexpr double waver = 0.06;
        if (stroke.current.place != stroke.first.place)
            return true;
        if (m_holdsDecoration)
            return QLineF(stroke.first.spot, stroke.current.spot).length() > waver;
        return held.kind == PartKind::Item && stroke.current != stroke.first;
    }

    std::optional<ObjectRef> m_held; ///< As it was before the stroke.
    std::optional<AreaGrip> m_grip;
    bool m_holdsDecoration = false;
    bool m_isMoving = false;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool()
{
    return std::make_unique<SelectTool>();
}

} // namespace dm::editor
