#include "game/prover/answer/Charting.h"

#include <deque>

namespace dm::prover {
namespace {

/// The item without which a trigger does nothing.
std::optional<ItemId> keyFor(const Mechanism& trigger)
{
    if (const auto* lock = trigger.as<Lock>())
        return lock->key;
    if (const auto* alcove = trigger.as<Alcove>())
        return alcove->senses.isAny ? alcove->accepts.type : alcove->senses.type;
    if (const auto* receptor = trigger.as<Receptor>())
        return receptor->item.type;
    const auto* sensor = trigger.as<Sensor>();
    if (!sensor)
        return std::nullopt;
    return sensor->senses.has(Mover::Party) ? sensor->carrying.type : sensor->item.type;
}

bool isTrigger(const Mechanism& mechanism)
{
    return mechanism.as<Lock>() || mechanism.as<Lever>() || mechanism.as<Button>() || mechanism.as<Sensor>() ||
           mechanism.as<Alcove>() || mechanism.as<Receptor>() || mechanism.as<NamedGroup>() ||
           mechanism.as<Inscription>() || mechanism.as<Fountain>();
}

class Charter {
public:
    explicit Charter(Model& model) : m_model(model), m_layout(model.layout)
    {
        for (int index = 0; index < m_layout.mechanismCount(); ++index) {
            if (model.relevance.matters(index) && isTrigger(m_layout[index]))
                m_triggersAt[m_layout[index].site.place].append(index);
            if (model.relevance.matters(index) && m_layout[index].as<Spawner>())
                m_spawners.append(index);
        }
        for (const auto& [spot, pile] : model.start.piles.asKeyValueRange()) {
            for (const ItemState& item : pile)
                tally(m_itemsAt[spot.place], item);
        }
        for (const Group& group : model.start.monsters.groups())
            m_itemsAt[group.pose.place].insert(lootOf(model.world.dungeon().catalogs, group));
    }

    Chart chart()
    {
        const Place start = m_model.start.party.pose.place;
        const int first = add({Chart::Node::Start, {start}});
        addKeys(carriedBy(m_model.start.party), start, first);
        m_front.emplace_back(start, first);
        do {
            flood();
            runSpawners();
        } while (openGates(false) || openGates(true));
        linkTriggers();
        tidy();
        return m_chart;
    }

private:
    /// A gate that the walk has come to, from behind another.
    struct Halted {
        int gate = 0;
        Place beyond;
        int behind = 0;
    };

    int add(const Chart::Node& node)
    {
        m_chart.nodes.append(node);
        return static_cast<int>(m_chart.nodes.size()) - 1;
    }

    void addKeys(const ItemCounts& items, Place place, int behind)
    {
        for (const ItemId type : items.keys()) {
            if (m_model.relevance.isNeeded(type))
                m_keys[type].append(add({.kind = Chart::Node::Key, .site = {place}, .item = type, .needs = {behind}}));
        }
    }

    /// The mechanism that must first be worked from elsewhere.
    std::optional<int> gateOn(Place from, Direction way) const
    {
        const Place to = from.moved(way);
        for (const int index : m_model.ties.at(to)) {
            const Mechanism& gate = m_layout[index];
            const MechanismState& state = m_model.start.machinery.states[index];
            const auto* door = gate.as<Door>();
            const bool isShut = (door && !door->hasButton && !door->isBreakable && !state.isOn) ||
                                (gate.as<Pit>() && state.isOn && !m_layout.isFixed(index)) ||
                                ((gate.as<SecretWall>() || gate.as<Changer>() || gate.as<Blocker>()) &&
                                 !m_layout.mustCross(Mover::Party, from, way));
            if (isShut)
                return index;
        }
        return std::nullopt;
    }

    void flood()
    {
        for (; !m_front.empty(); m_front.pop_front()) {
            const auto [place, behind] = m_front.front();
            m_model.watch.check();
            if (m_seen.contains(place))
                continue;
            m_seen.insert(place);
            visit(place, behind);
            for (const Direction way : allDirections) {
                if (!m_layout.mayCross(Mover::Party, place, way))
                    continue;
                if (const std::optional<int> gate = gateOn(place, way))
                    m_halted.append({*gate, place.moved(way), behind});
                else
                    m_front.emplace_back(place.moved(way), behind);
            }
        }
    }

    void visit(Place place, int behind)
    {
        addKeys(m_itemsAt.value(place), place, behind);
        for (const int trigger : m_triggersAt.value(place))
            m_triggers.insert(trigger, add({.kind = Chart::Node::Trigger,
                                            .site = m_layout[trigger].site,
                                            .mechanism = trigger,
                                            .needs = {behind}}));
        if (m_layout.terrain().tileType(place).behaviour == TileBehaviour::Exit)
            add({.kind = Chart::Node::Exit, .site = {place}, .needs = {behind}});
        const auto teleporter = m_layout.terrain().find<Teleporter>({place});
        for (const Place target : m_layout.jumpsFrom(place)) {
            if (teleporter && !Teleporter::isActive(teleporter.state))
                m_halted.append({teleporter.index, target, behind});
            else
                m_front.emplace_back(target, behind);
        }
    }

