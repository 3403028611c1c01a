#include "tests/game/rules/play/Fight.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

using namespace sketch;
using enum EventKind;

class CombatTest : public QObject {
    Q_OBJECT

    /// What is left of a hit on a goblin, which has a point of armour and no resistances.
    static int onGoblin(int damage, const Blow& blow)
    {
        return isPhysical(blow.harm) && !blow.piercesArmour ? (damage * 96 + 50) / 100 : damage;
    }

    static void checkHarm(Fight& fight, const Attack& action, const Blow& blow, bool sweeps)
    {
        const QList<int> hits = fight.amounts(MonsterHurt).mid(0, 4); // The flames of a pot follow.
        QCOMPARE(hits.size(), sweeps ? 4 : 1);
        const auto [least, most] = DamageRange::of(blow);
        for (const int hit : hits)
            QVERIFY2(hit >= onGoblin(least, blow) && hit <= onGoblin(most, blow), qPrintable(QString::number(hit)));
        QCOMPARE(fight.group().members[1].poison, blow.poison);
        QCOMPARE(fight.group().deed == Deed::Reeling, blow.stun > 0);
        QVERIFY(action.kind != Attack::Kind::Throw || fight.in(0, GearSlot::Main).isEmpty());
    }

    /// Haldreth has every skill, the weapon, and what it shoots.
    static void arm(Fight& fight, const QString& weapon, const Attack& action)
    {
        fight.train(0);
        fight.give(0, GearSlot::Off, "Emerald");
        fight.give(0, GearSlot::Main, weapon);
        for (const ItemType& type : fight.catalogs().items.types()) {
            if (action.kind == Attack::Kind::Shoot && type.ammunition == action.ammunition)
                fight.give(0, GearSlot::Quiver1, type.name);
        }
    }

private slots:
    void everyActionHasItsEffect_data()
    {
        QTest::addColumn<QString>("weapon");
        QTest::addColumn<int>("number");
        const auto addRows = [](const QString& weapon, const QList<Attack>& actions) {
            for (int number = 0; number < actions.size(); ++number)
                QTest::addRow("%s: %s", qPrintable(weapon), qPrintable(actions[number].name)) << weapon << number;
        };
        for (const ItemType& type : builtInCatalogs().items.types())
            addRows(type.name, type.actions);
        addRows("Apple", builtInCatalogs().champions.types().first().actions);
    }

    void everyActionHasItsEffect()
    {
        QFETCH(const QString, weapon);
        QFETCH(const int, number);
        Fight fight(foes({1, 1}, "Goblin Slinger", 4));
        fight.makeDummies();
        fight.give(0, GearSlot::Main, weapon);
        const Attack action = actionsOf(fight.catalogs(), fight.hero(0), GearSlot::Main)[number];
        arm(fight, weapon, action);
        const Stats before = fight.stats(0);
        const QByteArray command = "attack 1 " + QByteArray::number(number + 1);
        fight.play("rank 1 3; wait 20");
        const bool isBarred = action.kind == Attack::Kind::Strike && !action.hasReach;
        QCOMPARE(fight.refusalOf("attack 3 " + QByteArray::number(number + 1)),
                 isBarred ? Refusal::BackRank : Verdict());

        fight.play("rank 1 3;" + command + "; wait 4");
        QCOMPARE(fight.hero(0).cooldown, action.cooldown - 4);
        QCOMPARE(fight.hero(0).stamina, before.maxStamina - action.stamina);
        QCOMPARE(fight.hero(0).mana, before.maxMana - action.mana);
        QCOMPARE(fight.refusalOf(command), Refusal::Recovering);
        if (action.kind == Attack::Kind::Guard) {
            QCOMPARE(fight.stats(0).armour, before.armour + action.benefit.strength);
            QCOMPARE(fight.play("wait 120").stats(0).armour, before.armour);
        } else if (action.kind != Attack::Kind::Cast) {
            checkHarm(fight, action, before.blowOf(action), action.sweeps);
        } else if (const SpellType& spell = fight.catalogs().spells[action.spell.value_or(SpellId())];
                   spell.kind == SpellType::Kind::Bolt) {
            checkHarm(fight, action, before.blowOf(spell, action.power), spell.bursts);
        } else {
            QCOMPARE(fight.count(ChampionHelped), 4);
        }
    }

    void changingRanksTakesTime()
    {
        Fight fight;
        QCOMPARE(fight.play("rank 1 3").refusalOf("attack 1"), Refusal::Recovering);
    }

    void whoeverStandsBehindTheDeadIsExposed()
    {
        Fight fight(foes({1, 1}, "Gnawer"));
        fight.hero(0).health = 0;
        QCOMPARE(fight.play("wait 900").who(ChampionHurt), (std::set{1, 2}));
    }

    void aStunIsSharedOutAndNotRenewed()
    {
        Fight fight(foes({1, 1}, "Goblin Slinger", 3, {}, "east"));
        fight.makeDummies();
        QCOMPARE(fight.play("attack 2 2; wait 5; attack 1 off 2").group().duration, 15);
        QCOMPARE(fight.group().age, 5);
    }

