#pragma once

#include "game/rules/machinery/Machine.h"

// How monster groups come into the game, take fright, and leave it.

namespace dm {

/// A group that is nowhere yet, with as many of `count` as fit on a tile.
Group makeGroup(const Catalogs& catalogs, MonsterId type, int count, Pose pose, Stance stance);
Mover moverOf(const MonsterType& type);

/// It knows of the party, and hunts it unless it is fleeing.
void alert(Scene& scene, int group);
/// It runs from the party for a time, unless it is steadfast.
void frighten(Scene& scene, int group, int ticks);

/// After a hit: buries the dead, and has the rest fight or run.
void takeStock(Scene& scene, int group);
/// Kills them all.
void defeat(Scene& scene, int group);

void answer(const Machine& machine, const NamedGroup& group, Signal signal);
void answer(const Machine& machine, const MonsterSpawner& spawner, Signal signal);

} // namespace dm
