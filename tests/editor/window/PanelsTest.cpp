#include "editor/ui/cutter/CutterDialog.h"
#include "editor/ui/fields/ParamFields.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QCheckBox>
#include <QCompleter>
#include <QDockWidget>
#include <QRandomGenerator>
#include <QSpinBox>

namespace dm::test {

/// The Parameters and Palette docks.
class PanelsTest : public WindowFixture {
    Q_OBJECT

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

private slots:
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

    void theLayoutIsResetFromAnyMuddle()
    {
        openEditor(rockOf(4, 4));
        const QList<QDockWidget*> docks = m_window->findChildren<QDockWidget*>();
        const auto places = [&] {
            QList<Qt::DockWidgetArea> areas;
            for (QDockWidget* dock : docks)
                areas.append(dock->isHidden() || dock->isFloating() ? Qt::NoDockWidgetArea
                                                                    : m_window->dockWidgetArea(dock));
            return areas;
        };
        const QList<Qt::DockWidgetArea> usual = places();
        QRandomGenerator random(1);
        for (int round = 0; round < 12; ++round) {
            for (QDockWidget* dock : docks) {
                dock->setVisible(random.bounded(4) < round % 4);
                if (random.bounded(8) == 0)
                    m_window->addDockWidget(Qt::TopDockWidgetArea, dock);
                dock->setFloating(random.bounded(6) == 0);
            }
            QCoreApplication::processEvents();
            find<QAction>("resetLayout")->trigger();
            QCoreApplication::processEvents();
            QCOMPARE(places(), usual);
        }
    }

    void inputBetweenAnAnswerAndItsUseIsDropped()
    {
        openEditor(rockOf(16, 16));
        const auto accept = [](QWidget* dialog) { static_cast<QDialog*>(dialog)->accept(); };
        trigger("addLevel", {accept});
        const auto acceptAndUndo = [&](QWidget* dialog) {
            accept(dialog);
            QShortcutEvent undo(QKeySequence::Undo, 0);
            QCoreApplication::sendEvent(find<QAction>("undo"), &undo);
        };
        press(Qt::Key_G, Qt::ControlModifier, {acceptAndUndo});
        QCOMPARE(document().history().index(), 2);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document().history().index(), 1);
    }

    /// Qt asks for it when Ctrl+C is pressed in a list with no current row.
    void noListHasAnythingOutsideItsRows()
    {
        const CutterDialog cutter({}, m_window.get());
        for (const QAbstractItemView* list : m_window->findChildren<QAbstractItemView*>()) {
            if (const QAbstractItemModel* model = list->model()) {
                QVERIFY2(!model->data({}).isValid(), qPrintable(list->objectName()));
                QVERIFY2(!model->flags({}).testFlag(Qt::ItemIsEditable), qPrintable(list->objectName()));
            }
        }
    }

    void parametersAreNamedInWords()
    {
        QCOMPARE(labelFor("isOpened"), "Opened");
        QCOMPARE(labelFor("max_HP"), "Max HP");
        QCOMPARE(labelFor("island"), "Island");
        openEditor(dungeonOf({"+-+-+", "|. .|", "+-+-+"}, R"(<tile x="1" y="0" type="Pressure Plate"/>)"));
        click({1.5, 0.5});
        QCOMPARE(find<QWidget>("param:byParty")->accessibleName(), "By party");
        QVERIFY(find<QWidget>("param:byParty")->toolTip().contains("byParty"));
        QCOMPARE(find<QComboBox>("param:Item")->currentText(), "Any");
        openWithShrine();
        QCOMPARE(find<QComboBox>("param:Gift")->currentText(), "None");
    }

    void theMapMarksWhereOtherLevelsLand()
    {
        const auto cellarUnder = [this](const QByteArray& elements) {
            Dungeon dungeon = dungeonOf({"+-+-+-+-+", "|. . . .|", "+-+-+-+-+"}, elements);
            dungeon.levels.append(Level("Cellar", 3, 1));
            dungeon.levels.last().offset = {1, 0};
            openEditor(dungeon);
            press(Qt::Key_PageDown);
            return map()->grab().toImage();
        };
        const QImage bare = cellarUnder({});
        for (const char* type : {"Pit", "Stairs Down"}) {
            const QImage marked = cellarUnder("<tile x='3' y='0' type='" + QByteArray(type) + "'/>");
            for (const int x : {0, 1, 2}) {
                const QRect tile(point(QPointF(x, 0)), point(QPointF(x + 1, 1)));
                QCOMPARE(marked.copy(tile) != bare.copy(tile), x == 2);
            }
        }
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
        QVERIFY(statusMessage().contains("taken"));

        typeInto("id", "fresh");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(find<QLineEdit>("id")->text(), "");
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(find<QLineEdit>("id")->text(), "fresh");
    }

    void enterGivesTheKeysBackToTheMap()
    {
        openWithShrine();
        for (const char* field : {"id", "param:Height", "param:Twin", "param:Age", "param:Lit", "param:Sign"}) {
            find<QWidget>(field)->setFocus();
            press(Qt::Key_Return);
            QVERIFY2(map()->hasFocus(), field);
        }
    }

    void textTakesSeveralLines()
    {
        openWithShrine();
        typeInto("param:Motto", "Light");
        press(Qt::Key_Return);
        QTest::keyClicks(m_window->focusWidget(), "and dark");
        press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(map()->hasFocus());
        QCOMPARE(settingsOf(document().dungeon(), ObjectRef::face({})).text(u"Motto"), "Light\nand dark");
        QCOMPARE(document().history().count(), 1);
    }

    void spaceDragPansWhileAFieldHasTheFocus()
    {
        openWithShrine();
        press(Qt::Key_D);
        for (const char* name : {"id", "param:Lit", "param:Motto", "param:Sign"}) {
            auto* field = find<QWidget>(name);
            field->setFocus();
            const QPoint goal = point({1.25, 0.5});
            QTest::keyPress(field, Qt::Key_Space);
            drag({1, 0.5}, {1.25, 0.5});
            QTest::keyRelease(m_window->focusWidget(), Qt::Key_Space);
            QVERIFY2((point({1, 0.5}) - goal).manhattanLength() <= 2, name);
        }
        document().settle();
        QVERIFY(!document().isModified());

        typeInto("id", "old shrine");
        press(Qt::Key_Return);
        QCOMPARE(detailsOf(document().dungeon(), ObjectRef::face({})).id, "old shrine");
    }

    void thePaletteHasTheDungeonsOwnTypes()
    {
        openWithShrine();
        chooseInPalette("Shrine");
        click({1.5, 0.9});
        QCOMPARE(document().dungeon().wallType(0, {{1, 0}, Direction::South}).name, "Shrine");
    }
};

const Registered<PanelsTest> panelsTest;

} // namespace dm::test

#include "PanelsTest.moc"
