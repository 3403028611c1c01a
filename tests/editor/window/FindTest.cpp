#include "editor/document/search/Search.h"
#include "tests/editor/TwoLevels.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QTreeView>

namespace dm::test {
namespace {

QStringList describe(const Search& search)
{
    QStringList lines;
    for (const SearchHit& hit : search.hits())
        lines.append(QStringList{hit.type, hit.id, hit.holder, hit.words}.join(' ').simplified());
    return lines;
}

} // namespace

/// Searching a dungeon, and the Find dock.
class FindTest : public WindowFixture {
    Q_OBJECT

private slots:
    void aSearchFindsTypesIdsAndTextAtAnyDepth()
    {
        const Dungeon dungeon = twoLevels(
            "<wall x='0' y='0' side='north' type='Lock'><param name='Key'>Gold Key</param></wall>"
            "<item x='1' y='0' type='Apple'/><item x='1' y='0' type='Chest'><item type='Sack'><item type='Gold Key'/>"
            "<item type='Scroll'><param name='Text'>Mind the\nGate</param></item></item></item>");
        QCOMPARE(describe({dungeon, "gold key"}), QStringList({"Gold Key Sack", "Lock Key: Gold Key"}));
        QCOMPARE(describe({dungeon, " GATE "}), QStringList({"Door gate", "Scroll Sack Text: Mind the Gate"}));
        QCOMPARE(describe({dungeon, "wooden door"}), {"Door gate Type: Wooden Door"});
        QCOMPARE(Search(dungeon, "scroll").hits().first().object, ObjectRef::thing(PartKind::Item, {0, {1, 0}}, 1));
        QCOMPARE(describe({dungeon, "ground"}) + describe({dungeon, " "}), {});
    }

    void theFindDockGoesThereAndKeepsUp()
    {
        constexpr ObjectRef gate{PartKind::Tile, {1, {2, 1}}};
        openEditor(twoLevels());
        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(m_window->focusWidget(), "door");
        const auto* list = find<QTreeView>("hits");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        clickRow(list, 0);
        QCOMPARE(document().selectedObject(), gate);

        map()->setFocus();
        press(Qt::Key_O);
        click({0.5, 0.5});
        QCOMPARE(list->model()->rowCount(), 2);
        find<QAction>("deleteLevel")->trigger();
        QCOMPARE(list->model()->rowCount(), 0);
        document().undo();
        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(document().selectedObject(), gate);
        find<QWidget>("findDock")->hide();
        QCOMPARE(list->model()->rowCount(), 0);
    }
};

const Registered<FindTest> findTest;

} // namespace dm::test

#include "FindTest.moc"
