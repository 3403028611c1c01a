#pragma once

#include "game/ui/GameWindow.h"
#include "game/ui/menu/Menu.h"

namespace dm {

/// The menu's pages for the automap: reading it, level by level, and writing notes on it.
class MapPages {
    Q_DECLARE_TR_FUNCTIONS(MapPages)

public:
    MapPages(Menu& menu, GameWindow& window) : m_menu(menu), m_window(window) {}

    /// At the party, or ahead of its train.
    void open();

private:
    void show();
    void select(TilePos tile);
    /// The nearest charted level above (-1) or below (1).
    std::optional<Place> nextLevel(int step) const;
    void turnLevel(int step);
    bool press(const QKeyEvent& event);
    void askNote();

    Menu& m_menu;
    GameWindow& m_window;
    Place m_cursor;
};

} // namespace dm
