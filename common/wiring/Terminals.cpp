#include "common/wiring/Terminals.h"

#include "common/wiring/StateTable.h"

namespace dm {
namespace {

constexpr std::array cueWords{"opened", "closed",   "pressed",  "released", "entered",  "left",  "on",
                              "off",    "fed",      "unlocked", "filled",   "emptied",  "used",  "hit",
                              "fired",  "advanced", "solved",   "failed",   "defeated", "docked"};
constexpr std::array actionWords{"open",   "close", "on",      "off",       "start",     "stop",
                                 "toggle", "fire",  "empty",   "increment", "decrement", "step",
                                 "reset",  "wake",  "reverse", "enable",    "disable"};
static_assert(cueWords.size() == Cue::State && actionWords.size() == Action::Input);

/// An action, and the events that it may bring about.
struct Answer {
    Action::Kind action;
    QList<Cue> cues = {};
};

/// Besides enable and disable, which every mechanism has.
struct Sockets {
    QList<Cue> cues;
    QList<Answer> answers = {};
};

Sockets twoWay(Action::Kind set, Cue::Kind whenSet, Action::Kind clear, Cue::Kind whenCleared)
{
    return {{whenSet, whenCleared},
            {{set, {whenSet}}, {clear, {whenCleared}}, {Action::Toggle, {whenSet, whenCleared}}}};
}

Sockets socketsOf(const Settings& settings)
{
    switch (settings.kind()) {
        using enum MechanismKind;
    case Door:
    case Pit:
    case Teleporter:
    case SecretWall:
        return twoWay(Action::Open, Cue::Opened, Action::Close, Cue::Closed);
    case Lever:
    case Switch:
    case And:
    case Or:
        return twoWay(Action::On, Cue::On, Action::Off, Cue::Off);
    case Not:
        return {{Cue::On, Cue::Off},
                {{Action::On, {Cue::Off}}, {Action::Off, {Cue::On}}, {Action::Toggle, {Cue::On, Cue::Off}}}};
    case Plate:
        return {{Cue::Pressed, Cue::Released}};
    case Area:
        if (settings.flag(u"isSecret"))
            return {{Cue::Entered}};
        return {{Cue::Entered, Cue::Left}};
    case Button:
        return {{Cue::Pressed}};
    case Lock:
        return {{Cue::Unlocked, Cue::Fed}};
    case Alcove:
        return {{Cue::Filled, Cue::Emptied}};
    case Fountain:
    case Inscription:
    case Portrait:
    case Altar:
        return {{Cue::Used}};
    case UseTrigger:
        return {{Cue::Used, Cue::Failed}};
    case Receptor:
        return {{Cue::Hit}};
    case Counter:
        return {{Cue::On, Cue::Off},
                {{Action::Increment, {Cue::On}},
                 {Action::Decrement, {Cue::Off}},
                 {Action::Reset, {settings.number(u"Start") >= settings.number(u"Goal") ? Cue::On : Cue::Off}}}};
    case Timer:
        return {{Cue::Fired}, {{Action::Start}, {Action::Stop}, {Action::Toggle}}};
    case Relay:
        return {{Cue::Fired}, {{Action::Fire, {Cue::Fired}}}};
    case Sequence:
        return {{Cue::Solved, Cue::Advanced, Cue::Failed},
                {{Action::Step, {Cue::Solved, Cue::Advanced, Cue::Failed}}, {Action::Reset}}};
    case StateMachine:
        return {{}, {{Action::Reset, {Cue::State}}}};
    case Store:
        return {{Cue::Emptied}, {{Action::Fire, {Cue::Emptied}}, {Action::Empty, {Cue::Emptied}}}};
    case Monster:
        return {{Cue::Defeated}, {{Action::Wake}}};
    case Cart:
        return {{Cue::Entered, Cue::Left, Cue::Docked}};
    case Engine:
        return {{Cue::Docked}, {{Action::Start}, {Action::Stop}, {Action::Toggle}, {Action::Reverse}}};
    case MonsterSpawner:
        return {{Cue::Defeated}, {{Action::Fire}}};
    case Launcher:
    case Message:
    case Sound:
    case Spawner:
    case PartyMover:
        return {{}, {{Action::Fire}}};
    case TileChanger:
    case WallChanger:
        return {{}, {{Action::Fire}, {Action::Reset}, {Action::Toggle}}};
    default:
        return {};
    }
}

} // namespace

Terminals::Terminals(const Settings& settings)
{
    if (settings.kind() == MechanismKind::None)
        return;
    if (settings.kind() == MechanismKind::StateMachine)
        addStates(settings.text(u"Rules"));

    Sockets sockets = socketsOf(settings);
    sockets.answers << Answer{Action::Enable} << Answer{Action::Disable};
    for (const Cue cue : std::as_const(sockets.cues)) {
        m_cues.append(cue);
        m_eventNames.append(cueWords[cue.kind]);
    }
    for (const auto& [action, cues] : std::as_const(sockets.answers)) {
        m_actions.append(action);
        m_actionNames.append(actionWords[action]);
        for (const Cue cue : cues)
            m_effects.append({action, cue});
    }
}

void Terminals::addStates(const QString& rules)
{
    const StateTable table = StateTable::parse(rules);
    m_eventNames = table.states;
    m_actionNames = table.inputs;
    for (int state = 0; state < table.states.size(); ++state)
        m_cues.append({Cue::State, state});
    for (int input = 0; input < table.inputs.size(); ++input)
        m_actions.append({Action::Input, input});
    for (const StateTable::Rule& rule : table.rules)
        m_effects.append({{Action::Input, rule.input}, {Cue::State, rule.to}});
}

std::optional<Cue> Terminals::cueNamed(QStringView name) const
{
    const qsizetype index = m_eventNames.indexOf(nameKey(name));
    return index < 0 ? std::nullopt : std::optional(m_cues[index]);
}

std::optional<Action> Terminals::actionNamed(QStringView name) const
{
    const qsizetype index = m_actionNames.indexOf(nameKey(name));
    return index < 0 ? std::nullopt : std::optional(m_actions[index]);
}

QList<Cue> Terminals::cuesAfter(Action action) const
{
    QList<Cue> cues;
    for (const auto& [cause, cue] : m_effects) {
        if (cause == action)
            cues.append(cue);
    }
    return cues;
}

} // namespace dm
