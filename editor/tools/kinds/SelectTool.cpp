#include "editor/document/clips/ClipEdits.h"
#include "editor/document/clips/Gathering.h"
#include "editor/document/drawing/Flood.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/document/parts/Weight.h"
#include "editor/tools/Decorations.h"
#include "editor/tools/clips/Carrier.h"
#include "editor/tools/kinds/ToolKinds.h"
#include "editor/tools/links/AreaGrip.h"
#include "editor/tools/picking/Picking.h"

#include <QLineF>
#include <algorithm>

namespace dm::editor {
namespace {

/// Rails are part of the floor to a drag.
bool isThing(const ObjectRef& object)
{
    return object.kind != PartKind::Tile && object.kind != PartKind::Wall && object.kind != PartKind::Rail;
}

QPoint stepOf(const Stroke& stroke)
{
    return pointOf(stroke.current.place.tile) - pointOf(stroke.first.place.tile);
}

QRect boxOf(const Stroke& stroke)
{
    return QRect::span(pointOf(stroke.first.place.tile), pointOf(stroke.current.place.tile));
}

/// In tiles.
double lengthOf(const Stroke& stroke)
{
    return QLineF(stroke.first.spot, stroke.current.spot + stepOf(stroke)).length();
}

/// The selection as objects, to which more can be added.
QList<ObjectRef> objectsOf(const Transaction& edit, const Selection& selection)
{
    return selection.objects + objectsIn(edit.dungeon(), edit.currentLevel(), selection.area);
}

class SelectTool : public Carrier {
public:
    SelectTool()
        : Carrier({ToolId::Select,
                   Glyph::Select,
                   tr("Select"),
                   Qt::Key_S,
                   tr("Click something, and again for what lies under it. Drag out a rectangle, or drag the selection "
                      "to move it. Ctrl adds."),
                   tr("Move"),
                   {}})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        const QList<ObjectRef> objects = objectsUnder(edit.dungeon(), stroke.current);
        m_before = edit.selection();
        m_hasSetOut = false;
        dropAnchor();
        m_job = jobFor(edit, stroke, objects);
        if (m_job == Job::Deselect)
            edit.select({});
        else if (m_job == Job::Box && stroke.gesture.adds)
            followAdding(edit, stroke);
        else if (m_job == Job::Box && stroke.gesture.isNarrow)
            edit.setSelection({{}, boxOf(stroke)});
        else if (m_job != Job::Grip && (m_job != Job::Carry || m_before.sole()))
            selectNext(edit, objects);
    }

    void drag(Transaction& edit, const Stroke& stroke) override
    {
        m_hasSetOut = m_hasSetOut || hasSetOut(edit.dungeon(), stroke);
        if (m_grip)
            m_grip->dragTo(edit, stroke.current);
        else if (m_hasSetOut && m_job == Job::Box)
            dragBox(edit, stroke);
        else if (m_hasSetOut && m_job == Job::Carry)
            carry(edit, stroke);
        else if (m_hasSetOut && m_job == Job::MoveThing)
            moveThing(edit, stroke.current);
    }

    void release(Transaction& edit, const Stroke& stroke) override
    {
        dropAnchor();
        if (m_job == Job::Carry && m_hasSetOut)
            moveSelection(edit, stepOf(stroke));
        else if (m_job == Job::Carry && !m_before.sole())
            selectNext(edit, objectsUnder(edit.dungeon(), stroke.first));
        else if (m_job == Job::Box && stroke.gesture.adds && weightOfAdding(stroke) > mostAtOnce)
            add(edit, stroke);
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        return outlineOf(dungeon, objectsUnder(dungeon, target).value(0, ObjectRef::tile(target.place)));
    }

    QRect extent(const Stroke& stroke) const override
    {
        return m_job == Job::Box && m_hasSetOut ? boxOf(stroke) : QRect();
    }

    std::optional<Load> load(const std::optional<Place>& /*pointer*/) const override
    {
        return m_landing.isEmpty() ? std::nullopt : std::optional(Load{m_clip ? &*m_clip : nullptr, m_landing});
    }

    void dropAnchor() override
    {
        m_clip.reset();
        m_landing = {};
    }

    bool slides() const override { return true; }
    bool skips() const override { return true; }

private:
    /// What a drag will do.
    enum class Job : std::uint8_t { Deselect, Grip, Box, Carry, MoveThing };

    Job jobFor(const Transaction& edit, const Stroke& stroke, const QList<ObjectRef>& objects)
    {
        m_grip.reset();
        if (stroke.gesture.erases)
            return Job::Deselect;
        if (stroke.gesture.adds || stroke.gesture.isNarrow)
            return Job::Box;
        m_grip = AreaGrip::under(edit, stroke.first);
        if (m_grip)
            return Job::Grip;

        // A drag takes what was selected before the press, which goes on to what lies under it.
        const Place place = stroke.first.place;
        const auto sole = m_before.sole();
        const bool isOnSelected =
            m_before.area.contains(pointOf(place.tile)) ||
            std::ranges::any_of(objects, [this](const ObjectRef& object) { return m_before.has(object); });
        if (isOnSelected && (!sole || isFixture(edit.dungeon(), *sole)))
            return Job::Carry;
        const std::optional<ObjectRef> held = isOnSelected && sole && isThing(*sole) ? sole : nextOf(objects, sole);
        if (!held || !isThing(*held))
            return Job::Box;
        m_held = *held;
        return Job::MoveThing;
    }

