#include "game/ui/motion/PartyView.h"

#include "game/rules/railway/Riding.h"
#include "game/rules/railway/Trains.h"
#include "game/ui/motion/Transition.h"

namespace dm {

void PartyView::compose(const Renderer& renderer, const Playthrough& play)
{
    // The rules' clock stops when the game ends, but flames burn on.
    GameState shown = play.state();
    shown.tick += play.ticksSinceEnd();
    m_drawList = renderer.drawList(play.world(), shown);
    const auto& motion = play.motion();
    const std::optional<Ride> ride = play.passage() ? std::nullopt : rideOf(shown);
    m_glide.reset();
    if (ride && (shown.fleet.trains[ride->train].isUnderWay() || (motion && motion->isSwing))) {
        const auto sceneryFrom = [&](Pose pose) { return paintView(renderer.scenery(play.world(), shown, pose)); };
        const auto [place, facing] = shown.party.pose;
        const Place from = ride->offset < 0 ? place.moved(opposite(ride->direction)) : place;
        const Train& train = shown.fleet.trains[ride->train];
        const QImage behind = sceneryFrom({from, facing});
        m_glide = {stepToward(ride->direction, facing), behind,
                   train.isBetween() ? sceneryFrom({from.moved(ride->direction), facing}) : behind,
                   1.0 * train.progress() / Track::length,
                   train.isBetween() ? 1.0 * speedOf(play.world(), train) / Track::length : 0};
        if (motion && motion->isTurn())
            m_before = sceneryFrom(motion->from);
        return;
    }
    const auto viewFrom = [&](Pose pose) {
        shown.party.pose = pose;
        return paintView(renderer.drawList(play.world(), shown));
    };
    if (motion)
        m_before = viewFrom(motion->from);
    if (const auto& passage = play.passage())
        m_between = viewFrom(passage->from);
}

void PartyView::paint()
{
    m_still = paintView(m_drawList);
}

QImage PartyView::moving(const Playthrough& play, double fraction) const
{
    const auto& passage = play.passage();
    QImage view = m_still;
    const auto& motion = play.motion();
    if (m_glide) {
        view = rideView(m_glide->verb, m_glide->behind, m_glide->ahead,
                        std::min(m_glide->progress + m_glide->perTick * fraction, 1.0));
        if (motion && motion->isTurn())
            view = transitionView(*motion, m_before, view, play.motionProgress(fraction));
        view = paintTrainOver(view, m_drawList);
    } else if (motion) {
        view = transitionView(*motion, m_before, passage ? m_between : m_still, play.motionProgress(fraction));
    } else if (passage) {
        view = passageView(passage->kind, m_between, m_still, (passage->age + fraction) / passageTicks);
    }
    const int reeling = play.reeling();
    return reeling > 0 ? reelingView(view, 1 - (reeling - fraction) / reelTicks) : view;
}

} // namespace dm
