#include "game/view/table/Layout.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QTest>

namespace dm::test {
namespace {

/// The one picture of that kind in the cell; nothing if there are none or several.
QString spriteOf(const Hall& hall, ViewCell cell, DrawKind kind = DrawKind::FloorOrnate)
{
    const DrawList entries = entriesOf(hall.drawList(), cell, kind);
    return entries.size() == 1 ? entries[0].sprite : QString();
}

QString lookOf(const Hall& hall, ViewCell cell)
{
    return spriteOf(hall, cell).section('/', 0, 0);
}

/// The cells in which the middle of the floor is in sight.
QList<ViewCell> floorCells()
{
    QList<ViewCell> cells = cellsWith(Slot::FloorOrnate);
    cells.removeIf([](ViewCell cell) {
        return cell != partyCell &&
               !QRect({}, viewSize).contains(projection::project(projection::centreOf(cell)).toPoint());
    });
    return cells;
}

} // namespace

/// Pits, stairs, teleporters, and the walls that are not what they seem.
class PassageViewTest : public QObject {
    Q_OBJECT

private slots:
    void aPitLooksAsItsParametersSay()
    {
        for (const ViewCell cell : floorCells()) {
            QCOMPARE(lookOf(Hall().tile(cell, "Pit"), cell), "Pit_Open");
            QCOMPARE(lookOf(Hall().tile(cell, "Pit", {{"isOpened", false}}), cell), "Pit_Shut");
            QCOMPARE(lookOf(Hall().tile(cell, "Pit", {{"isOpened", false}, {"isIllusory", true}}), cell), "Pit_Open");
        }
    }

    void whatIsHiddenChangesNoPixel()
    {
        const DrawList plain = Hall().over(Hall()).drawList();
        for (const QString type : {"Pit", "Teleporter", "Pressure Plate"}) {
            const DrawList hidden = Hall().tile(cellAhead, type, {{"isHidden", true}}).over(Hall()).drawList();
            QCOMPARE(pixelsChanged(plain, hidden), 0);
        }
        QCOMPARE(pixelsChanged(plain, Hall().tile(cellAhead, "Spinner").drawList()), 0);
    }

    void anOpenPitShowsTheTileBelowWhereverThatLevelLies()
    {
        const TilePos offset{1, -1};
        for (const ViewCell cell : floorCells()) {
            const ViewCell landing{cell.column - offset.x, cell.row - offset.y};
            const auto pitOver = [&](const Hall& lower) {
                return Hall().tile(cell, "Pit").over(lower, offset).drawList();
            };
            const DrawList bare = pitOver(Hall());
            const DrawEntry below = entriesOf(bare, cell, DrawKind::Below).at(0);
            QVERIFY(below.place == (Place{1, Hall().tileOf(landing)}));
            const DrawList furnished = pitOver(Hall().tile(landing, "Exit").face(landing, 0, "Simple"));
            QVERIFY(below.image != entriesOf(furnished, cell, DrawKind::Below).at(0).image);
        }
    }

    void aPitOverNothingIsDarkAndAShutOneShowsNothing()
    {
        const auto below = [](const Hall& hall) { return spriteOf(hall, cellAhead, DrawKind::Below); };
        QCOMPARE(below(Hall().tile(cellAhead, "Pit")), "darkness");
        QCOMPARE(below(Hall().tile(cellAhead, "Pit").over(Hall().tile(cellAhead, "Empty"))), "darkness");
        QCOMPARE(below(Hall().tile(cellAhead, "Pit").over(Hall().tile(cellAhead, "Pit"))), "level");
        QCOMPARE(below(Hall().tile(cellAhead, "Pit", {{"isOpened", false}}).over(Hall())), "");
    }

    void onlyAPitThatLooksOpenLeavesAHoleInTheCeilingBelow()
    {
        for (const ViewCell cell : floorCells()) {
            const ViewCell pit{cell.column - 1, cell.row};
            const auto hole = [&](const QMap<QString, ParamValue>& params) {
                const DrawList list = Hall().under(Hall().tile(pit, "Pit", params), {1, 0}).drawList();
                const DrawList parts = entriesOf(list, cell, DrawKind::CeilingHole);
                return parts.empty() ? QString() : parts.front().sprite;
            };
            QVERIFY(hole({}).startsWith("Pit_Open/ceiling"));
            QCOMPARE(hole({{"isOpened", false}}), "");
            QCOMPARE(hole({{"isHidden", true}}), "");
        }
    }

