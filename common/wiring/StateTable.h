#pragma once

#include "common/base/Export.h"

#include <QStringList>
#include <optional>

namespace dm {

/// A state machine as its author writes it: `STATE: INPUT -> NEXT`, with line breaks or semicolons between rules.
/// Names are kept in lower case, as wires spell them.
struct DM_EXPORT StateTable {
    struct Rule {
        std::optional<int> from; ///< Nothing for `*`, any state.
        int input = 0;
        int to = 0;
    };

    QStringList states; ///< It starts in the first.
    QStringList inputs;
    QList<Rule> rules;
    QStringList badRules; ///< As they were written. Play passes over them.

    static StateTable parse(const QString& text);
    /// Where the first rule that fits leads.
    std::optional<int> next(int state, int input) const;
};

} // namespace dm
