#include "game/rules/railway/Rolling.h"

#include "game/rules/combat/Clouds.h"
#include "game/rules/combat/Wounds.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Prospect.h"
#include "game/rules/railway/Switches.h"
#include "game/rules/railway/Trains.h"
#include "game/rules/railway/Wrecks.h"

namespace dm {
namespace {

bool isActive(const Train& train)
{
    return !train.wagons.isEmpty() && (train.isBetween() || train.drive != Drive::Idle || train.mustReverse);
}

/// One train's move of one unit.
class Roll {
public:
    Roll(Scene& scene, int index) : m_scene(scene), m_state(scene.state), m_index(index) {}

    void advance()
    {
        if (train().isBetween() ? !mayCloseUp() : !depart())
            return;
        if (++train().position == Track::length)
            crossJoint();
        else if (!train().isBetween())
            arrive();
    }

private:
    /// The list may move whenever a train is split.
    Train& train() const { return m_state.fleet.trains[m_index]; }
    const RollingStock& motor() const { return powerOf(m_scene.world, train()); }
    bool turnsBack() const { return train().drive == Drive::Steam && motor().turnsBack; }

    bool hasPower() const
    {
        const std::optional<WagonRef> ridden = m_state.fleet.at(m_state.party.pose.place);
        if (train().drive == Drive::Party)
            return ridden && ridden->train == m_index;
        return train().drive != Drive::Idle && (train().drive != Drive::Steam || motor().isEngine);
    }

    /// Returns whether it has taken the next tile.
    bool depart()
    {
        if (std::exchange(train().mustReverse, false))
            reverse(m_scene, m_index);
        while (hasPower()) {
            const Prospect prospect = prospectOf(m_scene, train(), m_index);
            if (prospect.kind == Prospect::Clear) {
                train().spare = chooseBranch(prospect.next);
                train().isWaiting = false;
                return true;
            }
            if (!overcome(prospect)) {
                balk(prospect);
                return false;
            }
        }
        train().halt();
        return false;
    }

    /// Returns whether that has changed what lies ahead.
    bool overcome(const Prospect& prospect)
    {
        if (prospect.kind == Prospect::Meeting)
            return dock(prospect.other);
        if (prospect.kind != Prospect::Cornered || train().isWaiting)
            return false;
        ram(prospect.next.place);
        return !isOccupied(m_state, prospect.next.place);
    }

    /// An engine or a driver waits at a door, a crossing and a brake. Anything else ends the run, or turns it back.
    void balk(const Prospect& prospect)
    {
        using enum Prospect::Kind;
        const bool mayClear = prospect.kind == Door || prospect.kind == Traffic || prospect.kind == Braked;
        if (!std::exchange(train().isWaiting, true))
            m_scene.tell(mayClear ? EventKind::TrainStopped : EventKind::TrainBumped, train().head());
        if (turnsBack()) {
            if (!isAboutToClear(prospect) && prospectOf(m_scene, train().reversed(), m_index).kind == Clear)
                reverse(m_scene, m_index);
        } else if (!mayClear || train().drive == Drive::Pushed || train().drive == Drive::Dragged) {
            train().halt();
        }
    }

    bool isAboutToClear(const Prospect& prospect) const
    {
        if (prospect.kind == Prospect::Traffic)
            return std::as_const(m_state.fleet.trains)[prospect.other].isUnderWay();
        return prospect.kind == Prospect::Door && m_scene.terrain.find<Door>({prospect.next.place}).state.isOn;
    }

    /// After a long stillness it keeps to the switches, so that a long wait repeats its states and costs little.
    Track chooseBranch(Track next) const
    {
        const Tracks branches = m_scene.world.railway().beyond(train().head().track);
        if (branches.size() < 2 || train().drive != Drive::Steam || !motor().choosesBranches ||
            m_state.party.stillTicks == Party::longestStillness)
            return next;
        if (const auto points = switchAt(m_scene.terrain, next.place); isFree(points))
            answer({m_scene, points.index}, *points.workings, {m_state.dice.chance(50) ? Action::On : Action::Off});
        return setTrack(m_scene.terrain, branches);
    }

    /// Returns whether the two have coupled. Of two that pull against each other, an engine beats a cart.
    bool dock(int other)
    {
        const Docking mode = dockingOf(m_scene, train(), other);
        if (mode == Docking::Stop)
            return false;
        const Train met = m_state.fleet.trains[other];
        const bool metEngine = powerOf(m_scene.world, met).isEngine;
        const bool metPower = met.drive == Drive::Steam || met.drive == Drive::Party;
        const bool isHeadOn = metPower && !met.tail().track.follows(train().head().track);
        const bool hadEngine = motor().isEngine;
        join(m_scene, m_index, other);
        const bool isTooHeavy = metEngine && !metPower && train().drive == Drive::Pushed;
        if (mode == Docking::CoupleAndStop || (isHeadOn && metEngine == hadEngine) || isTooHeavy) {
            train().halt();
        } else if (metPower && metEngine && !hadEngine) {
            train().drive = met.drive;
            if (isHeadOn)
                reverse(m_scene, m_index);
        }
        return true;
    }

