#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/panels/Preview.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace dm::editor {

void installPreview(Shell& shell)
{
    auto* preview = new Preview(shell.workspace);
    auto* panel = new QWidget;
    QToolBar* buttons = buttonRow(16);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(preview, 1);
    column->addWidget(buttons, 0, Qt::AlignHCenter);
    shell.addDock("previewDock", Shell::tr("Preview"), Berth::UpperRight, panel);

    Camera* camera = &shell.workspace.camera;
    QMenu& menu = shell.menu(Menu::Camera);
    const QString hint = Shell::tr("Moves the preview's camera, which only rock stops.");
    const QList<QAction*> moves{
        shell.add(menu, {"turnLeft", Shell::tr("Turn Left"), hint, {Qt::Key_Left}, Glyph::TurnLeft},
                  [=] { camera->turn(-1); }),
        shell.add(menu, {"stepLeft", Shell::tr("Step Left"), hint, {Shell::tr("Shift+Left")}, Glyph::Left},
                  [=] { camera->step(-1); }),
        shell.add(menu, {"forward", Shell::tr("Step Forward"), hint, {Qt::Key_Up}, Glyph::Forward},
                  [=] { camera->step(0); }),
        shell.add(menu, {"back", Shell::tr("Step Back"), hint, {Qt::Key_Down}, Glyph::Back}, [=] { camera->step(2); }),
        shell.add(menu, {"stepRight", Shell::tr("Step Right"), hint, {Shell::tr("Shift+Right")}, Glyph::Right},
                  [=] { camera->step(1); }),
        shell.add(menu, {"turnRight", Shell::tr("Turn Right"), hint, {Qt::Key_Right}, Glyph::TurnRight},
                  [=] { camera->turn(1); }),
    };
    // Elsewhere the arrow keys belong to lists and fields.
    for (QAction* move : moves)
        move->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    shell.map.addActions(moves);
    panel->addActions(moves);
    buttons->addActions(moves);
    menu.addSeparator();
    shell.add(menu,
              {"cameraToCursor",
               Shell::tr("Move to &Cursor"),
               Shell::tr("Put the camera on the tile under the pointer."),
               {Qt::Key_C}},
              [&shell, camera] { camera->moveTo(shell.poseAtCursor()); });
    QAction* lamp = shell.add(menu,
                              {"lamp",
                               Shell::tr("&Light Dark Levels"),
                               Shell::tr("Preview in full light, or as the party finds it."),
                               {Qt::Key_L},
                               Glyph::Ornate},
                              [=] { preview->toggleLamp(); });
    lamp->setCheckable(true);
    buttons->addAction(lamp);
}

} // namespace dm::editor
