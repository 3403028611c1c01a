#include "editor/ui/features/Features.h"

namespace dm::editor {

void installFind(Shell& /*shell*/) {}

} // namespace dm::editor
