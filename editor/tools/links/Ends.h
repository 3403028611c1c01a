#pragma once

// The ends of links: which one the pointer means, and what lies at the other.

#include "editor/tools/Tool.h"

namespace dm::editor {

/// The mechanism under the pointer, or else one on its tile.
std::optional<ObjectRef> mechanismUnder(const Dungeon& dungeon, const Target& target);
/// What a click makes the Target of such a mechanism. Nothing if there is nothing here that it could use.
std::optional<ObjectRef> goalUnder(const Dungeon& dungeon, MechanismKind owner, const Target& target);
/// Outlines the end that a click would take, with its type and id; or else the tile.
Ghost ghostOfEnd(const Dungeon& dungeon, const std::optional<ObjectRef>& end, const Target& target);

/// All that wires and parameters join to an object, on any level: first what it works or names, then what works it.
QList<ObjectRef> otherEnds(const Document& document, const ObjectRef& object);

/// Goes round the other ends of the selection's links, and back to it. Any other selection or edit ends the round.
class LinkTour : public QObject {
public:
    explicit LinkTour(Document& document);

    /// Selects the next stop, or the first of a new round. Returns nothing if the selection has no links.
    std::optional<ObjectRef> next();
    /// The same, with a new round from what is selected now.
    std::optional<ObjectRef> followOn();

private:
    Document& m_document;
    QList<ObjectRef> m_stops; ///< The last is where the round began.
    qsizetype m_visited = 0;
};

} // namespace dm::editor
