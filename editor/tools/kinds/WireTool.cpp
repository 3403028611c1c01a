#include "editor/document/edits/WireEdits.h"
#include "editor/tools/kinds/ToolKinds.h"
#include "editor/tools/links/Ends.h"

namespace dm::editor {
namespace {

/// What a second click makes the Target of `source`. Nothing if it asks for a wire, or for nothing that can be.
std::optional<ObjectRef> aimUnder(const Dungeon& dungeon, const ObjectRef& source, const Target& target)
{
    const TypeDef& type = typeOf(dungeon, source);
    const auto goal = targetParam(type) ? goalUnder(dungeon, type.mechanism, target) : std::nullopt;
    const auto mechanism = mechanismUnder(dungeon, target);
    const bool asksForWire = mechanism && terminalsOf(dungeon, *mechanism).actionNames().first() != u"enable" &&
                             !terminalsOf(dungeon, source).eventNames().isEmpty();
    return goal && goal->kind == PartKind::Tile && asksForWire ? std::nullopt : goal;
}

class WireTool : public Tool {
public:
    WireTool()
        : Tool({ToolId::Wire, Glyph::Wire, tr("Wire"), Qt::Key_R,
                tr("Drag from a source to what it works, or click each in turn. From a teleporter, this sets its "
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
        if (const auto source = m_source; source && hasLeft(edit.dungeon(), *source, stroke))
            finish(edit, *source, stroke.current);
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        const auto goal = m_source ? aimUnder(dungeon, *m_source, target) : std::nullopt;
        return ghostOfEnd(dungeon, goal ? goal : mechanismUnder(dungeon, target), target);
    }

    std::optional<ObjectRef> anchor() const override { return m_source; }
    void dropAnchor() override { m_source.reset(); }
    bool rehearses() const override { return false; }
    bool skips() const override { return true; }

private:
    /// Whether a drag has reached another tile, or another mechanism of the same one.
    static bool hasLeft(const Dungeon& dungeon, const ObjectRef& source, const Stroke& stroke)
    {
        const auto reached = mechanismUnder(dungeon, stroke.current);
        return stroke.current.place != stroke.first.place || (reached && reached != source);
    }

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
        edit.notify(tr("From %1 to what? Page Up and Page Down change level. Esc cancels.").arg(type.name));
    }

    void finish(Transaction& edit, const ObjectRef& source, const Target& target)
    {
        const Dungeon& dungeon = edit.dungeon();
        const auto mechanism = mechanismUnder(dungeon, target);
        const auto goal = aimUnder(dungeon, source, target);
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
