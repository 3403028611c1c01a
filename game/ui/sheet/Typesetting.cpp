#include "game/ui/sheet/Typesetting.h"

#include "game/ui/screen/Scribe.h"
#include "game/view/table/ScreenLayout.h"

#include <QPainter>

namespace dm {
namespace {

using namespace sheet;
using Line = Description::Line;
using Tone = Description::Tone;

constexpr int tooltipWidth = 172;
constexpr QMargins tooltipPadding{8, 5, 8, 6};
constexpr int mostLetters = 300; ///< Of one line.

QString shortened(const QString& text, int letters)
{
    QString plain = text.simplified();
    if (plain.size() <= letters)
        return plain;
    return plain.left(plain[letters].isLowSurrogate() ? letters - 1 : letters) + "…";
}

/// Lines stacked in a column, which is measured in the window's pixels from its own corner.
class Column {
public:
    /// In as much smaller a size as they need. Past the smallest, the last lines give way to dots.
    Column(const Description& description, Ground ground, QSize room, double scale) : m_ground(ground), m_room(room)
    {
        for (const double size : {11.0, 10.25, 9.5, 8.75}) {
            if (set(description, size, scale))
                return;
        }
        add({"…"}, {8.75}, scale, m_room.height());
    }

    int height() const { return m_height; }
    int titleHeight() const { return m_titleHeight; }

    void paint(QPainter& painter, QPoint corner) const
    {
        painter.setLayoutDirection(Qt::LayoutDirectionAuto);
        for (const Run& run : m_runs) {
            painter.setFont(run.font);
            painter.setPen(QColor(run.colour));
            painter.drawText(run.box.translated(corner), run.flags, run.text);
        }
    }

private:
    struct Run {
        QRect box;
        int flags = 0;
        QString text;
        QFont font;
        QRgb colour = 0;
    };

    bool set(const Description& description, double size, double scale)
    {
        m_runs.clear();
        m_height = 0;
        const int limit = m_room.height() - qCeil(size * scale * 1.3);
        if (!description.title.isEmpty()) {
            add({shortened(description.title, 80), description.aside, Tone::Heading}, {size + 2}, scale, limit);
            m_height += qRound(3 * scale);
            m_titleHeight = m_height;
        }
        const auto& lines = description.lines;
        return std::ranges::all_of(lines, [&](const Line& line) {
            const TextStyle style{line.tone == Tone::Faint ? size - 0.75 : size};
            return add(line, style, scale, &line == &lines.last() ? m_room.height() : limit);
        });
    }

    /// Adds nothing, and returns false, if the line would end below `limit`.
    bool add(const Line& line, TextStyle style, double scale, int limit)
    {
        constexpr int left = Qt::AlignLeft | Qt::AlignAbsolute;
        const bool isHeading = line.tone == Tone::Heading;
        style.weight = m_ground == Ground::Paper ? QFont::DemiBold : QFont::Normal;
        const QFont figureFont = TextStyle{std::min(style.size, 11.0), 0, style.weight}.font(scale);
        style.weight = isHeading ? QFont::Bold : style.weight;
        QFont font = style.font(scale);
        font.setItalic(line.tone == Tone::Story);

        const QFontMetrics metrics(font);
        const QFontMetrics figureMetrics(figureFont);
        const QString figure =
            figureMetrics.elidedText(shortened(line.figure, mostLetters), Qt::ElideRight, m_room.width() * 3 / 5);
        const int figureWidth = figure.isEmpty() ? 0 : figureMetrics.horizontalAdvance(figure) + qRound(5 * scale);
        const QString text = shortened(line.text, mostLetters);
        const QRect space(0, m_height + (isHeading && m_height > 0 ? qRound(3 * scale) : 0),
                          m_room.width() - figureWidth, m_room.height());
        int flags = left | Qt::TextWordWrap;
        if (metrics.boundingRect(space, flags, text).width() > space.width())
            flags = left | Qt::TextWrapAnywhere;
        const int bottom = space.top() + metrics.boundingRect(space, flags, text).height();
        if (bottom > limit)
            return false;

        m_runs.append({space, flags, text, font, inkOf(line.tone, m_ground)});
        const QRect row(0, space.top() + metrics.ascent() - figureMetrics.ascent(), m_room.width(), metrics.height());
        m_runs.append({row, Qt::AlignRight | Qt::AlignAbsolute, figure, figureFont,
                       inkOf(isHeading ? Tone::Plain : line.tone, m_ground)});
        m_height = bottom + (line.tone == Tone::Story ? qRound(2 * scale) : 0);
        return true;
    }

