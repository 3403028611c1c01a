#include "common/map/Level.h"

#include <algorithm>

namespace dm {
namespace {

template <typename Key, typename Value>
void setOrRemove(QMap<Key, Value>& map, Key key, const Value& value)
{
    if (value.isEmpty())
        map.remove(key);
    else
        map.insert(key, value);
}

} // namespace

Level::Level(QString levelName, int width, int height)
    : name(std::move(levelName)), m_width(width), m_height(height), m_cells(qsizetype{width} * height)
{
}

Level::Level(QString levelName, int width, QList<CellTypes> cells)
    : name(std::move(levelName)), m_width(width), m_height(static_cast<int>(cells.size() / width)),
      m_cells(std::move(cells))
{
}

void Level::setTile(TilePos pos, TileId type)
{
    Q_ASSERT(contains(pos));
    m_cells[indexOf(pos)].tile = type;
}

void Level::setWall(FacePos face, WallId type)
{
    Q_ASSERT(contains(face.tile));
    m_cells[indexOf(face.tile)].walls[static_cast<size_t>(face.side)] = type;
}

void Level::setDetails(TilePos pos, const Details& details)
{
    Q_ASSERT(contains(pos));
    setOrRemove(m_tileDetails, pos, details);
}

void Level::setDetails(FacePos face, const Details& details)
{
    Q_ASSERT(contains(face.tile));
    setOrRemove(m_wallDetails, face, details);
}

void Level::setThings(TilePos pos, const Things& things)
{
    Q_ASSERT(contains(pos));
    setOrRemove(m_things, pos, things);
}

std::vector<TilePos> Level::withDetailedTiles(std::vector<TilePos> tiles, int top, int end) const
{
    const auto addKeys = [&]<typename Key, typename Value>(const QMap<Key, Value>& map, const auto& tileOf) {
        const auto last = map.lowerBound(Key{TilePos{0, end}});
        for (auto entry = map.lowerBound(Key{TilePos{0, top}}); entry != last; ++entry)
            tiles.push_back(std::invoke(tileOf, entry.key()));
    };
    addKeys(m_tileDetails, std::identity());
    addKeys(m_wallDetails, &FacePos::tile);
    addKeys(m_things, std::identity());
    std::ranges::sort(tiles);
    tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());
    return tiles;
}

} // namespace dm
