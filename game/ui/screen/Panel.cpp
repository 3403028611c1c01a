#include "game/ui/screen/Panel.h"

#include "game/view/table/MenuLayout.h"

#include <QCoreApplication>
#include <QPainter>
#include <algorithm>

namespace dm {
namespace {

constexpr double endingFadeTicks = 18;

struct Hints {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    static QList<std::pair<QString, QString>> of(const Options& options, bool isReplaying)
    {
        const auto keys = [&](const QString& between, std::initializer_list<KeyMeaning> meanings) {
            QStringList labels;
            for (const KeyMeaning& meaning : meanings)
                labels << options.keys.labelOf(meaning);
            return labels.join(between);
        };
        const std::pair sound(keys({}, {Errand::Mute}), options.isMuted ? tr("Sound is off") : tr("Sound is on"));
        if (isReplaying) {
            return {{tr("Space"), tr("Pause")},
                    {tr("Right"), tr("Faster")},
                    {tr("Left"), tr("Slower")},
                    {tr("Enter"), tr("Take over")},
                    sound};
        }
        return {{keys({}, {Verb::Forward, Verb::Left, Verb::Back, Verb::Right}), tr("Step")},
                {keys(", ", {Verb::TurnLeft, Verb::TurnRight}), tr("Turn")},
                {keys({}, {Verb::Use}), tr("Use, read")},
                {keys({}, {Reach::Either}), tr("Take, put down")},
                {keys(", ", {Lane::Left, Lane::Right}), tr("Throw")},
                sound};
    }
};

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

Panel panelOf(const Playthrough& play, double progress, const Options& options)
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
    panel.hints = Hints::of(options, play.replay().has_value());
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
    for (const QRect& button : {screen::menuButton, screen::mapButton})
        painter.drawImage(button, interfacePiece(art, "small-button", panel.hoveredButton == button));
    if (panel.isPaused)
        painter.fillRect(screen::view, QColor(8, 6, 12, 170));
    if (panel.ending > 0)
        paintEnding(painter, panel, art);
    painter.end();
    return image;
}

} // namespace dm
