#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/panels/ProblemList.h"

#include <QDockWidget>

namespace dm::editor {

void installProblems(Shell& shell)
{
    auto* problems = new ProblemList(shell.workspace);
    QDockWidget* dock = shell.addDock("problemsDock", Shell::tr("Problems"), Berth::Bottom, problems);
    QObject::connect(problems, &ProblemList::summarised, dock, &QWidget::setWindowTitle);
    QObject::connect(problems, &ProblemList::visited, &shell.map, &MapCanvas::reveal);
}

} // namespace dm::editor
