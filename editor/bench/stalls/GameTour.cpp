#include "editor/bench/Hands.h"
#include "editor/bench/stalls/Tours.h"
#include "editor/bench/stalls/Watcher.h"
#include "editor/ui/FileCommands.h"
#include "game/ui/GameWindow.h"
#include "game/ui/session/Session.h"

namespace dm::editor {
namespace {

/// Chooses what begins with that text in the menu, which is opened first if need be.
void chooseInMenu(GameWindow& window, const QString& text)
{
    const Menu& menu = *window.findChild<Menu*>();
    if (menu.isHidden())
        press(window, Qt::Key_Escape);
    const MenuPage page = menu.page();
    for (const MenuChoice& choice : page.cards + page.buttons) {
        if (choice.text.startsWith(text)) {
            choice.choose();
            return;
        }
    }
    qFatal("The page “%s” has no %s. %s", qPrintable(page.title), qPrintable(text), qPrintable(page.text));
}

} // namespace

void tourGame(const Grounds& grounds)
{
    const Dungeon first = untitledDungeon(grounds.catalogs);
    GameWindow window(grounds.renderer, first, first.start);
    Session session(window, grounds.catalogs, SaveFolder(grounds.file("saves")));
    window.show();
    Watcher watcher(window);
    const auto key = [&window](Qt::Key pressed) { return [&window, pressed] { press(window, pressed); }; };
    const auto choice = [&window](const QString& text) { return [&window, text] { chooseInMenu(window, text); }; };

    watcher.twice("game: open", [&] { session.open(grounds.path); });
    watcher.watch("game: take a sword", [&] { takeTheSword(window); });
    if (!window.state().party.hand)
        qFatal("The party has not taken the sword.");
    watcher.watch("game: map", [&] { window.runErrand(Errand::Map); });
    watcher.watch("game: close the map", choice("Close"));
    watcher.watch("game: hint", [&] { window.runErrand(Errand::Hint); });
    watcher.watch("game: stop the hint", [&] { window.runErrand(Errand::Hint); });
    watcher.watch("game: hint again", [&] { window.runErrand(Errand::Hint); });
    watcher.twice("game: quick save", key(Qt::Key_F5));
    watcher.twice("game: quick load", key(Qt::Key_F9));
    watcher.watch("game: list the saves", choice("Load…"));
    watcher.watch("game: back", choice("Back"));
    watcher.twice("game: start again", choice("Start again"));
    watcher.watch("game: title screen", choice("Title screen"));
    watcher.twice("game: continue", choice("Continue"));
    watcher.watch("game: turn", key(Qt::Key_E));
    watcher.twice("game: quit", [&] { window.close(); });
}

} // namespace dm::editor
