#pragma once

#include "game/rules/GameState.h"

namespace dm {

/// docs/scripts.md says what each does.
enum class Verb : std::uint8_t {
    Forward,
    Right,
    Back,
    Left,
    TurnLeft,
    TurnRight,
    Use,
    Take,
    Drop,
    Throw,
    Board,
    Alight,
    Couple,
    Uncouple,
    Wait,
    Attack,
    Cast,
    Recast,
    Swap,
    Stow,
    Apply,
    Rank,
    Sleep,
    Wake,
    SetDifficulty,
};

/// One of a champion's slots, or a place in the container that is there.
struct Pocket {
    int champion = 0;
    GearSlot slot = GearSlot::Main;
    std::optional<int> inside = {};

    bool operator==(const Pocket&) const = default;
};

/// One thing that a player asks for, and one line of a script. Its numbers count from 0, and a script's from 1.
struct Command {
    Verb verb = Verb::Wait;
    Corner corner = Corner::NorthWest; ///< For Take, Drop and Throw.
    int ticks = 0;                     ///< For Wait.
    std::optional<int> champion = {};
    std::optional<GearSlot> slot = {};
    std::optional<int> number = {}; ///< Of an action, a place in a container, or a second champion.
    QString runes = {};             ///< Their names, with spaces between.
    Difficulty difficulty = Difficulty::Normal;

    static Command take(Corner from) { return {Verb::Take, from}; }
    static Command drop(Corner into) { return {Verb::Drop, into}; }
    static Command throwFrom(Corner lane) { return {Verb::Throw, lane}; }
    static Command wait(int tickCount) { return {.verb = Verb::Wait, .ticks = tickCount}; }
    /// Without an action, the first that can be used from where the champion stands.
    static Command attack(int who, GearSlot hand = GearSlot::Main, std::optional<int> action = {})
    {
        return {.verb = Verb::Attack, .champion = who, .slot = hand, .number = action};
    }
    static Command cast(int who, const QString& names) { return {.verb = Verb::Cast, .champion = who, .runes = names}; }
    /// Exchanges what is in the hand for what is in the pocket. Either may be empty.
    static Command swap(Pocket with)
    {
        return {.verb = Verb::Swap, .champion = with.champion, .slot = with.slot, .number = with.inside};
    }
    /// Puts what is in the hand away. Without a champion, with the first who has room and strength for it.
    static Command stow(std::optional<int> who = {}) { return {.verb = Verb::Stow, .champion = who}; }
    /// Has a champion eat, drink, read, wear or wield what is in the hand, or in one of its own pockets.
    static Command apply(int who) { return {.verb = Verb::Apply, .champion = who}; }
    static Command apply(Pocket from)
    {
        return {.verb = Verb::Apply, .champion = from.champion, .slot = from.slot, .number = from.inside};
    }
    /// Has two champions change places.
    static Command rank(int who, int other) { return {.verb = Verb::Rank, .champion = who, .number = other}; }
    static Command play(Difficulty how) { return {.verb = Verb::SetDifficulty, .difficulty = how}; }

    Pocket pocket() const { return {champion.value_or(0), slot.value_or(GearSlot::Main), number}; }
    bool operator==(const Command&) const = default;
};

/// Why a command changed nothing.
enum class Refusal : std::uint8_t {
    GameOver,
    Busy,
    Wall,
    DoorNotOpen,
    Blocked, ///< By an invisible blocker.
    NothingToUse,
    NoButton,
    Stuck, ///< It is disabled, or worked once only.
    NeedsKey,
    WrongKey,
    AlreadyUnlocked,
    DoesNotFit,
    NoRoom,
    OutOfReach,
    NothingThere,
    HandFull,
    HandEmpty,
    MonsterInTheWay,
    PartyFull,
    NeedsBones, ///< Of a champion in the party, for an altar.
    NoSuchChampion,
    Dead,
    Recovering, ///< From an attack, a spell or a stunning blow.
    NoSuchAction,
    Unskilled,
    BackRank, ///< The action does not reach from there.
    NoAmmunition,
    UsedUp, ///< A wand has no charges, or a waterskin no water.
    NoMana,
    NoSuchSpell,
    NoVessel,
    NoUse, ///< The item cannot be eaten, read, worn or wielded, or already is where it would go.
    Sated,
    MonstersNear,
    NotTired,
    NotAsleep,

    // From here on they are the railway's.
    WagonInTheWay, ///< And not end on, or not at rest.
    TooHeavy,      ///< To push.
    NoCart,
    NotRiding,
    NoWayOff,
    NotDrivable,
    Braked,
    EndOfLine,
    LineTaken, ///< By another train.
    NoSwitch,
    SwitchLocked,
    NoCoupling,
    TrainMoving,
    AlreadySo, ///< The train or the switch does what was asked already.
};

/// A deed checks everything before it changes anything. Nothing means that it was done.
using Verdict = std::optional<Refusal>;

/// The step that goes in a direction, for a party that faces as given.
constexpr Verb stepToward(Direction direction, Direction facing)
{
    constexpr std::array steps{Verb::Forward, Verb::Right, Verb::Back, Verb::Left};
    return steps[static_cast<size_t>(turned(direction, -static_cast<int>(facing)))];
}

} // namespace dm
