#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"

#include <QMenu>
#include <QToolBar>

namespace dm::editor {

void installMapView(Shell& shell)
{
    MapCanvas* map = &shell.map;
    shell.mapButtons.addActions({
        shell.add(Menu::View,
                  {"zoomOut",
                   Shell::tr("Zoom &Out"),
                   Shell::tr("Show more of the level."),
                   {Qt::Key_Minus, Shell::tr("Ctrl+-")},
                   Glyph::Minus},
                  [=] { map->zoomBy(-1); }),
        shell.add(Menu::View,
                  {"zoomIn",
                   Shell::tr("Zoom &In"),
                   Shell::tr("Show the level larger."),
                   {Qt::Key_Plus, Qt::Key_Equal, Shell::tr("Ctrl++"), Shell::tr("Ctrl+=")},
                   Glyph::Plus},
                  [=] { map->zoomBy(1); }),
        shell.add(Menu::View,
                  {"fit",
                   Shell::tr("&Fit Level"),
                   Shell::tr("Show the whole level."),
                   {Qt::Key_F, Shell::tr("Ctrl+0")},
                   Glyph::Fit},
                  [=] { map->fit(); }),
    });
    shell.menu(Menu::View).addSeparator();
}

} // namespace dm::editor
