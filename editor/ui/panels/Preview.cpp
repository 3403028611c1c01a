#include "editor/ui/panels/Preview.h"

#include "editor/tools/Decorations.h"
#include "editor/tools/preview/Vicinity.h"
#include "editor/ui/style/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QtMath>

namespace dm::editor {
namespace {

bool takesOutline(DrawKind kind)
{
    using enum DrawKind;
    return kind == Item || kind == Monster || kind == WallOrnate || kind == FloorOrnate || kind == WallFitting;
}

DrawList outlined(DrawList list, size_t index)
{
    // The ornates of one face or floor would be taken for the parts of one thing.
    if (list[index].kind == DrawKind::WallOrnate || list[index].kind == DrawKind::FloorOrnate)
        list[index].serial = -1;
    addOutline(list, DrawEntry(list[index]));
    return list;
}

} // namespace

Preview::Preview(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setStatusTip(tr("Click something to select it. Drag a decoration to move it; with Shift, finely."));
    // A fast stroke changes the dungeon more often than is worth drawing.
    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_list.reset();
        m_outlined.reset();
        m_view = {};
        update();
    });
    const auto follow = [this] {
        // A hold with no edit has not made this change, and what it holds may be gone.
        if (m_hold && !m_hold->edit)
            letGo();
        invalidate();
    };
    connect(&workspace.document, &Document::replaced, this, follow);
    connect(&workspace.document, &Document::changed, this, follow);
    connect(&workspace.document, &Document::settling, this, [this] {
        if (m_hold && m_hold->edit)
            letGo();
    });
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

QRectF Preview::frame() const
{
    const QSizeF shown = QSizeF(viewSize.scaled(size() * devicePixelRatio(), Qt::KeepAspectRatio)) / devicePixelRatio();
    const QSizeF spare = QSizeF(size()) - shown;
    return {QPoint(qFloor(spare.width() / 2), qFloor(spare.height() / 2)), shown};
}

const DrawList& Preview::drawList()
{
    if (m_list)
        return *m_list;
    const Pose pose = m_workspace.camera.pose();
    if (m_workspace.document.dungeon().isRock(pose.place))
        return m_list.emplace();
    Dungeon dungeon = vicinityOf(m_workspace.document.dungeon(), pose.place);
    if (m_hasLamp)
        dungeon.levels[pose.place.level].light = 100;
    return m_list.emplace(viewBeforePlay(*m_workspace.renderer, std::move(dungeon), pose));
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
    if (const std::optional<size_t> index = m_outlined; m_view.isNull())
        m_view = paintView(index ? outlined(drawList(), *index) : drawList());
    QImage shown = scaledToFit(m_view, (frame().size() * devicePixelRatio()).toSize());
    shown.setDevicePixelRatio(devicePixelRatio());
    painter.drawImage(frame().topLeft(), shown);
}

void Preview::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    Document& document = m_workspace.document;
    document.settle();
    const QPointF pixel = pixelAt(event->position());
    const DrawEntry* entry = entryAt(drawList(), pixel.toPoint());
    const auto object = objectOf(entry);
    holdingCamera([&] { document.select(object); });
    if (object && isDecoration(typeOf(document.dungeon(), *object)))
        m_hold = Hold{
            {*object, *entry, m_workspace.camera.pose().facing, pixel}, event->position(), event->position(), pixel};
}

void Preview::mouseMoveEvent(QMouseEvent* event)
{
    // A dialog may have taken the release.
    if (!event->buttons().testFlag(Qt::LeftButton))
        letGo();
    // Its edit would settle the document as it began, which may end the hold.
    if (m_hold && !m_hold->edit)
        m_workspace.document.settle();
    if (m_hold)
        dragTo(*m_hold, *event);
    else
        hover(event->position());
}

void Preview::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        letGo();
}

void Preview::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || !m_hold) {
        event->ignore();
        return;
    }
    holdingCamera([this] {
        if (m_hold->edit)
            m_hold->edit->rollBack();
        letGo();
    });
}

void Preview::leaveEvent(QEvent* /*event*/)
{
    hover({});
}

QPointF Preview::pixelAt(QPointF point) const
{
    return (point - frame().topLeft()) * viewSize.width() / frame().width();
}

std::optional<ObjectRef> Preview::objectOf(const DrawEntry* entry) const
{
    return entry ? objectShownBy(m_workspace.document.dungeon(), *entry, m_workspace.camera.pose().facing)
                 : std::nullopt;
}

void Preview::hover(std::optional<QPointF> point)
{
    const DrawEntry* entry = point ? entryAt(drawList(), pixelAt(*point).toPoint()) : nullptr;
    const auto object = objectOf(entry);
    const bool isMovable = object && isDecoration(typeOf(m_workspace.document.dungeon(), *object));
    setCursor(isMovable ? Qt::SizeAllCursor : Qt::ArrowCursor);
    std::optional<size_t> index;
    if (object && takesOutline(entry->kind))
        index = static_cast<size_t>(entry - drawList().data());
    if (std::exchange(m_outlined, index) != index) {
        m_view = {};
        update();
    }
}

void Preview::dragTo(Hold& hold, const QMouseEvent& event)
{
    const double pace = event.modifiers().testFlag(Qt::ShiftModifier) ? 0.2 : 1;
    hold.pixel += (pixelAt(event.position()) - pixelAt(hold.pointer)) * pace;
    hold.pointer = event.position();
    if (!hold.edit) {
        if ((event.position() - hold.pressed).manhattanLength() < QApplication::startDragDistance() / 3.0)
            return;
        hold.edit = std::make_unique<Transaction>(m_workspace.document, tr("Move Decoration"));
    }
    holdingCamera([&hold] {
        hold.drag.dragTo(*hold.edit, hold.pixel);
        hold.edit->publish();
    });
}

void Preview::letGo()
{
    // The edit signals as it ends, and by then nothing must be held.
    const std::optional<Hold> held = std::exchange(m_hold, std::nullopt);
}

void Preview::holdingCamera(const std::function<void()>& act)
{
    const Pose pose = m_workspace.camera.pose();
    act();
    m_workspace.camera.moveTo(pose);
}

} // namespace dm::editor
