#pragma once

#include "game/ui/session/Host.h"

namespace dm {

/// The host of an author's trial, which has no files. It gives the window the player's options; quick save marks one
/// moment, and loading goes back to it. The window owns it.
class Trial : public Host {
    Q_OBJECT

public:
    explicit Trial(GameWindow* window) : Host(*window, window), m_marked(window->game())
    {
        Options options = Options::load();
        options.isFullScreen = false;
        window->setOptions(options);
    }

private:
    void quickSave() override
    {
        if (window().state().outcome != Outcome::Playing)
            return;
        m_marked = window().game();
        window().tell(tr("A quick load comes back to this moment."));
    }
    void quickLoad() override { window().play(m_marked); }
    void offerLoad() override { quickLoad(); }

    Game m_marked;
};

} // namespace dm
