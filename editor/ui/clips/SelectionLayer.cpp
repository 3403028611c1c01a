#include "editor/ui/clips/SelectionLayer.h"

#include "editor/document/clips/Gathering.h"
#include "editor/tools/picking/Picking.h"
#include "editor/ui/clips/ClipPicture.h"
#include "editor/ui/map/painters/MapOverlays.h"
#include "editor/ui/style/Theme.h"

#include <QPainterPath>

namespace dm::editor {
namespace {

/// A line with a dark edge, which shows against pale walls, and heavier at the corners.
void paintFrame(const MapSheet& sheet, const QRectF& box, const QColor& colour)
{
    const double arm = std::min({10 * sheet.pixelRatio, box.width() / 3, box.height() / 3});
    QPainterPath edge;
    edge.addRect(box);
    QPainterPath corners;
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}) {
        const QPointF inward = box.center() - corner;
        corners.addPolygon(QList<QPointF>{corner + QPointF(std::copysign(arm, inward.x()), 0), corner,
                                          corner + QPointF(0, std::copysign(arm, inward.y()))});
    }
    for (const auto& [ink, extra] : {std::pair(withAlpha(theme::ink, 200), 2), std::pair(colour, 0)}) {
        for (const auto& [path, width] : {std::pair(edge, 2), std::pair(corners, 4)})
            sheet.painter.strokePath(
                path, QPen(ink, (width + extra) * sheet.pixelRatio, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    }
}

constexpr qsizetype mostOutlined = 2000;

/// Stands in for outlines, where there would be too many to draw.
void tintTiles(const MapSheet& sheet, const QList<ObjectRef>& objects)
{
    QImage tint(sheet.tiles.size(), QImage::Format_ARGB32);
    tint.fill(Qt::transparent);
    const QRgb colour =
        withAlpha(theme::accent, sheet.geometry.tileSide < MapGeometry::smallestDetailed ? 255 : 130).rgba();
    for (const ObjectRef& object : objects) {
        if (isWithin(sheet.tiles, object.place.tile))
            tint.setPixel(pointOf(object.place.tile) - sheet.tiles.topLeft(), colour);
    }
    sheet.painter.setRenderHint(QPainter::SmoothPixmapTransform, sheet.geometry.tileSide < 1);
    sheet.painter.drawImage(sheet.geometry.areaRect(sheet.tiles), tint);
}

} // namespace

SelectionLayer::SelectionLayer(Workspace& workspace, MapCanvas& map) : QObject(&map), m_workspace(workspace), m_map(map)
{
    map.addLayer(MapCanvas::Depth::OverAll, [this](const MapSheet& sheet) { paintSelection(sheet); });
    map.addLayer(MapCanvas::Depth::OverAll, [this](const MapSheet& sheet) { paintLoad(sheet); });
    connect(&map, &MapCanvas::hoverChanged, this, &SelectionLayer::followLoad);
    connect(&workspace.tools, &ToolBox::choiceChanged, this, &SelectionLayer::repaintLoad);
}

void SelectionLayer::repaintLoad()
{
    m_map.updateTiles(m_shownLoad);
    followLoad();
}

std::optional<Carrier::Load> SelectionLayer::load() const
{
    const ToolBox& tools = m_workspace.tools;
    const auto* carrier = dynamic_cast<const Carrier*>(&tools.current());
    return carrier && (tools.isStroking() || tools.borrowed()) ? carrier->load(m_map.hoveredPlace()) : std::nullopt;
}

void SelectionLayer::followLoad()
{
    const QRect tiles = load().value_or(Carrier::Load()).tiles;
    if (tiles == m_shownLoad)
        return;
    m_map.updateTiles(std::exchange(m_shownLoad, tiles));
    m_map.updateTiles(tiles);
}

void SelectionLayer::paintSelection(const MapSheet& sheet) const
{
    const Document& document = m_workspace.document;
    const Selection& selection = document.selection();
    if (!selection.area.isEmpty()) {
        sheet.painter.fillRect(sheet.geometry.areaRect(selection.area), withAlpha(theme::accent, 34));
        paintFrame(sheet, sheet.geometry.areaRect(selection.area), theme::accent);
    } else if (selection.objects.size() > mostOutlined) {
        tintTiles(sheet, selection.objects);
    } else if (selection.objects.size() > 1) {
        MapOverlays overlays(sheet.painter, sheet.geometry, m_workspace.pictures, sheet.pixelRatio);
        for (const ObjectRef& object : selection.objects) {
            if (sheet.tiles.adjusted(-1, -1, 1, 1).contains(pointOf(object.place.tile)))
                overlays.paintSelection(outlineOf(document.dungeon(), object));
        }
    }
}

void SelectionLayer::paintLoad(const MapSheet& sheet) const
{
    const auto held = load();
    if (!held)
        return;
    QPainter& painter = sheet.painter;
    const QRectF box = sheet.geometry.areaRect(held->tiles);
    const QRect seen = held->tiles & sheet.tiles;
    if (held->clip && !held->clip->isLoose) {
        for (const double spread : {3, 6, 9})
            painter.fillRect(box + (QMarginsF() + spread * sheet.pixelRatio), QColor(0, 0, 0, 45));
    }
    if (held->clip && !seen.isEmpty()) {
        painter.setOpacity(0.85);
        painter.drawImage(
            sheet.geometry.areaRect(seen).topLeft(),
            pictureOf(*held->clip, seen.translated(-held->tiles.topLeft()), sheet.geometry, m_workspace.pictures));
        painter.setOpacity(1);
    }
    const Document& document = m_workspace.document;
    const QRegion outside = QRegion(held->tiles) - tilesOf(document.dungeon().levels[document.currentLevel()]);
    for (const QRect& tiles : outside)
        painter.fillRect(sheet.geometry.areaRect(tiles), withAlpha(theme::danger, 110));
    paintFrame(sheet, box, outside.isEmpty() ? theme::text : theme::danger);
}

} // namespace dm::editor
