#include "tests/support/Fixtures.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QTest>

namespace dm::test {
namespace {

constexpr QRect wholeView{{}, viewSize};
constexpr QRect straightAhead{184, 90, 80, 80};
constexpr QRect leftWall{70, 60, 40, 100};

/// With walls on both sides of the tile ahead, and at its end.
Hall deadEnd()
{
    return Hall().face(cellAhead, 0, "Simple").face(cellAhead, 1, "Simple").face(cellAhead, 3, "Simple");
}

int brightness(const Hall& hall, const QRect& area)
{
    return qGray(meanColour(hall, area).rgb());
}

Hall damagedDoor(const QString& type, int percent)
{
    const int damage = builtInCatalogs().doors.find(type)->health * percent / 100;
    return Hall().door(cellAhead, {{"Type", type}}).then([=](GameState& state) { state.doorDamage[0] = damage; });
}

void breakFirstMechanism(GameState& state)
{
    state.machinery.states[0].isSpent = true;
}

} // namespace

/// Light, spells, clouds, damaged doors, mirrors and visions.
class EffectViewTest : public QObject {
    Q_OBJECT

private slots:
    void lessLightIsDarkerAndReachesLessFar()
    {
        const auto wallAt = [](int row, int light) {
            return brightness(Hall().light(light).face({2, row}, 0, "Simple"), {204, 80, 40, 40});
        };
        int last = 256;
        for (const int light : {100, 60, 30, 10, 0}) {
            QVERIFY(wallAt(3, light) < last);
            last = wallAt(3, light);
        }
        QVERIFY(wallAt(3, 0) >= 6 && wallAt(3, 0) <= 16);
        QVERIFY(wallAt(2, 0) <= 2);
        QVERIFY(wallAt(1, 100) >= 15);
        QVERIFY(wallAt(1, 30) * wallAt(3, 100) < wallAt(1, 100) * wallAt(3, 30) / 2);
    }

    void sconcesAndEyesStandOutInTheDark()
    {
        const Hall sconce = deadEnd().face(cellAhead, 0, "Simple", "Wall Torch");
        QVERIFY(brightness(Hall(sconce).light(0), straightAhead) > brightness(sconce, straightAhead) * 3 / 4);

        const Hall hall = Hall().light(0).monsters({2, 1}, "Skeleton");
        const QRect eyes = firstEntry(hall, {2, 1}, DrawKind::Glow).rect;
        QVERIFY(meanColour(hall, eyes).red() > 40);
        QVERIFY(brightness(hall, eyes.translated(0, 30)) < 6);
    }

    void aCharmLightsTheWayInItsOwnColour()
    {
        const Hall dark = Hall().light(0).face(partyCell, 0, "Simple");
        const QColor ember = meanColour(Hall(dark).charm("Ember Light"), straightAhead);
        const QColor moon = meanColour(Hall(dark).charm("Moonlight"), straightAhead);
        QVERIFY(ember.red() > 80 && ember.red() > 3 * ember.blue() / 2);
        QVERIFY(moon.blue() > 80 && moon.blue() > moon.red());
    }

    void aLooseItemShinesUnlessItHasToBurn()
    {
        const Hall dark = deadEnd().light(0);
        const QColor unlit = meanColour(dark, leftWall);
        QCOMPARE(meanColour(Hall(dark).item(cellAhead, Corner::NorthEast, "Torch"), leftWall), unlit);
        QCOMPARE(meanColour(Hall(dark).missile(cellAhead, Corner::NorthEast, Direction::North, "Torch"), leftWall),
                 unlit);

        Hall hall = dark;
        ItemType lamp = *hall.dungeon.catalogs.items.find(u"Torch");
        lamp.burnSeconds = 0;
        hall.dungeon.catalogs.items.put(lamp);
        QVERIFY(brightness(Hall(hall).item(cellAhead, Corner::NorthEast, "Torch"), leftWall) > 30);
        QVERIFY(brightness(hall.missile(cellAhead, Corner::NorthEast, Direction::North, "Torch"), leftWall) > 30);
    }

    void spellsFlamesAndMonstersLightTheWallsInTheirColours()
    {
        const Hall dark = deadEnd().light(0);
        const auto litBy = [&](const QString& spell) {
            return meanColour(Hall(dark).spell(cellAhead, Corner::NorthEast, Direction::North, spell), leftWall);
        };
        for (const QColor warm :
             {litBy("Fireball"), meanColour(Hall(dark).cloud(cellAhead, "Flames", 30), {70, 40, 40, 30})})
            QVERIFY(warm.red() > 40 && warm.red() > 2 * warm.blue());
        for (const QColor cold : {litBy("Frost Bolt"), meanColour(Hall(dark).monsters(cellAhead, "Wraith"), leftWall)})
            QVERIFY(cold.blue() > 30 && cold.blue() > 3 * cold.red() / 2);
    }

