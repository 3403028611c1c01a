#include "game/rules/railway/Switches.h"

namespace dm {

Found<Points> switchAt(const Terrain& terrain, Place place)
{
    const std::optional<int> index = terrain.world().switchAt(place);
    return index ? terrain.find<Points>(*index) : Found<Points>();
}

Track setTrack(const Terrain& terrain, const Tracks& tracks)
{
    return tracks.size() > 1 && switchAt(terrain, tracks.first().place).state.isOn ? tracks.last() : tracks.first();
}

std::optional<Track> nextTrack(const Terrain& terrain, Track track)
{
    const Tracks onward = terrain.world().railway().beyond(track);
    return onward.isEmpty() ? std::nullopt : std::optional(setTrack(terrain, onward));
}

QList<Track> lineAhead(const Terrain& terrain, Track track, int most)
{
    QList<Track> line;
    while (line.size() < most && !stopsWalkers(terrain.barrier(track.place, track.to))) {
        const std::optional<Track> next = nextTrack(terrain, track);
        if (!next)
            break;
        line.append(track = *next);
    }
    return line;
}

void answer(const Machine& machine, const Points& /*points*/, Signal signal)
{
    if (machine.switchTo(signal.turnsOn(machine.state.isOn), Cue::On, Cue::Off))
        machine.report(EventKind::SwitchThrown);
}

} // namespace dm
