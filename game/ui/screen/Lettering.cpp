#include "game/ui/screen/Lettering.h"

#include <QCoreApplication>
#include <QPainter>

namespace dm {
namespace {

struct Style {
    double size = 12; ///< In the screen's pixels.
    QRgb colour = 0;
    QFont::Weight weight = QFont::Normal;
    bool isOnPaper = false; ///< Ink casts no shadow.
};

constexpr QRgb gold = 0xf2cf7e;
constexpr QRgb bone = 0xeadfc6;
constexpr QRgb ash = 0x948a7c;

constexpr Style titleStyle{17, gold, QFont::Bold};
constexpr Style newsStyle{13, bone};
constexpr Style noticeStyle{14, 0xf6e3b0};
constexpr Style staleStyle{13, ash};
constexpr Style nameStyle{13, gold, QFont::Bold};
constexpr Style labelStyle{10.5, ash};
constexpr Style promptStyle{10.5, gold};
constexpr Style keyStyle{11.5, 0x5c1610, QFont::Bold, true};
constexpr Style hintStyle{11.5, 0x24160c, QFont::DemiBold, true};

class Lettering {
    Q_DECLARE_TR_FUNCTIONS(Lettering)

public:
    Lettering(QPainter& painter, const ScreenFit& fit, const Panel& panel)
        : m_painter(painter), m_fit(fit), m_panel(panel)
    {
    }

    void paint()
    {
        m_painter.setLayoutDirection(Qt::LayoutDirectionAuto);
        write(screen::title.adjusted(12, 0, -12, 0), m_panel.levelName, titleStyle);
        writeCompass();
        writeHand();
        writeHints();
        writeMessages();
        writeCaption();
        writeNotice();
        if (m_panel.ending > 0)
            writeEnding();
    }

private:
    void setFont(const Style& style)
    {
        QFont font(QStringList{"Linux Libertine O", "DejaVu Serif"});
        font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
        font.setPixelSize(std::max(qRound(style.size * m_fit.scale()), 1));
        font.setWeight(style.weight);
        m_painter.setFont(font);
    }

