#pragma once

#include "game/rules/Command.h"
#include "game/rules/Event.h"
#include "game/ui/story/Senses.h"

#include <QCoreApplication>

namespace dm {

/// Puts the rules' data into words. What the view makes plain gets none, nor does what the party cannot see or hear.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    static QString opening(const World& world, const GameState& state);
    /// The senses are those after the event.
    static QString describe(const Event& event, const Senses& senses);
    /// The author's words, if the event shows any.
    static QString quote(const Event& event, const World& world);
    /// What was done, where the events alone do not tell.
    static QString confirm(const Command& command, const Events& events, const World& world, const GameState& state);
    /// Why a command was refused.
    static QString explain(Refusal refusal, const Command& command, const World& world, const GameState& state);
    /// What a click that gives this command would do.
    static QString offer(const Command& command, const World& world, const GameState& state);
    static QString askForPartner(int champion, const World& world, const GameState& state);

private:
    static QString describeChampion(const Event& event, const World& world, const GameState& state);
    static QString describeMonster(const Event& event, const Senses& senses);
    /// Empty for a refusal that is not particular to the champions' orders.
    static QString explainOrder(Refusal refusal, const Command& command, const World& world, const GameState& state);
    static QString describeRailway(const Event& event, const Senses& senses);
    static QString explainRailway(Refusal refusal, Verb verb);
    static QString describeDeed(const Event& event, const World& world);
    static QString describeSight(const Event& event, const World& world);
    /// The sentence has a %1 for the noise's whereabouts.
    static QString describeNoise(const Event& event, const World& world);
    static QString whereabouts(Place place, const Senses& senses);
    static QString explainDoor(Verb verb, const World& world, const GameState& state);
    static QString explainStuck(MechanismKind kind);
    static QString offerUse(const World& world, const GameState& state);
};

} // namespace dm
