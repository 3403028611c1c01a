#include "game/rules/machinery/Fittings.h"

#include "game/rules/combat/Magic.h"
#include "game/rules/machinery/Doors.h"
#include "game/rules/machinery/UseTriggers.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Missiles.h"
#include "game/rules/party/Recruiting.h"
#include "game/rules/railway/Riding.h"

namespace dm {
namespace {

constexpr int buttonTicks = 8;
constexpr int receptorTicks = 30;

/// Shows it as on for a moment, or for good if that was its one time.
void blink(const Machine& machine, int ticks)
{
    machine.spend();
    machine.state.isOn = true;
    machine.state.value = machine.state.isSpent ? 0 : ticks;
    machine.setRunning(!machine.state.isSpent);
}

void fade(const Machine& machine)
{
    machine.state.isOn = --machine.state.value > 0;
    machine.setRunning(machine.state.isOn);
}

Verdict use(const Machine& machine, const Button& /*button*/)
{
    if (!machine.state.isLive())
        return Refusal::Stuck;
    blink(machine, buttonTicks);
    machine.report(EventKind::ButtonPressed);
    machine.send(Cue::Pressed);
    return {};
}

Verdict use(const Machine& machine, const Lever& lever)
{
    if (!machine.state.isLive())
        return Refusal::Stuck;
    answer(machine, lever, {Action::Toggle});
    return {};
}

Verdict use(const Machine& machine, const Lock& lock)
{
    GameState& game = machine.scene.state;
    if (!machine.state.isLive())
        return machine.state.isSpent ? Refusal::AlreadyUnlocked : Refusal::Stuck;
    if (!game.party.hand)
        return Refusal::NeedsKey;
    if (game.party.hand->type != lock.key)
        return Refusal::WrongKey;
    if (lock.consumesKey) {
        spend(game, *game.party.hand);
        game.party.hand.reset();
    }
    machine.send(Cue::Fed);
    if (++machine.state.value < lock.count) {
        machine.report(EventKind::LockFed, lock.key);
        return {};
    }
    machine.spend();
    machine.state.value = 0;
    machine.state.isOn = machine.state.isSpent;
    machine.report(EventKind::Unlocked, lock.key);
    machine.send(Cue::Unlocked);
    return {};
}

Verdict use(const Machine& machine, const Alcove& alcove)
{
    const GameState& game = machine.scene.state;
    const Spot spot = Spot::inAlcove(machine.mechanism.site);
    if (!game.party.hand)
        return takeIntoHand(machine.scene, spot);
    if (!alcove.accepts.matches(*game.party.hand))
        return Refusal::DoesNotFit;
    if (game.piles.value(spot).size() >= alcove.capacity)
        return Refusal::NoRoom;
    return putFromHand(machine.scene, spot);
}

Verdict useWhileEnabled(const Machine& machine, EventKind event, Refusal otherwise)
{
    if (!machine.state.isEnabled)
        return otherwise;
    machine.report(event);
    machine.send(Cue::Used);
    return {};
}

Verdict use(const Machine& machine, const Fountain& /*fountain*/)
{
    if (const Verdict refusal = useWhileEnabled(machine, EventKind::Drank, Refusal::Stuck))
        return refusal;
    Party& party = machine.scene.state.party;
    for (Champion& champion : party.champions)
        champion.water = Champion::fullBelly;
    if (party.hand) {
        if (const std::optional<ItemId> full = machine.scene.catalogs().items[party.hand->type].fills) {
            party.hand->type = *full;
            party.hand->used = 0;
            machine.report(EventKind::ItemFilled, full);
        }
    }
    return {};
}

Verdict use(const Machine& machine, const Inscription& /*inscription*/)
{
    return useWhileEnabled(machine, EventKind::InscriptionRead, Refusal::NothingToUse);
}

template <typename Other>
Verdict use(const Machine& /*machine*/, const Other& /*workings*/)
{
    return Refusal::NothingToUse;
}

std::optional<ItemState> loadLauncher(const Machine& machine, const Launcher& launcher)
{
    if (launcher.store)
        return takeFromStore(machine.scene, *launcher.store);
    if (!launcher.missile)
        return std::nullopt;
    if (!launcher.leavesItems || machine.state.value >= Launcher::mostLeft)
        return ItemState{*launcher.missile};
    ++machine.state.value;
    return makeItem(machine.scene, launcher.missile);
}

Verdict useFittingAhead(Scene& scene)
{
    const Pose pose = scene.state.party.pose;
    if (const std::optional<WagonRef> wagon = wagonAhead(scene.terrain, scene.state))
        return useWagon(scene, *wagon);
    if (const auto door = doorAhead(scene.terrain, pose)) {
        if (!door->hasButton)
            return Refusal::NoButton;
        if (!door.state.isLive())
            return Refusal::Stuck;
        pressButton({scene, door.index});
        return {};
    }
    const auto index = scene.terrain.mechanismAt({pose.place, pose.facing});
    if (!index)
        return useSwitch(scene);
    const Machine machine(scene, *index);
    return std::visit([&](const auto& workings) { return use(machine, workings); }, machine.mechanism.workings);
}

} // namespace

Verdict useAhead(Scene& scene)
{
    const Pose pose = scene.state.party.pose;
    const std::optional<ItemState> held = scene.state.party.hand;
    const Verdict verdict = useFittingAhead(scene);
    return tripUseTriggers(scene, pose, held) ? Verdict() : verdict;
}

bool strike(Scene& scene, Site face, const ItemState& item)
{
    const auto receptor = scene.terrain.find<Receptor>(face);
    if (!receptor || !receptor.state.isLive() || !receptor->item.matches(item))
        return false;
    const Machine machine(scene, receptor.index);
    blink(machine, receptorTicks);
    machine.report(EventKind::ReceptorHit, item.type);
    machine.send(Cue::Hit);
    return receptor->consumesItem;
}

void answer(const Machine& machine, const Lever& /*lever*/, Signal signal)
{
    if (machine.switchTo(signal.turnsOn(machine.state.isOn), Cue::On, Cue::Off))
        machine.report(EventKind::LeverMoved);
}

void answer(const Machine& machine, const Launcher& launcher, Signal /*signal*/)
{
    Scene& scene = machine.scene;
    const Direction direction = opposite(machine.mechanism.site.side.value_or(Direction::North));
    for (const Corner lane : launcher.lanes) {
        if (!machine.isInPlace() || scene.state.missiles.size() >= limits::missiles)
            return;
        Missile missile{.item = {},
                        .place = machine.place(),
                        .corner = lane,
                        .direction = direction,
                        .movesLeft = 2 * launcher.range - 1};
        if (launcher.spell) {
            launchSpell(scene, missile, *launcher.spell);
            continue;
        }
        const auto item = loadLauncher(machine, launcher);
        if (!item)
            return;
        machine.report(EventKind::ItemLaunched, item->type);
        missile.item = *item;
        missile.hit = {scene.catalogs().items[item->type].impact};
        launch(scene, missile);
    }
}

void run(const Machine& machine, const Button& /*button*/)
{
    fade(machine);
}

void run(const Machine& machine, const Receptor& /*receptor*/)
{
    fade(machine);
}

} // namespace dm
