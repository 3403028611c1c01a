#include "tests/view/ViewFixture.h"

#include "game/view/table/Layout.h"
#include "tests/support/Fixtures.h"

namespace dm::test {
namespace {

constexpr int hallSide = 13;

template <typename Type>
TypeId<Type> idIn(const Catalog<Type>& catalog, const QString& name)
{
    const auto id = catalog.idOf(name);
    if (!id)
        qFatal("No catalog has %s", qPrintable(name));
    return id.value_or(TypeId<Type>());
}

Details detailsOf(const TypeDef& type, const QMap<QString, ParamValue>& params)
{
    Details details;
    for (auto param = params.begin(); param != params.end(); ++param)
        details.params.set(*type.param(param.key()), param.value());
    return details;
}

} // namespace

const Renderer& renderer()
{
    static const auto loaded = *Renderer::load(dataFolder());
    return *loaded;
}

Hall::Hall(Direction facing)
{
    Level level("Hall", hallSide, hallSide);
    for (int y = 0; y < hallSide; ++y) {
        for (int x = 0; x < hallSide; ++x) {
            const TilePos pos{x, y};
            level.setTile(pos, groundTile);
            for (const Direction side : allDirections)
                level.setWall({pos, side}, level.contains(pos.moved(side)) ? nothingWall : simpleWall);
        }
    }
    dungeon.catalogs = builtInCatalogs();
    dungeon.levels.append(level);
    dungeon.start = {{0, {hallSide / 2, hallSide / 2}}, facing};
}

TilePos Hall::tileOf(ViewCell cell) const
{
    const Pose& start = dungeon.start;
    return start.place.tile.moved(start.facing, cell.ahead()).moved(rightOf(start.facing), cell.across());
}

FacePos Hall::faceOf(ViewCell cell, int rightTurns) const
{
    return {tileOf(cell), turned(dungeon.start.facing, rightTurns)};
}

Hall& Hall::face(ViewCell cell, int rightTurns, const QString& type, const QString& ornate)
{
    return ornate.isEmpty() ? fitting(cell, rightTurns, type, {})
                            : fitting(cell, rightTurns, type, {{"Ornate", ornate}});
}

Hall& Hall::fitting(ViewCell cell, int rightTurns, const QString& type, const QMap<QString, ParamValue>& params)
{
    const WallId id = idIn(dungeon.catalogs.walls, type);
    dungeon.levels[0].setWall(faceOf(cell, rightTurns), id);
    dungeon.levels[0].setDetails(faceOf(cell, rightTurns), detailsOf(dungeon.catalogs.walls[id], params));
    return *this;
}

Hall& Hall::tile(ViewCell cell, const QString& type, const QMap<QString, ParamValue>& params)
{
    const TileId id = idIn(dungeon.catalogs.tiles, type);
    dungeon.levels[0].setTile(tileOf(cell), id);
    dungeon.levels[0].setDetails(tileOf(cell), detailsOf(dungeon.catalogs.tiles[id], params));
    return *this;
}

Hall& Hall::door(ViewCell cell, const QMap<QString, ParamValue>& params)
{
    for (const int side : {1, 3})
        face(cell, side, "Door Side").dungeon.levels[0].setWall(faceOf(cell, side).reverse(), simpleWall);
    return tile(cell, "Door", params);
}

Hall& Hall::item(ViewCell cell, Corner corner, const QString& type)
{
    Things things = dungeon.levels[0].things(tileOf(cell));
    Item item;
    item.type = idIn(dungeon.catalogs.items, type);
    item.corner = corner;
    things.items.append(item);
    dungeon.levels[0].setThings(tileOf(cell), things);
    return *this;
}

Hall& Hall::alcove(ViewCell cell, int rightTurns, const QStringList& types)
{
    Things things = dungeon.levels[0].things(tileOf(cell));
    for (const QString& type : types)
        things.items.append({idIn(dungeon.catalogs.items, type), {}, {}, faceOf(cell, rightTurns).side});
    dungeon.levels[0].setThings(tileOf(cell), things);
    return face(cell, rightTurns, "Alcove");
}

Hall& Hall::device(ViewCell cell, const QString& type, const QMap<QString, ParamValue>& params)
{
    Things things = dungeon.levels[0].things(tileOf(cell));
    const DeviceId id = idIn(dungeon.catalogs.devices, type);
    things.devices.append({id, detailsOf(dungeon.catalogs.devices[id], params)});
    dungeon.levels[0].setThings(tileOf(cell), things);
    return *this;
}

Hall& Hall::missile(ViewCell cell, Corner corner, Direction direction, const QString& type, int age)
{
    const ItemState item{idIn(dungeon.catalogs.items, type), 1000 + static_cast<int>(m_changes.size())};
    const Missile missile{item, {0, tileOf(cell)}, corner, direction, 1, age};
    return then([missile](GameState& state) { state.missiles.append(missile); });
}

Hall& Hall::spell(ViewCell cell, Corner corner, Direction direction, const QString& type)
{
    Missile missile{{}, {0, tileOf(cell)}, corner, direction, 1};
    missile.spell = idIn(dungeon.catalogs.spells, type);
    missile.power = 2;
    return then([missile](GameState& state) { state.missiles.append(missile); });
}

Hall& Hall::monsters(ViewCell cell, const QString& type, int count, int rightTurns,
                     const std::function<void(Group&)>& adjust)
{
    Group group;
    group.type = idIn(dungeon.catalogs.monsters, type);
    group.pose = {{0, tileOf(cell)}, turned(dungeon.start.facing, rightTurns)};
    group.heading = group.pose.facing;
    group.members.resize(count);
    if (adjust)
        adjust(group);
    return then([group](GameState& state) { state.monsters.add(group); });
}

Hall& Hall::cloud(ViewCell cell, const QString& type, int age)
{
    const CloudId id = idIn(dungeon.catalogs.clouds, type);
    const Cloud cloud{id, {0, tileOf(cell)}, 1, age, dungeon.catalogs.clouds[id].ticks - age};
    return then([cloud](GameState& state) { state.clouds.append(cloud); });
}

Hall& Hall::light(int percent)
{
    dungeon.levels[0].light = percent;
    // Or a torch in someone's hand would light it again.
    return then([](GameState& state) {
        for (Champion& champion : state.party.champions)
            champion.gear.clear();
    });
}

Hall& Hall::charm(const QString& spell)
{
    const SpellId id = idIn(dungeon.catalogs.spells, spell);
    return then([id, benefit = dungeon.catalogs.spells[id].benefit](GameState& state) {
        state.party.champions[0].charms.insert(benefit.charm.value_or(Charm::Light),
                                               {benefit.strength, benefit.seconds, id});
    });
}

Hall& Hall::then(const std::function<void(GameState&)>& change)
{
    m_changes.append(change);
    return *this;
}

Hall& Hall::over(const Hall& lower, TilePos offset)
{
    dungeon.levels.append(lower.dungeon.levels[0]);
    dungeon.levels.last().offset = offset;
    return *this;
}

Hall& Hall::under(const Hall& upper, TilePos offset)
{
    dungeon.levels.prepend(upper.dungeon.levels[0]);
    dungeon.levels.first().offset = offset;
    ++dungeon.start.place.level;
    return *this;
}

DrawList Hall::drawList(qint64 tick) const
{
    const World world(dungeon);
    GameState state = world.newGame();
    state.tick = tick;
    for (const auto& change : m_changes)
        change(state);
    return renderer().drawList(world, state);
}

DrawList entriesOf(const DrawList& list, ViewCell cell, DrawKind kind)
{
    DrawList found;
    std::ranges::copy_if(list, std::back_inserter(found),
                         [&](const DrawEntry& entry) { return entry.cell == cell && entry.kind == kind; });
    return found;
}

DrawEntry firstEntry(const Hall& hall, ViewCell cell, DrawKind kind)
{
    return entriesOf(hall.drawList(), cell, kind).at(0);
}

QColor meanColour(const Hall& hall, const QRect& area)
{
    return paintView(hall.drawList())
        .copy(area)
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixel(0, 0);
}

int pixelsChanged(const DrawList& before, const DrawList& after)
{
    const QImage a = paintView(before);
    const QImage b = paintView(after);
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += a.pixel(x, y) == b.pixel(x, y) ? 0 : 1;
    }
    return count;
}

QList<ViewCell> cellsWith(Slot slot)
{
    const ViewTable table = layout::projectTable();
    QList<ViewCell> cells;
    std::ranges::copy_if(cellsInPaintOrder, std::back_inserter(cells),
                         [&](ViewCell cell) { return table.piece(cell, slot) != nullptr; });
    return cells;
}

} // namespace dm::test
