#pragma once

#include <cstdint>

namespace dm::editor {

/// Names the icon of a tool or a command.
enum class Glyph : std::uint8_t {
    Select,
    Dig,
    Tile,
    Wall,
    Door,
    Ornate,
    Item,
    Monster,
    Device,
    Marker,
    Wire,
    Start,
    New,
    Open,
    Save,
    Undo,
    Redo,
    Play,
    Fit,
    Plus,
    Minus,
    Reset,
    Folded,
    Unfolded,
    Forward,
    Back,
    Left,
    Right,
    TurnLeft,
    TurnRight,
};

} // namespace dm::editor
