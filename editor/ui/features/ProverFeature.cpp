#include "editor/ui/features/Features.h"
#include "editor/ui/prover/ProofLayer.h"
#include "editor/ui/prover/ProofPanel.h"
#include "editor/ui/prover/UnlockChart.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QTimer>
#include <QToolBar>

namespace dm::editor {
namespace {

void goToSite(const Shell& shell, Site site)
{
    shell.goTo(site.side ? ObjectRef::face({site.place, *site.side}) : ObjectRef::tile(site.place));
}

QAction* addWalkthroughSwitch(const Shell& shell, QMenu& menu, ProofSession& session, ProofSession::Shown which,
                              const MenuCommand& command)
{
    QAction* action = shell.add(menu, command, [&session, which] {
        session.show(session.shown() == which ? ProofSession::Shown::Nothing : which);
    });
    action->setCheckable(true);
    const auto refresh = [&session, action, which] {
        const prover::Proof* proof = session.proof();
        action->setEnabled(proof && (which == ProofSession::Shown::Trap ? proof->trap : proof->route));
        action->setChecked(action->isEnabled() && session.shown() == which);
    };
    QObject::connect(&session, &ProofSession::changed, action, refresh);
    refresh();
    return action;
}

QAction* addWatching(const Shell& shell, QMenu& menu, ProofSession& session, const ScriptPlayer& play)
{
    QAction* watch = shell.add(
        menu,
        {"watchProof",
         Shell::tr("&Watch It Played"),
         Shell::tr("Play the route or the trap that is shown, with monsters defeated on meeting."),
         {},
         Glyph::Play},
        [&session, play] { play(Script{Command::play(Difficulty::Peaceful)} + session.walkthrough()->script); });
    watch->setIconText(Shell::tr("Watch"));
    watch->setEnabled(false);
    QObject::connect(&session, &ProofSession::changed, watch,
                     [&session, watch] { watch->setEnabled(session.walkthrough() != nullptr); });
    return watch;
}

QAction* addChart(Shell& shell, QMenu& menu, ProofSession& session)
{
    auto* chart = new UnlockChart(session, shell.workspace.pictures);
    auto* scroll = new QScrollArea;
    scroll->setWidget(chart);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumHeight(48);
    QDockWidget* dock = shell.addDock("unlockDock", Shell::tr("What unlocks what"), Berth::Bottom, scroll);
    dock->hide();
    QObject::connect(chart, &UnlockChart::visited, chart, [&shell](Site site) { goToSite(shell, site); });
    QAction* show =
        shell.add(menu,
                  {"showChart",
                   Shell::tr("Show What &Unlocks What"),
                   Shell::tr("See which keys, levers and plates open the way to which."),
                   {},
                   Glyph::Chart},
                  [&shell, dock, chart] {
                      Shell::present(dock);
                      const int wanted = std::min(chart->minimumHeight() + 56, shell.window.height() / 3);
                      // It has a place only once the window has been laid out again.
                      QTimer::singleShot(0, dock, [&shell, dock, wanted] {
                          shell.window.resizeDocks({dock}, {std::max(dock->height(), wanted)}, Qt::Vertical);
                      });
                  });
    show->setIconText(Shell::tr("Chart"));
    return show;
}

void addHintsSwitch(const Shell& shell, QMenu& menu)
{
    Document& document = shell.document;
    QAction* hints = shell.add(
        menu,
        {"hints", Shell::tr("Give Players &Hints"), Shell::tr("Whether the game's hint key says what to try next.")},
        [&document] {
            Transaction(document, Shell::tr("Switch Hints")).apply(HintsChange{!document.dungeon().hasHints});
        });
    hints->setCheckable(true);
    const auto refresh = [&document, hints] { hints->setChecked(document.dungeon().hasHints); };
    QObject::connect(&document, &Document::historyChanged, hints, refresh);
    refresh();
}

} // namespace

void installProver(Shell& shell, const ScriptPlayer& play)
{
    ProofSession& session = *new ProofSession(shell.document, &shell.window);
    shell.onClosing([&session] { session.clear(); });
    auto* panel = new ProofPanel(session);
    QDockWidget* dock = shell.addDock("proofDock", Shell::tr("Proof"), Berth::Left, panel);
    dock->hide();
    QObject::connect(panel, &ProofPanel::visited, panel, [&shell](Site site) { goToSite(shell, site); });
    QObject::connect(&session, &ProofSession::changed, &shell.map, qOverload<>(&QWidget::update));
    // Closing the panel takes the proof off the map.
    QObject::connect(dock->toggleViewAction(), &QAction::toggled, &session, [&session, dock] {
        if (dock->isHidden())
            session.clear();
    });
    for (const auto& [depth, paint] :
         {std::pair(MapCanvas::Depth::OverLevel, &paintUnreached), {MapCanvas::Depth::OverLinks, &paintWalkthrough}}) {
        shell.map.addLayer(depth, [&session, &shell, draw = paint](const MapSheet& sheet) {
            draw(sheet, session, shell.document.currentLevel());
        });
    }

    QMenu& menu = *shell.menu(TopMenu::Play).addMenu(Shell::tr("Pr&oof"));
    QAction* prove = shell.add(menu,
                               {"prove",
                                Shell::tr("&Prove the Dungeon"),
                                Shell::tr("Find out whether it can be won, and whether a player can get stuck."),
                                {Qt::Key_F9},
                                Glyph::Prove},
                               [&session, dock] {
                                   Shell::present(dock);
                                   session.start();
                               });
    prove->setIconText(Shell::tr("Prove"));
    shell.addButton(prove);
    using enum ProofSession::Shown;
    QAction* route =
        addWalkthroughSwitch(shell, menu, session, Route,
                             {"showRoute", Shell::tr("Show the &Route"), Shell::tr("Draw a way to win on the map.")});
    QAction* trap = addWalkthroughSwitch(
        shell, menu, session, Trap,
        {"showTrap", Shell::tr("Show the &Trap"), Shell::tr("Draw a way to get stuck on the map.")});
    route->setIconText(Shell::tr("Route"));
    trap->setIconText(Shell::tr("Trap"));
    panel->buttons().addActions({route, trap});
    panel->buttons().addSeparator();
    panel->buttons().addActions({addWatching(shell, menu, session, play), addChart(shell, menu, session)});
    menu.addSeparator();
    addHintsSwitch(shell, menu);
}

} // namespace dm::editor
