#pragma once

#include "game/rules/state/Dice.h"
#include "game/rules/state/Horde.h"
#include "game/rules/state/Party.h"
#include "game/rules/state/Train.h"

#include <set>

namespace dm {

inline constexpr int ticksPerSecond = 30;

enum class Outcome : std::uint8_t { Playing, Won, Lost };
constexpr auto wordsOf(Outcome /*any*/)
{
    return std::array{"playing", "won", "lost"};
}

/// In a peaceful game nothing hurts the party, and monsters stand still and fall at a touch.
enum class Difficulty : std::uint8_t { Easy, Normal, Hard, Peaceful };
constexpr auto wordsOf(Difficulty /*any*/)
{
    return std::array{"easy", "normal", "hard", "peaceful"};
}

/// What one mechanism remembers. Each kind in world/Mechanism.h says what it keeps in `isOn` and `value`.
struct MechanismState {
    bool isEnabled = true;
    bool isSpent = false; ///< It works once only, and has.
    bool isOn = false;
    int value = 0;

    bool isLive() const { return isEnabled && !isSpent; }
    bool operator==(const MechanismState&) const = default;
};

/// An event on its way along a wire that has a delay.
struct Pulse {
    int ticksLeft = 0;
    int wire = 0; ///< An index into the dungeon's wires.

    bool operator==(const Pulse&) const = default;
};

/// A source that a gate last heard to be on.
struct LiveInput {
    int gate = 0;
    int source = 0;

    auto operator<=>(const LiveInput&) const = default;
};

/// Everything that a dungeon's machinery remembers. Its times count from now, so it knows nothing of the clock.
/// Mechanisms are named by their index in World::mechanisms().
struct Machinery {
    QList<MechanismState> states;
    std::set<int> running; ///< The mechanisms that the next tick has to move.
    QList<Pulse> pulses;   ///< In the order of their arrival.
    std::set<LiveInput> liveInputs;
    QMap<Site, int> changedBy; ///< The tiles and faces that are not as authored, and the changer of each.

    bool operator==(const Machinery&) const = default;
};

/// A blow on its way, and who learns from it.
struct Hit {
    Blow blow;
    bool sweeps = false; ///< It lands on all who are on the tile.
    std::optional<ChampionId> champion = {};
    Skill skill = Skill::Guile;

    bool operator==(const Hit&) const = default;
};

enum class Camp : std::uint8_t { Neither, Party, Monsters };
constexpr auto wordsOf(Camp /*any*/)
{
    return std::array{"neither", "party", "monsters"};
}

/// An item or a spell in flight. It goes from corner to corner, and so keeps to its lane.
struct Missile {
    static constexpr int ticksPerMove = 2;

    ItemState item; ///< Means nothing if it is a spell.
    Place place;
    Corner corner = Corner::NorthWest;
    Direction direction = Direction::North;
    int movesLeft = 0;
    int age = 0; ///< Ticks since it reached this corner.
    Hit hit = {};
    Camp spares = Camp::Neither; ///< Those who sent it, until a teleporter takes it.
    std::optional<SpellId> spell = {};
    int power = 0;

    /// One that leaves nothing has no serial and is in no count, so that a repeating trap repeats its states too.
    bool shatters() const { return item.serial == 0; }
    bool operator==(const Missile&) const = default;
};

/// What fills a tile for a time. Its particles are the view's to derive from its place and age.
struct Cloud {
    static constexpr int oldest = 36000; ///< The age of one that is fed for ever starts again here.

    CloudId type;
    Place place;
    int power = 1;
    int age = 0;
    int ticksLeft = 1;
    bool isLast = false; ///< It is what another left, and leaves nothing itself.

    bool operator==(const Cloud&) const = default;
};

/// All that play changes: plain integers, cheap to copy.
struct GameState {
    qint64 tick = 0;
    bool hasBegun = false; ///< Until then everything stands as authored, even over an open pit.
    Outcome outcome = Outcome::Playing;
    Difficulty difficulty = Difficulty::Normal;
    Dice dice;
    Party party;
    Horde monsters;
    Fleet fleet;
    Machinery machinery;
    QMap<Spot, QList<ItemState>> piles; ///< Never an empty pile; the last item is on top.
    QList<Missile> missiles;
    QList<Cloud> clouds;
    QMap<int, int> doorDamage; ///< By mechanism, for breakable doors that have been struck and still stand.
    int itemsMade = 0;         ///< The highest serial so far.
    int itemsSpent = 0; ///< Every other item made is carried, in a pile or cart, in flight or inside one that is.

    /// Hunger, poison, recovery and charms move once a second, on this tick.
    bool isOnTheBeat() const { return tick % ticksPerSecond == 0; }
    bool operator==(const GameState&) const = default;
};

} // namespace dm
