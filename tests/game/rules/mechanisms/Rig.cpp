#include "tests/game/rules/mechanisms/Rig.h"

#include "game/rules/Summary.h"
#include "tests/game/Yard.h"

namespace dm::test {
namespace {

constexpr std::array levelNames{"Upper", "Middle", "Lower"};

QString attribute(const QString& name, const QString& value)
{
    return QString(R"( %1="%2")").arg(name, value);
}

QString plan()
{
    const QString closed = "<row>+-+-+-+-+-+-+-+</row>";
    const QString open = "<row>+ + + + + + + +</row>";
    const QString floor = "<row>|. . . . . . .|</row>";
    const QString rock = "<row>|#|#|#|#|#|#|#|</row>";
    return "<plan>" + closed + floor + open + floor + open + floor + closed + rock + closed + "</plan>";
}

} // namespace

Rig& Rig::on(int level)
{
    m_level = static_cast<size_t>(level);
    return *this;
}

Rig& Rig::offset(TilePos by)
{
    m_offsets[m_level] = by;
    return *this;
}

Rig& Rig::add(const QString& tag, TilePos at, const QString& attributes, const QString& id, const QString& params)
{
    QString& xml = m_contents[m_level];
    xml += '<' + tag + attribute("x", QString::number(at.x)) + attribute("y", QString::number(at.y)) + attributes;
    xml += (id.isEmpty() ? QString() : attribute("id", id)) + '>';
    for (const QString& each : params.split('|', Qt::SkipEmptyParts)) {
        const QString value = each.contains('=') ? each.section('=', 1) : "true";
        xml += "<param" + attribute("name", each.section('=', 0, 0)) + '>' + value.toHtmlEscaped() + "</param>";
    }
    xml += "</" + tag + '>';
    return *this;
}

Rig& Rig::tile(TilePos at, const QString& type, const QString& id, const QString& params)
{
    return add("tile", at, attribute("type", type), id, params);
}

Rig& Rig::wall(TilePos at, const QString& side, const QString& type, const QString& id, const QString& params)
{
    return add("wall", at, attribute("side", side) + attribute("type", type), id, params);
}

Rig& Rig::door(TilePos at, const QString& id, const QString& params)
{
    return tile(at, "Door", id, params).wall(at, "north", "Door Side").wall(at, "south", "Door Side");
}

Rig& Rig::device(const QString& type, const QString& id, const QString& params, TilePos at)
{
    return add("device", at, attribute("type", type), id, params);
}

Rig& Rig::item(TilePos at, const QString& where, const QString& type)
{
    return add("item", at, attribute(cornerNamed(where) ? "corner" : "side", where) + attribute("type", type), {}, {});
}

Rig& Rig::marker(TilePos at, const QString& id)
{
    return add("marker", at, {}, id, {});
}

Rig& Rig::wire(const QString& from, const QString& to, int delay)
{
    m_wires += "<wire" + attribute("from", from.section('.', 0, 0)) + attribute("event", from.section('.', 1)) +
               attribute("to", to.section('.', 0, 0)) + attribute("action", to.section('.', 1)) +
               attribute("delay", QString::number(delay)) + "/>";
    return *this;
}

Rig& Rig::button(const QStringList& targets, const QString& params)
{
    for (const QString& target : targets)
        wire("button.pressed", target);
    return wall({0, 1}, "east", "Button", "button", params);
}

const World& Rig::world()
{
    if (m_world)
        return *m_world;
    QString xml = R"(<dungeon format="1" name="Rig"><start level="Upper" x="0" y="1" facing="east"/>)";
    for (size_t level = 0; level < levelNames.size(); ++level) {
        xml += "<level" + attribute("name", levelNames[level]) +
               attribute("offsetx", QString::number(m_offsets[level].x)) +
               attribute("offsety", QString::number(m_offsets[level].y)) + '>' + plan() + m_contents[level] +
               "</level>";
    }
    m_world = std::make_unique<World>(dungeonFrom((xml + m_wires + "</dungeon>").toUtf8()));
    if (m_world->links().contains(std::nullopt))
        qFatal("A wire of the rig leads nowhere: %s", qPrintable(m_wires));
    m_state = m_world->newGame();
    m_events = beginGame(*m_world, m_state);
    return *m_world;
}

const GameState& Rig::state()
{
    world();
    return m_state;
}

Rig& Rig::play(const QByteArray& script)
{
    const World& playing = world();
    m_events.clear();
    for (const Command& command : commands(script)) {
        m_events += perform(playing, m_state, command).events;
        m_events += passTime(playing, m_state, m_state.party.busyTicks);
    }
    return *this;
}

Verdict Rig::refusalOf(const QByteArray& command)
{
    GameState trial = state();
    return perform(world(), trial, commands(command).first()).refusal;
}

QString Rig::word(const QString& id)
{
    return stateWords(world(), m_state).value(id);
}

QString Rig::nameOf(Place place)
{
    return QString("%1 %2,%3").arg(world().dungeon().levels[place.level].name).arg(place.tile.x).arg(place.tile.y);
}

QString Rig::party()
{
    const Pose pose = state().party.pose;
    return nameOf(pose.place) + ' ' + dm::nameOf(pose.facing);
}

QStringList Rig::lying()
{
    QStringList items;
    for (const auto& [spot, pile] : state().piles.asKeyValueRange()) {
        const QString where = spot.side ? dm::nameOf(*spot.side) : dm::nameOf(spot.corner);
        for (const ItemState& each : pile)
            items.append(builtInCatalogs().items[each.type].name + ' ' + nameOf(spot.place) + ' ' + where);
    }
    return items;
}

qsizetype Rig::count(EventKind kind) const
{
    return std::ranges::count(m_events, kind, &Event::kind);
}

} // namespace dm::test
