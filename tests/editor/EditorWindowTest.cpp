#include "editor/ui/EditorWindow.h"
#include "common/base/Files.h"
#include "editor/ui/map/MapCanvas.h"
#include "game/ui/GameWindow.h"
#include "tests/editor/EditorFixtures.h"
#include "tests/support/TestSuite.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QWindow>

namespace dm::test {
namespace {

QtMessageHandler nextHandler = nullptr;

/// The offscreen platform says what it lacks each time that a window opens.
void skipOffscreenWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (!message.startsWith("This plugin does not support"))
        nextHandler(type, context, message);
}

using Answer = std::function<void(QWidget*)>;

Answer pressing(QMessageBox::StandardButton button, QString* text = nullptr)
{
    return [=](QWidget* dialog) {
        auto* box = qobject_cast<QMessageBox*>(dialog);
        QVERIFY(box);
        if (text)
            *text = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    };
}

/// Types over each field in turn, then presses Enter.
Answer typing(const QStringList& fields)
{
    return [=](QWidget* dialog) {
        for (qsizetype index = 0; index < fields.size(); ++index) {
            if (index > 0)
                QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog->focusWidget(), fields[index]);
        }
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
    };
}

Answer choosingFile(const QString& path)
{
    return [=](QWidget* dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(dialog));
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

} // namespace

/// Drives the real window with mouse and keys.
class EditorWindowTest : public QObject {
    Q_OBJECT

    void openEditor(const Dungeon& dungeon, const QString& path = {})
    {
        m_window.reset();
        m_workspace = std::make_unique<Workspace>(*Renderer::load(dataFolder()), builtInCatalogs(), dungeon, path);
        m_window = std::make_unique<EditorWindow>(*m_workspace);
        m_window->resize(1366, 740);
        m_window->show();
        activate();
    }

