#include "game/ui/input/Pointing.h"

#include "game/rules/machinery/UseTriggers.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Route.h"
#include "game/rules/railway/Switches.h"
#include "game/rules/railway/Trains.h"
#include "game/rules/world/Terrain.h"

#include <algorithm>

namespace dm {
namespace {

constexpr QMargins slack(10, 10, 10, 10);
/// The party's own floor is a thin strip, so the floor a little beyond it serves for putting things down too.
constexpr int floorTop = 200;

} // namespace

Pointing::Pointing(const DrawList& list, const World& world, const GameState& state)
    : m_list(list), m_world(world), m_state(state)
{
}

std::optional<Aim> Pointing::aimAt(QPoint point) const
{
    if (!QRect({}, viewSize).contains(point) || m_state.outcome != Outcome::Playing)
        return std::nullopt;
    if (const DrawEntry* exact = entryAt(m_list, point); exact && aimFor(*exact))
        return aimFor(*exact);
    const auto near = std::ranges::find_if(m_list.rbegin(), m_list.rend(), [&](const DrawEntry& entry) {
        return entry.kind != DrawKind::Wagon && (entry.visibleRect() + slack).contains(point) && aimFor(entry);
    });
    if (near != m_list.rend())
        return aimFor(*near);

    // A key that is shown to a far-off lock is not meant to be thrown at it.
    if (const DrawEntry* exact = entryAt(m_list, point); !m_state.party.hand || (exact && isControl(*exact)))
        return std::nullopt;
    const Direction facing = m_state.party.pose.facing;
    const Corner corner = point.x() < viewSize.width() / 2 ? aheadLeft(facing) : aheadRight(facing);
    return Aim{point.y() < floorTop ? Command::throwFrom(corner) : Command::drop(corner)};
}

std::optional<Command> Pointing::commandAt(QPoint point) const
{
    if (const DrawEntry* entry = entryAt(m_list, point);
        entry && isOnFaceAhead(*entry) &&
        (isHiddenButton(*entry) || !useTriggersAhead({m_world, m_state}, m_state.party.pose).isEmpty()))
        return Command{Verb::Use};
    const std::optional<Aim> aim = aimAt(point);
    return aim ? std::optional(aim->command) : std::nullopt;
}

std::optional<Refusal> Pointing::missAt(QPoint point) const
{
    const DrawEntry* entry = m_state.outcome == Outcome::Playing ? entryAt(m_list, point) : nullptr;
    if (entry && (entry->kind == DrawKind::Item || isControl(*entry)))
        return Refusal::OutOfReach;
    if (entry && entry->kind == DrawKind::Door && entry->cell == cellAhead &&
        !Door::isBroken(Terrain(m_world, m_state).find<Door>(entry->site()).state))
        return Refusal::DoorNotOpen;
    return std::nullopt;
}

bool Pointing::isHiddenButton(const DrawEntry& entry) const
{
    if (entry.kind != DrawKind::WallFitting || !entry.side)
        return false;
    const Terrain terrain(m_world, m_state);
    return terrain.find<Button>(entry.site()) &&
           terrain.wallType(entry.place, *entry.side).flag(terrain.params(entry.site()), u"isHidden");
}

bool Pointing::looksUsable(const DrawEntry& entry) const
{
    if (entry.kind != DrawKind::WallFitting || !entry.side)
        return false;
    const Terrain terrain(m_world, m_state);
    using enum MechanismKind;
    switch (terrain.wallType(entry.place, *entry.side).mechanism) {
    case Button:
        return !isHiddenButton(entry);
    case Inscription:
        return terrain.find<dm::Inscription>(entry.site()).state.isEnabled;
    case Portrait:
        return terrain.find<dm::Portrait>(entry.site()).state.isLive();
    case Altar:
    case Lever:
    case Lock:
    case Alcove:
    case Fountain:
        return true;
    default:
        return false;
    }
}

bool Pointing::isControl(const DrawEntry& entry) const
{
    return entry.kind == DrawKind::DoorButton || looksUsable(entry);
}

bool Pointing::isOnFaceAhead(const DrawEntry& entry) const
{
    return entry.site() == Site{m_state.party.pose.place, m_state.party.pose.facing};
}

std::optional<Aim> Pointing::aimOnRailway(const DrawEntry& entry) const
{
    const Party& party = m_state.party;
    if (entry.kind == DrawKind::Wagon && entry.cell == partyCell)
        return party.hand ? std::nullopt : std::optional(Aim{{Verb::Alight}, &entry});
    const Terrain terrain(m_world, m_state);
    if (entry.cell != cellAhead || !isInReach(terrain, party.pose))
        return std::nullopt;
    if (!m_state.fleet.at(entry.place)) {
        const bool isStand = entry.kind == DrawKind::RailFitting && switchAt(terrain, entry.place);
        return isStand ? std::optional(Aim{{Verb::Use}, &entry}) : std::nullopt;
    }
    const std::optional<WagonRef> cart = cartAt(m_world, m_state, entry.place);
    if (cart && entry.kind == DrawKind::Wagon)
        return Aim{{party.hand ? Verb::Use : Verb::Board}, &entry};
    const bool isCargo = cart && entry.kind == DrawKind::Item && !m_state.fleet[*cart].cargo.isEmpty();
    return isCargo ? std::optional(Aim{{Verb::Use}, &entry}) : std::nullopt;
}

std::optional<Aim> Pointing::aimFor(const DrawEntry& entry) const
{
    if (const std::optional<Aim> aim = aimOnRailway(entry))
        return aim;
    const Party& party = m_state.party;
    if (entry.kind == DrawKind::DoorButton && entry.cell == cellAhead)
        return Aim{{Verb::Use}, &entry};
    const bool isAtFeet = entry.kind == DrawKind::Item && entry.cell == partyCell && entry.corner &&
                          isAhead(*entry.corner, party.pose.facing);
    const bool isOnWall = isOnFaceAhead(entry) && (entry.kind == DrawKind::Item || looksUsable(entry));
    if (isAtFeet ? party.hand.has_value() : !isOnWall)
        return std::nullopt;

    // Whichever item is pointed at, the one on top is what comes away.
    const Spot spot = entry.spot().value_or(Spot::inAlcove(entry.site()));
    const QList<ItemState> pile = party.hand ? QList<ItemState>() : itemsAt(m_state, spot);
    const auto thing = std::ranges::find_if(m_list, [&](const DrawEntry& other) {
        return pile.isEmpty() ? other.kind == DrawKind::WallFitting && isOnFaceAhead(other)
                              : other.kind == DrawKind::Item && other.serial == pile.last().serial;
    });
    return Aim{isAtFeet ? Command::take(spot.corner) : Command{Verb::Use}, thing == m_list.end() ? &entry : &*thing};
}

} // namespace dm
