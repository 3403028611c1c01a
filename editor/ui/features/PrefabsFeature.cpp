#include "editor/ui/features/Features.h"

namespace dm::editor {

void installPrefabs(Shell& /*shell*/) {}

} // namespace dm::editor
