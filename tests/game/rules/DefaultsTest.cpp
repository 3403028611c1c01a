#include "common/catalog/ParamTypes.h"
#include "common/check/Check.h"
#include "common/wiring/Terminals.h"
#include "game/rules/Summary.h"
#include "game/view/Renderer.h"
#include "tests/game/Shorthand.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {
namespace {

using namespace sketch;

constexpr TilePos ahead{1, 1};

/// A tile with what must be around it.
Sketch tileInPlace(const TileType& type)
{
    Sketch bare = tile(ahead, type.name, "it");
    if (type.behaviour != TileBehaviour::Door)
        return bare;
    return bare + wall(ahead, "north", "Door Side") + wall(ahead, "south", "Door Side") +
           wall({1, 0}, "south", "Simple") + wall({1, 2}, "north", "Simple");
}

Sketch deviceInPlace(const DeviceType& type)
{
    const Sketch bare = device(type.name, "it", {}, ahead);
    return isWagon(type.mechanism) ? bare + rails({ahead, {3, 1}}) : bare;
}

/// The piece on the middle level, before the party. A button to the party's left asks each of its actions in turn.
Dungeon around(const Sketch& piece, const TypeDef& type)
{
    Sketch made = on(1, piece + wall({0, 1}, "north", "Button", "button") + item({0, 1}, "ne", "Stone"));
    const Terminals terminals(Settings(builtInCatalogs(), type, {}));
    for (int delay = 0; const QString& action : terminals.actionNames())
        made += wire("button.pressed", "it." + action, delay++ * 10);
    Dungeon dungeon = made.dungeon();
    dungeon.start.place.level = 1;
    return dungeon;
}

template <typename Type, typename Make>
void addRows(const char* kind, const Catalog<Type>& catalog, Make make)
{
    for (const Type& type : catalog.types())
        QTest::addRow("%s %s", kind, qPrintable(type.name)) << around(make(type), type);
}

} // namespace

/// A parameter that is left unset never breaks a game.
class DefaultsTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInDefaultIsValid()
    {
        QStringList invalid;
        forEachCatalog(builtInCatalogs(), [&](const char* /*kind*/, const auto& catalog) {
            for (const TypeDef& type : catalog.types()) {
                for (const ParamDef& def : type.params) {
                    if (!isDeclaredValue(def, def.defaultValue, builtInCatalogs()))
                        invalid.append(type.name + ' ' + def.name);
                }
            }
        });
        QCOMPARE(invalid, QStringList());
    }

    void aTypeWithNothingSetChecksAndPlays_data()
    {
        QTest::addColumn<Dungeon>("dungeon");
        const Catalogs& all = builtInCatalogs();
        addRows("tile", all.tiles, tileInPlace);
        addRows("wall", all.walls, [](const TypeDef& type) { return wall(ahead, "east", type.name, "it"); });
        addRows("device", all.devices, deviceInPlace);
        addRows("item", all.items, [](const TypeDef& type) { return item(ahead, "ne", type.name, "it"); });
        addRows("monster", all.monsters, [](const TypeDef& type) { return monster(ahead, type.name, "it"); });
    }

    void aTypeWithNothingSetChecksAndPlays()
    {
        QFETCH(const Dungeon, dungeon);
        QVERIFY(m_renderer);
        for (const Problem& problem : checkDungeon(dungeon, (*m_renderer)->art()))
            QVERIFY2(problem.severity == Severity::Warning, qPrintable(problem.message));

        // The party throws at it, walks onto it and works it, both before and after the wires have had their turn.
        const World world(dungeon);
        QVERIFY(!world.links().contains(std::nullopt));
        const QByteArray visit = "take ne; throw ne; wait 30; forward; use; take ne; use; drop ne; back; ";
        for (const QByteArray& script : {visit, QByteArray("turn-left; use; turn-right; wait 99; " + visit)}) {
            GameState state = world.newGame();
            QVERIFY(!(*m_renderer)->drawList(world, state).empty());
            runScript(world, state, commands(script));
            QVERIFY(state.tick > 30);
            QVERIFY(!dungeon.isRock(state.party.pose.place));
            QCOMPARE(stateWords(world, state).contains("it"), !dungeon.wires.isEmpty());
        }
    }

private:
    Result<std::shared_ptr<const Renderer>> m_renderer = Renderer::load(dataFolder());
};

const Registered<DefaultsTest> defaultsTest;

} // namespace dm::test

#include "DefaultsTest.moc"
