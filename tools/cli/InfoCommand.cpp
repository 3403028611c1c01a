#include "common/check/Contents.h"
#include "tools/cli/Subcommand.h"

#include <QJsonArray>

namespace dm::cli {
namespace {

using Counts = QList<std::pair<QString, qint64>>;

struct Census {
    Counts tiles;
    Counts walls;
    Counts devices;
    Counts rails;
    qint64 items = 0;
    qint64 monsters = 0;
    qint64 markers = 0;
};

template <typename Type>
Counts named(const std::vector<qint64>& countsById, const Catalog<Type>& catalog)
{
    Counts counts;
    for (size_t i = 0; i < countsById.size(); ++i) {
        if (countsById[i] > 0)
            counts.append({catalog.types()[static_cast<qsizetype>(i)].name, countsById[i]});
    }
    return counts;
}

Census takeCensus(const Dungeon& dungeon)
{
    Census census;
    std::vector<qint64> tiles(static_cast<size_t>(dungeon.catalogs.tiles.types().size()));
    std::vector<qint64> walls(static_cast<size_t>(dungeon.catalogs.walls.types().size()));
    std::vector<qint64> devices(static_cast<size_t>(dungeon.catalogs.devices.types().size()));
    std::vector<qint64> rails(static_cast<size_t>(dungeon.catalogs.rails.types().size()));
    for (const Level& level : dungeon.levels) {
        level.forEachTile([&](TilePos pos) {
            ++tiles[level.tile(pos).index];
            for (const Direction side : allDirections) {
                // The plain faces inside rock are not walls that anyone built.
                if (const WallId wall = level.wall({pos, side}); wall != simpleWall || level.tile(pos) != emptyTile)
                    ++walls[wall.index];
            }
        });
        for (const Things& things : level.allThings()) {
            census.items += things.items.size();
            census.monsters += things.monsters.size();
            census.markers += things.markers.size();
            for (const Device& device : things.devices)
                ++devices[device.type.index];
            if (const std::optional<Rail>& rail = things.rail)
                ++rails[rail->type.index];
        }
    }
    for (const Part& part : partsOf(dungeon))
        forEachContent(part.details.contents, [&census](const Content&, const ContentPath&) { ++census.items; });
    census.tiles = named(tiles, dungeon.catalogs.tiles);
    census.walls = named(walls, dungeon.catalogs.walls);
    census.devices = named(devices, dungeon.catalogs.devices);
    census.rails = named(rails, dungeon.catalogs.rails);
    return census;
}

Answer asJson(const Dungeon& dungeon, const Census& census)
{
    const auto object = [](const Counts& counts) {
        QJsonObject byName;
        for (const auto& [name, count] : counts)
            byName.insert(name, count);
        return byName;
    };
    QJsonArray levels;
    for (const Level& level : dungeon.levels)
        levels.append(QJsonObject{{"name", level.name}, {"width", level.width()}, {"height", level.height()}});
    return Answer::json({{"name", dungeon.name},
                         {"start", poseToJson(dungeon, dungeon.start)},
                         {"levels", levels},
                         {"tiles", object(census.tiles)},
                         {"walls", object(census.walls)},
                         {"devices", object(census.devices)},
                         {"rails", object(census.rails)},
                         {"items", census.items},
                         {"monsters", census.monsters},
                         {"markers", census.markers},
                         {"wires", dungeon.wires.size()}});
}

Answer asText(const Dungeon& dungeon, const Census& census)
{
    const auto list = [](const Counts& counts) {
        QStringList parts;
        for (const auto& [name, count] : counts)
            parts.append(QString::number(count) + ' ' + name);
        return parts.isEmpty() ? Tool::tr("none") : parts.join(", ");
    };
    QStringList levels;
    for (const Level& level : dungeon.levels)
        levels.append(
            QString("%1 (%2 x %3)").arg(level.name, QString::number(level.width()), QString::number(level.height())));
    const Place start = dungeon.start.place;
    return Answer::lines(
        {Tool::tr("Name:     %1").arg(dungeon.name),
         Tool::tr("Start:    %1 at %2,%3 facing %4")
             .arg(dungeon.levels[start.level].name, QString::number(start.tile.x), QString::number(start.tile.y),
                  nameOf(dungeon.start.facing)),
         Tool::tr("Levels:   %1").arg(levels.join(", ")), Tool::tr("Tiles:    %1").arg(list(census.tiles)),
         Tool::tr("Walls:    %1").arg(list(census.walls)), Tool::tr("Devices:  %1").arg(list(census.devices)),
         Tool::tr("Rails:    %1").arg(list(census.rails)), Tool::tr("Items:    %1").arg(census.items),
         Tool::tr("Monsters: %1").arg(census.monsters), Tool::tr("Markers:  %1").arg(census.markers),
         Tool::tr("Wires:    %1").arg(dungeon.wires.size())});
}

Result<Answer> info(const Request& request)
{
    const Result<Dungeon> dungeon = request.dungeon();
    if (!dungeon)
        return dungeon.error();
    const Census census = takeCensus(*dungeon);
    return request.wantsJson() ? asJson(*dungeon, census) : asText(*dungeon, census);
}

} // namespace

Subcommand infoCommand()
{
    return {"info", Tool::tr("Count what a dungeon holds."), {dungeonArgument()}, {jsonOption()}, info};
}

} // namespace dm::cli