    void everySpellThatFliesHasAPictureFromTheFrontAndTheSide()
    {
        for (const SpellType& spell : builtInCatalogs().spells.types()) {
            if (spell.kind != SpellType::Kind::Bolt && spell.kind != SpellType::Kind::Knock)
                continue;
            const auto flying = [&](Direction way) {
                return firstEntry(Hall().spell(cellAhead, Corner::NorthEast, way, spell.name), cellAhead,
                                  DrawKind::Missile);
            };
            QCOMPARE(flying(Direction::North).type, spell.name);
            QVERIFY(flying(Direction::North).sprite.endsWith("/front"));
            QVERIFY(flying(Direction::West).sprite.endsWith("/side"));
            QVERIFY(flying(Direction::East).flipped && !flying(Direction::West).flipped);
        }
    }

    void aSpellWithNoPictureIsAGlowOfItsLight()
    {
        SpellType spell;
        spell.name = "Hex";
        spell.light = LightSource{Qt::magenta, 0};
        Hall hall;
        hall.light(0).dungeon.catalogs.spells.put(spell);
        hall.spell(cellAhead, Corner::NorthEast, Direction::North, "Hex");
        const QColor glow = meanColour(hall, firstEntry(hall, cellAhead, DrawKind::Missile).rect);
        QVERIFY(glow.red() > 40 && glow.blue() > 40 && glow.green() < 12);
    }

    void aTableActsMoreAtEachLevel()
    {
        constexpr QRgb stone = qRgb(180, 170, 160);
        const auto gas = ColourTable::gas(QColor(120, 192, 48), {});
        for (int level = 2; level <= ColourTable::levels; ++level) {
            QVERIFY(qGray(ColourTable::shadow()->apply(level, stone)) <
                    qGray(ColourTable::shadow()->apply(level - 1, stone)));
            QVERIFY(qBlue(gas->apply(level, stone)) < qBlue(gas->apply(level - 1, stone)));
            QVERIFY(qGreen(gas->apply(level, stone)) > 150);
        }
    }

    void aCloudActsOnWhatIsBehindItThroughItsTable()
    {
        DrawEntry entry = firstEntry(Hall().cloud(cellAhead, "Poison Gas", 40), cellAhead, DrawKind::Cloud);
        QCOMPARE(entry.type, "Poison Gas");
        entry.image.fill(QColor(0, 0, 0, 128));
        DrawList list = deadEnd().drawList();
        const QImage before = paintView(list);
        list.push_back(entry);
        const QPoint point = entry.rect.center();
        QCOMPARE(paintView(list).pixel(point), entry.table->apply(ColourTable::levels / 2, before.pixel(point)));
        QVERIFY(entryAt(list, point)->kind != DrawKind::Cloud);
    }

    void smokeDarkensAndGasTintsLowDown()
    {
        const Hall lit = deadEnd().face(cellAhead, 0, "Simple", "Wall Torch");
        QVERIFY(brightness(Hall(lit).cloud(cellAhead, "Smoke", 60), straightAhead) <
                brightness(lit, straightAhead) * 2 / 3);

        const auto greenness = [](const QRect& area) {
            const QColor colour = meanColour(deadEnd().cloud(cellAhead, "Poison Gas", 40), area);
            return colour.green() - colour.red();
        };
        QVERIFY(greenness({184, 160, 80, 40}) > 25);
        QVERIFY(greenness({184, 40, 80, 20}) < 5);
    }

    void onlyFlamesAndSparksShowInTheDark()
    {
        const auto inTheDark = [](const QString& type, int age) {
            return brightness(Hall().light(0).cloud(cellAhead, type, age), {184, 110, 80, 90});
        };
        QVERIFY(inTheDark("Smoke", 60) < 10);
        QVERIFY(inTheDark("Poison Gas", 60) < 14);
        QVERIFY(inTheDark("Flames", 60) > 70);
        QVERIFY(inTheDark("Frost Burst", 2) > 70);
    }

    void aCloudMovesWithItsAgeAndThinsOutAtTheEnd()
    {
        for (const CloudType& type : builtInCatalogs().clouds.types()) {
            const auto at = [&](int age) { return deadEnd().cloud(cellAhead, type.name, age); };
            const int prime = type.ticks / 3;
            QVERIFY(pixelsChanged(at(prime).drawList(), at(prime + 1).drawList()) > 500);
            const auto density = [&](int age) {
                qint64 sum = 0;
                for (const DrawEntry& entry : entriesOf(at(age).drawList(), cellAhead, DrawKind::Cloud)) {
                    for (int y = 0; y < entry.image.height(); ++y)
                        sum = std::accumulate(entry.image.constScanLine(y),
                                              entry.image.constScanLine(y) + entry.image.width(), sum);
                }
                return sum;
            };
            QVERIFY2(density(type.ticks - 1) < density(prime) / 4, qPrintable(type.name));
        }
    }