    void aBlowThatCanDoNothingTakesNoRoll()
    {
        Fight fight(foes({3, 1}, "Wraith"));
        QCOMPARE(fight.play("cast 4 Min Isk Vek; wait 12").amounts(MonsterHurt), QList{0});
        QVERIFY(fight.state.dice == Dice());
    }

    void anActionWaitsForItsSkill()
    {
        Fight fight;
        fight.give(0, GearSlot::Main, "Greatsword");
        QCOMPARE(fight.refusalOf("attack 1 2"), Refusal::Unskilled);
        QCOMPARE(fight.refusalOf("attack 1 3"), Refusal::NoSuchAction);
    }

    void hitsAndMissesComeAsTheNumbersSay()
    {
        Fight fight(foes({1, 1}, "Gloom Bat"));
        fight.makeDummies();
        const Champion fresh = fight.hero(0);
        int hits = 0;
        for (int round = 0; round < 1000; ++round) {
            fight.hero(0) = fresh;
            hits += fight.play("attack 1").count(MonsterHurt);
            QCOMPARE(fight.count(MonsterHurt) + fight.count(MonsterMissed), 1);
        }
        // 75, and 6 for two levels of arms, less the bat's 35.
        QVERIFY2(std::abs(hits - 460) < 50, qPrintable(QString::number(hits)));
    }

    void aStrikeFromBehindIsSureAndHeavy()
    {
        Fight fight(foes({1, 1}, "Gloom Bat", 1, {}, "east"));
        fight.makeDummies();
        const QList<int> hits = fight.play(QByteArray("attack 1;").repeated(10)).amounts(MonsterHurt);
        QCOMPARE(hits.size(), 10);
        QVERIFY(std::ranges::min(hits) >= 13);
    }

    void armourAndResistancesSoftenBlows()
    {
        const auto damageTaken = [](const QString& monster, GearSlot slot, const QString& item) {
            Fight fight(foes({1, 1}, monster));
            for (int index = 0; index < 4; ++index) {
                fight.hero(index).gear.clear();
                fight.hero(index).health = 100000;
                fight.give(index, slot, item);
            }
            fight.play("wait 30000");
            return 100 * fight.total(ChampionHurt) / fight.count(ChampionHurt);
        };
        const auto isNear = [](int measured, int expected) { return std::abs(measured - expected) < 50; };
        QVERIFY(isNear(damageTaken("Skeleton", GearSlot::Pack1, "Breastplate"), 1100));
        QVERIFY(isNear(damageTaken("Skeleton", GearSlot::Body, "Breastplate"), 737));
        QVERIFY(isNear(damageTaken("Wraith", GearSlot::Body, "Breastplate"), 900));
        QVERIFY(isNear(damageTaken("Wraith", GearSlot::Neck, "Moon Amulet"), 540));
    }

    void difficultyScalesDamageAndWindUps()
    {
        QList<int> damage;
        QList<int> windUps;
        for (const char* word : {"easy", "normal", "hard"}) {
            Fight fight(foes({1, 1}, "Ogre"));
            QVERIFY(fight.play(QByteArray("difficulty ") + word).await(MonsterWoundUp));
            windUps.append(fight.group().duration);
            QVERIFY(fight.await(ChampionHurt));
            damage.append(fight.total(ChampionHurt));
        }
        QCOMPARE(windUps, (QList{46, 36, 30}));
        QVERIFY(damage[0] < damage[1] && damage[1] < damage[2]);
    }

    void inAPeacefulGameMonstersFallOnMeeting()
    {
        Fight fight(holding(foes({1, 1}, "Ogre"), "<item type='Ruby Key'/>") + tile({2, 1}, "Pit"));
        QCOMPARE(fight.refusalOf("forward"), Refusal::MonsterInTheWay);
        fight.play("difficulty peaceful; wait 600; forward; forward");
        QCOMPARE(fight.state.monsters.size(), 0);
        QVERIFY(fight.lyingAt({0, {1, 1}}).contains("Ruby Key"));
        QCOMPARE((QList{fight.count(PartyFell), fight.count(ChampionHurt)}), (QList{1, 0}));
    }

    void whatWasShotIsGatheredInPassingButNotFromAPlate()
    {
        Fight fight(wall({2, 1}, "east", "Simple") + wall({2, 0}, "east", "Simple") +
                    tile({2, 0}, "Pressure Plate", "plate"));
        fight.give(2, GearSlot::Main, "Short Bow");
        QCOMPARE(fight.refusalOf("attack 3"), Refusal::NoAmmunition);
        fight.give(2, GearSlot::Quiver3, "Arrow");
        fight.play("attack 3; forward; wait 20; attack 4 2; wait 20; forward");
        QCOMPARE(fight.count(PartyHit), 0);
        QCOMPARE(fight.in(2, GearSlot::Quiver1), "Arrow");
        QCOMPARE(fight.in(3, GearSlot::Main), "Dagger");
        fight.play("back; left; attack 3; wait 20; forward; back");
        QCOMPARE(fight.word("plate"), "pressed");
    }

