#pragma once

#include "common/base/Result.h"
#include "game/rules/Command.h"
#include "game/rules/world/World.h"

namespace dm {

using Script = QList<Command>;

namespace limits {
inline constexpr qint64 scriptBytes = qint64{16} << 20;
} // namespace limits

/// Reads a `.script` file. With the catalogs of its game, a rune that they lack is a fault too.
Result<Script> loadScript(const QString& path, const Catalogs* catalogs = nullptr);
/// The same on bytes. `path` names the file in messages.
Result<Script> parseScript(const QByteArray& bytes, const QString& path, const Catalogs* catalogs = nullptr);
QByteArray writeScript(const Script& script);

/// Each command waits until the party can act, then runs to its end. One that is refused is passed over.
/// Returns those that were carried out, with a `wait` wherever one waited for a champion.
Script runScript(const World& world, GameState& state, const Script& script);

} // namespace dm
