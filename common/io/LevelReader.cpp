#include "common/io/LevelReader.h"

#include "common/catalog/ParamTypes.h"

namespace dm {

Direction readDirection(XmlReader& xml, QStringView attribute)
{
    const QString word = xml.required(attribute);
    if (const auto direction = directionNamed(word))
        return *direction;
    xml.fail(LevelReader::tr("%1 is %2, but must be north, east, south or west").arg(attribute, inQuotes(word)));
    return Direction::North;
}

Level LevelDraft::build(const QString& name) &&
{
    const qsizetype width = plan.width();
    QList<CellTypes> cells(width * plan.height());
    for (int y = 0; y < plan.height(); ++y)
        plan.readCells(y, {cells.data() + y * width, static_cast<size_t>(width)});

    Level level(name, plan.width(), std::move(cells));
    for (const auto& [pos, tile] : tiles.asKeyValueRange()) {
        level.setTile(pos, tile.type);
        level.setDetails(pos, tile.details);
    }
    for (const auto& [face, wall] : walls.asKeyValueRange()) {
        level.setWall(face, wall.type.value_or(level.wall(face)));
        level.setDetails(face, wall.details);
    }
    for (auto& [pos, item] : items)
        things[pos].items.append(std::move(item));
    for (Things& each : things)
        each.sort();
    level.setAllThings(std::move(things));
    return level;
}

LevelReader::LevelReader(XmlReader& xml, Catalogs& catalogs, Plan plan)
    : m_xml(xml), m_catalogs(catalogs), m_draft{std::move(plan)}
{
}

LevelDraft LevelReader::read() &&
{
    while (m_xml.nextChild()) {
        if (m_xml.isAt(u"tile"))
            readTile();
        else if (m_xml.isAt(u"wall"))
            readWall();
        else if (m_xml.isAt(u"item"))
            readItem();
        else if (m_xml.isAt(u"monster"))
            readMonster();
        else if (m_xml.isAt(u"marker"))
            readMarker();
        else if (m_xml.isAt(u"device"))
            readDevice();
        else if (m_xml.isAt(u"rail"))
            readRail();
        else
            m_xml.failUnexpectedElement();
    }
    return std::move(m_draft);
}

void LevelReader::readTile()
{
    const int line = m_xml.line();
    m_xml.allowOnly({u"x", u"y", u"type", u"id"});
    const TilePos pos = readPos();
    if (m_draft.tiles.contains(pos))
        m_xml.fail(tr("line %1 already describes this tile").arg(m_draft.tiles[pos].line));
    const TileId type = m_xml.has(u"type") ? readType(m_catalogs.tiles) : m_draft.plan.cell(pos).tile;
    m_draft.plan.setRock(pos, type == emptyTile);
    m_draft.tiles.insert(pos, {type, readDetails(m_catalogs.tiles[type]), line});
}

void LevelReader::readWall()
{
    const int line = m_xml.line();
    m_xml.allowOnly({u"x", u"y", u"side", u"type", u"id"});
    const FacePos face{readPos(), readDirection(m_xml, u"side")};
    if (m_draft.walls.contains(face))
        m_xml.fail(tr("line %1 already describes this face").arg(m_draft.walls[face].line));
    // Without a type the face is what the plan makes it, which a <tile> further on may yet change.
    const auto type = m_xml.has(u"type") ? std::optional(readType(m_catalogs.walls)) : std::nullopt;
    m_draft.walls.insert(face, {type, readDetails(m_catalogs.walls[type.value_or(simpleWall)]), line});
}

void LevelReader::readItem()
{
    m_xml.allowOnly({u"x", u"y", u"corner", u"side", u"type", u"id"});
    const TilePos pos = readPos();
    Item item;
    if (m_xml.has(u"side") && m_xml.has(u"corner"))
        m_xml.fail(tr("an item lies in a corner or in the alcove of a side, but not in both"));
    if (m_xml.has(u"side"))
        item.side = readDirection(m_xml, u"side");
    if (m_xml.has(u"corner")) {
        const QString word = m_xml.required(u"corner");
        if (const auto corner = cornerNamed(word))
            item.corner = *corner;
        else
            m_xml.fail(tr("corner is %1, but must be nw, ne, se or sw").arg(inQuotes(word)));
    }
    item.type = readType(m_catalogs.items);
    item.details = readDetails(m_catalogs.items[item.type]);
    m_draft.items.emplace_back(pos, std::move(item));
}

void LevelReader::readMonster()
{
    m_xml.allowOnly({u"x", u"y", u"type", u"count", u"facing", u"id"});
    const TilePos pos = readPos();
    MonsterGroup group;
    if (m_xml.has(u"count"))
        group.count = m_xml.number(u"count", 1, std::numeric_limits<int>::max());
    if (m_xml.has(u"facing"))
        group.facing = readDirection(m_xml, u"facing");
    group.type = readType(m_catalogs.monsters);
    group.details = readDetails(m_catalogs.monsters[group.type]);
    m_draft.things[pos].monsters.append(std::move(group));
}

void LevelReader::readMarker()
{
    m_xml.allowOnly({u"x", u"y", u"id"});
    const TilePos pos = readPos();
    m_draft.things[pos].markers.append({readDetails(markerType())});
}

void LevelReader::readDevice()
{
    m_xml.allowOnly({u"x", u"y", u"type", u"id"});
    const TilePos pos = readPos();
    const DeviceId type = readType(m_catalogs.devices);
    m_draft.things[pos].devices.append({type, readDetails(m_catalogs.devices[type])});
}

void LevelReader::readRail()
{
    m_xml.allowOnly({u"x", u"y", u"type", u"facing", u"id"});
    const TilePos pos = readPos();
    if (m_draft.things[pos].rail)
        m_xml.fail(tr("this tile has a <rail> already; where lines meet, use one piece such as a Crossing"));
    const Direction facing = m_xml.has(u"facing") ? readDirection(m_xml, u"facing") : Direction::North;
    const RailId type = readType(m_catalogs.rails);
    m_draft.things[pos].rail = {type, facing, readDetails(m_catalogs.rails[type])};
}

TilePos LevelReader::readPos()
{
    return {m_xml.number(u"x", 0, m_draft.plan.width() - 1), m_xml.number(u"y", 0, m_draft.plan.height() - 1)};
}

template <typename Type>
TypeId<Type> LevelReader::readType(Catalog<Type>& catalog)
{
    const std::optional<TypeId<Type>> id = catalog.idOrStandIn(m_xml.required(u"type"));
    if (!id)
        m_xml.fail(tr("this is over the limit of %1 types").arg(Catalog<Type>::maxTypes));
    return id.value_or(TypeId<Type>());
}

Details LevelReader::readDetails(const TypeDef& type, int depth)
{
    // A stand-in for something inside may move the catalog's entries.
    const QList<ItemType> keptInPlace = m_catalogs.items.types();
    Details details{m_xml.optional(u"id").trimmed(), {}};
    QStringList seen;
    while (m_xml.nextChild()) {
        if (m_xml.isAt(u"param"))
            readParam(type, details.params, seen);
        else if (m_xml.isAt(u"item"))
            details.contents.append(readContent(depth + 1));
        else
            m_xml.failUnexpectedElement();
    }
    return details;
}

Content LevelReader::readContent(int depth)
{
    m_xml.allowOnly({u"type"});
    if (depth > Content::maxDepth)
        m_xml.fail(tr("this is over the limit of %1 items inside one another").arg(Content::maxDepth));
    const ItemId type = readType(m_catalogs.items);
    const Details details = readDetails(m_catalogs.items[type], depth);
    return {type, details.params, details.contents};
}

void LevelReader::readParam(const TypeDef& type, Params& params, QStringList& seen)
{
    const int line = m_xml.line();
    m_xml.allowOnly({u"name"});
    const QString name = m_xml.required(u"name").trimmed();
    if (seen.contains(name, Qt::CaseInsensitive))
        m_xml.fail(tr("the parameter %1 is given twice").arg(inQuotes(name)));
    if (seen.size() == Params::maxEntries)
        m_xml.fail(tr("this is over the limit of %1 parameters an element").arg(Params::maxEntries));
    seen.append(name);

    const QString text = m_xml.readText();
    const ParamDef* def = type.param(name);
    if (!def)
        params.keepUndeclared(name, text);
    else if (const auto value = parseValue(*def, text, m_catalogs))
        params.set(*def, *value);
    else
        m_xml.fail(line, tr("%1 is %2, but must be %3").arg(def->name, inQuotes(text.trimmed()), describeValues(*def)));
}

} // namespace dm
