#pragma once

#include "common/io/dat/sensors/Rotation.h"
#include "common/io/dat/sensors/Senses.h"
#include "common/io/dat/sensors/Switchboard.h"

namespace dm::dat {

/// One face of a wall square, with what is on it. Ours is that of the tile in front, and has room for one fitting.
class Face {
    Q_DECLARE_TR_FUNCTIONS(Face)

public:
    Face(Worksite& worksite, Switchboard& switchboard, Place square, Direction ofSquare);

    Worksite& site;
    Switchboard& board;
    const Place wall;
    const Direction side;
    const Place front; ///< The tile from which it is seen.
    const QList<Sensor> sensors;
    const QList<Object> objects;
    const QList<Text> texts;
    const Rotation rotation;
    const Role look; ///< At the start. Nothing if it is not seen.

    /// Where messages come to it.
    Site address() const { return {wall, side}; }
    /// Which face of the tile in front it is.
    Direction seenOn() const { return opposite(side); }
    bool isSeen() const;

    MechanismKind kindOf(const Role& ornament) const;
    bool isAlcove(const Role& ornament) const;
    bool isAlcove(const Sensor& sensor) const;
    /// Whether any of the sensors does, or does not.
    bool showsAlcove(bool does) const;

    bool isFree() const { return !m_isFitted && isSeen(); }
    /// Gives it its fitting, and returns that one's id. Nothing unless it is free.
    std::optional<QString> fit(const QString& type, const Values& values = {});
    /// For a sensor that has found it taken, or hidden.
    void leaveOutCrowded() const;

private:
    Role firstLook() const;

    bool m_isFitted = false;
};

/// The sensors that answer a click.
void buildClicks(Face& face);

} // namespace dm::dat
