#include "game/prover/model/Ties.h"

namespace dm::prover {

Ties::Ties(const Layout& layout, const Relevance& relevance, const GameState& state)
    : m_layout(layout), m_relevance(relevance), m_sites(layout.mechanismCount()),
      m_special(relevance.haunts() + layout.rails())
{
    for (int index = 0; index < layout.mechanismCount(); ++index) {
        if (relevance.matters(index))
            add(index, layout[index]);
    }
    for (const Group& group : state.monsters.groups()) {
        for (const Place place :
             relevance.matters(group.origin) ? layout.landingsFrom(group.pose.place) : QList<Place>())
            occupy(group.origin, place);
    }
    m_hasSteam = m_hasSteam ||
                 std::ranges::any_of(state.fleet.trains, [](const Train& train) { return train.drive != Drive::Idle; });
}

void Ties::occupy(int index, Place place)
{
    m_special.insert(place);
    if (!m_at[place].contains(index)) {
        m_at[place].append(index);
        m_sites[index].append({place});
    }
}

void Ties::addSensor(int index, const Sensor& sensor)
{
    const bool sensesThings =
        sensor.senses.has(Mover::Item) || sensor.senses.has(Mover::Monster) || sensor.senses.has(Mover::Wagon);
    for (const Place place : m_layout.placesIn(sensor.region)) {
        m_special.insert(place);
        m_at[place].append(index);
        if (sensesThings)
            m_sites[index].append({place});
        if (sensor.facing)
            m_feelsTurns.insert(place);
    }
}

void Ties::addChanger(int index, const Changer& changer)
{
    for (const Changer::Change& change : changer.changes) {
        const auto [place, side] = change.site;
        m_sites[index].append(change.site);
        m_at[place].append(index);
        if (!side)
            m_special.insert(place);
        for (const Direction way : allDirections) {
            if (side.value_or(way) == way)
                m_at[place.moved(way)].append(index);
        }
    }
}

void Ties::add(int index, const Mechanism& mechanism)
{
    const auto [place, side] = mechanism.site;
    QList<Site>& sites = m_sites[index];
    if (const auto* sensor = mechanism.as<Sensor>()) {
        addSensor(index, *sensor);
    } else if (const auto* changer = mechanism.as<Changer>()) {
        addChanger(index, *changer);
    } else if (mechanism.as<Door>() || mechanism.as<Pit>() || mechanism.as<Stairs>() || mechanism.as<Teleporter>() ||
               mechanism.as<Points>()) {
        occupy(index, place);
    } else if (const auto* blocker = mechanism.as<Blocker>()) {
        for (const Place each : m_layout.isFixed(index) ? QList<Place>() : m_layout.placesIn(blocker->region))
            occupy(index, each);
    } else if (mechanism.as<SecretWall>() && side) {
        m_at[place].append(index);
        m_at[place.moved(*side)].append(index);
        sites << Site{place} << Site{place.moved(*side)};
    } else if (mechanism.as<Alcove>()) {
        sites.append(mechanism.site);
    } else if (mechanism.as<Launcher>()) {
        for (const Place each : m_relevance.lanes().value(index))
            occupy(index, each);
    } else if (const auto* spawner = mechanism.as<Spawner>()) {
        sites.append(spawner->target.site());
    } else if (const auto* store = mechanism.as<Store>()) {
        sites << Site{place} << store->target.site();
    } else if (const auto* mover = mechanism.as<PartyMover>()) {
        sites.append({mover->target});
    } else if (const auto* den = mechanism.as<MonsterSpawner>()) {
        for (const Place each : m_layout.landingsFrom(den->target.place))
            occupy(index, each);
    } else if (const auto* stock = mechanism.as<RollingStock>()) {
        m_hasSteam = m_hasSteam || (stock->isEngine && !m_layout.isFixed(index));
    }
}

} // namespace dm::prover
