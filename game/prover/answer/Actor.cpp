#include "game/prover/answer/Actor.h"

#include "game/prover/answer/Kit.h"
#include "game/prover/answer/Scribe.h"
#include "game/prover/answer/Smoothing.h"
#include "game/rules/movement/Items.h"
#include "game/rules/party/Inventory.h"

namespace dm::prover {
namespace {

constexpr int longestWait = 3600 * ticksPerSecond;

class Actor {
public:
    Actor(const World& real, Model& model) : m_world(real), m_model(model), m_scribe(real, model.start) {}

    const Walkthrough& walkthrough() const { return m_scribe.walkthrough(); }

    /// Only the first rule of a plan does not begin at rest.
    bool follow(const Rule& rule, bool isAtRest)
    {
        if (isAtRest && !makeReady(rule))
            return false;
        const qint64 start = state().tick;
        const qsizetype feats = walkthrough().feats.size();
        for (const Act& act : rule.acts) {
            if (!goTo(act.pose, true) || !fetch(act.deed.goods))
                return false;
            const qint64 ticks = start + act.tick - state().tick;
            m_scribe.wait(ticks);
            if (act.deed.kind != Deed::Stay && !carryOut(act))
                return false;
            if (act.deed.kind == Deed::Stay && ticks > 0 && walkthrough().feats.size() == feats)
                m_scribe.noteFeat(Feat::Wait);
        }
        m_scribe.wait(start + rule.ticks - state().tick);
        if (rule.ticks > 0 && walkthrough().feats.size() == feats)
            m_scribe.noteFeat(Feat::Wait);
        return true;
    }

    /// One may start another, by killing what is under it.
    void awaitDoors()
    {
        for (int rounds = 0; rounds < 3; ++rounds)
            m_scribe.wait(ticksUntilDoorsStop(m_model, state()));
    }

private:
    const GameState& state() const { return m_scribe.state(); }
    Pose pose() const { return state().party.pose; }

    bool makeReady(const Rule& rule)
    {
        if (!rule.acts.isEmpty() && !goTo(rule.acts.first().pose, false))
            return false;
        // A walk need not wait for doors that it does not come to.
        const auto door =
            Terrain(m_world, state()).find<Door>(rule.acts.value(0).deed.target.value_or(Site{pose().place}));
        if (rule.clockwork || rule.acts.size() != 1 || rule.acts.first().deed.kind != Deed::Step ||
            (door && !door.state.isOn) || m_model.layout.hasRails(pose().place.moved(pose().facing)))
            awaitDoors();
        else if (door && door.state.isOn && !Door::isOpen(door.state))
            m_scribe.wait(ticksUntilStill(m_model, state(), door.index));
        return !rule.clockwork || awaitMoment(*rule.clockwork, rule.clauses);
    }

    bool awaitMoment(int clockwork, const Clauses& clauses)
    {
        const auto isAsAsked = [&](int member) {
            const Clause* clause = clauses.find(member);
            return !clause || m_model.ledger.worksIn(state(), member) == m_model.ledger.worksOf(member, clause->least);
        };
        for (int ticks = 0; ticks < longestWait; ++ticks) {
            if (std::ranges::all_of(m_model.circuits.membersOf(clockwork), isAsAsked))
                return true;
            m_model.watch.check();
            m_scribe.wait(1);
        }
        return false;
    }

    void face(Direction way)
    {
        while (pose().facing != way &&
               m_scribe.order({leftOf(pose().facing) == way ? Verb::TurnLeft : Verb::TurnRight}))
            m_model.watch.check();
    }

    /// In haste, it does not turn to look where it is going.
    bool goTo(Pose goal, bool isHasty)
    {
        Ground& ground = m_model.ground;
        while (pose().place != goal.place) {
            if (!ground.areaOf(goal.place) || ground.areaOf(goal.place) != ground.areaOf(pose().place))
                return false;
            const Direction way = ground.wayToward(pose().place, goal.place, pose().facing);
            if (!isHasty)
                face(way);
            m_model.watch.check();
            if (!m_scribe.order({stepToward(way, pose().facing)}))
                return false;
        }
        face(goal.facing);
        return true;
    }

