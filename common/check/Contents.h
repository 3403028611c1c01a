#pragma once

#include "common/map/Parts.h"

#include <functional>

// Items inside other things: what may hold them, and how to reach them.

namespace dm {

/// The index of an item among the contents of a part, then of one inside that, and so on. Empty for the part itself.
using ContentPath = QList<qsizetype>;

inline constexpr int unlimitedCapacity = std::numeric_limits<int>::max();

/// How many items a part of this type holds in play. Nothing is known against an undeclared type.
DM_EXPORT int capacityOf(const Catalogs& catalogs, PartKind kind, const TypeDef& type);

/// Visits every item at any depth, each before those inside it.
DM_EXPORT void forEachContent(const QList<Content>& contents,
                              const std::function<void(const Content&, const ContentPath&)>& visit);

/// The parameters or the contents of what the path leads to, which must be there.
DM_EXPORT Params& paramsAt(Details& details, const ContentPath& path);
DM_EXPORT QList<Content>& contentsAt(Details& details, const ContentPath& path);

} // namespace dm
