#include "game/rules/party/Recruiting.h"

#include "game/rules/movement/Items.h"
#include "game/rules/party/Inventory.h"
#include "game/rules/party/Stats.h"
#include "game/rules/party/Vitals.h"

namespace dm {
namespace {

/// Spends a champion's bones if the party has them. One whose type leaves none needs none.
bool offerBones(Scene& scene, int serial, bool isFromHand)
{
    Party& party = scene.state.party;
    if (isFromHand) {
        if (!party.hand || party.hand->serial != serial)
            return false;
        spend(scene.state, *party.hand);
        party.hand.reset();
        return true;
    }
    for (int bearer = 0; bearer < party.champions.size(); ++bearer) {
        if (const auto pocket = findItem(party, bearer, [&](const ItemState& item) { return item.serial == serial; })) {
            spend(scene.state, takeOut(party, *pocket));
            return true;
        }
    }
    return serial == 0;
}

} // namespace

void enlist(Scene& scene, ChampionId type, const Portrait& mirror)
{
    const ChampionType& hero = scene.catalogs().champions[type];
    Party& party = scene.state.party;
    Champion champion{type, hero.health, hero.stamina, hero.mana};
    for (const Skill skill : every<Skill>())
        champion.experience[skill] = experienceFor(hero.levels[skill]);
    QList<Content> kit;
    for (const ItemId item : mirror.hasOwnKit ? hero.kit : QList<ItemId>())
        kit.append({item});
    for (const Content& content : kit + mirror.extras) {
        if (const ItemState item = makeItem(scene, content); !equip(scene.catalogs(), champion, item))
            putItem(scene, item, {party.pose.place, aheadLeft(party.pose.facing)});
    }
    party.champions.append(champion);
    for (const SpellId spell : hero.spells) {
        if (!party.book.contains(spell))
            party.book.append(spell);
    }
}

std::optional<ChampionId> waitingIn(const Terrain& terrain, const Party& party, Site face)
{
    const auto portrait = terrain.find<Portrait>(face);
    const std::optional<ChampionId> type = portrait && portrait.state.isLive() ? portrait->champion : std::nullopt;
    const bool isEnlisted =
        std::ranges::any_of(party.champions, [&](const Champion& each) { return each.type == type; });
    return isEnlisted ? std::nullopt : type;
}

std::optional<Champion> candidateAhead(const World& world, const GameState& state)
{
    const Terrain terrain(world, state);
    const Site face{state.party.pose.place, state.party.pose.facing};
    const std::optional<ChampionId> type = waitingIn(terrain, state.party, face);
    if (!type)
        return std::nullopt;
    GameState trial = state;
    Scene scene{world, trial};
    enlist(scene, *type, *terrain.find<Portrait>(face).workings);
    return trial.party.champions.last();
}

Verdict use(const Machine& machine, const Portrait& portrait)
{
    const Party& party = machine.scene.state.party;
    const int place = static_cast<int>(party.champions.size());
    const std::optional<ChampionId> type = waitingIn(machine.scene.terrain, party, machine.mechanism.site);
    if (!type)
        return Refusal::NothingToUse;
    if (place == Party::mostChampions)
        return Refusal::PartyFull;
    machine.state.isSpent = true;
    enlist(machine.scene, *type, portrait);
    machine.scene.tell(EventKind::Recruited, place).mechanism = machine.index;
    machine.send(Cue::Used);
    return {};
}

Verdict use(const Machine& machine, const Altar& /*altar*/)
{
    if (!machine.state.isLive())
        return Refusal::Stuck;
    Scene& scene = machine.scene;
    QList<Champion>& champions = scene.state.party.champions;
    for (const bool isFromHand : {true, false}) {
        for (int index = 0; index < champions.size(); ++index) {
            Champion& champion = champions[index];
            if (champion.isAlive() || !offerBones(scene, champion.bones, isFromHand))
                continue;
            champion.bones = 0;
            champion.health = (Stats::of(scene.catalogs(), champion).maxHealth + 1) / 2;
            machine.spend();
            scene.tell(EventKind::ChampionRevived, index).mechanism = machine.index;
            machine.send(Cue::Used);
            return {};
        }
    }
    return Refusal::NeedsBones;
}

Verdict changeRanks(Scene& scene, int champion, int other)
{
    Party& party = scene.state.party;
    if (std::max(champion, other) >= party.champions.size() || champion == other)
        return Refusal::NoSuchChampion;
    constexpr int shuffleTicks = 20;
    party.champions.swapItemsAt(champion, other);
    for (const int index : {champion, other}) {
        if (party.champions[index].isAlive())
            holdUp(party.champions[index], shuffleTicks);
    }
    if (party.lastCaster == champion || party.lastCaster == other)
        party.lastCaster = champion + other - party.lastCaster;
    scene.tell(EventKind::RanksChanged);
    return {};
}

} // namespace dm
