#pragma once

#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

/// The statue of a knight at rest, two metres high with its plinth, which stands on the origin.
Model effigy(const Material& stone, const Material& trim);

} // namespace dm::bake
