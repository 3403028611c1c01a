#include "game/rules/machinery/UseTriggers.h"

#include "game/rules/machinery/Machine.h"
#include "game/rules/movement/Items.h"

namespace dm {
namespace {

bool isSatisfied(const UseTrigger& trigger, std::optional<ItemId> held)
{
    if (trigger.hand == Hand::Empty || trigger.hand == Hand::Full)
        return held.has_value() == (trigger.hand == Hand::Full);
    return trigger.hand == Hand::Any || (held && held == trigger.item) == (trigger.hand == Hand::TheItem);
}

} // namespace

QList<int> useTriggersAhead(const Terrain& terrain, Pose pose)
{
    QList<int> triggers = terrain.world().devicesAt(pose.place);
    triggers.removeIf([&](int index) {
        const auto trigger = terrain.find<UseTrigger>(index);
        return !trigger || trigger->side != pose.facing || !trigger.state.isLive();
    });
    return triggers;
}

bool tripUseTriggers(Scene& scene, Pose pose, const std::optional<ItemState>& held)
{
    bool isAnyUsed = false;
    for (const int index : useTriggersAhead(scene.terrain, pose)) {
        const Machine machine(scene, index);
        const UseTrigger& trigger = *machine.mechanism.as<UseTrigger>();
        if (!isSatisfied(trigger, held ? std::optional(held->type) : std::nullopt)) {
            const auto tellsOfIt = [&](int wire) {
                return scene.world.links()[wire].value_or(Link()).cue == Cue::Failed;
            };
            isAnyUsed = isAnyUsed || std::ranges::any_of(machine.mechanism.wires, tellsOfIt);
            machine.send(Cue::Failed);
            continue;
        }
        std::optional<ItemState>& hand = scene.state.party.hand;
        if (trigger.consumesItem && held && hand && hand->serial == held->serial) {
            machine.report(EventKind::Unlocked, hand->type);
            spend(scene.state, *hand);
            hand.reset();
        }
        isAnyUsed = true;
        machine.spend();
        machine.send(Cue::Used);
    }
    return isAnyUsed;
}

} // namespace dm
