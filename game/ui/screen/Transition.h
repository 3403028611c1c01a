#pragma once

#include "game/ui/Playthrough.h"

#include <QImage>

namespace dm {

/// The view part of the way through a motion, made from the views at its two ends. `progress` runs from 0 to 1.
QImage transitionView(const Motion& motion, const QImage& before, const QImage& after, double progress);

} // namespace dm
