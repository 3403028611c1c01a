#pragma once

#include "common/rails/Railway.h"
#include "game/rules/state/ItemState.h"

namespace dm {

/// Whoever is on a wagon's tile rides in it.
struct Wagon {
    int origin = -1;         ///< The mechanism that it is.
    Track track;             ///< In the direction of its train.
    bool isBackward = false; ///< Its nose points toward the train's tail.
    QList<ItemState> cargo = {};

    bool operator==(const Wagon&) const = default;
};

/// What moves a train on from the middle of a tile. Without any, it rolls as far as the next middle.
enum class Drive : std::uint8_t {
    Idle,
    Steam,   ///< An engine, which runs until it is stopped.
    Party,   ///< From aboard.
    Pushed,  ///< For one tile, with the party behind it.
    Dragged, ///< For one tile, after a wagon that has fallen.
};
constexpr auto wordsOf(Drive /*any*/)
{
    return std::array{"idle", "steam", "party", "pushed", "dragged"};
}

/// Coupled wagons, each a whole edge behind the last. It comes to rest only at the middles of tiles.
struct Train {
    QList<Wagon> wagons;          ///< The head comes first, and leads. None once it has joined another train.
    int position = Track::middle; ///< Of each wagon along its track.
    /// Between two middles it holds one more tile: that which its head is bound for, and then that which its tail left.
    std::optional<Track> spare = {};
    Drive drive = Drive::Idle;
    bool mustReverse = false; ///< At the next middle.
    bool isWaiting = false;   ///< It would go on, and has found its way shut.

    const Wagon& head() const { return wagons.first(); }
    const Wagon& tail() const { return wagons.last(); }
    bool isBetween() const { return position != Track::middle; }
    bool isUnderWay() const { return isBetween() || (drive != Drive::Idle && !isWaiting); }
    /// Units since the last middle.
    int progress() const { return (position + Track::middle) % Track::length; }
    /// The tracks on which its head will next be at a middle, and its tail last was.
    Track goal() const { return position > Track::middle ? spare.value_or(head().track) : head().track; }
    Track wake() const { return position < Track::middle ? spare.value_or(tail().track) : tail().track; }
    /// A wagon turns at the middle of a curve.
    Direction headingOf(const Wagon& wagon) const
    {
        return position < Track::middle ? wagon.track.entry() : wagon.track.to;
    }
    Direction noseOf(const Wagon& wagon) const { return turned(headingOf(wagon), wagon.isBackward ? 2 : 0); }

    /// Whether any part of a wagon is on a tile, or is bound for it.
    bool holds(Place place) const
    {
        return (spare && spare->place == place) ||
               std::ranges::any_of(wagons, [place](const Wagon& wagon) { return wagon.track.place == place; });
    }
    /// It rolls on to the next middle, if it is between two.
    void halt()
    {
        drive = Drive::Idle;
        isWaiting = false;
    }

    /// The same wagons in the same places, with the tail for the head. It must be at a middle.
    Train reversed() const
    {
        Train other = *this;
        std::ranges::reverse(other.wagons);
        for (Wagon& wagon : other.wagons) {
            wagon.track = wagon.track.reversed();
            wagon.isBackward = !wagon.isBackward;
        }
        return other;
    }

    bool operator==(const Train&) const = default;
};

/// One wagon of one train, by their indices.
struct WagonRef {
    int train = 0;
    int wagon = 0;

    bool operator==(const WagonRef&) const = default;
};

/// All the trains of a game. An index holds until sweep().
struct Fleet {
    QList<Train> trains;

    const Train& trainOf(WagonRef ref) const { return trains[ref.train]; }
    const Wagon& operator[](WagonRef ref) const { return trains[ref.train].wagons[ref.wagon]; }
    Wagon& operator[](WagonRef ref) { return trains[ref.train].wagons[ref.wagon]; }

    /// The wagon whose middle is on a tile.
    std::optional<WagonRef> at(Place place) const
    {
        return find([place](const Wagon& wagon) { return wagon.track.place == place; });
    }
    /// Nothing for one that is wrecked, or was on no rails.
    std::optional<WagonRef> wagonOf(int mechanism) const
    {
        return find([mechanism](const Wagon& wagon) { return wagon.origin == mechanism; });
    }
    bool holds(Place place) const
    {
        return std::ranges::any_of(trains, [place](const Train& train) { return train.holds(place); });
    }
    /// Forgets the trains that have no wagons left.
    void sweep()
    {
        trains.removeIf([](const Train& train) { return train.wagons.isEmpty(); });
    }

    bool operator==(const Fleet&) const = default;

private:
    std::optional<WagonRef> find(const auto& isWanted) const
    {
        for (int train = 0; train < trains.size(); ++train) {
            const QList<Wagon>& wagons = trains[train].wagons;
            if (const auto found = std::ranges::find_if(wagons, isWanted); found != wagons.end())
                return WagonRef{train, static_cast<int>(found - wagons.begin())};
        }
        return std::nullopt;
    }
};

} // namespace dm