    Ground m_ground;
    QSize m_room;
    QList<Run> m_runs;
    int m_height = 0;
    int m_titleHeight = 0;
};

/// To the right of the subject if there is room, else to its left, else below it; and then wholly within `bounds`.
QRect beside(const QRect& subject, QSize size, const QRect& bounds, int gap)
{
    QPoint corner(subject.right() + 1 + gap, subject.top());
    if (corner.x() + size.width() > bounds.right() + 1)
        corner.setX(subject.left() - gap - size.width());
    if (corner.x() < bounds.left())
        corner = {subject.left(), subject.bottom() + 1 + gap};
    return {QPoint(std::max(std::min(corner.x(), bounds.right() + 1 - size.width()), bounds.left()),
                   std::max(std::min(corner.y(), bounds.bottom() + 1 - size.height()), bounds.top())),
            size};
}

} // namespace

QRgb sheet::inkOf(Tone tone, Ground ground)
{
    constexpr std::array<QRgb, 6> onSlate{ink::bone, ink::gold, 0xa89e90, 0xb4b8d0, 0x9cd878, 0xf08470};
    constexpr std::array<QRgb, 6> onPaper{0x24160c, 0x5c1610, 0x4c3822, 0x3c2a18, 0x18400e, 0x8c1008};
    return (ground == Ground::Paper ? onPaper : onSlate)[static_cast<size_t>(tone)];
}

void sheet::paintLines(QPainter& window, const ScreenFit& fit, const QRect& box, const QList<Line>& lines,
                       Ground ground)
{
    const QRect room = fit.toWindow(box);
    Column({{}, {}, lines}, ground, room.size(), fit.scale()).paint(window, room.topLeft());
}

QRect paintTooltip(QPainter& window, const ScreenFit& fit, const Tooltip& tooltip)
{
    const int pixel = std::max(qRound(fit.scale()), 1);
    const QMargins padding = tooltipPadding * fit.scale();
    const QRect room = tooltip.room.isNull() ? QRect({}, screen::size) : tooltip.room;
    const QRect bounds = fit.toWindow(room.adjusted(1, 1, -1, -1));
    const int width = qRound(tooltipWidth * fit.scale());
    const Column column(tooltip.description, Ground::Slate, QSize(width, bounds.height()).shrunkBy(padding),
                        fit.scale());
    const QSize size(width, std::min(column.height() + padding.top() + padding.bottom(), bounds.height()));
    QRect box = beside(fit.toWindow(tooltip.subject), size, bounds, 2 * pixel);
    if (const QRect clear = fit.toWindow(tooltip.keptClear); tooltip.keptClear.isValid() && box.intersects(clear))
        box.moveTop(std::max(clear.top() - 3 * pixel - box.height(), bounds.top()));

    window.save();
    window.fillRect(box.translated(2 * pixel, 3 * pixel) & bounds, QColor(0, 0, 0, 120));
    QRect layer = box;
    for (const QColor& colour : {QColor(24, 14, 8), QColor(196, 148, 66), QColor(84, 54, 26), QColor(18, 18, 26)}) {
        window.fillRect(layer, colour);
        layer.adjust(pixel, pixel, -pixel, -pixel);
    }
    const int bandHeight = padding.top() + column.titleHeight() - 5 * pixel;
    window.fillRect(QRect(box.x() + 3 * pixel, box.y() + 3 * pixel, width - 6 * pixel, std::max(bandHeight, 0)),
                    QColor(28, 32, 56));
    window.setClipRect(box, Qt::IntersectClip);
    column.paint(window, box.topLeft() + QPoint(padding.left(), padding.top()));
    window.restore();
    return box;
}

} // namespace dm