    void aMonsterStandsInsideACloudThatShadesTheFloor()
    {
        QStringList kinds;
        for (const DrawEntry& entry : Hall().cloud(cellAhead, "Smoke", 60).monsters(cellAhead, "Ogre").drawList()) {
            if (entry.table || entry.kind == DrawKind::Monster)
                kinds << nameOf(entry.kind);
        }
        QCOMPARE(kinds.join(' '), "shadow cloud shadow shadow monster cloud");
    }

    void aCloudAboutThePartyFillsTheView()
    {
        const int changed = pixelsChanged(deadEnd().drawList(), deadEnd().cloud(partyCell, "Smoke", 60).drawList());
        QVERIFY(changed > wholeView.width() * wholeView.height() * 3 / 4);
    }

    void cracksSpreadAsADoorIsStruck()
    {
        for (const DoorType& type : builtInCatalogs().doors.types()) {
            const DrawList whole = damagedDoor(type.name, 0).drawList();
            const int first = pixelsChanged(whole, damagedDoor(type.name, 10).drawList());
            QVERIFY(first > 30);
            QVERIFY(pixelsChanged(whole, damagedDoor(type.name, 90).drawList()) > 2 * first);
        }
    }

    void anyBrokenDoorIsWreckageWithAWayThrough()
    {
        Hall hall;
        DoorType own;
        own.name = "Own";
        own.leaves.fill({"Nowhere.png", {}});
        hall.dungeon.catalogs.doors.put(own);
        for (const char* type : {"Wooden Door", "Ra Door", "Own"}) {
            for (int row = 0; row < 3; ++row) {
                const Hall broken = Hall(hall).door({2, row}, {{"Type", QString(type)}}).then(breakFirstMechanism);
                const DrawEntry leaf = firstEntry(broken, {2, row}, DrawKind::Door);
                QCOMPARE(leaf.type, type);
                QVERIFY(!leaf.isSolidAt(leaf.rect.center()));
                QVERIFY(leaf.isSolidAt({leaf.rect.left() + 3, leaf.rect.center().y()}));
                QVERIFY(leaf.isSolidAt({leaf.rect.center().x(), leaf.rect.top() + 3}));
                QVERIFY(firstEntry(broken, {2, row}, DrawKind::FloorOrnate).rect.bottom() > leaf.rect.bottom());
            }
        }
    }

    void aMirrorShowsItsChampionUntilItIsSpent()
    {
        for (const auto& [cell, side] : {std::pair{partyCell, 0}, {{1, 1}, 0}, {cellAhead, 1}, {cellAhead, 3}}) {
            Hall hall;
            hall.fitting(cell, side, "Portrait", {{"Champion", QString("Oyelle")}});
            const DrawEntry face = firstEntry(hall, cell, DrawKind::Portrait);
            QCOMPARE(face.type, "Oyelle");
            QCOMPARE(face.sprite, "Champion_Oyelle");
            QVERIFY(firstEntry(hall, cell, DrawKind::WallFitting).rect.contains(face.rect));
            QCOMPARE(entryAt(hall.drawList(), face.rect.center())->kind, DrawKind::WallFitting);
            if (cell == partyCell)
                QCOMPARE(face.rect.size(), QSize(64, 58));
            QVERIFY(entriesOf(hall.then(breakFirstMechanism).drawList(), cell, DrawKind::Portrait).empty());
        }
    }

    void wallSightShowsWhatIsBeyondButClicksStopShort()
    {
        const auto check = [](Hall hall, ViewCell beyond, DrawKind barrier) {
            const Hall withOgre = Hall(hall).monsters(beyond, "Ogre");
            const auto inWindow = [](const Hall& each) { return meanColour(each, straightAhead); };
            QCOMPARE(inWindow(withOgre), inWindow(hall));
            const Hall seen = Hall(withOgre).charm("Stone Sight");
            QVERIFY(pixelsChanged(hall.charm("Stone Sight").drawList(), seen.drawList()) > 4000);
            QCOMPARE(entryAt(seen.drawList(), straightAhead.center())->kind, barrier);
            QCOMPARE(seen.drawList().size(), withOgre.drawList().size() + 1);
        };
        check(Hall().face(partyCell, 0, "Simple").face(cellAhead, 0, "Lever"), cellAhead, DrawKind::Wall);
        check(Hall().door(cellAhead), {2, 1}, DrawKind::Door);
        QCOMPARE(pixelsChanged(deadEnd().drawList(), deadEnd().charm("Stone Sight").drawList()), 0);
    }
};

const Registered<EffectViewTest> effectViewTest;

} // namespace dm::test

#include "EffectViewTest.moc"
