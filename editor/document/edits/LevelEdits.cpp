#include "editor/document/edits/LevelEdits.h"

#include "editor/document/edits/DoorEdits.h"
#include "editor/document/edits/TerrainEdits.h"

#include <QLocale>

namespace dm::editor {
namespace {

bool isWithin(QSize size, TilePos pos)
{
    return pos.x < size.width() && pos.y < size.height();
}

Level resized(const Level& old, QSize size)
{
    Level level(old.name, size.width(), size.height());
    LevelSettings::of(old).applyTo(level);
    for (int y = 0; y < std::min(old.height(), size.height()); ++y) {
        for (int x = 0; x < std::min(old.width(), size.width()); ++x)
            setCell(level, {x, y}, cellAt(old, {x, y}));
    }
    return level;
}

/// Gives the start a new tile on `level`, near its old one, after that has gone.
void rescueStart(Transaction& edit, int level)
{
    const Dungeon& dungeon = edit.dungeon();
    const TilePos old = dungeon.start.place.tile;
    const Place near{
        level,
        {std::min(old.x, dungeon.levels[level].width() - 1), std::min(old.y, dungeon.levels[level].height() - 1)}};
    const Place place = nearestFloor(dungeon, near, Doorways::Skip).value_or(near);
    removeDoor(edit, place);
    carve(edit, place);
    edit.apply(StartChange{{place, dungeon.start.facing}});
    edit.notify(Transaction::tr("The start has moved to %1, %2 on “%3”.")
                    .arg(QString::number(place.tile.x), QString::number(place.tile.y), dungeon.levels[level].name));
}

template <typename Value>
void changeSetting(Transaction& edit, int level, Value LevelSettings::* setting, const Value& value)
{
    LevelSettings settings = LevelSettings::of(edit.dungeon().levels[level]);
    settings.*setting = value;
    edit.apply(LevelSettingsChange{level, settings});
}

void shiftStart(Transaction& edit, int levels)
{
    Pose start = edit.dungeon().start;
    start.place.level += levels;
    edit.apply(StartChange{start});
}

} // namespace

Dungeon newDungeon(const Catalogs& catalogs, const QString& name, QSize size)
{
    const TilePos middle{size.width() / 2, size.height() / 2};
    Dungeon rock;
    rock.name = name;
    rock.catalogs = catalogs;
    rock.levels.append(Level(unusedLevelName(rock), size.width(), size.height()));
    rock.start.place.tile = {middle.x, std::min(middle.y + 1, size.height() - 1)};

    Document document(rock);
    Transaction edit(document, {});
    for (int y = middle.y - 1; y <= middle.y + 1; ++y) {
        for (int x = middle.x - 1; x <= middle.x + 1; ++x)
            dig(edit, {0, {x, y}});
    }
    return document.dungeon();
}

QString unusedLevelName(const Dungeon& dungeon)
{
    for (qsizetype number = dungeon.levels.size() + 1;; ++number) {
        QString name = Transaction::tr("Level %1").arg(number);
        if (!dungeon.levelNamed(name))
            return name;
    }
}

QString levelNameFault(const Dungeon& dungeon, std::optional<int> level, const QString& name)
{
    if (name.trimmed().isEmpty())
        return Transaction::tr("A level needs a name.");
    if (const auto holder = dungeon.levelNamed(name); holder && holder != level)
        return Transaction::tr("Another level has that name.");
    return {};
}

QString levelSizeFault(const Dungeon& dungeon, std::optional<int> level, QSize size)
{
    if (size.isEmpty() || size.width() > limits::levelSide || size.height() > limits::levelSide)
        return Transaction::tr("A level is from 1 to %1 tiles each way.").arg(limits::levelSide);
    if (!level && dungeon.levels.size() >= limits::levels)
        return Transaction::tr("A dungeon has at most %1 levels.").arg(limits::levels);
    qint64 tiles = qint64{size.width()} * size.height();
    for (int other = 0; other < dungeon.levels.size(); ++other) {
        if (other != level)
            tiles += qint64{dungeon.levels[other].width()} * dungeon.levels[other].height();
    }
    if (tiles > limits::tiles)
        return Transaction::tr("A dungeon has at most %1 tiles in all.").arg(QLocale().toString(limits::tiles));
    return {};
}

ResizeLoss resizeLoss(const Dungeon& dungeon, int level, QSize size)
{
    const Level& old = dungeon.levels[level];
    ResizeLoss loss;
    for (int y = 0; y < old.height(); ++y) {
        for (int x = y < size.height() ? size.width() : 0; x < old.width(); ++x) {
            loss.tiles += old.tile({x, y}) != emptyTile;
            loss.doors += isDoor(dungeon, {level, {x, y}});
        }
    }
    for (const auto& [pos, things] : old.allThings().asKeyValueRange()) {
        if (isWithin(size, pos))
            continue;
        loss.items += static_cast<int>(things.items.size());
        loss.monsters += static_cast<int>(things.monsters.size());
        loss.markers += static_cast<int>(things.markers.size());
        loss.devices += static_cast<int>(things.devices.size());
    }
    loss.start = dungeon.start.place.level == level && !isWithin(size, dungeon.start.place.tile);
    return loss;
}

void addLevel(Transaction& edit, int index, const QString& name, QSize size)
{
    const Dungeon& dungeon = edit.dungeon();
    for (const QString& fault : {levelNameFault(dungeon, {}, name), levelSizeFault(dungeon, {}, size)}) {
        if (!fault.isEmpty()) {
            edit.notify(fault);
            return;
        }
    }
    Level level(name.trimmed(), size.width(), size.height());
    level.offset = dungeon.levels[std::max(index - 1, 0)].offset;
    edit.apply(LevelsChange{index, 0, {level}});
    if (dungeon.start.place.level >= index)
        shiftStart(edit, 1);
    edit.showLevel(index);
}

void renameLevel(Transaction& edit, int level, const QString& name)
{
    if (const QString fault = levelNameFault(edit.dungeon(), level, name); !fault.isEmpty())
        edit.notify(fault);
    else
        changeSetting(edit, level, &LevelSettings::name, name.trimmed());
}

void resizeLevel(Transaction& edit, int level, QSize size)
{
    const Dungeon& dungeon = edit.dungeon();
    if (const QString fault = levelSizeFault(dungeon, level, size); !fault.isEmpty()) {
        edit.notify(fault);
        return;
    }
    const QSize old(dungeon.levels[level].width(), dungeon.levels[level].height());
    edit.apply(LevelsChange{level, 1, {resized(dungeon.levels[level], size)}});
    for (int y = 0; size.width() < old.width() && y < size.height(); ++y)
        wallOff(edit, {{level, {size.width() - 1, y}}, Direction::East});
    for (int x = 0; size.height() < old.height() && x < size.width(); ++x)
        wallOff(edit, {{level, {x, size.height() - 1}}, Direction::South});
    if (!contains(dungeon, dungeon.start.place))
        rescueStart(edit, level);
}

void setLevelOffset(Transaction& edit, int level, TilePos offset)
{
    changeSetting(edit, level, &LevelSettings::offset, offset);
}

void setLevelAutomap(Transaction& edit, int level, bool hasAutomap)
{
    changeSetting(edit, level, &LevelSettings::hasAutomap, hasAutomap);
}

void setLevelMood(Transaction& edit, int level, int light, const QString& ambience)
{
    changeSetting(edit, level, &LevelSettings::light, light);
    changeSetting(edit, level, &LevelSettings::ambience, ambience);
}

void removeLevel(Transaction& edit, int level)
{
    const Dungeon& dungeon = edit.dungeon();
    if (dungeon.levels.size() == 1) {
        edit.notify(Transaction::tr("A dungeon needs at least one level."));
        return;
    }
    edit.notify(Transaction::tr("Deleted “%1”. Undo brings it back.").arg(dungeon.levels[level].name));
    edit.apply(LevelsChange{level, 1, {}});
    const int above = std::max(level - 1, 0);
    if (dungeon.start.place.level > level)
        shiftStart(edit, -1);
    else if (dungeon.start.place.level == level)
        rescueStart(edit, above);
    edit.showLevel(above);
}

void setStart(Transaction& edit, Pose start)
{
    if (edit.dungeon().isRock(start.place))
        edit.notify(Transaction::tr("The party cannot start in rock. Dig here first."));
    else if (isDoor(edit.dungeon(), start.place))
        edit.notify(Transaction::tr("The party cannot start in a door."));
    else if (!thingsAt(edit.dungeon(), start.place).monsters.isEmpty())
        edit.notify(Transaction::tr("The party cannot start among monsters."));
    else
        edit.apply(StartChange{start});
}

} // namespace dm::editor
