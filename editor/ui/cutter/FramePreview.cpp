#include "editor/ui/cutter/FramePreview.h"

#include "common/art/PictureFile.h"
#include "editor/ui/cutter/SheetView.h"
#include "editor/ui/style/Pictures.h"
#include "editor/ui/style/Theme.h"
#include "game/rules/GameState.h"

#include <QPainter>

namespace dm::editor {

FramePreview::FramePreview(FrameTable& table) : m_table(table)
{
    setObjectName("framePreview");
    setFixedSize(148, 148);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { showFrame((m_shown + 1) % m_sprite.frames.size()); });
    connect(&table, &FrameTable::replaced, this, [this] { m_object = {}; });
    connect(&table, &FrameTable::changed, this, &FramePreview::follow);
}

void FramePreview::follow()
{
    SpriteSheet::Object object;
    if (const QList<int> chosen = m_table.chosen(); !chosen.isEmpty()) {
        const QString key = pictureKey(m_table.frames()[chosen.first()].name);
        for (const SpriteSheet::Object& other : m_table.sheet().objects()) {
            if (pictureKey(other.name) == key)
                object = other;
        }
    }
    if (object == m_object && !object.frames.isEmpty())
        return;
    m_object = object;
    m_sprite = cutSprite(m_table.sheet().picture, object);
    showFrame(0);
}

void FramePreview::showFrame(qsizetype index)
{
    m_shown = index;
    m_timer.stop();
    if (m_sprite.frames.size() > 1 && isVisible())
        m_timer.start(m_sprite.frames[index].ticks * 1000 / ticksPerSecond);
    update();
}

QString FramePreview::caption() const
{
    if (m_sprite.frames.size() == 1)
        return tr("A still picture");
    double ticks = 0;
    for (const SpriteFrame& frame : m_sprite.frames)
        ticks += frame.ticks;
    return tr("%1 frames in %2 s").arg(m_sprite.frames.size()).arg(ticks / ticksPerSecond, 0, 'f', 2);
}

void FramePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::backdrop);
    if (m_sprite.frames.isEmpty())
        return;
    const QRect stage = rect().adjusted(0, 0, 0, -fontMetrics().height() - 6);
    painter.fillRect(stage, clearBrush());
    painter.setPen(theme::quietText);
    painter.drawText(rect().adjusted(0, stage.height(), 0, 0), Qt::AlignCenter, caption());

    const auto boxOf = [](const SpriteFrame& frame) {
        return QRect(frame.offset.value_or(QPoint()), frame.image.size());
    };
    QRect all;
    for (const SpriteFrame& frame : std::as_const(m_sprite.frames))
        all |= boxOf(frame);
    const SpriteFrame& frame = m_sprite.frames.at(m_shown);
    const double zoom = std::min((stage.width() - 12.0) / all.width(), (stage.height() - 12.0) / all.height());
    const QRectF target(QRectF(stage).center() + (boxOf(frame).topLeft() - QRectF(all).center()) * zoom,
                        QSizeF(frame.image.size()) * zoom);
    painter.drawImage(target,
                      scaledToFit(frame.image, (target.size() * devicePixelRatio()).toSize().expandedTo({1, 1})));
}

void FramePreview::showEvent(QShowEvent* /*event*/)
{
    showFrame(0);
}

void FramePreview::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
}

} // namespace dm::editor
