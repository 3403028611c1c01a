#include "game/save/SaveFile.h"
#include "tests/game/RandomPlay.h"
#include "tests/game/rules/play/Fight.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

using namespace sketch;

/// Random play among monsters, in which every spell, action and monster's attack must come to pass.
class BrawlTest : public QObject {
    Q_OBJECT

    static Sketch arena(int round)
    {
        const QList<MonsterType>& kinds = builtInCatalogs().monsters.types();
        const auto kind = [&](int nth) { return kinds[(round + 3 * nth) % kinds.size()].name; };
        return holding(foes({4, 1}, kind(0), 4, "Stance=hunt", "west", "first"),
                       "<item type='Sack'><item type='Dart'/></item>") +
               foes({6, 2}, kind(1), 2, "Stance=roam") + on(1, foes({2, 2}, kind(2), 3)) + dark(30) +
               doorway({3, 0}, "door", "hasButton|isBreakable") + tile({2, 2}, "Pit", "pit", "isOpened=false") +
               on(1, tile({5, 0}, "Stairs Up")) + tile({5, 2}, "Teleporter", {}, "Target=nest|isHidden") +
               wall({0, 1}, "west", "Altar") + wall({0, 0}, "north", "Fountain") +
               device("Monster Spawner", "nest", "Cap=2|Limit=4|Monster=" + kind(4), {6, 0}) +
               device("Timer", "timer", "isRunning|repeats|Ticks=170") + wire("timer.fired", "nest.fire") +
               wire("timer.fired", "pit.toggle") + wire("first.defeated", "door.toggle");
    }

    /// Each champion gets the next weapon in the catalog, and what it and the spells may need.
    void rearm(Fight& fight)
    {
        const QList<ItemType>& items = fight.catalogs().items.types();
        for (int index = 0; index < Party::mostChampions; ++index) {
            do
                m_nextItem = (m_nextItem + 1) % items.size();
            while (items[m_nextItem].actions.isEmpty());
            fight.give(index, GearSlot::Main, items[m_nextItem].name);
            fight.give(index, GearSlot::Pack1, "Empty Flask");
            for (const auto& [slot, type] :
                 {std::pair(GearSlot::Quiver1, "Arrow"), std::pair(GearSlot::Quiver2, "Stone"),
                  std::pair(GearSlot::Quiver3, "Crossbow Bolt")})
                fight.give(index, slot, type);
            fight.hero(index).mana = 60;
        }
    }

    void note(Fight& fight, const Events& events)
    {
        for (const Event& event : events) {
            if (event.kind == EventKind::SpellCast && event.champion)
                m_seen << fight.catalogs().spells[event.spell.value_or(SpellId())].name;
            if (event.kind == EventKind::MonsterAttacked)
                m_seen << fight.catalogs().monsters[event.monster.value_or(MonsterId())].name + ' ' +
                              nameOf(event.attack);
            m_kinds.insert(event.kind);
        }
    }

    void play(Fight& fight, const Command& command)
    {
        note(fight, passTime(fight.world, fight.state, ticksUntilReady(fight.state, command)));
        const GameState before = fight.state;
        const QString weapon = fight.in(command.pocket().champion, command.pocket().slot);
        const Reply reply = perform(fight.world, fight.state, command);
        QVERIFY(!reply.refusal || fight.state == before);
        if (!reply.refusal && command.verb == Verb::Attack)
            m_seen << weapon + QString::number(command.number.value_or(0));
        note(fight, reply.events);
    }

    static void checkLaws(Fight& fight)
    {
        const GameState& state = fight.state;
        const QList<int> serials = serialsIn(state);
        QCOMPARE(serials.size(), state.itemsMade - state.itemsSpent);
        QVERIFY(std::ranges::adjacent_find(serials) == serials.end());
        for (int index = 0; index < state.monsters.size(); ++index) {
            const Group& group = state.monsters[index];
            QVERIFY(state.monsters.indexAt(group.pose.place) == index && group.pose.place != state.party.pose.place);
            QVERIFY(!fight.world.dungeon().isRock(group.pose.place) && group.attacker < group.members.size());
        }
        for (int index = 0; index < Party::mostChampions; ++index)
            QVERIFY(fight.hero(index).health <= fight.stats(index).maxHealth && fight.hero(index).mana >= 0);
    }

    static void checkSave(const Fight& fight)
    {
        const Game game{Bundle::of(fight.world.dungeon(), "arena"), fight.state};
        const auto loaded = readGame(writeGame(game, {}, {}), "arena.dmsave", builtInCatalogs());
        QCOMPARE(failureOf(loaded), "");
        QVERIFY(loaded->state == fight.state);
    }

    static QStringList everything()
    {
        QStringList all;
        for (const SpellType& spell : builtInCatalogs().spells.types())
            all << spell.name;
        for (const ItemType& item : builtInCatalogs().items.types()) {
            for (int number = 0; number < item.actions.size(); ++number)
                all << item.name + QString::number(number);
        }
        for (const MonsterType& monster : builtInCatalogs().monsters.types()) {
            for (const Attack& attack : monster.attacks)
                all << monster.name + ' ' + nameOf(attack.kind);
        }
        return all;
    }

    QSet<QString> m_seen;
    std::set<EventKind> m_kinds;
    qsizetype m_nextItem = 0;

private slots:
    void keepsTheLawsAndSavesAtAnyMoment()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 40 && !QTest::currentTestFailed(); ++round) {
            Fight fight(arena(round));
            for (int index = 0; index < 3; ++index)
                fight.train(index);
            for (int turn = 0; turn < 300 && fight.state.outcome == Outcome::Playing; ++turn) {
                if (turn % 25 == 0) {
                    checkSave(fight);
                    rearm(fight);
                }
                const int champion = random.bounded(Party::mostChampions);
                play(fight, turn % 4 == 0 ? Command::attack(champion, GearSlot::Main, random.bounded(3))
                                          : randomCommand(random, fight.catalogs()));
                checkLaws(fight);
            }
        }
        QStringList missing = everything();
        missing.removeIf([&](const QString& name) { return m_seen.contains(name); });
        QCOMPARE(missing, QStringList());
        using enum EventKind;
        for (const EventKind kind :
             {MonsterFell, MonsterTeleported, MonsterFled, MonsterBlocked, MonsterDied, MonsterAppeared,
              ChampionPoisoned, ChampionDied, DoorStruck, ItemGathered, ItemBurst, FellAsleep})
            QVERIFY2(m_kinds.contains(kind), QByteArray::number(static_cast<int>(kind)));
    }
};

const Registered<BrawlTest> brawlTest;

} // namespace dm::test

#include "BrawlTest.moc"
