#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

// How champions tire, hunger, recover and grow.

namespace dm {

/// Refuses a champion who is not in the party, or is dead.
Verdict checkAlive(const Party& party, int champion);
/// And one who has not recovered from the last attack or spell.
Verdict checkReady(const Party& party, int champion);
void holdUp(Champion& champion, int ticks);

/// Whether it is food or drink for which the champion has next to no room.
bool isSatedFor(const Champion& champion, const Benefit& benefit);
void help(Scene& scene, int champion, const Benefit& benefit, std::optional<SpellId> spell = {});
void train(Scene& scene, int champion, Skill skill, int experience);

/// The cost of a step. Returns whether someone carries too much.
bool trudge(Scene& scene);
/// One second of poison, hunger, recovery, charms and torches.
void passSecond(Scene& scene);

/// An attack gives the party away.
void unveil(Scene& scene);

Verdict fallAsleep(Scene& scene);
/// Does nothing to a party that is awake.
void wake(Scene& scene);

} // namespace dm
