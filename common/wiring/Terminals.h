#pragma once

#include "common/wiring/Settings.h"

namespace dm {

/// What a mechanism tells its wires. Files call it an event.
struct Cue {
    enum Kind : std::uint8_t {
        Opened,
        Closed,
        Pressed,
        Released,
        Entered,
        Left,
        On,
        Off,
        Fed,
        Unlocked,
        Filled,
        Emptied,
        Used,
        Hit,
        Fired,
        Advanced,
        Solved,
        Failed,
        Defeated,
        Docked,
        State, ///< A state machine has entered `state`.
    };

    constexpr Cue(Kind what, int which = 0) : kind(what), state(which) {}
    bool operator==(const Cue&) const = default;

    Kind kind;
    int state;
};

/// What a wire asks of a mechanism.
struct Action {
    enum Kind : std::uint8_t {
        Open,
        Close,
        On,
        Off,
        Start,
        Stop,
        Toggle,
        Fire,
        Empty,
        Increment,
        Decrement,
        Step,
        Reset,
        Wake,
        Reverse,
        Enable,
        Disable,
        Input, ///< A state machine is given `input`.
    };

    constexpr Action(Kind what, int which = 0) : kind(what), input(which) {}
    bool operator==(const Action&) const = default;

    Kind kind;
    int input;
};

/// The events and actions of one part, by the names that wires use. A part that is no mechanism has none.
class DM_EXPORT Terminals {
public:
    explicit Terminals(const Settings& settings);

    /// The most usual comes first.
    const QStringList& eventNames() const { return m_eventNames; }
    const QStringList& actionNames() const { return m_actionNames; }
    std::optional<Cue> cueNamed(QStringView name) const;
    std::optional<Action> actionNamed(QStringView name) const;

    /// The events that an action may bring about: at once, or for a door when its leaf arrives.
    QList<Cue> cuesAfter(Action action) const;

private:
    void addStates(const QString& rules);

    QList<Cue> m_cues;
    QList<Action> m_actions;
    QStringList m_eventNames;
    QStringList m_actionNames;
    QList<std::pair<Action, Cue>> m_effects;
};

} // namespace dm
