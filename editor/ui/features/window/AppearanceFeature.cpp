#include "editor/ui/features/Features.h"
#include "editor/ui/style/Theme.h"

#include <QActionGroup>
#include <QMenu>

namespace dm::editor {

void installAppearance(Shell& shell)
{
    QMenu& menu = shell.menu(TopMenu::View);
    auto* group = new QActionGroup(&menu);
    const auto offer = [&](Appearance appearance, const MenuCommand& command) {
        QAction* action = shell.add(menu, command, [appearance] { chooseAppearance(appearance); });
        action->setCheckable(true);
        action->setActionGroup(group);
        // Another window may have changed it.
        const auto refresh = [=] { action->setChecked(chosenAppearance() == appearance); };
        refresh();
        QObject::connect(&menu, &QMenu::aboutToShow, action, refresh);
    };
    menu.addSeparator();
    offer(Appearance::Dark, {"darkTheme", Shell::tr("&Dark Theme"), Shell::tr("Draw every window in charcoal.")});
    offer(Appearance::Light,
          {"lightTheme", Shell::tr("&Light Theme"), Shell::tr("Draw every window in parchment. The map stays dark.")});
}

} // namespace dm::editor
