#include "game/ui/sound/Soundscape.h"

#include <cmath>

namespace dm {
namespace {

constexpr double fadePerTile = 0.78;
/// Authors put their devices wherever there is room, so these are heard from anywhere.
constexpr double faintestAuthored = 0.5;

/// The sounds of what the party does or suffers, wherever that leaves it.
QString ownSound(const Event& event)
{
    using enum EventKind;
    switch (event.kind) {
    case PartyTurned:
        return "Turn";
    case PartyFell:
        return "Fall";
    case PartyTookStairs:
        return "Stairs";
    case PartyTeleported:
        return "Teleport";
    case PartyHit:
        return "Hit";
    case Won:
        return "Win";
    default:
        return {};
    }
}

QString waySound(const Mechanism& way)
{
    if (way.as<Pit>())
        return "Pit";
    return way.as<Teleporter>() ? "Hum" : "Secret Wall";
}

/// What is made to be fed again and again is a slot.
QString lockSound(const Mechanism& lock)
{
    return lock.isOnce ? "Lock" : "Coin";
}

QString placedSound(const Event& event, const World& world)
{
    const auto mechanism = [&]() -> const Mechanism& { return world.mechanisms()[event.mechanism.value_or(0)]; };
    using enum EventKind;
    switch (event.kind) {
    case ButtonPressed:
        return "Button";
    case LeverMoved:
        return "Lever";
    case LockFed:
    case Unlocked:
        return lockSound(mechanism());
    case Drank:
        return "Drink";
    case PlatePressed:
        return "Plate Down";
    case PlateReleased:
        return "Plate Up";
    case WayOpened:
    case WayClosed:
        return waySound(mechanism());
    case DoorStarted:
        return "Door Moving";
    case DoorOpened:
    case DoorClosed:
    case DoorHeld:
        return "Door Stopping";
    case ItemTaken:
        return "Take";
    case ItemDropped:
    case ItemAppeared:
        return "Drop";
    case ItemThrown:
    case ItemFell:
        return "Throw";
    case ItemLaunched:
        return "Launch";
    case ItemLanded:
        return "Land";
    case ItemTeleported:
        return "Teleport";
    case ReceptorHit:
        return "Receptor";
    default:
        return {};
    }
}

double volumeAt(Place place, const Senses& senses)
{
    const std::optional<int> distance = senses.distanceTo(place);
    return distance ? std::pow(fadePerTile, *distance) : 0;
}

} // namespace

std::optional<HeardSound> soundOf(const Event& event, const Senses& senses)
{
    if (const Sound* authored = event.mechanism ? senses.world().mechanisms()[*event.mechanism].as<Sound>() : nullptr)
        return HeardSound{authored->name, std::max(volumeAt(event.place, senses), faintestAuthored)};
    if (const QString name = ownSound(event); !name.isEmpty())
        return HeardSound{name};
    const QString name = placedSound(event, senses.world());
    const double volume = name.isEmpty() ? 0 : volumeAt(event.place, senses);
    return volume > 0 ? std::optional(HeardSound{name, volume}) : std::nullopt;
}

HeardSound stepSound(int stepsBefore)
{
    return {stepsBefore % 2 == 0 ? "Left Step" : "Right Step"};
}

HeardSound bumpSound()
{
    return {"Bump"};
}

void mixInto(QList<HeardSound>& sounds, const HeardSound& sound)
{
    const auto same = std::ranges::find(sounds, sound.name, &HeardSound::name);
    if (same == sounds.end())
        sounds.append(sound);
    else
        same->volume = std::max(same->volume, sound.volume);
}

} // namespace dm
