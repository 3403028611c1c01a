#include "editor/ui/features/Features.h"
#include "game/ui/session/Trial.h"

#include <QAction>
#include <QMainWindow>

namespace dm::editor {
namespace {

/// A dungeon with no Portrait starts with the default party.
Dungeon withoutMirrors(const Dungeon& dungeon)
{
    Dungeon plain = dungeon;
    for (const Part& part : partsOf(dungeon)) {
        if (part.type->mechanism == MechanismKind::Portrait)
            plain.levels[part.place.level].setWall({part.place.tile, part.side}, simpleWall);
    }
    return plain;
}

void play(const Shell& shell, Pose start)
{
    Document& document = shell.document;
    document.settle();
    if (document.dungeon().isRock(start.place)) {
        emit document.noticed(Shell::tr("There is only rock to stand in. Dig first."));
        return;
    }
    if (isDoor(document.dungeon(), start.place) &&
        !settingsOf(document.dungeon(), ObjectRef::tile(start.place)).flag(u"isOpened")) {
        emit document.noticed(Shell::tr("The party cannot start in a shut door. Point at a tile beside it."));
        return;
    }
    if (!thingsAt(document.dungeon(), start.place).monsters.isEmpty()) {
        emit document.noticed(Shell::tr("The party cannot start among monsters. Point at a tile beside them."));
        return;
    }
    delete shell.window.findChild<GameWindow*>();
    // Away from the start there may be no way back to the mirrors.
    const Dungeon& dungeon = document.dungeon();
    auto* game =
        new GameWindow(shell.workspace.renderer, start.place == dungeon.start.place ? dungeon : withoutMirrors(dungeon),
                       start, &shell.window);
    new Trial(game);
    game->setWindowFlag(Qt::Window);
    game->setAttribute(Qt::WA_DeleteOnClose);
    game->resize(game->sizeHint());
    game->move(shell.window.geometry().center() - game->rect().center());
    game->show();
    game->activateWindow();
}

} // namespace

void installPlay(Shell& shell)
{
    QAction* fromCursor = shell.add(Menu::Play,
                                    {"play",
                                     Shell::tr("Play from &Cursor"),
                                     Shell::tr("Play from the tile under the pointer, or else from the camera."),
                                     {Qt::Key_F5},
                                     Glyph::Play},
                                    [&shell] { play(shell, shell.poseAtCursor()); });
    fromCursor->setIconText(Shell::tr("Play"));
    shell.addButton(fromCursor);
    shell.add(Menu::Play,
              {"playFromStart",
               Shell::tr("Play from &Start"),
               Shell::tr("Play as a player would begin."),
               {Shell::tr("Shift+F5")}},
              [&shell] { play(shell, shell.document.dungeon().start); });
}

} // namespace dm::editor
