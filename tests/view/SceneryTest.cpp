#include "game/view/table/Layout.h"
#include "tests/support/Fixtures.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

namespace dm::test {
namespace {

/// Random walls within a closed box that ends at the far edge of the view.
Hall randomRoom(quint32 seed)
{
    QRandomGenerator random(seed);
    Hall hall(turned(Direction::North, random.bounded(4)));
    for (const ViewCell cell : cellsInPaintOrder) {
        for (const int side : {0, 1, 3}) {
            if ((side == 0 && cell.row == 0) || random.bounded(6) == 0)
                hall.face(cell, side, "Simple");
        }
        if (cell != partyCell && random.bounded(8) == 0)
            hall.tile(cell, "Empty");
    }
    return hall;
}

LightColour lightOn(const DrawList& list, ViewCell cell, DrawKind kind)
{
    return entriesOf(list, cell, kind).at(0).light.middle();
}

} // namespace

class SceneryTest : public QObject {
    Q_OBJECT

private slots:
    void theTableInDataIsTheProjection()
    {
        const auto table = ViewTable::load(dataFolder() + '/' + ViewTable::fileName);
        QVERIFY(table);
        QVERIFY(*table == layout::projectTable());
        QCOMPARE(table->piece(partyCell, Slot::FrontWall)->box, QRect(64, 18, 320, 222));
    }

    void aBadTableIsRefused()
    {
        const ScratchFolder folder;
        folder.write(ViewTable::fileName,
                     R"({"pieces": [{"column": 7, "row": 0, "slot": "floor", "box": [0,0,9,9], "clip": [0,0,9,9]}]})");

        QVERIFY(Renderer::load(folder.path()).error().cause.contains("piece 1"));
    }

    void everyPixelOfAClosedRoomIsPaintedFarToNear()
    {
        for (quint32 seed = 1; seed <= 12; ++seed) {
            const DrawList list = randomRoom(seed).drawList();
            QVERIFY(std::ranges::is_sorted(list, {}, [](const DrawEntry& entry) {
                return std::pair(entry.cell.row, -std::abs(entry.cell.across()));
            }));
            for (int y = 0; y < viewSize.height(); ++y) {
                for (int x = 0; x < viewSize.width(); ++x) {
                    if (!entryAt(list, {x, y}))
                        QFAIL(qPrintable(QString("Seed %1 has a hole at %2,%3").arg(seed).arg(x).arg(y)));
                }
            }
        }
    }

