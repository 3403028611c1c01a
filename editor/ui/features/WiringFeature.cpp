#include "editor/ui/features/Features.h"

namespace dm::editor {

void installWiring(Shell& /*shell*/) {}

} // namespace dm::editor
