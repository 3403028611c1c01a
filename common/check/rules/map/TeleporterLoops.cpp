#include "common/check/Cycles.h"
#include "common/check/Inspection.h"

#include <algorithm>

namespace dm {
namespace {

constexpr const char* teleporterLoop = "teleporter-loop";

/// A teleporter or a pit, and where it sends things.
struct Jump {
    const Part* part;
    Place to;
    bool startsActive;
    int circuit = noCycle; ///< Shared by all that wires join, however indirectly.
};

QList<Jump> jumpsOf(const Inspection& inspection)
{
    QList<Jump> jumps;
    for (const Part* teleporter : inspection.mechanisms(MechanismKind::Teleporter)) {
        if (const std::optional<Site> target = inspection.targetOf(*teleporter))
            jumps.append({teleporter, target->place, inspection.settings(*teleporter).flag(u"isOpened")});
    }
    for (const Part* pit : inspection.mechanisms(MechanismKind::Pit)) {
        const Settings settings = inspection.settings(*pit);
        if (const auto landing = inspection.dungeon.placeBelow(pit->place); landing && !settings.flag(u"isIllusory"))
            jumps.append({pit, *landing, settings.flag(u"isOpened")});
    }
    return jumps;
}

void findCircuits(const Inspection& inspection, QList<Jump>& jumps)
{
    const auto nodeOf = [&](const Part* part) { return static_cast<int>(part - inspection.parts.data()); };
    Graph bothWays(inspection.parts.size());
    for (const Connection& wire : inspection.connections()) {
        bothWays[nodeOf(wire.source)].append(nodeOf(wire.target));
        bothWays[nodeOf(wire.target)].append(nodeOf(wire.source));
    }
    const QList<int> circuits = cyclesOf(bothWays);
    for (Jump& jump : jumps)
        jump.circuit = circuits[nodeOf(jump.part)];
}

/// A teleporter onto itself is a loop of one, unless it turns.
QList<QList<Jump>> loopsOf(const Inspection& inspection, const QList<Jump>& jumps)
{
    QMap<Place, int> nodes;
    for (int node = 0; node < jumps.size(); ++node)
        nodes.insert(jumps[node].part->place, node);
    Graph graph;
    for (const Jump& jump : jumps)
        graph.append(nodes.contains(jump.to) ? QList{nodes.value(jump.to)} : QList<int>());

    const QList<int> cycles = cyclesOf(graph);
    QMap<int, QList<Jump>> loops;
    for (int node = 0; node < jumps.size(); ++node) {
        const Jump& jump = jumps[node];
        if (cycles[node] != noCycle)
            loops[cycles[node]].append(jump);
        else if (jump.to == jump.part->place && sameName(inspection.settings(*jump.part).text(u"Turn"), u"none"))
            loops[node].append(jump);
    }
    return loops.values();
}

bool carriesOneMover(const Inspection& inspection, const QList<Jump>& loop)
{
    constexpr QStringView missiles = u"movesMissiles";
    constexpr std::array<QStringView, 4> movers{u"movesParty", u"movesMonsters", u"movesItems", missiles};
    return std::ranges::any_of(movers, [&](QStringView mover) {
        return std::ranges::all_of(loop, [&](const Jump& jump) {
            return jump.part->type->mechanism == MechanismKind::Pit ? mover != missiles
                                                                    : inspection.settings(*jump.part).flag(mover);
        });
    });
}

/// Whether one circuit switches two of them differently, and switches one off. Its timing is left to the author.
bool takesTurns(const Inspection& inspection, const QList<Jump>& loop)
{
    using Drive = std::set<std::tuple<const Part*, Cue::Kind, int, Action::Kind, int>>;
    std::map<int, std::set<std::pair<bool, Drive>>> drives;
    std::set<int> closers;
    for (const Jump& jump : loop) {
        if (jump.circuit == noCycle)
            continue;
        Drive drive;
        for (const Connection& wire : inspection.connectionsTo(*jump.part))
            drive.emplace(wire.source, wire.cue.kind, wire.cue.state, wire.action.kind, wire.delay);
        drives[jump.circuit].emplace(jump.startsActive, drive);
        if (inspection.isAskedTo(*jump.part, {Action::Close, Action::Toggle}))
            closers.insert(jump.circuit);
    }
    return std::ranges::any_of(closers, [&](int circuit) { return drives[circuit].size() > 1; });
}

void report(Inspection& inspection, const QList<Jump>& loop)
{
    const Jump& first = loop.first();
    if (loop.size() == 1 && inspection.settings(*first.part).text(u"Target").isEmpty()) {
        inspection.warning(
            "no-target",
            Inspection::tr("This %1 does nothing. Give it a Target, or a Turn.").arg(first.part->type->name),
            first.part->place);
        return;
    }
    const auto mayBeActive = [&](const Jump& jump) {
        return jump.startsActive || inspection.isAskedTo(*jump.part, {Action::Open, Action::Toggle});
    };
    const QString message =
        loop.size() == 1
            ? Inspection::tr("This %1 leads to its own tile and does not turn. Give it a Target elsewhere, or a Turn.")
                  .arg(first.part->type->name)
            : Inspection::tr(
                  "This %1 leads to %2, and in %3 jumps back here. Aim one teleporter of the loop at plain floor.")
                  .arg(first.part->type->name, inspection.describe(first.to), QString::number(loop.size()));
    if (std::ranges::all_of(loop, &Jump::startsActive))
        inspection.error(teleporterLoop, message, first.part->place);
    else if (std::ranges::all_of(loop, mayBeActive) && !takesTurns(inspection, loop))
        inspection.warning(teleporterLoop, Inspection::tr("Wires can switch on a loop. %1").arg(message),
                           first.part->place);
}

} // namespace

void checkTeleporterLoops(Inspection& inspection)
{
    QList<Jump> jumps = jumpsOf(inspection);
    if (jumps.isEmpty())
        return;
    findCircuits(inspection, jumps);
    for (const QList<Jump>& loop : loopsOf(inspection, jumps)) {
        if (carriesOneMover(inspection, loop))
            report(inspection, loop);
    }
}

} // namespace dm
