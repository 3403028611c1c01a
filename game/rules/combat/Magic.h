#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

namespace dm {

/// The spell that runes spell, given as their names with spaces between: a power, an essence, and perhaps a form.
std::optional<Incantation> incantationOf(const Catalogs& catalogs, const QString& runes);
/// The reverse. Empty if the spell has no runes, or no rune has that power.
QString runesOf(const Catalogs& catalogs, Incantation incantation);

/// Why a champion could not work a spell here and now, its mana and cooldown aside.
Verdict checkSpell(const World& world, const GameState& state, int champion, SpellId spell);

Verdict cast(Scene& scene, int champion, std::optional<Incantation> incantation);
/// Adds a spell to the book, unless it is there.
void learn(Scene& scene, SpellId spell);

/// Each brings about a spell's effect, at no cost. Only a bolt or a cloud does anything for a monster.
void work(Scene& scene, int champion, Incantation incantation, Skill skill);
void work(Scene& scene, const Group& group, Incantation incantation);

/// The same for a launcher, from which only a spell that flies sets out.
void launchSpell(Scene& scene, Missile missile, Incantation incantation);

} // namespace dm
