#pragma once

#include "common/catalog/Types.h"

namespace dm {

/// What a catalog's `behaviour` word makes of an entry: how it stands in the way, and what it does.
template <typename Terrain>
struct SurfaceWord {
    QStringView word;
    Terrain terrain;
    MechanismKind mechanism = MechanismKind::None;
};

using TileWord = SurfaceWord<TileBehaviour>;
using WallWord = SurfaceWord<WallBehaviour>;

struct DeviceWord {
    QStringView word;
    MechanismKind mechanism;
};

inline constexpr std::array tileBehaviours{
    TileWord{u"rock", TileBehaviour::Rock},
    TileWord{u"floor", TileBehaviour::Floor},
    TileWord{u"door", TileBehaviour::Door, MechanismKind::Door},
    TileWord{u"exit", TileBehaviour::Exit},
    TileWord{u"plate", TileBehaviour::Floor, MechanismKind::Plate},
    TileWord{u"pit", TileBehaviour::Floor, MechanismKind::Pit},
    TileWord{u"stairs_down", TileBehaviour::Floor, MechanismKind::StairsDown},
    TileWord{u"stairs_up", TileBehaviour::Floor, MechanismKind::StairsUp},
    TileWord{u"teleporter", TileBehaviour::Floor, MechanismKind::Teleporter},
};

inline constexpr std::array wallBehaviours{
    WallWord{u"open", WallBehaviour::Open},
    WallWord{u"solid", WallBehaviour::Solid},
    WallWord{u"door_side", WallBehaviour::DoorSide},
    WallWord{u"illusory", WallBehaviour::Illusory},
    WallWord{u"grating", WallBehaviour::Grating},
    WallWord{u"button", WallBehaviour::Solid, MechanismKind::Button},
    WallWord{u"lever", WallBehaviour::Solid, MechanismKind::Lever},
    WallWord{u"lock", WallBehaviour::Solid, MechanismKind::Lock},
    WallWord{u"alcove", WallBehaviour::Solid, MechanismKind::Alcove},
    WallWord{u"fountain", WallBehaviour::Solid, MechanismKind::Fountain},
    WallWord{u"inscription", WallBehaviour::Solid, MechanismKind::Inscription},
    WallWord{u"launcher", WallBehaviour::Solid, MechanismKind::Launcher},
    WallWord{u"receptor", WallBehaviour::Solid, MechanismKind::Receptor},
    WallWord{u"secret", WallBehaviour::Solid, MechanismKind::SecretWall},
    WallWord{u"portrait", WallBehaviour::Solid, MechanismKind::Portrait},
    WallWord{u"altar", WallBehaviour::Solid, MechanismKind::Altar},
};

inline constexpr std::array deviceBehaviours{
    DeviceWord{u"area", MechanismKind::Area},
    DeviceWord{u"blocker", MechanismKind::Blocker},
    DeviceWord{u"use_trigger", MechanismKind::UseTrigger},
    DeviceWord{u"and", MechanismKind::And},
    DeviceWord{u"or", MechanismKind::Or},
    DeviceWord{u"not", MechanismKind::Not},
    DeviceWord{u"counter", MechanismKind::Counter},
    DeviceWord{u"timer", MechanismKind::Timer},
    DeviceWord{u"relay", MechanismKind::Relay},
    DeviceWord{u"sequence", MechanismKind::Sequence},
    DeviceWord{u"state_machine", MechanismKind::StateMachine},
    DeviceWord{u"message", MechanismKind::Message},
    DeviceWord{u"sound", MechanismKind::Sound},
    DeviceWord{u"spawner", MechanismKind::Spawner},
    DeviceWord{u"monster_spawner", MechanismKind::MonsterSpawner},
    DeviceWord{u"store", MechanismKind::Store},
    DeviceWord{u"party_mover", MechanismKind::PartyMover},
    DeviceWord{u"tile_changer", MechanismKind::TileChanger},
    DeviceWord{u"wall_changer", MechanismKind::WallChanger},
    DeviceWord{u"floor_decoration", MechanismKind::FloorDecoration},
    DeviceWord{u"wall_decoration", MechanismKind::WallDecoration},
    DeviceWord{u"cart", MechanismKind::Cart},
    DeviceWord{u"engine", MechanismKind::Engine},
};

} // namespace dm
