#include "game/view/scene/Sight.h"

#include "game/rules/party/Recruiting.h"
#include "game/rules/world/Appearance.h"

namespace dm {
namespace {

/// A Decor's offset is in the pixels of the nearest face.
constexpr double metresPerPixel = projection::tileSide / 320;

bool looksActive(const Terrain& terrain, const GameState& state, Site site)
{
    // A sconce shows what it holds, whatever it senses.
    return terrain.find<Alcove>(site) ? state.piles.contains(Spot::inAlcove(site)) : seemsOn(terrain, site);
}

bool showsAsPit(const Terrain& terrain, Place place)
{
    return terrain.find<Pit>({place}) && !isConcealed(terrain, {place});
}

/// The type's own look and light, and whatever its parameters of the ornate kind name.
Decorations decorationsOf(const Terrain& terrain, const GameState& state, Site site, const SurfaceType& type)
{
    Decorations found;
    if ((!type.look.isEmpty() || !type.activeLook.isEmpty() || type.light) && !isConcealed(terrain, site)) {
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

const ChampionType* championIn(const Terrain& terrain, const Party& party, Site site)
{
    const std::optional<ChampionId> waiting = waitingIn(terrain, party, site);
    return waiting ? &terrain.world().dungeon().catalogs.champions[*waiting] : nullptr;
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
            .champion = championIn(terrain, state.party, site),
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
        tile.isDoorBroken = Door::isBroken(door.state);
        tile.doorOpenness = tile.isDoorBroken ? Door::fullyOpen : door.state.value;
        tile.doorDamage = state.doorDamage.value(door.index);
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
