#pragma once

#include "common/io/dat/Worksite.h"

namespace dm::dat {

/// The sensors of one face can change places. Only the last shows its ornament, and some work only while last.
/// Where that matters in play, a state machine follows their order.
class Rotation {
    Q_DECLARE_TR_FUNCTIONS(Rotation)

public:
    /// `matters` is for what the caller knows: that the last ornament decides whether the face is an alcove.
    Rotation(Worksite& site, Place wall, const QList<Sensor>& sensors, bool matters);

    /// The action that moves the first sensor behind the last. None if that changes nothing but a picture.
    Pins turn() const;
    /// The action that takes a sensor out.
    Pins drop(int sensor) const;
    /// For each order, its event and the sensor that is last in it.
    QList<std::pair<Pin, int>> orders() const;

private:
    QList<QList<int>> m_orders;
    QStringList m_inputs;
    QString m_machine; ///< Empty if there is none.
};

} // namespace dm::dat
