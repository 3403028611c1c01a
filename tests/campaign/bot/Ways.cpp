#include "tests/campaign/bot/Ways.h"

#include "game/prover/search/Rehearsal.h"
#include "game/rules/movement/Route.h"

namespace dm::test::bot {
namespace {

/// Whether it works anything but words and sounds.
bool hasEffect(const World& world, int index)
{
    return std::ranges::any_of(world.mechanisms()[index].wires, [&](int wire) {
        const Mechanism& target = world.mechanisms()[world.links()[wire].value_or(Link()).target];
        return !target.as<Message>() && !target.as<Sound>();
    });
}

/// The plate and the areas there that such a mover would set off.
QList<int> sensorsOver(const Terrain& terrain, Place place, Mover mover)
{
    QList<int> sensors;
    const auto consider = [&](const Found<Sensor>& sensor) {
        if (sensor && sensor.state.isLive() && sensor->senses.has(mover) && sensor->region.contains(place) &&
            hasEffect(terrain.world(), sensor.index))
            sensors.append(sensor.index);
    };
    consider(terrain.find<Sensor>({place}));
    for (const int area : terrain.world().areasOn(place.level))
        consider(terrain.find<Sensor>(area));
    return sensors;
}

bool isPassable(const Terrain& terrain, Place from, Direction way)
{
    const Verdict refusal = obstacle(terrain, Mover::Party, from, way);
    if (refusal != Refusal::DoorNotOpen)
        return !refusal;
    const auto door = terrain.find<Door>({from.moved(way)});
    return door.state.isOn || (door->hasButton && door.state.isEnabled && !hasEffect(terrain.world(), door.index));
}

bool isWalkable(const Player& player, Place from, Direction way, Ways::Manner manner)
{
    const Terrain terrain = player.terrain();
    const Place to = from.moved(way);
    if (!isPassable(terrain, from, way) || player.state().fleet.holds(to) ||
        !route(terrain, Mover::Party, {to, way}, Entrance::ByStep).isEmpty())
        return false;
    return manner == Ways::Bold || (isPassable(terrain, to, opposite(way)) &&
                                    sensorsOver(terrain, from, Mover::Party) == sensorsOver(terrain, to, Mover::Party));
}

} // namespace

Ways::Ways(const Player& player, int mostSteps, Manner manner)
    : m_places{player.pose().place}, m_arrivals{{player.pose().place, {}}}
{
    qsizetype next = 0;
    for (int steps = 0; steps < mostSteps; ++steps) {
        for (const qsizetype end = m_places.size(); next < end; ++next) {
            const Place from = m_places[next];
            for (const Direction way : allDirections) {
                if (!reaches(from.moved(way)) && isWalkable(player, from, way, manner)) {
                    m_arrivals.insert(from.moved(way), way);
                    m_places.append(from.moved(way));
                }
            }
        }
    }
}

QList<Direction> Ways::pathTo(Place place) const
{
    QList<Direction> path;
    for (; place != m_places.first(); place = place.moved(opposite(path.first())))
        path.prepend(m_arrivals.value(place));
    return path;
}

bool isWatched(const Player& player, Spot spot)
{
    if (!spot.side)
        return !sensorsOver(player.terrain(), spot.place, Mover::Item).isEmpty();
    const auto alcove = player.terrain().find<Alcove>(spot.site());
    return !alcove || hasEffect(player.world(), alcove.index);
}

Verdict advance(Player& player, Direction way)
{
    const Site ahead{player.pose().place.moved(way)};
    if (const auto door = player.terrain().find<Door>(ahead); door && !door.state.isOn && door->hasButton) {
        const Direction facing = player.pose().facing;
        player.face(way);
        player.order({Verb::Use});
        player.face(facing);
    }
    for (auto door = player.terrain().find<Door>(ahead); door && door.state.isOn && !Door::isOpen(door.state);
         door = player.terrain().find<Door>(ahead))
        player.wait(1);
    return player.order({stepToward(way, player.pose().facing)});
}

} // namespace dm::test::bot
