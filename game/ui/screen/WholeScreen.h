#pragma once

#include "game/ui/party/PartyControls.h"
#include "game/ui/screen/Panel.h"
#include "game/ui/screen/ScreenFit.h"

namespace dm {

/// All that the window shows at one moment.
struct WholeScreen {
    const Panel& panel;
    const QImage& view;
    const Playthrough& play;
    const PartyControls& controls;
    const KeyMap& keys;
    const ArtLibrary& art;

    /// Pictures at the screen's resolution, and then words at the window's.
    void paint(QPainter& window, const ScreenFit& fit) const;
};

} // namespace dm
