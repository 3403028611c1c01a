#include "game/prover/Prover.h"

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

/// The same, but its monsters drop only what they drop for certain.
Dungeon withoutChance(Dungeon dungeon)
{
    for (MonsterType type : QList(dungeon.catalogs.monsters.types())) {
        if (type.loot.removeIf([](const MonsterType::Loot& loot) { return loot.chance < 100; }) > 0)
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
        : m_world(world), m_certain(withoutChance(world.dungeon())), m_start(pacified(world, state)), m_watch(watch),
          m_proof(proof)
    {
    }

    void answer(Question question)
    {
        auto search = std::make_unique<Search>(m_certain, m_start, Lures(), m_watch);
        m_proof.assumptions = assumptionsOf(search->model, {});
        m_proof.doubts = doubtsAbout(m_world, search->model);
        if (question == Question::CanItBeLost)
            m_proof.chart = chartOf(search->model);
        explore(*search, Reach::Until::Win);
        if (search->reach->won() == noStates && search->reach->shortcuts().contains(Assumption::ErrandsAreFew)) {
            m_triesAllErrands = search->model.triesAllErrands = true;
            search->restart();
            explore(*search, Reach::Until::Win);
        }
        if (search->reach->won() == noStates) {
            m_proof.doubts.merge(doubtsAboutSallies(search->model, m_proof.reached));
            search.reset();
            if (const Lures lures = luresIn(m_certain, m_start, m_watch);
                m_proof.doubts.empty() && !lures.places.isEmpty())
                m_proof.doubts = hopesFrom(m_start, lures);
            m_proof.isExplored = m_proof.doubts.empty();
            m_proof.verdict = m_proof.isExplored ? Finding::Unwinnable : Finding::Unknown;
            return;
        }
        findRoute(*search);
        if (question == Question::CanItBeLost && m_proof.route)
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

    GameState replay(const Script& script) const
    {
        GameState state = m_start;
        runScript(m_world, state, script);
        return state;
    }

    void findRoute(Search& search)
    {
        Walkthrough route = enact(m_world, search.model, planFor(*search.reach, search.model, search.reach->won()));
        if (const GameState end = replay(route.script); end.outcome == Outcome::Won)
            m_proof.route = std::move(route);
        else
            m_proof.doubts.insert({Doubt::FailedReplay, end.party.pose.place});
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
            m_proof.verdict = m_proof.doubts.empty() ? Finding::Safe : Finding::Unknown;
            return;
        }
        Walkthrough trap = enact(m_world, search->model, planFor(reach, search->model, lost));
        search.reset();
        std::set<Doubt> hopes =
            trap.feats.isEmpty() ? std::set<Doubt>{{Doubt::FailedReplay}} : hopesFrom(replay(trap.script), {});
        if (!hopes.empty()) {
            m_proof.doubts.merge(hopes);
            return;
        }
        m_proof.verdict = Finding::Losable;
        m_proof.trap = std::move(trap);
        m_proof.doubts.clear();
    }

    /// Searches afresh from a state of the real game, for any reason to think that it might be won.
    std::set<Doubt> hopesFrom(const GameState& state, const Lures& lures)
    {
        enter(Progress::Confirming);
        Search search(m_certain, state, lures, m_watch);
        search.model.triesAllErrands = search.model.triesAllErrands || m_triesAllErrands;
        search.explore(Reach::Until::Win);
        std::set<Doubt> doubts = doubtsAbout(m_world, search.model);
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
            Inquiry(world, state, watch, proof).answer(question);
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
