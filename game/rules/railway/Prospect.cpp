#include "game/rules/railway/Prospect.h"

#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Switches.h"
#include "game/rules/railway/Trains.h"

namespace dm {
namespace {

/// A train may follow one that is leaving the tile by the same rails.
Prospect prospectAmongTrains(const Fleet& fleet, const Train& train, int index, Track next)
{
    for (int other = 0; other < fleet.trains.size(); ++other) {
        const Train& there = fleet.trains[other];
        if (!there.holds(next.place))
            continue;
        if (other == index)
            return {Prospect::EndOfLine, next};
        if (!there.isBetween())
            return {isNextAhead(train, there) ? Prospect::Meeting : Prospect::Traffic, next, other};
        if (!there.wake().follows(train.head().track))
            return {Prospect::Traffic, next, other};
    }
    return {Prospect::Clear, next};
}

} // namespace

Prospect prospectOf(const Scene& scene, const Train& train, int index)
{
    const GameState& state = scene.state;
    if (std::ranges::any_of(train.wagons,
                            [&](const Wagon& wagon) { return !state.machinery.states[wagon.origin].isEnabled; }))
        return {Prospect::Braked};
    const Track head = train.head().track;
    const std::optional<Track> next = nextTrack(scene.terrain, head);
    if (!next)
        return {Prospect::EndOfLine};
    if (const Verdict refusal = obstacle(scene.terrain, Mover::Wagon, head.place, head.to))
        return {refusal == Refusal::DoorNotOpen ? Prospect::Door : Prospect::EndOfLine, *next};
    if (train.holds(state.party.pose.place) && isBlocked(scene.terrain, Mover::Party, head.place, next->place))
        return {Prospect::EndOfLine, *next};

    const Prospect prospect = prospectAmongTrains(state.fleet, train, index, *next);
    const bool isCornered = prospect.kind == Prospect::Clear && isOccupied(state, next->place) &&
                            !state.fleet.at(next->place) && !roomToDodge(scene, *next);
    return isCornered ? Prospect{Prospect::Cornered, *next} : prospect;
}

Docking dockingOf(const Scene& scene, const Train& train, int other)
{
    const Train& ahead = std::as_const(scene.state.fleet.trains)[other];
    const Wagon& met = ahead.tail().track.follows(train.head().track) ? ahead.tail() : ahead.head();
    return std::max(stockOf(scene.world, train.head()).docking, stockOf(scene.world, met).docking);
}

Verdict hindranceOf(const Scene& scene, const Train& train, int index)
{
    const Prospect prospect = prospectOf(scene, train, index);
    switch (prospect.kind) {
    case Prospect::Braked:
        return Refusal::Braked;
    case Prospect::EndOfLine:
        return Refusal::EndOfLine;
    case Prospect::Door:
        return Refusal::DoorNotOpen;
    case Prospect::Traffic:
        return Refusal::LineTaken;
    case Prospect::Meeting:
        return dockingOf(scene, train, prospect.other) == Docking::Stop ? Refusal::LineTaken : Verdict();
    case Prospect::Cornered:
        return Refusal::MonsterInTheWay;
    case Prospect::Clear:
        break;
    }
    return {};
}

std::optional<Place> roomToDodge(const Scene& scene, Track track)
{
    const Mover mover = scene.state.party.pose.place == track.place ? Mover::Party : Mover::Monster;
    QList<Direction> ways{rightOf(track.entry()), leftOf(track.entry()), track.entry()};
    ways.removeOne(track.to);
    return roomBeside(scene, mover, track.place, {ways.constData(), 2});
}

} // namespace dm
