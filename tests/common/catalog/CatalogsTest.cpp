#include "common/catalog/ParamTypes.h"
#include "common/wiring/Settings.h"
#include "tests/common/Samples.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {
namespace {

Result<Catalogs> overlay(const QString& fileName, const QByteArray& xml)
{
    const ScratchFolder folder;
    folder.write(fileName, xml);
    return overlayCatalogs(builtInCatalogs(), folder.path());
}

Result<Catalogs> withRails(const QByteArray& entries)
{
    return overlay("rails.xml", "<rails>" + entries + "</rails>");
}

QByteArray tileWith(const QByteArray& children)
{
    return "<tiles>\n<tile name='Altar'>\n" + children + "\n</tile></tiles>";
}

} // namespace

class CatalogsTest : public QObject {
    Q_OBJECT

private slots:
    void builtInCatalogsHaveThePublishedTypes()
    {
        const Catalogs& catalogs = builtInCatalogs();
        QCOMPARE(catalogs.tiles[emptyTile].name, "Empty");
        QCOMPARE(catalogs.tiles[groundTile].name, "Ground");
        QCOMPARE(catalogs.walls[nothingWall].name, "Nothing");
        QCOMPARE(catalogs.walls[simpleWall].name, "Simple");
        QCOMPARE(catalogs.tiles.find(u" dOOr ")->text({}, u"type"), "Wooden Door");
        QCOMPARE(catalogs.doors.find(u"porticullis")->name, "Portcullis");
        QVERIFY(catalogs.items.find(u"Ruby Key"));
        QVERIFY(catalogs.monsters.find(u"Skeleton"));
        QVERIFY(catalogs.ignored.isEmpty());
    }

    /// Files leave defaults out, so a changed default would change every dungeon and save. The list only grows.
    void publishedNamesAndDefaultsStand()
    {
        QStringList present;
        forEachCatalog(builtInCatalogs(), [&](const QString& kind, const auto& catalog) {
            for (const TypeDef& type : catalog.types()) {
                present << kind + ": " + type.name;
                for (const ParamDef& def : type.params)
                    present << kind + ": " + type.name + ": " + def.name + '=' + toText(def.defaultValue);
            }
        });
        const auto published = readFile(sourcePath("tests/common/catalog/published.txt"), 1 << 20);
        QCOMPARE(messageOf(published), "");
        for (const QString& line : QString::fromUtf8(*published).trimmed().split('\n'))
            QVERIFY2(present.removeOne(line), qPrintable("Gone or changed: " + line));
        QVERIFY2(present.isEmpty(), qPrintable("Add to published.txt:\n" + present.join('\n')));
    }

    void anEntryForPlayInheritsWhatItLeavesOut()
    {
        const auto catalogs = overlay("monsters.xml", "<monsters><monster name='ogre' health=' 500 ' size='HALF'/>"
                                                      "<monster name='Blob'/></monsters>");
        QCOMPARE(messageOf(catalogs), "");
        const MonsterType& ogre = *catalogs->monsters.find(u"Ogre");
        QVERIFY(ogre.health == 500 && ogre.groupSize() == 2 && ogre.attacks.first().sweeps && ogre.loot.size() == 2);
        const MonsterType& blob = *catalogs->monsters.find(u"Blob");
        QVERIFY(blob.attacks.first().blow.damage > 0 && blob.param(u"Stance"));
    }

