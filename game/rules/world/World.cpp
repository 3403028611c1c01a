#include "game/rules/world/World.h"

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

World::World(Dungeon dungeon) : m_dungeon(std::move(dungeon)), m_regions(m_dungeon.levels.size())
{
    Resolver resolver(m_dungeon);
    m_links = resolver.links();
    // Resolving a changer may add to the parts.
    for (int next = 0; next < resolver.parts().size(); ++next) {
        const Part part = resolver.parts()[next];
        const Settings settings(m_dungeon.catalogs, part);
        m_mechanisms.append(
            {part.type, part.site(), part.details.id, settings.flag(u"isOnce"), resolver.workings(next)});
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
    else
        m_surfaces.insert(part.site(), mechanism);
    if (part.type->mechanism == MechanismKind::Area || part.type->mechanism == MechanismKind::Blocker)
        m_regions[part.place.level].append(mechanism);
}

std::optional<int> World::authoredAt(Site site) const
{
    const auto found = m_surfaces.constFind(site);
    return found == m_surfaces.cend() ? std::nullopt : std::optional(*found);
}

GameState World::newGame(Pose start) const
{
    GameState state;
    state.party.pose = start;
    state.machinery = m_initial;
    for (int level = 0; level < m_dungeon.levels.size(); ++level) {
        for (const auto& [tile, things] : m_dungeon.levels[level].allThings().asKeyValueRange()) {
            for (const Item& item : things.items) {
                const Site site{{level, tile}, item.side};
                state.piles[item.side ? Spot::inAlcove(site) : Spot{site.place, item.corner}].append({item.type});
            }
        }
    }
    // Numbered by where they lie, so that the order of a file's lines does not matter.
    for (QList<ItemState>& pile : state.piles) {
        for (ItemState& item : pile)
            item.serial = ++state.itemsMade;
    }
    return state;
}

} // namespace dm
