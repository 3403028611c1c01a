#include "game/ui/input/Pointing.h"

#include <algorithm>

namespace dm {
namespace {

constexpr int slack = 10;
/// The party's own floor is a thin strip, so the floor a little beyond it serves for putting things down too.
constexpr int floorTop = 200;

bool isButtonAhead(const DrawEntry& entry)
{
    return entry.kind == DrawKind::DoorButton && entry.cell == cellAhead;
}

bool isItemAtFeet(const DrawEntry& entry, Direction facing)
{
    return entry.kind == DrawKind::Item && entry.cell == partyCell && entry.corner && isAhead(*entry.corner, facing);
}

/// The wanted entry that shows at the point, or else the foremost that is close to it.
template <typename Predicate>
const DrawEntry* entryNear(const DrawList& list, QPoint point, Predicate isWanted)
{
    if (const DrawEntry* exact = entryAt(list, point); exact && isWanted(*exact))
        return exact;
    const auto found = std::ranges::find_if(list.rbegin(), list.rend(), [&](const DrawEntry& entry) {
        return isWanted(entry) && entry.visibleRect().adjusted(-slack, -slack, slack, slack).contains(point);
    });
    return found == list.rend() ? nullptr : &*found;
}

} // namespace

std::optional<Command> commandAt(const DrawList& list, const GameState& state, QPoint point)
{
    if (!QRect({}, viewSize).contains(point))
        return std::nullopt;
    if (entryNear(list, point, isButtonAhead))
        return Command{Verb::Use};

    const Direction facing = state.party.pose.facing;
    if (state.party.hand) {
        if (point.y() < floorTop)
            return std::nullopt;
        return Command::drop(point.x() < viewSize.width() / 2 ? aheadLeft(facing) : aheadRight(facing));
    }
    const DrawEntry* item = entryNear(list, point, [&](const DrawEntry& entry) { return isItemAtFeet(entry, facing); });
    return item && item->corner ? std::optional(Command::take(*item->corner)) : std::nullopt;
}

std::optional<Refusal> missAt(const DrawList& list, QPoint point)
{
    const DrawEntry* entry = entryAt(list, point);
    if (entry && (entry->kind == DrawKind::Item || entry->kind == DrawKind::DoorButton))
        return Refusal::OutOfReach;
    if (entry && entry->kind == DrawKind::Door && entry->cell == cellAhead)
        return Refusal::DoorNotOpen;
    return std::nullopt;
}

} // namespace dm
