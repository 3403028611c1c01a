#include "game/rules/combat/Magic.h"
#include "game/rules/party/Light.h"
#include "tests/game/rules/play/Fight.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

using namespace sketch;
using enum EventKind;

class MagicTest : public QObject {
    Q_OBJECT

    /// Has Oyelle cast a spell at power 2.
    static void cast(Fight& fight, const QString& name)
    {
        const SpellId id = fight.catalogs().spells.idOf(name).value_or(SpellId());
        fight.train(2);
        const int mana = fight.hero(2).mana;
        fight.play("cast 3 " + runesOf(fight.catalogs(), {id, 2}).toUtf8());
        QCOMPARE(fight.count(SpellCast), 1);
        QCOMPARE(mana - fight.hero(2).mana, fight.catalogs().spells[id].mana * 3 / 2);
        QVERIFY(fight.state.party.book.contains(id));
    }

    static void checkBolt(const SpellType& spell)
    {
        Fight fight(foes({4, 1}, "Goblin Slinger", 4));
        fight.makeDummies();
        cast(fight, spell.name);
        const Blow blow = fight.stats(2).blowOf(spell, 2);
        QVERIFY(fight.await(SpellLanded));
        const QList<int> hits = fight.amounts(MonsterHurt).mid(0, 4);
        QCOMPARE(hits.size(), spell.bursts ? 4 : 1);
        QVERIFY(std::ranges::min(hits) >= DamageRange::of(blow).least &&
                std::ranges::max(hits) <= DamageRange::of(blow).most);
        QVERIFY(fight.group().members[1].poison >= blow.poison);
        QCOMPARE(fight.group().deed == Deed::Reeling, blow.stun > 0);
        QVERIFY(fight.state.clouds.first().type == spell.cloud);
    }

    static void checkCloud(const SpellType& spell)
    {
        Fight fight(foes({1, 1}, "Goblin Slinger"));
        fight.makeDummies();
        cast(fight, spell.name);
        QVERIFY(fight.state.clouds.first().type == spell.cloud);
        const CloudType& cloud = fight.catalogs().clouds[fight.state.clouds.first().type];
        QCOMPARE(fight.play("wait 600").count(MonsterHurt), cloud.blow.damage > 0 ? cloud.ticks / ticksPerSecond : 0);
        QVERIFY(fight.state.clouds.isEmpty());
        QCOMPARE(fight.play("turn-left; turn-left").refusalOf("recast"), Refusal::Wall);
    }

    static void checkBlessing(const SpellType& spell)
    {
        Fight fight;
        fight.hero(1).health = fight.hero(1).food = fight.hero(1).water = 10;
        cast(fight, spell.name);
        const Benefit gives = atPower(spell.benefit, 2);
        QCOMPARE((QList{fight.hero(1).health, fight.hero(1).food, fight.hero(1).water}),
                 (QList{10 + gives.health, 10 + gives.food, 10 + gives.water}));
        if (!gives.charm)
            return;
        QCOMPARE(fight.hero(1).strengthOf(*gives.charm), gives.strength);
        QVERIFY(fight.play("wait " + QByteArray::number(gives.seconds * ticksPerSecond - 1))
                    .state.party.hasCharm(*gives.charm));
        QCOMPARE(fight.play("wait 1").count(CharmEnded), 1);
    }

    static void checkBrew(const SpellType& spell)
    {
        Fight fight;
        cast(fight, spell.name);
        const ItemState flask = fight.hero(2).gear[GearSlot::Pack1];
        QVERIFY(flask.type == spell.product && flask.power == 2);
        QCOMPARE(fight.play("recast; wait 90").refusalOf("recast"), Refusal::NoVessel);
    }

    static void checkKnock(const SpellType& spell)
    {
        Fight fight(tile({1, 1}, "Pit") + foes({2, 1}, "Gnawer") + doorway({5, 1}, "door", "hasButton"));
        cast(fight, spell.name);
        QCOMPARE(fight.play("wait 60").word("door"), "open");
        QCOMPARE(fight.play("recast; wait 60").word("door"), "closed");
        Fight plain(doorway({5, 1}, "door"));
        cast(plain, spell.name);
        QCOMPARE(plain.play("wait 60").word("door"), "closed");
    }

    static void checkDread(const SpellType& spell)
    {
        Fight fight(foes({1, 1}, "Skeleton"));
        cast(fight, spell.name);
        QCOMPARE(fight.play("wait 150").count(MonsterAttacked), 0);
        QVERIFY(fight.groupTile().x > 3);
        QVERIFY(fight.await(MonsterAttacked));
        Fight steadfast(foes({1, 1}, "Ogre"));
        cast(steadfast, spell.name);
        QCOMPARE(steadfast.count(MonsterFled), 0);
    }

private slots:
    void everySpellHasItsEffect_data()
    {
        QTest::addColumn<QString>("name");
        QCOMPARE(builtInCatalogs().spells.types().size(), 25);
        for (const SpellType& spell : builtInCatalogs().spells.types())
            QTest::newRow(qPrintable(spell.name)) << spell.name;
    }

