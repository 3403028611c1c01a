#pragma once

#include "common/art/ArtLibrary.h"
#include "game/ui/Options.h"
#include "game/ui/Playthrough.h"
#include "game/view/table/ScreenLayout.h"

namespace dm {

/// What each of screen::arrows does.
inline constexpr std::array arrowVerbs{Verb::TurnLeft, Verb::Forward, Verb::TurnRight,
                                       Verb::Left,     Verb::Back,    Verb::Right};

/// Everything that the screen shows besides the view. It is painted again only when this changes.
struct Panel {
    QString dungeonName;
    QString levelName;
    double heading = 0; ///< In quarter turns from north.
    QString handName;
    ImageRef handIcon;
    QStringList messages;
    bool isMessageFresh = false;
    QStringList notice; ///< The paragraphs of the author's words over the view.
    bool hasMoreNotices = false;
    bool isNoticeLow = false;                 ///< So as not to cover the inscription that it repeats.
    QList<std::pair<QString, QString>> hints; ///< Keys, and what they do.
    bool isPaused = false;
    QString escapeLabel;
    std::array<bool, arrowVerbs.size()> litArrows{};
    QString caption; ///< What a click would do.
    QRect hoveredButton;
    double ending = 0; ///< How far the closing tablet has faded in, from 0 to 1.
    int steps = 0;
    qint64 seconds = 0; ///< Like `steps`, only for the closing tablet.

    bool operator==(const Panel&) const = default;
};

/// The panel of a game, with nothing under the pointer. `progress` is that of its motion.
Panel panelOf(const Playthrough& play, double progress, const Options& options = {});

/// One of the baked pieces of the screen.
const QImage& interfacePiece(const ArtLibrary& art, const QString& name, bool isLit = false);

/// The whole screen at its own resolution, without its words.
QImage paintScreen(const Panel& panel, const QImage& view, const ArtLibrary& art);

} // namespace dm
