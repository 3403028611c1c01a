#include "editor/ui/features/Features.h"

namespace dm::editor {

void installHelp(Shell& /*shell*/) {}

} // namespace dm::editor
