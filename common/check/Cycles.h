#pragma once

#include <QList>

namespace dm {

/// For each node, the nodes that it leads to.
using Graph = QList<QList<int>>;

inline constexpr int noCycle = -1;

/// Every node, in the order in which a depth-first search is done with them.
/// The edges that lead to an earlier node make no cycle.
QList<int> finishingOrder(const Graph& graph);

/// For each node, a number that it shares with exactly those nodes that it can both reach and be reached from, or
/// noCycle if there are no others. Takes linear time, and no stack however long the paths are.
QList<int> cyclesOf(const Graph& graph);

} // namespace dm
