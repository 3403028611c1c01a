#pragma once

#include "game/rules/state/ItemState.h"

#include <QHash>
#include <QVarLengthArray>

namespace dm {

enum class Mood : std::uint8_t { Calm, Hunting, Fleeing };
constexpr auto wordsOf(Mood /*any*/)
{
    return std::array{"calm", "hunting", "fleeing"};
}

/// What a group is doing. It decides again when that is over.
enum class Deed : std::uint8_t {
    Waiting,
    Turning,   ///< It already faces the new way.
    Stepping,  ///< It is already on the new tile, having gone toward `heading`.
    WindingUp, ///< `attacker` shows its attack coming, and strikes when this ends.
    Striking,
    Reeling, ///< From a stunning blow.
};
constexpr auto wordsOf(Deed /*any*/)
{
    return std::array{"waiting", "turning", "stepping", "winding_up", "striking", "reeling"};
}

struct Monster {
    int health = 1;
    int poison = 0;

    bool operator==(const Monster&) const = default;
};

/// Monsters of one type that share a tile, and move as one.
struct Group {
    static constexpr int flinchTicks = 8;
    static constexpr int everyMember = -1;

    // What each tick looks at comes first.
    Pose pose;
    int age = 0;       ///< Ticks of `deed` that have passed.
    int duration = 1;  ///< Ticks that it takes.
    int hurtTicks = 0; ///< For which `hurtMember` still flinches.
    Deed deed = Deed::Waiting;
    Mood mood = Mood::Calm;
    Stance stance = Stance::Guard;
    Direction heading = Direction::North;
    MonsterId type;
    int hurtMember = 0; ///< Or everyMember.
    int attacker = 0;   ///< An index into `members`.
    int attack = 0;     ///< An index into its type's attacks.
    int cooldown = 0;   ///< Ticks, from the start of `deed`, until it may attack again.
    int interest = 0;   ///< Ticks, likewise, until it gives up hunting or fleeing.
    int origin = -1;    ///< The mechanism that it is, or the spawner that made it; -1 for neither.
    /// In ranks, like the party. When one dies, the last takes its place.
    QVarLengthArray<Monster, 4> members = {};
    QList<ItemState> loot = {}; ///< Dropped when the last of them dies.

    /// The corner in which a member stands; nothing for one that is alone, in the middle.
    /// Two of half size have the corners ahead, and reach back to those behind.
    std::optional<Corner> cornerOf(int member) const
    {
        constexpr std::array rightTurns{0, 1, 3, 2};
        if (members.size() == 1)
            return std::nullopt;
        return turned(aheadLeft(pose.facing), rightTurns[static_cast<size_t>(member)]);
    }
    void begin(Deed next, int ticks)
    {
        deed = next;
        age = 0;
        duration = std::max(ticks, 1);
    }
    bool operator==(const Group&) const = default;
};

/// All the monster groups of a game, at most one on a tile. An index holds until sweep().
class Horde {
public:
    const QList<Group>& groups() const { return m_groups; }
    int size() const { return static_cast<int>(m_groups.size()); }
    const Group& operator[](int index) const { return m_groups[index]; }
    /// Change its place only through move().
    Group& operator[](int index) { return m_groups[index]; }

    std::optional<int> indexAt(Place place) const;
    /// Null if the tile has none.
    const Group* at(Place place) const;

    /// The tile must be free, for both of these.
    int add(const Group& group);
    void move(int index, Place to);
    /// Takes it off its tile, as when it falls. It must then be moved or removed.
    void lift(int index);
    /// It has no members from now on.
    void remove(int index);
    /// Forgets those that were removed.
    void sweep();

    bool operator==(const Horde& other) const { return m_groups == other.m_groups; }

private:
    QList<Group> m_groups;
    QHash<quint32, int> m_indices; ///< By tile.
    bool m_hasRemoved = false;
};

} // namespace dm
