#include "game/ui/sound/Soundscape.h"

#include "game/ui/sound/EventSounds.h"

#include <cmath>

namespace dm {
namespace {

constexpr double fadePerTile = 0.8;
/// On top of the tiles that a wall counts for.
constexpr double fadePerWall = 0.35;
/// Authors put their devices wherever there is room, so these are heard from anywhere.
constexpr double faintestAuthored = 0.5;

constexpr double dullnessPerTile = 0.025;
constexpr double dullnessBehind = 0.35;
constexpr double dullnessPerDoor = 0.5;
constexpr double dullnessPerWall = 0.8;

double volumeOf(const Arrival& arrival)
{
    // The tile ahead is where fights happen, so it is as loud as the party's own.
    return std::pow(fadePerTile, std::max(arrival.distance - 1, 0)) * std::pow(fadePerWall, arrival.walls);
}

Placing placingOf(const Arrival& arrival, Direction facing)
{
    const double dullness = std::max(arrival.distance - 1, 0) * dullnessPerTile +
                            std::max(arrival.toward(opposite(facing)), 0.0) * dullnessBehind +
                            arrival.doors * dullnessPerDoor + arrival.walls * dullnessPerWall;
    return {volumeOf(arrival), arrival.toward(rightOf(facing)), std::min(dullness, 1.0)};
}

/// Never muffled, and from no side unless there is an open way to it.
Placing authoredPlacingOf(const std::optional<Arrival>& arrival, Direction facing)
{
    if (!arrival || arrival->walls > 0)
        return {faintestAuthored};
    return {std::max(volumeOf(*arrival), faintestAuthored), arrival->toward(rightOf(facing))};
}

/// -1 for the left, 0 for the middle, 1 for the right.
long sideOf(const HeardSound& sound)
{
    return std::lround(sound.placing.pan);
}

} // namespace

void hear(QList<HeardSound>& sounds, const Event& event, const Senses& senses)
{
    const World& world = senses.world();
    const Catalogs& catalogs = world.dungeon().catalogs;
    const Direction facing = senses.state().party.pose.facing;
    const std::optional<Arrival> arrival = senses.hears(event.place);
    if (const Sound* authored = event.mechanism ? world.mechanisms()[*event.mechanism].as<Sound>() : nullptr) {
        mixInto(sounds, {authored->name, authoredPlacingOf(arrival, facing), Pitch::Exact});
        return;
    }
    mixInto(sounds, {tuneOf(event), {}, Pitch::Exact});
    mixInto(sounds, {ownSoundOf(event, catalogs)});
    if (!arrival)
        return;
    const Placing placing = placingOf(*arrival, facing);
    mixInto(sounds, {placedSoundOf(event, world), placing});
    mixInto(sounds, {voiceOf(event, catalogs), placing});
    if (event.kind == EventKind::TrainRolled &&
        world.mechanisms()[event.mechanism.value_or(0)].kind() == MechanismKind::Engine)
        mixInto(sounds, {"Chuff", placing});
}

void mixInto(QList<HeardSound>& sounds, const HeardSound& sound)
{
    if (sound.name.isEmpty())
        return;
    const auto same = std::ranges::find_if(
        sounds, [&](const HeardSound& other) { return other.name == sound.name && sideOf(other) == sideOf(sound); });
    if (same == sounds.end())
        sounds.append(sound);
    else if (sound.placing.volume > same->placing.volume)
        *same = sound;
}

HeardSound stepSound(int stepsBefore)
{
    return {stepsBefore % 2 == 0 ? "Left Step" : "Right Step"};
}

HeardSound bumpSound()
{
    return {"Bump"};
}

const SoundType* ambienceOf(const Dungeon& dungeon, int level)
{
    const Catalogs& catalogs = dungeon.catalogs;
    if (const QString& own = dungeon.levels[level].ambience; !own.isEmpty())
        return catalogs.sounds.find(own);
    const WallSetType* named = catalogs.wallSets.find(dungeon.levels[level].wallSet);
    return catalogs.sounds.find(named ? named->ambience : catalogs.wallSets.types().value(0).ambience);
}

} // namespace dm
