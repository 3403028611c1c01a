#pragma once

#include "game/rules/Script.h"
#include "tests/support/Fixtures.h"

namespace dm::test {

/// The commands of a script written on one line, with semicolons between them.
inline Script commands(QByteArray text)
{
    return *parseScript(text.replace(';', '\n'), "test.script");
}

inline Script withoutWaits(Script script)
{
    script.removeIf([](const Command& command) { return command.verb == Verb::Wait; });
    return script;
}

/// The error's message, or nothing.
template <typename T>
QString failureOf(const Result<T>& result)
{
    return result ? QString() : result.error().message();
}

inline QString handOf(const GameState& state)
{
    return state.party.hand ? builtInCatalogs().items[state.party.hand->type].name : QString();
}

} // namespace dm::test
