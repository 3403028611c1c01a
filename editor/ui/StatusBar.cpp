#include "editor/ui/StatusBar.h"

#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/style/Labels.h"

namespace dm::editor {

StatusBar::StatusBar(const Workspace& workspace, const MapCanvas& map)
    : m_workspace(workspace), m_map(map), m_message(new Label), m_pointer(new Label), m_zoom(new Label({}, Tone::Quiet))
{
    setSizeGripEnabled(false);
    m_message->setObjectName("message");
    m_pointer->setObjectName("pointer");
    for (Label* label : {m_pointer, m_zoom})
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_pointer->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    m_zoom->setFixedWidth(fontMetrics().averageCharWidth() * 9);
    addWidget(m_message, 1);
    addPermanentWidget(m_pointer);
    addPermanentWidget(m_zoom);

    m_noticeTime.setSingleShot(true);
    m_noticeTime.setInterval(5000);
    connect(&m_noticeTime, &QTimer::timeout, this, &StatusBar::showHint);
    connect(&workspace.tools, &ToolBox::choiceChanged, this, [this, wasBorrowed = false]() mutable {
        // What a borrowed tool said of its job outlasts its being given back.
        const bool isBorrowed = m_workspace.tools.borrowed() != nullptr;
        if (!std::exchange(wasBorrowed, isBorrowed) || isBorrowed || !m_noticeTime.isActive())
            showHint();
    });
    connect(&workspace.document, &Document::noticed, this, &StatusBar::showNotice);
    connect(&map, &MapCanvas::hoverChanged, this, &StatusBar::showPointer);
    connect(&map, &MapCanvas::viewChanged, this, [this] { m_zoom->setText(tr("%1%").arg(m_map.zoomPercent())); });
    showHint();
}

void StatusBar::showHint()
{
    m_noticeTime.stop();
    m_message->setText(m_workspace.tools.current().info().hint);
    m_message->setTone(Tone::Quiet);
}

void StatusBar::showNotice(const QString& text)
{
    m_message->setText(text);
    m_message->setTone(Tone::Accent);
    m_noticeTime.start();
}

void StatusBar::showPointer()
{
    const auto place = m_map.hoveredPlace();
    m_pointer->setText(place ? tr("%1, %2   %3")
                                   .arg(QString::number(place->tile.x), QString::number(place->tile.y),
                                        m_workspace.document.dungeon().tileType(*place).name)
                             : QString());
}

} // namespace dm::editor
