#include "editor/tools/play/Causes.h"
#include "tests/editor/play/Playing.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {
namespace {

/// A line for each, with a dash for each step of depth.
QStringList outlineOf(const Cause& cause, const QString& indent = {})
{
    QStringList lines{indent + cause.title + (cause.isDeadEnd ? "!" : "")};
    for (const Cause& inner : cause.causes)
        lines += outlineOf(inner, indent + '-');
    return lines;
}

QStringList causesOf(const QString& id, const QByteArray& elements, const QList<Wire>& wires)
{
    Dungeon dungeon = gatehouse(elements);
    dungeon.wires = wires;
    const Document document(dungeon);
    return outlineOf(traceCauses(document, document.ids().find(id).value_or(ObjectRef())));
}

constexpr auto ironLock =
    R"(<wall x="1" y="0" side="north" type="Lock" id="lock"><param name="Key">Iron Key</param></wall>)";

} // namespace

/// "What can change this?"
class CausesTest : public QObject {
    Q_OBJECT

private slots:
    void aDoorIsTracedToTheKeyAndWhoHasIt()
    {
        const QByteArray guard = R"(<monster x="4" y="0" type="Skeleton"><item type="Iron Key"/></monster>)";
        QCOMPARE(causesOf("gate", ironLock + guard, {{"lock", "unlocked", "gate", "open"}}),
                 (QStringList{"Door “gate”", "-Lock “lock”", "--Iron Key", "---Skeleton at 4, 0"}));
    }

    void deadEndsAreSaid()
    {
        QCOMPARE(causesOf("gate", {}, {}), (QStringList{"Door “gate”", "-Nothing can change it!"}));
        QCOMPARE(causesOf("lock", ironLock, {}), (QStringList{"Lock “lock”", "-Iron Key", "--The dungeon has none!"}));
    }

    void aWireThatPlayIgnoresIsNoCause()
    {
        QCOMPARE(causesOf("gate", {}, {{"lever", "sneezed", "gate", "open"}, {"nobody", "on", "gate", "open"}}).last(),
                 "-Nothing can change it!");
    }

    void aLoopEnds()
    {
        const QStringList outline =
            causesOf("hole", R"(<tile x="3" y="0" type="Pit" id="hole"/><device x="0" y="1" type="Relay" id="echo"/>)",
                     {{"echo", "fired", "hole", "close"}, {"echo", "fired", "echo", "fire", 5}});
        QCOMPARE(outline.first(3), (QStringList{"Pit “hole”", "-Relay “echo”", "--Relay “echo”"}));
        QCOMPARE(outline.size(), 4);
    }

    void aChangerNeedsNoWire()
    {
        const QByteArray changer =
            R"(<device x="0" y="1" type="Tile Changer"><param name="Target">gate</param></device>)";
        QCOMPARE(causesOf("gate", changer, {}).at(1), "-Tile Changer at 0, 1");
    }
};

const Registered<CausesTest> causesTest;

} // namespace dm::test

#include "CausesTest.moc"