    /// One line of plain text, cut short if it does not fit.
    void write(const QRect& box, const QString& text, const Style& style, Qt::Alignment align = Qt::AlignHCenter)
    {
        setFont(style);
        const QRect target = m_fit.toWindow(box);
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

    static QRect row(const QRect& box, int index, int count)
    {
        const int height = box.height() / count;
        return {box.x(), box.y() + index * height, box.width(), height};
    }

    void writeCompass()
    {
        const std::array letters{tr("N", "north"), tr("E", "east"), tr("S", "south"), tr("W", "west")};
        const Direction facing = turned(Direction::North, qRound(m_panel.heading));
        for (const Direction direction : allDirections) {
            const TilePos offset = TilePos().moved(direction, 34);
            write(screen::compass.translated(offset.x, offset.y), letters[static_cast<size_t>(direction)],
                  {13, direction == facing ? gold : ash, QFont::Bold});
        }
    }

    void writeHand()
    {
        const QRect box = screen::handName.adjusted(7, 3, -3, -3);
        const bool isEmpty = m_panel.handName.isEmpty();
        write(row(box, 0, 2), tr("In hand"), labelStyle, Qt::AlignLeft);
        write(row(box, 1, 2), isEmpty ? tr("Nothing") : m_panel.handName, isEmpty ? staleStyle : nameStyle,
              Qt::AlignLeft);
    }

    void writeHints()
    {
        const QList<std::pair<QString, QString>> hints{
            {tr("WASD"), tr("Step")},       {tr("Q, E"), tr("Turn")},
            {tr("Space"), tr("Use, read")}, {tr("F"), tr("Take, put down")},
            {tr("R, T"), tr("Throw")},      {tr("M"), m_panel.isMuted ? tr("Sound is off") : tr("Sound is on")},
        };
        for (int index = 0; index < hints.size(); ++index) {
            const QRect line = row(screen::hints.adjusted(6, 14, -4, -14), index, static_cast<int>(hints.size()));
            write({line.topLeft(), QSize(42, line.height())}, hints[index].first, keyStyle, Qt::AlignRight);
            write(line.adjusted(50, 0, 0, 0), hints[index].second, hintStyle, Qt::AlignLeft);
        }
    }

    void writeMessages()
    {
        for (int index = 0; index < m_panel.messages.size(); ++index) {
            const bool isNews = m_panel.isMessageFresh && index == m_panel.messages.size() - 1;
            write(row(screen::messages.adjusted(9, 2, -9, -2), index, MessageLog::capacity), m_panel.messages[index],
                  isNews ? newsStyle : staleStyle, Qt::AlignLeft);
        }
    }

    void writeCaption()
    {
        if (m_panel.caption.isEmpty())
            return;
        const QRect box(screen::view.x(), screen::view.y() + 6, screen::view.width(), 19);
        const QRect band = m_fit.toWindow(box);
        QLinearGradient shade(band.topLeft(), band.topRight());
        const QColor dark(8, 6, 10, 200);
        shade.setStops({{0.14, Qt::transparent}, {0.33, dark}, {0.67, dark}, {0.86, Qt::transparent}});
        m_painter.fillRect(band, shade);
        write(box, m_panel.caption, newsStyle);
    }

    /// The author's words, whole and wrapped, on a plaque that is as large as they need.
    void writeNotice()
    {
        if (m_panel.notice.isEmpty())
            return;
        // Each line is set by itself, since each may run in its own direction.
        const QStringList lines = m_panel.notice.join("\n\n").split('\n');
        QRectF room = m_fit.toWindow(screen::view.adjusted(38, 38, -38, -32));
        for (Style style = noticeStyle; style.size > 1; style.size -= 0.5) {
            setFont(style);
            if (stack(lines, room).last().bottom() <= room.bottom())
                break;
        }
        room = balanced(lines, room);
        const QList<QRectF> boxes = stack(lines, room);
        const double pixel = m_fit.scale();
        const double width = std::max(std::ranges::max(boxes, {}, &QRectF::width).width(), 110 * pixel);
        const QRectF block(room.center().x() - width / 2, room.top(), width, boxes.last().bottom() - room.top());
        paintPlaque(block + QMarginsF(16, 9, 16, m_panel.hasMoreNotices ? 24 : 9) * pixel);
        m_painter.setPen(QColor(noticeStyle.colour));
        for (int index = 0; index < lines.size(); ++index)
            m_painter.drawText(room.translated(0, boxes[index].top() - room.top()), lines[index], wrapped());
        if (m_panel.hasMoreNotices) {
            const int top = m_fit.toScreen(block.bottomLeft()).y() + 4;
            write({screen::view.x(), top, screen::view.width(), 14}, tr("Enter or click for more"), promptStyle);
        }
    }

    static QTextOption wrapped()
    {
        QTextOption option(Qt::AlignHCenter);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setTextDirection(Qt::LayoutDirectionAuto);
        return option;
    }

    /// The box of each line in the present font, wrapped to the room's width and one under another from its top.
    QList<QRectF> stack(const QStringList& lines, const QRectF& room) const
    {
        QList<QRectF> boxes;
        for (const QString& line : lines) {
            const QRectF rest(room.left(), boxes.isEmpty() ? room.top() : boxes.last().bottom(), room.width(), 1e6);
            boxes.append(m_painter.boundingRect(rest, line.isEmpty() ? " " : line, wrapped()));
        }
        return boxes;
    }

    /// The room narrowed as far as it can be with no more wrapping, so that no word is left alone on a line.
    QRectF balanced(const QStringList& lines, QRectF room) const
    {
        const double bottom = stack(lines, room).last().bottom();
        for (const double cut : {room.width() / 8, room.width() / 16, room.width() / 32}) {
            if (const QRectF narrower = room.adjusted(cut, 0, -cut, 0);
                stack(lines, narrower).last().bottom() <= bottom)
                room = narrower;
        }
        return room;
    }

    void paintPlaque(const QRectF& area)
    {
        const int pixel = std::max(qRound(m_fit.scale()), 1);
        const QRect plaque = area.toRect();
        m_painter.fillRect(plaque.translated(2 * pixel, 3 * pixel), QColor(0, 0, 0, 110));
        m_painter.fillRect(plaque, QColor(20, 20, 28, 225));
        int inset = 0;
        for (const QColor& edge : {QColor(24, 14, 8), QColor(196, 148, 66), QColor(84, 54, 26)}) {
            m_painter.setPen(QPen(edge, pixel, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            m_painter.drawRect(plaque.adjusted(inset, inset, -inset, -inset));
            inset += pixel;
        }
    }

    void writeEnding()
    {
        const auto line = [](int top, int height) {
            return QRect(screen::ending.x() + 20, screen::ending.y() + top, screen::ending.width() - 40, height);
        };
        const QString time = QString("%1:%2").arg(m_panel.seconds / 60).arg(m_panel.seconds % 60, 2, 10, QChar('0'));
        m_painter.setOpacity(m_panel.ending);
        write(line(20, 30), tr("You have escaped"), {24, gold, QFont::Bold});
        write(line(52, 18), m_panel.dungeonName, {15, bone});
        write(line(73, 16), tr("Steps: %1  ·  Time: %2").arg(QString::number(m_panel.steps), time), staleStyle);
        const Style buttonStyle{12.5, bone, QFont::Bold};
        write(screen::playAgain, tr("Play again"), buttonStyle);
        write(screen::quit, tr("Quit"), buttonStyle);
        m_painter.setOpacity(1);
    }

    QPainter& m_painter;
    const ScreenFit& m_fit;
    const Panel& m_panel;
};

} // namespace

void paintLettering(QPainter& painter, const ScreenFit& fit, const Panel& panel)
{
    Lettering(painter, fit, panel).paint();
}

} // namespace dm
