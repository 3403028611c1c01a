#include "game/ui/screen/WholeScreen.h"

#include "game/ui/party/Ending.h"
#include "game/ui/party/FeedbackPainter.h"
#include "game/ui/party/PartyPainter.h"
#include "game/ui/party/PartyTooltips.h"
#include "game/ui/screen/Lettering.h"
#include "game/ui/screen/RideSigns.h"

#include <QPainter>

namespace dm {

void WholeScreen::paint(QPainter& window, const ScreenFit& fit) const
{
    const PartyPainter party(play, controls, keys, art);
    const Pose pose = play.state().party.pose;
    const bool isVeiled = panel.isPaused || panel.isAsleep || panel.ending > 0;
    const bool showsSheet = controls.sheet().isOpen() && !isVeiled;

    QImage image = paintScreen(panel, view, art);
    QPainter screen(&image);
    party.paintPictures(screen);
    if (showsSheet)
        controls.sheet().paintPictures(screen, art);
    if (!isVeiled)
        paintBlows(screen, play.feedback(), pose.facing);
    if (panel.ending > 0)
        paintEnding(screen, panel, play, art);
    screen.end();
    fit.paint(window, image);

    party.paintWords(window, fit);
    if (showsSheet)
        controls.sheet().paintWords(window, fit);
    if (!showsSheet && !isVeiled)
        paintRideSigns(window, fit, play.world(), play.state(), keys);
    paintLettering(window, fit, panel);
    if (!showsSheet && !isVeiled)
        paintFloaters(window, fit, play.feedback(), pose);
    if (panel.ending > 0)
        writeEnding(window, fit, panel, play);
    if (const std::optional<Tooltip> tooltip = isVeiled ? std::nullopt : tooltipOf(play, controls, keys))
        paintTooltip(window, fit, *tooltip);
}

} // namespace dm
