#pragma once

// A link is whatever names an id: an end of a wire, or a parameter such as Target or Steps.

#include "editor/document/Transaction.h"

namespace dm::editor {

bool isLinked(const IdIndex& ids, const QString& id);
/// Has every link that names `from` name `to`.
void redirectLinks(Transaction& edit, const QString& from, const QString& to);
/// Removes the links to ids that have gone since `before`, and the wires of what is no longer a mechanism.
/// Returns a sentence that says what went; empty if nothing did.
QString dropLooseLinks(Transaction& edit, const IdCensus& before);

} // namespace dm::editor
