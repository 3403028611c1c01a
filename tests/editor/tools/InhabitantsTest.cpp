#include "editor/document/edits/ObjectEdits.h"
#include "editor/ui/panels/Preview.h"
#include "tests/editor/TwoLevels.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QPlainTextEdit>
#include <QToolButton>

namespace dm::test {
namespace {

constexpr const char* hoard = "<item type='Sack'><item type='Scroll'><param name='Text'>Beware</param></item></item>";

/// Four tiles of floor, and then rock.
Dungeon corridor(const QByteArray& elements = {})
{
    return dungeonOf({"+-+-+-+-+-+", "|. . . .|#|", "+-+-+-+-+-+"}, elements);
}

/// Each as "x count type facing".
QStringList groupsOf(const Dungeon& dungeon)
{
    QStringList lines;
    for (const auto& [pos, things] : dungeon.levels.first().allThings().asKeyValueRange()) {
        for (const MonsterGroup& group : things.monsters) {
            lines.append(QStringList{QString::number(pos.x), QString::number(group.count),
                                     dungeon.catalogs.monsters[group.type].name, nameOf(group.facing)}
                             .join(' '));
        }
    }
    return lines;
}

QList<Content> allContents(const Dungeon& dungeon)
{
    QList<Content> contents;
    for (const Part& part : partsOf(dungeon))
        contents += part.details.contents;
    return contents;
}

} // namespace

/// Monster groups, contents, a level's light and the palette that offers them.
class InhabitantsTest : public WindowFixture {
    Q_OBJECT

    static void addTo(const QWidget* holder, const QString& item)
    {
        QTest::mouseClick(holder->findChild<QWidget*>("add"), Qt::LeftButton);
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), item);
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
    }

    QList<QWidget*> cards() const { return m_window->findChildren<QWidget*>("contentCard"); }

    QStringList shownSwatches() const
    {
        QStringList names;
        for (const QListWidget* shelf : find<QWidget>("palette")->findChildren<QListWidget*>()) {
            for (int row = 0; shelf->isVisible() && row < shelf->count(); ++row) {
                if (!shelf->isRowHidden(row))
                    names.append(shelf->item(row)->data(Qt::AccessibleTextRole).toString());
            }
        }
        return names;
    }

