#pragma once

#include "common/wiring/Terminals.h"
#include "editor/document/Transaction.h"

namespace dm::editor {

Terminals terminalsOf(const Dungeon& dungeon, const ObjectRef& object);
/// Its parameter that says where it leads or works, or null.
const ParamDef* targetParam(const TypeDef& type);

/// Adds a wire with the most usual event and action, and gives ids to ends that have none. If there is such a wire,
/// it adds the opposite one: off closes what on opens. A logic gate gets both at once, and a sequence one more step.
void addWire(Transaction& edit, const ObjectRef& from, const ObjectRef& to);
/// An end that has changed, and lacks the wire's event or action, gives it its most usual one.
void changeWire(Transaction& edit, qsizetype index, Wire wire);
void removeWire(Transaction& edit, qsizetype index);

/// The id by which a parameter may name it, after giving it one. A plain tile gets a marker to name it.
QString nameForTarget(Transaction& edit, const ObjectRef& object);
/// Makes `to` the Target of `from`.
void aim(Transaction& edit, const ObjectRef& from, const ObjectRef& to);

} // namespace dm::editor
