#pragma once

#include <cstdint>

namespace dm::editor {

enum class Appearance : std::uint8_t { Dark, Light };

Appearance chosenAppearance();
/// Restyles every window, and remembers the choice.
void chooseAppearance(Appearance appearance);

} // namespace dm::editor
