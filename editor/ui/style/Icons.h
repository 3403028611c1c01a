#pragma once

#include <QIcon>

namespace dm::editor {

enum class Glyph : std::uint8_t {
    Select,
    Dig,
    Tile,
    Wall,
    Door,
    Ornate,
    Item,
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
    Forward,
    Back,
    Left,
    Right,
    TurnLeft,
    TurnRight,
};

/// A line drawing that is sharp at any size, in the theme's colours.
QIcon icon(Glyph glyph);

} // namespace dm::editor
