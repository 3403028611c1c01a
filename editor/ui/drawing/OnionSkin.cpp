#include "editor/ui/drawing/OnionSkin.h"

#include "editor/document/drawing/Flood.h"
#include "editor/ui/drawing/MapTag.h"
#include "editor/ui/style/Theme.h"

namespace dm::editor {

OnionSkin::OnionSkin(Workspace& workspace, MapCanvas& map) : QObject(&map), m_workspace(workspace), m_map(map)
{
    map.addLayer(MapCanvas::Depth::OverLevel, [this](const MapSheet& sheet) { paint(sheet); });
    map.addLayer(MapCanvas::Depth::OverLinks, [this](const MapSheet& sheet) { paintTitle(sheet); });
}

void OnionSkin::show(int levelsDown)
{
    m_levelsDown = levelsDown;
    m_map.update();
}

const Level* OnionSkin::shownLevel() const
{
    const QList<Level>& levels = m_workspace.document.dungeon().levels;
    const int index = m_workspace.document.currentLevel() + m_levelsDown;
    return m_levelsDown != 0 && index >= 0 && index < levels.size() ? &levels[index] : nullptr;
}

QColor OnionSkin::tint() const
{
    return m_levelsDown < 0 ? theme::marker : theme::camera;
}

void OnionSkin::paint(const MapSheet& sheet) const
{
    if (const Level* level = shownLevel()) {
        const TilePos here = m_workspace.document.dungeon().levels[m_workspace.document.currentLevel()].offset;
        paintLevel(sheet, *level, {level->offset.x - here.x, level->offset.y - here.y});
    }
}

void OnionSkin::paintLevel(const MapSheet& sheet, const Level& level, QPoint shift) const
{
    const QRect tiles = sheet.tiles.translated(-shift) & tilesOf(level);
    if (tiles.isEmpty())
        return;
    const Catalogs& catalogs = m_workspace.document.dungeon().catalogs;
    const MapGeometry& geometry = sheet.geometry;
    const bool isDetailed = geometry.tileSide >= MapGeometry::smallestDetailed;
    const double line = std::min(std::round(1.5 * sheet.pixelRatio), std::ceil(geometry.tileSide / 16));
    QPainter& painter = sheet.painter;
    painter.translate(QPointF(shift) * geometry.tileSide);

    QImage wash(tiles.size(), QImage::Format_ARGB32);
    wash.fill(Qt::transparent);
    const QRgb floor = withAlpha(tint(), isDetailed ? 48 : 120).rgba();
    QList<QRectF> walls;
    QList<TilePos> landmarks;
    forEachTileIn(tiles, [&](TilePos pos) {
        if (catalogs.tiles[level.tile(pos)].behaviour == TileBehaviour::Rock)
            return;
        wash.setPixel(pos.x - tiles.x(), pos.y - tiles.y(), floor);
        if (!isDetailed)
            return;
        if (level.tile(pos) != groundTile)
            landmarks.append(pos);
        for (const Direction side : allDirections) {
            if (catalogs.walls[level.wall({pos, side})].behaviour != WallBehaviour::Open)
                walls.append(geometry.faceRect({pos, side}, line));
        }
    });
    painter.drawImage(geometry.areaRect(tiles), wash);
    for (const QRectF& wall : std::as_const(walls))
        painter.fillRect(wall, withAlpha(tint(), 210));

    // Stairs, pits and doors are small and framed in the tint, so as not to pass for this level's.
    painter.setOpacity(0.7);
    for (const TilePos pos : std::as_const(landmarks)) {
        const QRectF box = geometry.partRect(pos, {0.28, 0.28, 0.44, 0.44}).toRect();
        const TypeDef* type = likenessOf(&catalogs.tiles[level.tile(pos)], level.details(pos).params, catalogs);
        painter.fillRect(box + (QMarginsF() + line), tint());
        drawCentred(painter, box, m_workspace.pictures.fitted(*type, qRound(box.width())));
    }
}

void OnionSkin::paintTitle(const MapSheet& sheet) const
{
    if (m_levelsDown == 0)
        return;
    const bool isAbove = m_levelsDown < 0;
    QString title = isAbove ? tr("No level above") : tr("No level below");
    if (const Level* level = shownLevel())
        title = (isAbove ? tr("Above: %1") : tr("Below: %1")).arg(level->name);
    paintTag(sheet.painter, {{8, 8}, tagSize(m_map.font(), title)}, title, tint());
}

} // namespace dm::editor
