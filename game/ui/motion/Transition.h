#pragma once

#include "game/ui/motion/Motion.h"

#include <QImage>

namespace dm {

/// The view part of the way through a motion, made from the views at its two ends. `progress` runs from 0 to 1.
QImage transitionView(const Motion& motion, const QImage& before, const QImage& after, double progress);
/// A step at an even pace, so that one runs on into the next.
QImage rideView(Verb verb, const QImage& before, const QImage& after, double progress);
QImage passageView(Passage::Kind kind, const QImage& before, const QImage& after, double progress);

/// The view shaken and rimmed with red by a blow. It is itself again when `progress` reaches 1.
QImage reelingView(const QImage& view, double progress);

} // namespace dm
