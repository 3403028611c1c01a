#include "game/ui/motion/PartyView.h"

#include "game/ui/motion/Transition.h"

namespace dm {

void PartyView::compose(const Renderer& renderer, const Playthrough& play)
{
    // The rules' clock stops when the game ends, but flames burn on.
    GameState shown = play.state();
    shown.tick += play.ticksSinceEnd();
    m_drawList = renderer.drawList(play.world(), shown);
    const auto viewFrom = [&](Pose pose) {
        shown.party.pose = pose;
        return paintView(renderer.drawList(play.world(), shown));
    };
    if (const auto& motion = play.motion())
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
    if (const auto& motion = play.motion())
        view = transitionView(*motion, m_before, passage ? m_between : m_still, play.motionProgress(fraction));
    else if (passage)
        view = passageView(passage->kind, m_between, m_still, (passage->age + fraction) / passageTicks);
    const int reeling = play.reeling();
    return reeling > 0 ? reelingView(view, 1 - (reeling - fraction) / reelTicks) : view;
}

} // namespace dm
