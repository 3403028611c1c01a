#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/panels/find/FindPanel.h"
#include "editor/ui/style/Theme.h"

#include <QDockWidget>
#include <QPainter>

namespace dm::editor {
namespace {

/// Frames each tile that has a hit.
void paintHits(const MapSheet& sheet, const Search& search, int level)
{
    const QMap<Place, QList<SearchHit>>& hits = search.hitsByPlace();
    const QRect tiles = sheet.tiles.marginsAdded(QMargins() + 1);
    sheet.painter.setRenderHint(QPainter::Antialiasing);
    sheet.painter.setPen(QPen(theme::camera, 1.5 * sheet.pixelRatio));
    sheet.painter.setBrush(withAlpha(theme::camera, 40));
    for (int y = tiles.top(); !hits.isEmpty() && y <= tiles.bottom(); ++y) {
        const auto end = hits.upperBound({level, {tiles.right(), y}});
        for (auto hit = hits.lowerBound({level, {tiles.left(), y}}); hit != end; ++hit)
            sheet.painter.drawRoundedRect(sheet.geometry.tileRect(hit.key().tile), 30, 30, Qt::RelativeSize);
    }
}

} // namespace

void installFind(Shell& shell)
{
    auto* panel = new FindPanel(shell.workspace);
    QDockWidget* dock = shell.addDock("findDock", Shell::tr("Find"), Berth::Bottom, panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &FindPanel::setInSight);
    QObject::connect(panel, &FindPanel::visited, panel, [&shell](const ObjectRef& object) { shell.goTo(object); });
    QObject::connect(panel, &FindPanel::finished, &shell.map, qOverload<>(&QWidget::setFocus));
    QObject::connect(panel, &FindPanel::hitsChanged, &shell.map, qOverload<>(&QWidget::update));
    shell.map.addLayer(MapCanvas::Depth::OverLevel, [&shell, panel](const MapSheet& sheet) {
        paintHits(sheet, panel->search(), shell.document.currentLevel());
    });
    shell.add(TopMenu::Edit,
              {"findAnything",
               Shell::tr("&Find Anything…"),
               Shell::tr("Search every level by type, id or text, even inside containers."),
               {Shell::tr("Ctrl+Shift+F")},
               Glyph::Find},
              [=] {
                  Shell::present(dock);
                  panel->startFinding();
              });
}

} // namespace dm::editor
