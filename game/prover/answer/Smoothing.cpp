#include "game/prover/answer/Smoothing.h"

namespace dm::prover {

Walkthrough smoothed(const World& world, const GameState& start, const Walkthrough& jerky)
{
    // The last feat stays, since it may be the fatal one.
    QSet<int> departures;
    for (const Feat& feat : jerky.feats.mid(0, jerky.feats.size() - 1)) {
        if (feat.kind == Feat::Drive)
            departures.insert(feat.line);
    }

    Walkthrough smooth{{}, jerky.trail, {}};
    constexpr std::array stopAndGo{Verb::Back, Verb::Wait, Verb::Forward, Verb::Wait};
    auto feat = jerky.feats.begin();
    for (int done = 0; done < jerky.script.size();) {
        const Script next = jerky.script.mid(done, stopAndGo.size());
        if (std::ranges::equal(next, stopAndGo, {}, &Command::verb) && departures.contains(done + 3) && done > 0 &&
            smooth.script.last().verb == Verb::Wait) {
            smooth.script.last().ticks += next[1].ticks + next[3].ticks;
            done += static_cast<int>(stopAndGo.size());
            feat = std::find_if(feat, jerky.feats.end(), [&](const Feat& each) { return each.line > done; });
            continue;
        }
        smooth.script.append(jerky.script[done++]);
        for (; feat != jerky.feats.end() && feat->line <= done; ++feat)
            smooth.feats.emplace_back(*feat).line = static_cast<int>(smooth.script.size());
    }

    const auto endOf = [&](const Script& script) {
        GameState state = start;
        runScript(world, state, script);
        state.party.stillTicks = 0;
        return state;
    };
    return smooth.script.size() < jerky.script.size() && endOf(smooth.script) == endOf(jerky.script) ? smooth : jerky;
}

} // namespace dm::prover
