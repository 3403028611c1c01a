#pragma once

#include "game/rules/Script.h"
#include "game/rules/party/Stats.h"
#include "game/rules/world/Terrain.h"

namespace dm::test::bot {

/// Ends a game from any depth: it is won or lost, or else the bot is stuck, and says why.
struct Stop : std::exception {
    explicit Stop(QString why = {}) : cause(std::move(why)) {}
    QString cause;
};

/// One game, which changes only by commands. They are kept, as a script that plays it again.
class Player {
public:
    Player(const World& world, GameState start) : m_world(world), m_state(std::move(start)) {}

    const World& world() const { return m_world; }
    const Catalogs& catalogs() const { return m_world.dungeon().catalogs; }
    const GameState& state() const { return m_state; }
    Terrain terrain() const { return {m_world, m_state}; }
    const Party& party() const { return m_state.party; }
    Pose pose() const { return party().pose; }
    Stats statsOf(int champion) const { return Stats::of(catalogs(), party().champions[champion]); }
    QList<int> living() const;
    const Script& script() const { return m_script; }
    /// By level.
    const QMap<int, int>& damageTaken() const { return m_damageTaken; }

    /// Waits until the party is ready for it, and until it is done.
    Verdict order(const Command& command);
    void wait(qint64 ticks);
    void face(Direction way);

private:
    const World& m_world;
    GameState m_state;
    Script m_script;
    QMap<int, int> m_damageTaken;
};

} // namespace dm::test::bot
