#pragma once

#include "game/ui/map/MapPages.h"

namespace dm {

/// Stands in for a Session in an author's trial, which has no files. It gives the window the player's options and the
/// map; quick save and quick load mark one moment and go back to it. The window owns it.
class Trial : public QObject {
    Q_OBJECT

public:
    explicit Trial(GameWindow* window)
        : QObject(window), m_menu(new Menu(window->art(), window)), m_map(*m_menu, *window), m_marked(window->game())
    {
        Options options = Options::load();
        options.isFullScreen = false;
        window->setOptions(options);
        connect(m_menu, &Menu::openChanged, window, &GameWindow::setCovered);
        connect(window, &GameWindow::errandAsked, this, [this, window](Errand errand) {
            if (errand == Errand::Map) {
                m_map.open();
            } else if (errand == Errand::QuickSave) {
                m_marked = window->game();
                window->tell(tr("A quick load comes back to this moment."));
            } else if (errand == Errand::QuickLoad) {
                window->play(m_marked);
            }
        });
    }

private:
    Menu* m_menu;
    MapPages m_map;
    Game m_marked;
};

} // namespace dm
