#pragma once

#include "game/rules/Command.h"
#include "game/rules/world/World.h"

#include <QPoint>
#include <variant>

namespace dm {

/// Takes from a corner ahead, or puts down there if the hand is full. Either prefers an alcove to an empty floor.
enum class Reach : std::uint8_t { Left, Right, Either };

/// Throws what is in the hand.
enum class Lane : std::uint8_t { Left, Right };

/// What a key asks of the window, and not of the party.
enum class Errand : std::uint8_t { Map, Pause, QuickSave, QuickLoad, Load, Mute, FullScreen, Hint };

/// The window's keys that, like the party's, also end a pause.
enum class WindowKey : std::uint8_t { Menu, TurnPage, Debug };

/// Where a key has its meaning. Each of the others lies over Play, and leaves to it the keys that it has no use for.
enum class KeyContext : std::uint8_t { Play, Sheet, Map, Replay, Ending };

enum class SheetKey : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Main,   ///< As a click.
    Second, ///< As a right click.
    Quick,  ///< As a click with Shift.
    NextChampion,
    NextPage,
    PreviousPage,
    Close,
};

enum class MapKey : std::uint8_t { Up, Down, Left, Right, LevelAbove, LevelBelow };
enum class ReplayKey : std::uint8_t { Pause, Slower, Faster, TakeOver };
enum class EndingKey : std::uint8_t { Left, Right, Choose };

/// The step that a SheetKey or a MapKey means; none if it is not one of their four directions.
template <typename Key>
constexpr QPoint stepOf(Key key)
{
    return {(key == Key::Right) - (key == Key::Left), (key == Key::Down) - (key == Key::Up)};
}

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

using KeyMeaning = std::variant<std::monostate, Verb, Reach, Lane, Errand, PartyKey, WindowKey, SheetKey, MapKey,
                                ReplayKey, EndingKey>;

KeyContext contextOf(const KeyMeaning& meaning);

Command commandFor(Reach reach, const World& world, const GameState& state);
Command commandFor(Lane lane, Direction facing);
/// The keys for Board and Couple also do the reverse, where that is what can be done.
Command commandFor(Verb verb, const World& world, const GameState& state);

} // namespace dm
