#include "editor/tools/picking/Picking.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/play/CauseTree.h"
#include "editor/ui/play/LiveLayer.h"
#include "editor/ui/play/PartyDialog.h"
#include "editor/ui/play/PlayDocks.h"
#include "editor/ui/play/PlayPanel.h"
#include "editor/ui/style/Icons.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace dm::editor {
namespace {

/// What the Play menu's commands work on.
struct Rig {
    Shell& shell;
    PlaySession& session;
    PlayPanel& panel;
    PlayDocks& docks;

    /// Gives the game the keys, if there is one to play.
    void playIf(bool isReady) const
    {
        if (!isReady)
            return;
        session.setPaused(false);
        docks.present();
    }
};

void playScript(const Rig& rig)
{
    Document& document = rig.shell.document;
    const QString path =
        QFileDialog::getOpenFileName(&rig.shell.window, Shell::tr("Play a Script"), QFileInfo(document.path()).path(),
                                     Shell::tr("Scripts (*.script)"));
    if (path.isEmpty())
        return;
    if (const Result<Script> script = loadScript(path, &document.dungeon().catalogs))
        rig.playIf(rig.session.startScript(*script));
    else
        emit document.noticed(script.error().message());
}

void addBeginnings(const Rig& rig)
{
    const Shell& shell = rig.shell;
    QAction* fromCursor = shell.add(TopMenu::Play,
                                    {"play",
                                     Shell::tr("Play from &Cursor"),
                                     Shell::tr("Play from the tile under the pointer, or else from the camera."),
                                     {Qt::Key_F5},
                                     Glyph::Play},
                                    [=] { rig.playIf(rig.session.start(rig.shell.poseAtCursor())); });
    fromCursor->setIconText(Shell::tr("Play"));
    shell.addButton(fromCursor);
    shell.add(TopMenu::Play,
              {"playFromStart",
               Shell::tr("Play from &Start"),
               Shell::tr("Play from where a player would begin."),
               {Shell::tr("Shift+F5")}},
              [=] { rig.playIf(rig.session.start()); });
    shell.add(
        TopMenu::Play,
        {"playScript", Shell::tr("Play a Scr&ipt…"), Shell::tr("Watch a recorded game being played from the start.")},
        [=] { playScript(rig); });
}

void addControls(const Rig& rig)
{
    const Shell& shell = rig.shell;
    QAction* pause = shell.add(TopMenu::Play,
                               {"pausePlay",
                                Shell::tr("&Pause or Carry On"),
                                Shell::tr("Pause the game, or go on from the same spot with your edits."),
                                {Qt::Key_F6},
                                Glyph::Pause},
                               [=] {
                                   if (rig.panel.isRunning())
                                       rig.session.setPaused(true);
                                   else
                                       rig.playIf(rig.session.catchUp());
                               });
    const QList<QAction*> buttons{
        pause,
        shell.add(TopMenu::Play,
                  {"stepPlay",
                   Shell::tr("Step One &Tick"),
                   Shell::tr("Pause, and let a thirtieth of a second pass."),
                   {Qt::Key_F7},
                   Glyph::Step},
                  [=] { rig.session.step(); }),
        shell.add(TopMenu::Play,
                  {"restartPlay",
                   Shell::tr("&Restart"),
                   Shell::tr("Begin this play-test again from where it began."),
                   {Shell::tr("Ctrl+F5")},
                   Glyph::Restart},
                  [=] { rig.playIf(rig.session.restart()); }),
        shell.add(TopMenu::Play,
                  {"stopPlay", Shell::tr("St&op"), Shell::tr("End the play-test."), {Qt::Key_F8}, Glyph::Stop},
                  [=] { rig.session.stop(); }),
    };
    rig.panel.leftButtons().addActions(buttons);
    shell.menu(TopMenu::Play).addSeparator();
    const QList<QAction*> others{
        shell.add(TopMenu::Play,
                  {"moveParty",
                   Shell::tr("&Move Party to Cursor"),
                   Shell::tr("Carry on from the tile under the pointer, with all that the party has done."),
                   {Shell::tr("Shift+F6")}},
                  [=] { rig.playIf(rig.session.movePartyTo(rig.shell.poseAtCursor())); }),
        shell.add(TopMenu::Play,
                  {"markMoment",
                   Shell::tr("Mar&k This Moment"),
                   Shell::tr("Keep the game as it is now, to come back to."),
                   {Shell::tr("Shift+F7")}},
                  [=] { rig.session.mark(); }),
    };
    QAction* back = shell.add(TopMenu::Play,
                              {"backToMark",
                               Shell::tr("&Back to the Mark"),
                               Shell::tr("Play again from the marked moment, with your edits."),
                               {Shell::tr("Shift+F8")}},
                              [=] { rig.playIf(rig.session.goBackToMark()); });
    const auto refresh = [=, &session = rig.session, &panel = rig.panel] {
        for (QAction* action : buttons + others)
            action->setEnabled(session.isOn());
        back->setEnabled(session.hasMark());
        pause->setIcon(icon(panel.isRunning() ? Glyph::Pause : Glyph::Play));
    };
    QObject::connect(&rig.panel, &PlayPanel::runningChanged, pause, refresh);
    refresh();
}

void addOptions(const Rig& rig)
{
    const Shell& shell = rig.shell;
    QAction* party = shell.add(
        TopMenu::Play,
        {"playParty", Shell::tr("P&arty…"), Shell::tr("Choose who goes on the next play-test, and with what help.")},
        [=] {
            PartyDialog dialog(rig.shell.workspace, rig.session.setup(), &rig.shell.window);
            if (dialog.exec() == QDialog::Accepted)
                rig.session.setSetup(dialog.setup());
        });
    QAction* enlarge = shell.add(TopMenu::Play,
                                 {"enlargePlay",
                                  Shell::tr("&Enlarge the Game"),
                                  Shell::tr("Move the game to a large window of its own, or back beside the map."),
                                  {Shell::tr("Ctrl+F6")},
                                  Glyph::Fit},
                                 [=] { rig.docks.toggleEnlarged(); });
    rig.panel.rightButtons().addActions({party, enlarge});
}

/// The mechanism that faces the party while the game has the keys, or else that under the pointer, or the selection.
std::optional<ObjectRef> subjectOf(const Rig& rig)
{
    const Document& document = rig.shell.document;
    const Dungeon& dungeon = document.dungeon();
    QList<ObjectRef> candidates;
    if (rig.panel.hasKeys() && !rig.session.isBehind()) {
        const auto [place, facing] = rig.session.state().party.pose;
        candidates = {ObjectRef::face({place, facing}), ObjectRef::tile(place.moved(facing)), ObjectRef::tile(place)};
    } else if (const std::optional<Target> target = rig.shell.map.hoveredTarget();
               target && contains(dungeon, target->place)) {
        candidates = objectsUnder(dungeon, *target) + mechanismsAt(dungeon, target->place);
    }
    for (const ObjectRef& object : candidates + document.selection().objects) {
        if (exists(dungeon, object) && typeOf(dungeon, object).mechanism != MechanismKind::None)
            return object;
    }
    return {};
}

void addCauses(const Rig& rig)
{
    Shell& shell = rig.shell;
    auto* tree = new CauseTree(shell.workspace, rig.session);
    QDockWidget* dock = shell.addDock("causesDock", Shell::tr("Causes"), Berth::Right, tree);
    dock->hide();
    QObject::connect(tree, &CauseTree::visited, tree, [&shell](const ObjectRef& object) { shell.goTo(object); });
    QObject::connect(&shell.document, &Document::selectionChanged, dock, [&shell, dock] {
        if (shell.map.hasFocus() && !dock->isHidden())
            shell.frontDock(Berth::Right)->raise();
    });
    QAction* ask = shell.add(TopMenu::Play,
                             {"whatCanChange",
                              Shell::tr("&What Can Change This?"),
                              Shell::tr("Trace all that can work the door, pit or other mechanism under the pointer."),
                              {Qt::Key_Question},
                              Glyph::Question},
                             [=] {
                                 tree->ask(subjectOf(rig));
                                 Shell::present(dock);
                             });
    rig.panel.rightButtons().addAction(ask);
}

} // namespace

ScriptPlayer installPlay(Shell& shell)
{
    auto* session = new PlaySession(shell.document, &shell.window);
    QObject::connect(session, &PlaySession::reported, &shell.document, &Document::noticed);
    // The layout that is remembered must not be the one that makes room for a game.
    shell.onClosing([session] { session->stop(); });
    new LiveLayer(shell.workspace, shell.map, *session);
    auto* panel = new PlayPanel(shell.workspace, *session);
    const Rig rig{shell, *session, *panel, *new PlayDocks(shell, *session, *panel)};
    for (const auto addGroup : {addBeginnings, addControls, addCauses, addOptions}) {
        addGroup(rig);
        shell.menu(TopMenu::Play).addSeparator();
    }
    return [rig](const Script& script) { rig.playIf(rig.session.startScript(script)); };
}

} // namespace dm::editor
