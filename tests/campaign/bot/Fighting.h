#pragma once

#include "tests/campaign/bot/Player.h"

// The bot fights toe to toe. Like a player, it strikes or casts at most three times a second, and takes a second more
// to speak a spell that is not its last.

namespace dm::test::bot {

/// Faces the group on the next tile that way, and gives the most useful order, or lets a moment pass.
void exchangeBlows(Player& player, Direction way);

/// Gives a potion to one who is near death. Returns whether it did.
bool giveFirstAid(Player& player);

/// Casts a spell that gives light, if it is dark.
void makeLight(Player& player);

} // namespace dm::test::bot
