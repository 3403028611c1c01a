#include "editor/ui/features/Features.h"

namespace dm::editor {

void installGenerator(Shell& /*shell*/) {}

} // namespace dm::editor
