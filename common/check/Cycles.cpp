#include "common/check/Cycles.h"

#include <utility>

namespace dm {
namespace {

Graph reversed(const Graph& graph)
{
    Graph back(graph.size());
    for (int from = 0; from < graph.size(); ++from) {
        for (const int to : graph[from])
            back[to].append(from);
    }
    return back;
}

} // namespace

QList<int> finishingOrder(const Graph& graph)
{
    QList<int> order;
    QList<bool> isSeen(graph.size(), false);
    QList<qsizetype> edgesTaken(graph.size(), 0);
    QList<int> path;
    const auto enter = [&](int node) {
        if (!std::exchange(isSeen[node], true))
            path.append(node);
    };
    for (int root = 0; root < graph.size(); ++root) {
        enter(root);
        while (!path.isEmpty()) {
            if (const int node = path.last(); edgesTaken[node] < graph[node].size())
                enter(graph[node][edgesTaken[node]++]);
            else
                order.append(path.takeLast());
        }
    }
    return order;
}

// Kosaraju's algorithm.
QList<int> cyclesOf(const Graph& graph)
{
    const Graph back = reversed(graph);
    QList<int> cycles(graph.size(), noCycle);
    QList<bool> isSeen(graph.size(), false);
    for (QList<int> order = finishingOrder(graph); !order.isEmpty();) {
        const int root = order.takeLast();
        if (std::exchange(isSeen[root], true))
            continue;
        for (QList<int> pending{root}; !pending.isEmpty();) {
            for (const int node : back[pending.takeLast()]) {
                if (std::exchange(isSeen[node], true))
                    continue;
                cycles[node] = cycles[root] = root;
                pending.append(node);
            }
        }
    }
    return cycles;
}

} // namespace dm
