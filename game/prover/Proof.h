#pragma once

#include "game/prover/Doubt.h"
#include "game/prover/model/Layout.h"
#include "game/rules/Script.h"

namespace dm::prover {

/// docs/proving.md says what each means.
enum class Finding : std::uint8_t { Safe, Losable, Unwinnable, Unknown };
constexpr auto wordsOf(Finding /*any*/)
{
    return std::array{"safe", "losable", "unwinnable", "unknown"};
}

/// One thing that the party does on its way.
struct Feat {
    enum Kind : std::uint8_t {
        Step,
        Turn,
        Wait,
        Tread,
        PassWall,
        Fall,
        Teleport,
        Stairs,
        Press,
        Open, ///< Or shuts: it is a door's own button.
        Pull,
        Unlock,
        Use,
        Take,
        Put,
        Throw,
        Cast,
        Break,
        Defeat,
        Recruit,
        Board,
        Alight,
        Drive,
        Switch,
        Couple,
        Uncouple,
        Win,
    };

    Kind kind = Step;
    Pose pose;   ///< Where the party is beforehand, and the way that it faces or steps.
    Place place; ///< Of what it works on.
    std::optional<int> mechanism = {};
    std::optional<ItemId> item = {};
    std::optional<SpellId> spell = {};
    int ticks = 0; ///< Of a wait.
    int line = 0;  ///< Of the script, from 1.

    /// Whether it is more than getting about.
    bool isNotable() const { return kind > Wait; }
};

/// Play from the state that was asked about, with monsters defeated on meeting.
struct Walkthrough {
    Script script;
    QList<Place> trail; ///< Each tile that the party comes to. Two that are no neighbours are a fall or the like.
    QList<Feat> feats;
};

/// What unlocks what. Every edge leads to a higher rank.
struct Chart {
    struct Node {
        enum Kind : std::uint8_t { Start, Key, Trigger, Gate, Exit };

        Kind kind = Start;
        Site site;
        std::optional<int> mechanism = {};
        std::optional<ItemId> item = {};
        int rank = 0;
        QList<int> needs = {}; ///< The nodes from which edges come.
    };

    QList<Node> nodes;
};

struct Proof {
    Finding verdict = Finding::Unknown;
    QList<Assumption> assumptions;
    /// Has been replayed, and wins. An unknown verdict may have one too.
    std::optional<Walkthrough> route;
    /// Has been replayed, and no play wins after it. Its last feat is the fatal one.
    std::optional<Walkthrough> trap;
    std::set<Doubt> doubts; ///< Empty unless the verdict is unknown.

    Places reached;
    bool isExplored = false; ///< No other tile can be reached.
    /// The doors and secret walls beside the reached tiles that never open, and the locks among them that never turn.
    QList<int> edge;
    Chart chart;
};

} // namespace dm::prover
