#include "editor/document/Change.h"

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
        event.tiles[change.place.level] |= QRect(pos.x, pos.y, 1, 1);
    }

    void operator()(StartChange& change) const
    {
        std::swap(dungeon.start, change.start);
        event.start = true;
    }

    void operator()(WiresChange& change) const
    {
        std::swap(dungeon.wires, change.wires);
        event.wires = true;
    }

    void operator()(DungeonNameChange& change) const
    {
        std::swap(dungeon.name, change.name);
        event.names = true;
    }

    void operator()(LevelNameChange& change) const
    {
        std::swap(dungeon.levels[change.level].name, change.name);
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
    bool operator()(const LevelNameChange& change) const { return dungeon.levels[change.level].name == change.name; }
    bool operator()(const LevelsChange& change) const
    {
        return dungeon.levels.sliced(change.first, change.count) == change.levels;
    }
};

} // namespace

void exchange(Change& change, Dungeon& dungeon, ChangeEvent& event)
{
    std::visit(Exchange{dungeon, event}, change);
}

bool isInEffect(const Change& change, const Dungeon& dungeon)
{
    return std::visit(IsInEffect{dungeon}, change);
}

} // namespace dm::editor
