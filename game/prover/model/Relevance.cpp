#include "game/prover/model/Relevance.h"

#include "game/rules/monsters/Groups.h"

namespace dm::prover {
namespace {

/// So many spares are ample if the party carries them, unless there are more takers still.
constexpr qsizetype fewestCarried = 6;
/// And so many wherever they are.
constexpr int fewestAnywhere = 20;
/// Up to so many items that are counted may all be heaped on one taker.
constexpr int mostHeaped = 4;
/// Takers, times one more than the kinds of needed item.
constexpr qsizetype mostPairsForSmall = 24;

bool shapesTheWay(const Mechanism& mechanism)
{
    return mechanism.as<Door>() || mechanism.as<Pit>() || mechanism.as<Stairs>() || mechanism.as<Teleporter>() ||
           mechanism.as<SecretWall>() || mechanism.as<Blocker>() || mechanism.as<Changer>() ||
           mechanism.as<PartyMover>() || mechanism.as<Points>() || mechanism.as<RollingStock>();
}

bool isTaker(const Mechanism& mechanism)
{
    return mechanism.kind() == MechanismKind::Plate || mechanism.as<Alcove>() || mechanism.as<Receptor>();
}

} // namespace

Relevance::Relevance(const Layout& layout, const GameState& state, Watch& watch)
    : m_layout(layout), m_state(state), m_catalogs(layout.world().dungeon().catalogs), m_watch(watch), m_account(watch),
      m_items(itemsOf(layout.world(), state))
{
    for (const std::optional<Link>& link : layout.world().links()) {
        if (link)
            m_sources.insert(link->target, link->source);
    }
    for (int index = 0; index < layout.mechanismCount(); ++index) {
        if (shapesTheWay(layout[index]) || layout[index].as<Portrait>())
            mark(index);
    }
    const auto extent = [&] { return m_matters.size() + std::ssize(m_needed) + m_haunts.size(); };
    for (qsizetype before = -1; std::exchange(before, extent()) != extent();) {
        weighStock();
        m_takers.clear();
        for (int index = 0; index < layout.mechanismCount(); ++index) {
            m_watch.check();
            if (makesOrTakesItems(layout[index]))
                mark(index);
            addTakers(index, layout[index]);
        }
        addChutes();
        for (int index = 0; index < layout.mechanismCount(); ++index) {
            if (const auto* launcher = layout[index].as<Launcher>())
                reviewLauncher(index, *launcher);
        }
        findSights();
        reviewMonsters();
    }
}

void Relevance::need(const ItemFilter& filter)
{
    if (filter.isAny)
        m_wantsWeights = true;
    else if (filter.type)
        m_needed.insert(*filter.type);
}

void Relevance::mark(int mechanism)
{
    for (QList<int> pending{mechanism}; !pending.isEmpty();) {
        const int index = pending.takeLast();
        if (matters(index))
            continue;
        m_matters.insert(index);
        pending += m_sources.values(index);
        const Mechanism& marked = m_layout[index];
        if (const auto* lock = marked.as<Lock>()) {
            need({false, lock->key});
        } else if (const auto* alcove = marked.as<Alcove>()) {
            need(alcove->senses.isAny ? alcove->accepts : alcove->senses);
        } else if (const auto* receptor = marked.as<Receptor>()) {
            need(receptor->item);
        } else if (const auto* sensor = marked.as<Sensor>()) {
            need({false, sensor->carrying.type});
            if (sensor->carrying.type)
                m_asked.insert(*sensor->carrying.type);
            if (sensor->senses.has(Mover::Item))
                need(sensor->item);
            for (const Place place :
                 sensor->senses.has(Mover::Monster) ? m_layout.placesIn(sensor->region) : QList<Place>())
                m_treadles.insert(place);
        }
    }
}

void Relevance::weighStock()
{
    for (const ItemId type : m_items.keys()) {
        if (const std::optional<ItemId> full = m_catalogs.items[type].fills; full && isNeeded(*full))
            m_needed.insert(type);
    }
    const auto sparesIn = [&](const ItemCounts& counts) {
        int spares = 0;
        for (const auto& [type, count] : counts.asKeyValueRange())
            spares += isNeeded(type) ? 0 : count;
        return spares;
    };
    const QList<Mechanism>& mechanisms = m_layout.world().mechanisms();
    const qsizetype takers = std::ranges::count_if(mechanisms, isTaker);
    m_isAmple = !m_wantsWeights || sparesIn(m_items) >= fewestAnywhere ||
                sparesIn(carriedBy(m_state.party)) >= std::max(fewestCarried, takers);
    m_isSmall = takers * (std::ssize(m_needed) + 1) <= mostPairsForSmall;
    const int all = std::accumulate(m_items.cbegin(), m_items.cend(), 0);
    m_heapsAll = m_isSmall && all - (m_isAmple ? sparesIn(m_items) : 0) <= mostHeaped;
    const bool hasKits = std::ranges::any_of(mechanisms, [](const Mechanism& each) {
        return each.as<Portrait>() && each.as<Portrait>()->champion && each.as<Portrait>()->hasOwnKit;
    });
    m_lacksSpares = m_wantsWeights && (!m_isAmple || (sparesIn(carriedBy(m_state.party)) == 0 && !hasKits));
}

bool Relevance::isOfUse(const ItemCounts& counts) const
{
    return std::ranges::any_of(counts.keys(), [&](ItemId type) { return m_lacksSpares || isNeeded(type); });
}

bool Relevance::makesOrTakesItems(const Mechanism& mechanism) const
{
    if (const auto* lock = mechanism.as<Lock>())
        return lock->consumesKey && lock->key && (isNeeded(*lock->key) || !m_isAmple);
    if (const auto* spawner = mechanism.as<Spawner>())
        return spawner->item && (m_wantsWeights || isNeeded(*spawner->item));
    if (const auto* receptor = mechanism.as<Receptor>())
        return m_isSmall && receptor->consumesItem &&
               (receptor->item.isAny || !m_isAmple || isNeeded(receptor->item.type.value_or(ItemId())));
    if (mechanism.as<Fountain>()) {
        return std::ranges::any_of(m_needed,
                                   [&](ItemId type) { return m_catalogs.items[type].fills.value_or(type) != type; });
    }
    return mechanism.as<Store>() && (m_wantsWeights || !m_needed.empty());
}

bool Relevance::onlyOpens(int mechanism, int depth) const
{
    constexpr int deepest = 4;
    return std::ranges::all_of(m_layout[mechanism].wires, [&](int wire) {
        const Link link = m_layout.world().links()[wire].value_or(Link());
        const Mechanism& target = m_layout[link.target];
        const bool goesOff =
            link.cue == Cue::Released || link.cue == Cue::Off || link.cue == Cue::Emptied || link.cue == Cue::Left;
        const bool isInStep = link.delay == 0 && (goesOff ? link.action == Action::Close || link.action == Action::Off
                                                          : link.action == Action::Open || link.action == Action::On);
        const bool passesItOn = (target.kind() == MechanismKind::And || target.kind() == MechanismKind::Or) &&
                                depth < deepest && onlyOpens(link.target, depth + 1);
        return !matters(link.target) || (isInStep && (passesItOn || (target.as<Door>() && target.wires.isEmpty())));
    });
}

std::optional<int> Relevance::mostWanted(ItemId type) const
{
    int wanted = 1;
    for (const int index : m_matters) {
        const auto* lock = m_layout[index].as<Lock>();
        const auto* receptor = m_layout[index].as<Receptor>();
        const bool takesIt =
            (lock && lock->key == type) || (receptor && receptor->consumesItem) || m_layout[index].as<Store>();
        if (takesIt && !m_layout[index].isOnce && (m_layout[index].as<Store>() || !onlyOpens(index)))
            return std::nullopt;
        if (takesIt)
            wanted += lock ? lock->count : 1;
    }
    for (const Taker& taker : m_takers)
        wanted += taker.matters && (taker.wants.isAny || taker.isShared || taker.wants.type == type) ? taker.most : 0;
    return wanted;
}

void Relevance::addTakers(int index, const Mechanism& mechanism)
{
    Taker taker{.site = mechanism.site, .matters = matters(index), .wants = {}};
    QList<Site> sites{mechanism.site};
    int count = 1;
    if (const auto* alcove = mechanism.as<Alcove>()) {
        taker.wants = alcove->senses.isAny ? alcove->accepts : alcove->senses;
        count = alcove->count;
    } else if (const auto* receptor = mechanism.as<Receptor>(); receptor && taker.matters) {
        taker.isReceptor = true;
        taker.wants = receptor->item;
    } else if (const auto* sensor = mechanism.as<Sensor>()) {
        taker.matters = taker.matters && sensor->senses.has(Mover::Item);
        taker.wants = sensor->item;
        sites.clear();
        for (const Place place :
             taker.matters || isTaker(mechanism) ? m_layout.placesIn(sensor->region) : QList<Place>())
            sites.append({place});
    } else {
        return;
    }
    taker.onlyOpens = onlyOpens(index);
    for (const Site site : taker.matters || m_isSmall ? sites : QList<Site>()) {
        m_watch.check();
        m_account.charge(2 * sizeof(Taker));
        taker.site = site;
        taker.most = count;
        // Where two senses overlap, anything that either wants may be put.
        if (const auto other = m_takers.constFind(site); other != m_takers.cend() && other->matters) {
            m_takers[site].isShared = m_takers[site].isShared || taker.matters;
            m_takers[site].onlyOpens = false;
        } else {
            m_takers.insert(site, taker);
        }
    }
}

/// What is laid on a pit or a teleporter may come to a plate.
void Relevance::addChutes()
{
    for (const Place place : m_layout.jumpTiles()) {
        if (m_layout.terrain().find<Stairs>({place}))
            continue;
        for (const Place end : m_layout.landingsFrom(place)) {
            Taker chute = m_takers.value({end});
            if (!chute.matters || m_takers.value({place}).matters)
                continue;
            chute.site = {place};
            chute.onlyOpens = false;
            m_takers.insert(chute.site, chute);
        }
    }
}

void Relevance::reviewLauncher(int index, const Launcher& launcher)
{
    const Site site = m_layout[index].site;
    const bool leavesItems = launcher.store || launcher.leavesItems;
    bool isOfNote = matters(index) || launcher.store ||
                    (launcher.missile && launcher.leavesItems && isOfUse({{*launcher.missile, 1}}));
    QList<Place> lane;
    const Pose muzzle{site.place, opposite(site.side.value_or(Direction::North))};
    for (const Waypoint& point : m_layout.flightFrom(muzzle, launcher.range)) {
        const auto [place, way] = point.pose;
        lane.append(place);
        isOfNote = isOfNote || m_takers.value({place, way}).isReceptor || m_haunts.contains(place) ||
                   (launcher.spell && m_layout.terrain().find<Door>({place})) ||
                   (leavesItems && std::ranges::any_of(m_layout.landingsFrom(place),
                                                       [&](Place end) { return m_takers.value({end}).matters; }));
    }
    if (!isOfNote || m_layout.isFixed(index))
        return;
    mark(index);
    if (launcher.store)
        mark(*launcher.store);
    m_lanes.insert(index, lane);
    m_throwways += Places(lane.begin(), lane.end());
}

bool Relevance::reviewGroup(const Group& group)
{
    const QList<Place> landings = m_layout.landingsFrom(group.pose.place);
    const auto isInTheWay = [&](Place place) {
        return m_treadles.contains(place) || m_layout.hasRails(place) || m_airways.contains(place) ||
               m_layout.isChangeable({place}) || m_haunts.contains(place) ||
               std::ranges::any_of(m_lanes, [place](const QList<Place>& lane) { return lane.contains(place); });
    };
    if (!matters(group.origin) && !isOfUse(lootOf(m_catalogs, group)) && std::ranges::none_of(landings, isInTheWay))
        return false;
    for (const Place place : landings)
        m_haunts.insert(place);
    return true;
}

void Relevance::reviewMonsters()
{
    for (const Group& group : m_state.monsters.groups()) {
        m_watch.check();
        reviewGroup(group);
    }
    for (int index = 0; index < m_layout.mechanismCount(); ++index) {
        if (const auto* den = m_layout[index].as<MonsterSpawner>(); den && den->monster) {
            Group group = makeGroup(m_catalogs, *den->monster, den->count, den->target, den->stance);
            group.origin = index;
            if (reviewGroup(group))
                mark(index);
        }
    }
}

bool Relevance::isSpellTarget(Place place) const
{
    return m_haunts.contains(place) || std::ranges::any_of(m_layout.mechanismsOf({place}), [&](int index) {
               const auto* door = m_layout[index].as<Door>();
               return door && (door->hasButton || door->isBreakable);
           });
}

void Relevance::findSights()
{
    int throwRange = 0;
    int spellRange = 0;
    for (const ItemId type : m_items.keys())
        throwRange = std::max(throwRange, m_catalogs.items[type].range);
    for (const SpellType& spell : m_catalogs.spells.types())
        spellRange = std::max(spellRange, spell.range);

    Places marks = m_haunts;
    for (const Place place : m_layout.jumpTiles())
        marks.insert(place);
    for (const Site& site : m_takers.keys())
        marks.insert(site.place);
    for (const Mechanism& mechanism : m_layout.world().mechanisms()) {
        if (mechanism.as<Door>())
            marks.insert(mechanism.site.place);
    }
    std::set<Site> origins;
    for (const Place mark : std::as_const(marks)) {
        for (const Direction way : allDirections) {
            m_watch.check();
            Place from = mark;
            for (int tiles = 0; tiles <= std::max(throwRange, spellRange) && m_layout.mayBeFloor(from); ++tiles) {
                m_account.charge(origins.insert({from, way}).second ? 3 * sizeof(Site) : 0);
                from = from.moved(opposite(way));
            }
        }
    }
    m_throws.clear();
    m_casts.clear();
    for (const Site& origin : origins) {
        m_watch.check();
        addSights({origin.place, origin.side.value_or(Direction::North)}, throwRange, spellRange);
    }
}

QList<Sight> Relevance::throwsEndingAt(Pose from, const Waypoint& point) const
{
    const auto [place, way] = point.pose;
    QList<Sight> sights;
    if (m_takers.value({place, way}).isReceptor)
        sights.append({from, point, {place, way}});
    for (const Place end : point.tiles > 0 ? m_layout.landingsFrom(place) : QList<Place>()) {
        const auto taker = m_takers.constFind({end});
        if (taker == m_takers.cend())
            continue;
        const bool isWalkable = taker->onlyOpens && !point.isBarred && !point.passedDoor && end == place;
        if (m_isSmall || !isWalkable)
            sights.append({from, point, {end}, isWalkable});
    }
    return sights;
}

void Relevance::addSights(Pose from, int throwRange, int spellRange)
{
    const QList<Waypoint> flight = m_layout.flightFrom(from, std::max(throwRange, spellRange));
    int farthestCast = -1;
    int farthestThrow = -1;
    for (const Waypoint& point : flight) {
        if ((point.isBarred || point.passedFickleDoor) && point.tiles <= spellRange &&
            isSpellTarget(point.pose.place)) {
            m_account.charge(2 * sizeof(Sight));
            m_casts.append({from, point, {point.pose.place}});
            farthestCast = point.tiles;
        }
        for (const Sight& sight : point.tiles <= throwRange ? throwsEndingAt(from, point) : QList<Sight>()) {
            m_account.charge(2 * sizeof(Sight));
            m_throws.append(sight);
            farthestThrow = point.tiles;
        }
    }
    for (const Waypoint& point : flight) {
        if (point.tiles <= std::max(farthestCast, farthestThrow))
            m_airways.insert(point.pose.place);
        if (point.tiles <= farthestThrow)
            m_throwways.insert(point.pose.place);
    }
}

} // namespace dm::prover
