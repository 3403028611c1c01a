#pragma once

#include "game/save/Game.h"

#include <QDateTime>
#include <QImage>

namespace dm {

namespace limits {
inline constexpr qint64 saveBytes = qint64{512} << 20;
} // namespace limits

inline constexpr int saveFormat = 3;
inline constexpr QSize thumbnailSize(224, 136);

/// What a list of saves shows of one.
struct SaveLabel {
    QString name;
    QDateTime date;
    QString dungeon;
    QString level;
    QImage thumbnail;
    int seconds = 0; ///< Of play.

    /// For the game as it is now. `view` is what the party sees.
    static SaveLabel of(const Game& game, const QString& name, const QImage& view);
};

/// Writes a `.dmsave` file, atomically.
Status saveGame(const Game& game, const SaveLabel& label, const QString& path);
/// The whole game, or else nothing of it.
Result<Game> loadGame(const QString& path, const Catalogs& builtIn);
/// Finds any damage to the file's bytes, but does not read its dungeon.
Result<SaveLabel> loadLabel(const QString& path);

/// The same on bytes. `path` names the file in messages. What a cancelled task writes is no save.
QByteArray writeGame(const Game& game, const OwnFiles& files, const SaveLabel& label);
Result<Game> readGame(const QByteArray& bytes, const QString& path, const Catalogs& builtIn);

bool isSaveFile(const QString& path);
/// The game in a `.dmsave` file, or the start of the dungeon in any other that can be read.
/// `report` is given the lines of what its import has to say.
Result<Game> openGame(const QString& path, const Catalogs& builtIn, QStringList* report = nullptr);

} // namespace dm
