#include "game/rules/world/Resolver.h"

#include "common/base/Task.h"

namespace dm {
namespace {

Turn turnOf(const Settings& settings)
{
    const QString word = nameKey(settings.text(u"Turn"));
    const qsizetype rightTurns = QStringList{"right", "around", "left"}.indexOf(word) + 1;
    return {static_cast<int>(rightTurns), directionNamed(word)};
}

Direction sideOf(const Settings& settings)
{
    return directionNamed(settings.text(u"Side")).value_or(Direction::North);
}

Region regionOf(const Part& part, const Settings& settings)
{
    const auto length = [&](QStringView name) {
        return part.kind == PartKind::Device ? std::clamp(settings.number(name), 1, limits::levelSide) : 1;
    };
    return {part.place.level, {part.place.tile.x, part.place.tile.y, length(u"Width"), length(u"Height")}};
}

/// The flags PREFIXParty, PREFIXMonsters, PREFIXItems, PREFIXMissiles and PREFIXWagons.
Movers moversOf(const Settings& settings, const QString& prefix)
{
    const auto flag = [&](const char* noun) { return settings.flag(QString(prefix + noun)); };
    return Movers()
        .with(Mover::Party, flag("Party"))
        .with(Mover::Monster, flag("Monsters"))
        .with(Mover::Item, flag("Items"))
        .with(Mover::Missile, flag("Missiles"))
        .with(Mover::Wagon, flag("Wagons"));
}

} // namespace

Resolver::Resolver(const Dungeon& dungeon) : m_dungeon(dungeon), m_catalogs(dungeon.catalogs)
{
    for (int level = 0; level < dungeon.levels.size(); ++level) {
        for (const Part& part : partsInRows(dungeon, level))
            enter(part);
    }
    resolveWires();
    for (const Part& part : std::as_const(m_parts)) {
        if (part.type->mechanism == MechanismKind::Portrait)
            m_mirrors.reserve(Settings(m_catalogs, part).text(u"Champion"));
    }
}

void Resolver::enter(const Part& part)
{
    Task::leaveIfCancelled();
    Named named{part.site(), {}};
    if (part.type->mechanism != MechanismKind::None && (part.kind != PartKind::Monster || !part.details.id.isEmpty())) {
        named.mechanism = m_authoredCount++;
        m_parts.append(part);
    }
    if (const QString key = nameKey(part.details.id); !key.isEmpty() && !m_named.contains(key))
        m_named.insert(key, named);
}

void Resolver::resolveWires()
{
    std::map<int, Terminals> known;
    const auto terminalsOf = [&](int mechanism) -> const Terminals& {
        return known.try_emplace(mechanism, Settings(m_catalogs, m_parts.at(mechanism))).first->second;
    };
    for (const Wire& wire : m_dungeon.wires) {
        Task::leaveIfCancelled(m_links.size(), m_dungeon.wires.size());
        std::optional<Link>& link = m_links.emplace_back();
        const auto source = mechanismCalled(wire.from);
        const auto target = mechanismCalled(wire.to);
        if (!source || !target)
            continue;
        const auto cue = terminalsOf(*source).cueNamed(wire.event);
        const auto action = terminalsOf(*target).actionNamed(wire.action);
        if (!cue || !action)
            continue;
        link = {*source, *cue, *target, *action, wire.delay};
        if (action != Action::Enable && action != Action::Disable)
            m_gateSources[*target].insert(*source);
    }
}

std::optional<int> Resolver::mechanismCalled(QStringView id) const
{
    return m_named.value(nameKey(id)).mechanism;
}

Site Resolver::targetOf(const Part& part, const Settings& settings) const
{
    return m_named.value(nameKey(settings.text(u"Target")), {{part.place}, {}}).site;
}

Spot Resolver::targetSpotOf(const Part& part, const Settings& settings) const
{
    const Site site = targetOf(part, settings);
    const auto target = mechanismCalled(settings.text(u"Target"));
    if (target && m_parts[*target].type->mechanism == MechanismKind::Alcove)
        return Spot::inAlcove(site);
    return {site.place, cornerNamed(settings.text(u"Corner")).value_or(Corner::NorthWest)};
}

ItemFilter Resolver::filterFor(const QString& name) const
{
    return {name.isEmpty(), m_catalogs.items.idOf(name)};
}

Workings Resolver::workings(int mechanism)
{
    const Part part = m_parts.at(mechanism);
    const Settings set(m_catalogs, part);
    const QPoint offset(set.number(u"X"), set.number(u"Y"));
    switch (set.kind()) {
    case MechanismKind::Door:
        return door(part, set);
    case MechanismKind::Plate:
    case MechanismKind::Area:
        return sensor(part, set);
    case MechanismKind::Pit:
        return Pit{set.flag(u"isHidden"), set.flag(u"isIllusory"), set.flag(u"hidesWhileShut")};
    case MechanismKind::StairsDown:
        return Stairs{1, set.flag(u"facesOut")};
    case MechanismKind::StairsUp:
        return Stairs{-1, set.flag(u"facesOut")};
    case MechanismKind::Teleporter:
        return Teleporter{targetOf(part, set).place, turnOf(set),           moversOf(set, "moves"),
                          set.flag(u"isSilent"),     set.flag(u"isHidden"), set.flag(u"hidesWhileShut")};
    case MechanismKind::Button:
        return Button{};
    case MechanismKind::Lever:
        return Lever{};
    case MechanismKind::Lock:
        return Lock{m_catalogs.items.idOf(set.text(u"Key")), set.number(u"Count"), set.flag(u"consumesKey")};
    case MechanismKind::Alcove:
        return Alcove{filterFor(set.text(u"Item")), set.number(u"Count"), filterFor(set.text(u"Accepts")),
                      set.number(u"Capacity")};
    case MechanismKind::Fountain:
        return Fountain{};
    case MechanismKind::Inscription:
        return Inscription{set.text(u"Text")};
    case MechanismKind::Launcher:
        return launcher(part, set);
    case MechanismKind::Receptor:
        return Receptor{filterFor(set.text(u"Item")), set.flag(u"consumesItem")};
    case MechanismKind::SecretWall:
        return SecretWall{};
    case MechanismKind::Portrait:
        return portrait(part, set);
    case MechanismKind::Altar:
        return Altar{};
    case MechanismKind::Monster:
        return NamedGroup{};
    case MechanismKind::Blocker:
        return Blocker{regionOf(part, set), moversOf(set, "blocks")};
    case MechanismKind::UseTrigger:
        return UseTrigger{sideOf(set), fromWord<Hand>(set.text(u"Hand")).value_or(Hand::Any),
                          m_catalogs.items.idOf(set.text(u"Item")), set.flag(u"consumesItem")};
    case MechanismKind::And:
    case MechanismKind::Or:
    case MechanismKind::Not:
        return gate(mechanism);
    case MechanismKind::Counter:
        return Counter{set.number(u"Goal"), set.number(u"Start"),
                       std::max({set.number(u"Limit"), set.number(u"Goal"), 0})};
    case MechanismKind::Timer:
        return Timer{set.number(u"Ticks"), set.flag(u"repeats")};
    case MechanismKind::Relay:
        return Relay{};
    case MechanismKind::Sequence:
        return sequence(set);
    case MechanismKind::StateMachine:
        return StateMachine{StateTable::parse(set.text(u"Rules"))};
    case MechanismKind::Message:
        return Message{set.text(u"Text")};
    case MechanismKind::Sound:
        return Sound{set.text(u"Sound")};
    case MechanismKind::Spawner:
        return Spawner{m_catalogs.items.idOf(set.text(u"Item")), targetSpotOf(part, set), set.number(u"Limit")};
    case MechanismKind::MonsterSpawner:
        return monsterSpawner(part, set);
    case MechanismKind::Store:
        return Store{targetSpotOf(part, set)};
    case MechanismKind::PartyMover:
        return PartyMover{targetOf(part, set).place, turnOf(set), set.flag(u"isSilent")};
    case MechanismKind::TileChanger:
    case MechanismKind::WallChanger:
        return changer(part, set);
    case MechanismKind::FloorDecoration:
        return Decor{m_catalogs.floorOrnates.find(set.text(u"Ornate")), {}, offset};
    case MechanismKind::WallDecoration:
        return Decor{m_catalogs.ornates.find(set.text(u"Ornate")), sideOf(set), offset};
    case MechanismKind::Switch:
        return Points{set.flag(u"isLocked")};
    case MechanismKind::Cart:
    case MechanismKind::Engine:
        return rollingStock(set);
    case MechanismKind::None: // It has no part, and so never comes here.
        break;
    }
    return Relay{};
}

Door Resolver::door(const Part& part, const Settings& settings) const
{
    // A door whose Type is in no catalog still has to be drawn and to move.
    static const DoorType unknown;
    const DoorType* type = m_catalogs.doors.find(settings.text(u"Type"));
    if (!type)
        type = m_catalogs.doors.find(Settings(m_catalogs, *part.type, {}).text(u"Type"));
    return {type ? type : &unknown,
            m_catalogs.doorOrnates.find(settings.text(u"Ornate")),
            settings.flag(u"hasButton"),
            settings.flag(u"isHorizontal"),
            m_dungeon.doorPassage(part.place),
            settings.flag(u"isBreakable")};
}

Sensor Resolver::sensor(const Part& part, const Settings& settings) const
{
    return {.region = regionOf(part, settings),
            .senses = settings.flag(u"isSecret") ? Movers().with(Mover::Party, true) : moversOf(settings, "by"),
            .item = filterFor(settings.text(u"Item")),
            .facing = directionNamed(settings.text(u"Facing")),
            .carrying = filterFor(settings.text(u"Carrying")),
            .isHidden = part.kind == PartKind::Device || settings.flag(u"isHidden"),
            .ignoresFliers = part.kind != PartKind::Device || settings.flag(u"ignoresFliers"),
            .isSecret = settings.flag(u"isSecret")};
}

Launcher Resolver::launcher(const Part& part, const Settings& settings) const
{
    const QString lane = settings.text(u"Lane");
    QList<Corner> lanes;
    if (!sameName(lane, u"right"))
        lanes.append(behindLeft(opposite(part.side)));
    if (!sameName(lane, u"left"))
        lanes.append(behindRight(opposite(part.side)));
    std::optional<int> store = mechanismCalled(settings.text(u"Store"));
    if (store && m_parts[*store].type->mechanism != MechanismKind::Store)
        store.reset();
    Launcher made{m_catalogs.items.idOf(settings.text(u"Missile")), store, lanes,
                  std::clamp(settings.number(u"Range"), 1, limits::levelSide), settings.flag(u"leavesItems")};
    if (const std::optional<SpellId> spell = m_catalogs.spells.idOf(settings.text(u"Spell")))
        return {{}, {}, lanes, made.range, false, Incantation{*spell, std::clamp(settings.number(u"Power"), 1, 6)}};
    return made;
}

Portrait Resolver::portrait(const Part& part, const Settings& settings)
{
    return {m_mirrors.fill(settings.text(u"Champion")), part.details.contents, settings.flag(u"hasOwnKit")};
}

MonsterSpawner Resolver::monsterSpawner(const Part& part, const Settings& settings) const
{
    return {
        .monster = m_catalogs.monsters.idOf(settings.text(u"Monster")),
        .count = settings.number(u"Count"),
        .target = {targetOf(part, settings).place, directionNamed(settings.text(u"Facing")).value_or(Direction::North)},
        .stance = fromWord<Stance>(settings.text(u"Stance")).value_or(Stance::Hunt),
        .cap = settings.number(u"Cap"),
        .limit = settings.number(u"Limit")};
}

RollingStock Resolver::rollingStock(const Settings& settings) const
{
    const bool isEngine = settings.kind() == MechanismKind::Engine;
    return {.isEngine = isEngine,
            .facing = directionNamed(settings.text(u"Facing")).value_or(Direction::North),
            .docking = fromWord<Docking>(settings.text(u"Docking")).value_or(Docking::Couple),
            .speed = std::clamp(settings.number(u"Speed"), 1, 2 * Track::length),
            .damage = std::clamp(settings.number(u"Damage"), 0, 1000),
            .startsCoupled = settings.flag(u"isCoupled"),
            .startsRunning = isEngine && settings.flag(u"isRunning"),
            .turnsBack = settings.flag(u"turnsBack"),
            .choosesBranches = settings.flag(u"choosesBranches"),
            .obeysRiders = settings.flag(u"obeysRiders"),
            .smoke = m_catalogs.clouds.idOf(settings.text(u"Smoke"))};
}

Gate Resolver::gate(int mechanism) const
{
    const int sources = std::max(static_cast<int>(m_gateSources.value(mechanism).size()), 1);
    const MechanismKind kind = m_parts[mechanism].type->mechanism;
    if (kind == MechanismKind::Not)
        return {0, 0};
    return {kind == MechanismKind::And ? sources : 1, sources};
}

Sequence Resolver::sequence(const Settings& settings) const
{
    Sequence made;
    for (const QString& id : splitList(settings.text(u"Steps")))
        made.steps.append(mechanismCalled(id));
    return made;
}

Changer Resolver::changer(const Part& part, const Settings& settings)
{
    Changer made{m_catalogs.tiles.idOf(settings.text(u"Tile")).value_or(groundTile),
                 m_catalogs.walls.idOf(settings.text(u"Wall")).value_or(nothingWall),
                 {}};
    const auto add = [&](PartKind kind, const TypeDef& type, Place place, Direction side) {
        if (!m_dungeon.levels[place.level].contains(place.tile))
            return;
        const Part brought{kind, place, &type, {}, side};
        Changer::Change& change = made.changes.emplace_back(Changer::Change{brought.site()});
        if (type.mechanism != MechanismKind::None) {
            change.mechanism = static_cast<int>(m_parts.size());
            m_parts.append(brought);
        }
    };
    const Site target = targetOf(part, settings);
    if (settings.kind() == MechanismKind::TileChanger) {
        add(PartKind::Tile, m_catalogs.tiles[made.tile], target.place, {});
        return made;
    }
    const Direction side = target.side.value_or(sideOf(settings));
    add(PartKind::Wall, m_catalogs.walls[made.wall], target.place, side);
    if (settings.flag(u"bothFaces"))
        add(PartKind::Wall, m_catalogs.walls[made.wall], target.place.moved(side), opposite(side));
    return made;
}

} // namespace dm
