#include "editor/tools/clips/PasteTool.h"

#include "common/base/Discard.h"
#include "editor/document/clips/ClipEdits.h"
#include "editor/document/clips/Gathering.h"
#include "editor/tools/Glyph.h"
#include "editor/tools/ToolBox.h"

namespace dm::editor {

void PasteTool::takeUp(ToolBox& tools, Document& document, const Clip& clip, const QString& text)
{
    adoptTypes(document, clip);
    // What is put down stays selected, ready to be dragged.
    tools.choose(ToolId::Select);
    tools.borrow(std::make_unique<PasteTool>(clip, text));
}

PasteTool::PasteTool(const Clip& clip, const QString& text)
    : Carrier({ToolId::Borrowed, Glyph::Prefab, text, Qt::Key_unknown, hintFor(clip), text, text}),
      m_unturned(clip.content), m_clip(clip)
{
}

PasteTool::~PasteTool()
{
    discard(std::pair(std::move(m_unturned), std::move(m_clip)));
}

QString PasteTool::hintFor(const Clip& clip)
{
    const QString keys = tr("Z turns it, X and Y mirror it, and Esc cancels.");
    const qsizetype levels = clip.content.levels.size();
    return levels == 1 ? tr("Click to put it down, with Shift to keep it for more. %1").arg(keys)
                       : tr("Click to put it down. It takes %1 levels, from this one down. %2").arg(levels).arg(keys);
}

void PasteTool::turn(Orientation step, Document& document)
{
    // A button may be down, and its stroke must not end under the dialog.
    document.settle();
    const Orientation way = m_way.then(step);
    Dungeon laid;
    if (!document.runLong(tr("Turning it…"), [&] { laid = oriented(m_unturned, way); }))
        return;
    m_way = way;
    m_clip.content = std::move(laid);
}

void PasteTool::press(Transaction& /*edit*/, const Stroke& stroke)
{
    m_isSpent = stroke.gesture.erases;
}

void PasteTool::release(Transaction& edit, const Stroke& stroke)
{
    const Place pointer = stroke.current.place;
    if (m_isSpent || !contains(edit.dungeon(), pointer))
        return;
    paste(edit, m_clip, {pointer.level, tileAt(tilesAt(pointer.tile).topLeft())});
    m_isSpent = !stroke.gesture.isNarrow && !edit.wasCancelled();
}

Ghost PasteTool::ghost(const Dungeon& /*dungeon*/, const Target& target, Gesture /*gesture*/) const
{
    // The clip is its own ghost.
    return {Ghost::Shape::Tile, {target.place.level, {-1, -1}}};
}

std::optional<Carrier::Load> PasteTool::load(const std::optional<Place>& pointer) const
{
    return pointer ? std::optional(Load{&m_clip, tilesAt(pointer->tile)}) : std::nullopt;
}

QRect PasteTool::tilesAt(TilePos pointer) const
{
    const QSize size = m_clip.size();
    return {pointOf(pointer) - QPoint(size.width() / 2, size.height() / 2), size};
}

} // namespace dm::editor
