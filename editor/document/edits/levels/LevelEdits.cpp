#include "editor/document/edits/levels/LevelEdits.h"

#include "editor/document/drawing/Flood.h"
#include "editor/document/edits/DoorEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/document/edits/levels/StartEdits.h"

#include <QLocale>
#include <algorithm>

namespace dm::editor {
namespace {

Level resized(const Level& old, const QRect& bounds)
{
    Level level(old.name, bounds.width(), bounds.height());
    LevelSettings::of(old).applyTo(level);
    level.offset = {old.offset.x + bounds.x(), old.offset.y + bounds.y()};
    copyTiles(old, bounds, level);
    return level;
}

/// Closes the ways that led to the tiles that `bounds` have cut from `old`.
void wallOffCuts(Transaction& edit, int level, const QRect& old, const QRect& bounds)
{
    const auto close = [&](TilePos pos, Direction side) {
        const TilePos beyond = pos.moved(side);
        if (old.contains(beyond.x + bounds.x(), beyond.y + bounds.y()))
            wallOff(edit, {{level, pos}, side});
    };
    for (int y = 0; y < bounds.height(); ++y) {
        close({0, y}, Direction::West);
        close({bounds.width() - 1, y}, Direction::East);
    }
    for (int x = 0; x < bounds.width(); ++x) {
        close({x, 0}, Direction::North);
        close({x, bounds.height() - 1}, Direction::South);
    }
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

QRect anchoredBounds(QSize old, QSize size, Qt::Alignment anchor)
{
    const auto edge = [anchor](int spare, Qt::AlignmentFlag first, Qt::AlignmentFlag last) {
        if (anchor.testFlag(first))
            return 0;
        return anchor.testFlag(last) ? spare : spare / 2;
    };
    const QSize spare = old - size;
    return {
        QPoint(edge(spare.width(), Qt::AlignLeft, Qt::AlignRight), edge(spare.height(), Qt::AlignTop, Qt::AlignBottom)),
        size};
}

QString ResizeLoss::inWords() const
{
    QStringList parts;
    const auto count = [&parts](int number, const QString& one, const QString& many) {
        if (number > 0)
            parts.append(number == 1 ? one : many.arg(QLocale().toString(number)));
    };
    count(tiles, Transaction::tr("1 dug tile"), Transaction::tr("%1 dug tiles"));
    count(doors, Transaction::tr("1 door"), Transaction::tr("%1 doors"));
    count(items, Transaction::tr("1 item"), Transaction::tr("%1 items"));
    count(monsters, Transaction::tr("1 monster group"), Transaction::tr("%1 monster groups"));
    count(markers, Transaction::tr("1 marker"), Transaction::tr("%1 markers"));
    count(devices, Transaction::tr("1 device"), Transaction::tr("%1 devices"));
    count(rails, Transaction::tr("1 piece of rail"), Transaction::tr("%1 pieces of rail"));
    count(wires, Transaction::tr("1 wire"), Transaction::tr("%1 wires"));
    return QLocale(QLocale::English).createSeparatedList(parts);
}

ResizeLoss resizeLoss(const Document& document, int level, const QRect& bounds)
{
    const Dungeon& dungeon = document.dungeon();
    const Level& old = dungeon.levels[level];
    ResizeLoss loss;
    old.forEachTile([&](TilePos pos) {
        if (old.tile(pos) == emptyTile || isWithin(bounds, pos))
            return;
        ++loss.tiles;
        loss.doors += isDoor(dungeon, {level, pos});
    });
    for (const auto& [pos, things] : old.allThings().asKeyValueRange()) {
        if (isWithin(bounds, pos))
            continue;
        loss.items += static_cast<int>(things.items.size());
        loss.monsters += static_cast<int>(things.monsters.size());
        loss.markers += static_cast<int>(things.markers.size());
        loss.devices += static_cast<int>(things.devices.size());
        loss.rails += things.rail ? 1 : 0;
    }
    loss.start = dungeon.start.place.level == level && !isWithin(bounds, dungeon.start.place.tile);

    QStringList lostIds;
    forEachDetailed(dungeon, level, [&](const ObjectRef& object, const TypeDef& /*type*/, const Details& details) {
        if (!details.id.isEmpty() && !isWithin(bounds, object.place.tile))
            lostIds.append(details.id);
    });
    loss.wires = static_cast<int>(document.ids().wiresOfAny(lostIds).count(true));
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

void resizeLevel(Transaction& edit, int level, const QRect& bounds)
{
    const Dungeon& dungeon = edit.dungeon();
    const QRect old = tilesOf(dungeon.levels[level]);
    if (const QString fault = levelSizeFault(dungeon, level, bounds.size()); !fault.isEmpty()) {
        edit.notify(fault);
        return;
    }
    if (bounds == old)
        return;
    const Level changed = resized(dungeon.levels[level], bounds);
    if (std::max(std::abs(changed.offset.x), std::abs(changed.offset.y)) > limits::levelOffset) {
        edit.notify(Transaction::tr("A level's offset is at most %1 tiles.").arg(limits::levelOffset));
        return;
    }
    edit.apply(LevelsChange{level, 1, {changed}});
    wallOffCuts(edit, level, old, bounds);
    if (!bounds.topLeft().isNull())
        edit.setSelection({});
    if (Pose start = dungeon.start; start.place.level == level) {
        start.place.tile = {start.place.tile.x - bounds.x(), start.place.tile.y - bounds.y()};
        edit.apply(StartChange{start});
        if (!contains(dungeon, start.place))
            edit.notify(rescueStart(edit, start.place));
    }
}

void moveLevel(Transaction& edit, int from, int to)
{
    const Dungeon& dungeon = edit.dungeon();
    if (from == to || to < 0 || to >= dungeon.levels.size())
        return;
    const int first = std::min(from, to);
    const int count = std::abs(to - from) + 1;
    QList<Level> levels = dungeon.levels.sliced(first, count);
    levels.move(from - first, to - first);
    edit.apply(LevelsChange{first, count, levels});
    if (const int start = dungeon.start.place.level; start == from)
        shiftStart(edit, to - from);
    else if (start >= first && start < first + count)
        shiftStart(edit, to > from ? -1 : 1);
    edit.showLevel(to);
    edit.notify(Transaction::tr("Stairs and pits lead to the next level in the new order."));
}

void setLevelOffset(Transaction& edit, int level, TilePos offset)
{
    changeSetting(edit, level, &LevelSettings::offset, offset);
}

void setLevelAutomap(Transaction& edit, int level, bool hasAutomap)
{
    changeSetting(edit, level, &LevelSettings::hasAutomap, hasAutomap);
}

void setLevelMood(Transaction& edit, int level, const QString& wallSet, int light, const QString& ambience)
{
    changeSetting(edit, level, &LevelSettings::wallSet, wallSet);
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
        edit.notify(rescueStart(edit, {above, dungeon.start.place.tile}));
    edit.showLevel(above);
}

} // namespace dm::editor
