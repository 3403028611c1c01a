#include "editor/document/edits/ObjectEdits.h"
#include "tests/editor/EditorFixtures.h"
#include "tests/support/TestSuite.h"

#include <QSignalSpy>
#include <QTest>

namespace dm::test {
namespace {

/// The first tile has `id`, and two wires and the second of two keys name `link`.
Dungeon linked(const QString& id, const QString& link)
{
    Dungeon dungeon = dungeonOf({"+-+-+", "|. .|", "+-+-+"},
                                R"(<marker x="1" y="0" id="other"><param name="Note">gate</param></marker>)");
    ParamDef opens;
    opens.name = "Opens";
    opens.type = ParamType::Id;
    ItemType key;
    key.name = "Skeleton Key";
    key.params = {opens};
    const ItemId type = dungeon.catalogs.items.put(key);

    Level& level = dungeon.levels.first();
    level.setDetails(TilePos{0, 0}, {id, {}});
    Things things = level.things({1, 0});
    for (const QString& target : {QString("other"), link}) {
        things.items.append({type, Corner::NorthWest, {}});
        things.items.last().details.params.set(opens, target);
    }
    level.setThings({1, 0}, things);
    dungeon.wires = {{link, "opened", "other", "close"}, {"other", "closed", link, "open"}};
    return dungeon;
}

void rename(Bench& bench, const QString& id)
{
    Transaction edit(bench.document, {});
    setId(edit, ObjectRef::tile({}), id);
}

Dungeon adorned()
{
    return dungeonOf({"+-+-+-+-+-+", "|. . .|. .|", "+-+-+-+-+-+"}, R"(
        <tile x="1" y="0" type="Ground" id="spot"><param name="Ornate">Drain</param></tile>
        <tile x="2" y="0" type="Exit"/>
        <wall x="2" y="0" side="east" type="Simple"><param name="Ornate">Wall Torch</param></wall>
        <item x="3" y="0" corner="ne" type="Sword"/>)");
}

} // namespace

/// What an edit does beyond its target.
class SideEffectsTest : public QObject {
    Q_OBJECT

private slots:
    void linksFollowARenamedId()
    {
        Bench bench(linked("Gate", " GATE"));
        const QByteArray before = bytesOf(bench.dungeon());
        rename(bench, "porch");
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(linked("porch", "porch")));
        QCOMPARE(bench.steps(), 1);
        bench.document.undo();
        QCOMPARE(bytesOf(bench.dungeon()), before);
        bench.document.redo();
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(linked("porch", "porch")));
    }

    void aLinkedIdIsNeitherClearedNorMadeADuplicate()
    {
        Bench bench(linked("gate", "gate"));
        rename(bench, "other");
        rename(bench, "");
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(linked("gate", "gate")));
    }

    void anIdWithNoLinksCanBeCleared()
    {
        Bench bench(linked("gate", "other"));
        rename(bench, "");
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(linked("", "other")));
    }

    void fillingNamesAllThatTheStrokeTook()
    {
        Bench bench(adorned());
        const QSignalSpy notices(&bench.document, &Document::noticed);
        bench.stroke(ToolId::Dig, {at(4, 0)}, erasing);
        QCOMPARE(notices.size(), 0);
        bench.stroke(ToolId::Dig, {at(1, 0), at(3, 0)}, erasing);
        QVERIFY(!notices.isEmpty());
        QCOMPARE(
            notices.last().first().toString(),
            QString(
                "Removed: Drain, the id “spot”, Exit, Wall Torch. What lay on the tile is still there, in the rock."));
    }

    void openingAnEdgeNamesWhatHungOnItsFarFace()
    {
        Bench bench(adorned());
        bench.stroke(ToolId::Wall, {at(0, 0, Direction::East)});
        const QSignalSpy notices(&bench.document, &Document::noticed);
        bench.stroke(ToolId::Wall, {at(0, 0, Direction::East)}, erasing);
        QCOMPARE(notices.size(), 0);
        bench.stroke(ToolId::Wall, {at(3, 0, Direction::West)}, erasing);
        QCOMPARE(notices.size(), 1);
        QCOMPARE(notices.last().first().toString(), "Removed: Wall Torch.");
    }
};

const Registered<SideEffectsTest> sideEffectsTest;

} // namespace dm::test

#include "SideEffectsTest.moc"
