#pragma once

#include "game/rules/Command.h"
#include "game/rules/world/World.h"

#include <variant>

namespace dm {

/// Takes from a corner ahead, or puts down there if the hand is full. Either prefers an alcove to an empty floor.
enum class Reach : std::uint8_t { Left, Right, Either };

/// Throws what is in the hand.
enum class Lane : std::uint8_t { Left, Right };

/// What a key asks of the window, and not of the party.
enum class Errand : std::uint8_t { Map, Pause, QuickSave, QuickLoad, Load, Mute, FullScreen };

/// What a key asks of the champions.
struct PartyKey {
    enum Kind : std::uint8_t {
        Attack,
        NextChampion,
        NextAction,
        Ranks,
        Pack,
        Stow,
        Apply,
        Sleep,
        Rune,
        Cast,
        Undo,
        Recast,
        Book,
    };

    Kind kind = Attack;
    int index = 0; ///< Of the champion who attacks, or of the rune in its row.

    bool operator==(const PartyKey&) const = default;
};

/// What each of screen::arrows does.
inline constexpr std::array arrowVerbs{Verb::TurnLeft, Verb::Forward, Verb::TurnRight,
                                       Verb::Left,     Verb::Back,    Verb::Right};

using KeyMeaning = std::variant<std::monostate, Verb, Reach, Lane, Errand, PartyKey>;

Command commandFor(Reach reach, const World& world, const GameState& state);
Command commandFor(Lane lane, Direction facing);

} // namespace dm
