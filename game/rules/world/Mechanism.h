#pragma once

#include "common/wiring/Hand.h"
#include "common/wiring/StateTable.h"
#include "common/wiring/Terminals.h"
#include "game/rules/GameState.h"

#include <QRect>
#include <variant>

// What each kind of mechanism is, with its parameters resolved, and what it keeps in its MechanismState.

namespace dm {

/// A Flier and a Ghost are monsters that do not touch the floor.
enum class Mover : std::uint8_t { Party, Item, Missile, Wagon, Monster, Flier, Ghost };

class Movers {
public:
    Movers& with(Mover mover, bool isIncluded)
    {
        m_has[static_cast<size_t>(mover)] = isIncluded;
        return *this;
    }
    bool has(Mover mover) const { return m_has[static_cast<size_t>(std::min(mover, Mover::Monster))]; }

private:
    std::array<bool, 5> m_has{};
};

struct Turn {
    int rightTurns = 0;
    std::optional<Direction> facing = {};

    Direction from(Direction before) const { return facing.value_or(turned(before, rightTurns)); }
};

/// Any item, or those of one type. A name that no catalog has matches none.
struct ItemFilter {
    bool isAny = true;
    std::optional<ItemId> type = {};

    bool matches(const ItemState& item) const { return isAny || item.type == type; }
};

/// A rectangle of tiles.
struct Region {
    int level = 0;
    QRect tiles;

    bool contains(Place place) const { return place.level == level && tiles.contains(place.tile.x, place.tile.y); }
};

/// `isOn`: it is open or opening. `value`: how far open. It is running while it moves.
/// `isSpent`: it is broken, and so open for good.
struct Door {
    /// Divisible by 100 and by most travel times, so that percents and ticks are both whole steps.
    static constexpr int fullyOpen = 3600;
    /// How far it closes on someone in the doorway.
    static constexpr int headroom = fullyOpen * 3 / 4;

    const DoorType* type = nullptr;     ///< Never null.
    const OrnateType* ornate = nullptr; ///< Null for none.
    bool hasButton = false;
    bool isHorizontal = false;
    std::optional<Direction> passage; ///< As Dungeon::doorPassage().
    bool isBreakable = false;

    /// Whether the leaf faces whoever looks that way. One that lacks its Door Sides faces every way.
    bool standsAcross(Direction way) const { return !passage || passage == way || passage == opposite(way); }
    /// Whether a walker can enter.
    static bool isOpen(const MechanismState& state) { return state.isOn && state.value == fullyOpen; }
    static bool isBroken(const MechanismState& state) { return state.isSpent; }
};

/// A pressure plate or a trigger area. `isOn`: something that counts is in it.
struct Sensor {
    Region region;
    Movers senses;
    ItemFilter item;
    std::optional<Direction> facing;
    ItemFilter carrying;
    bool isHidden = false;
    bool ignoresFliers = false;
    bool isSecret = false; ///< It works once, and `isSpent` says that it has been found.
};

/// `isOn`: it is open.
struct Pit {
    bool isHidden = false;
    bool isIllusory = false;
    bool hidesWhileShut = false;
};

struct Stairs {
    int levelsDown = 1; ///< -1 for stairs up.
    bool facesOut = false;
};

/// `isOn`: it is open.
struct Teleporter {
    Place target;
    Turn turn;
    Movers moves;
    bool isSilent = false;
    bool isHidden = false;
    bool hidesWhileShut = false;

    static bool isActive(const MechanismState& state) { return state.isOn && state.isEnabled; }
};

/// `isOn`: it shows as pressed, for `value` more ticks.
struct Button {};

/// `isOn`: it is on.
struct Lever {};

/// `isOn`: it is unlocked for good. `value`: how many keys it has had toward its count.
struct Lock {
    std::optional<ItemId> key;
    int count = 1;
    bool consumesKey = true;
};

/// An alcove or a sconce. `isOn`: it holds what it senses.
struct Alcove {
    ItemFilter senses;
    int count = 1;
    ItemFilter accepts;
    int capacity = 1;
};

struct Fountain {};

/// Its words show while it is enabled.
struct Inscription {
    QString text;
};

/// `value`: how many of its own missiles it has left lying.
struct Launcher {
    static constexpr int mostLeft = 100;