private slots:
    void theBrushPlacesGrowsTurnsAndErasesAGroup()
    {
        Bench bench(corridor());
        const Swatch spider{Shelf::Monsters, "Cave Spider"};
        bench.stroke(spider, {at(1, 0, Direction::South)});
        QCOMPARE(groupsOf(bench.dungeon()), {"1 1 Cave Spider south"});
        bench.stroke(spider, {at(1, 0), at(0, 0)});
        QCOMPARE(groupsOf(bench.dungeon()), {"1 1 Cave Spider west"});
        for (int clicks = 0; clicks < 3; ++clicks)
            bench.stroke(spider, {at(1, 0)});
        QCOMPARE(groupsOf(bench.dungeon()), {"1 2 Cave Spider west"});
        QCOMPARE(bench.steps(), 3);

        bench.stroke(Swatch{Shelf::Monsters, "Gnawer"}, {at(2, 0), at(3, 0)}, narrow);
        bench.stroke(spider, {at(1, 0)}, erasing);
        QCOMPARE(groupsOf(bench.dungeon()), {"2 4 Gnawer east"});
    }

    void aGroupNeedsAFloorOfItsOwn()
    {
        Bench bench(corridor("<monster x='1' y='0' type='Ogre'/><monster x='2' y='0' type='Wraith'/>"));
        for (const int x : {0, 1, 4, 5}) {
            bench.stroke(Swatch{Shelf::Monsters, "Gnawer"}, {at(x, 0)});
            bench.document.select({});
            bench.stroke(ToolId::Select, {at(2, 0), at(x, 0)});
        }
        bench.stroke(ToolId::Start, {at(1, 0)});
        QCOMPARE(bench.steps(), 0);
    }

    void aGroupIsWiredAndKeepsItsWiresWhenMoved()
    {
        Bench bench(corridor("<tile x='1' y='0' type='Pressure Plate'/><monster x='2' y='0' type='Ogre'/>"
                             "<tile x='3' y='0' type='Pit'/>"));
        bench.stroke(ToolId::Wire, {at(1, 0), at(2, 0)});
        bench.stroke(ToolId::Wire, {at(2, 0), at(3, 0)});
        bench.document.select({});
        bench.stroke(ToolId::Select, {at(2, 0), at(1, 0)});
        QCOMPARE(groupsOf(bench.dungeon()), {"1 1 Ogre north"});
        QCOMPARE(wiresOf(bench.dungeon()),
                 QStringList({"pressure_plate1 pressed ogre1 wake 0", "ogre1 defeated pit1 close 0"}));
        bench.stroke(ToolId::Monster, {at(1, 0)}, erasing);
        QVERIFY(bench.dungeon().wires.isEmpty());
    }

    void contentsOutlastEveryEditThatIsNotAimedAtThem()
    {
        const QByteArray inside = hoard;
        Bench bench(corridor("<wall x='0' y='0' side='north' type='Portrait'>" + inside +
                             "</wall><item x='1' y='0' type='Chest'>" + inside +
                             "</item><monster x='2' y='0' type='Gnawer' count='4'>" + inside + "</monster>"));
        const QList<Content> contents = allContents(bench.dungeon());
        const QByteArray before = bytesOf(bench.dungeon());
        bench.stroke(ToolId::Select, {at(2, 0), at(3, 0)});
        bench.stroke(ToolId::Select, {at(1, 0), at(2, 0)});
        bench.stroke(Swatch{Shelf::Fittings, "Lever"}, {at(0, 0)});
        {
            Transaction edit(bench.document, {});
            setType(edit, ObjectRef::thing(PartKind::Item, {0, {2, 0}}, 0), "Sword");
            setType(edit, ObjectRef::thing(PartKind::Monster, {0, {3, 0}}, 0), "Ogre");
            resizeLevel(edit, 0, {0, 0, 9, 9});
        }
        QCOMPARE(groupsOf(bench.dungeon()), {"3 1 Ogre north"});
        QCOMPARE(bench.steps(), 4);
        QVERIFY(allContents(bench.dungeon()) == contents);
        for (int step = 0; step < 4; ++step)
            bench.document.undo();
        QCOMPARE(bytesOf(bench.dungeon()), before);
    }

    void contentsKeepToTheirCapacityAndDepth()
    {
        Bench bench(corridor("<item x='1' y='0' type='Sack'/>"));
        const ObjectRef sack = ObjectRef::thing(PartKind::Item, {0, {1, 0}}, 0);
        const ItemId type = itemAt(bench.dungeon(), sack).type;
        Transaction edit(bench.document, {});
        for (int tries = 0; tries < 9; ++tries)
            addContent(edit, sack, {}, type);
        for (int depth = 1; depth <= Content::maxDepth; ++depth)
            addContent(edit, sack, ContentPath(depth, 0), type);
        QCOMPARE(namesOfContents(bench.dungeon().catalogs, allContents(bench.dungeon())).size(), 6 + 3);
        QVERIFY(allContents(dungeonFrom(bytesOf(bench.dungeon()))) == allContents(bench.dungeon()));
    }

    void thePanelEditsAGroupAndItsLoot()
    {
        openEditor(corridor(), file());
        chooseInPalette("Skeleton");
        click({2.5, 0.4});
        typeInto("count", "3");
        pick(find<QComboBox>("facing"), "west");
        pick(find<QComboBox>("param:Stance"), "roam");
        QCOMPARE(groupsOf(document().dungeon()), {"2 3 Skeleton west"});

        addTo(find<QWidget>("contents"), "Sack");
        addTo(cards().first(), "Scroll");
        activate();
        typeInto("param:Text", "Beware");
        press(Qt::Key_S, Qt::ControlModifier);
        const Dungeon expected = corridor("<monster x='2' y='0' type='Skeleton' count='3' facing='west'>"
                                          "<param name='Stance'>roam</param>" +
                                          QByteArray(hoard) + "</monster>");
        QCOMPARE(saved(), bytesOf(expected));

        QTest::mouseClick(cards().last()->findChild<QWidget*>("remove"), Qt::LeftButton);
        QCOMPARE(cards().size(), 1);
        document().undo();
        QCOMPARE(find<QPlainTextEdit>("param:Text")->toPlainText(), "Beware");
        map()->setFocus();
        press(Qt::Key_Delete);
        QCOMPARE(statusMessage(), "Removed: Sack, Scroll.");
    }

    void anAlcoveIsFilledAndEmptiedInThePanel()
    {
        openEditor(twoLevels("<wall x='0' y='0' side='north' type='Alcove'><param name='Capacity'>2</param></wall>"));
        document().select(ObjectRef::face({}));
        for (const char* words : {"ruby k", "apple"})
            addTo(find<QWidget>("contents"), words);
        QCOMPARE(document().selectedObject(), ObjectRef::face({}));
        QVERIFY(!find<QWidget>("contents")->findChild<QWidget*>("add")->isEnabled());
        QTest::mouseClick(cards().first()->findChild<QWidget*>("remove"), Qt::LeftButton);
        QCOMPARE(
            bytesOf(document().dungeon()),
            bytesOf(twoLevels("<wall x='0' y='0' side='north' type='Alcove'><param name='Capacity'>2</param></wall>"
                              "<item x='0' y='0' side='north' type='Ruby Key'/>")));
    }

    void halfTypedWordsGoToTheScrollThatTheyWereTypedFor()
    {
        openEditor(corridor("<item x='1' y='0' type='Chest'><item type='Apple'/><item type='Scroll'/></item>"));
        click({1.2, 0.25});
        typeInto("param:Text", "Beware");
        QTest::mouseClick(cards().first()->findChild<QWidget*>("remove"), Qt::LeftButton);
        const Dungeon expected = corridor("<item x='1' y='0' type='Chest'><item type='Scroll'>"
                                          "<param name='Text'>Beware</param></item></item>");
        QCOMPARE(bytesOf(document().dungeon()), bytesOf(expected));
    }

    void aLevelIsDarkenedAndTheLampShowsItStill()
    {
        openEditor(corridor("<wall x='0' y='0' side='west' type='Portrait'/>"));
        auto* preview = find<Preview>("preview");
        const QImage lit = preview->grab().toImage();
        press(Qt::Key_E, Qt::ControlModifier, {[](QWidget* dialog) {
                  QTest::keyClicks(dialog->findChild<QComboBox*>(), "Drip");
                  typing({"10"})(dialog);
              }});
        QCOMPARE(document().dungeon().levels.first().light, 10);
        QCOMPARE(document().dungeon().levels.first().ambience, "Drip");
        QTRY_VERIFY(preview->grab().toImage() != lit);
        press(Qt::Key_L);
        QTRY_COMPARE(preview->grab().toImage(), lit);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!document().isModified());
    }

    void playAwayFromTheStartNeedsNoMirror()
    {
        for (const int steps : {0, 1}) {
            openEditor(corridor("<wall x='0' y='0' side='west' type='Portrait'/>"));
            m_workspace->camera.moveTo({{0, {steps, 0}}, Direction::East});
            press(Qt::Key_F5);
            QCOMPARE(m_window->findChild<GameWindow*>()->state().party.champions.size(), 4 * steps);
        }
    }

    void thePaletteFoldsAndFilters()
    {
        for (QToolButton* title : m_window->findChildren<QToolButton*>("shelfTitle")) {
            if (title->text() == "Items")
                QTest::mouseClick(title, Qt::LeftButton);
        }
        openEditor(corridor());
        const QStringList unfolded = shownSwatches();
        QVERIFY(unfolded.contains("Ogre") && !unfolded.contains("Sword"));

        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(m_window->focusWidget(), "gold k");
        QCOMPARE(shownSwatches(), QStringList({"Gold Key", "Winged Key", "Emerald Key", "Sun Key", "Crown Key"}));
        press(Qt::Key_Return);
        QVERIFY(m_workspace->tools.current().swatch() == Swatch({Shelf::Items, "Gold Key"}));
        QVERIFY(map()->hasFocus());
        press(Qt::Key_F, Qt::ControlModifier);
        press(Qt::Key_Escape);
        QCOMPARE(shownSwatches(), unfolded);
    }
};

const Registered<InhabitantsTest> inhabitantsTest;

} // namespace dm::test

#include "InhabitantsTest.moc"