    void anyDungeonGivesEntriesThatCanBePainted()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            const World world(randomDungeon(builtInCatalogs(), seed));
            GameState state = world.newGame();
            for (const Direction facing : allDirections) {
                state.party.pose.facing = facing;
                const DrawList list = renderer().drawList(world, state);
                for (const DrawEntry& entry : list) {
                    QCOMPARE(entry.image.size(), entry.rect.size());
                    QCOMPARE(entry.image.format(),
                             entry.table ? QImage::Format_Alpha8 : QImage::Format_ARGB32_Premultiplied);
                    QVERIFY(QRect({}, viewSize).contains(entry.visibleRect()));
                }
                QCOMPARE(paintView(list).size(), viewSize);
            }
        }
    }

    void onlyTheFaceTowardTheViewerBlocksSight()
    {
        Hall fromBeyond;
        fromBeyond.item(cellAhead, Corner::NorthWest, "Sword").face(cellAhead, 2, "Simple");
        QCOMPARE(entriesOf(fromBeyond.drawList(), cellAhead, DrawKind::Item).size(), 1U);
        QVERIFY(std::ranges::count(fromBeyond.drawList(), DrawKind::Wall, &DrawEntry::kind) == 0);

        Hall fromHere;
        fromHere.item(cellAhead, Corner::NorthWest, "Sword").face(partyCell, 0, "Simple");
        QCOMPARE(entriesOf(fromHere.drawList(), cellAhead, DrawKind::Item).size(), 0U);
        QCOMPARE(entriesOf(fromHere.drawList(), partyCell, DrawKind::Wall).size(), 1U);
    }

    void rockShowsAWallWhateverItsFaceSays()
    {
        QCOMPARE(entriesOf(Hall().tile(cellAhead, "Empty").drawList(), partyCell, DrawKind::Wall).size(), 1U);
    }

    void postsFinishFreeEndsButNotStraightRunsOrInnerCorners()
    {
        const auto posts = [](const Hall& hall) {
            return entriesOf(hall.drawList(), cellAhead, DrawKind::Post).size();
        };
        Hall hall;
        QCOMPARE(posts(hall), 0U);
        QCOMPARE(posts(hall.face(cellAhead, 0, "Simple")), 2U);
        QCOMPARE(posts(hall.face({1, 2}, 0, "Simple")), 1U);
        QCOMPARE(posts(hall.face(cellAhead, 1, "Simple")), 0U);
    }

    void everyStepAndTurnMirrorsTheScenery()
    {
        const auto isMirrored = [](const Hall& hall) {
            return entriesOf(hall.drawList(), partyCell, DrawKind::Floor).at(0).flipped;
        };
        Hall hall;
        for (const Direction direction : allDirections) {
            const bool before = isMirrored(hall);
            hall.dungeon.start.place.tile = hall.dungeon.start.place.tile.moved(direction);
            QCOMPARE(isMirrored(hall), !before);
            hall.dungeon.start.facing = rightOf(direction);
            QCOMPARE(isMirrored(hall), before);
        }
    }

    void lightFallsWithDistance()
    {
        const DrawList list = Hall().drawList();
        for (int row = 0; row < 3; ++row)
            QVERIFY(lightOn(list, {2, row}, DrawKind::Floor).red < lightOn(list, {2, row + 1}, DrawKind::Floor).red);
    }

    void aLampLightsItsOwnSideOfAWallInItsOwnColour()
    {
        const ViewCell cell{2, 1};
        const auto floorWith = [&](ViewCell holder, int side, const QString& ornate) {
            Hall hall;
            hall.face(cell, 3, "Simple").face({1, 1}, 1, "Simple").face(holder, side, "Simple", ornate);
            return lightOn(hall.drawList(), cell, DrawKind::Floor);
        };
        const LightColour dark = floorWith(cell, 3, {});
        QVERIFY(floorWith(cell, 3, "Wall Torch").red > dark.red * 2);
        const LightColour cold = floorWith(cell, 3, "Moon Crystal");
        QVERIFY(cold.blue > cold.red * 2);
        QVERIFY(floorWith({1, 1}, 1, "Wall Torch") == dark);
    }

    void aFlameMovesAndTakesNoLight()
    {
        Hall hall;
        hall.face({2, 0}, 0, "Simple", "Wall Torch");
        const DrawEntry flame = entriesOf(hall.drawList(0), {2, 0}, DrawKind::Glow).at(0);
        QVERIFY(flame.light.middle() == LightColour());
        QVERIFY(flame.image != entriesOf(hall.drawList(3), {2, 0}, DrawKind::Glow).at(0).image);
    }

    void everyBuiltInPictureHasEveryPieceThatTheTableAsksFor()
    {
        const ViewTable table = layout::projectTable();
        QStringList missing;
        const auto require = [&](const auto& catalog, Slot first, Slot last) {
            for (const TypeDef& type : catalog.types()) {
                for (const ViewCell cell : cellsInPaintOrder) {
                    for (auto slot = static_cast<int>(first); slot <= static_cast<int>(last); ++slot) {
                        const Piece* piece = table.piece(cell, static_cast<Slot>(slot));
                        if (piece && !renderer().art().findPiece(type.image, piece->role))
                            missing << type.name + '/' + piece->role;
                    }
                }
            }
        };
        const Catalogs& catalogs = builtInCatalogs();
        require(catalogs.wallSets, Slot::Floor, Slot::Beam);
        require(catalogs.wallSets, Slot::FrontJamb, Slot::RightJamb);
        require(catalogs.wallSets, Slot::FrameTop, Slot::DoorButton);
        require(catalogs.floorOrnates, Slot::FloorOrnate, Slot::FloorOrnate);
        require(catalogs.ornates, Slot::FrontOrnate, Slot::RightOrnate);
        require(catalogs.doorOrnates, Slot::LeafOrnate, Slot::LeafOrnate);
        require(catalogs.items, Slot::BackLeftItem, Slot::FrontRightItem);
        QCOMPARE(missing, QStringList());
    }

    void everyBuiltInLookIsBakedForEveryCell()
    {
        const ViewTable table = layout::projectTable();
        QStringList missing;
        const auto require = [&](const auto& catalog, Slot slot) {
            for (const SurfaceType& type : catalog.types()) {
                for (const ViewCell cell : cellsWith(slot)) {
                    const QString& role = table.piece(cell, slot)->role;
                    for (const ImageRef& look : {type.look, type.activeLook}) {
                        if (!look.isEmpty() && !renderer().art().findPiece(look, role))
                            missing << look.name + '/' + role;
                    }
                }
            }
        };
        require(builtInCatalogs().tiles, Slot::FloorOrnate);
        for (const Slot slot : {Slot::FrontOrnate, Slot::LeftOrnate, Slot::RightOrnate})
            require(builtInCatalogs().walls, slot);
        QCOMPARE(missing, QStringList());
    }

    void aMissingPictureDrawsAPlaceholderInItsPlace()
    {
        Hall hall;
        DoorType lost = *hall.dungeon.catalogs.doors.find(u"Wooden Door");
        lost.leaves.fill({"Nowhere.png", {}});
        hall.dungeon.catalogs.doors.put(lost);
        const DrawEntry leaf = entriesOf(hall.door(cellAhead).drawList(), cellAhead, DrawKind::Door).at(0);
        QCOMPARE(leaf.sprite, "placeholder");
        QCOMPARE(leaf.rect, leaf.clip);
        QCOMPARE(leaf.image.size(), leaf.rect.size());
    }

    void theListPrintsAsTheContractSays()
    {
        const DrawList items =
            entriesOf(Hall().item(cellAhead, Corner::NorthEast, "Sword").drawList(), cellAhead, DrawKind::Item);
        const QJsonObject json = toJson(items).first().toObject();
        QCOMPARE(json.keys(), QStringList({"clip", "column", "corner", "flipped", "kind", "light", "rect", "row",
                                           "sprite", "type"}));
        QCOMPARE(json["kind"].toString(), "item");
        QCOMPARE(json["type"].toString(), "Sword");
        QCOMPARE(json["row"].toInt(), 2);
        QCOMPARE(json["rect"][2].toInt(), items[0].rect.width());
    }
};

const Registered<SceneryTest> sceneryTest;

} // namespace dm::test

#include "SceneryTest.moc"
