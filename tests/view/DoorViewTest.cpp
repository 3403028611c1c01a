#include "game/view/table/Layout.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QTest>

namespace dm::test {
namespace {

QRect openingOf(ViewCell cell)
{
    static const ViewTable table = layout::projectTable();
    return table.piece(cell, Slot::Leaf)->box;
}

/// What the cell draws from its things and door, in order.
QStringList contentsOf(const DrawList& list, ViewCell cell)
{
    QStringList names;
    for (const DrawEntry& entry : list) {
        if (entry.cell == cell && entry.kind >= DrawKind::Item && entry.kind != DrawKind::Glow)
            names << (entry.kind == DrawKind::Item ? entry.type : nameOf(entry.kind));
    }
    return names;
}

/// How many pixels of the area show a wanted entry. It is given null where none is solid.
int pixelsShowing(const DrawList& list, const QRect& area, const std::function<bool(const DrawEntry*)>& wanted)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += wanted(entryAt(list, {x, y})) ? 1 : 0;
    }
    return count;
}

} // namespace

class DoorViewTest : public QObject {
    Q_OBJECT

private slots:
    void backRowComesBeforeTheDoorAndFrontRowAfter_data()
    {
        QTest::addColumn<int>("turns");
        QTest::addColumn<QStringList>("items");
        QTest::newRow("north") << 0 << QStringList{"Iron Key", "Gold Key", "Sword", "Ruby Key"};
        QTest::newRow("east") << 1 << QStringList{"Gold Key", "Ruby Key", "Iron Key", "Sword"};
        QTest::newRow("south") << 2 << QStringList{"Ruby Key", "Sword", "Gold Key", "Iron Key"};
        QTest::newRow("west") << 3 << QStringList{"Sword", "Iron Key", "Ruby Key", "Gold Key"};
    }

    void backRowComesBeforeTheDoorAndFrontRowAfter()
    {
        QFETCH(const int, turns);
        QFETCH(const QStringList, items);
        Hall hall(turned(Direction::North, turns));
        hall.door(cellAhead, {{"hasButton", true}, {"Ornate", QString("Crest")}});
        hall.item(cellAhead, Corner::NorthWest, "Iron Key").item(cellAhead, Corner::NorthEast, "Gold Key");
        hall.item(cellAhead, Corner::SouthEast, "Ruby Key").item(cellAhead, Corner::SouthWest, "Sword");
        QCOMPARE(contentsOf(hall.drawList(), cellAhead),
                 QStringList({items[0], items[1], "door", "door-ornate", "frame-top", "frame-left", "frame-right",
                              "door-button", items[2], items[3]}));
    }

    void aKeyShowsThroughBarsAndHidesBehindPlanks()
    {
        const auto keyPixels = [](const QString& doorType) {
            const DrawList list =
                Hall().door(cellAhead, {{"Type", doorType}}).item(cellAhead, Corner::NorthWest, "Gold Key").drawList();
            return pixelsShowing(list, entriesOf(list, cellAhead, DrawKind::Item).at(0).rect,
                                 [](const DrawEntry* entry) { return entry && entry->kind == DrawKind::Item; });
        };
        QVERIFY(keyPixels("Portcullis") > 30);
        QCOMPARE(keyPixels("Wooden Door"), 0);
    }

    void theRightSideIsTheLeftFlippedAndTheFarthestRowHasNoTop()
    {
        for (int row = 0; row < 3; ++row) {
            const ViewCell cell{2, row};
            const DrawList list = Hall().door(cell).drawList();
            const DrawEntry left = entriesOf(list, cell, DrawKind::FrameLeft).at(0);
            const DrawEntry right = entriesOf(list, cell, DrawKind::FrameRight).at(0);
            QCOMPARE(right.sprite, left.sprite);
            QVERIFY(right.flipped && !left.flipped);
            QCOMPARE(right.rect.right(), viewSize.width() - 1 - left.rect.left());
            QCOMPARE(entriesOf(list, cell, DrawKind::FrameTop).size(), row == 0 ? 0U : 1U);
            QCOMPARE(entriesOf(list, cell, DrawKind::Door).at(0).sprite, QString("Wooden_Door_%1").arg(cell.ahead()));
        }
    }

