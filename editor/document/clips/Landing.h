#pragma once

#include "editor/document/Transaction.h"
#include "editor/document/clips/Clip.h"
#include "editor/document/clips/Gathering.h"

namespace dm::editor {

/// What came of putting a clip down.
struct Landing {
    Selection placed;
    Tally replaced;
    Tally outside; ///< Past the edge of the level.
    Tally refused; ///< Loose objects that could not be where they came down.
    QStringList addedLevels;

    /// For the author; none if all went plainly.
    QStringList sentences() const;
};

/// Puts a clip's tiles or objects down with its north-west corner at `corner`. Ids, wires and the start are not its
/// business. A block replaces all that it covers, but on the levels below, which are out of sight, its rock is left
/// out.
Landing putDown(Transaction& edit, const Clip& clip, Place corner);

} // namespace dm::editor
