#pragma once

#include "common/catalog/Catalogs.h"
#include "game/rules/GameState.h"

// The members of the state's structs, listed once for the checksum and for writing and reading saves.
// fields() gives an archive the plain values, and children() the structs inside. An archive has:
//   field(name, value) for a flag, a word, text or a catalog's entry, and field(name, number, least, most);
//   place(value); child(name, value), also for an optional; list(name, values, most); map(name, key, values);
//   and mechanism(name, index).

namespace dm {

template <typename T, typename Struct>
concept Is = std::same_as<std::remove_const_t<T>, Struct>;

template <typename Type>
const Catalog<Type>& catalogOf(const Catalogs& catalogs, TypeId<Type> /*any*/)
{
    return std::get<const Catalog<Type>&>(
        std::tie(catalogs.items, catalogs.monsters, catalogs.champions, catalogs.spells, catalogs.clouds));
}

namespace limits {
/// Above any count of points, ticks or seconds in the state, and far from overflow.
inline constexpr int points = 1000000;
inline constexpr int largest = std::numeric_limits<int>::max();
} // namespace limits

void fields(auto& archive, Is<ItemState> auto& item)
{
    archive.field("type", item.type);
    archive.field("serial", item.serial, 0, limits::largest);
    archive.field("used", item.used, 0, limits::points);
    archive.field("power", item.power, 0, RuneType::mostInRow);
    archive.field("thrower", item.thrower);
    archive.field("words", item.words);
    archive.field("spell", item.spell);
}

void children(auto& archive, Is<ItemState> auto& item)
{
    archive.list("item", item.contents, limits::largest);
}

void fields(auto& archive, Is<Enchantment> auto& enchantment)
{
    archive.field("strength", enchantment.strength, 0, limits::points);
    archive.field("seconds", enchantment.seconds, 1, limits::points);
    archive.field("spell", enchantment.spell);
}

void fields(auto& archive, Is<Champion> auto& champion)
{
    archive.field("type", champion.type);
    archive.field("health", champion.health, 0, limits::points);
    archive.field("stamina", champion.stamina, 0, limits::points);
    archive.field("mana", champion.mana, 0, limits::points);
    archive.field("food", champion.food, 0, Champion::fullBelly);
    archive.field("water", champion.water, 0, Champion::fullBelly);
    archive.field("poison", champion.poison, 0, limits::points);
    archive.field("cooldown", champion.cooldown, 0, limits::points);
    archive.field("of", champion.fullCooldown, 0, limits::points);
    archive.field("bones", champion.bones, 0, limits::largest);
    for (const Skill skill : every<Skill>())
        archive.field(wordsOf(skill)[static_cast<size_t>(skill)], champion.experience[skill], 0, limits::points);
}

void children(auto& archive, Is<Champion> auto& champion)
{
    archive.map("charm", "kind", champion.charms);
    archive.map("item", "slot", champion.gear);
}

void fields(auto& archive, Is<SpellId> auto& spell)
{
    archive.field("spell", spell);
}

void fields(auto& archive, Is<Incantation> auto& incantation)
{
    archive.field("spell", incantation.spell);
    archive.field("power", incantation.power, 1, RuneType::mostInRow);
}

void fields(auto& archive, Is<Party> auto& party)
{
    archive.place(party.pose.place);
    archive.field("facing", party.pose.facing);
    archive.field("busy", party.busyTicks, 0, limits::largest);
    archive.field("still", party.stillTicks, 0, Party::longestStillness);
    archive.field("asleep", party.isAsleep);
    archive.field("caster", party.lastCaster, 0, Party::mostChampions - 1);
}

void children(auto& archive, Is<Party> auto& party)
{
    archive.child("item", party.hand);
    archive.list("champion", party.champions, Party::mostChampions);
    archive.list("known", party.book, Catalog<SpellType>::maxTypes);
    archive.child("cast", party.lastSpell);
}

void fields(auto& archive, Is<Monster> auto& monster)
{
    archive.field("health", monster.health, 1, limits::points);
    archive.field("poison", monster.poison, 0, limits::points);
}

void fields(auto& archive, Is<Group> auto& group)
{
    archive.field("type", group.type);
    archive.place(group.pose.place);
    archive.field("facing", group.pose.facing);
    archive.field("stance", group.stance);
    archive.field("mood", group.mood);
    archive.field("deed", group.deed);
    archive.field("age", group.age, 0, limits::points);
    archive.field("of", group.duration, 1, limits::points);
    archive.field("heading", group.heading);
    archive.field("flinch", group.hurtTicks, 0, Group::flinchTicks);
    archive.field("hurt", group.hurtMember, Group::everyMember, 3);
    archive.field("attacker", group.attacker, 0, 3);
    archive.field("attack", group.attack, 0, limits::points);
    archive.field("cooldown", group.cooldown, 0, limits::points);
    archive.field("interest", group.interest, 0, limits::largest);
}

void children(auto& archive, Is<Group> auto& group)
{
    archive.mechanism("source", group.origin);
    archive.list("monster", group.members, 4);
    archive.list("item", group.loot, limits::largest);
}

void fields(auto& archive, Is<Track> auto& track)
{
    archive.place(track.place);
    archive.field("from", track.from);
    archive.field("to", track.to);
}

void fields(auto& archive, Is<Wagon> auto& wagon)
{
    fields(archive, wagon.track);
    archive.field("backward", wagon.isBackward);
}

void children(auto& archive, Is<Wagon> auto& wagon)
{
    archive.mechanism("source", wagon.origin);
    archive.list("item", wagon.cargo, limits::largest);
}

void fields(auto& archive, Is<Train> auto& train)
{
    archive.field("position", train.position, 0, Track::length - 1);
    archive.field("drive", train.drive);
    archive.field("reversing", train.mustReverse);
    archive.field("waiting", train.isWaiting);
}

void children(auto& archive, Is<Train> auto& train)
{
    archive.list("wagon", train.wagons, limits::largest);
    archive.child("spare", train.spare);
}

void fields(auto& archive, Is<Hit> auto& hit)
{
    archive.field("harm", hit.blow.harm);
    archive.field("damage", hit.blow.damage, 0, limits::points);
    archive.field("poison", hit.blow.poison, 0, limits::points);
    archive.field("stun", hit.blow.stun, 0, limits::points);
    archive.field("drain", hit.blow.drain, 0, limits::points);
    archive.field("pierces", hit.blow.piercesArmour);
    archive.field("sweeps", hit.sweeps);
    archive.field("by", hit.champion);
    archive.field("skill", hit.skill);
}

void fields(auto& archive, Is<Missile> auto& missile)
{
    archive.place(missile.place);
    archive.field("corner", missile.corner);
    archive.field("direction", missile.direction);
    archive.field("moves", missile.movesLeft, 0, limits::largest);
    archive.field("age", missile.age, 0, Missile::ticksPerMove - 1);
    archive.field("spell", missile.spell);
    archive.field("power", missile.power, 0, RuneType::mostInRow);
    archive.field("spares", missile.spares);
    fields(archive, missile.hit);
}

void children(auto& archive, Is<Missile> auto& missile)
{
    if (!missile.spell)
        archive.child("item", missile.item);
}

void fields(auto& archive, Is<Cloud> auto& cloud)
{
    archive.field("type", cloud.type);
    archive.place(cloud.place);
    archive.field("power", cloud.power, 1, RuneType::mostInRow);
    archive.field("age", cloud.age, 0, Cloud::oldest);
    archive.field("ticks", cloud.ticksLeft, 1, limits::points);
    archive.field("last", cloud.isLast);
}

} // namespace dm
