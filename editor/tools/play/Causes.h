#pragma once

#include "editor/document/Document.h"

namespace dm::editor {

/// Something that can change a mechanism, with whatever can change that in its turn.
struct Cause {
    QString title;
    QString detail = {};                  ///< How it acts, such as "on → open".
    std::optional<ObjectRef> object = {}; ///< Nothing for a way of working it, such as a spell.
    bool isDeadEnd = false;               ///< It says that there is no way.
    QList<Cause> causes = {};
};

/// The answer to "what can change this?". Each mechanism is traced once, so loops end, and a huge tree is cut short.
/// It reads the wires and parameters, and does not know whether the party can get anywhere.
Cause traceCauses(const Document& document, const ObjectRef& subject);

/// Whether the change may have made the answer another. It costs no more than the change did.
bool mayAlter(const Document& document, const ChangeEvent& event, const Cause& answer);

} // namespace dm::editor
