#include "common/rails/RailPieces.h"
#include "common/rails/TrackShape.h"
#include "game/rules/Rules.h"
#include "tests/game/RandomPlay.h"
#include "tests/support/RandomRailway.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QLineF>
#include <QTest>

namespace dm::test {
namespace {

/// A wagon as one would measure it on the map, with no trust in its train's own bookkeeping.
struct Sighting {
    Track track;
    int position = 0;
    QPointF point;
    QSet<int> coupledTo;
};

QMap<int, Sighting> sightings(const GameState& state)
{
    QMap<int, Sighting> seen;
    for (const Train& train : state.fleet.trains) {
        for (qsizetype index = 0; index < train.wagons.size(); ++index) {
            const Wagon& wagon = train.wagons[index];
            const TilePos tile = wagon.track.place.tile;
            Sighting& each = seen[wagon.origin];
            each = {
                wagon.track, train.position, QPointF(tile.x, tile.y) + pointOn(wagon.track, train.position).point, {}};
            for (const qsizetype other : {index - 1, index + 1}) {
                if (other >= 0 && other < train.wagons.size())
                    each.coupledTo.insert(train.wagons[other].origin);
            }
        }
    }
    return seen;
}

bool isOnRails(const Dungeon& dungeon, const Sighting& wagon)
{
    const Track track = wagon.track;
    return std::ranges::any_of(waysAt(dungeon, track.place),
                               [&](Way way) { return Way{way.from, way.to}.isLike({track.from, track.to}); });
}

/// Along the rails, if one is on the edge that follows the other's.
std::optional<int> unitsBetween(const Sighting& a, const Sighting& b)
{
    if (a.track.follows(b.track))
        return Track::length + a.position - b.position;
    return b.track.follows(a.track) ? std::optional(Track::length + b.position - a.position) : std::nullopt;
}

QString faultBetween(const Sighting& wagon, const Sighting& other, bool areCoupled)
{
    // One that doubles back from a switch passes 0.699 tiles from the next, which goes straight on. None come nearer.
    constexpr double nearest = 0.699;
    if (other.track.place.level != wagon.track.place.level)
        return {};
    if (other.track.place == wagon.track.place || QLineF(wagon.point, other.point).length() < nearest)
        return "two wagons overlap";
    const std::optional<int> units = unitsBetween(wagon, other);
    const bool isWrong = areCoupled ? units != Track::length : units.value_or(Track::length) < Track::length;
    return isWrong ? "the spacing has changed" : QString();
}

/// What is wrong with where the wagons are, or with how they got there in one tick or command.
QString faultIn(const Dungeon& dungeon, const QMap<int, Sighting>& before, const QMap<int, Sighting>& now,
                const Events& events)
{

    const bool mayPart = std::ranges::any_of(events, [](const Event& event) {
        return event.kind == EventKind::Uncoupled || event.kind == EventKind::WagonFell;
    });
    for (const auto& [id, wagon] : now.asKeyValueRange()) {
        if (!isOnRails(dungeon, wagon))
            return "a wagon has left the rails";
        if (!mayPart && !wagon.coupledTo.contains(before[id].coupledTo))
            return "a train has come apart";
        if (!mayPart && QLineF(wagon.point, before[id].point).length() > 2.001)
            return "a wagon has jumped";
        for (const auto& [otherId, other] : now.asKeyValueRange()) {
            if (const QString fault =
                    otherId > id ? faultBetween(wagon, other, wagon.coupledTo.contains(otherId)) : QString();
                !fault.isEmpty())
                return fault;
        }
    }
    return now.size() == before.size() || mayPart ? QString() : "a wagon has vanished";
}

} // namespace

class RandomTrainsTest : public QObject {
    Q_OBJECT

private slots:
    void wagonsNeverOverlapLeaveTheRailsOrChangeTheirSpacing()
    {
        QMap<EventKind, int> counts;
        int backwardRolls = 0;
        for (quint32 seed = 1; seed <= 40; ++seed) {
            const World world(randomRailway(builtInCatalogs(), seed));
            GameState state = world.newGame();
            beginGame(world, state);
            QRandomGenerator random(seed);
            QMap<int, Sighting> before = sightings(state);
            for (int step = 0; step < 450; ++step) {
                const Events events =
                    step % 5 == 0
                        ? perform(world, state, {static_cast<Verb>(random.bounded(static_cast<int>(Verb::Wait)))})
                              .events
                        : passTime(world, state);
                const QMap<int, Sighting> now = sightings(state);
                const QString fault = faultIn(world.dungeon(), before, now, events);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(fault)));
                before = now;
                for (const Event& event : events)
                    ++counts[event.kind];
                backwardRolls += static_cast<int>(std::ranges::count_if(state.fleet.trains, [](const Train& train) {
                    return train.isBetween() && train.wagons.size() > 1 && train.head().isBackward;
                }));
            }
            QCOMPARE(serialsIn(state).size(), state.itemsMade - state.itemsSpent);
        }
        using enum EventKind;
        for (const EventKind kind : {TrainRolled, TrainBumped, TrainStopped, TrainRammed, Coupled, Uncoupled,
                                     SwitchThrown, WagonFell, WagonWrecked, PartyCarried, PartySwung, Alighted})
            QVERIFY2(counts[kind] >= 5, qPrintable(QString("event %1 is too rare").arg(static_cast<int>(kind))));
        QVERIFY(backwardRolls > 1000);
    }

    /// On one line, passing through would change the wagons' order.
    void noWagonPassesThroughAnotherAtAnySpeed()
    {
        using namespace sketch;
        for (const int speed : {1, 7, 59, 60, 61, 120}) {
            for (const int other : {1, 13, 120}) {
                const QString runs = "isRunning|turnsBack|Docking=stop|Speed=";
                const World world((rails({{0, 0}, {6, 0}}) +
                                   device("Steam Engine", "a", runs + QString::number(speed) + "|Facing=east", {0, 0}) +
                                   device("Steam Engine", "b", runs + QString::number(other) + "|Facing=west", {5, 0}))
                                      .dungeon());
                GameState state = world.newGame();
                double least = 99;
                for (int tick = 0; tick < 400; ++tick) {
                    passTime(world, state);
                    const QMap<int, Sighting> seen = sightings(state);
                    least = std::min(least, seen.last().point.x() - seen.first().point.x());
                }
                QVERIFY2(least > 0.999 && least < 3.01,
                         qPrintable(QString("%1, %2: %3").arg(speed).arg(other).arg(least)));
            }
        }
    }

    void theRestOfATrainTracesItsHead()
    {
        int traced = 0;
        for (quint32 seed = 1; seed <= 15; ++seed) {
            const World world(randomRailway(builtInCatalogs(), seed));
            GameState state = world.newGame();
            beginGame(world, state);
            for (int tick = 0; tick < 300; ++tick) {
                const Fleet before = state.fleet;
                passTime(world, state);
                for (const Train& train : std::as_const(state.fleet.trains)) {
                    const WagonRef head = before.wagonOf(train.head().origin).value_or(WagonRef());
                    const Train& old = before.trainOf(head);
                    const bool hasCrossedOnce = head.wagon == 0 && old.wagons.size() == train.wagons.size() &&
                                                old.position > Track::middle && old.spare == train.head().track &&
                                                old.tail().origin == train.tail().origin;
                    for (qsizetype index = 1; hasCrossedOnce && index < train.wagons.size(); ++index) {
                        QCOMPARE(train.wagons[index].track, old.wagons[index - 1].track);
                        ++traced;
                    }
                }
            }
        }
        QVERIFY(traced > 100);
    }
};

const Registered<RandomTrainsTest> randomTrainsTest;

} // namespace dm::test

#include "RandomTrainsTest.moc"
