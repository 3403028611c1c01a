#include "editor/ui/panels/Preview.h"

#include "editor/tools/Vicinity.h"
#include "editor/ui/style/Theme.h"

#include <QPainter>
#include <QScreen>
#include <QtMath>

namespace dm::editor {

Preview::Preview(const Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::ClickFocus);
    // A fast stroke changes the dungeon more often than is worth drawing.
    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_view = {};
        update();
    });
    connect(&workspace.document, &Document::replaced, this, &Preview::invalidate);
    connect(&workspace.document, &Document::changed, this, &Preview::invalidate);
    connect(&workspace.camera, &Camera::moved, this, &Preview::invalidate);
}

void Preview::toggleLamp()
{
    m_hasLamp = !m_hasLamp;
    invalidate();
}

void Preview::invalidate()
{
    if (!m_pause.isActive())
        m_pause.start();
}

QImage Preview::draw(Pose pose) const
{
    Dungeon dungeon = vicinityOf(m_workspace.document.dungeon(), pose.place);
    if (m_hasLamp)
        dungeon.levels[pose.place.level].light = 100;
    const World world(std::move(dungeon));
    return paintView(m_workspace.renderer->drawList(world, world.newGame(pose, {})));
}

void Preview::resizeEvent(QResizeEvent* /*event*/)
{
    // Its shape is kept for as long as that leaves room for the dock below.
    setFixedHeight(std::min(width() * viewSize.height() / viewSize.width(), screen()->availableSize().height() / 2));
}

void Preview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::backdrop);
    const Pose pose = m_workspace.camera.pose();
    if (m_workspace.document.dungeon().isRock(pose.place)) {
        painter.setPen(theme::quietText);
        painter.drawText(rect(), Qt::AlignCenter, tr("This level is solid rock.\nDig to see it from inside."));
        return;
    }
    if (m_view.isNull())
        m_view = draw(pose);
    const QSize pixels = viewSize.scaled(size() * devicePixelRatio(), Qt::KeepAspectRatio);
    QImage shown = scaledToFit(m_view, pixels);
    shown.setDevicePixelRatio(devicePixelRatio());
    const QSizeF spare = QSizeF(size()) - shown.deviceIndependentSize();
    painter.drawImage(QPoint(qFloor(spare.width() / 2), qFloor(spare.height() / 2)), shown);
}

} // namespace dm::editor
