#include "game/rules/World.h"

#include <algorithm>

namespace dm {
namespace {

DoorState initialState(const TileType& tile, const Params& params)
{
    const bool isOpened = tile.flag(params, u"isOpened");
    const int percent = isOpened ? 100 : std::clamp(tile.number(params, u"pos"), 0, 100);
    DoorState state{percent * DoorState::fullyOpen / 100};
    if (tile.flag(params, u"isMoving"))
        state.motion = isOpened ? DoorMotion::Closing : DoorMotion::Opening;
    return state;
}

/// A door whose Type is in no catalog still has to be drawn and to move.
const DoorType* doorType(const Catalog<DoorType>& doors, const TileType& tile, const Params& params)
{
    static const DoorType unknown;
    for (const Params& source : {params, Params()}) {
        if (const DoorType* type = doors.find(tile.text(source, u"Type")))
            return type;
    }
    return &unknown;
}

Door resolveDoor(const Dungeon& dungeon, Place place)
{
    const TileType& tile = dungeon.tileType(place);
    const auto [id, params] = dungeon.levels[place.level].details(place.tile);
    return {
        .place = place,
        .id = id,
        .type = doorType(dungeon.catalogs.doors, tile, params),
        .ornate = dungeon.catalogs.doorOrnates.find(tile.text(params, u"Ornate")),
        .hasButton = tile.flag(params, u"hasButton"),
        .isHorizontal = tile.flag(params, u"isHorizontal"),
        .passage = dungeon.doorPassage(place),
        .initial = initialState(tile, params),
    };
}

} // namespace

World::World(Dungeon dungeon) : m_dungeon(std::move(dungeon))
{
    for (int index = 0; index < m_dungeon.levels.size(); ++index) {
        const Level& level = m_dungeon.levels[index];
        for (int y = 0; y < level.height(); ++y) {
            for (int x = 0; x < level.width(); ++x) {
                if (m_dungeon.catalogs.tiles[level.tile({x, y})].behaviour == TileBehaviour::Door)
                    m_doors.append(resolveDoor(m_dungeon, {index, {x, y}}));
            }
        }
    }
}

std::optional<int> World::doorAt(Place place) const
{
    const auto door = std::ranges::lower_bound(m_doors, place, {}, &Door::place);
    if (door == m_doors.end() || door->place != place)
        return std::nullopt;
    return static_cast<int>(door - m_doors.begin());
}

GameState World::newGame(Pose start) const
{
    GameState state;
    state.party.pose = start;
    for (const Door& door : m_doors)
        state.mechanisms.doors.append(door.initial);

    for (int index = 0; index < m_dungeon.levels.size(); ++index) {
        for (const auto& [tile, things] : m_dungeon.levels[index].allThings().asKeyValueRange()) {
            for (const Item& item : things.items)
                state.piles[{{index, tile}, item.corner}].append({item.type});
        }
    }
    // Numbered by where they lie, so that the order of a file's lines does not matter.
    int serial = 0;
    for (QList<ItemState>& pile : state.piles) {
        for (ItemState& item : pile)
            item.serial = ++serial;
    }
    return state;
}

} // namespace dm
