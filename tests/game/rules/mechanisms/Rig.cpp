#include "tests/game/rules/mechanisms/Rig.h"

#include "game/rules/Summary.h"
#include "tests/game/Shorthand.h"

namespace dm::test {

Rig& Rig::on(int level)
{
    m_level = level;
    return *this;
}

Rig& Rig::add(const sketch::Sketch& piece)
{
    m_sketch += sketch::on(m_level, piece);
    return *this;
}

Rig& Rig::offset(TilePos by)
{
    return add(sketch::offset(by));
}

Rig& Rig::tile(TilePos at, const QString& type, const QString& id, const QString& params)
{
    return add(sketch::tile(at, type, id, params));
}

Rig& Rig::wall(TilePos at, const QString& side, const QString& type, const QString& id, const QString& params)
{
    return add(sketch::wall(at, side, type, id, params));
}

Rig& Rig::door(TilePos at, const QString& id, const QString& params)
{
    return add(sketch::doorway(at, id, params));
}

Rig& Rig::device(const QString& type, const QString& id, const QString& params, TilePos at)
{
    return add(sketch::device(type, id, params, at));
}

Rig& Rig::item(TilePos at, const QString& where, const QString& type)
{
    return add(sketch::item(at, where, type));
}

Rig& Rig::marker(TilePos at, const QString& id)
{
    return add(sketch::marker(at, id));
}

Rig& Rig::wire(const QString& from, const QString& to, int delay)
{
    return add(sketch::wire(from, to, delay));
}

Rig& Rig::button(const QStringList& targets, const QString& params)
{
    for (const QString& target : targets)
        wire("button.pressed", target);
    return wall({0, 1}, "east", "Button", "button", params);
}

void Rig::begin(Dungeon dungeon)
{
    m_world = std::make_unique<World>(std::move(dungeon));
    if (m_world->links().contains(std::nullopt))
        qFatal("A wire of the rig leads nowhere: %s", qPrintable(m_sketch.wires));
    m_state = m_world->newGame();
    m_events = beginGame(*m_world, m_state);
}

const World& Rig::world()
{
    if (!m_world)
        begin(m_sketch.dungeon());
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
            items.append(world().dungeon().catalogs.items[each.type].name + ' ' + nameOf(spot.place) + ' ' + where);
    }
    return items;
}

qsizetype Rig::count(EventKind kind) const
{
    return std::ranges::count(m_events, kind, &Event::kind);
}

} // namespace dm::test