    /// False if it is right behind another train, and stays a train of its own.
    bool mayCloseUp()
    {
        for (int other = 0; other < m_state.fleet.trains.size(); ++other) {
            const Train& ahead = std::as_const(m_state.fleet.trains)[other];
            if (other == m_index || ahead.position != train().position || ahead.wake().place != train().goal().place)
                continue;
            if (ahead.tail().track.follows(train().head().track) && dock(other))
                return true;
            if (!turnsBack() && std::exchange(train().drive, Drive::Idle) != Drive::Idle)
                m_scene.tell(EventKind::TrainBumped, train().head());
            return false;
        }
        return true;
    }

    void ram(Place place) const
    {
        Blow blow;
        for (const Wagon& wagon : std::as_const(train().wagons))
            blow.damage = std::max(blow.damage, stockOf(m_scene.world, wagon).damage);
        m_scene.tell(EventKind::TrainRammed, train().head()).place = place;
        if (const std::optional<int> group = m_state.monsters.indexAt(place))
            hitGroup(m_scene, *group, {blow, true});
        else
            hurtParty(m_scene, blow);
    }

    /// One who has lost the room to dodge since the train set out is scooped up.
    void clearLine(Track track) const
    {
        if (!isOccupied(m_state, track.place))
            return;
        ram(track.place);
        const std::optional<Place> room = roomToDodge(m_scene, track);
        const std::optional<int> group = m_state.monsters.indexAt(track.place);
        if (room && group) {
            placeGroup(m_scene, *group, {*room, m_state.monsters[*group].pose.facing});
        } else if (room && m_state.party.pose.place == track.place) {
            m_scene.tell(EventKind::PartyThrown).place = *room;
            placeParty(m_scene, {*room, m_state.party.pose.facing});
        }
    }

    /// Each wagon takes the track of the one before it. All have moved before any plate hears of it.
    void crossJoint() const
    {
        Track next = train().spare.value_or(Track());
        clearLine(next);
        QList<Place> places{next.place};
        for (Wagon& wagon : train().wagons) {
            std::swap(wagon.track, next);
            places.append(next.place);
        }
        train().spare = next;
        train().position = 0;
        if (const Place behind = next.place.moved(next.from);
            train().drive == Drive::Pushed && m_state.party.pose.place == behind)
            places.append(behind);
        for (qsizetype index = 1; index < places.size(); ++index)
            carry(m_scene, places[index], places[index - 1]);
        for (const Place place : std::as_const(places))
            sense(m_scene, {place});

        const Wagon& power = motorOf(m_scene.world, train());
        m_scene.tell(EventKind::TrainRolled, power);
        if (train().drive == Drive::Steam || train().drive == Drive::Party)
            makeCloud(m_scene, motor().smoke, power.track.place);
    }

    void arrive() const
    {
        const Place behind = train().spare.value_or(Track()).place;
        train().spare.reset();
        const Train arrived = train();
        if (arrived.drive == Drive::Pushed || arrived.drive == Drive::Dragged)
            train().halt();
        else if (arrived.drive == Drive::Idle)
            m_scene.tell(EventKind::TrainStopped, arrived.head());
        for (const Wagon& wagon : arrived.wagons)
            swingRiders(m_scene, wagon.track.place, wagon.track.entry(), wagon.track.to);
        for (const Wagon& wagon : arrived.wagons) {
            dislodgeWagon(m_scene, wagon.track.place, Momentum::Rolling);
            dislodgeRiders(m_scene, wagon.track.place);
        }
        if (arrived.drive == Drive::Pushed && m_state.party.pose.place == behind)
            placeParty(m_scene, m_state.party.pose, Entrance::ByStep);
    }

    Scene& m_scene;
    GameState& m_state;
    int m_index;
};

} // namespace

bool areTrainsAbout(const GameState& state)
{
    return std::ranges::any_of(state.fleet.trains, isActive);
}

void moveTrains(Scene& scene)
{
    const QList<Train>& trains = scene.state.fleet.trains;
    bool hasMoved = true;
    for (int unit = 0; hasMoved; ++unit) {
        hasMoved = false;
        for (int index = 0; index < trains.size() && scene.state.outcome == Outcome::Playing; ++index) {
            const Train& train = trains[index];
            if (isActive(train) && unit < (train.isWaiting ? 1 : speedOf(scene.world, train))) {
                Roll(scene, index).advance();
                hasMoved = true;
            }
        }
    }
}

} // namespace dm
