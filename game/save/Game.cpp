#include "game/save/Game.h"

#include "common/base/Discard.h"
#include "common/base/Files.h"

#include <QCryptographicHash>

namespace dm {

Bundle Bundle::of(Dungeon dungeon, const QString& path)
{
    const QString identity = folderOf(path).filePath(QFileInfo(path).fileName()) + '\n' + dungeon.name;
    const QByteArray origin = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).first(8).toHex();
    Result<OwnFiles> files = OwnFiles::gather(dungeon);
    return {makeDiscardable<const World>(std::move(dungeon)), origin, std::move(files)};
}

bool Bundle::isCopyOf(const Bundle& other) const
{
    return world->dungeon().name == other.world->dungeon().name && hasMapOf(other);
}

bool Bundle::hasMapOf(const Bundle& other) const
{
    const Dungeon& mine = world->dungeon();
    const Dungeon& theirs = other.world->dungeon();
    return mine.levels == theirs.levels && mine.wires == theirs.wires;
}

Game Game::trialOf(Dungeon dungeon, Pose start)
{
    dungeon.start = start;
    return startOf({makeDiscardable<const World>(std::move(dungeon))});
}

} // namespace dm