    std::optional<ItemId> missile;
    std::optional<int> store;
    QList<Corner> lanes; ///< The corners from which its missiles set out.
    int range = 1;
    bool leavesItems = false;
    std::optional<Incantation> spell = {}; ///< In place of any item.
};

/// `isOn`: it shows as lit, for `value` more ticks.
struct Receptor {
    ItemFilter item;
    bool consumesItem = false;
};

/// `isOn`: it is open.
struct SecretWall {};

/// `isSpent`: its champion has joined the party.
struct Portrait {
    std::optional<ChampionId> champion = {};
    QList<Content> extras = {}; ///< Added to the champion's kit.
    bool hasOwnKit = true;
};

struct Altar {};

struct UseTrigger {
    Direction side = Direction::North;
    Hand hand = Hand::Any;
    std::optional<ItemId> item = {};
    bool consumesItem = false;
};

struct Blocker {
    Region region;
    Movers stops;
};

/// And, Or or Not. `isOn`: the number of its live inputs is within these bounds.
struct Gate {
    int fewest = 0;
    int most = 0;
};

/// `value`: the count. `isOn`: that is at the goal or above.
struct Counter {
    int goal = 0;
    int start = 0;
    int limit = 0;
};

/// `isOn`: it runs, for `value` more ticks.
struct Timer {
    int ticks = 1;
    bool repeats = false;
};

struct Relay {};

/// `value`: how many steps were right so far. `isOn`: the last one solved it.
struct Sequence {
    QList<std::optional<int>> steps; ///< Mechanisms; nothing for an id that names none.
};

/// `value`: its state.
struct StateMachine {
    StateTable table;
};

struct Message {
    QString text;
};

struct Sound {
    QString name;
};

/// `value`: how many it has made.
struct Spawner {
    std::optional<ItemId> item;
    Spot target;
    int limit = 1;
};

/// `value`: how many groups it has made.
struct MonsterSpawner {
    std::optional<MonsterId> monster;
    int count = 1;
    Pose target;
    Stance stance = Stance::Hunt;
    int cap = 1;
    int limit = 1;
};

/// A monster group that has an id, wherever it has got to. `isSpent`: it is defeated.
struct NamedGroup {};

struct Store {
    Spot target;
};

struct PartyMover {
    Place target;
    Turn turn;
    bool isSilent = false;
};

/// `isOn`: the last action asked for the change. It is running while it waits for the tile to be left.
struct Changer {
    struct Change {
        Site site;
        /// The mechanism of the new type, which has no effect until the change is made.
        std::optional<int> mechanism = {};
    };

    TileId tile;
    WallId wall;
    QList<Change> changes;
};

/// A floor or wall ornate off the grid. It shows while it is enabled.
struct Decor {
    const OrnateType* ornate = nullptr; ///< Null for none.
    std::optional<Direction> side;      ///< Nothing for the floor.
    /// From the middle, where a tile is 320 wide: east and south on a floor, right and down on a face.
    QPoint offset;
};

/// A switch of the railway. `isOn`: it is set to its second way.
struct Points {
    bool isLocked = false;
};

/// What a wagon does on meeting another, from the least strict to the most.
enum class Docking : std::uint8_t { Couple, CoupleAndStop, Stop };
constexpr auto wordsOf(Docking /*any*/)
{
    return std::array{"couple", "couple and stop", "stop"};
}

/// A cart or an engine, wherever it has got to. `isOn`: the party is in it. `isSpent`: it is wrecked.
struct RollingStock {
    bool isEngine = false;
    Direction facing = Direction::North;
    Docking docking = Docking::Couple;
    int speed = 1;
    int damage = 0;
    bool startsCoupled = false;
    bool startsRunning = false;
    bool turnsBack = false;
    bool choosesBranches = false;
    bool obeysRiders = false;
    std::optional<CloudId> smoke = {};
};

using Workings = std::variant<Door, Sensor, Pit, Stairs, Teleporter, Button, Lever, Lock, Alcove, Fountain, Inscription,
                              Launcher, Receptor, SecretWall, Blocker, Gate, Counter, Timer, Relay, Sequence,
                              StateMachine, Message, Sound, Spawner, Store, PartyMover, Changer, Decor, Portrait, Altar,
                              MonsterSpawner, NamedGroup, Points, RollingStock, UseTrigger>;

struct Mechanism {
    const TypeDef* type = nullptr; ///< Never null.
    Site site;
    QString id;
    bool isOnce = false;
    Workings workings;
    QList<int> wires = {}; ///< Those that start here, in the dungeon's order.

    MechanismKind kind() const { return type->mechanism; }
    /// Null if it is of another kind.
    template <typename Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&workings);
    }
};

/// A wire with its ends resolved.
struct Link {
    int source = 0;
    Cue cue = Cue::Fired;
    int target = 0;
    Action action = Action::Fire;
    int delay = 0;
};

} // namespace dm
