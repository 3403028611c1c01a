#include "editor/ui/style/Icons.h"

#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Theme.h"
#include "editor/ui/style/glyphs/Drawing.h"

#include <QIconEngine>
#include <QPainter>

namespace dm::editor {
namespace {

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, Tone tone) : m_glyph(glyph), m_tone(tone) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        QColor ink = inkOf(m_tone);
        if (mode == QIcon::Disabled)
            ink = QPalette().color(QPalette::Disabled, QPalette::Text);
        else if (state == QIcon::On)
            ink = inkOf(Tone::Accent);

        const glyphs::Drawing drawing = glyphs::drawingOf(m_glyph);
        const qreal scale = std::min(rect.width(), rect.height()) / 24.0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(scale, scale);
        painter->translate(-12, -12);
        painter->setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(withAlpha(ink, 55));
        painter->drawPath(drawing.solid);
        painter->strokePath(drawing.lines, painter->pen());
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty())
            return {};
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
    Tone m_tone;
};

} // namespace

QIcon icon(Glyph glyph)
{
    return icon(glyph, glyph == Glyph::Play ? Tone::Good : Tone::Normal);
}

QIcon icon(Glyph glyph, Tone tone)
{
    return QIcon(new GlyphEngine(glyph, tone));
}

} // namespace dm::editor
