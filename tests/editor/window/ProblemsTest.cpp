#include "editor/ui/panels/ProblemList.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QHeaderView>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTreeWidget>

namespace dm::test {

class ProblemsTest : public WindowFixture {
    Q_OBJECT

private slots:
    void aSlipIsFoundAsItIsMadeAndOneClickMendsIt_data()
    {
        QTest::addColumn<QString>("slip");
        QTest::addColumn<bool>("hasCellar");
        QTest::addColumn<QString>("message");
        QTest::newRow("stairs into rock") << "Stairs Down" << true << "These stairs end in solid rock";
        QTest::newRow("stairs from the last level") << "Stairs Down" << false << "These stairs lead down from the last";
        QTest::newRow("a pit over rock") << "Pit" << true << "This pit is over solid rock";
        QTest::newRow("a pit on the last level") << "Pit" << false << "This pit is on the last level";
        QTest::newRow("a start in a wall") << "" << true << "The party starts in solid rock";
    }

    /// No manual check is needed.
    void aSlipIsFoundAsItIsMadeAndOneClickMendsIt()
    {
        QFETCH(const QString, slip);
        QFETCH(const bool, hasCellar);
        QFETCH(const QString, message);
        const Place place{0, {2, 1}};
        if (hasCellar) {
            Transaction edit(document(), {});
            edit.apply(LevelsChange{1, 0, {Level("Cellar", 6, 4)}});
        }
        if (slip.isEmpty()) {
            // The tools refuse this, but a file can have it.
            Transaction(document(), {}).apply(StartChange{{place, Direction::East}});
        } else {
            m_workspace->tools.choose(Swatch{Shelf::Tiles, slip});
            click({2.5, 1.5});
        }
        const auto* list = find<QTreeWidget>("problems");
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        QVERIFY2(list->topLevelItem(0)->text(2).startsWith(message), qPrintable(list->topLevelItem(0)->text(2)));

        document().select({});
        press(Qt::Key_PageDown);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(0)).center());
        QCOMPARE(document().selectedObject(), ObjectRef::tile(place));
        QCOMPARE(document().currentLevel(), 0);

        QVERIFY(find<QPushButton>("fix"));
        QTest::mouseClick(find<QPushButton>("fix"), Qt::LeftButton);
        QTRY_COMPARE(list->topLevelItemCount(), 0);
    }

    /// At some sizes the rows would fit without a scroll bar, and wrap and overflow with one.
    void theListSettlesAtAnySize()
    {
        Dungeon dungeon = dungeonOf({"+-+-+-+-+", "|. . . .|", "+-+-+-+-+"},
                                    "<tile x='1' y='0' type='Pit'/><tile x='2' y='0' type='Stairs Down'/>"
                                    "<tile x='3' y='0' type='Stairs Up'/>");
        dungeon.levels << Level("Cellar", 4, 1);
        openEditor(dungeon);
        ProblemList list(*m_workspace);
        list.show();
        QTRY_VERIFY(list.topLevelItemCount() >= 3);
        const QSignalSpy refits(list.header(), &QHeaderView::sectionResized);
        QRandomGenerator random(1);
        for (int round = 0; round < 1500; ++round) {
            const qsizetype before = refits.size();
            list.resize(random.bounded(400, 800), random.bounded(60, 180));
            list.doItemsLayout();
            QCoreApplication::processEvents();
            QVERIFY(refits.size() - before < 10);
        }
    }

    void oneKeyGoesRoundTheProblems()
    {
        openEditor(dungeonOf({"+-+-+-+", "|. . .|", "+-+-+-+"},
                             R"(<tile x="1" y="0" type="Pit"/><tile x="2" y="0" type="Pit"/>)"));
        QTRY_VERIFY(find<QPushButton>("fix"));
        for (const int x : {1, 2, 1}) {
            press(Qt::Key_F4);
            QCOMPARE(document().selectedObject(), ObjectRef::tile({0, {x, 0}}));
        }
    }

    void aLongProblemAndItsFixAreShownWhole()
    {
        Dungeon dungeon = dungeonOf({"+-+-+", "|. .|", "+-+-+"}, R"(<tile x="1" y="0" type="Stairs Down"/>)");
        const QString name = QString("Very ").repeated(20) + "Deep";
        dungeon.levels.append(Level(name, 2, 1));
        dungeon.levels.last().setTile({0, 0}, groundTile);
        openEditor(dungeon);
        QTRY_VERIFY(find<QPushButton>("fix"));
        QVERIFY(find<QPushButton>("fix")->text().simplified().endsWith(name));
        const auto* list = find<QTreeWidget>("problems");
        const QModelIndex message = list->model()->index(0, 2);
        QTRY_VERIFY(list->sizeHintForIndex(message).width() <= list->columnWidth(2));
        QVERIFY(list->visualRect(message).height() >= 2 * list->fontMetrics().height());
    }

    void aProblemIsListedVisitedFixedAndUnfixed()
    {
        Dungeon broken = dungeonOf({"+-+-+-+", "|. . .|", "+-+-+-+"}, R"(<tile x="1" y="0" type="Door"/>)");
        broken.levels.append(Level("Cellar", 3, 1));
        openEditor(broken);
        const auto* list = find<QTreeWidget>("problems");
        QTRY_VERIFY(find<QPushButton>("fix"));
        press(Qt::Key_PageDown);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(0)).center());
        QCOMPARE(document().selectedObject(), ObjectRef::tile({0, {1, 0}}));

        QTest::mouseClick(find<QPushButton>("fix"), Qt::LeftButton);
        QCOMPARE(facesOf(document().dungeon()).first(), "N.SW n.s. NES.");
        QTRY_COMPARE(list->topLevelItemCount(), 0);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bytesOf(document().dungeon()), bytesOf(broken));
        QTRY_VERIFY(list->topLevelItemCount() > 0);
    }

    void aFixIsNotAppliedOnceItsProblemHasGone()
    {
        openEditor(dungeonOf({"+-+-+-+", "|. . .|", "+-+-+-+"}, R"(<tile x="1" y="0" type="Door"/>)"));
        QTRY_VERIFY(find<QPushButton>("fix"));
        Transaction(document(), {}).become(dungeonOf({"+-+-+-+", "|. . .|", "+-+-+-+"}));
        QTest::mouseClick(find<QPushButton>("fix"), Qt::LeftButton);
        QCOMPARE(document().history().count(), 1);
    }
};

const Registered<ProblemsTest> problemsTest;

} // namespace dm::test

#include "ProblemsTest.moc"
