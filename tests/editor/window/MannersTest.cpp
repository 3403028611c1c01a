#include "editor/ui/style/Theme.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QScrollArea>
#include <QToolBar>

namespace dm::test {

/// Keys, hints, the list of commands, the history, the layout, themes and the welcome page.
class MannersTest : public WindowFixture {
    Q_OBJECT

    static QList<QAction*> commandsOf(const QList<QAction*>& actions)
    {
        QList<QAction*> commands;
        for (QAction* action : actions) {
            if (action->menu())
                commands += commandsOf(action->menu()->actions());
            else if (!action->isSeparator())
                commands.append(action);
        }
        return commands;
    }

    /// Types into the list of commands and presses Enter, or Esc if that has chosen nothing.
    void runCommand(const QString& words)
    {
        QTimer::singleShot(0, this, [&] {
            auto* list = find<QDialog>("commandList");
            QTest::keyClicks(list->focusWidget(), words);
            QTest::keyClick(list->focusWidget(), Qt::Key_Return);
            if (list->isVisible())
                QTest::keyClick(list->focusWidget(), Qt::Key_Escape);
        });
        press(Qt::Key_K, Qt::ControlModifier);
    }

private slots:
    void everyCommandHasAHintAndItsKeysToItself()
    {
        QSet<QKeySequence> taken;
        for (const QAction* command : commandsOf(m_window->menuBar()->actions())) {
            QVERIFY2(command->statusTip().endsWith('.'), qPrintable(command->text()));
            for (const QKeySequence& key : command->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken.insert(key);
            }
        }
        QVERIFY(taken.contains(Qt::Key_F5));
    }

    void everyToolHasAButtonInSightAndAKeyOfItsOwn()
    {
        const auto* bar = find<QToolBar>("mainToolBar");
        for (QAction* action : bar->actions())
            QVERIFY2(!action->isVisible() || bar->widgetForAction(action)->isVisible(), qPrintable(action->text()));
        for (const auto& tool : m_workspace->tools.tools()) {
            press(tool->info().key);
            QCOMPARE(m_workspace->tools.current().info().id, tool->info().id);
            QCOMPARE(m_workspace->tools.current().info().name, tool->info().name);
            QVERIFY(!tool->info().hint.isEmpty());
        }
    }

    void aCommandIsFoundByNameOrPurpose()
    {
        runCommand("level dupl");
        QCOMPARE(document().dungeon().levels.size(), 2);
        runCommand("no such thing");
        QCOMPARE(document().dungeon().levels.size(), 2);
        runCommand("TAKE BACK THE LAST");
        QCOMPARE(document().dungeon().levels.size(), 1);
    }

    void aClickInTheHistoryGoesToThatStep()
    {
        digSomething();
        const QByteArray afterOne = bytesOf(document().dungeon());
        click({2.5, 0.5});
        click({3.5, 0.5});
        runCommand("history");
        auto* history = find<QListView>("history");
        QTRY_COMPARE(history->model()->rowCount(), 4);
        clickRow(history, 1);
        QCOMPARE(bytesOf(document().dungeon()), afterOne);
        QCOMPARE(history->model()->rowCount(), 4);
    }

    void theLayoutIsRememberedAndCanBeReset()
    {
        press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!find<QDockWidget>("minimapDock")->isVisible());
        m_window->addDockWidget(Qt::BottomDockWidgetArea, find<QDockWidget>("previewDock"));
        QVERIFY(m_window->close());
        openEditor(rockOf(2, 2));
        QVERIFY(!find<QDockWidget>("minimapDock")->isVisible());
        QCOMPARE(m_window->dockWidgetArea(find<QDockWidget>("previewDock")), Qt::BottomDockWidgetArea);
        runCommand("reset layout");
        QVERIFY(find<QDockWidget>("minimapDock")->isVisible());
        QCOMPARE(m_window->dockWidgetArea(find<QDockWidget>("previewDock")), Qt::RightDockWidgetArea);
    }

    void aThemeTakesEffectAtOnce()
    {
        const auto lightness = [this] { return m_window->menuBar()->grab().toImage().pixelColor(900, 5).lightness(); };
        runCommand("dark theme");
        QVERIFY(lightness() < 80);
        runCommand("light theme");
        QVERIFY(lightness() > 180);
        QCOMPARE(chosenAppearance(), Appearance::Light);
    }

    void whatIsFoundInThePaletteIsScrolledTo()
    {
        const QString name = typesOn(Shelf::DoorOrnates, builtInCatalogs()).last()->name;
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(m_window->focusWidget(), name);
        QCoreApplication::processEvents();
        press(Qt::Key_Return);
        QCOMPARE(m_workspace->tools.current().swatch().name, name);
        const QWidget* sight = find<QWidget>("palette")->findChild<QScrollArea*>()->viewport();
        const QListWidget* shelf = sight->findChildren<QListWidget*>().last();
        const auto middle = [shelf] { return shelf->visualItemRect(shelf->selectedItems().first()).center(); };
        // It is in sight until the other shelves grow back, so they are given time to.
        QTest::qWait(100);
        QTRY_VERIFY(sight->rect().contains(shelf->mapTo(sight, middle())));
    }

    void anExampleOpensAsACopy()
    {
        m_window->greet();
        auto* shelf = find<QListWidget>("examples");
        QVERIFY(shelf->isVisible() && shelf->count() > 15);
        QCOMPARE(shelf->findItems("A whole game", Qt::MatchExactly).size(), 1);
        clickRow(shelf, 1);
        QVERIFY(!shelf->isVisible());
        QVERIFY(!document().dungeon().wires.isEmpty() || document().dungeon().levels.size() > 1);
        QVERIFY(document().path().isEmpty() && !document().isModified());
        QVERIFY(map()->hasFocus());
    }
};

const Registered<MannersTest> mannersTest;

} // namespace dm::test

#include "MannersTest.moc"
