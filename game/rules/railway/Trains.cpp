#include "game/rules/railway/Trains.h"

#include "game/rules/railway/Switches.h"

namespace dm {
namespace {

void putAhead(Train& train, Train& ahead)
{
    train.wagons = std::exchange(ahead.wagons, {}) + train.wagons;
    if (train.position > Track::middle)
        train.spare = ahead.spare;
    ahead = {};
}

bool startsCoupled(const World& world, const Wagon& wagon)
{
    return stockOf(world, wagon).startsCoupled;
}

/// Takes in the new wagons that stand ahead of a train, one after another.
void gatherAhead(Scene& scene, int index, int firstNew)
{
    const World& world = scene.world;
    Fleet& fleet = scene.state.fleet;
    Train& train = fleet.trains[index];
    while (startsCoupled(world, train.head())) {
        const std::optional<WagonRef> next = fleet.at(train.head().track.place.moved(train.head().track.to));
        if (!next || next->train == index || next->train < firstNew || !startsCoupled(world, fleet[*next]) ||
            !isNextAhead(train, fleet.trainOf(*next)) ||
            !leadsTo(scene.terrain, train.head().track, fleet[*next].track))
            return;
        Train& ahead = fleet.trains[next->train];
        if (!ahead.tail().track.follows(train.head().track))
            ahead = ahead.reversed();
        putAhead(train, ahead);
    }
}

} // namespace

const RollingStock& stockOf(const World& world, const Wagon& wagon)
{
    return *world.mechanisms()[wagon.origin].as<RollingStock>();
}

const Wagon& motorOf(const World& world, const Train& train)
{
    return *std::ranges::max_element(train.wagons, {}, [&](const Wagon& wagon) {
        const RollingStock& stock = stockOf(world, wagon);
        return std::pair(stock.isEngine, stock.speed);
    });
}

const RollingStock& powerOf(const World& world, const Train& train)
{
    return stockOf(world, motorOf(world, train));
}

int speedOf(const World& world, const Train& train)
{
    return train.drive == Drive::Pushed ? pushingSpeed : powerOf(world, train).speed;
}

std::optional<WagonRef> cartAt(const World& world, const GameState& state, Place place)
{
    const std::optional<WagonRef> ref = state.fleet.at(place);
    return ref && !stockOf(world, state.fleet[*ref]).isEngine ? ref : std::nullopt;
}

std::optional<Track> trackToward(const Terrain& terrain, Pose pose)
{
    return trackToward(terrain.world().railway().tracksOn(pose.place), switchAt(terrain, pose.place).state.isOn,
                       pose.facing);
}

void addAuthoredTrains(Scene& scene)
{
    const World& world = scene.world;
    Fleet& fleet = scene.state.fleet;
    const int firstNew = static_cast<int>(fleet.trains.size());
    for (const int index : world.wagons()) {
        const Machine machine(scene, index);
        const auto track = trackToward(scene.terrain, {machine.place(), machine.mechanism.as<RollingStock>()->facing});
        if (track && !machine.state.isSpent && !fleet.wagonOf(index) && !fleet.holds(track->place) &&
            !scene.terrain.isRock(track->place))
            fleet.trains.append({{{index, *track}}});
    }
    for (int index = firstNew; index < fleet.trains.size(); ++index) {
        Train& train = fleet.trains[index];
        if (train.wagons.isEmpty())
            continue;
        gatherAhead(scene, index, firstNew);
        train = train.reversed();
        gatherAhead(scene, index, firstNew);
        if (motorOf(world, train).isBackward)
            train = train.reversed();
        if (std::ranges::any_of(train.wagons, [&](const Wagon& wagon) { return stockOf(world, wagon).startsRunning; }))
            train.drive = Drive::Steam;
    }
    fleet.sweep();
}

void loadCarts(Scene& scene)
{
    for (const int index : scene.world.wagons()) {
        const Place place = scene.world.mechanisms()[index].site.place;
        if (const std::optional<WagonRef> cart = cartAt(scene.world, scene.state, place)) {
            for (const Corner corner : allCorners)
                scene.state.fleet[*cart].cargo += scene.state.piles.take({place, corner});
        }
    }
}

bool isSound(const World& world, const Train& train)
{
    if (train.wagons.isEmpty() || train.spare.has_value() != train.isBetween())
        return false;
    QList<Track> line;
    for (const Wagon& wagon : train.wagons) {
        if (wagon.origin < 0 || !world.mechanisms()[wagon.origin].as<RollingStock>())
            return false;
        line.append(wagon.track);
    }
    if (train.spare)
        line.insert(train.position > Track::middle ? 0 : line.size(), *train.spare);
    for (qsizetype index = 1; index < line.size(); ++index) {
        if (!world.railway().beyond(line[index]).contains(line[index - 1]))
            return false;
    }
    return world.railway().has(line.last());
}

bool leadsTo(const Terrain& terrain, Track track, Track other)
{
    const Tracks onward = terrain.world().railway().beyond(track);
    return (onward.contains(other) || onward.contains(other.reversed())) &&
           !stopsWalkers(terrain.barrier(track.place, track.to));
}

bool isNextAhead(const Train& train, const Train& other)
{
    return other.tail().track.follows(train.head().track) || other.head().track.reversed().follows(train.head().track);
}

void swingRiders(Scene& scene, Place place, Direction noseBefore, Direction nose)
{
    if (nose == noseBefore)
        return;
    const int rightTurns = nose == rightOf(noseBefore) ? 1 : -1;
    if (Pose& party = scene.state.party.pose; party.place == place) {
        party.facing = turned(party.facing, rightTurns);
        scene.tell(EventKind::PartySwung).amount = rightTurns;
    } else if (const std::optional<int> group = scene.state.monsters.indexAt(place)) {
        Direction& facing = scene.state.monsters[*group].pose.facing;
        facing = turned(facing, rightTurns);
    }
}

void reverse(Scene& scene, int train)
{
    Train& now = scene.state.fleet.trains[train];
    const Train before = std::exchange(now, now.reversed());
    for (qsizetype index = 0; index < now.wagons.size(); ++index) {
        const Wagon& old = before.wagons[now.wagons.size() - 1 - index];
        // On a curve, a party that looks down the other rails already is not turned.
        if (scene.state.party.pose != Pose{old.track.place, old.track.from})
            swingRiders(scene, old.track.place, before.noseOf(old), now.noseOf(now.wagons[index]));
    }
}

void join(Scene& scene, int train, int ahead)
{
    QList<Train>& trains = scene.state.fleet.trains;
    if (!trains[ahead].tail().track.follows(trains[train].head().track))
        reverse(scene, ahead);
    Machine(scene, trains[train].head().origin).send(Cue::Docked);
    Machine(scene, trains[ahead].tail().origin).send(Cue::Docked);
    scene.tell(EventKind::Coupled, trains[train].head());
    putAhead(trains[train], trains[ahead]);
}

int split(Scene& scene, WagonRef first)
{
    QList<Train>& trains = scene.state.fleet.trains;
    Train rear = trains[first.train];
    rear.wagons.remove(0, first.wagon);
    trains[first.train].wagons.resize(first.wagon);
    trains.append(rear);
    return static_cast<int>(trains.size()) - 1;
}

void noteRiders(Scene& scene)
{
    const GameState& state = scene.state;
    const std::optional<WagonRef> ridden = state.fleet.at(state.party.pose.place);
    for (const int index : scene.world.wagons())
        Machine(scene, index).switchTo(ridden && state.fleet[*ridden].origin == index, Cue::Entered, Cue::Left);
}

void answer(const Machine& machine, const RollingStock& /*stock*/, Signal signal)
{
    Fleet& fleet = machine.scene.state.fleet;
    const std::optional<WagonRef> engine = fleet.wagonOf(machine.index);
    if (!engine)
        return;
    Train& train = fleet.trains[engine->train];
    const bool wasRunning = train.drive != Drive::Idle;
    train.isWaiting = false;
    if (signal.action == Action::Reverse) {
        train.mustReverse = !train.mustReverse;
    } else if (!signal.turnsOn(wasRunning)) {
        train.drive = Drive::Idle;
    } else if (!wasRunning) {
        train.drive = Drive::Steam;
        machine.scene.tell(EventKind::TrainStarted, fleet[*engine]);
    }
}

} // namespace dm
