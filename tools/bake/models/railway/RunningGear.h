#pragma once

#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

/// The underframe of any wagon, with a drawbar that reaches to the next at each end.
Model underframe();

/// A spoked wheel for the rail on that side, -1 or 1.
Model wheel(const Material& material, double side, double z, double radius);

} // namespace dm::bake
