#pragma once

#include "common/catalog/play/Traits.h"
#include "common/map/Geometry.h"

#include <QList>

namespace dm {

enum class EventKind : std::uint8_t {
    PartyArrived, ///< By a step. Whatever the tile then does to the party follows.
    PartyTurned,
    PartyFell,
    PartyTookStairs,
    PartyTeleported,
    PartyShifted, ///< Teleported in silence: the player must not be told.
    PartyHit,     ///< By a missile: `item` or `spell`. The damage follows.
    ButtonPressed,
    LeverMoved,
    LockFed,
    Unlocked,
    Drank,
    InscriptionRead,
    MessageShown,
    SoundPlayed,
    SecretFound,
    PlatePressed, ///< Not for a hidden plate.
    PlateReleased,
    WayOpened, ///< A pit, a teleporter or a secret wall.
    WayClosed,
    TerrainChanged,
    DoorStarted,
    DoorOpened,
    DoorClosed,
    DoorHeld,    ///< It would close, but someone stands in the doorway.
    DoorCrushed, ///< It bears down on them, once a second. The damage follows.
    DoorStruck,  ///< `amount` is the damage; 0 if it cannot be broken.
    DoorBroken,
    ItemTaken,
    ItemDropped,
    ItemThrown,
    ItemLaunched,
    ItemLanded,
    ItemFell,
    ItemTeleported,
    ItemAppeared,
    ReceptorHit,

    Boarded,
    Alighted,
    PartyCarried, ///< To the next tile, in a wagon or behind one that it pushes.
    PartySwung,   ///< By a curve, through `amount` right turns.
    PartyThrown,  ///< Out of a train's way.
    SwitchThrown,

    // The `mechanism` of these is a wagon.
    TrainStarted,
    TrainRolled, ///< Onto the next tile.
    TrainStopped,
    TrainBumped,
    TrainRammed, ///< Whoever is on the `place`. The damage follows.
    Coupled,
    Uncoupled,
    WagonFell,
    WagonTeleported,
    WagonWrecked,

    // These have a `champion`.
    Recruited,
    Attacked,       ///< `item` is the weapon, if any; `attack` and `harm` are the action's.
    ChampionHurt,   ///< `amount` of `harm`, by `monster` if one struck.
    ChampionDodged, ///< The blow of `monster`.
    ChampionPoisoned,
    PoisonBit, ///< `amount`, once a second.
    ChampionDied,
    ChampionRevived,
    ChampionHelped, ///< By food, a potion, a spell or a guard. `amount` is the health that it gave.
    SkillGained,    ///< `amount` is the new level of `skill`.
    Hungry,         ///< `amount` is the food left: Champion::peckish, and then 0.
    Thirsty,        ///< Likewise.
    CharmEnded,     ///< `charm`. Told once, when the last champion loses it.
    ItemSwapped,    ///< `item` went into or out of a pocket, or was put on.
    ItemGathered,   ///< The champion picked up an `item` that it had shot or thrown.
    ItemConsumed,   ///< `item` was eaten or drunk.
    ItemRead,       ///< `item` says `words`.
    TorchBurntOut,
    SpellCast, ///< `spell` at the power `amount`. One that a `monster` casts has no champion.
    SpellFizzled,

    // These have no `champion`.
    SpellLearnt, ///< `spell` is new to the book.
    SpellLanded, ///< Its missile has come to its end.
    ItemFilled,  ///< At a fountain.
    ItemBurst,   ///< Into its cloud.
    RanksChanged,
    FellAsleep,
    Woke,

    // These have a `monster`; those about one of a group have its `corner`, and a miss, block or hurt its `champion`.
    MonsterAppeared,
    MonsterAlerted,
    MonsterStepped,
    MonsterFell,
    MonsterTeleported,
    MonsterFled,
    MonsterWoundUp,
    MonsterAttacked, ///< Whether or not anyone was there. `attack` says how.
    MonsterMissed,
    MonsterBlocked,
    MonsterHurt, ///< `amount` of `harm`; 0 if it is proof against that.
    MonsterDied,

    Won,
    Lost,
};

/// Something that happened, for whatever shows or answers it.
struct Event {
    EventKind kind = EventKind::PartyArrived;
    Place place;                       ///< For a fall, stairs or a teleport, where it began.
    std::optional<int> mechanism = {}; ///< An index into World::mechanisms().
    std::optional<ItemId> item = {};
    std::optional<int> champion = {}; ///< An index into the party's champions.
    std::optional<MonsterId> monster = {};
    std::optional<Corner> corner = {}; ///< Nothing for a monster that is alone, in the middle of its tile.
    std::optional<SpellId> spell = {};
    int amount = 0;
    Harm harm = Harm::Blunt;
    Attack::Kind attack = Attack::Kind::Strike;
    Skill skill = Skill::Arms;
    Charm charm = Charm::Light;
    QString words = {};

    bool operator==(const Event&) const = default;
};

using Events = QList<Event>;

/// A wire that has brought its action to its target. It is for an author to watch, and is no part of the game.
struct Firing {
    qint64 tick = 0;
    int wire = 0; ///< An index into the dungeon's wires.

    bool operator==(const Firing&) const = default;
};

using Firings = QList<Firing>;

} // namespace dm
