#pragma once

#include "game/rules/Rules.h"
#include "game/save/SaveFile.h"
#include "tests/game/Shorthand.h"

namespace dm::test {

/// A dungeon with its own catalog, in which one lever sets every part of the state going.
inline QString workshopPath()
{
    return sourcePath("tests/game/save/workshop/workshop.dungeon");
}

/// The workshop in the midst of a turn, with the lute in the hand, a dart in flight, a pulse on a wire, a door on the
/// move, a tile changed, a gate on and a state machine out of its first state.
inline Game busyWorkshop()
{
    Game game = *openGame(workshopPath(), builtInCatalogs());
    game.recording = runScript(game.world(), game.state, commands("take nw; use")) << Command{Verb::TurnLeft};
    perform(game.world(), game.state, game.recording.last());
    passTime(game.world(), game.state, 3);
    return game;
}

inline QByteArray bytesOf(const Game& game)
{
    return writeGame(game, *game.bundle.files, {"Test", QDateTime::fromSecsSinceEpoch(0), {}, {}, {}});
}

} // namespace dm::test
