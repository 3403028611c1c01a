#include "game/prover/Prover.h"

#include "common/base/Task.h"
#include "game/prover/answer/Actor.h"
#include "game/prover/answer/Caveats.h"
#include "game/prover/answer/Charting.h"
#include "game/prover/answer/Frontier.h"
#include "game/prover/answer/Lairs.h"

#include <QThread>

namespace dm::prover {
namespace {

/// Enough for the deepest diagram. Only what is used takes up memory.
constexpr uint stackBytes = 256U << 20U;

enum class Luck : std::uint8_t { None, All };

/// The same, but nothing that its monsters drop is left to chance.
Dungeon withLuck(Dungeon dungeon, Luck luck)
{
    for (MonsterType type : QList(dungeon.catalogs.monsters.types())) {
        if (type.loot.isEmpty())
            continue;
        type.loot.removeIf(
            [luck](const MonsterType::Loot& loot) { return loot.chance < (luck == Luck::All ? 1 : 100); });
        for (MonsterType::Loot& loot : type.loot)
            loot.chance = 100;
        dungeon.catalogs.monsters.put(type);
    }
    return dungeon;
}

GameState pacified(const World& world, GameState state)
{
    runScript(world, state, {Command::play(Difficulty::Peaceful)});
    return state;
}

/// One search, from one state.
struct Search {
    Search(const World& certain, const GameState& state, const Lures& lures, Watch& watch)
        : model(certain, state, lures, watch)
    {
    }

    void explore(Reach::Until until)
    {
        while (!reach->explore(until))
            restart();
    }

    void restart()
    {
        reach.reset();
        reach = std::make_unique<Reach>(model);
    }

    Model model;
    std::unique_ptr<Reach> reach = std::make_unique<Reach>(model);
};

class Inquiry {
public:
    Inquiry(const World& world, const GameState& state, Watch& watch, Proof& proof)
        : m_world(world), m_certain(withLuck(world.dungeon(), Luck::None)), m_start(pacified(world, state)),
          m_watch(watch), m_proof(proof)
    {
    }

    void answer(Question question)
    {
        auto search = std::make_unique<Search>(m_certain, m_start, Lures(), m_watch);
        search->model.depth = question.depth;
        m_proof.assumptions = assumptionsOf(search->model, {});
        m_proof.doubts = doubtsAbout(search->model);
        m_chances = chancesIn(m_world, search->model);
        if (question.seeksTrap)
            m_proof.chart = chartOf(search->model);
        explore(*search, Reach::Until::Win);
        if (search->reach->won() == noStates && search->reach->shortcuts().contains(Assumption::ErrandsAreFew)) {
            m_triesAllErrands = search->model.triesAllErrands = true;
            search->restart();
            explore(*search, Reach::Until::Win);
        }
        if (search->reach->won() == noStates) {
            concludeWithoutWin(std::move(search));
            return;
        }
        findRoute(*search);
        if (question.seeksTrap && m_proof.route)
            findTrap(std::move(search));
    }

private:
    void enter(Progress::Stage stage)
    {
        m_watch.progress().stage = stage;
        m_watch.progress().percent = 0;
    }

    /// What it has found is noted even if the budget runs out.
    void explore(Search& search, Reach::Until until)
    {
        const auto takeNote = [&] {
            m_proof.reached = tilesReached(search.model, search.reach->trodden());
            m_proof.doubts.insert(search.reach->doubts().begin(), search.reach->doubts().end());
            m_proof.assumptions = assumptionsOf(search.model, search.reach->shortcuts());
        };
        try {
            search.explore(until);
        } catch (const Halt&) {
            takeNote();
            throw;
        }
        takeNote();
        m_proof.edge = edgeOf(search.model, m_proof.reached);
    }

    void concludeWithoutWin(std::unique_ptr<Search> search)
    {
        const std::set<Site> inRange = sitesInRange(search->model, m_proof.reached);
        Places exposed;
        for (const Site& site : inRange)
            exposed.insert(site.place);
        m_proof.doubts.merge(doubtsAboutSallies(search->model, exposed));
        m_proof.doubts.merge(doubtsAboutShots(search->model, m_proof.reached, inRange));
        search.reset();
        const Lures lures = luresIn(m_certain, m_start, m_watch);
        if (m_proof.doubts.empty() && !lures.places.isEmpty())
            m_proof.doubts = hopesFrom(m_certain, m_start, lures);
        if (m_proof.doubts.empty() && couldLuckWin(m_start, lures))
            m_proof.doubts = m_chances;
        m_proof.isExplored = m_proof.doubts.empty();
        m_proof.verdict = m_proof.isExplored ? Finding::Unwinnable : Finding::Unknown;
    }

    bool couldLuckWin(const GameState& state, const Lures& lures)
    {
        return !m_chances.empty() && !hopesFrom(World(withLuck(m_world.dungeon(), Luck::All)), state, lures).empty();
    }

