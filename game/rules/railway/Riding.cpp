#include "game/rules/railway/Riding.h"

#include "game/rules/Rules.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Prospect.h"
#include "game/rules/railway/Switches.h"
#include "game/rules/railway/Trains.h"

namespace dm {
namespace {

bool looksBack(const GameState& state, WagonRef ridden)
{
    const Train& train = state.fleet.trainOf(ridden);
    const Direction facing = state.party.pose.facing;
    return facing == opposite(train.headingOf(state.fleet[ridden])) ||
           (!train.isUnderWay() && facing == state.fleet[ridden].track.from);
}

/// Sets off a train that is at a middle, unless its way is shut.
Verdict setOff(Scene& scene, int index, bool isReversed, Drive drive)
{
    Train& train = scene.state.fleet.trains[index];
    if (const Verdict refusal = hindranceOf(scene, isReversed ? train.reversed() : train, index))
        return refusal;
    if (isReversed)
        reverse(scene, index);
    train.drive = drive;
    train.isWaiting = train.mustReverse = false;
    scene.tell(EventKind::TrainStarted, motorOf(scene.world, train));
    return {};
}

void climb(Scene& scene, Pose pose, EventKind deed)
{
    scene.events.append({EventKind::PartyArrived, pose.place});
    scene.tell(deed).place = pose.place;
    scene.state.party.busyTicks = stepTicks;
    placeParty(scene, pose);
}

/// Toward the head of the train, unless the line ends there.
Direction gazeOnBoarding(const Scene& scene, WagonRef cart)
{
    const Train& train = scene.state.fleet.trainOf(cart);
    const Direction heading = train.headingOf(train.wagons[cart.wagon]);
    const Direction facing = scene.state.party.pose.facing;
    if (facing == heading || facing == opposite(heading))
        return facing;
    return train.isUnderWay() || nextTrack(scene.terrain, train.head().track) ? heading : opposite(heading);
}

} // namespace

std::optional<Ride> rideOf(const GameState& state)
{
    const Place place = state.party.pose.place;
    for (int index = 0; index < state.fleet.trains.size(); ++index) {
        const Train& train = state.fleet.trains[index];
        const int offset = train.position - Track::middle;
        if (const auto ridden =
                std::ranges::find(train.wagons, place, [](const Wagon& each) { return each.track.place; });
            ridden != train.wagons.end())
            return Ride{index, train.headingOf(*ridden), offset};
        if (const Track wake = train.wake();
            train.drive == Drive::Pushed && place == (offset < 0 ? wake.place : wake.place.moved(wake.from)))
            return Ride{index, wake.entry(), offset};
    }
    return std::nullopt;
}

std::optional<WagonRef> wagonAhead(const Terrain& terrain, const GameState& state)
{
    const Pose pose = state.party.pose;
    return isInReach(terrain, pose) ? state.fleet.at(pose.place.moved(pose.facing)) : std::nullopt;
}

Verdict push(Scene& scene, Direction direction)
{
    const Fleet& fleet = scene.state.fleet;
    const WagonRef ref = fleet.at(scene.state.party.pose.place.moved(direction)).value_or(WagonRef());
    const Train& train = fleet.trainOf(ref);
    const bool isAtTail = ref.wagon == train.wagons.size() - 1 && train.tail().track.entry() == direction;
    const bool isAtHead = ref.wagon == 0 && train.head().track.to == opposite(direction);
    if (train.isBetween() || train.drive != Drive::Idle || (!isAtTail && !isAtHead))
        return Refusal::WagonInTheWay;
    if (powerOf(scene.world, train).isEngine)
        return Refusal::TooHeavy;
    if (const Verdict refusal = setOff(scene, ref.train, !isAtTail, Drive::Pushed))
        return refusal;
    scene.state.party.busyTicks = Track::length / pushingSpeed;
    return {};
}

Verdict useWagon(Scene& scene, WagonRef wagon)
{
    const Wagon& cart = std::as_const(scene.state.fleet)[wagon];
    if (stockOf(scene.world, cart).isEngine)
        return Refusal::NoCart;
    if (scene.state.party.hand)
        return putFromHand(scene, {cart.track.place});
    return cart.cargo.isEmpty() ? board(scene) : takeIntoHand(scene, {cart.track.place});
}

Verdict useSwitch(Scene& scene)
{
    const Pose pose = scene.state.party.pose;
    const auto points = switchAt(scene.terrain, pose.place.moved(pose.facing));
    if (!points || !isInReach(scene.terrain, pose))
        return Refusal::NothingToUse;
    if (!isFree(points))
        return Refusal::SwitchLocked;
    answer({scene, points.index}, *points.workings, {Action::Toggle});
    return {};
}

Verdict board(Scene& scene)
{
    const GameState& state = scene.state;
    const auto [place, facing] = state.party.pose;
    const std::optional<WagonRef> cart = cartAt(scene.world, state, place.moved(facing));
    if (!cart)
        return Refusal::NoCart;
    if (const Verdict refusal = obstacle(scene.terrain, Mover::Party, place, facing))
        return refusal;
    if (state.monsters.at(place.moved(facing)) && state.difficulty != Difficulty::Peaceful)
        return Refusal::MonsterInTheWay;
    climb(scene, {place.moved(facing), gazeOnBoarding(scene, *cart)}, EventKind::Boarded);
    return {};
}

Verdict alight(Scene& scene)
{
    if (!isRiding(scene.state))
        return Refusal::NotRiding;
    const Pose pose = scene.state.party.pose;
    std::array ways{pose.facing, leftOf(pose.facing), rightOf(pose.facing), opposite(pose.facing)};
    std::ranges::stable_partition(
        ways, [&](Direction way) { return scene.world.railway().tracksOn(pose.place.moved(way)).isEmpty(); });
    const std::optional<Place> room = roomBeside(scene, Mover::Party, pose.place, ways);
    if (!room)
        return Refusal::NoWayOff;
    climb(scene, {*room, pose.facing}, EventKind::Alighted);
    return {};
}

Verdict drive(Scene& scene, bool isForward)
{
    GameState& state = scene.state;
    const WagonRef ridden = state.fleet.at(state.party.pose.place).value_or(WagonRef());
    Train& train = state.fleet.trains[ridden.train];
    if (!powerOf(scene.world, train).obeysRiders)
        return Refusal::NotDrivable;
    const bool isOnward = isForward != looksBack(state, ridden);
    const bool looksAlong = looksBack(state, ridden) || state.party.pose.facing == train.headingOf(state.fleet[ridden]);
    if (!train.isUnderWay() && (isOnward || looksAlong))
        return setOff(scene, ridden.train, !isOnward, Drive::Party);
    // To brake a second time is to drive backward, once the train stands.
    const bool turnsBack = !isOnward && looksAlong && train.drive == Drive::Idle;
    const Drive wanted = isOnward || turnsBack ? Drive::Party : Drive::Idle;
    if (train.drive == wanted && !train.mustReverse)
        return Refusal::AlreadySo;
    train.drive = wanted;
    train.mustReverse = turnsBack;
    train.isWaiting = false;
    return {};
}

std::optional<Outlook> outlookOf(const World& world, const GameState& state)
{
    const std::optional<WagonRef> ridden = state.fleet.at(state.party.pose.place);
    if (!ridden)
        return std::nullopt;
    const Terrain terrain(world, state);
    const Train& train = state.fleet.trainOf(*ridden);
    const Track start = !train.isUnderWay() && looksBack(state, *ridden) ? train.tail().track.reversed() : train.goal();
    Outlook outlook{start, lineAhead(terrain, start, Outlook::tiles), {}};
    for (int index = 0; index < outlook.line.size() && !outlook.junction; ++index) {
        Tracks branches = world.railway().beyond(outlook.line.value(index - 1, start));
        if (branches.size() < 2)
            continue;
        std::ranges::sort(branches, {}, &Track::rightTurns);
        const auto points = switchAt(terrain, outlook.line[index].place);
        outlook.junction = {points.index, index + 1, branches, outlook.line[index] == branches.last() ? 1 : 0,
                            isFree(points) && powerOf(world, train).obeysRiders};
    }
    return outlook;
}

Verdict steer(Scene& scene, bool isRight)
{
    const std::optional<Outlook::Junction> junction = outlookOf(scene.world, scene.state).value_or(Outlook()).junction;
    if (!junction)
        return Refusal::NoSwitch;
    if (junction->set == static_cast<int>(isRight))
        return Refusal::AlreadySo;
    if (!junction->isFree)
        return Refusal::SwitchLocked;
    const Machine machine(scene, junction->mechanism);
    answer(machine, *machine.mechanism.as<Points>(), {Action::Toggle});
    return {};
}

QList<Coupling> couplingsInReach(const Terrain& terrain, const GameState& state)
{
    const Fleet& fleet = state.fleet;
    const std::optional<WagonRef> ridden = fleet.at(state.party.pose.place);
    const std::optional<WagonRef> wagon = ridden ? ridden : wagonAhead(terrain, state);
    if (!wagon)
        return {};
    const Track track = fleet[*wagon].track;
    QList<Coupling> found;
    for (const int rightTurns : {0, 1, 3, 2}) {
        const Direction side = turned(state.party.pose.facing, rightTurns);
        const std::optional<WagonRef> next = fleet.at(track.place.moved(side));
        if (!next || (side != track.to && side != track.from))
            continue;
        const bool isOnLine = leadsTo(terrain, side == track.to ? track : track.reversed(), fleet[*next].track);
        const bool isOtherEnd = next->train == wagon->train && std::abs(next->wagon - wagon->wagon) != 1;
        if (isOnLine && !isOtherEnd)
            found.append({*wagon, *next});
    }
    return found;
}

Verdict workCoupling(Scene& scene, bool makes)
{
    const QList<Coupling> couplings = couplingsInReach(scene.terrain, scene.state);
    const auto found = std::ranges::find(couplings, !makes, &Coupling::isMade);
    if (found == couplings.end())
        return Refusal::NoCoupling;
    auto [own, other] = *found;
    Fleet& fleet = scene.state.fleet;
    if (fleet.trainOf(own).isBetween() || fleet.trainOf(other).isBetween())
        return Refusal::TrainMoving;
    if (!makes) {
        // Parts that waited under power would dock again at once.
        fleet.trains[own.train].halt();
        scene.tell(EventKind::Uncoupled, fleet[own]);
        split(scene, {own.train, std::max(own.wagon, other.wagon)});
        return {};
    }
    // The whole keeps the direction and the drive of the part with the engine.
    if (powerOf(scene.world, fleet.trainOf(other)).isEngine)
        std::swap(own, other);
    const Track end = fleet[own].track;
    const bool isBehind = end.place.moved(end.to) != fleet[other].track.place;
    if (isBehind)
        fleet.trains[own.train] = fleet.trainOf(own).reversed();
    join(scene, own.train, other.train);
    if (isBehind)
        fleet.trains[own.train] = fleet.trainOf(own).reversed();
    return {};
}

} // namespace dm