    void onlyWhatIsMadeForThrowingIsThrownUnasked()
    {
        Fight fight;
        for (const char* kept : {"Dagger", "Hatchet"}) {
            fight.give(3, GearSlot::Main, kept);
            QCOMPARE(fight.refusalOf("attack 4"), Refusal::BackRank);
            QCOMPARE(fight.refusalOf("attack 4 2"), Verdict());
        }
        fight.give(3, GearSlot::Main, "Dart");
        QCOMPARE(fight.play("attack 4").in(3, GearSlot::Main), "");
    }

    void theNextThrowingKnifeComesToHand()
    {
        Fight fight;
        fight.give(3, GearSlot::Main, "Throwing Knife");
        fight.give(3, GearSlot::Quiver2, "Throwing Knife");
        fight.give(3, GearSlot::Off, "Throwing Knife");
        QCOMPARE(fight.play("attack 4").in(3, GearSlot::Main), "Throwing Knife");
        QCOMPARE(fight.play("attack 4").in(3, GearSlot::Main), "");
    }

    void aWandRunsOut()
    {
        Fight fight;
        fight.give(3, GearSlot::Main, "Storm Wand");
        QCOMPARE(fight.play(QByteArray("attack 4;").repeated(13)).count(SpellCast), 12);
        QCOMPARE(fight.refusalOf("attack 4"), Refusal::UsedUp);
    }

    void aFirePotIsSpentInFlames()
    {
        Fight fight(item({0, 1}, "ne", "Fire Pot") + foes({3, 1}, "Sporeling"));
        fight.play("take ne; throw ne; wait 20");
        QCOMPARE((QList{fight.count(ItemBurst), fight.state.itemsSpent}), (QList{1, 1}));
        QCOMPARE(fight.catalogs().clouds[fight.state.clouds.first().type].name, "Flames");
    }

    void aLauncherHurtsTheSideThatItHits()
    {
        Fight fight(wall({0, 1}, "west", "Button", "button") + wall({6, 1}, "east", "Launcher", "trap") +
                    wire("button.pressed", "trap.fire"));
        fight.play("turn-left; turn-left;" + QByteArray("use; wait 30;").repeated(12));
        QCOMPARE(fight.who(ChampionHurt), (std::set{2, 3}));
    }

    void onlyABreakableDoorIsChoppedThrough()
    {
        const QByteArray chopping = QByteArray("attack 1; attack 2;").repeated(4);
        Fight sturdy(doorway({1, 1}, "door"));
        QCOMPARE(sturdy.play(chopping).amounts(DoorStruck), QList<int>(8, 0));
        QCOMPARE(sturdy.word("door"), "closed");

        Fight fight(doorway({1, 1}, "door", "isBreakable|hasButton") + device("Counter", "count", "Goal=1") +
                    wire("door.opened", "count.increment") + wire("count.on", "door.close", 5));
        QCOMPARE(fight.play("attack 1").word("door"), "closed");
        QCOMPARE(fight.play(chopping + "wait 90").count(DoorBroken), 1);
        QCOMPARE((QStringList{fight.word("door"), fight.word("count")}), (QStringList{"broken", "on"}));
        QCOMPARE(fight.refusalOf("use"), Refusal::Stuck);
        QCOMPARE(fight.refusalOf("forward"), Verdict());
        QVERIFY(fight.state.doorDamage.isEmpty());
    }

    void aDoorCrushesUntilItsWayIsClear()
    {
        Fight fight(doorway({1, 1}, "door", "isOpened|hasButton") + foes({1, 1}, "Sporeling"));
        QVERIFY(fight.play("use").await(MonsterDied));
        QVERIFY(fight.count(DoorCrushed) > 3);
        QCOMPARE(fight.play("wait 60").word("door"), "closed");

        Fight caught(doorway({1, 1}, "door", "isOpened") + device("Timer", "timer", "isRunning") +
                     wire("timer.fired", "door.close"));
        QCOMPARE(caught.play("forward; wait 100").who(ChampionHurt), (std::set{0, 1, 2, 3}));
        QCOMPARE(caught.play("forward; wait 60").word("door"), "closed");
    }

    void aFallHurtsAndShovesAsideWhatIsBelow()
    {
        Fight fight(tile({1, 1}, "Pit") + on(1, foes({1, 1}, "Skeleton")));
        QCOMPARE(fight.play("forward").who(ChampionHurt).size(), 4);
        QCOMPARE(tilesBetween(fight.groupTile(), {1, 1}), 1);

        Sketch cell = foes({1, 1}, "Skeleton");
        for (const Direction side : allDirections)
            cell += wall({1, 1}, nameOf(side), "Simple");
        Fight cramped(tile({1, 1}, "Pit") + on(1, cell));
        QCOMPARE(cramped.play("forward").count(MonsterDied), 1);
    }
};

const Registered<CombatTest> combatTest;

} // namespace dm::test

#include "CombatTest.moc"
