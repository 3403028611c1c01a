#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/panels/inspector/Inspector.h"

namespace dm::editor {

void installInspector(Shell& shell)
{
    auto* inspector = new Inspector(shell.workspace);
    QObject::connect(inspector, &Inspector::finished, &shell.map, qOverload<>(&QWidget::setFocus));
    shell.addDock("inspectorDock", Shell::tr("Parameters"), Berth::Right, inspector);
}

} // namespace dm::editor
