#include "game/view/scene/Sight.h"

namespace dm {
namespace {

/// A Decor's offset is in the pixels of the nearest face.
constexpr double metresPerPixel = projection::tileSide / 320;

bool isHidden(const Terrain& terrain, int index)
{
    const Mechanism& mechanism = terrain.world().mechanisms()[index];
    const auto* plate = mechanism.as<Sensor>();
    const auto* pit = mechanism.as<Pit>();
    const auto* teleporter = mechanism.as<Teleporter>();
    return (plate && plate->isHidden) || (pit && pit->isHidden) || (teleporter && teleporter->isHidden);
}

bool looksActive(const Terrain& terrain, const GameState& state, Site site)
{
    // A sconce shows what it holds, whatever it senses.
    if (terrain.find<Alcove>(site))
        return state.piles.contains(Spot::inAlcove(site));
    if (const auto teleporter = terrain.find<Teleporter>(site))
        return Teleporter::isActive(teleporter.state);
    const auto found = terrain.find<Pit>(site);
    return found.state.isOn || (found && found->isIllusory);
}

bool showsAsPit(const Terrain& terrain, Place place)
{
    const auto pit = terrain.find<Pit>({place});
    return pit && !pit->isHidden;
}

/// The type's own look and light, and whatever its parameters of the ornate kind name.
Decorations decorationsOf(const Terrain& terrain, const GameState& state, Site site, const SurfaceType& type)
{
    Decorations found;
    const std::optional<int> index = terrain.mechanismAt(site);
    if ((!type.look.isEmpty() || !type.activeLook.isEmpty() || type.light) && !(index && isHidden(terrain, *index))) {
        const bool isActive = !type.activeLook.isEmpty() && looksActive(terrain, state, site);
        found.append({&type, isActive ? &type.activeLook : &type.look, true, isActive || type.activeLook.isEmpty()});
    }

    const Catalogs& catalogs = terrain.world().dungeon().catalogs;
    const Catalog<OrnateType>& ornates = site.side ? catalogs.ornates : catalogs.floorOrnates;
    for (const ParamDef& def : type.params) {
        if (def.type != (site.side ? ParamType::Ornate : ParamType::FloorOrnate))
            continue;
        if (const OrnateType* ornate = ornates.find(toText(terrain.params(site).value(def))))
            found.append({ornate, &ornate->image});
    }
    return found;
}

SeenFace seeFace(const Terrain& terrain, const GameState& state, Place place, Direction side)
{
    const WallBehaviour barrier = terrain.barrier(place, side);
    if (barrier == WallBehaviour::Open)
        return {};
    const Site site{place, side};
    const WallType& type = terrain.wallType(place, side);
    const auto inscription = terrain.find<Inscription>(site);
    return {.isWall = barrier != WallBehaviour::Grating,
            .isDoorSide = barrier == WallBehaviour::DoorSide,
            .showsItems = type.mechanism == MechanismKind::Alcove && type.activeLook.isEmpty(),
            .inscription = inscription.state.isEnabled ? inscription.workings : nullptr,
            .decorations = decorationsOf(terrain, state, site, type)};
}

void addDecor(SeenTile& tile, const Decor& decor, Direction facing)
{
    const QPointF metres = QPointF(decor.offset) * metresPerPixel;
    Decoration decoration{.type = decor.ornate, .image = &decor.ornate->image, .isOffGrid = true};
    if (!decor.side) {
        decoration.shift = turnedTo(sideOf(Direction::North, facing), {metres.x(), 0, metres.y()});
        if (!tile.isOpenPit)
            tile.decorations.append(decoration);
        return;
    }
    const Side side = sideOf(*decor.side, facing);
    decoration.shift = turnedTo(side, {metres.x(), -metres.y(), 0});
    if (SeenFace& face = tile.faces[static_cast<size_t>(side)]; face.isWall)
        face.decorations.append(decoration);
}

} // namespace

SeenTile seeTile(const World& world, const GameState& state, Place place, Direction facing)
{
    const Terrain terrain(world, state);
    SeenTile tile;
    tile.place = place;
    tile.isRock = terrain.isRock(place);
    if (tile.isRock)
        return tile;

    for (size_t side = 0; side < tile.faces.size(); ++side)
        tile.faces[side] = seeFace(terrain, state, place, turned(facing, static_cast<int>(side)));
    tile.decorations = decorationsOf(terrain, state, {place}, terrain.tileType(place));
    if (const auto door = terrain.find<Door>({place})) {
        tile.door = door.workings;
        tile.doorOpenness = door.state.value;
        tile.isDoorAcross = tile.door->standsAcross(facing);
    }
    // Not from the party's facing, or stairs in a hall would turn as it walked round them.
    if (terrain.find<Stairs>({place}))
        tile.stairsOpenOn = sideOf(terrain.wayOut(place, Direction::South), facing);
    tile.isOpenPit = showsAsPit(terrain, place) && looksActive(terrain, state, {place});
    if (const std::optional<Place> above = terrain.landing(place, -1); above && showsAsPit(terrain, *above)) {
        tile.isUnderPit = true;
        tile.pitAbove = looksActive(terrain, state, {*above}) ? &terrain.tileType(*above).activeLook : nullptr;
    }

    for (const int device : world.devicesAt(place)) {
        if (const auto decor = terrain.find<Decor>(device); decor && decor->ornate && decor.state.isEnabled)
            addDecor(tile, *decor.workings, facing);
    }
    return tile;
}

} // namespace dm
