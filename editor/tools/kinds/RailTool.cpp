#include "editor/document/edits/RailEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/tools/kinds/ToolKinds.h"

namespace dm::editor {
namespace {

class RailTool : public Tool {
public:
    RailTool()
        : Tool({ToolId::Rail,
                Glyph::Rail,
                tr("Rails"),
                Qt::Key_A,
                tr("Drag to lay rails; along a line and then off it makes a switch. A click lays the chosen piece, or "
                   "turns it. The right button takes rails up."),
                tr("Lay Rails"),
                tr("Take Up Rails"),
                {Shelf::Rails}})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        const Place place = stroke.current.place;
        m_path.clear();
        if (!extendPath(edit.dungeon(), place))
            return;
        if (stroke.gesture.erases)
            takeUpRails(edit, place);
        else
            click(edit, place, stroke.gesture);
    }

    void drag(Transaction& edit, const Stroke& stroke) override
    {
        const Place place = stroke.current.place;
        if (place == stroke.previous.place)
            return;
        if (stroke.gesture.erases)
            press(edit, stroke);
        else if (extendPath(edit.dungeon(), place))
            layPath(edit, place.level, stroke.gesture);
    }

    Ghost ghost(const Dungeon& /*dungeon*/, const Target& target, Gesture /*gesture*/) const override
    {
        return {Ghost::Shape::Tile, target.place};
    }

private:
    static void makeFloor(Transaction& edit, Place place, Gesture gesture)
    {
        if (gesture.isNarrow)
            carve(edit, place);
        else if (edit.dungeon().isRock(place))
            dig(edit, place);
    }

    /// A piece of another type is only selected, so that a stray click breaks no line.
    void click(Transaction& edit, Place place, Gesture gesture) const
    {
        const std::optional<RailId> type = edit.dungeon().catalogs.rails.idOf(swatch().name);
        const std::optional<Rail> old = thingsAt(edit.dungeon(), place).rail;
        if (type && !old) {
            makeFloor(edit, place, gesture);
            putRail(edit, place, *type, bestFacing(edit.dungeon(), place, *type));
            dress(edit, railAt(place));
        } else if (old && old->type == type) {
            putRail(edit, place, old->type, rightOf(old->facing));
        }
        if (exists(edit.dungeon(), railAt(place)))
            edit.select(railAt(place));
    }

    /// Going back a tile takes that step back. Outside the level the path waits where it is.
    bool extendPath(const Dungeon& dungeon, Place place)
    {
        if (!contains(dungeon, place) || (!m_path.isEmpty() && tilesBetween(m_path.last(), place.tile) != 1))
            return false;
        if (m_path.size() > 1 && m_path[m_path.size() - 2] == place.tile)
            m_path.removeLast();
        else
            m_path.append(place.tile);
        return true;
    }

    /// As much of it as there are pieces for.
    void layPath(Transaction& edit, int level, Gesture gesture) const
    {
        QList<TilePos> path = m_path;
        for (qsizetype tried = -1; std::exchange(tried, path.size()) != path.size();) {
            edit.rollBack();
            for (const TilePos pos : path.mid(0, path.size() > 1 ? -1 : 0))
                makeFloor(edit, {level, pos}, gesture);
            path.resize(layRails(edit, level, path));
        }
        if (path.size() < m_path.size()) {
            edit.notify(tr("No piece of rail has all the ways that meet at %1, %2. Give them more room.")
                            .arg(m_path[path.size()].x)
                            .arg(m_path[path.size()].y));
        }
    }

    QList<TilePos> m_path;
};

} // namespace

std::unique_ptr<Tool> makeRailTool()
{
    return std::make_unique<RailTool>();
}

} // namespace dm::editor
