#include "editor/document/Change.h"

#include "editor/document/parts/Weight.h"

namespace dm::editor {
namespace {

struct Exchange {
    Dungeon& dungeon;
    ChangeEvent& event;

    void operator()(CellChange& change) const
    {
        Level& level = dungeon.levels[change.place.level];
        const TilePos pos = change.place.tile;
        setCell(level, pos, std::exchange(change.cell, cellAt(level, pos)));
        event.cells.append(change.place);
        event.tiles[change.place.level] |= justTile(pos);
    }

    void operator()(StartChange& change) const
    {
        std::swap(dungeon.start, change.start);
        event.start = true;
    }

    void operator()(WiresChange& change) const
    {
        const QList<Wire> old = dungeon.wires;
        for (WireSplice& splice : splicesBetween(old, change.wires))
            (*this)(splice);
        change.wires = old;
    }

    void operator()(WireSplice& change) const
    {
        const QList<Wire> old = dungeon.wires.sliced(change.first, change.count);
        dungeon.wires.remove(change.first, change.count);
        dungeon.wires.insert(change.first, change.wires.size(), Wire());
        std::ranges::copy(change.wires, dungeon.wires.begin() + change.first);
        for (const Wire& wire : old + change.wires)
            event.ids << nameKey(wire.from) << nameKey(wire.to);
        change = {change.first, change.wires.size(), old};
        event.wires = true;
    }

    void operator()(DungeonNameChange& change) const
    {
        std::swap(dungeon.name, change.name);
        event.names = true;
    }

    void operator()(HintsChange& change) const
    {
        std::swap(dungeon.hasHints, change.hasHints);
        event.names = true;
    }

    void operator()(CatalogFolderChange& change) const
    {
        std::swap(dungeon.catalogFolder, change.folder);
        event.names = true;
    }

    void operator()(LevelSettingsChange& change) const
    {
        Level& level = dungeon.levels[change.level];
        std::exchange(change.settings, LevelSettings::of(level)).applyTo(level);
        event.names = true;
    }

    void operator()(LevelsChange& change) const
    {
        const QList<Level> old = dungeon.levels;
        dungeon.levels = old.first(change.first) + change.levels + old.sliced(change.first + change.count);
        change = {change.first, static_cast<int>(change.levels.size()), old.sliced(change.first, change.count)};
        event.levels = true;
    }
};

struct IsInEffect {
    const Dungeon& dungeon;

    bool operator()(const CellChange& change) const
    {
        return cellAt(dungeon.levels[change.place.level], change.place.tile) == change.cell;
    }
    bool operator()(const StartChange& change) const { return dungeon.start == change.start; }
    bool operator()(const WiresChange& change) const { return dungeon.wires == change.wires; }
    bool operator()(const DungeonNameChange& change) const { return dungeon.name == change.name; }
    bool operator()(const HintsChange& change) const { return dungeon.hasHints == change.hasHints; }
    bool operator()(const WireSplice& change) const
    {
        return dungeon.wires.sliced(change.first, change.count) == change.wires;
    }
    bool operator()(const CatalogFolderChange& change) const { return dungeon.catalogFolder == change.folder; }
    bool operator()(const LevelSettingsChange& change) const
    {
        return LevelSettings::of(dungeon.levels[change.level]) == change.settings;
    }
    bool operator()(const LevelsChange& change) const
    {
        return dungeon.levels.sliced(change.first, change.count) == change.levels;
    }
};

} // namespace

LevelSettings LevelSettings::of(const Level& level)
{
    return {level.name, level.wallSet, level.offset, level.hasAutomap, level.light, level.ambience};
}

void LevelSettings::applyTo(Level& level) const
{
    level.name = name;
    level.wallSet = wallSet;
    level.offset = offset;
    level.hasAutomap = hasAutomap;
    level.light = light;
    level.ambience = ambience;
}

void exchange(Change& change, Dungeon& dungeon, ChangeEvent& event)
{
    std::visit(Exchange{dungeon, event}, change);
}

bool isInEffect(const Change& change, const Dungeon& dungeon)
{
    return std::visit(IsInEffect{dungeon}, change);
}

QList<WireSplice> splicesBetween(const QList<Wire>& from, const QList<Wire>& to)
{
    // Each splice moves all the wires after it, and a long one is slower to make than to share the whole list.
    constexpr qsizetype mostSplices = 256;
    QList<WireSplice> splices;
    for (qsizetype read = 0, written = 0; read < from.size() || written < to.size();) {
        const qsizetype surplus = (from.size() - read) - (to.size() - written);
        if (read < from.size() && written < to.size() && from[read] == to[written]) {
            ++read;
            ++written;
            continue;
        }
        if (splices.isEmpty() || splices.last().first + splices.last().wires.size() != written)
            splices.append({written, 0, {}});
        if (splices.size() > mostSplices || splices.last().wires.size() > mostAtOnce)
            return {{0, from.size(), to}};
        if (surplus >= 0) {
            ++splices.last().count;
            ++read;
        }
        if (surplus <= 0)
            splices.last().wires.append(to[written++]);
    }
    return splices;
}

} // namespace dm::editor
