#include "game/prover/search/Race.h"

#include "game/rules/Rules.h"

namespace dm::prover {
namespace {

constexpr int endless = Clause::unbounded;
/// A race that has come to no rest and no cycle after so many events is given up.
constexpr qsizetype mostEvents = 3000;

int turnsBetween(Direction from, Direction to)
{
    return to == opposite(from) ? 2 : static_cast<int>(to != from);
}

} // namespace

Race::Race(Model& model, Rehearsal& rehearsal, StateSets& sets)
    : m_model(model), m_rehearsal(rehearsal), m_sets(sets), m_account(model.watch)
{
}

Lesson Race::fromRest(Pose pose, StateSet states)
{
    const Node first{
        .guard = {}, .origins = states, .pose = pose, .credit = endless, .end = Take::AtRest, .isFirst = true};
    run(first, {});
    if (m_sleeper) {
        m_clockwork = std::exchange(m_sleeper, std::nullopt);
        m_lesson = {};
        run(first, {*m_clockwork});
    }
    if (m_sleeper)
        m_lesson.doubts.insert({Doubt::TwoClockworks, pose.place});
    return m_lesson;
}

Lesson Race::fromStart(Pose pose, StateSet states, const QSet<int>& circuits)
{
    Node first{.guard = {}, .origins = states, .pose = pose};
    if (!std::ranges::all_of(circuits, [&](int circuit) { return m_model.circuits.isClockwork(circuit); }))
        first.errands.noteStart();
    first.guard[m_model.ledger.flight()].most = 0;
    if (circuits.isEmpty() && m_model.ledger.start().missiles.isEmpty())
        first.end = Take::AtRest;
    run(first, circuits);
    if (m_sleeper)
        m_lesson.doubts.insert({Doubt::TwoClockworks, pose.place});
    return m_lesson;
}

Lesson Race::alone(Pose pose, StateSet states, int circuit)
{
    m_isAlone = true;
    run({.guard = {}, .origins = states, .pose = pose}, {circuit});
    return m_lesson;
}

void Race::run(const Node& first, const QSet<int>& circuits)
{
    m_queue.clear();
    m_standings.clear();
    std::vector<int> members;
    for (const int circuit : circuits)
        std::ranges::copy(m_model.circuits.membersOf(circuit), std::back_inserter(members));
    for (Node node : split(first, members)) {
        if (!circuits.isEmpty())
            node.end = Take::Racing;
        queue(std::move(node));
    }
    while (!m_queue.empty() && !m_lesson.newClockwork && (!m_sleeper || m_clockwork || !first.isFirst))
        expand(m_queue.extract(m_queue.begin()).mapped());
}

void Race::queue(Node node)
{
    m_account.charge(2 * (sizeof(Node) + node.guard.size() * sizeof(Clause)));
    const int tick = node.tick;
    m_queue.emplace(tick, std::move(node));
}

/// One node for each way in which its origins differ in these variables.
QList<Race::Node> Race::split(const Node& node, const std::vector<int>& variables)
{
    QList<Node> parts;
    for (StateSet left = node.origins; left != noStates;) {
        m_sets.pick(left, m_origin);
        Node& part = parts.emplace_back(node);
        Clauses reads;
        for (const int variable : variables) {
            m_lesson.variables.insert(variable);
            part.guard[variable] = reads[variable] = {variable, m_origin[variable], m_origin[variable]};
        }
        part.origins = m_sets.after(left, reads);
        left = m_sets.without(left, part.origins);
    }
    return parts;
}

/// To the origins from which a variable has come to be within these bounds. False if there are none.
bool Race::narrow(Node& node, int variable, int least, int most)
{
    m_lesson.variables.insert(variable);
    Clause& clause = node.guard[variable];
    const Clause narrowed{variable, std::max(clause.least, least - clause.add),
                          most == endless ? clause.most : std::min(clause.most, most - clause.add), clause.add};
    if (std::exchange(clause, narrowed) != narrowed) {
        Clauses test;
        test[variable] = {variable, narrowed.least, narrowed.most};
        node.origins = m_sets.after(node.origins, test);
    }
    return node.origins != noStates;
}

/// Tries it in the engine until every origin is accounted for.
template <typename Try>
QList<Race::Branch> Race::branchesOf(const Node& node, Try attempt)
{
    QList<Branch> branches;
    for (StateSet left = node.origins; left != noStates;) {
        m_sets.pick(left, m_origin);
        m_current = m_origin;
        node.guard.applyTo(m_current);
        Take take = attempt();
        Clauses reads;
        for (const auto& [variable, value] : take.values) {
            if (const Clause* known = node.guard.find(variable); !known || !known->isExact()) {
                reads[variable] = {variable, m_origin[variable], m_origin[variable]};
                m_lesson.variables.insert(variable);
            }
        }
        const StateSet origins = m_sets.after(left, reads);
        left = m_sets.without(left, origins);
        m_sleeper = take.sleeper ? take.sleeper : m_sleeper;
        if (take.doubt && !take.sleeper)
            m_lesson.doubts.insert(*take.doubt);
        if (take.end == Take::Refused || take.sleeper || take.doubt)
            continue;

        Node next = node;
        for (const auto& [variable, value] : take.values)
            next.guard[variable] = {variable, m_origin[variable], m_origin[variable], value - m_origin[variable]};
        next.origins = origins;
        next.pose = take.pose;
        next.eventTick = node.tick + take.eventTicks;
        next.tick += take.ticks;
        next.read.clear();
        for (const auto& [variable, value] : take.values) {
            if (m_model.ledger.isMechanism(variable))
                next.read.insert(m_model.circuits.of(variable));
        }
        next.doorTicks = take.doorTicks;
        next.end = take.end;
        next.clocks = take.clocks;
        m_lesson.trodden.insert(take.pose.place);
        branches.append({std::move(next), std::move(take)});
    }
    return branches;
}

QList<Race::Branch> Race::awaitEvent(const Node& node)
{
    QList<Branch> branches = branchesOf(node, [&] {
        m_rehearsal.begin(m_current, node.guard, node.pose, m_isAlone);
        return m_rehearsal.awaitEvent();
    });
    for (auto& [next, take] : branches) {
        next.credit = std::min(node.credit + take.ticks, endless);
        if (next.pose == node.pose)
            continue;
        next.acts.append({node.pose, next.eventTick, {}, {}});
        next.errands.noteJump();
        next.credit = 0;
        next.isFirst = false;
    }
    return branches;
}

void Race::expand(const Node& node)
{
    if (node.end == Take::AtRest && node.isFirst)
        tryDeeds(node, endless);
    else if (node.end != Take::Racing && node.isFresh)
        conclude(node);
    if (node.end != Take::Racing)
        return;
    for (auto& [next, take] : awaitEvent(node)) {
        Node now = node;
        now.guard = next.guard.doing(node.guard);
        now.origins = next.origins;
        if (isOutdone(now, next) || (now.isFresh && !followToRest(now, {next})))
            continue;
        if (m_isAlone) {
            m_lesson.transient = now.deadline;
            continue;
        }
        next.isFresh = false;
        next.deadline = now.deadline;
        next.circuits = now.circuits;
        next.cycle = now.cycle;
        // On a clockwork's stage the party needs no time to walk, since it could have come to rest first.
        if (next.cycle && next.tick > next.deadline && !next.isFirst)
            next.credit = std::min(next.credit, 2 * turnTicks);
        if (next.isFirst || isWorthGoing(next, next.pose.place, next.tick - next.credit))
            queue(next);
        tryDeeds(now, take.eventTicks);
    }
}

bool Race::isOutdone(const Node& node, const Node& next)
{
    Ledger& ledger = m_model.ledger;
    const bool turnsFreely = !m_model.ties.feelsTurns(node.pose.place);
    std::vector<int> key{node.isFirst, turnsFreely && next.pose == node.pose ? -1 : static_cast<int>(node.pose.facing)};
    for (const Place place : {node.pose.place, next.pose.place})
        key.insert(key.end(), {place.level, place.tile.x, place.tile.y});
    for (const auto& [variable, origin, most, add] : next.guard) {
        const int now = origin + node.guard.addTo(variable);
        if (add == 0 && now == origin)
            continue;
        if (ledger.isCount(variable)) {
            key.insert(key.end(), {variable, add, add});
            continue;
        }
        const bool isIdle = ledger.isMechanism(variable) &&
                            isIdleDoor(m_model, variable, ledger.worksOf(variable, origin + add).state) &&
                            ledger.worksOf(variable, origin + add).pulses.isEmpty();
        const auto standFor = [&](int value) { return isIdle ? ledger.shapeOf(variable, value) : value; };
        if (ledger.shapeOf(variable, now) != ledger.shapeOf(variable, origin) ||
            standFor(origin + add) != standFor(origin))
            key.insert(key.end(), {variable, ledger.shapeOf(variable, now), standFor(origin + add)});
    }
    const Standing own{node.guard,    node.pose.facing, next.eventTick - node.tick, node.credit, node.doorTicks,
                       node.restarts, node.errands,     !node.owed.isEmpty()};
    QList<Standing>& rivals = m_standings[key];
    const auto outdoes = [&](const Standing& rival) {
        const int lead = rival.slack - own.slack;
        return lead >= 0 &&
               lead + rival.credit - turnTicks * turnsBetween(rival.facing, own.facing) >=
                   std::min(own.credit, endless - 2 * turnTicks) &&
               lead >= rival.doorTicks - own.doorTicks && rival.restarts <= own.restarts &&
               rival.errands.isAsFreeAs(own.errands) && rival.owes <= own.owes && rival.guard.askNoMoreThan(own.guard);
    };
    if (std::ranges::any_of(std::as_const(rivals), outdoes))
        return true;
    rivals.append(own);
    return false;
}

/// Lets the party stand still after the first of the chain, and makes a rule of each way in which that ends.
/// Returns whether there is any.
bool Race::followToRest(Node& node, QList<Node> chain)
{
    for (;;) {
        const Node last = chain.last();
        node.circuits += last.read;
        if (last.end != Take::Racing) {
            // There is no point in racing a train that only rolls to a stop.
            if (!std::ranges::all_of(node.clocks, &Clock::isCoasting) || !circuitsChanged(node, last).isEmpty() ||
                m_clockwork || m_model.circuits.reachesTrains())
                node.deadline = std::max(node.deadline, last.eventTick);
            conclude(last);
            return true;
        }
        const auto twin = std::find_if(chain.cbegin(), chain.cend() - 1, [&](const Node& earlier) {
            return earlier.pose == last.pose && earlier.guard.doTheSameAs(last.guard);
        });
        if (twin != chain.cend() - 1)
            return closeCycle(node, chain, twin - chain.cbegin());
        if (chain.size() > mostEvents) {
            m_lesson.doubts.insert({Doubt::EndlessMotion, node.pose.place});
            return false;
        }
        const QList<Branch> branches = awaitEvent(last);
        if (branches.size() != 1) {
            bool ends = false;
            for (const Branch& branch : branches)
                ends = followToRest(node, chain + QList{branch.node}) || ends;
            return ends;
        }
        chain.append(branches.first().node);
    }
}

/// The cycle is a rest, and one of its moments stands for all.
bool Race::closeCycle(Node& node, const QList<Node>& chain, qsizetype first)
{
    const Node& last = chain.last();
    QSet<int> circuits;
    std::optional<std::pair<std::vector<int>, qsizetype>> best;
    for (qsizetype index = first; index < chain.size() - 1; ++index) {
        const Node& moment = chain[index];
        std::vector<int> values{moment.pose.place.level, moment.pose.place.tile.x, moment.pose.place.tile.y};
        for (const Clause& clause : last.guard)
            values.push_back(moment.guard.addTo(clause.variable));
        bool canStop = true;
        for (const Clock& clock : moment.clocks) {
            canStop = canStop && clock.kind != Clock::Missile && clock.kind != Clock::Train;
            if (clock.kind != Clock::Missile)
                circuits.insert(m_model.circuits.of(clock.mechanism));
        }
        if (canStop && (!best || values < best->first))
            best = {values, index};
    }
    const auto movesParty = [&](int circuit) { return m_model.circuits.movesParty(circuit); };
    if (!best || std::ranges::any_of(circuits, movesParty)) {
        const Clock culprit = last.clocks.last();
        m_lesson.doubts.insert({Doubt::EndlessMotion, culprit.kind == Clock::Missile
                                                          ? node.pose.place
                                                          : m_model.layout[culprit.mechanism].site.place});
        return false;
    }
    for (const int circuit : std::as_const(circuits)) {
        if (!m_model.circuits.isClockwork(circuit))
            m_lesson.newClockwork = circuit;
    }
    if (circuits.size() > 1 && !m_lesson.newClockwork)
        m_lesson.doubts.insert({Doubt::TwoClockworks, node.pose.place});
    node.cycle = *circuits.cbegin();
    node.deadline = std::max(node.deadline, first == 0 ? 0 : chain[first].tick);
    Node rest = chain[best->second];
    rest.guard = last.guard.doing(rest.guard);
    conclude(rest);
    return true;
}

void Race::conclude(const Node& node)
{
    if (!node.owed.isEmpty() && node.end != Take::Won)
        return;
    const Rule rule{node.end == Take::Won ? std::nullopt : std::optional(node.pose), node.guard, node.acts,
                    node.eventTick, m_clockwork};
    m_account.charge(sizeof(Rule) + node.guard.size() * sizeof(Clause));
    m_lesson.rules.append(rule);
}

/// Whether the party could go on from there to meet what is under way. If not, it may as well come to rest first.
bool Race::isWorthGoing(const Node& node, Place place, int tick)
{
    Circuits& circuits = m_model.circuits;
    const auto canMeet = [&](const QSet<int>& some, int deadline) {
        return tick < deadline && std::ranges::any_of(
                                      some,
                                      [&](int circuit) {
                                          return circuits.movesParty(circuit) ||
                                                 tick + stepTicks * circuits.stepsTo(circuit, place) < deadline;
                                      });
    };
    if (!node.owed.isEmpty())
        return canMeet(node.owed, node.dueTick);
    if (node.cycle && m_model.ties.isSpecial(place) && circuits.isOnStage(*node.cycle, place))
        return true;
    if (node.cycle && place == node.pose.place && circuits.isOnStage(*node.cycle, place))
        return true;
    return canMeet(node.circuits, node.deadline);
}

void Race::tryDeeds(const Node& node, int slack)
{
    for (const Place place : node.isFirst ? QList{node.pose.place} : m_model.deeds.spotsAround(node.pose.place)) {
        const int walk = std::max(stepTicks * m_model.ground.stepsBetween(place, node.pose.place) - node.credit, 0);
        if (walk >= slack || (!node.isFirst && !isWorthGoing(node, place, node.tick + walk)))
            continue;
        for (const Deed& deed : m_model.deeds.at(place))
            tryDeed(node, slack, place, deed);
    }
}

/// Its circuits, less those that only have a door closing or lie under the party's feet.
QSet<int> Race::racedIn(const Node& node) const
{
    QSet<int> circuits;
    for (const Clock& clock : node.clocks) {
        if (clock.kind == Clock::Missile)
            return node.circuits;
        if (clock.kind != Clock::Gap)
            circuits.insert(m_model.circuits.of(clock.mechanism));
    }
    return circuits.isEmpty() ? node.circuits : circuits;
}

void Race::tryDeed(const Node& node, int slack, Place place, const Deed& deed)
{
    if (deed.isHasty && node.isFirst && node.end == Take::AtRest)
        return;
    Errands errands = node.errands;
    const int arrival = node.tick + stepTicks * m_model.ground.stepsBetween(place, node.pose.place);
    const auto ruling = node.isFirst ? Errands::Ruling::Allowed
                                     : errands.admit(m_model, place, deed, racedIn(node), arrival, node.deadline);
    if (ruling == Errands::Ruling::TooMany)
        m_lesson.shortcuts.insert(Assumption::ErrandsAreFew);
    if (ruling != Errands::Ruling::Allowed)
        return;
    Node able = node;
    able.errands = errands;
    if ((deed.goods && !narrow(able, m_model.ledger.countOf(*deed.goods), 1, endless)) ||
        (deed.needsChampion && !narrow(able, m_model.ledger.champions(), 1, endless)))
        return;
    const bool turnsFreely = !m_model.ties.feelsTurns(place);
    if (deed.kind != Deed::Step) {
        if (turnsFreely || deed.way.value_or(node.pose.facing) == node.pose.facing)
            tryFacing(able, slack, {place, deed.way.value_or(node.pose.facing)}, deed);
        return;
    }
    const Direction usual = node.isFirst && turnsFreely ? deed.way.value_or(node.pose.facing) : node.pose.facing;
    if (tryFacing(able, slack, {place, usual}, deed) && turnsFreely) {
        for (const int rightTurns : {1, 2, 3})
            tryFacing(able, slack, {place, turned(usual, rightTurns)}, deed);
    }
}

bool Race::tryFacing(const Node& node, int slack, Pose pose, const Deed& deed)
{
    const int cost = stepTicks * m_model.ground.stepsBetween(pose.place, node.pose.place) +
                     turnTicks * turnsBetween(node.pose.facing, pose.facing);
    bool facingMatters = false;
    bool tickMatters = true;
    for (int delay = std::max(cost - node.credit, 0); delay < slack && std::exchange(tickMatters, false); ++delay) {
        for (auto& [next, take] : perform(node, slack, pose, deed, delay)) {
            const bool hasTimeToTurn = cost < node.credit || take.waitsForDoor;
            facingMatters = facingMatters || m_model.ties.feelsTurns(next.pose.place) || take.crossesTurns ||
                            (next.end == Take::Racing && hasTimeToTurn);
            if (take.restarts && !mayRestart(next, deed, take))
                continue;
            tickMatters = tickMatters || (take.overlaps && !take.restarts);
            advance(node, {next, take}, {pose, node.tick + delay, deed, take.script});
        }
    }
    return facingMatters;
}

QSet<int> Race::circuitsChanged(const Node& before, const Node& after) const
{
    QSet<int> circuits;
    for (const Clause& clause : after.guard) {
        if (m_model.ledger.isMechanism(clause.variable) && clause.add != before.guard.addTo(clause.variable))
            circuits.insert(m_model.circuits.of(clause.variable));
    }
    return circuits;
}

void Race::advance(const Node& node, Branch branch, const Act& act)
{
    auto& [next, take] = branch;
    const bool meetsRace = take.circuits.intersects(node.circuits);
    const QSet<int> changed = circuitsChanged(node, next);
    if (act.deed.kind == Deed::Step)
        next.errands.noteStep(m_model, act.pose.place, act.deed.way.value_or(Direction::North), next.pose.place,
                              changed, node.isFirst ? changed : node.circuits);
    else if (next.pose.place != act.pose.place)
        next.errands.noteJump();
    if (meetsRace || !take.gains.isEmpty() || take.recruits)
        next.errands.noteProfit(act.tick);

    if (take.circuits.intersects(node.owed)) {
        next.owed.clear();
    } else if (take.startsClock && !meetsRace && !node.isFirst && !node.cycle && node.owed.isEmpty() &&
               std::ranges::none_of(node.circuits, [&](int circuit) { return m_model.circuits.movesParty(circuit); }) &&
               std::ranges::count(take.clocks, Clock::Missile, &Clock::kind) == 0) {
        next.owed = node.circuits;
        next.dueTick = node.deadline;
    }
    next.acts.append(act);
    next.isFresh = node.isFirst || take.startsClock || meetsRace;
    next.isFirst = false;
    next.credit = 0;
    if (next.isFresh) {
        next.deadline = 0;
        next.circuits.clear();
        next.cycle.reset();
    }
    next.isFresh = next.isFresh || next.end == Take::Won;
    queue(std::move(next));
}

/// There is no end to the ways of setting a delay off again while it runs, so only a few are tried.
bool Race::mayRestart(Node& node, const Deed& deed, const Take& take)
{
    const bool counts =
        std::ranges::any_of(take.circuits, [&](int circuit) { return m_model.circuits.counts(circuit); });
    if (counts ? ++node.restarts <= 2 : deed.kind == Deed::Step && ++node.restarts <= 1)
        return true;
    m_lesson.shortcuts.insert(Assumption::DelaysRunOut);
    if (counts)
        m_lesson.doubts.insert({Doubt::RepeatedDelay, node.pose.place});
    return false;
}

template <typename Change>
void Race::fork(QList<Branch>& branches, int count, Change change)
{
    for (Branch& branch : std::exchange(branches, {})) {
        if (Branch zero = branch; narrow(zero.node, count, 0, 0))
            branches += change(zero);
        if (narrow(branch.node, count, 1, endless))
            branches.append(branch);
    }
}

QList<Race::Branch> Race::withGains(Branch branch, const Deed& deed)
{
    const Ledger& ledger = m_model.ledger;
    const Goods& goods = m_model.goods;
    const QMap<int, int> gains = branch.take.gains;
    Clauses& guard = branch.node.guard;
    if (deed.goods && goods.isCounted(*deed.goods))
        --guard[ledger.countOf(*deed.goods)].add;
    if (branch.take.recruits)
        ++guard[ledger.champions()].add;
    for (const auto& [kind, count] : gains.asKeyValueRange()) {
        if (goods.isCounted(kind))
            guard[ledger.countOf(kind)].add += count;
    }

    QList<Branch> branches{branch};
    const auto raise = [&](QList<Branch> some, int flag) {
        fork(some, flag, [flag](Branch first) {
            ++first.node.guard[flag].add;
            return QList{first};
        });
        return some;
    };
    for (const int kind : gains.keys()) {
        if (!goods.isCounted(kind))
            branches = raise(branches, ledger.countOf(kind));
    }
    if (deed.picksUp() && !gains.isEmpty() && m_model.start.party.champions.isEmpty())
        fork(branches, ledger.champions(), [&](const Branch& lone) { return raise({lone}, ledger.overreach()); });
    return branches;
}

QList<Race::Branch> Race::perform(const Node& node, int slack, Pose pose, const Deed& deed, int delay)
{
    const auto attempt = [&] {
        m_rehearsal.begin(m_current, node.guard, pose, m_isAlone);
        return m_rehearsal.perform(deed, delay, slack);
    };
    QList<Branch> branches;
    for (const Branch& branch : branchesOf(node, attempt))
        branches += withGains(branch, deed);
    return branches;
}

} // namespace dm::prover
