#include "editor/ui/features/Features.h"

namespace dm::editor {

void installCutter(Shell& /*shell*/) {}

} // namespace dm::editor
