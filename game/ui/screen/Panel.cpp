#include "game/ui/screen/Panel.h"

#include "game/view/table/MenuLayout.h"

#include <QPainter>
#include <algorithm>

namespace dm {
namespace {

constexpr double endingFadeTicks = 18;

double headingOf(const Playthrough& play, double progress)
{
    const int rightTurns = play.motion() ? rightTurnsOf(play.motion()->verb) : 0;
    return static_cast<int>(play.bearings().facing()) - rightTurns * (1 - progress);
}

void drawCentred(QPainter& painter, const QRect& box, const QImage& image)
{
    const QSize size = image.size().boundedTo(image.size().scaled(box.size(), Qt::KeepAspectRatio));
    const QSize margin = (box.size() - size) / 2;
    painter.drawImage(QRect(box.topLeft() + QPoint(margin.width(), margin.height()), size), image);
}

void paintEnding(QPainter& painter, const Panel& panel, const ArtLibrary& art)
{
    painter.setOpacity(panel.ending);
    painter.fillRect(screen::view, QColor(12, 8, 14, 120));
    drawCentred(painter, screen::ending, interfacePiece(art, "tablet"));
    for (const QRect& button : {screen::playAgain, screen::quit})
        drawCentred(painter, button, interfacePiece(art, "button", button == panel.hoveredButton));
}

} // namespace

const QImage& interfacePiece(const ArtLibrary& art, const QString& name, bool isLit)
{
    return art.sprite({"Interface/" + name + (isLit ? "-lit" : ""), {}}).image();
}

Panel panelOf(const Playthrough& play, double progress)
{
    const Dungeon& dungeon = play.world().dungeon();
    const GameState& state = play.state();
    Panel panel;
    panel.dungeonName = dungeon.name;
    panel.levelName = dungeon.levels[play.bearings().level()].name;
    panel.heading = headingOf(play, progress);
    if (state.party.hand) {
        const ItemType& type = dungeon.catalogs.items[state.party.hand->type];
        panel.handName = type.name;
        panel.handIcon = type.image;
    }
    panel.messages = play.messages().lines();
    panel.isMessageFresh = play.messages().isFresh();
    panel.isReplaying = play.replay().has_value();
    panel.notice = play.notices().page();
    panel.isNoticeLow = play.notices().isAtWall();
    panel.hasMoreNotices = play.notices().hasMore();
    std::ranges::transform(arrowVerbs, panel.litArrows.begin(), [&](Verb verb) { return play.isActive(verb); });
    if (state.outcome != Outcome::Playing) {
        // The author's last words come first.
        if (panel.notice.isEmpty())
            panel.ending = std::clamp((play.ticksSinceEnd() - stepTicks) / endingFadeTicks, 0.0, 1.0);
        panel.steps = play.steps();
        panel.seconds = state.tick / ticksPerSecond;
    }
    return panel;
}

QImage paintScreen(const Panel& panel, const QImage& view, const ArtLibrary& art)
{
    QImage image(screen::size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.drawImage(image.rect(), interfacePiece(art, "backdrop"));
    painter.drawImage(screen::view, view);
    const int angle = qRound((panel.heading + 4) * screen::needleAngles / 4) % screen::needleAngles;
    drawCentred(painter, screen::compass, interfacePiece(art, QString("needle%1").arg(angle)));
    if (!panel.handName.isEmpty())
        drawCentred(painter, screen::hand, art.sprite(panel.handIcon).image());
    for (size_t index = 0; index < screen::arrows.size(); ++index) {
        const QImage& arrow = interfacePiece(art, QString("arrow%1").arg(index + 1), panel.litArrows[index]);
        drawCentred(painter, screen::arrows[index], arrow);
    }
    painter.drawImage(screen::menuButton,
                      interfacePiece(art, "small-button", panel.hoveredButton == screen::menuButton));
    if (panel.ending > 0)
        paintEnding(painter, panel, art);
    painter.end();
    return image;
}

} // namespace dm
