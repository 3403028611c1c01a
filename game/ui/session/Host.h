#pragma once

#include "game/ui/map/MapPages.h"

namespace dm {

/// Gives a window what it cannot do by itself: a menu that covers it, the map, and somewhere to keep games.
class Host : public QObject {
    Q_OBJECT

protected:
    explicit Host(GameWindow& window, QObject* parent = nullptr)
        : QObject(parent), m_window(window), m_menu(*new Menu(window.art(), &window)), m_map(m_menu, window)
    {
        connect(&m_menu, &Menu::openChanged, &window, &GameWindow::setCovered);
        connect(&window, &GameWindow::errandAsked, this, [this](Errand errand) {
            if (errand == Errand::Map)
                m_map.open();
            else if (errand == Errand::QuickSave)
                quickSave();
            else if (errand == Errand::QuickLoad)
                quickLoad();
            else if (errand == Errand::Load)
                offerLoad();
        });
    }

    GameWindow& window() const { return m_window; }
    Menu& menu() const { return m_menu; }

private:
    virtual void quickSave() = 0;
    virtual void quickLoad() = 0;
    virtual void offerLoad() = 0;

    GameWindow& m_window;
    Menu& m_menu; ///< The window owns it.
    MapPages m_map;
};

} // namespace dm
