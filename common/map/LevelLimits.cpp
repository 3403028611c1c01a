#include "common/map/LevelLimits.h"

#include <QCoreApplication>
#include <QLocale>

namespace dm {
namespace {

struct LevelLimits {
    Q_DECLARE_TR_FUNCTIONS(LevelLimits)
};

} // namespace

QString unusedLevelName(const Dungeon& dungeon)
{
    for (qsizetype number = dungeon.levels.size() + 1;; ++number) {
        QString name = LevelLimits::tr("Level %1").arg(number);
        if (!dungeon.levelNamed(name))
            return name;
    }
}

QString levelNameFault(const Dungeon& dungeon, std::optional<int> level, const QString& name)
{
    if (name.trimmed().isEmpty())
        return LevelLimits::tr("A level needs a name.");
    if (const auto holder = dungeon.levelNamed(name); holder && holder != level)
        return LevelLimits::tr("Another level has that name.");
    return {};
}

QString levelSizeFault(const Dungeon& dungeon, std::optional<int> level, QSize size)
{
    if (size.isEmpty() || size.width() > limits::levelSide || size.height() > limits::levelSide)
        return LevelLimits::tr("A level is from 1 to %1 tiles each way.").arg(limits::levelSide);
    if (!level && dungeon.levels.size() >= limits::levels)
        return LevelLimits::tr("A dungeon has at most %1 levels.").arg(limits::levels);
    qint64 tiles = qint64{size.width()} * size.height();
    for (int other = 0; other < dungeon.levels.size(); ++other) {
        if (other != level)
            tiles += qint64{dungeon.levels[other].width()} * dungeon.levels[other].height();
    }
    if (tiles > limits::tiles)
        return LevelLimits::tr("A dungeon has at most %1 tiles in all.").arg(QLocale().toString(limits::tiles));
    return {};
}

} // namespace dm
