#include "editor/document/clips/Orientation.h"

#include "common/base/Task.h"
#include "common/rails/RailPieces.h"
#include "editor/document/clips/Gathering.h"

#include <algorithm>

namespace dm::editor {
namespace {

/// The word that `word` becomes. What a choice means is told by its fellows, so a dungeon's own types turn too.
QString orientedChoice(const ParamDef& param, const QString& word, Orientation way)
{
    const auto offers = [&param](const QString& choice) { return param.values.contains(choice, Qt::CaseInsensitive); };
    const auto offersAll = [&offers](const auto& all) {
        return std::ranges::all_of(all, [&offers](auto each) { return offers(nameOf(each)); });
    };
    if (const auto direction = directionNamed(word); direction && offersAll(allDirections))
        return nameOf(way(*direction));
    if (const auto corner = cornerNamed(word); corner && offersAll(allCorners))
        return nameOf(way(*corner));
    if (way.isMirrored && sameName(word, u"left"))
        return "right";
    if (way.isMirrored && sameName(word, u"right"))
        return "left";
    return word;
}

void orientChoices(const TypeDef& type, Params& params, Orientation way)
{
    for (const ParamDef& param : type.params) {
        if (param.type != ParamType::Enum)
            continue;
        const QString word = orientedChoice(param, toText(params.value(param)), way);
        for (const QString& choice : param.values) {
            if (sameName(choice, word))
                params.set(param, choice);
        }
    }
}

void setNumbers(const TypeDef& type, Params& params, std::initializer_list<std::pair<QStringView, int>> numbers)
{
    for (const auto& [name, number] : numbers) {
        if (const ParamDef* param = type.param(name); param && param->type == ParamType::Int)
            params.set(*param, number);
    }
}

/// Lays one level down another way.
class LevelTurner {
public:
    LevelTurner(const Catalogs& catalogs, const Level& level, Orientation way)
        : m_catalogs(catalogs), m_level(level), m_way(way), m_box(way(tilesOf(level)))
    {
    }

    TilePos operator()(TilePos pos) const { return tileAt(m_way(pointOf(pos)) - m_box.topLeft()); }

    Level turned() const
    {
        Level level(m_level.name, m_box.width(), m_box.height());
        LevelSettings::of(m_level).applyTo(level);
        level.offset = tileAt(m_way(tilesOf(m_level).translated(pointOf(m_level.offset))).topLeft());
        m_level.forEachTile([&](TilePos pos) {
            Task::leaveIfCancelled(pos.y, m_level.height());
            setCell(level, (*this)(pos), turned(cellAt(m_level, pos)));
        });
        for (const auto& [pos, things] : m_level.allThings().asKeyValueRange()) {
            for (const Device& device : things.devices)
                addDevice(level, device, pos);
        }
        return level;
    }

private:
    /// Without its devices, which need not stay on it.
    Cell turned(const Cell& old) const
    {
        Cell cell = old;
        orientChoices(m_catalogs.tiles[cell.type], cell.details.params, m_way);
        for (const Direction side : allDirections) {
            Face& face = cell.face(m_way(side)) = old.face(side);
            orientChoices(m_catalogs.walls[face.type], face.details.params, m_way);
        }
        for (Item& item : cell.things.items) {
            if (item.side)
                item.side = m_way(*item.side);
            else
                item.corner = m_way(item.corner);
            orientChoices(m_catalogs.items[item.type], item.details.params, m_way);
        }
        for (MonsterGroup& group : cell.things.monsters) {
            group.facing = m_way(group.facing);
            orientChoices(m_catalogs.monsters[group.type], group.details.params, m_way);
        }
        if (cell.things.rail)
            orient(*cell.things.rail);
        cell.things.devices.clear();
        return cell;
    }

    /// Its mirror image may be another piece. One that the catalogs lack is only turned.
    void orient(Rail& rail) const
    {
        Ways ways = waysOf(m_catalogs, rail);
        for (Way& way : ways)
            way = {m_way(way.from), m_way(way.to), way.hasBuffer};
        rail.facing = m_way(rail.facing);
        if (std::ranges::equal(waysOf(m_catalogs, rail), ways, &Way::isLike))
            return;
        if (const std::optional<Rail> piece = pieceWith(m_catalogs, ways, rail.type))
            rail = {piece->type, piece->facing, rail.details};
    }

    /// A device stands at the north-west corner of what it covers.
    void addDevice(Level& level, Device device, TilePos pos) const
    {
        const TypeDef& type = m_catalogs.devices[device.type];
        Params& params = device.details.params;
        QRect tiles = m_way(tilesCoveredBy(m_catalogs, device, pos)).translated(-m_box.topLeft());
        tiles.setTopLeft({std::max(tiles.left(), 0), std::max(tiles.top(), 0)});
        const QPoint offset(type.number(params, u"X"), type.number(params, u"Y"));

        orientChoices(type, params, m_way);
        if (coversTiles(type))
            setNumbers(type, params, {{u"Width", tiles.width()}, {u"Height", tiles.height()}});
        else if (type.mechanism == MechanismKind::FloorDecoration)
            setNumbers(type, params, {{u"X", m_way(offset).x()}, {u"Y", m_way(offset).y()}});
        else if (type.mechanism == MechanismKind::WallDecoration && m_way.isMirrored)
            setNumbers(type, params, {{u"X", -offset.x()}});

        Things things = level.things(tileAt(tiles.topLeft()));
        things.devices.append(device);
        level.setThings(tileAt(tiles.topLeft()), things);
    }

    const Catalogs& m_catalogs;
    const Level& m_level;
    Orientation m_way;
    QRect m_box; ///< Where the level comes to lie when it is turned about its tile 0, 0.
};

} // namespace

Orientation Orientation::then(Orientation next) const
{
    return {((next.isMirrored ? -rightTurns : rightTurns) + next.rightTurns) & 3, isMirrored != next.isMirrored};
}

Direction Orientation::operator()(Direction direction) const
{
    const int clock = static_cast<int>(direction);
    return turned(Direction::North, (isMirrored ? -clock : clock) + rightTurns);
}

Corner Orientation::operator()(Corner corner) const
{
    const int clock = static_cast<int>(corner);
    return turned(Corner::NorthWest, (isMirrored ? 1 - clock : clock) + rightTurns);
}

QPoint Orientation::operator()(QPoint step) const
{
    return pointOf(TilePos().moved((*this)(Direction::East), step.x()).moved((*this)(Direction::South), step.y()));
}

QRect Orientation::operator()(const QRect& tiles) const
{
    return QRect::span((*this)(tiles.topLeft()), (*this)(tiles.bottomRight()));
}

Dungeon oriented(const Dungeon& dungeon, Orientation way)
{
    Dungeon laid = dungeon;
    for (int index = 0; index < dungeon.levels.size(); ++index) {
        const LevelTurner turner(dungeon.catalogs, dungeon.levels[index], way);
        laid.levels[index] = turner.turned();
        if (dungeon.start.place.level == index)
            laid.start = {{index, turner(dungeon.start.place.tile)}, way(dungeon.start.facing)};
    }
    const QPoint drift = pointOf(laid.levels.first().offset) - pointOf(dungeon.levels.first().offset);
    for (Level& level : laid.levels)
        level.offset = tileAt(pointOf(level.offset) - drift);
    return laid;
}

} // namespace dm::editor
