#pragma once

#include <cstdint>

namespace dm {

/// What a tile, face or device does in play, beyond being there. docs/mechanisms.md describes each.
enum class MechanismKind : std::uint8_t {
    None,
    // Tiles
    Door,
    Plate,
    Pit,
    StairsDown,
    StairsUp,
    Teleporter,
    // Faces
    Button,
    Lever,
    Lock,
    Alcove,
    Fountain,
    Inscription,
    Launcher,
    Receptor,
    SecretWall,
    Portrait,
    Altar,
    // Devices
    Area,
    Blocker,
    UseTrigger,
    And,
    Or,
    Not,
    Counter,
    Timer,
    Relay,
    Sequence,
    StateMachine,
    Message,
    Sound,
    Spawner,
    MonsterSpawner,
    Store,
    PartyMover,
    TileChanger,
    WallChanger,
    FloorDecoration,
    WallDecoration,
    Cart,
    Engine,
    // Things
    Monster, ///< A group is one only if it has an id.
    Switch,
};

constexpr bool isWagon(MechanismKind kind)
{
    return kind == MechanismKind::Cart || kind == MechanismKind::Engine;
}

} // namespace dm
