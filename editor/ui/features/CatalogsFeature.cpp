#include "editor/ui/features/Features.h"

namespace dm::editor {

void installCatalogs(Shell& /*shell*/) {}

} // namespace dm::editor
