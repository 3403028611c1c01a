#include "editor/tools/links/LinkTour.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/wiring/AreaHandles.h"
#include "editor/ui/wiring/ArrowCaptions.h"

#include <QMenu>

namespace dm::editor {
namespace {

void addJumps(Shell& shell)
{
    Document* document = &shell.document;
    auto* tour = new LinkTour(shell.document);
    tour->setParent(&shell.map);
    const auto report = [document](const std::optional<ObjectRef>& stop) {
        if (!stop) {
            emit document->noticed(Shell::tr("Select something that has a wire or a target, and then jump."));
            return;
        }
        const Dungeon& dungeon = document->dungeon();
        emit document->noticed(Shell::tr("%1 on “%2”. J goes to the next end, and Shift+J follows this one's links.")
                                   .arg(typeOf(dungeon, *stop).name, dungeon.levels[stop->place.level].name));
    };
    shell.menu(TopMenu::Edit).addSeparator();
    shell.add(TopMenu::Edit,
              {"jump",
               Shell::tr("&Jump to Other End"),
               Shell::tr("Go to each thing that the selection is linked to in turn, and then back."),
               {Qt::Key_J},
               Glyph::Jump},
              [=] { report(tour->next()); });
    shell.add(TopMenu::Edit,
              {"followOn",
               Shell::tr("Follow Links &On"),
               Shell::tr("Jump along a chain of wires, from where the last jump led."),
               {Shell::tr("Shift+J")}},
              [=] { report(tour->followOn()); });
}

} // namespace

void installWiring(Shell& shell)
{
    MapCanvas* map = &shell.map;
    const Document* document = &shell.document;
    ToolBox* tools = &shell.workspace.tools;
    addJumps(shell);
    new AreaHandles(shell.map, shell.workspace);
    map->addLayer(MapCanvas::Depth::OverLinks, [=](const MapSheet& sheet) { paintCaptions(sheet, *map, *document); });

    QObject::connect(document, &Document::changed, map, [=](const ChangeEvent& event) {
        // A caption may have changed although its arrow has not.
        if (event.wires)
            map->update();
        // An edit from elsewhere may have moved or removed what a pick was for.
        if (tools->borrowed() && tools->borrowed()->isSpent() && !tools->isStroking())
            tools->cancel();
    });
    // A pick that begins in a panel goes on with the map's keys.
    QObject::connect(tools, &ToolBox::choiceChanged, map, [=] {
        if (tools->current().anchor())
            map->setFocus();
    });
    QObject::connect(document, &Document::selectionChanged, map, [=] {
        if (const auto selected = document->selectedObject(); selected && !tools->isStroking())
            map->reveal(selected->place.tile);
    });
}

} // namespace dm::editor