    /// A tile or face that is more than plain.
    static bool isFixture(const Dungeon& dungeon, const ObjectRef& object)
    {
        const QRect tile(pointOf(object.place.tile), QSize(1, 1));
        return !isThing(object) &&
               objectsIn(dungeon, object.place.level, tile).contains(distinct(dungeon, {object}).first());
    }

    static std::optional<ObjectRef> nextOf(const QList<ObjectRef>& objects, const std::optional<ObjectRef>& selected)
    {
        if (objects.isEmpty())
            return {};
        return objects[selected ? (objects.indexOf(*selected) + 1) % objects.size() : 0];
    }

    void selectNext(Transaction& edit, const QList<ObjectRef>& objects) const
    {
        edit.select(nextOf(objects, m_before.sole()));
    }

    qint64 weightOfAdding(const Stroke& stroke) const
    {
        return m_before.objects.size() + tileCount(m_before.area) + tileCount(boxOf(stroke));
    }

    /// Too much to follow the pointer is added when the button is let go.
    void followAdding(Transaction& edit, const Stroke& stroke) const
    {
        if (weightOfAdding(stroke) <= mostAtOnce)
            add(edit, stroke);
    }

    /// A drag adds what is in its box, and a click adds one object or takes it out.
    void add(Transaction& edit, const Stroke& stroke) const
    {
        const Dungeon& dungeon = edit.dungeon();
        const QList<ObjectRef> under = objectsUnder(dungeon, stroke.first);
        if (!m_hasSetOut && under.isEmpty())
            return;
        QList<ObjectRef> chosen;
        const auto gather = [&] {
            const QRect box = m_hasSetOut ? boxOf(stroke) : QRect();
            chosen = distinct(dungeon, objectsOf(edit, m_before) + objectsIn(dungeon, edit.currentLevel(), box));
            if (m_hasSetOut)
                return;
            if (const ObjectRef clicked = distinct(dungeon, {under.first()}).first(); !chosen.removeOne(clicked))
                chosen.insert(std::ranges::lower_bound(std::as_const(chosen), clicked), clicked);
        };
        edit.setSelection(edit.runWeighed(weightOfAdding(stroke), tr("Selecting…"), gather) ? Selection{chosen}
                                                                                            : m_before);
    }

    /// Whether the pointer has gone far enough to mean a drag, and not a click that wavers.
    bool hasSetOut(const Dungeon& dungeon, const Stroke& stroke) const
    {
        constexpr double waver = 0.06;
        constexpr double waverOverEdge = 0.3;
        const bool hasLeftTile = stroke.current.place != stroke.first.place;
        if (m_job != Job::MoveThing)
            return hasLeftTile && lengthOf(stroke) > waverOverEdge;
        if (hasLeftTile)
            return true;
        if (isDecoration(typeOf(dungeon, m_held)))
            return lengthOf(stroke) > waver;
        return m_held.kind == PartKind::Item && stroke.current != stroke.first;
    }

    void dragBox(Transaction& edit, const Stroke& stroke) const
    {
        if (stroke.gesture.adds)
            followAdding(edit, stroke);
        else
            edit.setSelection({{}, boxOf(stroke)});
    }

    /// Nothing changes until the button is let go, so what the selection passes over is safe.
    void carry(Transaction& edit, const Stroke& stroke)
    {
        const Dungeon& dungeon = edit.dungeon();
        edit.setSelection(m_before);
        if (m_landing.isEmpty()) {
            m_bounds = boundsOf(dungeon, m_before);
            // What is too large to copy in a moment is carried as an empty frame.
            if (tileCount(m_bounds) <= mostAtOnce * weightOfAnEdit)
                m_clip = clipOf(dungeon, edit.currentLevel(), m_before);
        }
        if (!m_bounds.isEmpty())
            m_landing = movedBounds(dungeon.levels[edit.currentLevel()], m_bounds, stepOf(stroke));
    }

    void moveThing(Transaction& edit, const Target& target) const
    {
        edit.rollBack();
        edit.select(m_held);
        if (isDecoration(typeOf(edit.dungeon(), m_held)))
            moveDecoration(edit, m_held, target);
        else if (m_held.kind == PartKind::Monster)
            moveGroup(edit, m_held, target.place);
        else if (m_held.kind != PartKind::Item)
            moveDeviceOrMarker(edit, m_held, target.place);
        else if (const auto alcove = alcoveUnder(edit.dungeon(), target))
            moveItem(edit, m_held, *alcove);
        else if (contains(edit.dungeon(), target.place))
            moveItem(edit, m_held, target.place, target.corner);
    }

    Job m_job = Job::Deselect;
    Selection m_before; ///< As it was before the stroke, and so is m_held.
    ObjectRef m_held;
    std::optional<AreaGrip> m_grip;
    std::optional<Clip> m_clip;
    QRect m_bounds; ///< Of what is carried.
    QRect m_landing;
    bool m_hasSetOut = false;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool()
{
    return std::make_unique<SelectTool>();
}

} // namespace dm::editor