    void everySpellHasItsEffect()
    {
        QFETCH(const QString, name);
        const SpellType& spell = *builtInCatalogs().spells.find(name);
        constexpr PerEach<SpellType::Kind, void (*)(const SpellType&)> checks{
            {checkBolt, checkKnock, checkCloud, checkBlessing, checkBrew, checkDread}};
        checks[spell.kind](spell);
    }

    void charmsChangeTheNumbers()
    {
        Fight fight(dark() + tile({1, 1}, "Pit"));
        const Stats before = fight.play("swap 2 off; stow; swap 4 off").stats(0);
        cast(fight, "Ember Light");
        QCOMPARE(partyLight(fight.world, fight.state).strength, 87);
        QCOMPARE(partyLight(fight.world, fight.state).colour, QColor("#ffb070"));
        for (const char* name : {"Fire Ward", "Cold Ward", "Stoneskin", "Haste", "Featherfall"}) {
            fight.hero(2).cooldown = 0;
            cast(fight, name);
        }
        QCOMPARE(fight.stats(0).armour, before.armour + 8);
        for (const Harm harm : {Harm::Fire, Harm::Frost, Harm::Spirit})
            QCOMPARE(fight.stats(0).resists[harm], 43);
        QCOMPARE(fight.play("attack 1").hero(0).cooldown, 42 * 3 / 4);
        QCOMPARE(fight.play("forward").count(PartyFell), 1);
        QCOMPARE(fight.count(ChampionHurt), 0);
    }

    void veilAndFogHideTheParty()
    {
        for (const char* name : {"Veil", "Fog"}) {
            Fight fight(foes({6, 1}, "Goblin Slinger"));
            cast(fight, name);
            QCOMPARE(fight.play("wait 280").count(MonsterAlerted), 0);
            QCOMPARE(fight.play("attack 1; wait 60").count(MonsterAlerted), 1);
        }
    }

    void aStrongerPotionHealsMore()
    {
        Fight fight;
        cast(fight, "Brew Healing");
        fight.hero(2).health = 1;
        QCOMPARE(fight.play("apply 3 pack1").hero(2).health, 46);
    }

    void runesMustFollowTheGrammar()
    {
        const Fight fight;
        QCOMPARE(fight.refusalOf("cast 4  min PYR vek"), Verdict());
        for (const char* runes : {"Pyr Vek", "Min", "Min Vek Pyr", "Min Erd Vek", "Min Pyr Vek Vek", "Min Xyzzy"})
            QCOMPARE(fight.refusalOf(QByteArray("cast 4 ") + runes), Refusal::NoSuchSpell);
        QCOMPARE(fight.refusalOf("recast"), Refusal::NoSuchSpell);
        QCOMPARE(fight.refusalOf("cast 2 Min Pyr"), Refusal::NoMana);
    }

    void aSpellBeyondTheCasterFizzlesAndStillTeaches()
    {
        Fight fight;
        fight.play("cast 3 Ald Pyr Vek");
        QCOMPARE((QList{fight.count(SpellFizzled), fight.hero(2).mana, fight.hero(2).experience[Skill::Sorcery]}),
                 (QList{1, 13, 12}));
        QVERIFY(fight.state.missiles.isEmpty());
    }

    void recastFollowsTheCasterThroughTheRanks()
    {
        Fight fight;
        QCOMPARE(fight.play("cast 4 Min Pyr; rank 4 1; recast").who(SpellCast), (std::set{0, 3}));
    }

    void aScrollAddsItsSpellToTheBook()
    {
        Fight fight(item({0, 1}, "ne", "Scroll", {}, "Text=Knock|Spell=Far Hand"));
        QCOMPARE(fight.play("take ne; apply 1; apply 2").count(SpellLearnt), 1);
        QCOMPARE(fight.events[1].words, "Knock");
        QCOMPARE(fight.catalogs().spells[fight.state.party.book.last()].name, "Far Hand");
    }

    void aFireballBreaksADoorAndComesBackThroughATeleporter()
    {
        Fight fight(doorway({3, 1}, "door", "isBreakable") + tile({4, 1}, "Teleporter", {}, "Turn=around"));
        fight.train(3);
        QCOMPARE(fight.play("cast 4 Ald Pyr Vek; wait 60; recast; wait 60").word("door"), "broken");
        QCOMPARE(fight.play("recast; wait 60").who(ChampionHurt).size(), 4);
    }
};

const Registered<MagicTest> magicTest;

} // namespace dm::test

#include "MagicTest.moc"