    /// A key that no lock has had yet, or else the last that was found. Then two locks are seen to want it.
    bool canWork(int trigger)
    {
        const std::optional<ItemId> type = keyFor(m_layout[trigger]);
        if (!type || m_keyed.contains(trigger))
            return true;
        if (!m_keys.contains(*type))
            return false;
        const QList<int>& keys = m_keys[*type];
        m_chart.nodes[m_triggers[trigger]].needs.append(keys[std::min(m_keysUsed[*type]++, keys.size() - 1)]);
        m_keyed.insert(trigger);
        return true;
    }

    void runSpawners()
    {
        m_spawners.removeIf([&](int index) {
            const Spawner& spawner = *m_layout[index].as<Spawner>();
            const auto trigger =
                std::find_if(m_triggers.keyBegin(), m_triggers.keyEnd(), [&](int each) { return works(each, index); });
            if (trigger != m_triggers.keyEnd())
                addKeys({{spawner.item.value_or(ItemId()), 1}}, spawner.target.place, m_triggers[*trigger]);
            return trigger != m_triggers.keyEnd();
        });
    }

    bool works(int trigger, int target) { return m_model.circuits.feeds(trigger, target) && canWork(trigger); }

    /// Those that a trigger can work; or if it `insists`, the first of the others.
    bool openGates(bool insists)
    {
        for (const Halted& halted : std::exchange(m_halted, {})) {
            const auto opensIt = [&](int trigger) { return works(trigger, halted.gate); };
            m_model.watch.check();
            if (m_seen.contains(halted.beyond))
                continue;
            if (!std::exchange(insists, false) && std::none_of(m_triggers.keyBegin(), m_triggers.keyEnd(), opensIt)) {
                m_halted.append(halted);
                continue;
            }
            if (!m_gates.contains(halted.gate))
                m_gates[halted.gate] = add({.kind = Chart::Node::Gate,
                                            .site = m_layout[halted.gate].site,
                                            .mechanism = halted.gate,
                                            .needs = {halted.behind}});
            m_front.emplace_back(halted.beyond, m_gates[halted.gate]);
        }
        return !m_front.empty();
    }

    bool dependsOn(int node, int other) const
    {
        QSet<int> seen;
        for (QList<int> pending = m_chart.nodes[node].needs; !pending.isEmpty();) {
            const int next = pending.takeLast();
            m_model.watch.check();
            if (next == other)
                return true;
            if (!seen.contains(next))
                pending += m_chart.nodes[*seen.insert(next)].needs;
        }
        return false;
    }

    void linkTriggers()
    {
        for (const auto& [trigger, from] : m_triggers.asKeyValueRange()) {
            canWork(trigger);
            for (const auto& [gate, to] : m_gates.asKeyValueRange()) {
                if (m_model.circuits.feeds(trigger, gate) && !dependsOn(from, to))
                    m_chart.nodes[to].needs.append(from);
            }
        }
    }

    int rankOf(int index)
    {
        Chart::Node& node = m_chart.nodes[index];
        for (const int need : node.rank == 0 ? node.needs : QList<int>())
            node.rank = std::max(node.rank, rankOf(need) + 1);
        return node.rank;
    }

    /// Drops the edges that others imply, and the triggers that open nothing.
    void tidy()
    {
        QSet<int> needed;
        for (int index = 0; index < m_chart.nodes.size(); ++index) {
            const QList<int> needs = m_chart.nodes[index].needs;
            m_chart.nodes[index].needs.removeIf([&](int need) {
                return std::ranges::any_of(needs, [&](int rival) { return dependsOn(rival, need); });
            });
            needed += QSet(needs.begin(), needs.end());
            rankOf(index);
        }
        QList<Chart::Node> kept;
        QHash<int, int> numbers;
        for (int index = 0; index < m_chart.nodes.size(); ++index) {
            const Chart::Node& node = m_chart.nodes[index];
            numbers[index] = static_cast<int>(kept.size());
            if (node.kind != Chart::Node::Trigger || needed.contains(index) ||
                m_keyed.contains(node.mechanism.value_or(0)))
                kept.append(node);
        }
        for (Chart::Node& node : kept)
            std::ranges::transform(node.needs, node.needs.begin(), [&](int need) { return numbers[need]; });
        m_chart.nodes = kept;
    }

    Model& m_model;
    const Layout& m_layout;
    QHash<Place, QList<int>> m_triggersAt;
    QHash<Place, ItemCounts> m_itemsAt;
    QList<int> m_spawners; ///< Those that have not been set off.
    Chart m_chart;
    std::deque<std::pair<Place, int>> m_front;
    Places m_seen;
    QList<Halted> m_halted;
    QMap<int, int> m_triggers; ///< Their nodes, by mechanism.
    QMap<int, int> m_gates;
    QMap<ItemId, QList<int>> m_keys;
    QMap<ItemId, qsizetype> m_keysUsed;
    QSet<int> m_keyed;
};

} // namespace

Chart chartOf(Model& model)
{
    return Charter(model).chart();
}

} // namespace dm::prover
