#include "game/ui/sound/EventSounds.h"

#include "game/ui/sheet/Descriptions.h"

namespace dm {
namespace {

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

QString harmSound(Harm harm)
{
    constexpr std::array<const char*, countOf<Harm>> names{
        "Cut", "Stab", "Bash", "Fire Impact", "Frost Impact", "Shock Impact", "Poison Impact", "Spirit Impact"};
    return names[static_cast<size_t>(harm)];
}

/// What is thrown or cast is heard by an event of its own.
QString attackSound(Attack::Kind kind)
{
    switch (kind) {
    case Attack::Kind::Strike:
        return "Swing";
    case Attack::Kind::Shoot:
        return "Bow";
    case Attack::Kind::Throw:
        return "Throw";
    case Attack::Kind::Guard:
        return "Guard";
    case Attack::Kind::Exhale:
        return "Gas";
    default:
        return {};
    }
}

QString castSound(const SpellType& spell)
{
    if (!spell.voice[Noise::Cast].isEmpty())
        return spell.voice[Noise::Cast];
    switch (spell.kind) {
    case SpellType::Kind::Blessing:
        return "Blessing";
    case SpellType::Kind::Brew:
        return "Brew";
    case SpellType::Kind::Dread:
        return "Dread";
    default:
        return "Cast";
    }
}

QString impactSound(const SpellType& spell)
{
    const QString& named = spell.voice[Noise::Impact];
    return named.isEmpty() ? harmSound(spell.blow.harm) : named;
}

QString mealSound(const ItemType& item)
{
    return isEaten(item) ? "Eat" : "Drink";
}

/// Poison bites once a second, which would be a din.
bool isLingeringPoison(const Event& event)
{
    return event.harm == Harm::Poison && !event.champion;
}

QString fightSound(const Event& event, const Catalogs& catalogs)
{
    using enum EventKind;
    switch (event.kind) {
    case Attacked:
        return attackSound(event.attack);
    case MonsterAttacked:
        return event.attack == Attack::Kind::Shoot ? "Throw" : attackSound(event.attack);
    case ChampionDodged:
    case MonsterMissed:
        return "Miss";
    case MonsterBlocked:
        return "Block";
    case ChampionHurt:
        return event.monster ? harmSound(event.harm) : QString();
    case MonsterHurt:
        if (isLingeringPoison(event))
            return {};
        return event.amount > 0 ? harmSound(event.harm) : "Glance";
    case SpellCast:
        return event.spell ? castSound(catalogs.spells[*event.spell]) : QString();
    case SpellLanded:
        return event.spell ? impactSound(catalogs.spells[*event.spell]) : QString();
    case ItemBurst:
        return "Shatter";
    case DoorStruck:
        return event.amount > 0 ? "Door Struck" : "Glance";
    case DoorCrushed:
        return "Door Crushing";
    case DoorBroken:
        return "Door Broken";
    case MonsterFell:
        return "Fall";
    default:
        return {};
    }
}

std::optional<Noise> noiseOf(const Event& event)
{
    using enum EventKind;
    switch (event.kind) {
    case MonsterStepped:
        return Noise::Step;
    case MonsterAlerted:
        return Noise::Alert;
    case MonsterWoundUp:
        return Noise::Attack;
    case MonsterHurt:
        return event.amount > 0 && !isLingeringPoison(event) ? std::optional(Noise::Hurt) : std::nullopt;
    case MonsterFled:
        return Noise::Hurt;
    case MonsterDied:
        return Noise::Death;
    default:
        return std::nullopt;
    }
}

} // namespace

QString tuneOf(const Event& event)
{
    using enum EventKind;
    switch (event.kind) {
    case Recruited:
        return "Recruit";
    case ChampionDied:
        return "Champion Death";
    case ChampionRevived:
        return "Revive";
    case SkillGained:
        return "Skill Gained";
    case SpellLearnt:
        return "Chime";
    case SecretFound:
        return "Secret";
    case CharmEnded:
        return "Charm Ended";
    case Won:
        return "Win";
    case Lost:
        return "Game Over";
    default:
        return {};
    }
}

QString ownSoundOf(const Event& event, const Catalogs& catalogs)
{
    using enum EventKind;
    switch (event.kind) {
    case PartyTurned:
    case Boarded:
    case Alighted:
    case RanksChanged:
    case Woke:
        return "Turn";
    case PartyFell:
        return "Fall";
    case PartyTookStairs:
        return "Stairs";
    case PartyTeleported:
        return "Teleport";
    case PartyHit:
        return "Hit";
    case ChampionHurt:
        return event.amount > 0 ? "Champion Hurt" : "Glance";
    case ChampionPoisoned:
        return "Poison Impact";
    case Hungry:
    case Thirsty:
        return "Hunger";
    case ItemSwapped:
        return "Equip";
    case ItemGathered:
        return "Take";
    case ItemConsumed:
        return event.item ? mealSound(catalogs.items[*event.item]) : QString();
    case ItemRead:
        return "Read";
    case ItemFilled:
        return "Fill";
    case TorchBurntOut:
        return "Torch Out";
    case SpellFizzled:
        return "Fizzle";
    case FellAsleep:
        return "Sleep";
    default:
        return {};
    }
}

QString placedSoundOf(const Event& event, const World& world)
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
    case MonsterTeleported:
    case WagonTeleported:
    case MonsterAppeared:
        return "Teleport";
    case ReceptorHit:
        return "Receptor";
    case SwitchThrown:
        return "Points";
    case TrainStarted:
        return mechanism().kind() == MechanismKind::Engine ? "Whistle" : QString();
    case TrainRolled:
        return "Wheels";
    case TrainStopped:
        return "Brake";
    case TrainBumped:
    case Coupled:
    case Uncoupled:
        return "Coupling";
    case TrainRammed:
    case WagonWrecked:
        return "Crash";
    case WagonFell:
        return "Fall";
    default:
        return fightSound(event, world.dungeon().catalogs);
    }
}

QString voiceOf(const Event& event, const Catalogs& catalogs)
{
    static const Voice general{{"Monster Step", "Monster Alert", "Monster Attack", "Monster Hurt", "Monster Death"}};
    const std::optional<Noise> noise = noiseOf(event);
    if (!noise || !event.monster)
        return {};
    const QString& named = catalogs.monsters[*event.monster].voice[*noise];
    return named.isEmpty() ? general[*noise] : named;
}

} // namespace dm
