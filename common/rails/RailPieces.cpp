#include "common/rails/RailPieces.h"

namespace dm {

Ways waysOf(const Catalogs& catalogs, const Rail& rail)
{
    Ways ways = catalogs.rails[rail.type].ways;
    const int rightTurns = static_cast<int>(rail.facing);
    for (Way& way : ways)
        way = {turned(way.from, rightTurns), turned(way.to, rightTurns), way.hasBuffer};
    return ways;
}

Ways waysAt(const Dungeon& dungeon, Place place)
{
    const std::optional<Rail> rail = dungeon.levels[place.level].things(place.tile).rail;
    return rail ? waysOf(dungeon.catalogs, *rail) : Ways();
}

std::optional<Rail> pieceWith(const Catalogs& catalogs, const Ways& ways, std::optional<RailId> preferred)
{
    std::optional<Rail> best;
    int bestScore = 0;
    for (const RailType& type : catalogs.rails.types()) {
        const std::optional<RailId> id = type.ways.isEmpty() ? std::nullopt : catalogs.rails.idOf(type.name);
        for (const Direction facing : allDirections) {
            const Ways laid = id ? waysOf(catalogs, {*id, facing}) : Ways();
            if (!id || !std::ranges::is_permutation(laid, ways, &Way::isLike))
                continue;
            const int score = 1 + (id == preferred ? 1 : 0) + (std::ranges::equal(laid, ways, &Way::isLike) ? 2 : 0);
            if (score > bestScore) {
                best = Rail{*id, facing};
                bestScore = score;
            }
        }
    }
    return best;
}

Ways cutShort(const Ways& ways, Direction side)
{
    Ways rest = ways;
    rest.removeIf([side](Way way) { return way.reaches(side); });
    if (!rest.isEmpty() || ways.isEmpty() || ways.first().hasBuffer)
        return rest;
    const Direction end = ways.first().otherEnd(side);
    return {ways.size() == 1 ? Way::deadEnd(end) : Way{end, ways.last().otherEnd(side)}};
}

} // namespace dm
