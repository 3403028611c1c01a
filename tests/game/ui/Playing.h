#pragma once

#include "game/ui/Playthrough.h"
#include "tests/game/Shorthand.h"
#include "tests/game/rules/mechanisms/Rig.h"

#include <QTest>

namespace dm::test {

inline Playthrough playing(Rig& rig)
{
    return Playthrough(Game::trialOf(rig.world().dungeon(), rig.world().dungeon().start));
}

inline Playthrough playing(Rig&& rig)
{
    return playing(rig);
}

inline void pass(Playthrough& play, int ticks)
{
    while (ticks-- > 0)
        play.tick();
}

/// Gives each command of a one-line script when the party is free for it.
inline void follow(Playthrough& play, const QByteArray& script)
{
    for (const Command& command : commands(script)) {
        if (command.verb != Verb::Wait)
            play.request(command);
        pass(play, command.ticks + play.state().party.busyTicks);
    }
}

/// A tile one step ahead, with stairs under it and the marker "far" at 3,1 of the lowest level.
inline Rig passageAhead(const QString& tile, const QString& params)
{
    Rig rig;
    rig.tile({1, 1}, tile, {}, params).on(1).tile({1, 1}, "Stairs Up").on(2).marker({3, 1}, "far");
    return rig;
}

/// A row for each tile that the party feels, in the columns `tile`, `params`, `kind` and `sound`.
inline void addPassageRows()
{
    QTest::addColumn<QString>("tile");
    QTest::addColumn<QString>("params");
    QTest::addColumn<Passage::Kind>("kind");
    QTest::addColumn<QString>("sound");
    QTest::newRow("pit") << "Pit" << "" << Passage::Kind::Fall << "Fall";
    QTest::newRow("stairs") << "Stairs Down" << "" << Passage::Kind::StairsDown << "Stairs";
    QTest::newRow("teleporter") << "Teleporter" << "Target=far" << Passage::Kind::Teleport << "Teleport";
}

} // namespace dm::test
