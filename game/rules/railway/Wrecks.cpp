#include "game/rules/railway/Wrecks.h"

#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/movement/Route.h"
#include "game/rules/railway/Trains.h"

namespace dm {
namespace {

/// Takes a wagon out of its train, which falls into two.
Wagon cutOut(Scene& scene, WagonRef ref, Momentum momentum)
{
    Train& rear = scene.state.fleet.trains[split(scene, ref)];
    Wagon wagon = rear.wagons.takeFirst();
    if (momentum == Momentum::Rolling && !rear.wagons.isEmpty() &&
        (rear.drive == Drive::Idle || !powerOf(scene.world, rear).isEngine))
        rear.drive = Drive::Dragged;
    return wagon;
}

void wreck(Scene& scene, const Wagon& wagon, Place place)
{
    scene.tell(EventKind::WagonWrecked, wagon).place = place;
    scene.state.machinery.states[wagon.origin].isSpent = true;
    int spilt = 0;
    for (const ItemState& item : wagon.cargo)
        putItem(scene, item, {place, turned(Corner::NorthWest, spilt++)});
}

} // namespace

void dislodgeWagon(Scene& scene, Place place, Momentum momentum)
{
    Fleet& fleet = scene.state.fleet;
    const std::optional<WagonRef> ref = fleet.at(place);
    if (!ref || fleet.trainOf(*ref).isBetween())
        return;
    const QList<Hop> hops = route(scene.terrain, Mover::Wagon, {place, fleet[*ref].track.to});
    if (hops.isEmpty())
        return;
    const Pose end = hops.last().to;
    const bool falls = hops.first().kind == Hop::Fall;
    const bool isTaken = fleet.holds(end.place) || isOccupied(scene.state, end.place);
    const std::optional<Track> landing = isTaken ? std::nullopt : trackToward(scene.terrain, end);
    if (!falls && (!landing || fleet.trainOf(*ref).wagons.size() > 1))
        return;

    const Drive drive = falls ? Drive::Idle : fleet.trainOf(*ref).drive;
    Wagon wagon = cutOut(scene, *ref, momentum);
    if (hops.first().kind != Hop::SilentTeleport)
        scene.tell(falls ? EventKind::WagonFell : EventKind::WagonTeleported, wagon);
    if (landing) {
        wagon.track = *landing;
        fleet.trains.append({.wagons = {wagon}, .drive = drive});
    } else {
        wreck(scene, wagon, end.place);
    }
    sense(scene, {place});
    sense(scene, {end.place});
}

} // namespace dm