    /// With no champion to give it to, an item stays in the hand.
    void stow()
    {
        if (state().party.hand)
            m_scribe.order(Command::stow());
    }

    bool fetch(std::optional<int> kind)
    {
        const std::optional<ItemState>& hand = state().party.hand;
        if (kind && hand && hand->contents.isEmpty() && isOfKind(m_model.goods, *hand, *kind))
            return true;
        stow();
        const std::optional<Pocket> pocket = kind ? pocketWith(m_model.goods, state().party, *kind) : std::nullopt;
        if (pocket && !pocket->inside)
            unpack(*pocket);
        return !kind || (pocket && m_scribe.order(Command::swap(*pocket)));
    }

    /// What is in a container stays with the party.
    void unpack(Pocket container)
    {
        for (qsizetype left = itemIn(state().party, container)->contents.size(); left > 0; --left) {
            m_scribe.order(Command::swap({container.champion, container.slot, 0}));
            stow();
        }
    }

    bool carryOut(const Act& act)
    {
        bool isNoted = false;
        for (const Command& command : act.script) {
            if (!obey(act.deed, command))
                return false;
            if (command.verb != Verb::Wait && !std::exchange(isNoted, true))
                m_scribe.noteFeat(act.deed.kind == Deed::Hop || act.deed.kind == Deed::Bail ? Feat::Drive : Feat::Step);
        }

        return true;
    }

    bool obey(const Deed& deed, const Command& command)
    {
        if (command.verb == Verb::Attack) {
            const std::optional<Command> blow = bestBlow(m_world, state());
            return blow && m_scribe.order(*blow);
        }
        if (deed.spell && command.verb == Verb::Cast)
            return cast(*deed.spell);
        const Site site = deed.target.value_or(Site());
        const bool isCart = !site.side && state().fleet.at(site.place);
        const bool isPile =
            site.side ? static_cast<bool>(Terrain(m_world, state()).find<Alcove>(site)) : deed.verb == Verb::Take;
        if (deed.picksUp() && (isCart ? m_model.goods.isCargoInert() : isPile && m_model.goods.isInert(site)))
            return dig(command, spotOf(site, command.corner));
        return m_scribe.order(command);
    }

    /// Down to the first item that is counted, or else to the bottom.
    bool dig(const Command& take, Spot spot)
    {
        for (QList<ItemState> pile = itemsAt(state(), spot); !pile.isEmpty();) {
            stow();
            if (!m_scribe.order(take))
                return !std::ranges::any_of(pile, [&](const ItemState& item) { return m_model.goods.isPrize(item); });
            if (m_model.goods.isPrize(pile.takeLast()))
                break;
        }
        return true;
    }

    /// Until it works.
    bool cast(SpellId spell)
    {
        const std::optional<Command> casting = bestCasting(m_world.dungeon().catalogs, state().party, spell);
        for (const qint64 start = state().tick;
             casting && state().tick - start < longestWait && state().outcome == Outcome::Playing;) {
            m_model.watch.check();
            if (!m_scribe.order(*casting))
                m_scribe.wait(ticksPerSecond);
            else if (m_scribe.has(EventKind::SpellCast))
                return true;
        }
        return false;
    }

    const World& m_world;
    Model& m_model;
    Scribe m_scribe;
};

} // namespace

Walkthrough enact(const World& real, Model& model, const Plan& plan)
{
    Actor actor(real, model);
    for (const Rule& rule : plan) {
        if (!actor.follow(rule, &rule != &plan.first()))
            break;
    }
    actor.awaitDoors();
    return smoothed(real, model.start, actor.walkthrough());
}

} // namespace dm::prover
