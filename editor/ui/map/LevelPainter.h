#pragma once

#include "editor/ui/map/MapGeometry.h"
#include "editor/ui/style/Pictures.h"

#include <QPainter>

namespace dm::editor {

/// Draws one level from above. Nothing of a tile is drawn outside it, so any tiles can be repainted alone.
class LevelPainter {
public:
    LevelPainter(QPainter& painter, MapGeometry geometry, const Pictures& pictures, const Dungeon& dungeon, int level);

    void paint(const QRect& tiles);

private:
    void paintOverview(const QRect& tiles);
    void paintGround(TilePos pos);
    void paintWalls(TilePos pos);
    void paintPassages(TilePos pos);
    void paintOneWayArrow(FacePos face);
    void paintDoorHalf(FacePos face);
    void paintOrnates(TilePos pos);
    void paintThings(TilePos pos);
    void paintBadge(const QRectF& box, const TypeDef& type);
    void paintPicture(const QRectF& box, const TypeDef& type);
    const QImage& groundImage(TileId type);
    bool isRock(TilePos pos) const;
    bool isWall(TilePos pos, Direction side) const;
    QColor flatColour(const TileType& type) const;

    QPainter& m_painter;
    MapGeometry m_geometry;
    const Pictures& m_pictures;
    const Catalogs& m_catalogs;
    const Level& m_level;
    std::map<TileId, QImage> m_grounds;
};

/// Draws a picture at its own size in the middle of a box, on whole pixels.
void drawCentred(QPainter& painter, const QRectF& box, const QImage& image);

} // namespace dm::editor
