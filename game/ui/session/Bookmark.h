#pragma once

#include "game/ui/GameWindow.h"

#include <QShortcut>

namespace dm {

/// F5 and F9 for a trial, which has no files: they mark one moment and go back to it, while the window lasts.
inline void offerBookmark(GameWindow& window)
{
    const auto marked = std::make_shared<Game>(window.game());
    new QShortcut(Qt::Key_F5, &window, [&window, marked] {
        *marked = window.game();
        window.tell(GameWindow::tr("F9 comes back to this moment."));
    });
    new QShortcut(Qt::Key_F9, &window, [&window, marked] { window.play(*marked); });
}

} // namespace dm
