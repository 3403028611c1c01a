#pragma once

#include "editor/tools/play/PlaySession.h"
#include "game/rules/Summary.h"
#include "tests/editor/EditorFixtures.h"

namespace dm::test {

/// A corridor to the east, with a lever behind the start that opens the gate at 2, 0.
inline Dungeon gatehouse(const QByteArray& elements = {})
{
    Dungeon dungeon =
        dungeonOf({"+-+-+-+-+-+", "|. . . . .|", "+-+-+-+-+-+", "|# # # # #|", "+-+-+-+-+-+"}, R"(
        <wall x="0" y="0" side="west" type="Lever" id="lever"/>
        <item x="0" y="0" corner="ne" type="Sword"/>
        <tile x="2" y="0" type="Door" id="gate"/>
        <wall x="2" y="0" side="north" type="Door Side"/><wall x="2" y="0" side="south" type="Door Side"/>)" +
                                                                                                   elements);
    dungeon.wires = {{"lever", "on", "gate", "open"}};
    return dungeon;
}

inline constexpr auto pullTheLever = "turn-left; turn-left; use; turn-left; turn-left";

inline void runFor(PlaySession& session, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        session.playthrough()->tick();
    session.announce();
}

/// Commands are split by semicolons. Two seconds are left for doors to move.
inline void play(PlaySession& session, QByteArray commands)
{
    session.playthrough()->follow(*parseScript(commands.replace(';', '\n'), "test.script"));
    while (session.playthrough()->replay() && session.state().outcome == Outcome::Playing)
        runFor(session, 1);
    runFor(session, 60);
}

inline QString wordOf(const PlaySession& session, const QString& id)
{
    return stateWords(session.world(), session.state()).value(id);
}

} // namespace dm::test
