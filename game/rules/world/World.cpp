#include "game/rules/world/World.h"

#include "common/base/Task.h"
#include "game/rules/world/Resolver.h"

namespace dm {
namespace {

MechanismState initialState(const Settings& settings)
{
    MechanismState state;
    state.isEnabled = settings.isEnabled();
    switch (settings.kind()) {
    case MechanismKind::Door:
        state.value = Door::fullyOpen;
        if (!settings.flag(u"isOpened"))
            state.value = std::clamp(settings.number(u"pos"), 0, 100) * Door::fullyOpen / 100;
        state.isOn = settings.flag(u"isMoving") ? !settings.flag(u"isOpened") : state.value == Door::fullyOpen;
        break;
    case MechanismKind::Pit:
    case MechanismKind::Teleporter:
    case MechanismKind::SecretWall:
        state.isOn = settings.flag(u"isOpened");
        break;
    case MechanismKind::Lever:
    case MechanismKind::Switch:
        state.isOn = settings.flag(u"isOn");
        break;
    case MechanismKind::Counter:
        state.value = settings.number(u"Start");
        break;
    case MechanismKind::Timer:
        state.isOn = settings.flag(u"isRunning");
        state.value = state.isOn ? settings.number(u"Ticks") : 0;
        break;
    default:
        break;
    }
    return state;
}

bool startsRunning(const Settings& settings)
{
    return (settings.kind() == MechanismKind::Door && settings.flag(u"isMoving")) ||
           (settings.kind() == MechanismKind::Timer && settings.flag(u"isRunning"));
}

} // namespace

World::World(Dungeon dungeon)
    : m_dungeon(std::move(dungeon)), m_railway(m_dungeon), m_areas(m_dungeon.levels.size()),
      m_blockers(m_dungeon.levels.size())
{
    Resolver resolver(m_dungeon);
    m_links = resolver.links();
    // Resolving a changer may add to the parts.
    for (int next = 0; next < resolver.parts().size(); ++next) {
        Task::leaveIfCancelled(next, resolver.parts().size());
        const Part part = resolver.parts()[next];
        const Settings settings(m_dungeon.catalogs, part);
        m_mechanisms.append({part.type, part.site(), part.details.id, settings.isOnce(), resolver.workings(next)});
        m_initial.states.append(initialState(settings));
        if (startsRunning(settings))
            m_initial.running.insert(next);
        if (resolver.isAuthored(next))
            index(next, part);
    }
    for (int wire = 0; wire < m_links.size(); ++wire) {
        if (const std::optional<Link>& link = m_links.at(wire))
            m_mechanisms[link->source].wires.append(wire);
    }
}

void World::index(int mechanism, const Part& part)
{
    if (part.kind == PartKind::Device)
        m_devices[part.place].append(mechanism);
    else if (part.kind == PartKind::Monster)
        m_groups[part.place].append(mechanism);
    else if (part.kind == PartKind::Rail)
        m_switches.insert(part.place, mechanism);
    else
        m_surfaces.insert(part.site(), mechanism);
    if (isWagon(part.type->mechanism))
        m_wagons.append(mechanism);
    if (part.type->mechanism == MechanismKind::Area)
        m_areas[part.place.level].append(mechanism);
    if (part.type->mechanism == MechanismKind::Blocker)
        m_blockers[part.place.level].append(mechanism);
}

std::optional<int> World::switchAt(Place place) const
{
    const auto found = m_switches.constFind(place);
    return found == m_switches.cend() ? std::nullopt : std::optional(*found);
}

std::optional<int> World::authoredAt(Site site) const
{
    // Most tiles and faces are plain, and the grid says so sooner than a search.
    const Level& level = m_dungeon.levels[site.place.level];
    if (site.side ? level.wall({site.place.tile, *site.side}) <= simpleWall : level.tile(site.place.tile) <= groundTile)
        return std::nullopt;
    const auto found = m_surfaces.constFind(site);
    return found == m_surfaces.cend() ? std::nullopt : std::optional(*found);
}

} // namespace dm
