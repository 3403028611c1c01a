#pragma once

#include "common/catalog/play/PlayTypes.h"
#include "common/map/Geometry.h"

namespace dm {

struct ItemState {
    ItemId type;
    int serial = 0;                         ///< Tells it from every other item in this game.
    int used = 0;                           ///< Doses or charges taken, or seconds burnt.
    int power = 0;                          ///< Of the spell that brewed it; 0 if none did.
    std::optional<ChampionId> thrower = {}; ///< Who shot or threw it, and will pick it up in passing.
    QString words = {};                     ///< What is written on it.
    std::optional<SpellId> spell = {};      ///< What reading it teaches.
    QList<ItemState> contents = {};

    /// Whether it is of that type, or has one inside.
    bool isOrHolds(ItemId wanted) const
    {
        return type == wanted ||
               std::ranges::any_of(contents, [&](const ItemState& inner) { return inner.isOrHolds(wanted); });
    }
    /// Not defaulted, since QList asks for it while it is being defined.
    bool operator==(const ItemState& other) const
    {
        return type == other.type && serial == other.serial && used == other.used && power == other.power &&
               thrower == other.thrower && words == other.words && spell == other.spell && contents == other.contents;
    }
};

/// Where items lie: one corner of a tile, or the alcove of one of its faces.
struct Spot {
    Place place;
    Corner corner = Corner::NorthWest;
    std::optional<Direction> side = {};

    static constexpr Spot inAlcove(Site face) { return {face.place, {}, face.side}; }
    constexpr Site site() const { return {place, side}; }
    auto operator<=>(const Spot&) const = default;
};

} // namespace dm
