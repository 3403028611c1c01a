#include "game/rules/movement/Movement.h"

#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Missiles.h"

namespace dm {
namespace {

void setPose(Scene& scene, Pose pose)
{
    const Place from = std::exchange(scene.state.party.pose, pose).place;
    if (from != pose.place)
        runIntoMissiles(scene);
    sense(scene, {from});
    sense(scene, {pose.place});
}

EventKind eventFor(const Hop& hop)
{
    constexpr std::array kinds{EventKind::PartyFell, EventKind::PartyTookStairs, EventKind::PartyTeleported,
                               EventKind::PartyShifted};
    return kinds[hop.kind];
}

} // namespace

QList<Hop> placeParty(Scene& scene, Pose pose, Arrival arrival)
{
    setPose(scene, pose);
    QList<Hop> hops = route(scene.terrain, Mover::Party, pose, arrival);
    for (const Hop& hop : std::as_const(hops)) {
        scene.events.append({eventFor(hop), hop.from, hop.mechanism});
        setPose(scene, hop.to);
    }
    if (const Place place = scene.state.party.pose.place;
        scene.terrain.tileType(place).behaviour == TileBehaviour::Exit) {
        scene.state.outcome = Outcome::Won;
        scene.events.append({EventKind::Won, place});
    }
    return hops;
}

void dislodge(Scene& scene, Place place)
{
    dislodgeItems(scene, place);
    if (scene.state.party.pose.place == place)
        placeParty(scene, scene.state.party.pose);
}

} // namespace dm
