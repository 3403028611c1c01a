#include "game/rules/party/Light.h"

#include "game/rules/machinery/Sensors.h"
#include "game/rules/party/Inventory.h"

namespace dm {
namespace {

constexpr int fullLight = 100;
/// Below this a champion's aim suffers, by a point for each percent.
constexpr int enoughLight = 40;

/// It sinks to a third over the last quarter of its life.
int percentLeft(const ItemType& type, const ItemState& torch)
{
    return std::min(33 + 268 * (type.burnSeconds - torch.used) / type.burnSeconds, 100);
}

bool isLamp(const Terrain& terrain, Site site)
{
    const Catalogs& catalogs = terrain.world().dungeon().catalogs;
    const SurfaceType& type = site.side ? static_cast<const SurfaceType&>(terrain.wallType(site.place, *site.side))
                                        : terrain.tileType(site.place);
    if (type.light) {
        const std::optional<int> mechanism = terrain.mechanismAt(site);
        return type.activeLook.isEmpty() || (mechanism && terrain.find<Alcove>(*mechanism).state.isOn);
    }
    const auto& ornates = site.side ? catalogs.ornates : catalogs.floorOrnates;
    const OrnateType* ornate = ornates.find(type.text(terrain.params(site), u"Ornate"));
    return ornate && ornate->light;
}

bool hasLamp(const Terrain& terrain, Place place)
{
    return isLamp(terrain, {place}) ||
           std::ranges::any_of(allDirections, [&](Direction side) { return isLamp(terrain, {place, side}); });
}

} // namespace

std::optional<Pocket> burningTorch(const World& world, const GameState& state)
{
    const Party& party = state.party;
    if (party.isAsleep || world.dungeon().levels[party.pose.place.level].light >= fullLight)
        return std::nullopt;
    for (int index = 0; index < party.champions.size(); ++index) {
        for (const GearSlot hand : {GearSlot::Main, GearSlot::Off}) {
            const ItemState* item = party.champions[index].itemIn(hand);
            if (item && party.champions[index].isAlive() &&
                item->used < world.dungeon().catalogs.items[item->type].burnSeconds)
                return Pocket{index, hand};
        }
    }
    return std::nullopt;
}

LightSource partyLight(const World& world, const GameState& state)
{
    const Catalogs& catalogs = world.dungeon().catalogs;
    LightSource best{Qt::white, world.dungeon().levels[state.party.pose.place.level].light};
    const auto consider = [&](const std::optional<LightSource>& source, int strength) {
        if (std::min(strength, fullLight) <= best.strength)
            return;
        best = source.value_or(LightSource{Qt::white});
        best.strength = std::min(strength, fullLight);
    };
    if (const std::optional<Pocket> pocket = burningTorch(world, state)) {
        const ItemState& torch = *itemIn(state.party, *pocket);
        const ItemType& type = catalogs.items[torch.type];
        consider(type.light, type.light.value_or(LightSource()).strength * percentLeft(type, torch) / 100);
    }
    constexpr int fadingSeconds = 10;
    for (const Champion& champion : state.party.champions) {
        const Enchantment charm = champion.charms.value(Charm::Light);
        consider(charm.spell ? catalogs.spells[*charm.spell].light : std::nullopt,
                 charm.strength * std::min(charm.seconds, fadingSeconds) / fadingSeconds);
    }
    return best;
}

int darknessPenalty(const World& world, const GameState& state)
{
    const int lack = enoughLight - partyLight(world, state).strength;
    const Terrain terrain(world, state);
    const auto [place, facing] = state.party.pose;
    if (lack <= 0 || hasLamp(terrain, place))
        return 0;
    return !stopsWalkers(terrain.barrier(place, facing)) && hasLamp(terrain, place.moved(facing)) ? 0 : lack;
}

void burnTorch(Scene& scene)
{
    const std::optional<Pocket> pocket = burningTorch(scene.world, scene.state);
    if (!pocket)
        return;
    ItemState& torch = changeItem(scene.state.party, *pocket);
    if (++torch.used < scene.catalogs().items[torch.type].burnSeconds)
        return;
    scene.tell(EventKind::TorchBurntOut, pocket->champion).item = torch.type;
    useUp(scene, pocket);
    sense(scene, {scene.state.party.pose.place});
}

} // namespace dm