    bool couldLuckLose()
    {
        if (m_chances.empty())
            return false;
        m_proof.assumptions.append(Assumption::LuckIsAllOrNone);
        const World lucky(withLuck(m_world.dungeon(), Luck::All));
        Search search(lucky, m_start, {}, m_watch);
        while (!search.reach->isComplete())
            search.explore(Reach::Until::Pause);
        return !search.reach->doubts().empty() || search.reach->lost() != noStates;
    }

    GameState replay(const Script& script) const
    {
        GameState state = m_start;
        runScript(m_world, state, script);
        return state;
    }

    void findRoute(Search& search)
    {
        Place end;
        for (const Thrift thrift : {Thrift::None, Thrift::SavesSpares}) {
            Walkthrough route =
                enact(m_world, search.model, planFor(*search.reach, search.model, search.reach->won(), thrift));
            if (search.model.isWin(replay(route.script))) {
                m_proof.route = std::move(route);
                return;
            }
            end = route.trail.last();
            // A route that is found first may not be the one that a real party can take.
            if (thrift == Thrift::None)
                explore(search, Reach::Until::Pause);
        }
        m_proof.doubts.insert({Doubt::FailedReplay, end});
    }

    void findTrap(std::unique_ptr<Search> search)
    {
        StateSet lost = noStates;
        do {
            enter(Progress::Exploring);
            explore(*search, Reach::Until::Pause);
            enter(Progress::SearchingBack);
            lost = search->reach->lost();
        } while (lost == noStates && !search->reach->isComplete());
        Reach& reach = *search->reach;
        m_proof.isExplored = m_proof.doubts.empty() && reach.isComplete();
        if (lost == noStates) {
            search.reset();
            if (m_proof.doubts.empty() && couldLuckLose())
                m_proof.doubts = m_chances;
            m_proof.verdict = m_proof.doubts.empty() ? Finding::Safe : Finding::Unknown;
            return;
        }
        Walkthrough trap = enact(m_world, search->model, planFor(reach, search->model, lost));
        search.reset();
        const GameState end = replay(trap.script);
        std::set<Doubt> hopes =
            trap.feats.isEmpty() ? std::set<Doubt>{{Doubt::FailedReplay}} : hopesFrom(m_certain, end, {});
        if (hopes.empty() && couldLuckWin(end, {}))
            hopes = m_chances;
        if (!hopes.empty()) {
            m_proof.doubts.merge(hopes);
            return;
        }
        m_proof.verdict = Finding::Losable;
        m_proof.trap = std::move(trap);
        m_proof.doubts.clear();
    }

    /// Searches afresh from a state of the real game, for any reason to think that it might be won.
    std::set<Doubt> hopesFrom(const World& certain, const GameState& state, const Lures& lures)
    {
        enter(Progress::Confirming);
        Search search(certain, state, lures, m_watch);
        search.model.triesAllErrands = search.model.triesAllErrands || m_triesAllErrands;
        search.explore(Reach::Until::Win);
        std::set<Doubt> doubts = doubtsAbout(search.model);
        doubts.insert(search.reach->doubts().begin(), search.reach->doubts().end());
        if (const StateSet won = search.reach->won(); won != noStates)
            doubts.insert(doubtIn(planFor(*search.reach, search.model, won), state.party.pose.place));
        return doubts;
    }

    const World& m_world;
    const World m_certain;
    const GameState m_start;
    Watch& m_watch;
    Proof& m_proof;
    std::set<Doubt> m_chances; ///< They are doubts only if all the luck in the world gives another answer.
    bool m_triesAllErrands = false;
};

} // namespace

Proof prove(const World& world, const GameState& state, Budget budget, Progress& progress, Question question)
{
    Proof proof;
    proof.assumptions = standingAssumptions();
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        Watch watch(budget, progress);
        try {
            bool isAnswered = false;
            progress.task.run([&] {
                Inquiry(world, state, watch, proof).answer(question);
                isAnswered = true;
            });
            if (!isAnswered)
                throw Halt(Halt::Cancelled);
        } catch (const Halt& halt) {
            constexpr std::array kinds{Doubt::OutOfTime, Doubt::OutOfMemory, Doubt::Cancelled, Doubt::FailedReplay};
            if (halt.cause != Halt::GaveUp)
                proof.doubts.insert({kinds[halt.cause]});
        } catch (const std::bad_alloc&) {
            proof.doubts.insert({Doubt::OutOfMemory});
        }
    }));
    thread->setStackSize(stackBytes);
    thread->start();
    thread->wait();
    return proof;
}

Proof prove(const World& world, Budget budget)
{
    Progress progress;
    return prove(world, world.newGame(), budget, progress);
}

} // namespace dm::prover