    /// A dungeon whose own catalog has a wall with a parameter of every kind, which is selected.
    void openWithShrine()
    {
        QVERIFY(QDir(m_folder->path()).mkdir("own"));
        QVERIFY(writeFile(file("own/walls.xml"), R"(<walls><wall name="Shrine">
            <param type="bool">Lit</param><param type="int" min="1" max="50" default="5">Height</param>
            <param type="text">Motto</param><param type="enum" values="sun;moon">Sign</param>
            <param type="item">Gift</param><param type="id">Twin</param></wall></walls>)"));
        QVERIFY(writeFile(file(), R"(<dungeon format="1" name="Own" catalogs="own">
            <start level="A" x="0" y="0" facing="north"/><level name="A">
            <plan><row>+-+-+</row><row>|. .|</row><row>+-+-+</row></plan>
            <wall x="0" y="0" side="north" type="Shrine"><param name="Age">old</param></wall>
            <marker x="1" y="0" id="taken"/></level></dungeon>)"));
        openEditor(*loadDungeon(file(), builtInCatalogs()), file());
        click({0.5, 0.05});
    }

    void activate()
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    template <typename Widget>
    Widget* find(const QString& name) const
    {
        return m_window->findChild<Widget*>(name);
    }

    Document& document() const { return m_workspace->document; }
    MapCanvas* map() const { return find<MapCanvas>("map"); }
    QPoint point(QPointF tiles) const { return map()->pointAt(tiles).toPoint(); }
    QString file(const QString& name = "test.dungeon") const { return m_folder->filePath(name); }
    QByteArray saved() const { return *readFile(file(), limits::fileBytes); }
    void click(QPointF tiles) const { QTest::mouseClick(map(), Qt::LeftButton, {}, point(tiles)); }

    void drag(QPointF from, QPointF to) const
    {
        QTest::mousePress(map(), Qt::LeftButton, {}, point(from));
        QTest::mouseMove(map(), point(to));
        QTest::mouseRelease(map(), Qt::LeftButton, {}, point(to));
    }

    /// Presses a key, and gives each dialog that it leads to the next answer. Any other dialog fails the test.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, QList<Answer> answers = {})
    {
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&answers] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (!dialog || !dialog->focusWidget())
                return;
            if (answers.isEmpty()) {
                dialog->reject();
                QFAIL("A dialog was not expected.");
            }
            answers.takeFirst()(dialog);
        });
        watch.start(10);
        QTest::keyClick(m_window->focusWidget(), key, modifiers);
        QVERIFY2(answers.isEmpty(), "A dialog did not appear.");
        if (m_window->isVisible() && !m_window->findChild<GameWindow*>())
            activate();
    }

    void typeInto(const QString& name, const QString& text) const
    {
        auto* field = find<QWidget>(name);
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }

    static void pick(QComboBox* list, const QString& text)
    {
        QTest::mouseClick(list, Qt::LeftButton);
        QTest::keyClick(list->view(), Qt::Key_Home);
        for (int row = 0; row < list->findText(text); ++row)
            QTest::keyClick(list->view(), Qt::Key_Down);
        QTest::keyClick(list->view(), Qt::Key_Return);
    }

    void digSomething()
    {
        press(Qt::Key_D);
        click({1.5, 0.5});
        QVERIFY(m_window->isWindowModified());
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<EditorWindow> m_window;

private slots:
    void initTestCase() { nextHandler = qInstallMessageHandler(skipOffscreenWarnings); }
    void cleanupTestCase() { qInstallMessageHandler(nextHandler); }

    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>();
        openEditor(rockOf(6, 4));
    }

    void cleanup()
    {
        m_window.reset();
        m_workspace.reset();
    }

    void aDoorDrawnInTheEditorOpensInTheGame()
    {
        press(Qt::Key_D);
        drag({0.5, 0.5}, {3.5, 0.5});
        press(Qt::Key_O);
        click({1.5, 0.5});
        QCOMPARE(facesOf(document().dungeon()).first(), "N.SW n.s. N.S. NES. #### ####");

        QTest::mouseClick(find<QCheckBox>("param:hasButton"), Qt::LeftButton);
        auto* type = find<QComboBox>("param:Type");
        pick(type, "Iron Door");
        activate();
        QCOMPARE(document().history().count(), 4);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(type->currentText(), "Wooden Door");
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(type->currentText(), "Iron Door");
        press(Qt::Key_S, Qt::ControlModifier, {choosingFile(file("test"))});
        QVERIFY(!m_window->isWindowModified());

        const auto dungeon = loadDungeon(file(), builtInCatalogs());
        QVERIFY(dungeon);
        QCOMPARE(World(*dungeon).doors().first().type->name, "Iron Door");
        GameWindow game(m_workspace->renderer, *dungeon, dungeon->start);
        game.stopClock();
        game.show();
        game.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&game));
        const auto play = [&game](Qt::Key key, int ticks) {
            QTest::keyClick(&game, key);
            game.advance(ticks);
            return game.state().party.pose.place.tile.x;
        };
        QCOMPARE(play(Qt::Key_Up, 10), 0);
        play(Qt::Key_Space, 70);
        QCOMPARE(play(Qt::Key_Up, 10), 1);
        QCOMPARE(play(Qt::Key_Up, 10), 2);
    }

    void thePanelEditsEveryKindOfParameter()
    {
        openWithShrine();
        QTest::mouseClick(find<QCheckBox>("param:Lit"), Qt::LeftButton);
        pick(find<QComboBox>("param:Sign"), "moon");
        pick(find<QComboBox>("param:Gift"), "Sword");
        activate();
        QCOMPARE(find<QSpinBox>("param:Height")->maximum(), 50);
        typeInto("param:Height", "42");
        typeInto("param:Twin", "taken");
        QTest::keyClick(find<QComboBox>("param:Twin")->completer()->popup(), Qt::Key_Escape);
        activate();
        typeInto("id", "shrine");
        typeInto("param:Motto", "<b>R&D</b>");
        press(Qt::Key_S, Qt::ControlModifier);
        for (const char* text : {R"("Lit">true)", R"("Sign">moon)", R"("Gift">Sword)", R"("Height">42)",
                                 R"("Twin">taken)", R"(id="shrine")", R"("Motto">&lt;b)", R"("Age">old)"})
            QVERIFY2(saved().contains(text), text);
        QCOMPARE(m_window->focusWidget(), find<QWidget>("param:Motto"));
        QVERIFY(!document().isModified());

        QTest::mouseClick(find<QWidget>("reset:Height"), Qt::LeftButton);
        QCOMPARE(find<QSpinBox>("param:Height")->value(), 5);
        QCOMPARE(find<QLineEdit>("param:Age")->text(), "old");
        QTest::mouseClick(find<QWidget>("reset:Age"), Qt::LeftButton);
        QVERIFY(!find<QWidget>("param:Age"));
    }

    void aHalfTypedValueGoesToTheObjectItWasTypedFor()
    {
        openWithShrine();
        const ObjectRef shrine = ObjectRef::face({});
        typeInto("param:Height", "7");
        document().select(ObjectRef::tile({0, {1, 0}}));
        QCOMPARE(typeOf(document().dungeon(), shrine).number(detailsOf(document().dungeon(), shrine).params, u"Height"),
                 7);
        QCOMPARE(document().history().count(), 1);

        typeInto("id", "taken");
        press(Qt::Key_Return);
        QCOMPARE(find<QLineEdit>("id")->text(), "");
        QVERIFY(find<QLabel>("message")->text().contains("taken"));

        typeInto("id", "fresh");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(find<QLineEdit>("id")->text(), "");
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(find<QLineEdit>("id")->text(), "fresh");
    }

    void thePaletteHasTheDungeonsOwnTypes()
    {
        openWithShrine();
        for (const QListWidget* shelf : m_window->findChildren<QListWidget*>()) {
            for (int row = 0; row < shelf->count(); ++row) {
                if (shelf->item(row)->data(Qt::AccessibleTextRole) == "Shrine")
                    QTest::mouseClick(shelf->viewport(), Qt::LeftButton, {},
                                      shelf->visualItemRect(shelf->item(row)).center());
            }
        }
        click({1.5, 0.9});
        QCOMPARE(document().dungeon().wallType(0, {{1, 0}, Direction::South}).name, "Shrine");
    }

    void deleteRemovesTheSelection()
    {
        press(Qt::Key_I);
        click({0.7, 0.7});
        QCOMPARE(document().dungeon().levels[0].things({0, 0}).items.value(0).corner, Corner::SouthEast);
        press(Qt::Key_Delete);
        QVERIFY(document().dungeon().levels[0].allThings().isEmpty());
    }

    void playStartsAtTheCursorWithUnsavedEdits()
    {
        press(Qt::Key_O);
        click({1.5, 0.5});
        press(Qt::Key_D);
        drag({2.5, 0.5}, {3.5, 0.5});
        typeInto("param:pos", "50");
        press(Qt::Key_F5);
        const auto* game = m_window->findChild<GameWindow*>();
        QVERIFY(game && game->isWindow() && game->isVisible());
        QCOMPARE(game->state().party.pose.place.tile, (TilePos{3, 0}));
        QCOMPARE(game->state().mechanisms.doors.first().openness, DoorState::fullyOpen / 2);
    }

    void thePreviewFollowsEditsAndTheCamera()
    {
        auto* preview = find<QWidget>("preview");
        const QImage before = preview->grab().toImage();
        digSomething();
        QTRY_VERIFY(preview->grab().toImage() != before);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(preview->grab().toImage(), before);
        press(Qt::Key_Y, Qt::ControlModifier);
        press(Qt::Key_Up);
        press(Qt::Key_Left);
        QCOMPARE(m_workspace->camera.pose(), (Pose{{0, {1, 0}}, Direction::North}));
    }

    void theWheelZoomsAboutThePointerAndSpaceDragPans()
    {
        press(Qt::Key_D);
        const QPointF spot(1.25, 2.5);
        const QPoint pointer = point(spot);
        const int zoom = map()->zoomPercent();
        QWheelEvent wheel(pointer, map()->mapToGlobal(pointer), {}, {0, -240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(map(), &wheel);
        QVERIFY(map()->zoomPercent() < zoom);
        QVERIFY((point(spot) - pointer).manhattanLength() <= 2);

        const QPoint goal = point({3, 3});
        QTest::keyPress(map(), Qt::Key_Space);
        QTest::mousePress(map(), Qt::LeftButton, {}, point({2, 1}));
        QTest::mouseMove(map(), goal);
        QTest::mouseRelease(map(), Qt::LeftButton, {}, goal);
        QTest::keyRelease(map(), Qt::Key_Space);
        QVERIFY((point({2, 1}) - goal).manhattanLength() <= 2);
        QVERIFY(!document().isModified());
    }

    void levelsAreAddedRenamedAndResized()
    {
        const auto* tabs = find<QTabBar>("levelTabs");
        press(Qt::Key_L, Qt::ControlModifier, {typing({"Cellar", "9", "7"})});
        press(Qt::Key_F2, {}, {typing({"Salt & Ash"})});
        QCOMPARE(tabs->currentIndex(), 1);
        QCOMPARE(tabs->tabText(1), "Salt && Ash");
        QCOMPARE(document().dungeon().levels[1].height(), 7);

        press(Qt::Key_PageUp);
        digSomething();
        QString remark;
        press(Qt::Key_R, Qt::ControlModifier, {[&remark](QWidget* dialog) {
                  dialog->findChild<QSpinBox*>("width")->setValue(1);
                  remark = dialog->findChild<QLabel*>("remark")->text();
                  typing({})(dialog);
              }});
        QCOMPARE(remark, "This cuts off 1 dug tile.");
        QCOMPARE(document().dungeon().levels[0].width(), 1);
        for (int step = 0; step < 4; ++step)
            press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(tabs->count(), 1);
        QVERIFY(!m_window->isWindowModified());
    }

    void nothingLosesWorkUnasked()
    {
        digSomething();
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_O, Qt::Key_Q}) {
            press(key, Qt::ControlModifier, {pressing(QMessageBox::Cancel)});
            press(key, Qt::ControlModifier, {pressing(QMessageBox::Save), [](QWidget* dialog) { dialog->close(); }});
            QVERIFY(m_window->isVisible() && document().isModified());
        }
        press(Qt::Key_N, Qt::ControlModifier, {pressing(QMessageBox::Discard), typing({"Crypt [*]", "5", "8"})});
        QCOMPARE(document().dungeon().levels[0].height(), 8);
        QCOMPARE(m_window->windowHandle()->title(), "Crypt [*] — Dungeon Editor");

        digSomething();
        QCOMPARE(m_window->windowHandle()->title(), "*Crypt [*] — Dungeon Editor");
        press(Qt::Key_Q, Qt::ControlModifier, {pressing(QMessageBox::Save), choosingFile(file())});
        QVERIFY(!m_window->isVisible());
        QCOMPARE(saved(), bytesOf(document().dungeon()));
    }

    void aFailedSaveIsShownAndStopsAClose()
    {
        openEditor(rockOf(3, 3), file("gone/test.dungeon"));
        digSomething();
        QString message;
        press(Qt::Key_Q, Qt::ControlModifier, {pressing(QMessageBox::Save), pressing(QMessageBox::Ok, &message)});
        QVERIFY(message.contains("gone/test.dungeon"));
        QVERIFY(m_window->isVisible() && m_window->isWindowModified());
    }

    void aFailedOpenLeavesTheDungeon()
    {
        QVERIFY(writeFile(file(), "<dungeon format=\"1\" name=\"Cut\">\n<level"));
        digSomething();
        const QByteArray before = bytesOf(document().dungeon());
        QString message;
        press(Qt::Key_O, Qt::ControlModifier,
              {pressing(QMessageBox::Discard), choosingFile(file()), pressing(QMessageBox::Ok, &message)});
        QVERIFY2(message.contains("test.dungeon:2"), qPrintable(message));
        QCOMPARE(bytesOf(document().dungeon()), before);
        QVERIFY(document().isModified());
    }

    void recentFilesOpenAgain()
    {
        press(Qt::Key_S, Qt::ControlModifier, {choosingFile(file("R&D.dungeon"))});
        openEditor(rockOf(2, 2));
        auto* menu = find<QMenu>("recent");
        menu->popup({});
        QVERIFY(menu->actions().first()->text().endsWith("R&&D.dungeon"));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        QCOMPARE(document().path(), file("R&D.dungeon"));
        QCOMPARE(document().dungeon().levels[0].width(), 6);
    }
};

const Registered<EditorWindowTest> registered;

} // namespace dm::test

#include "EditorWindowTest.moc"
