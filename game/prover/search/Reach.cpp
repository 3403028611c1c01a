#include "game/prover/search/Reach.h"

#include "game/rules/Rules.h"
#include "game/rules/railway/Rolling.h"

namespace dm::prover {

Reach::Reach(Model& model)
    : m_model(model), m_account(model.watch), m_rehearsal(model), m_sets(model.watch), m_start(model.ledger.atFirst())
{
}

int Reach::addStation(Pose pose)
{
    m_account.charge(sizeof(Station) + 1024);
    m_sets.markAsToken(m_stations.emplace_back(pose, m_model.ledger.addCount()).token);
    return static_cast<int>(m_stations.size()) - 1;
}

int Reach::stationAt(Pose pose)
{
    pose = m_model.ground.stationOf(pose);
    if (const auto known = m_stationIndices.constFind({pose.place, pose.facing}); known != m_stationIndices.cend())
        return *known;
    const int station = addStation(pose);
    QList<Place> places = m_model.deeds.spotsAround(pose.place);
    std::ranges::stable_partition(
        places, [&](Place place) { return std::ranges::count(m_model.deeds.at(place), Deed::Step, &Deed::kind) > 0; });
    for (const Place place : std::as_const(places))
        at(station).posts.push_back({{place, pose.facing}});
    m_model.watch.progress().percent = 100 * station / (m_model.ground.stationCount() + station / 8 + 2);
    return *m_stationIndices.insert({pose.place, pose.facing}, station);
}

StateSet Reach::statesAt(int station, StateSet states, int add)
{
    Clauses here;
    here[at(station).token] = {at(station).token, 1, 1, add};
    return m_sets.after(states, here);
}

/// The states at a station, as far as its deeds are known to tell them apart.
StateSet Reach::outlookAt(int station)
{
    at(station).variables.insert(at(station).token);
    return statesAt(station, m_sets.projected(states(), at(station).variables), -1);
}

/// Clockwork that is in its cycle before the party can get there is set to a moment of that cycle.
bool Reach::passOver(int clockwork)
{
    const Pose pose = m_model.start.party.pose;
    if (!m_model.ledger.start().missiles.isEmpty() || areTrainsAbout(m_model.start))
        return false;
    const Lesson lesson = Race(m_model, m_rehearsal, m_sets).alone(pose, m_sets.only(m_start), clockwork);
    if (lesson.rules.size() != 1 || !lesson.rules.first().acts.isEmpty() ||
        lesson.transient > stepTicks * m_model.circuits.stepsTo(clockwork, pose.place))
        return false;
    lesson.rules.first().clauses.applyTo(m_start);
    return true;
}

QSet<int> Reach::circuitsUnderWay()
{
    Ledger& ledger = m_model.ledger;
    std::set<int> restless;
    ledger.load(m_start);
    for (const int mechanism : ledger.restless())
        restless.insert(m_model.circuits.of(mechanism));
    QSet<int> circuits;
    for (const int circuit : restless) {
        if (!m_model.circuits.isClockwork(circuit) || !passOver(circuit))
            circuits.insert(circuit);
    }
    if (areTrainsAbout(m_model.start))
        circuits.insert(m_model.circuits.of(m_model.world.wagons().first()));
    return circuits;
}

void Reach::begin()
{
    const Pose pose = m_model.start.party.pose;
    const QSet<int> circuits = circuitsUnderWay();
    const StateSet first = m_sets.only(m_start);
    addStation(pose);
    addStation(pose);
    m_start.set(at(origin).token, 1);
    m_history = {m_sets.only(m_start)};
    m_trodden.insert(pose.place);

    Lesson lesson;
    if (m_model.start.outcome == Outcome::Won)
        lesson.rules.append(Rule());
    else if (m_model.start.outcome == Outcome::Playing)
        lesson = Race(m_model, m_rehearsal, m_sets).fromStart(pose, first, circuits);
    learn(origin, lesson);
    applyMoves();
}

/// Returns the stations to which new moves lead.
QList<int> Reach::learn(int station, const Lesson& lesson)
{
    m_trodden += lesson.trodden;
    m_doubts.insert(lesson.doubts.begin(), lesson.doubts.end());
    m_shortcuts.insert(lesson.shortcuts.begin(), lesson.shortcuts.end());
    m_newClockwork = lesson.newClockwork;
    if (std::ranges::count(lesson.doubts, Doubt::SteeringTrain, &Doubt::kind) > 0)
        m_model.watch.loseHope();
    QList<int> ends;
    for (const Rule& rule : lesson.rules) {
        Move move{rule, rule.clauses, rule.end ? stationAt(*rule.end) : goal};
        move.clauses[at(station).token] = {at(station).token, 1, 1, -1};
        Clause& arrival = move.clauses[at(move.to).token];
        arrival = {arrival.variable, arrival.least, arrival.least, arrival.add + 1};
        if (move.clauses.doTheSameAs({}) || !m_moves.add(move.clauses))
            continue;
        m_account.charge(sizeof(Move) + 3 * move.clauses.size() * sizeof(Clause) +
                         256 * static_cast<size_t>(rule.acts.size()));
        ends.append(move.to);
        m_knowsWin = m_knowsWin || move.to == goal;
        at(station).moves.push_back(std::move(move));
    }
    return ends;
}

void Reach::applyMoves()
{
    if (const StateSet all = m_moves.closure(states()); all != states())
        m_history.push_back(all);
    m_hasWon = m_hasWon || (m_knowsWin && withinMeans(won()) != noStates);
}

StateSet Reach::withinMeans(StateSet states)
{
    Clauses proper;
    proper[m_model.ledger.overreach()].most = 0;
    return m_sets.after(states, proper);
}

StateSet Reach::lost()
{
    const StateSet hopeful = m_sets.united(won(), m_sets.without(states(), m_studied));
    return m_sets.without(states(), m_moves.closureBack(hopeful, states()));
}

bool Reach::mustStop() const
{
    return m_newClockwork || (m_until == Until::Win && m_hasWon);
}

/// What a new move opens up is explored at once, so that variables which belong together get neighbouring levels.
void Reach::studyPosts(int station, Effort effort)
{
    StateSet outlook = outlookAt(station);
    for (Post& post : at(station).posts) {
        if (post.isLongRace && effort != Effort::All)
            continue;
        const StateSet news = m_sets.without(m_sets.projected(outlook, post.variables), post.studied);
        if (news == noStates)
            continue;
        const StateSet here = statesAt(station, states(), -1);
        const size_t height = m_sets.height();
        const Lesson lesson =
            Race(m_model, m_rehearsal, m_sets).fromRest(post.pose, m_sets.matching(here, news, post.variables));
        post.variables.insert(lesson.variables.begin(), lesson.variables.end());
        post.isLongRace = lesson.rules.size() > 30;
        post.studied = m_sets.projected(here, post.variables);
        at(station).variables.insert(lesson.variables.begin(), lesson.variables.end());
        const QList<int> ends = learn(station, lesson);
        if (m_sets.height() != height)
            applyMoves();
        for (const int end : ends) {
            if (!at(end).isVisited && at(end).pose.place.level == post.pose.place.level)
                study(end, Effort::SkipLongRaces);
        }
        if (m_sets.height() != height || mustStop())
            break;
        outlook = outlookAt(station);
    }
}

void Reach::study(int station, Effort effort)
{
    at(station).isVisited = true;
    if (std::exchange(at(station).lastEffort, effort) < effort)
        at(station).lastSeen = noStates;
    while (!mustStop() && at(station).lastSeen != states()) {
        const StateSet before = states();
        const size_t height = m_sets.height();
        studyPosts(station, effort);
        if (!mustStop() && m_sets.height() == height)
            at(station).lastSeen = before;
    }
}

/// Studies the visited stations of one level again, or of all. Returns whether more is reached.
bool Reach::review(std::optional<int> level, Effort effort)
{
    const StateSet before = states();
    for (int station = static_cast<int>(m_stations.size()) - 1; station > goal; --station) {
        const int own = at(station).pose.place.level;
        if (at(station).isVisited && level.value_or(own) == own)
            study(station, effort);
    }
    applyMoves();
    return states() != before;
}

bool Reach::explore(Until until)
{
    m_until = until;
    if (m_history.empty())
        begin();
    for (int level = m_model.start.party.pose.place.level; !mustStop();) {
        if (until == Until::Pause && m_sets.nodeCount() >= m_nextPause) {
            m_studied = states();
            for (size_t station = m_stations.size() - 1; station > goal; --station)
                study(static_cast<int>(station), Effort::All);
            applyMoves();
            m_nextPause = 2 * m_sets.nodeCount();
            break;
        }
        if (review(level, Effort::SkipLongRaces) || review(level, Effort::All))
            continue;
        const auto next =
            std::ranges::find(m_stations.begin() + goal + 1, m_stations.end(), false, &Station::isVisited);
        if (next != m_stations.end()) {
            level = next->pose.place.level;
            study(static_cast<int>(next - m_stations.begin()), Effort::SkipLongRaces);
        } else if (!review(std::nullopt, Effort::All)) {
            m_studied = states();
            break;
        }
    }
    if (m_newClockwork)
        m_model.circuits.makeClockwork(*m_newClockwork);
    return !m_newClockwork;
}

} // namespace dm::prover
