#pragma once

#include "common/io/dat/Worksite.h"

namespace dm::dat {

/// An original tick is a sixth of a second.
inline constexpr int ticksPerOriginalTick = 5;

/// The effects that reach a square.
inline constexpr std::array messageEffects{Effect::Set, Effect::Clear, Effect::Toggle};

/// The events by which a sensor's condition turns out true, and false.
struct Condition {
    Pins whenTrue;
    Pins whenFalse = {};
    bool isOnce = false;   ///< Its mechanism works only once by itself.
    bool isSilent = false; ///< Its mechanism makes no sound, so an audible sensor needs one.
    Pins local = {};       ///< What a sensor that rotates its face does.

    Condition invertedIf(bool isInverted) const;
};

/// The original's sensors send messages to squares, and our wires lead to mechanisms. This learns who sends to each
/// square and who listens there, in any order, and then lays the wires.
class Switchboard {
    Q_DECLARE_TR_FUNCTIONS(Switchboard)

public:
    explicit Switchboard(Worksite& site);

    /// An address is a square, and for a wall square one of its faces.
    bool expects(Site address, Effect effect) const { return m_expected.contains({address, effect}); }
    bool expectsAny(Site address) const;

    void listen(Site address, Effect effect, const Pin& action);
    /// `actions` are for Set, Clear and Toggle.
    void listen(Site address, const QString& id, const std::array<const char*, 3>& actions);
    void listenForAny(Site address, const Pin& action);
    /// Has Set enable the mechanism, and Clear disable it.
    void listenToShow(Site address, const QString& id, bool startsShown);

    void send(Place from, const Sensor& sensor, const Condition& condition);
    /// The event, except for what the start of the game brings about, which the original does not sense.
    Pin afterStart(Place place, const Pin& event);

    /// False if that takes more than the limit of wires.
    bool layWires();

    static constexpr int mostWires = 100000;

private:
    struct Message {
        Place from;
        Pin event;
        Site address;
        Effect effect;
        int delay;
    };

    Site addressOf(Place from, const Sensor& sensor) const;
    /// Passes only the first event of all, through a relay for each list.
    void onlyOnce(Place place, Pins& some, Pins& others);

    Worksite& m_site;
    std::set<std::pair<Site, Effect>> m_expected;
    std::map<std::pair<Site, Effect>, Pins> m_listeners;
    QList<Message> m_messages;
    QString m_startTimer;
};

} // namespace dm::dat
