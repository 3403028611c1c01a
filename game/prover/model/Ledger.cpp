#include "game/prover/model/Ledger.h"

#include "game/rules/monsters/Groups.h"

#include <span>

namespace dm::prover {
namespace {

size_t hashOf(const Ledger::Works& works)
{
    size_t hash = qHashMulti(0, works.state.value, works.state.isOn,
                             qHashRange(works.liveInputs.begin(), works.liveInputs.end()));
    for (const Pulse& pulse : works.pulses)
        hash = qHashMulti(hash, pulse.ticksLeft, pulse.wire);
    return hash;
}

size_t hashOf(const Ledger::Heap& heap)
{
    size_t hash = 0;
    for (const QList<ItemState>& pile : heap) {
        hash = ::qHash(pile.size(), hash + 1);
        for (const ItemState& item : pile)
            hash = ::qHash(item.type.index, hash);
    }
    return hash;
}

size_t hashOf(const QList<Group>& groups)
{
    return ::qHash(groups.size());
}

size_t hashOf(const Ledger::Berth& berth)
{
    return qHashMulti(0, berth.head.value_or(Place()), berth.train.position, berth.train.wagons.size());
}

size_t hashOf(const QList<Missile>& missiles)
{
    size_t hash = 0;
    for (const Missile& missile : missiles)
        hash = qHashMulti(hash, missile.place, missile.movesLeft, missile.age, missile.item.type.index);
    return hash;
}

std::span<const Corner> cornersOf(Site site)
{
    return std::span(allCorners).first(site.side ? 1 : allCorners.size());
}

} // namespace

Ledger::Ledger(const Layout& layout, const Relevance& relevance, const Goods& goods, const Ties& ties, GameState start,
               Watch& watch)
    : m_layout(layout), m_relevance(relevance), m_goods(goods), m_mindsHeadings(ties.mindsHeadings()), m_account(watch),
      m_start(std::move(start))
{
    simplifyStart();
    limitMakers();
    m_working = m_start;
    for (int mechanism = 0; mechanism < layout.mechanismCount(); ++mechanism) {
        declare({}, Works());
        if (worksOf(mechanism, 0).isRestless())
            m_restless.insert(mechanism);
    }
    declare({}, QList<Missile>());
    while (std::ssize(m_variables) < countOf(goods.size()))
        addCount();
}

int Ledger::addCount()
{
    const int variable = declare({}, QList<Missile>());
    m_isCount.back() = true;
    return variable;
}

void Ledger::simplifyStart()
{
    Machinery& machinery = m_start.machinery;
    for (int mechanism = 0; mechanism < m_layout.mechanismCount(); ++mechanism) {
        if (!m_relevance.matters(mechanism)) {
            machinery.states[mechanism].isSpent = true;
            machinery.running.erase(mechanism);
        }
    }
    for (const auto& [spot, pile] : m_start.piles.asKeyValueRange())
        pile = m_goods.essenceOf(pile, m_goods.isInert(spot.site()));
    m_start.piles.removeIf([](const auto& pile) { return pile.value().isEmpty(); });
    for (int group = 0; group < m_start.monsters.size(); ++group) {
        if (!m_relevance.haunts().contains(m_start.monsters[group].pose.place))
            m_start.monsters.remove(group);
    }
    m_start.monsters.sweep();
    for (Train& train : m_start.fleet.trains)
        train = essenceOf(train);
    m_start.missiles.removeIf([](const Missile& missile) { return missile.spares == Camp::Monsters; });
    m_start.clouds.clear();
}

void Ledger::limitMakers()
{
    for (int index = 0; index < m_layout.mechanismCount(); ++index) {
        const auto limit = [&](std::optional<ItemId> type, int most) {
            if (const std::optional<int> wanted =
                    type && m_relevance.matters(index) ? m_relevance.mostWanted(*type) : std::nullopt)
                m_quotas.insert(index, {m_start.machinery.states[index].value + *wanted, most});
        };
        if (const auto* spawner = m_layout[index].as<Spawner>())
            limit(spawner->item, spawner->limit);
        if (const auto* launcher = m_layout[index].as<Launcher>())
            limit(launcher->missile, Launcher::mostLeft);
    }
}

Train Ledger::essenceOf(Train train) const
{
    const auto rankOf = [](Track end) { return std::pair(end.place, end.to); };
    if (!m_mindsHeadings && !train.isBetween() && train.drive == Drive::Idle &&
        rankOf(train.tail().track.reversed()) < rankOf(train.head().track))
        train = train.reversed();
    for (Wagon& wagon : train.wagons) {
        wagon.isBackward = false;
        wagon.cargo = m_goods.essenceOf(wagon.cargo, m_goods.isCargoInert());
    }
    return train;
}

Valuation Ledger::atFirst() const
{
    Valuation state;
    state.set(champions(), static_cast<int>(m_start.party.champions.size()));
    for (const auto& [kind, count] : m_goods.atFirst().asKeyValueRange())
        state.set(countOf(kind), count);
    return state;
}

int Ledger::declare(Site site, Slice blank)
{
    const int variable = static_cast<int>(m_variables.size());
    m_account.charge(sizeof(Variable) + 1536);
    numberOf(m_variables.emplace_back(site), sliceIn(m_start, variable, site, std::move(blank)));
    m_loaded.push_back(-1);
    m_isCount.push_back(false);
    return variable;
}

int Ledger::pileAt(Site site)
{
    const auto known = m_piles.constFind(site);
    return known != m_piles.cend() ? *known : *m_piles.insert(site, declare(site, Heap()));
}

int Ledger::groupAt(Place place)
{
    const auto known = m_groups.constFind(place);
    return known != m_groups.cend() ? *known : *m_groups.insert(place, declare({place}, QList<Group>()));
}

int Ledger::wagonAt(Place place)
{
    const auto known = m_wagons.constFind(place);
    return known != m_wagons.cend() ? *known : *m_wagons.insert(place, declare({place}, Berth()));
}

int Ledger::numberOf(Variable& variable, Slice slice)
{
    const size_t hash = std::visit([](const auto& each) { return hashOf(each); }, slice);
    for (auto [known, end] = std::as_const(variable.numbers).equal_range(hash); known != end; ++known) {
        if (variable.values[static_cast<size_t>(*known)] == slice)
            return *known;
    }
    m_account.charge(4 * sizeof(Slice));
    variable.values.push_back(std::move(slice));
    return *variable.numbers.insert(hash, static_cast<int>(variable.values.size()) - 1);
}

const Ledger::Slice& Ledger::sliceOf(int variable, int value) const
{
    return m_variables[static_cast<size_t>(variable)].values[static_cast<size_t>(value)];
}

Ledger::Works Ledger::worksIn(const GameState& state, int mechanism) const
{
    const Machinery& machinery = state.machinery;
    Works works{machinery.states[mechanism], machinery.running.contains(mechanism)};
    if (m_layout[mechanism].as<Button>() || m_layout[mechanism].as<Receptor>())
        works = {{works.state.isEnabled, works.state.isSpent}}; // They only blink.
    if (const auto quota = m_quotas.constFind(mechanism); quota != m_quotas.cend() && works.state.value >= quota->first)
        works.state.value = quota->second;
    for (const Pulse& pulse : machinery.pulses) {
        const std::optional<Link>& link = m_layout.world().links()[pulse.wire];
        if (link && link->source == mechanism && m_relevance.matters(link->target))
            works.pulses.append(pulse);
    }
    for (auto input = machinery.liveInputs.lower_bound({mechanism, 0});
         input != machinery.liveInputs.end() && input->gate == mechanism; ++input)
        works.liveInputs.append(input->source);
    if (m_layout[mechanism].as<Changer>())
        works.changed = machinery.changedBy.keys(mechanism);
    return works;
}

void Ledger::read(const GameState& state, Site site, Heap& heap) const
{
    for (const Corner corner : cornersOf(site))
        heap[static_cast<size_t>(corner)] =
            m_goods.essenceOf(state.piles.value(spotOf(site, corner)), m_goods.isInert(site));
}

void Ledger::read(const GameState& state, Site site, QList<Group>& groups) const
{
    if (const Group* group = state.monsters.at(site.place)) {
        groups = {makeGroup(m_layout.world().dungeon().catalogs, group->type, static_cast<int>(group->members.size()),
                            group->pose, Stance::Guard)};
        groups.first().origin = group->origin;
        groups.first().loot = m_goods.essenceOf(group->loot, false);
    }
}

void Ledger::read(const GameState& state, Site site, Berth& berth) const
{
    for (const Train& each : state.fleet.trains) {
        if (!each.holds(site.place))
            continue;
        const Train train = essenceOf(each);
        berth.head = train.head().track.place;
        if (berth.head == site.place) {
            berth.train = train;
            return;
        }
    }
}

void Ledger::read(const GameState& state, Site /*site*/, QList<Missile>& missiles) const
{
    missiles = state.missiles;
    for (Missile& missile : missiles)
        missile.item.serial = std::min(missile.item.serial, 1);
}

Ledger::Slice Ledger::sliceIn(const GameState& state, int variable, Site site, Slice slice) const
{
    const auto visitor = [&]<typename Part>(Part& part) {
        if constexpr (std::same_as<Part, Works>) {
            part = worksIn(state, variable);
        } else {
            part = {};
            read(state, site, part);
        }
    };
    std::visit(visitor, slice);
    return slice;
}

int Ledger::readBack(int variable)
{
    Variable& entry = at(variable);
    m_loaded[static_cast<size_t>(variable)] = -1;
    return numberOf(entry, sliceIn(m_working, variable, entry.site, entry.values.front()));
}

void Ledger::write(int mechanism, const Works& works)
{
    Machinery& machinery = m_working.machinery;
    machinery.states[mechanism] = works.state;
    machinery.liveInputs.erase(machinery.liveInputs.lower_bound({mechanism, 0}),
                               machinery.liveInputs.lower_bound({mechanism + 1, 0}));
    for (const int source : works.liveInputs)
        machinery.liveInputs.insert({mechanism, source});
    if (m_layout[mechanism].as<Changer>())
        machinery.changedBy.removeIf([mechanism](const auto& site) { return site.value() == mechanism; });
    for (const Site site : works.changed)
        machinery.changedBy.insert(site, mechanism);
    if (works.isRestless())
        m_restless.insert(mechanism);
    else
        m_restless.erase(mechanism);
}

void Ledger::write(Site site, const Slice& slice)
{
    if (const auto* heap = std::get_if<Heap>(&slice)) {
        for (const Corner corner : cornersOf(site)) {
            if (const QList<ItemState>& pile = (*heap)[static_cast<size_t>(corner)]; pile.isEmpty())
                m_working.piles.remove(spotOf(site, corner));
            else
                m_working.piles.insert(spotOf(site, corner), pile);
        }
    } else if (const auto* groups = std::get_if<QList<Group>>(&slice)) {
        if (const std::optional<int> old = m_working.monsters.indexAt(site.place))
            m_working.monsters.remove(*old);
        m_working.monsters.sweep();
        for (const Group& group : *groups)
            m_working.monsters.add(group);
    } else if (const auto* berth = std::get_if<Berth>(&slice)) {
        QList<Train>& trains = m_working.fleet.trains;
        trains.removeIf([&](const Train& train) { return train.head().track.place == site.place; });
        if (berth->head == site.place)
            trains.append(berth->train);
        std::ranges::sort(trains, {}, [](const Train& train) { return train.head().origin; });
    } else if (const auto* missiles = std::get_if<QList<Missile>>(&slice)) {
        m_working.missiles = *missiles;
    }
}

GameState& Ledger::load(const Valuation& state)
{
    for (int variable = state.firstUnlike(m_loaded, 0); variable < std::ssize(m_loaded);
         variable = state.firstUnlike(m_loaded, variable)) {
        const int value = state[variable];
        m_loaded[static_cast<size_t>(variable)] = value;
        if (isCount(variable))
            continue;
        if (isMechanism(variable))
            write(variable, worksOf(variable, value));
        else
            write(at(variable).site, sliceOf(variable, value));
    }
    m_working.machinery.running.clear();
    m_working.machinery.pulses.clear();
    m_working.clouds.clear();
    m_working.doorDamage.clear();
    m_working.outcome = Outcome::Playing;
    m_working.tick = 0;
    m_working.itemsMade = m_working.itemsSpent = 0;
    return m_working;
}

void Ledger::wake(int mechanism)
{
    const Works& works = worksOf(mechanism, m_loaded[static_cast<size_t>(mechanism)]);
    if (works.isRunning)
        m_working.machinery.running.insert(mechanism);
    if (works.pulses.isEmpty())
        return;
    QList<Pulse>& pulses = m_working.machinery.pulses;
    pulses += works.pulses;
    // Of two that arrive together, the one with the longer delay was sent first.
    std::ranges::stable_sort(pulses, {}, [&](const Pulse& pulse) {
        return std::pair(pulse.ticksLeft, -m_layout.world().links()[pulse.wire].value_or(Link()).delay);
    });
}

int Ledger::shapeOf(int variable, int value)
{
    if (isCount(variable))
        return value;
    if (!isMechanism(variable))
        return variable == flight() || std::holds_alternative<Berth>(sliceOf(variable, 0)) ? 0 : value;
    Variable& entry = at(variable);
    if (!entry.shapes.contains(value)) {
        Works works = worksOf(variable, value);
        if (works.isRunning || m_layout[variable].as<Door>())
            works.state.value = 0;
        works.isRunning = false;
        for (Pulse& pulse : works.pulses)
            pulse.ticksLeft = 0;
        entry.shapes.insert(value, numberOf(entry, works));
    }
    return entry.shapes[value];
}

bool Ledger::wasEverFought(Place place) const
{
    return m_groups.contains(place) && m_variables[static_cast<size_t>(m_groups[place])].values.size() > 1;
}

bool Ledger::wasEverOn(int mechanism) const
{
    return m_unlocked.contains(mechanism) ||
           std::ranges::any_of(m_variables[static_cast<size_t>(mechanism)].values,
                               [](const Slice& slice) { return std::get<Works>(slice).state.isOn; });
}

} // namespace dm::prover
