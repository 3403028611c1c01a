#pragma once

#include "game/rules/Command.h"
#include "game/rules/Event.h"
#include "game/rules/world/World.h"

#include <QCoreApplication>

namespace dm {

/// Puts the rules' data into words. What the view makes plain gets none.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    static QString opening(const World& world);
    /// `state` is the one after the event.
    static QString describe(const Event& event, const World& world, const GameState& state);
    static QString explain(Refusal refusal, const World& world, const GameState& state);
    /// What a click that gives this command would do.
    static QString offer(const Command& command, const World& world, const GameState& state);
};

} // namespace dm
