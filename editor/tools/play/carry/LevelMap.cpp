#include "editor/tools/play/carry/LevelMap.h"

namespace dm::editor {
namespace {

QStringList namesOf(const Dungeon& dungeon)
{
    QStringList names;
    for (const Level& level : dungeon.levels)
        names.append(level.name);
    return names;
}

/// How many tiles of floor are as they were, if the level has moved by `shift`.
int likeness(const Level& before, const Level& after, TilePos shift)
{
    int count = 0;
    before.forEachTile([&](TilePos pos) {
        const TilePos moved{pos.x + shift.x, pos.y + shift.y};
        count += before.tile(pos) != emptyTile && after.contains(moved) && after.cell(moved) == before.cell(pos);
    });
    return count;
}

/// A new offset means either that the level has moved in the stack, or that it has grown or shrunk at the north or
/// west and its tiles have other numbers. The tiles tell which.
TilePos shiftBetween(const Level& before, const Level& after)
{
    const TilePos shift{before.offset.x - after.offset.x, before.offset.y - after.offset.y};
    return shift != TilePos() && likeness(before, after, shift) > likeness(before, after, {}) ? shift : TilePos();
}

} // namespace

LevelNames::LevelNames(const Dungeon& dungeon) : m_now(namesOf(dungeon)), m_lastSeen(m_now) {}

void LevelNames::follow(const Dungeon& dungeon)
{
    const QStringList before = std::exchange(m_lastSeen, namesOf(dungeon));
    if (before.size() != m_lastSeen.size() || before == m_lastSeen)
        return;
    for (QString& name : m_now) {
        const qsizetype index = before.indexOf(name);
        if (index >= 0 && !m_lastSeen.contains(name) && !before.contains(m_lastSeen.at(index)))
            name = m_lastSeen.at(index);
    }
}

LevelMap::LevelMap(const Dungeon& before, const Dungeon& after, const QStringList& names) : m_after(after)
{
    for (qsizetype index = 0; index < names.size(); ++index) {
        std::optional<Successor>& successor = m_levels.emplace_back();
        if (const std::optional<int> level = after.levelNamed(names[index]))
            successor = Successor{*level, shiftBetween(before.levels[index], after.levels[*level])};
    }
}

std::optional<Place> LevelMap::toward(Place place) const
{
    const std::optional<Successor>& successor = m_levels[place.level];
    if (!successor)
        return {};
    return Place{successor->level, {place.tile.x + successor->shift.x, place.tile.y + successor->shift.y}};
}

std::optional<Place> LevelMap::find(Place place) const
{
    const std::optional<Place> moved = toward(place);
    return moved && m_after.levels[moved->level].contains(moved->tile) ? moved : std::nullopt;
}

} // namespace dm::editor
