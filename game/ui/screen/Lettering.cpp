#include "game/ui/screen/Lettering.h"

#include "game/ui/screen/Scribe.h"
#include "game/view/table/MenuLayout.h"

#include <QCoreApplication>
#include <QPainter>

namespace dm {
namespace {

using namespace ink;

constexpr TextStyle titleStyle{17, gold, QFont::Bold};
constexpr TextStyle newsStyle{13, bone};
constexpr TextStyle noticeStyle{14, 0xf6e3b0};
constexpr TextStyle staleStyle{13, ash};
constexpr TextStyle nameStyle{13, gold, QFont::Bold};
constexpr TextStyle labelStyle{10.5, ash};
constexpr TextStyle promptStyle{10.5, gold};
constexpr TextStyle keyStyle{11.5, 0x5c1610, QFont::Bold, true};
constexpr TextStyle hintStyle{11.5, 0x24160c, QFont::DemiBold, true};

class Lettering {
    Q_DECLARE_TR_FUNCTIONS(Lettering)

public:
    Lettering(QPainter& painter, const ScreenFit& fit, const Panel& panel)
        : m_painter(painter), m_fit(fit), m_scribe(painter, fit), m_panel(panel)
    {
    }

    void paint()
    {
        m_scribe.write(screen::title.adjusted(12, 0, -12, 0), m_panel.levelName, titleStyle);
        m_scribe.write(screen::menuButton, m_panel.escapeLabel, {11.5, bone, QFont::Bold});
        m_scribe.write(screen::mapButton, tr("Map"), {11.5, bone, QFont::Bold});
        writeCompass();
        writeHand();
        writeHints();
        writeMessages();
        if (m_panel.isPaused) {
            m_scribe.write(screen::view.translated(0, -14), tr("Paused"), {26, gold, QFont::Bold});
            m_scribe.write(screen::view.translated(0, 14), tr("Any key or a click goes on"), newsStyle);
            return;
        }
        writeCaption();
        writeNotice();
        if (m_panel.ending > 0)
            writeEnding();
    }

private:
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
            m_scribe.write(screen::compass.translated(offset.x, offset.y), letters[static_cast<size_t>(direction)],
                           {13, direction == facing ? gold : ash, QFont::Bold});
        }
    }

    void writeHand()
    {
        const QRect box = screen::handName.adjusted(7, 3, -3, -3);
        const bool isEmpty = m_panel.handName.isEmpty();
        m_scribe.write(row(box, 0, 2), tr("In hand"), labelStyle, Qt::AlignLeft);
        m_scribe.write(row(box, 1, 2), isEmpty ? tr("Nothing") : m_panel.handName, isEmpty ? staleStyle : nameStyle,
                       Qt::AlignLeft);
    }

    void writeHints()
    {
        const auto& hints = m_panel.hints;
        for (int index = 0; index < hints.size(); ++index) {
            const QRect line = row(screen::hints.adjusted(6, 14, -4, -14), index, static_cast<int>(hints.size()));
            m_scribe.write({line.topLeft(), QSize(42, line.height())}, hints[index].first, keyStyle, Qt::AlignRight);
            m_scribe.write(line.adjusted(50, 0, 0, 0), hints[index].second, hintStyle, Qt::AlignLeft);
        }
    }

    void writeMessages()
    {
        for (int index = 0; index < m_panel.messages.size(); ++index) {
            const bool isNews = m_panel.isMessageFresh && index == m_panel.messages.size() - 1;
            m_scribe.write(row(screen::messages.adjusted(9, 2, -9, -2), index, MessageLog::capacity),
                           m_panel.messages[index], isNews ? newsStyle : staleStyle, Qt::AlignLeft);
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
        m_scribe.write(box, m_panel.caption, newsStyle);
    }

    /// The author's words, whole and wrapped, on a plaque that is as large as they need.
    void writeNotice()
    {
        if (m_panel.notice.isEmpty())
            return;
        const QRect room = screen::view.adjusted(38, 38, -38, -32);
        const Paragraphs words = m_scribe.set(room, m_panel.notice.join("\n\n"), noticeStyle);
        const double pixel = m_fit.scale();
        const double spare = std::max(110 * pixel - words.bounds.width(), 0.0) / 2;
        const double drop = m_panel.isNoticeLow ? room.height() * pixel - words.bounds.height() : 0;
        const QRectF block = words.bounds.adjusted(-spare, drop, spare, drop);
        paintPlaque(block + QMarginsF(16, 9, 16, m_panel.hasMoreNotices ? 24 : 9) * pixel);
        m_scribe.write(words, drop);
        if (m_panel.hasMoreNotices) {
            const int top = m_fit.toScreen(block.bottomLeft()).y() + 4;
            m_scribe.write({screen::view.x(), top, screen::view.width(), 14}, tr("Enter or click for more"),
                           promptStyle);
        }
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
        m_scribe.write(line(20, 30), tr("You have escaped"), {24, gold, QFont::Bold});
        m_scribe.write(line(52, 18), m_panel.dungeonName, {15, bone});
        m_scribe.write(line(73, 16), tr("Steps: %1  ·  Time: %2").arg(QString::number(m_panel.steps), time),
                       staleStyle);
        const TextStyle buttonStyle{12.5, bone, QFont::Bold};
        m_scribe.write(screen::playAgain, tr("Play again"), buttonStyle);
        m_scribe.write(screen::quit, tr("Quit"), buttonStyle);
        m_painter.setOpacity(1);
    }

    QPainter& m_painter;
    const ScreenFit& m_fit;
    Scribe m_scribe;
    const Panel& m_panel;
};

} // namespace

void paintLettering(QPainter& painter, const ScreenFit& fit, const Panel& panel)
{
    Lettering(painter, fit, panel).paint();
}

} // namespace dm
