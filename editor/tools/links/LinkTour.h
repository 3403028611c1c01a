#pragma once

#include "editor/document/Document.h"

namespace dm::editor {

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
