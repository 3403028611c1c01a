#pragma once

#include "common/io/Report.h"

#include <QSize>

// What a DUNGEON.DAT file says, with its lists followed and its ordinals looked up.

namespace dm::dat {

enum class SquareKind : std::uint8_t { Wall, Floor, Pit, Stairs, Door, Teleporter, FalseWall };

/// What a sensor sends. Hold is Set while its condition is true, and Clear when it is false.
enum class Effect : std::uint8_t { Set, Clear, Toggle, Hold };

enum class FloorSense : std::uint8_t {
    None,
    Anything,
    PartyOrCreature,
    Party,
    Item,
    PartyOnStairs,
    Generator,
    Creature,
    Possession,
    Version,
};

enum class WallSense : std::uint8_t {
    None = 0,
    Click = 1,
    ClickWithAny = 2,
    ClickWithItem = 3,
    Lock = 4,
    Gate = 5,
    Counter = 6,
    LaunchItem = 7,
    LaunchSpell = 8,
    LaunchTwoItems = 9,
    LaunchTwoSpells = 10,
    TurningLock = 11,
    Dispenser = 12,
    Holder = 13,
    LaunchStored = 14,
    LaunchTwoStored = 15,
    Exchanger = 16,
    VanishingLock = 17,
    Ending = 18,
    Portrait = 127,
};

struct Sensor {
    int type = 0;
    int data = 0;
    Direction face = Direction::North; ///< Of a wall square.
    Effect effect = Effect::Set;
    bool isOnce = false;
    bool isInverted = false;
    bool isAudible = false;
    bool isLocal = false;
    int delay = 0; ///< In the original's ticks.
    std::optional<int> ornament = {};
    TilePos target = {};
    Direction targetFace = Direction::North;
    /// The bits that hold the target, which a local sensor, a launcher and a generator use in other ways.
    int extra = 0;

    FloorSense onFloor() const { return static_cast<FloorSense>(type); }
    WallSense onWall() const { return static_cast<WallSense>(type); }
    bool rotates() const { return isLocal && (extra == 1 || extra == 2); }
};

struct Text {
    QString words;
    bool isVisible = false;
    Direction face = Direction::North;
};

enum class ObjectKind : std::uint8_t { Weapon, Armour, Scroll, Potion, Container, Other };

constexpr auto wordsOf(ObjectKind /*any*/)
{
    return std::array{"weapon", "armour", "scroll", "potion", "container", "other"};
}

struct ObjectType {
    ObjectKind kind = ObjectKind::Other;
    int number = 0;

    auto operator<=>(const ObjectType&) const = default;
};

struct Object {
    ObjectType type;
    int cell = 0; ///< A corner, or on a wall square a face.
    QString words = {};
    QList<Object> contents = {};
};

struct Group {
    int creature = 0;
    int count = 1;
    Direction facing = Direction::North;
    QList<Object> loot = {};
};

struct Door {
    int type = 0;
    std::optional<int> ornament = {};
    bool rises = false;
    bool hasButton = false;
    bool isBreakable = false;
};

struct Teleporter {
    enum Scope : std::uint8_t { Items, Creatures, ItemsAndParty, Everything };

    Place target;
    int rotation = 0;
    bool isAbsolute = false;
    Scope scope = Items;
    bool isAudible = false;
};

struct Square {
    SquareKind kind = SquareKind::Wall;
    int bits = 0; ///< The four whose meaning depends on the kind.
    Door door = {};
    std::optional<Teleporter> teleporter = {};
    QList<Sensor> sensors = {};
    QList<Text> texts = {};
    QList<Group> groups = {};
    QList<Object> objects = {};
    /// What shows where no sensor or text does: on each face of a wall, or first on a floor.
    std::array<std::optional<int>, 4> randomOrnaments = {};

    bool has(int bit) const { return ((bits >> bit) & 1) != 0; }
    bool isWall() const { return kind == SquareKind::Wall; }
};

struct Map {
    int depth = 0;
    TilePos offset;
    QSize size;
    bool isLit = false;
    QMap<TilePos, Square> squares = {};
};

struct File {
    QList<Map> maps;
    Pose start;

    bool contains(Place place) const
    {
        return place.level < maps.size() && maps[place.level].squares.contains(place.tile);
    }
    /// Everything outside a map is wall.
    Square at(Place place) const { return contains(place) ? maps[place.level].squares[place.tile] : Square(); }

    /// Calls `visit(Place, const Square&)` for every square.
    template <typename Visit>
    void forEachSquare(Visit visit) const
    {
        for (int map = 0; map < maps.size(); ++map) {
            for (const auto& [pos, square] : maps[map].squares.asKeyValueRange())
                visit(Place{map, pos}, square);
        }
    }
};

/// Reads a file of any variant. `report` gains what had to be passed over.
Result<File> readDat(const QByteArray& bytes, const QString& path, Report& report);

} // namespace dm::dat
