#include "editor/ui/features/Features.h"

namespace dm::editor {

void installMinimap(Shell& /*shell*/) {}

} // namespace dm::editor
