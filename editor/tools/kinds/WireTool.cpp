#include "editor/document/edits/WireEdits.h"
#include "editor/tools/Picking.h"
#include "editor/tools/kinds/ToolKinds.h"

namespace dm::editor {
namespace {

/// The mechanism under the pointer, or else one on its tile.
std::optional<ObjectRef> mechanismUnder(const Dungeon& dungeon, const Target& target)
{
    for (const ObjectRef& object : objectsUnder(dungeon, target) + mechanismsAt(dungeon, target.place)) {
        if (typeOf(dungeon, object).mechanism != MechanismKind::None)
            return object;
    }
    return {};
}

/// What a second click makes the Target of `source`. Nothing if it asks for a wire, or for nothing that can be.
std::optional<ObjectRef> goalUnder(const Dungeon& dungeon, const ObjectRef& source, const Target& target)
{
    const TypeDef& type = typeOf(dungeon, source);
    const auto mechanism = mechanismUnder(dungeon, target);
    const MechanismKind kind = mechanism ? typeOf(dungeon, *mechanism).mechanism : MechanismKind::None;
    if (!targetParam(type) || !contains(dungeon, target.place))
        return {};
    if (type.mechanism == MechanismKind::Launcher)
        return kind == MechanismKind::Store ? mechanism : std::nullopt;
    if (type.mechanism == MechanismKind::WallChanger)
        return ObjectRef::face(faceAimedAt(dungeon, target));
    const bool makesItems = type.mechanism == MechanismKind::Store || type.mechanism == MechanismKind::Spawner;
    if (const auto face = faceUnder(dungeon, target); makesItems && face && isAlcove(dungeon, *face))
        return ObjectRef::face(*face);
    const bool asksForWire = mechanism && terminalsOf(dungeon, *mechanism).actionNames().first() != u"enable" &&
                             !terminalsOf(dungeon, source).eventNames().isEmpty();
    return asksForWire ? std::nullopt : std::optional(ObjectRef::tile(target.place));
}

class WireTool : public Tool {
public:
    WireTool()
        : Tool({ToolId::Wire, Glyph::Wire, tr("Wire"), Qt::Key_R,
                tr("Click a source and then what it works, or drag between them. From a teleporter, this sets its "
                   "target."),
                tr("Wire"), tr("Wire")})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        if (stroke.gesture.erases)
            dropAnchor();
        else if (const auto source = m_source)
            finish(edit, *source, stroke.current);
        else
            begin(edit, stroke.current);
    }

    void release(Transaction& edit, const Stroke& stroke) override
    {
        if (const auto source = m_source; source && stroke.current.place != stroke.first.place)
            finish(edit, *source, stroke.current);
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        const auto goal = m_source ? goalUnder(dungeon, *m_source, target) : std::nullopt;
        return outlineOf(dungeon,
                         goal.value_or(mechanismUnder(dungeon, target).value_or(ObjectRef::tile(target.place))));
    }

    std::optional<ObjectRef> anchor() const override { return m_source; }
    void dropAnchor() override { m_source.reset(); }

private:
    void begin(Transaction& edit, const Target& target)
    {
        const Dungeon& dungeon = edit.dungeon();
        const auto source = mechanismUnder(dungeon, target);
        if (!source) {
            edit.notify(tr("A wire starts at a mechanism, such as a lever, a plate or a timer."));
            return;
        }
        const TypeDef& type = typeOf(dungeon, *source);
        edit.select(source);
        if (terminalsOf(dungeon, *source).eventNames().isEmpty() && !targetParam(type)) {
            edit.notify(tr("%1 has no events. A wire can end there, but not start.").arg(type.name));
            return;
        }
        m_source = source;
        edit.notify(tr("From %1: now click the other end, on any level. Esc cancels.").arg(type.name));
    }

    void finish(Transaction& edit, const ObjectRef& source, const Target& target)
    {
        const Dungeon& dungeon = edit.dungeon();
        const auto mechanism = mechanismUnder(dungeon, target);
        const auto goal = goalUnder(dungeon, source, target);
        const auto end = goal ? goal : mechanism;
        if (!end) {
            edit.notify(tr("There is nothing here for a wire to work. Click a door, a pit or a device; Esc cancels."));
            return;
        }
        dropAnchor();
        if (mechanism == source)
            return;
        (goal ? aim : addWire)(edit, source, *end);
        edit.select(source.place.level == target.place.level ? source : *end);
    }

    std::optional<ObjectRef> m_source;
};

} // namespace

std::unique_ptr<Tool> makeWireTool()
{
    return std::make_unique<WireTool>();
}

} // namespace dm::editor
