#pragma once

#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

/// A torch as it is carried: a stave with a head of pitched rags. The origin is just under the head.
Model brand();

} // namespace dm::bake
