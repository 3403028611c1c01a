#pragma once

#include "game/ui/Playthrough.h"
#include "game/view/Renderer.h"

namespace dm {

/// What the party sees at one tick, with the views that it is moving from.
class PartyView {
public:
    /// Lists the view anew. paint() must follow; between the two, the list can be asked what the pointer is on.
    void compose(const Renderer& renderer, const Playthrough& play);
    void paint();

    DrawList& drawList() { return m_drawList; }
    const DrawList& drawList() const { return m_drawList; }
    /// As it will be when the party has come to rest.
    const QImage& still() const { return m_still; }
    /// As it shows a fraction of a tick later, in the midst of whatever moves it.
    QImage moving(const Playthrough& play, double fraction) const;

    bool isGliding() const { return m_glide.has_value(); }

private:
    /// The step from one tile to the next that lasts as long as a train takes over it. The scenery has no own train.
    struct Glide {
        Verb verb = Verb::Forward;
        QImage behind;
        QImage ahead;
        double progress = 0;
        double perTick = 0;
    };

    std::optional<Glide> m_glide;
    DrawList m_drawList;
    QImage m_still;
    QImage m_before;  ///< From where the motion began.
    QImage m_between; ///< From where the passage began.
};

} // namespace dm
