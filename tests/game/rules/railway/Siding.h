#pragma once

#include "tests/game/rules/mechanisms/Rig.h"

namespace dm::test {

/// A Rig with a line along the party's row, from 1,1 to 6,1.
inline Rig siding(const sketch::Sketch& more)
{
    Rig rig;
    rig.add(sketch::rails({{1, 1}, {6, 1}}) + more);
    return rig;
}

inline sketch::Sketch cart(TilePos at, const QString& id, const QString& params = {})
{
    return sketch::device("Cart", id, params.contains("Facing") ? params : "Facing=east|" + params, at);
}

inline sketch::Sketch engine(TilePos at, const QString& id, const QString& params = {})
{
    return sketch::device("Steam Engine", id, params.contains("Facing") ? params : "Facing=east|" + params, at);
}

/// Each train from west to east, such as "a@1,1+b@2,1 c@5,1". One on a lower level has a ' for each level down.
inline QString trainsOf(Rig& rig)
{
    QMap<Place, QString> trains;
    for (Train train : rig.state().fleet.trains) {
        if (train.tail().track.place.tile.x < train.head().track.place.tile.x)
            std::ranges::reverse(train.wagons);
        QStringList wagons;
        for (const Wagon& wagon : std::as_const(train.wagons)) {
            const auto [level, tile] = wagon.track.place;
            wagons << QString("%1@%2,%3").arg(rig.world().mechanisms()[wagon.origin].id).arg(tile.x).arg(tile.y) +
                          QString(level, '\'');
        }
        trains.insert(train.head().track.place, wagons.join('+'));
    }
    return trains.values().join(' ');
}

} // namespace dm::test
