#include "editor/document/clips/ClipEdits.h"
#include "editor/ui/levels/ResizeDialog.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/TestSuite.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QLabel>
#include <QSpinBox>
#include <QTabBar>

namespace dm::test {
namespace {

/// The Hall has a lever, a chest and a pit, which drops onto the Cellar's door. The Crypt is rock.
Dungeon tower()
{
    return dungeonFrom(R"(<dungeon format="1" name="Tower"><start level="Hall" x="1" y="0" facing="east"/>
        <level name="Hall"><plan><row>+-+-+-+-+</row><row>|. . . .|</row><row>+-+-+-+-+</row></plan>
        <wall x="0" y="0" side="north" type="Lever" id="lever"/><tile x="3" y="0" type="Pit"/>
        <item x="0" y="0" corner="nw" type="Chest"><item type="Gold Key"/></item></level>
        <level name="Cellar"><plan><row>+-+-+-+-+</row><row>|. . . .|</row><row>+-+-+-+-+</row></plan>
        <tile x="3" y="0" type="Door" id="gate"/></level>
        <level name="Crypt"><plan><row>+-+</row><row>|#|</row><row>+-+</row></plan></level>
        <wire from="lever" event="on" to="gate" action="open"/></dungeon>)");
}

QStringList namesOf(const Dungeon& dungeon)
{
    QStringList names;
    for (const Level& level : dungeon.levels)
        names.append(level.name);
    return names;
}

void holdStill(const QWidget& dialog, Qt::Alignment anchor)
{
    QTest::mouseClick(dialog.findChild<QButtonGroup*>("anchors")->button(static_cast<int>(anchor.toInt())),
                      Qt::LeftButton);
}

} // namespace

class LevelsTest : public WindowFixture {
    Q_OBJECT

private slots:
    void theStartIsNeverPutAmongMonstersOrOnAPit()
    {
        Document document(dungeonOf({"+-+-+-+-+", "|. . . .|", "+-+-+-+-+"},
                                    "<monster x='1' y='0' type='Skeleton'/><tile x='2' y='0' type='Pit'/>"));
        Transaction edit(document, {});
        resizeLevel(edit, 0, {1, 0, 3, 1});
        QCOMPARE(document.dungeon().start.place.tile, (TilePos{2, 0}));
    }

    void everyLevelOperationIsOneStepOfTheOneHistory()
    {
        const QList<std::function<void(Transaction&)>> operations{
            [](Transaction& edit) { addLevel(edit, 0, "Roof", {3, 3}); },
            [](Transaction& edit) { renameLevel(edit, 1, "Great Hall"); },
            [](Transaction& edit) { duplicateLevel(edit, 1); },
            [](Transaction& edit) { moveLevel(edit, 1, 3); },
            [](Transaction& edit) { resizeLevel(edit, 3, QRect(2, -1, 4, 3)); },
            [](Transaction& edit) { setLevelOffset(edit, 0, {2, 5}); },
            [](Transaction& edit) { setLevelMood(edit, 1, "Keep", 20, "Drip"); },
            [](Transaction& edit) { setLevelAutomap(edit, 1, false); },
            [](Transaction& edit) { removeLevel(edit, 3); },
        };
        Document edited(tower());
        QByteArrayList stages{bytesOf(edited.dungeon())};
        for (const auto& operation : operations) {
            {
                Transaction edit(edited, {});
                operation(edit);
            }
            QVERIFY(!stages.contains(bytesOf(edited.dungeon())));
            stages.append(bytesOf(edited.dungeon()));
        }
        QCOMPARE(edited.history().count(), operations.size());
        for (const int step : {8, 7, 6, 5, 4, 3, 2, 1, 0, 5, 9}) {
            edited.goToStep(step);
            QCOMPARE(bytesOf(edited.dungeon()), stages[step]);
        }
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

    void aPressedTabThatGoesIsNotDragged()
    {
        auto* tabs = find<QTabBar>("levelTabs");
        press(Qt::Key_L, Qt::ControlModifier, {typing({"Cellar", "9", "7"})});
        const QPoint from = tabs->tabRect(1).center();
        QTest::mousePress(tabs, Qt::LeftButton, {}, from);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseMove(tabs, from - QPoint(60, 0));
        QTest::mouseRelease(tabs, Qt::LeftButton, {}, from - QPoint(60, 0));
        QCOMPARE(tabs->count(), 1);
        QVERIFY(document().history().canRedo());
    }

    void neitherLevelNorStepChangesDuringLongWork()
    {
        auto* tabs = find<QTabBar>("levelTabs");
        press(Qt::Key_L, Qt::ControlModifier, {typing({"Cellar", "9", "7"})});
        document().setWaiter({});
        document().runLong({}, [&] {
            tabs->setCurrentIndex(0);
            QVERIFY(!document().goToStep(0));
        });
        QCOMPARE(document().currentLevel(), 1);
        QCOMPARE(tabs->currentIndex(), 1);
    }

    void resizingListsItsLossesAfterTheCatalogsAreReloaded()
    {
        const auto lutes = [](const QByteArray& items) {
            return *overlayCatalogs(builtInCatalogs(), QString("own"), {{"items", "<items>" + items + "</items>"}});
        };
        Dungeon dungeon = dungeonOf({"+-+-+", "|. .|", "+-+-+"});
        dungeon.catalogs = lutes("<item name='Lute'/>");
        Item lute;
        lute.type = dungeon.catalogs.items.idOf(u"Lute").value_or(ItemId());
        Cell cell = cellAt(dungeon.levels[0], {1, 0});
        cell.things.items << lute;
        setCell(dungeon.levels[0], {1, 0}, cell);
        openEditor(std::exchange(dungeon, {}));
        QString loss;
        press(Qt::Key_R, Qt::ControlModifier, {[&](QWidget* dialog) {
                  document().setCatalogs(lutes("<item name='Lute' weight='9'/>"));
                  dialog->findChild<QSpinBox*>("width")->setValue(1);
                  loss = dialog->findChild<QListWidget*>("losses")->item(0)->text();
                  dialog->close();
              }});
        QCOMPARE(loss, "Lute");
    }

    void aLevelsAutomapIsSwitchedOff()
    {
        auto* automap = find<QAction>("automap");
        automap->trigger();
        QVERIFY(!document().dungeon().levels[0].hasAutomap && !automap->isChecked());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().dungeon().levels[0].hasAutomap && automap->isChecked());
    }