    void aFaultInAnEntryForPlayIsNamed_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* entry, const char* cause) { QTest::newRow(entry) << entry << cause; };
        row("<item name='A' wear='hat'/>", "must be one of: nowhere, hand");
        row("<item name='A' leaves='Ash'/>", R"(leaves has "Ash", which no catalog)");
        row("<item name='A' burns='9'/>", "needs a <light>");
        row("<item name='A'><action damage='1'/></item>", R"(needs "name")");
        row("<item name='A'><action name='B' kind='shoot'/></item>", R"(needs "ammunition")");
        row("<item name='A'><gives charm='haste'/></item>", R"(needs "seconds")");
        row("<item name='A' armour='5'/>", R"(needs "wear")");
        row("<champion name='A' kit='Sword, Mace'/>", "split names with");
        row("<monster name='A'><attack spell='Fireball'/></monster>", R"(needs kind="cast")");
        row("<monster name='A' health='0'/>", "from 1 to 9999");
        row("<monster name='A'><attack kind='throw'/></monster>", "cannot throw");
        row("<monster name='A'><sounds step='Squelch'/></monster>", R"(step has "Squelch")");
        row("<rune name='Two Words' row='form'/>", "one word");
        row("<rune name='Seventh' row='essence'/>", "limit of 6 runes");
        row("<spell name='A' runes='Vek;Pyr'/>", "an essence and perhaps a form");
        row("<spell name='A' runes='Pyr;Vek'/>", R"("Fireball" has these runes)");
        row("<spell name='A' kind='blessing'/>", "needs a <gives>");
        row("<spell name='A' kind='brew'/>", R"(needs "vessel")");
    }

    void aFaultInAnEntryForPlayIsNamed()
    {
        QFETCH(const QString, entry);
        QFETCH(const QString, cause);
        const QString kind = entry.mid(1).section(' ', 0, 0) + 's';
        const QString message = messageOf(overlay(kind + ".xml", QString("<%1>\n%2</%1>").arg(kind, entry).toUtf8()));
        QVERIFY2(message.contains(".xml:2: ") && message.contains(cause), qPrintable(message));
    }

    void aNewLookKeepsTheRulesOfTheEntryThatItReplaces()
    {
        const auto catalogs = overlay("walls.xml", "<walls><wall name='coin slot'><look>Lock</look></wall></walls>");
        QCOMPARE(messageOf(catalogs), "");
        const Settings slot(*catalogs, *catalogs->walls.find(u"Coin Slot"), {});
        QCOMPARE(slot.text(u"Key"), "Gold Coin");
        QVERIFY(!slot.flag(u"isOnce"));
    }

    void everyParamTypeHasAValidDefault()
    {
        const auto catalogs = overlay("tiles.xml", shrineCatalog());
        QCOMPARE(messageOf(catalogs), "");
        QStringList defaults;
        QStringList types;
        for (const ParamDef& def : catalogs->tiles.find(u"Shrine")->params) {
            QVERIFY(isDeclaredValue(def, def.defaultValue, *catalogs));
            defaults.append(toText(def.defaultValue));
            types.append(nameOf(def.type));
        }
        QCOMPARE(defaults.join('|'), "true|7||Calm|||Wooden Door|||Skeleton||||Ground|Nothing|||");
        QCOMPARE(types, paramTypeNames());
    }

    void anEntryReplacesTheBuiltInOneAndInheritsWhatItLeavesOut()
    {
        const auto catalogs = overlay("TILES.Xml", R"(<tiles><tile name=" door ">
            <param type="int" max="50">POS</param><param type="door">Type</param></tile></tiles>)");
        QCOMPARE(messageOf(catalogs), "");
        const TileType& builtIn = *builtInCatalogs().tiles.find(u"Door");
        const TileType& door = *catalogs->tiles.find(u"Door");
        QCOMPARE(catalogs->tiles.idOf(u"Door"), builtInCatalogs().tiles.idOf(u"Door"));
        QCOMPARE(door.name, "Door");
        QCOMPARE(door.behaviour, TileBehaviour::Door);
        QCOMPARE(door.image, builtIn.image);
        QCOMPARE(door.params.size(), 2);
        QCOMPARE(door.params[0].name, "pos");
        QCOMPARE(door.params[0].min, 0);
        QCOMPARE(door.params[0].max, 50);
        QCOMPARE(door.params[0].hint, builtIn.param(u"pos")->hint);
    }

    void anInheritedDefaultGivesWayToANewRange()
    {
        const auto catalogs =
            overlay("tiles.xml", "<tiles><tile name='Door'><param min='20'>pos</param></tile></tiles>");
        QCOMPARE(messageOf(catalogs), "");
        QCOMPARE(catalogs->tiles.find(u"Door")->number({}, u"pos"), 20);
    }

    void aNewEntryIsPlainFloorOrWall()
    {
        QCOMPARE(overlay("tiles.xml", tileWith(""))->tiles.find(u"Altar")->behaviour, TileBehaviour::Floor);
        QCOMPARE(overlay("walls.xml", "<walls><wall name='Oak'/></walls>")->walls.find(u"Oak")->behaviour,
                 WallBehaviour::Solid);
    }

    void doorsFillInTheirLeaves()
    {
        const auto catalogs = overlay("doors.xml", R"(<doors>
            <door name="Porticullis"><image>Bars.png</image></door>
            <door name="Hatch" ticks="60"><image2>Mid.png</image2><image3>Far.png</image3></door>
            <door name="Iron Door" ticks="5"/></doors>)");
        QCOMPARE(messageOf(catalogs), "");
        const auto leaves = [&](const QString& name) {
            const DoorType& door = *catalogs->doors.find(name);
            return QStringList{door.image.name, door.leaves[0].name, door.leaves[1].name, door.leaves[2].name}.join(
                ' ');
        };
        QCOMPARE(leaves("Portcullis"), "Bars.png Bars.png Bars.png Bars.png");
        QCOMPARE(leaves("Hatch"), "Mid.png Mid.png Mid.png Far.png");
        QCOMPARE(catalogs->doors.find(u"Iron Door")->leaves, builtInCatalogs().doors.find(u"Iron Door")->leaves);
        const DoorType& portcullis = *catalogs->doors.find(u"Porticullis");
        QVERIFY(portcullis.isSeeThrough);
        QVERIFY(!portcullis.image.folder.isEmpty());
        QCOMPARE(portcullis.travelTicks, builtInCatalogs().doors.find(u"Portcullis")->travelTicks);
    }

    void aDungeonsOwnRailIsDeclaredByItsWays()
    {
        const auto catalogs =
            withRails("<rail name='Points'><way from=' South ' to='NORTH'/><way from='east' to='south'/></rail>");
        QVERIFY(catalogs);
        QCOMPARE(catalogs->rails.find(u"points")->mechanism, MechanismKind::Switch);
        QCOMPARE(trunkOf(catalogs->rails.find(u"points")->ways), Direction::South);
    }

    void aFaultyRailIsNamed_data()
    {
        QTest::addColumn<QString>("ways");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* ways, const char* cause) { QTest::newRow(ways) << ways << cause; };
        row("", "one or two ways");
        row("<way to='north'/>", "the side at which it begins");
        row("<way from='up'/>", "must be one of: north");
        row("<way from='north' to='north'/>", "cannot end where it begins");
        row("<way from='north' to='south'/><way from='south' to='north'/>", "must differ");
        row("<way from='north'/><way from='east' to='west'/>", "both of its ends");
    }

    void aFaultyRailIsNamed()
    {
        QFETCH(const QString, ways);
        QFETCH(const QString, cause);
        const auto catalogs = withRails("<rail name='Odd'>" + ways.toUtf8() + "</rail>");
        QVERIFY(!catalogs);
        QVERIFY2(catalogs.error().cause.contains(cause), qPrintable(catalogs.error().cause));
    }

    void aDefaultMayNameAnEntryOfAnyFile()
    {
        const ScratchFolder folder;
        folder.write("tiles.xml", tileWith("<param type='item' default='tür key'>Key</param>"));
        folder.write("items.xml",
                     "<?xml version='1.0' encoding='ISO-8859-1'?><items><item name='T\xfcr Key'/></items>");
        const auto catalogs = overlayCatalogs(builtInCatalogs(), folder.path());
        QCOMPARE(messageOf(catalogs), "");
        QCOMPARE(catalogs->tiles.find(u"Altar")->text({}, u"Key"), "Tür Key");
    }

    void aMissingFolderIsNamed()
    {
        const ScratchFolder folder;
        QVERIFY(messageOf(overlayCatalogs(builtInCatalogs(), folder.path("gone"))).contains(folder.path("gone")));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& xml, int line, const char* cause) {
            QTest::newRow(cause) << xml << line << cause;
        };
        row("", 1, "empty");
        row("<tiles>\n<tile name='A'>", 2, "ends too early");
        row("<walls/>", 1, "must be <tiles>");
        row("<tiles>\n<tile/></tiles>", 2, "needs a name");
        row("<tiles><tile name='A'/>\n<tile name='a'/></tiles>", 2, "declared twice");
        row("<tiles>\n<tile name='A' aliases='Exit'/></tiles>", 2, "is taken");
        row("<tiles>\n<tile name='A' behaviour='lava'/></tiles>", 2, "rock, floor, door, exit");
        row("<tiles>\n<tile name='Ground' behaviour='rock'/></tiles>", 2, "cannot be changed");
        row(tileWith("<param type='float'>P</param>"), 3, "bool, int");
        row(tileWith("<param type='int'/>"), 3, "a parameter needs a name");
        row(tileWith("<param type='int'>P</param><param type='bool'>p</param>"), 3, R"("p" is declared twice)");
        row(tileWith("<param type='int' min='3' max='2'>P</param>"), 3, "above max");
        row(tileWith("<param type='int' max='9' default='10'>P</param>"), 3, "to 9");
        row(tileWith("<param type='enum'>P</param>"), 3, "needs its choices");
        row(tileWith("<param type='enum' values='A;B' default='C'>P</param>"), 3, "one of: A, B");
        row(tileWith("<param type='door' default='Curtain'>P</param>"), 3, "declared door");
        row(tileWith("<light colour='warm'/>"), 3, "#ffb060");
        row(tileWith(QByteArray("<a>").repeated(100000)), 3, "nested");
        row("<!DOCTYPE tiles [<!ENTITY a 'b'>]><tiles/>", 1, "entities");
        row(QByteArray(5 << 20, ' '), 0, "limit of 4 MB");
    }

    void refuses()
    {
        QFETCH(const QByteArray, xml);
        QFETCH(const QString, cause);
        const auto catalogs = overlay("tiles.xml", xml);
        QVERIFY2(messageOf(catalogs).contains(cause), qPrintable(messageOf(catalogs)));
        QVERIFY(catalogs.error().file.endsWith("/tiles.xml"));
        QTEST(catalogs.error().line, "line");
    }
};

const Registered<CatalogsTest> catalogsTest;

} // namespace dm::test

#include "CatalogsTest.moc"
