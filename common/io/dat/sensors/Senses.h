#pragma once

#include "common/io/dat/file/DatFile.h"

#include <algorithm>

// The families of sensor types.

namespace dm::dat {

template <typename Thing, typename Test>
QList<Thing> those(QList<Thing> things, Test test)
{
    things.removeIf([&](const Thing& thing) { return !test(thing); });
    return things;
}

inline bool isOneOf(const Sensor& sensor, std::initializer_list<WallSense> senses)
{
    return std::ranges::find(senses, sensor.onWall()) != senses.end();
}

/// It uses up the item that it is clicked with.
inline bool takesItem(const Sensor& sensor)
{
    using enum WallSense;
    return isOneOf(sensor, {Lock, TurningLock, VanishingLock, Exchanger});
}

inline bool isClicked(const Sensor& sensor)
{
    using enum WallSense;
    return takesItem(sensor) || isOneOf(sensor, {Click, ClickWithAny, ClickWithItem, Dispenser});
}

/// It works only while it is the last on its face.
inline bool mustBeLast(const Sensor& sensor)
{
    using enum WallSense;
    return isOneOf(sensor, {TurningLock, Dispenser, Exchanger, VanishingLock});
}

inline bool isLauncher(const Sensor& sensor)
{
    using enum WallSense;
    return isOneOf(sensor, {LaunchItem, LaunchSpell, LaunchTwoItems, LaunchTwoSpells, LaunchStored, LaunchTwoStored});
}

/// Whether its data is the code of an item that it tells from others.
inline bool asksForItem(const Sensor& sensor, const Square& square)
{
    if (!square.isWall())
        return sensor.onFloor() == FloorSense::Item || sensor.onFloor() == FloorSense::Possession;
    // Outside an alcove this one's data is 0, and means nothing.
    if (sensor.onWall() == WallSense::ClickWithAny)
        return sensor.data != 0;
    return takesItem(sensor) || isOneOf(sensor, {WallSense::ClickWithItem, WallSense::Holder});
}

/// Whether it has a target to send to.
inline bool sends(const Sensor& sensor, const Square& square)
{
    if (sensor.isLocal || sensor.type == 0)
        return false;
    if (!square.isWall())
        return sensor.onFloor() != FloorSense::Generator;
    return !isLauncher(sensor) && !isOneOf(sensor, {WallSense::Ending, WallSense::Portrait});
}

} // namespace dm::dat
