#include "editor/tools/ToolBox.h"

#include "editor/tools/kinds/ToolKinds.h"

namespace dm::editor {

ToolBox::ToolBox(Document& document) : m_document(document)
{
    for (const auto make : {makeSelectTool, makeDigTool, makeTileTool, makeWallTool, makeDoorTool, makeOrnateTool,
                            makeItemTool, makeMonsterTool, makeDeviceTool, makeMarkerTool, makeWireTool, makeStartTool})
        m_tools.push_back(make());
    m_current = m_tools.front().get();
    restock();
    connect(&document, &Document::replaced, this, &ToolBox::restock);
    connect(&document, &Document::settling, this, &ToolBox::endStroke);
    // An edit may have moved or removed what the anchor points at.
    connect(&document, &Document::changed, this, [this](const ChangeEvent& event) {
        m_current->dropAnchor();
        if (event.catalogs)
            restock();
    });
}

void ToolBox::choose(ToolId id)
{
    for (const auto& tool : m_tools) {
        if (tool->info().id == id)
            takeUp(*tool);
    }
}

void ToolBox::choose(const Swatch& swatch)
{
    for (const auto& tool : m_tools) {
        if (tool->info().shelves.contains(swatch.shelf)) {
            tool->setSwatch(swatch);
            takeUp(*tool);
        }
    }
}

void ToolBox::borrow(std::unique_ptr<Tool> tool)
{
    if (!m_borrowed)
        m_putDown = m_current;
    takeUp(*m_putDown);
    m_borrowed = std::move(tool);
    takeUp(*m_borrowed);
}

void ToolBox::press(const Target& target, Gesture gesture)
{
    const Tool::Info& info = m_current->info();
    m_edit = std::make_unique<Transaction>(m_document, gesture.erases ? info.eraseText : info.paintText);
    m_stroke = {gesture, target, target, target};
    m_current->press(*m_edit, m_stroke);
    m_edit->publish();
}

void ToolBox::drag(const Target& target)
{
    const bool slides = m_current->slides() && target.spot != m_stroke.current.spot;
    if (!m_edit || (target == m_stroke.current && !slides))
        return;
    QList<TilePos> path = pathBetween(m_stroke.current.place.tile, target.place.tile);
    if (path.isEmpty() || m_current->skips())
        path = {target.place.tile};
    for (const TilePos pos : path) {
        m_stroke.previous = std::exchange(m_stroke.current, target);
        m_stroke.current.place.tile = pos;
        m_current->drag(*m_edit, m_stroke);
    }
    m_edit->publish();
}

void ToolBox::release()
{
    if (m_edit)
        m_current->release(*m_edit, m_stroke);
    endStroke();
    if (m_borrowed && m_borrowed->isSpent())
        takeUp(*m_putDown);
}

void ToolBox::cancel()
{
    if (m_edit)
        m_edit->rollBack();
    m_current->dropAnchor();
    endStroke();
    if (m_borrowed)
        takeUp(*m_putDown);
}

void ToolBox::takeUp(Tool& tool)
{
    endStroke();
    m_current->dropAnchor();
    m_current = &tool;
    if (m_current != m_borrowed.get())
        m_borrowed.reset();
    emit choiceChanged();
}

void ToolBox::restock()
{
    const Catalogs& catalogs = m_document.dungeon().catalogs;
    cancel();
    for (const auto& tool : m_tools) {
        if (!typeOf(tool->swatch(), catalogs))
            tool->setSwatch(tool->firstSwatch(catalogs));
    }
    emit choiceChanged();
}

} // namespace dm::editor
