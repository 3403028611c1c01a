#pragma once

#include "game/prover/Doubt.h"
#include "game/prover/search/Clocks.h"
#include "game/prover/search/Footprint.h"
#include "game/rules/Script.h"

namespace dm::prover {

/// What came of one try in the engine.
struct Take {
    enum End : std::uint8_t {
        Refused, ///< By the rules, or by what is assumed of the player.
        Racing,  ///< Something is under way.
        AtRest,
        Won,
    };

    End end = Refused;
    Pose pose;
    int ticks = 0;
    int eventTicks = 0; ///< Those before it only waited for idle doors.
    Script script;
    std::vector<std::pair<int, int>> values; ///< Each variable of its footprint, as it is afterwards.
    QMap<int, int> gains;                    ///< By kind of item.
    bool recruits = false;
    QList<Place> passed; ///< The pits, stairs and teleporters that have taken the party on.

    QList<Clock> clocks; ///< Those that run afterwards.
    int doorTicks = 0;   ///< Until the idle doors are open.
    QSet<int> circuits;  ///< Those that the deed itself touched.
    bool startsClock = false;
    bool overlaps = false; ///< Another was running, so the very tick may matter.
    bool restarts = false; ///< What it started feeds one that was running.
    bool waitsForDoor = false;
    bool crossesTurns = false;  ///< It has come by a tile that feels the party's facing.
    std::optional<int> sleeper; ///< It touched a clockwork that was stopped, and so proves nothing.
    std::optional<Doubt> doubt;
};

/// Asks the game's own rules what a deed or a wait does.
class Rehearsal {
public:
    explicit Rehearsal(Model& model);

    /// Clockwork runs only if the `guard` has read it. If that `isAlone`, so does everything else.
    void begin(const Valuation& state, const Clauses& guard, Pose pose, bool isAlone);
    /// After `delay` ticks. It may wait for a door, but the deed must be done before `limit`.
    Take perform(const Deed& deed, int delay, int limit);
    /// Until a wire acts or something arrives; or if nothing is under way, until the doors are still.
    Take awaitEvent();

private:
    bool command(const Command& order);
    /// Returns whether anything happened.
    bool pass(int ticks);
    void wait(int ticks);
    bool absorb(const Events& events, const Firings& firings);

    bool suitsTrains(const Deed& deed) const;
    bool carryOut(const Deed& deed, int limit);
    bool step(Direction way, int limit);
    bool drive(const Deed& deed);
    bool forage(const Deed& deed);
    bool hurl(const Deed& deed);
    void awaitLanding(bool (*isMeant)(const Missile&));
    bool lure(Place place);
    void compareClocks(const QList<Clock>& before);
    void findDoubts();
    Take finish();

    Model& m_model;
    Ledger& m_ledger;
    GameState& m_state;
    Footprint m_footprint;
    const Valuation* m_values = nullptr;
    const Clauses* m_guard = nullptr;
    Take m_take;
    QList<Place> m_airspace; ///< Where the party's missile has been.
    bool m_hasHitReceptor = false;
};

} // namespace dm::prover
