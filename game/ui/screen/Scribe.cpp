#include "game/ui/screen/Scribe.h"

#include <QPainter>
#include <QPainterPath>

namespace dm {
namespace {

QTextOption wrapped()
{
    QTextOption option(Qt::AlignHCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    return option;
}

} // namespace

QFont TextStyle::font(double scale) const
{
    QFont font(QStringList{"Linux Libertine O", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
    font.setPixelSize(std::max(qRound(size * scale), 1));
    font.setWeight(weight);
    return font;
}

Scribe::Scribe(QPainter& painter, const ScreenFit& fit) : m_painter(painter), m_fit(fit)
{
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
}

void Scribe::write(const QRect& box, const QString& text, const TextStyle& style, Qt::Alignment align)
{
    m_painter.setFont(style.font(m_fit.scale()));
    const QRect target = m_fit.toWindow(box);
    const auto isTooWide = [&] { return m_painter.fontMetrics().horizontalAdvance(text) >= target.width(); };
    for (int percent = 95; percent >= 70 && isTooWide(); percent -= 5)
        m_painter.setFont(style.font(m_fit.scale() * percent / 100));
    const QString line = m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, target.width());
    const int flags = static_cast<int>(align | Qt::AlignAbsolute | Qt::AlignVCenter) | Qt::TextDontClip;
    if (!style.isOnPaper) {
        const int drop = std::max(qRound(m_fit.scale() * 0.7), 1);
        m_painter.setPen(QColor(6, 4, 8));
        m_painter.drawText(target.translated(drop, drop), flags, line);
    }
    m_painter.setPen(QColor(style.colour));
    m_painter.drawText(target, flags, line);
}

void Scribe::writeOutlined(const QRect& box, const QString& text, const TextStyle& style)
{
    QPainterPath letters;
    letters.addText({}, style.font(m_fit.scale()), text);
    letters.translate(QRectF(m_fit.toWindow(box)).center() - letters.boundingRect().center());
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.strokePath(letters,
                         QPen(QColor(14, 6, 8), 2.6 * m_fit.scale(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.fillPath(letters, QColor(style.colour));
    m_painter.restore();
}

Paragraphs Scribe::stack(const QRectF& room, const QString& text, const TextStyle& style)
{
    m_painter.setFont(style.font(m_fit.scale()));
    Paragraphs words{style};
    QRectF rest(room.topLeft(), QSizeF(room.width(), 1e6));
    for (const QString& line : text.split('\n')) {
        words.lines.emplace_back(line, rest);
        words.bounds |= m_painter.boundingRect(rest, line.isEmpty() ? " " : line, wrapped());
        rest.moveTop(words.bounds.bottom());
    }
    return words;
}

Paragraphs Scribe::set(const QRect& box, const QString& text, TextStyle style)
{
    QRectF room = m_fit.toWindow(box);
    const QStringList words = text.simplified().split(' ');
    const auto breaksAWord = [&](double width) {
        const QFontMetricsF metrics(style.font(m_fit.scale()));
        return std::ranges::any_of(words,
                                   [&](const QString& word) { return metrics.horizontalAdvance(word) >= width; });
    };
    // Slightly smaller letters are better than a broken word, but a script with no spaces has to break.
    const double size = style.size;
    while (style.size > size * 0.75 && breaksAWord(room.width()))
        style.size -= 0.5;
    const bool mustBreak = breaksAWord(room.width());
    if (mustBreak)
        style.size = size;
    while (style.size > 1 && stack(room, text, style).bounds.height() > room.height())
        style.size -= 0.5;
    // The room is narrowed as far as it can be with no more wrapping, so that no word is left alone on a line.
    const double height = stack(room, text, style).bounds.height();
    for (const double cut : {room.width() / 8, room.width() / 16, room.width() / 32}) {
        if (const QRectF narrower = room.adjusted(cut, 0, -cut, 0);
            (mustBreak || !breaksAWord(narrower.width())) && stack(narrower, text, style).bounds.height() <= height)
            room = narrower;
    }
    return stack(room, text, style);
}

void Scribe::write(const Paragraphs& words, double drop)
{
    m_painter.setFont(words.style.font(m_fit.scale()));
    m_painter.setPen(QColor(words.style.colour));
    for (const auto& [line, room] : words.lines)
        m_painter.drawText(room.translated(0, drop), line, wrapped());
}

void Scribe::writeBlock(const QRect& box, const QString& text, const TextStyle& style)
{
    const Paragraphs words = set(box, text, style);
    write(words, (m_fit.toWindow(box).height() - words.bounds.height()) / 2);
}

} // namespace dm
