#include "game/rules/combat/Magic.h"

#include "game/rules/combat/Clouds.h"
#include "game/rules/monsters/Groups.h"
#include "game/rules/movement/Missiles.h"
#include "game/rules/movement/Route.h"
#include "game/rules/party/Inventory.h"
#include "game/rules/party/Stats.h"
#include "game/rules/party/Vitals.h"

namespace dm {
namespace {

std::optional<Pocket> vesselFor(const Party& party, int champion, const SpellType& spell)
{
    return findItem(party, champion, [&](const ItemState& item) { return item.type == spell.vessel; });
}

void brew(Party& party, int champion, const SpellType& spell, int power)
{
    const std::optional<Pocket> pocket = vesselFor(party, champion, spell);
    if (!pocket || !spell.product)
        return;
    ItemState& flask = changeItem(party, *pocket);
    flask = {.type = *spell.product, .serial = flask.serial, .power = power, .contents = flask.contents};
}

void spreadDread(Scene& scene, const SpellType& spell, int power)
{
    const Pose pose = scene.state.party.pose;
    for (int tiles = 1; tiles <= spell.range && isInRange(scene.terrain, pose, tiles); ++tiles) {
        if (const auto group =
                scene.state.monsters.indexAt({pose.place.level, pose.place.tile.moved(pose.facing, tiles)})) {
            frighten(scene, *group, atPower(spell.seconds, power) * ticksPerSecond);
            return;
        }
    }
}

void send(Scene& scene, Missile missile, Incantation incantation)
{
    missile.spell = incantation.spell;
    missile.power = incantation.power;
    scene.state.missiles.append(missile);
}

} // namespace

std::optional<Incantation> incantationOf(const Catalogs& catalogs, const QString& runes)
{
    QList<RuneId> spoken;
    for (const QString& name : runes.split(' ', Qt::SkipEmptyParts)) {
        const std::optional<RuneId> rune = catalogs.runes.idOf(name);
        if (!rune)
            return std::nullopt;
        spoken.append(*rune);
    }
    if (spoken.size() < 2 || catalogs.runes[spoken.first()].row != RuneRow::Power)
        return std::nullopt;
    const QList<SpellType>& spells = catalogs.spells.types();
    const auto found = std::ranges::find(spells, spoken.sliced(1), &SpellType::runes);
    if (found == spells.end())
        return std::nullopt;
    return Incantation{{static_cast<std::uint16_t>(found - spells.begin())}, catalogs.runes[spoken.first()].power};
}

QString runesOf(const Catalogs& catalogs, Incantation incantation)
{
    const QList<RuneType>& runes = catalogs.runes.types();
    const auto power = std::ranges::find_if(
        runes, [&](const RuneType& rune) { return rune.row == RuneRow::Power && rune.power == incantation.power; });
    const QList<RuneId>& rest = catalogs.spells[incantation.spell].runes;
    if (power == runes.end() || rest.isEmpty())
        return {};
    QString names = power->name;
    for (const RuneId rune : rest)
        names += ' ' + catalogs.runes[rune].name;
    return names;
}

Verdict checkSpell(const World& world, const GameState& state, int champion, SpellId spell)
{
    const SpellType& type = world.dungeon().catalogs.spells[spell];
    if (type.kind == SpellType::Kind::Brew && !vesselFor(state.party, champion, type))
        return Refusal::NoVessel;
    if (type.kind == SpellType::Kind::Cloud && !isInRange(Terrain(world, state), state.party.pose, 1))
        return Refusal::Wall;
    return std::nullopt;
}

Verdict cast(Scene& scene, int champion, std::optional<Incantation> incantation)
{
    Party& party = scene.state.party;
    if (const Verdict refusal = checkReady(party, champion))
        return refusal;
    if (!incantation)
        return Refusal::NoSuchSpell;
    const SpellType& spell = scene.catalogs().spells[incantation->spell];
    Champion& caster = party.champions[champion];
    const int cost = atPower(spell.mana, incantation->power);
    if (caster.mana < cost)
        return Refusal::NoMana;
    if (const Verdict refusal = checkSpell(scene.world, scene.state, champion, incantation->spell))
        return refusal;

    const Stats stats = Stats::of(scene.catalogs(), caster);
    caster.mana -= cost;
    holdUp(caster, stats.hastened(spell.cooldown));
    party.lastSpell = incantation;
    party.lastCaster = champion;
    const bool works = scene.state.dice.chance(stats.percentToCast(spell, incantation->power));
    if (works) {
        work(scene, champion, *incantation, spell.skill);
        learn(scene, incantation->spell);
    } else {
        scene.tell(EventKind::SpellFizzled, champion).spell = incantation->spell;
    }
    train(scene, champion, spell.skill, works ? cost : cost / 2);
    return {};
}

void learn(Scene& scene, SpellId spell)
{
    if (scene.state.party.book.contains(spell))
        return;
    scene.state.party.book.append(spell);
    scene.tell(EventKind::SpellLearnt).spell = spell;
}

void work(Scene& scene, int champion, Incantation incantation, Skill skill)
{
    Party& party = scene.state.party;
    const SpellType& spell = scene.catalogs().spells[incantation.spell];
    const int power = incantation.power;
    Event& event = scene.tell(EventKind::SpellCast, champion);
    event.spell = incantation.spell;
    event.amount = power;
    switch (spell.kind) {
    case SpellType::Kind::Bolt:
        unveil(scene);
        [[fallthrough]];
    case SpellType::Kind::Knock: {
        const Champion& caster = party.champions[champion];
        const Hit hit{Stats::of(scene.catalogs(), caster).blowOf(spell, power), spell.bursts, caster.type, skill};
        send(scene, missileOf(party, champion, spell.range, hit), incantation);
        break;
    }
    case SpellType::Kind::Cloud:
        makeCloud(scene, spell.cloud, cloudPlace(scene.terrain, party.pose), power);
        break;
    case SpellType::Kind::Blessing:
        for (int index = 0; index < party.champions.size(); ++index)
            help(scene, index, atPower(spell.benefit, power), incantation.spell);
        break;
    case SpellType::Kind::Brew:
        brew(party, champion, spell, power);
        break;
    case SpellType::Kind::Dread:
        spreadDread(scene, spell, power);
        break;
    }
}

void work(Scene& scene, const Group& group, Incantation incantation)
{
    const SpellType& spell = scene.catalogs().spells[incantation.spell];
    Event& event = scene.tell(EventKind::SpellCast, group);
    event.spell = incantation.spell;
    event.amount = incantation.power;
    if (spell.kind == SpellType::Kind::Bolt)
        send(scene, missileOf(group, spell.range, {atPower(spell.blow, incantation.power), spell.bursts}), incantation);
    if (spell.kind == SpellType::Kind::Cloud)
        makeCloud(scene, spell.cloud, cloudPlace(scene.terrain, group.pose), incantation.power);
}

void launchSpell(Scene& scene, Missile missile, Incantation incantation)
{
    const SpellType& spell = scene.catalogs().spells[incantation.spell];
    if (spell.kind != SpellType::Kind::Bolt && spell.kind != SpellType::Kind::Knock)
        return;
    scene.events.append({.kind = EventKind::SpellCast, .place = missile.place, .spell = incantation.spell});
    missile.hit = {atPower(spell.blow, incantation.power), spell.bursts};
    missile.spell = incantation.spell;
    missile.power = incantation.power;
    launch(scene, missile);
}

} // namespace dm
