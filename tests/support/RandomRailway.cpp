#include "tests/support/RandomRailway.h"

#include "common/rails/RailPieces.h"

#include <QRandomGenerator>

namespace dm::test {
namespace {

class RailwayMaker {
public:
    RailwayMaker(const Catalogs& catalogs, quint32 seed) : m_random(seed) { m_dungeon.catalogs = catalogs; }

    Dungeon make() &&
    {
        for (const char* name : {"Upper", "Lower"})
            addLevel(name);
        return std::move(m_dungeon);
    }

private:
    static constexpr int side = 9;

    int below(int count) { return m_random.bounded(count); }
    bool oneIn(int count) { return below(count) == 0; }
    Level& level() { return m_dungeon.levels.last(); }

    void addLevel(const QString& name)
    {
        m_dungeon.levels.append({name, side, side});
        level().forEachTile([&](TilePos pos) {
            level().setTile(pos, groundTile);
            for (const Direction each : allDirections)
                level().setWall({pos, each}, level().contains(pos.moved(each)) ? nothingWall : simpleWall);
        });
        QMap<TilePos, Ways> ways;
        for (int line = 0; line < 7; ++line)
            wander(ways);
        for (const auto& [pos, own] : ways.asKeyValueRange()) {
            Things things;
            things.rail = pieceWith(m_dungeon.catalogs, own);
            furnish(pos, things);
            level().setThings(pos, things);
        }
    }

    /// Lays a line that follows, leaves and crosses the others.
    void wander(QMap<TilePos, Ways>& ways)
    {
        TilePos pos{below(side), below(side)};
        Direction heading = allDirections[m_random.bounded(4U)];
        for (int step = 0; step < 30 && level().contains(pos); ++step) {
            Direction next = oneIn(3) ? turned(heading, oneIn(2) ? 1 : -1) : heading;
            if (!level().contains(pos.moved(next)))
                next = level().contains(pos.moved(rightOf(heading))) ? rightOf(heading) : leftOf(heading);
            const Way way{opposite(heading), next};
            if (std::ranges::none_of(ways[pos], [way](Way other) { return other.isLike(way); })) {
                if (ways[pos].size() == 2)
                    return;
                ways[pos] << way;
            }
            heading = next;
            pos = pos.moved(next);
        }
    }

    /// Gives a mechanism an id, and a timer for each of these actions.
    void wire(Details& details, Things& things, const QStringList& actions)
    {
        details.id = QString("part%1").arg(m_dungeon.wires.size());
        for (const QString& action : actions) {
            Device timer = device("Timer", {{"Ticks", 15 + below(120)}, {"repeats", true}, {"isRunning", true}});
            timer.details.id = details.id + action;
            things.devices.append(timer);
            m_dungeon.wires.append({timer.details.id, "fired", details.id, action});
        }
    }

    Device device(const QString& name, const QMap<QString, ParamValue>& params) const
    {
        Device made{m_dungeon.catalogs.devices.idOf(name).value_or(DeviceId()), {}};
        for (const auto& [param, value] : params.asKeyValueRange())
            made.details.params.set(*m_dungeon.catalogs.devices[made.type].param(param), value);
        return made;
    }

    void furnish(TilePos pos, Things& things)
    {
        if (things.rail && trunkOf(waysOf(m_dungeon.catalogs, *things.rail)) && oneIn(2))
            wire(things.rail->details, things, {"toggle"});
        if (oneIn(4)) {
            addWagon(pos, things);
        } else if (oneIn(14)) {
            const QString type = QStringList{"Door", "Door", "Pit", "Pressure Plate"}[below(4)];
            level().setTile(pos, m_dungeon.catalogs.tiles.idOf(type).value_or(groundTile));
            Details details;
            if (type != "Pressure Plate")
                wire(details, things, {"toggle"});
            level().setDetails(pos, details);
        }
        if (oneIn(25) && Place{0, pos} != m_dungeon.start.place)
            things.monsters.append({m_dungeon.catalogs.monsters.idOf(u"Skeleton").value_or(MonsterId()), 1, {}, {}});
        if (oneIn(8))
            things.items.append({m_dungeon.catalogs.items.idOf(u"Stone").value_or(ItemId()), {}, {}});
    }

    void addWagon(TilePos pos, Things& things)
    {
        constexpr std::array speeds{1, 3, 6, 7, 13, 30, 59, 120};
        QMap<QString, ParamValue> params{
            {"Facing", nameOf(allDirections[m_random.bounded(4U)])},
            {"Docking", QStringList{"couple", "couple", "couple and stop", "stop"}[below(4)]},
            {"Speed", speeds[m_random.bounded(8U)]},
            {"Damage", 1},
            {"isCoupled", !oneIn(4)}};
        if (oneIn(2)) {
            things.devices.append(device("Cart", params));
            if (m_dungeon.levels.size() == 1)
                m_dungeon.start.place.tile = pos;
            return;
        }
        params.insert({{"isRunning", oneIn(2)}, {"turnsBack", oneIn(2)}, {"choosesBranches", oneIn(2)}});
        Device engine = device("Steam Engine", params);
        wire(engine.details, things, {"start", oneIn(3) ? "toggle" : "reverse"});
        things.devices.append(engine);
    }

    QRandomGenerator m_random;
    Dungeon m_dungeon;
};

} // namespace

Dungeon randomRailway(const Catalogs& catalogs, quint32 seed)
{
    return RailwayMaker(catalogs, seed).make();
}

} // namespace dm::test