    void lightFallsThroughAHoleAndLetsClicksThrough()
    {
        for (const ViewCell cell : floorCells()) {
            const auto under = [cell](bool isOpened) {
                return Hall().under(Hall().tile(cell, "Pit", {{"isOpened", isOpened}})).drawList();
            };
            const DrawList open = under(true);
            const DrawList shut = under(false);
            QVERIFY(entriesOf(shut, cell, DrawKind::Glow).empty());
            QVERIFY(entriesOf(open, cell, DrawKind::Glow).back().sprite.startsWith("Pit_Open/shaft/"));
            if (cell.across() != 0 || cell == partyCell)
                continue;
            const QPoint patch = projection::project(projection::centreOf(cell)).toPoint();
            QVERIFY(qBlue(paintView(open).pixel(patch)) > qBlue(paintView(shut).pixel(patch)) + 20);
            QCOMPARE(entryAt(open, patch)->kind, DrawKind::Floor);
        }
    }

    void noBeamHidesAHoleInACorridorsCeiling()
    {
        Hall corridor;
        corridor.face(partyCell, 1, "Simple").face(partyCell, 3, "Simple");
        QCOMPARE(entriesOf(corridor.drawList(), partyCell, DrawKind::Beam).size(), 1U);
        corridor.under(Hall().tile(cellAhead, "Pit"));
        QCOMPARE(entryAt(corridor.drawList(), {224, 30})->kind, DrawKind::CeilingHole);
    }

    void stairsOpenTowardTheirWayOut()
    {
        for (const QString type : {"Stairs Up", "Stairs Down"}) {
            for (const ViewCell cell : floorCells()) {
                // The pictures on the right are those of the left, flipped.
                const bool isFlipped = cell.across() > 0;
                const QStringList views{"away", isFlipped ? "left" : "right", "", isFlipped ? "right" : "left"};
                for (int open = 0; open < 4; ++open) {
                    Hall hall(turned(Direction::North, cell.column));
                    for (int side = 1; side < 4; ++side)
                        hall.face(cell, open + side, "Simple");
                    const DrawList stairs = entriesOf(hall.tile(cell, type).drawList(), cell, DrawKind::FloorOrnate);
                    QCOMPARE(stairs.size(), 1U);
                    QCOMPARE(stairs[0].sprite.section('/', 1, -2), views[open]);
                    QCOMPARE(stairs[0].flipped, isFlipped);
                }
            }
        }
    }

    void aTeleporterShimmersAndGivesLightOnlyWhileActive()
    {
        for (const ViewCell cell : floorCells()) {
            const Hall active = Hall().tile(cell, "Teleporter");
            const DrawList idle = Hall().tile(cell, "Teleporter", {{"isOpened", false}}).drawList();
            const DrawList now = active.drawList(0);
            QVERIFY(entriesOf(now, cell, DrawKind::Glow).at(0).image !=
                    entriesOf(active.drawList(3), cell, DrawKind::Glow).at(0).image);
            QVERIFY(entriesOf(idle, cell, DrawKind::Glow).empty());
            QVERIFY(entriesOf(now, cell, DrawKind::Floor).at(0).light.middle().blue >
                    entriesOf(idle, cell, DrawKind::Floor).at(0).light.middle().blue);
        }
    }

    void illusoryAndSecretWallsPassForPlainOnes()
    {
        const auto roomOf = [](const QString& type) {
            Hall hall;
            for (const ViewCell cell : {ViewCell{1, 1}, {2, 1}, {3, 2}})
                hall.face(cell, 0, type).face(cell, 1, type).face(cell, 3, type);
            return hall.face({2, 0}, 0, "Simple", "Wall Torch").drawList();
        };
        QCOMPARE(pixelsChanged(roomOf("Simple"), roomOf("Illusory Wall")), 0);
        QCOMPARE(pixelsChanged(roomOf("Simple"), roomOf("Secret Wall")), 0);
    }

    void anOpenSecretWallIsGone()
    {
        const DrawList open = Hall().fitting(cellAhead, 0, "Secret Wall", {{"isOpened", true}}).drawList();
        QCOMPARE(pixelsChanged(Hall().drawList(), open), 0);
    }

    void aGratingIsSeenThrough()
    {
        for (const int side : {0, 1, 3}) {
            const DrawList list = Hall().face(cellAhead, side, "Grating").drawList();
            QVERIFY(entriesOf(list, cellAhead, DrawKind::Wall).empty());
            const QRect bars = entriesOf(list, cellAhead, DrawKind::WallFitting).at(0).visibleRect();
            int solid = 0;
            for (int x = bars.left(); x <= bars.right(); ++x) {
                const DrawEntry* entry = entryAt(list, {x, 95});
                solid += entry && entry->kind == DrawKind::WallFitting ? 1 : 0;
            }
            QVERIFY(solid > bars.width() / 10);
            QVERIFY(solid < bars.width() * 2 / 3);
        }
    }
};

const Registered<PassageViewTest> passageViewTest;

} // namespace dm::test

#include "PassageViewTest.moc"