    void aRisingLeafTakesItsOrnateAndIsClippedToTheOpening()
    {
        const auto listAt = [](int percent) {
            return Hall().door(cellAhead, {{"pos", percent}, {"Ornate", QString("Crest")}}).drawList();
        };
        const QRect opening = openingOf(cellAhead);
        const QPoint risen(0, -opening.height() / 4);
        QCOMPARE(entriesOf(listAt(0), cellAhead, DrawKind::Door).at(0).rect, opening);
        for (const DrawKind kind : {DrawKind::Door, DrawKind::DoorOrnate}) {
            const DrawEntry moved = entriesOf(listAt(25), cellAhead, kind).at(0);
            QCOMPARE(moved.rect, entriesOf(listAt(0), cellAhead, kind).at(0).rect.translated(risen));
            QCOMPARE(moved.clip, opening);
        }
    }

    void aSplitLeafIsDrawnTwiceAndLeavesTheMiddleClear()
    {
        const QRect opening = openingOf(cellAhead);
        const int shift = opening.width() / 4;
        const DrawList leaves = entriesOf(Hall().door(cellAhead, {{"isHorizontal", true}, {"pos", 50}}).drawList(),
                                          cellAhead, DrawKind::Door);
        QCOMPARE(leaves.size(), 2U);
        QCOMPARE(leaves[0].rect, opening.translated(-shift, 0));
        QCOMPARE(leaves[1].rect, opening.translated(shift, 0));
        QCOMPARE(leaves[0].clip, QRect(opening.topLeft(), QPoint(223 - shift, opening.bottom())));
        QCOMPARE(leaves[1].clip, QRect(QPoint(224 + shift, opening.top()), opening.bottomRight()));
    }

    void anOpenDoorLeavesOnlyItsFrame()
    {
        for (const bool splits : {false, true}) {
            const DrawList list =
                Hall()
                    .door(cellAhead, {{"isOpened", true}, {"isHorizontal", splits}, {"Ornate", QString("Crest")}})
                    .drawList();
            QCOMPARE(contentsOf(list, cellAhead), QStringList({"frame-top", "frame-left", "frame-right"}));
        }
    }

    void inTheDoorwayADoorSideShowsTheJamb()
    {
        Hall hall;
        hall.door(partyCell, {{"isOpened", true}});
        QCOMPARE(contentsOf(hall.drawList(), partyCell), QStringList({"doorway", "doorway"}));
        hall.dungeon.start.facing = Direction::East;
        QCOMPARE(contentsOf(hall.drawList(), partyCell), QStringList({"frame-face"}));
    }

    void aDoorSeenFromItsSideHasNoFrameOrLeaf()
    {
        const DrawList list =
            Hall().tile(cellAhead, "Door").face(cellAhead, 0, "Door Side").face(cellAhead, 2, "Door Side").drawList();
        QCOMPARE(contentsOf(list, cellAhead), QStringList({"frame-face"}));
    }

    /// Nothing from beyond shows anywhere between the door's walls, floor and ceiling.
    void aShutDoorLeavesNoGapInAnyCell()
    {
        for (const ViewCell cell : cellsWith(Slot::Leaf)) {
            const ViewPoint centre = projection::centreOf(cell);
            const QRectF wall(projection::project({centre.x - projection::halfTile, projection::wallHeight, centre.z}),
                              projection::project({centre.x + projection::halfTile, 0, centre.z}));
            for (const QString type : {"Wooden Door", "Iron Door", "Ra Door"}) {
                const DrawList list =
                    Hall().door(cell, {{"Type", type}, {"isHorizontal", cell.column % 2 == 0}}).drawList();
                const int gaps = pixelsShowing(list, wall.toRect() & QRect({}, viewSize), [&](const DrawEntry* entry) {
                    return !entry || entry->cell.row < cell.row;
                });
                QVERIFY2(
                    gaps == 0,
                    qPrintable(QString("%1 in %2,%3: %4 pixels").arg(type).arg(cell.column).arg(cell.row).arg(gaps)));
            }
        }
    }

    void theButtonAnswersAClick()
    {
        const DrawList list = Hall().door(cellAhead, {{"hasButton", true}}).drawList();
        const DrawEntry* entry = entryAt(list, entriesOf(list, cellAhead, DrawKind::DoorButton).at(0).rect.center());
        QVERIFY(entry);
        QCOMPARE(entry->kind, DrawKind::DoorButton);
    }
};

const Registered<DoorViewTest> doorViewTest;

} // namespace dm::test

#include "DoorViewTest.moc"
