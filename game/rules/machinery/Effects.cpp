#include "game/rules/machinery/Effects.h"

#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Movement.h"

namespace dm {
namespace {

void handOut(const Machine& machine, const ItemState& item, Spot target)
{
    machine.scene.events.append({EventKind::ItemAppeared, target.place, machine.index, item.type});
    putItem(machine.scene, item, target);
}

bool wouldBuryAnyone(const Machine& machine, const Changer& changer, Site site)
{
    const Dungeon& dungeon = machine.scene.world.dungeon();
    const TileType& type = machine.state.isOn ? dungeon.catalogs.tiles[changer.tile] : dungeon.tileType(site.place);
    const bool acts = machine.state.isOn || machine.scene.state.machinery.changedBy.value(site, -1) == machine.index;
    const GameState& state = machine.scene.state;
    return acts && !site.side && (isOccupied(state, site.place) || state.fleet.holds(site.place)) &&
           type.behaviour == TileBehaviour::Rock;
}

bool isAsAuthored(const Dungeon& dungeon, const Changer& changer, Site site)
{
    const Level& level = dungeon.levels[site.place.level];
    return site.side ? level.wall({site.place.tile, *site.side}) == changer.wall
                     : level.tile(site.place.tile) == changer.tile;
}

/// A change to the type that the author gave brings back the author's parameters and wires with it.
void change(const Machine& machine, const Changer& changer, Site site)
{
    Scene& scene = machine.scene;
    QMap<Site, int>& changedBy = scene.state.machinery.changedBy;
    const int holder = changedBy.value(site, -1);
    // Firing takes the place over from another changer, but a reset undoes only this one's work.
    if (machine.state.isOn == (holder == machine.index))
        return;
    if (holder >= 0)
        scene.state.machinery.states[holder].isOn = false;
    if (machine.state.isOn && !isAsAuthored(scene.world.dungeon(), changer, site))
        changedBy.insert(site, machine.index);
    else if (changedBy.remove(site) == 0)
        return;
    scene.events.append({EventKind::TerrainChanged, site.place, machine.index});
    if (!site.side)
        dislodge(scene, site.place);
    sense(scene, site);
}

} // namespace

void answer(const Machine& machine, const Message& /*message*/, Signal /*signal*/)
{
    machine.spend();
    machine.report(EventKind::MessageShown);
}

void answer(const Machine& machine, const Sound& /*sound*/, Signal /*signal*/)
{
    machine.spend();
    machine.report(EventKind::SoundPlayed);
}

void answer(const Machine& machine, const Spawner& spawner, Signal /*signal*/)
{
    if (machine.state.value >= spawner.limit)
        return;
    if (const auto item = makeItem(machine.scene, spawner.item)) {
        ++machine.state.value;
        handOut(machine, *item, spawner.target);
    }
}

void answer(const Machine& machine, const Store& store, Signal signal)
{
    // All are taken before any is put, since the target may be the store itself.
    QList<ItemState> items;
    while (items.isEmpty() || signal.action == Action::Empty) {
        const auto item = takeFromStore(machine.scene, machine.index);
        if (!item)
            break;
        items.append(*item);
    }
    for (const ItemState& item : std::as_const(items))
        handOut(machine, item, store.target);
}

void answer(const Machine& machine, const PartyMover& mover, Signal /*signal*/)
{
    Scene& scene = machine.scene;
    if (scene.terrain.isRock(mover.target))
        return;
    const Pose from = scene.state.party.pose;
    machine.spend();
    scene.events.append(
        {mover.isSilent ? EventKind::PartyShifted : EventKind::PartyTeleported, from.place, machine.index});
    placeParty(scene, {mover.target, mover.turn.from(from.facing)});
}

void answer(const Machine& machine, const Changer& changer, Signal signal)
{
    machine.state.isOn = signal.turnsOn(machine.state.isOn);
    run(machine, changer);
}

void run(const Machine& machine, const Changer& changer)
{
    const bool mustWait = std::ranges::any_of(
        changer.changes, [&](const Changer::Change& each) { return wouldBuryAnyone(machine, changer, each.site); });
    machine.setRunning(mustWait);
    if (mustWait)
        return;
    for (const Changer::Change& each : changer.changes)
        change(machine, changer, each.site);
}

} // namespace dm
