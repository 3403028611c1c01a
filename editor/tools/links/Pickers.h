#pragma once

// Tools to borrow for one click on the map, on any level. Each then returns to what was selected.

#include "common/check/Contents.h"
#include "editor/tools/Tool.h"

namespace dm::editor {

enum class WireEnd : std::uint8_t { Source, Target };

/// Has a parameter name what is clicked, in all of the selection that has it. A list of ids gets one more.
/// With a path, it is the parameter of an item inside the selection.
std::unique_ptr<Tool> makeIdPicker(const Document& document, const ParamDef& param, MechanismKind owner,
                                   const ContentPath& path = {});
/// Adds a wire between the selection and what is clicked, which is its `end`; or moves that end of a wire there.
std::unique_ptr<Tool> makeWirePicker(const Document& document, WireEnd end, std::optional<qsizetype> wire = {});

} // namespace dm::editor
