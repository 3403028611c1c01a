#include "game/ui/input/Keys.h"

#include "game/rules/world/Terrain.h"

#include <QKeyEvent>
#include <algorithm>

namespace dm {
namespace {

struct Binding {
    Qt::Key key;
    KeyMeaning meaning;
    quint32 position = 0; ///< The PC scan code, for a key that layouts move about.
};

constexpr std::array mainKeys{
    Binding{Qt::Key_Q, Verb::TurnLeft, 16},  Binding{Qt::Key_W, Verb::Forward, 17},
    Binding{Qt::Key_E, Verb::TurnRight, 18}, Binding{Qt::Key_A, Verb::Left, 30},
    Binding{Qt::Key_S, Verb::Back, 31},      Binding{Qt::Key_D, Verb::Right, 32},
    Binding{Qt::Key_F, Reach::Either, 33},   Binding{Qt::Key_Z, Reach::Left, 44},
    Binding{Qt::Key_C, Reach::Right, 46},    Binding{Qt::Key_Up, Verb::Forward},
    Binding{Qt::Key_Down, Verb::Back},       Binding{Qt::Key_Left, Verb::TurnLeft},
    Binding{Qt::Key_Right, Verb::TurnRight}, Binding{Qt::Key_Space, Verb::Use},
    Binding{Qt::Key_R, Lane::Left, 19},      Binding{Qt::Key_T, Lane::Right, 20},
};

/// Laid out like the arrows on the screen. Each key has two names, with Num Lock and without.
constexpr std::array keypadKeys{
    Binding{Qt::Key_7, Verb::TurnLeft},  Binding{Qt::Key_Home, Verb::TurnLeft},
    Binding{Qt::Key_8, Verb::Forward},   Binding{Qt::Key_Up, Verb::Forward},
    Binding{Qt::Key_9, Verb::TurnRight}, Binding{Qt::Key_PageUp, Verb::TurnRight},
    Binding{Qt::Key_4, Verb::Left},      Binding{Qt::Key_Left, Verb::Left},
    Binding{Qt::Key_5, Verb::Back},      Binding{Qt::Key_Clear, Verb::Back},
    Binding{Qt::Key_6, Verb::Right},     Binding{Qt::Key_Right, Verb::Right},
    Binding{Qt::Key_1, Reach::Left},     Binding{Qt::Key_End, Reach::Left},
    Binding{Qt::Key_2, Verb::Back},      Binding{Qt::Key_Down, Verb::Back},
    Binding{Qt::Key_3, Reach::Right},    Binding{Qt::Key_PageDown, Reach::Right},
    Binding{Qt::Key_0, Verb::Use},       Binding{Qt::Key_Insert, Verb::Use},
    Binding{Qt::Key_Slash, Lane::Left},  Binding{Qt::Key_Asterisk, Lane::Right},
};

std::optional<quint32> positionOf(const QKeyEvent& event, const QString& platformName)
{
    const quint32 code = event.nativeScanCode();
    if (code == 0)
        return std::nullopt;
    if (platformName == "xcb" || platformName.startsWith("wayland"))
        return code - 8;
    return platformName == "windows" ? std::optional(code) : std::nullopt;
}

bool isAlcoveMeant(const World& world, const GameState& state)
{
    const auto [place, facing] = state.party.pose;
    const auto alcove = Terrain(world, state).find<Alcove>({place, facing});
    if (!alcove)
        return false;
    const qsizetype held = state.piles.value(Spot::inAlcove({place, facing})).size();
    if (state.party.hand)
        return alcove->accepts.matches(*state.party.hand) && held < alcove->capacity;
    return held > 0 && !state.piles.contains({place, aheadLeft(facing)}) &&
           !state.piles.contains({place, aheadRight(facing)});
}

} // namespace

KeyMeaning meaningOf(const QKeyEvent& event, const QString& platformName)
{
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    const auto position = positionOf(event, platformName);
    const auto lookUp = [&](const auto& bindings) {
        const auto found = std::ranges::find_if(bindings, [&](const Binding& binding) {
            return position && binding.position != 0 ? binding.position == *position : binding.key == event.key();
        });
        return found == bindings.end() ? KeyMeaning() : found->meaning;
    };
    return event.modifiers().testFlag(Qt::KeypadModifier) ? lookUp(keypadKeys) : lookUp(mainKeys);
}

int identityOf(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? static_cast<int>(event.nativeScanCode()) : event.key();
}

Command commandFor(Reach reach, const World& world, const GameState& state)
{
    if (reach == Reach::Either && isAlcoveMeant(world, state))
        return {Verb::Use};
    const auto [place, facing] = state.party.pose;
    if (reach == Reach::Either)
        reach = !state.party.hand && state.piles.contains({place, aheadLeft(facing)}) ? Reach::Left : Reach::Right;
    const Corner corner = reach == Reach::Left ? aheadLeft(facing) : aheadRight(facing);
    return state.party.hand ? Command::drop(corner) : Command::take(corner);
}

Command commandFor(Lane lane, Direction facing)
{
    return Command::throwFrom(lane == Lane::Left ? aheadLeft(facing) : aheadRight(facing));
}

} // namespace dm
