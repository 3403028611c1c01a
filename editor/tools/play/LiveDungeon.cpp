#include "editor/tools/play/LiveDungeon.h"

#include "game/rules/world/Terrain.h"

namespace dm::editor {
namespace {

/// Calls `visit(key)` for each key at which two maps differ.
template <typename Map>
void forEachDifference(const Map& a, const Map& b, const auto& visit)
{
    if (a == b)
        return;
    auto one = a.begin();
    auto other = b.begin();
    while (one != a.end() || other != b.end()) {
        if (other == b.end() || (one != a.end() && one.key() < other.key()))
            visit((one++).key());
        else if (one == a.end() || other.key() < one.key())
            visit((other++).key());
        else if (const auto key = one.key(); *one++ != *other++)
            visit(key);
    }
}

/// Adds the tiles of the groups that two hordes do not show alike. Most keep their index from tick to tick.
void addUnlike(std::set<Place>& places, const Horde& a, const Horde& b)
{
    const auto looksOf = [](const Group& group) { return std::tuple(group.pose, group.type, group.members.size()); };
    for (int index = 0; index < std::max(a.size(), b.size()); ++index) {
        if (index < std::min(a.size(), b.size()) && looksOf(a[index]) == looksOf(b[index]))
            continue;
        for (const Horde* horde : {&a, &b}) {
            if (index < horde->size())
                places.insert((*horde)[index].pose.place);
        }
    }
}

} // namespace

std::optional<int> mechanismOf(const World& world, const ObjectRef& object)
{
    const Dungeon& dungeon = world.dungeon();
    if (!exists(dungeon, object) || typeOf(dungeon, object).mechanism == MechanismKind::None)
        return {};
    if (object.kind == PartKind::Tile || object.kind == PartKind::Wall)
        return world.authoredAt(
            {object.place, object.kind == PartKind::Wall ? std::optional(object.side) : std::nullopt});
    if (object.kind == PartKind::Rail)
        return world.switchAt(object.place);
    if (object.kind == PartKind::Monster)
        return object.index == 0 ? std::optional(world.groupsAt(object.place).value(0)) : std::nullopt;
    const auto earlier =
        std::ranges::count_if(thingsAt(dungeon, object.place).devices.first(object.index), [&](const Device& device) {
            return dungeon.catalogs.devices[device.type].mechanism != MechanismKind::None;
        });
    return world.devicesAt(object.place).value(earlier);
}

LiveDungeon::LiveDungeon(std::shared_ptr<const World> world)
    : m_world(std::move(world)), m_shown(m_world->newGame({}, {})), m_dungeon(m_world->dungeon())
{
    for (int index = 0; index < m_world->mechanisms().size(); ++index) {
        if (m_world->initialMachinery().states[index].isOn)
            m_stirred.insert(m_world->mechanisms()[index].site.place);
    }
    for (const int wagon : m_world->wagons()) {
        const Place place = m_world->mechanisms()[wagon].site.place;
        setCell(m_dungeon.levels[place.level], place.tile, liveCell(place));
        m_stirred.insert(place);
    }
}

std::set<Place> LiveDungeon::follow(const GameState& state)
{
    const GameState old = std::exchange(m_shown, state);
    std::set<Place> places;
    for (int index = 0; index < state.machinery.states.size(); ++index) {
        if (state.machinery.states[index] != old.machinery.states[index])
            places.insert(m_world->mechanisms()[index].site.place);
    }
    forEachDifference(old.piles, state.piles, [&](Spot spot) { places.insert(spot.place); });
    forEachDifference(old.machinery.changedBy, state.machinery.changedBy, [&](Site site) {
        // Rock that turns to floor opens the faces around it.
        places.insert(site.place);
        for (const Direction side : allDirections) {
            if (contains(m_dungeon, site.place.moved(side)))
                places.insert(site.place.moved(side));
        }
    });
    addUnlike(places, old.monsters, state.monsters);
    for (const Place place : places) {
        setCell(m_dungeon.levels[place.level], place.tile, liveCell(place));
        m_stirred.insert(place);
    }
    return places;
}

Cell LiveDungeon::liveCell(Place place) const
{
    const Terrain terrain(*m_world, m_shown);
    const Catalogs& catalogs = m_dungeon.catalogs;
    const TileType& tile = terrain.tileType(place);
    Cell cell{catalogs.tiles.idOf(tile.name).value_or(emptyTile), {{}, terrain.params({place})}, {}, liveThings(place)};
    showState(tile, cell.details.params, terrain.mechanismAt({place}));
    for (const Direction side : allDirections) {
        const WallType& wall = terrain.wallType(place, side);
        Face& face = cell.face(side) = {catalogs.walls.idOf(wall.name).value_or(simpleWall),
                                        {{}, terrain.params({place, side})}};
        showState(wall, face.details.params, terrain.mechanismAt({place, side}));
    }
    return cell;
}

void LiveDungeon::showState(const TypeDef& type, Params& params, std::optional<int> mechanism) const
{
    if (!mechanism)
        return;
    const auto set = [&](QStringView name, ParamType kind, const ParamValue& value) {
        if (const ParamDef* param = type.param(name); param && param->type == kind)
            params.set(*param, value);
    };
    const MechanismState& state = m_shown.machinery.states[*mechanism];
    const bool isLeaf = type.mechanism == MechanismKind::Door;
    set(u"isEnabled", ParamType::Bool, state.isEnabled);
    set(u"isOpened", ParamType::Bool, isLeaf ? Door::isOpen(state) : state.isOn);
    if (type.mechanism == MechanismKind::Switch)
        set(u"isOn", ParamType::Bool, state.isOn);
    if (isLeaf)
        set(u"pos", ParamType::Int, state.value * 100 / Door::fullyOpen);
}

Things LiveDungeon::liveThings(Place place) const
{
    Things things = thingsAt(m_world->dungeon(), place);
    things.items.clear();
    things.monsters.clear();
    for (auto pile = m_shown.piles.lowerBound({place}); pile != m_shown.piles.end() && pile.key().place == place;
         ++pile) {
        for (const ItemState& item : *pile)
            things.items.append({item.type, pile.key().corner, {}, pile.key().side});
    }
    if (const Group* group = m_shown.monsters.at(place))
        things.monsters.append({group->type, static_cast<int>(group->members.size()), group->pose.facing, {}});
    for (qsizetype index = 0; index < things.devices.size(); ++index) {
        Device& device = things.devices[index];
        showState(m_dungeon.catalogs.devices[device.type], device.details.params,
                  mechanismOf(*m_world, ObjectRef::thing(PartKind::Device, place, index)));
    }
    if (std::optional<Rail>& rail = things.rail)
        showState(m_dungeon.catalogs.rails[rail->type], rail->details.params, m_world->switchAt(place));
    // Wagons stand between tiles, so they are shown over the map and not in it.
    things.devices.removeIf(
        [this](const Device& device) { return isWagon(m_dungeon.catalogs.devices[device.type].mechanism); });
    return things;
}

} // namespace dm::editor
