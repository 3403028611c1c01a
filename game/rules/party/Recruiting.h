#pragma once

#include "game/rules/Command.h"
#include "game/rules/machinery/Machine.h"

// Who is in the party, and where each stands.

namespace dm {

/// Adds a champion with its kit, and its spells to the book. The mirror's extras for which it has no room land on the
/// floor.
void enlist(Scene& scene, ChampionId type, const Portrait& mirror = {});

/// Who shows in a face, if it is a portrait. One who is in the party has left every mirror.
std::optional<ChampionId> waitingIn(const Terrain& terrain, const Party& party, Site face);
/// The champion who would join at the portrait ahead, kit and all, if one waits there.
std::optional<Champion> candidateAhead(const World& world, const GameState& state);

Verdict use(const Machine& machine, const Portrait& portrait);
/// Brings back the champion whose bones are in the hand, or else the first whose bones the party carries.
Verdict use(const Machine& machine, const Altar& altar);

Verdict changeRanks(Scene& scene, int champion, int other);

} // namespace dm