    void aLevelIsMovedInTheStack()
    {
        press(Qt::Key_R, Qt::ControlModifier, {typing({"6", "4", "-3", "2"})});
        QCOMPARE(document().dungeon().levels[0].offset, (TilePos{-3, 2}));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document().dungeon().levels[0].offset, TilePos());
    }

    void resizingShowsWhatWouldGoAndCanBeUndone()
    {
        openEditor(tower());
        QString remark;
        QStringList losses;
        bool isPictured = false;
        press(Qt::Key_R, Qt::ControlModifier, {[&](QWidget* dialog) {
                  const QImage before = dialog->findChild<QWidget*>("picture")->grab().toImage();
                  dialog->findChild<QSpinBox*>("width")->setValue(3);
                  holdStill(*dialog, Qt::AlignRight | Qt::AlignVCenter);
                  remark = dialog->findChild<QLabel*>("remark")->text();
                  for (const auto* row : dialog->findChild<QListWidget*>("losses")->findItems({}, Qt::MatchContains))
                      losses.append(row->text());
                  isPictured = dialog->findChild<QWidget*>("picture")->grab().toImage() != before;
                  typing({})(dialog);
              }});
        QCOMPARE(remark, "This cuts off 1 dug tile, 1 item, and 1 wire.");
        QCOMPARE(losses, QStringList({"Chest", "Gold Key", "Lever: lever"}));
        QVERIFY(isPictured);

        const Dungeon& dungeon = document().dungeon();
        QCOMPARE(facesOf(dungeon), {"N.SW N.S. NES."});
        QVERIFY(dungeon.wires.isEmpty());
        QCOMPARE(dungeon.start.place, Place());
        QCOMPARE(dungeon.placeBelow({0, {2, 0}}), (Place{1, {3, 0}}));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bytesOf(dungeon), bytesOf(tower()));
    }

    void anAnchorHoldsItsSideStill()
    {
        QCOMPARE(anchoredBounds({6, 4}, {2, 8}, Qt::AlignLeft | Qt::AlignTop), QRect(0, 0, 2, 8));
        QCOMPARE(anchoredBounds({6, 4}, {2, 8}, Qt::AlignCenter), QRect(2, -2, 2, 8));
        QCOMPARE(anchoredBounds({6, 4}, {2, 8}, Qt::AlignRight | Qt::AlignBottom), QRect(4, -4, 2, 8));
    }

    void growingAndTrimmingBackChangesNothing()
    {
        for (quint32 seed = 1; seed <= 6; ++seed) {
            const Dungeon original = randomDungeon(builtInCatalogs(), seed);
            const int index = original.start.place.level;
            const Level& level = original.levels[index];
            Document edited(original);
            Transaction edit(edited, {});
            resizeLevel(edit, index, QRect(-3, -2, level.width() + 3, level.height() + 2));
            const Place start = edit.dungeon().start.place;
            QCOMPARE(cellAt(edit.dungeon().levels[index], start.tile), cellAt(level, original.start.place.tile));
            for (const int down : {-1, 1})
                QCOMPARE(edit.dungeon().placeBelow(start, down), original.placeBelow(original.start.place, down));
            resizeLevel(edit, index, QRect(3, 2, level.width(), level.height()));
            QCOMPARE(edit.dungeon().start, original.start);
            QCOMPARE(edit.dungeon().levels[index].allThings(), level.allThings());
            QCOMPARE(edit.dungeon().levels[index].offset, level.offset);
        }
    }

    void theFrameIsTrimmedAndDragged()
    {
        openEditor(newDungeon(builtInCatalogs(), "Room", {11, 11}));
        ResizeDialog dialog(*m_workspace, 0, m_window.get());
        dialog.show();
        QTest::mouseClick(dialog.findChild<QWidget*>("trim"), Qt::LeftButton);
        QCOMPARE(dialog.bounds(), QRect(3, 3, 5, 5));
        auto* picture = dialog.findChild<QWidget*>("picture");
        QTest::mousePress(picture, Qt::LeftButton);
        QTest::mouseMove(picture, picture->rect().center() + QPoint(5000, 0));
        QTest::mouseRelease(picture, Qt::LeftButton);
        QCOMPARE(dialog.bounds(), QRect(10, 3, 5, 5));
        QCOMPARE(dialog.offset(), (TilePos{10, 3}));
        QVERIFY(dialog.findChild<QLabel*>("remark")->text().endsWith("The start will move."));
    }

    void aDraggedTabReordersTheLevelsInOneStep()
    {
        openEditor(tower());
        auto* tabs = find<QTabBar>("levelTabs");
        const QPoint from = tabs->tabRect(0).center();
        const QPoint to = tabs->tabRect(2).center() + QPoint(20, 0);
        QTest::mousePress(tabs, Qt::LeftButton, {}, from);
        for (int step = 1; step <= 20; ++step)
            QTest::mouseMove(tabs, from + (to - from) * step / 20);
        QTest::mouseRelease(tabs, Qt::LeftButton, {}, to);
        const Dungeon& dungeon = document().dungeon();
        QCOMPARE(namesOf(dungeon), QStringList({"Cellar", "Crypt", "Hall"}));
        QCOMPARE(document().history().count(), 1);
        QCOMPARE(dungeon.start.place.level, 2);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Hall");
        QCOMPARE(dungeon.wires.size(), 1);

        press(Qt::Key_PageUp);
        press(Qt::Key_PageDown, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(namesOf(dungeon), QStringList({"Cellar", "Hall", "Crypt"}));
        QCOMPARE(dungeon.start.place.level, 1);
        QVERIFY(!find<QAction>("moveLevelDown")->isEnabled());
        find<QAction>("duplicateLevel")->trigger();
        QCOMPARE(tabs->count(), 4);
    }

    void aWallSetIsChosenByItsPicture()
    {
        Dungeon dungeon = tower();
        WallSetType mossy;
        mossy.name = "Mossy";
        mossy.image = dungeon.catalogs.wallSets.types().first().image;
        dungeon.catalogs.wallSets.put(mossy);
        openEditor(dungeon);
        press(Qt::Key_E, Qt::ControlModifier, {typing({})});
        QCOMPARE(document().history().count(), 0);

        bool isDarkened = false;
        press(Qt::Key_E, Qt::ControlModifier, {[&isDarkened](QWidget* dialog) {
                  const QImage lit = dialog->findChild<QLabel*>("view")->pixmap().toImage();
                  auto* wallSets = dialog->findChild<QListWidget*>("wallSet");
                  wallSets->setCurrentRow(wallSets->count() - 1);
                  dialog->findChild<QSpinBox*>("light")->setValue(5);
                  isDarkened = dialog->findChild<QLabel*>("view")->pixmap().toImage() != lit;
                  typing({})(dialog);
              }});
        QVERIFY(isDarkened);
        QCOMPARE(document().dungeon().levels.first().wallSet, "Mossy");
        QCOMPARE(document().history().count(), 1);
    }
};

const Registered<LevelsTest> levelsTest;

} // namespace dm::test

#include "LevelsTest.moc"
