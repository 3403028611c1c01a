#pragma once

#include "game/ui/GameWindow.h"
#include "game/ui/menu/Menu.h"

namespace dm {

/// The menu's pages of options and controls. A change takes effect at once.
class OptionPages {
    Q_DECLARE_TR_FUNCTIONS(OptionPages)

public:
    OptionPages(Menu& menu, GameWindow& window, MenuAction back)
        : m_menu(menu), m_window(window), m_back(std::move(back))
    {
    }

    void showOptions(int focus = 0);
    /// Brings the page of options up to date, if it shows.
    void refresh();

private:
    /// The pages of controls.
    enum class Topic : std::uint8_t { Exploring, Party, Magic, Sheet, Window, Watching, Mouse };

    static Topic topicOf(const KeyMeaning& meaning);
    static QString titleOf(Topic topic);
    static QString helpOf(Topic topic);
    static void paintMouseHelp(QPainter& painter, const ScreenFit& fit);
    /// `change` gets -1 or 1 from the arrows, and 0 from Enter.
    void addOption(MenuPage& page, const QString& text, const std::function<void(Options&, int)>& change);
    /// A focus below 0 counts from the last button.
    void showControls(Topic topic, int focus = 0);
    void askKey(int control, const MenuAction& back);

    Menu& m_menu;
    GameWindow& m_window;
    MenuAction m_back;
};

} // namespace dm
