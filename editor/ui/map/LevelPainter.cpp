#include "editor/ui/map/LevelPainter.h"

#include "editor/ui/style/Theme.h"

namespace dm::editor {
namespace {

constexpr QColor wallStone{0xd9, 0xcb, 0xae};
constexpr QColor outlineInk{0x14, 0x10, 0x0c};
constexpr QColor markerInk{0xc9, 0x9c, 0xff};
constexpr int smallestWithPictures = 14;

/// The art is lit for a dark dungeon; on the map, a door must stand out from the floor.
QColor brightened(const QColor& colour)
{
    return QColor::fromHsv(colour.hsvHue(), std::min(230, colour.hsvSaturation() * 5 / 4),
                           std::clamp(colour.value() * 2, 165, 245));
}

} // namespace

void drawCentred(QPainter& painter, const QRectF& box, const QImage& image)
{
    painter.drawImage((box.center() - QPointF(image.width(), image.height()) / 2).toPoint(), image);
}

LevelPainter::LevelPainter(QPainter& painter, MapGeometry geometry, const Pictures& pictures, const Dungeon& dungeon,
                           int level)
    : m_painter(painter), m_geometry(geometry), m_pictures(pictures), m_catalogs(dungeon.catalogs),
      m_level(dungeon.levels[level])
{
}

void LevelPainter::paint(const QRect& tiles)
{
    const QRect area = tiles & QRect(0, 0, m_level.width(), m_level.height());
    if (area.isEmpty())
        return;
    if (m_geometry.tileSide < MapGeometry::smallestDetailed) {
        paintOverview(area);
        return;
    }
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            paintGround({x, y});
            if (!isRock({x, y})) {
                paintWalls({x, y});
                paintPassages({x, y});
            }
            if (m_geometry.side() >= smallestWithPictures)
                paintOrnates({x, y});
            paintThings({x, y});
        }
    }
}

void LevelPainter::paintOverview(const QRect& tiles)
{
    QList<QRgb> colours;
    for (const TileType& type : m_catalogs.tiles.types())
        colours.append(flatColour(type).rgb());
    QImage image(tiles.size(), QImage::Format_RGB32);
    for (int y = 0; y < tiles.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < tiles.width(); ++x)
            line[x] = colours.at(m_level.tile({tiles.x() + x, tiles.y() + y}).index);
    }
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, m_geometry.tileSide < 1);
    m_painter.drawImage(
        QRectF(m_geometry.tileRect({tiles.x(), tiles.y()}).topLeft(), QSizeF(tiles.size()) * m_geometry.tileSide),
        image);
}

QColor LevelPainter::flatColour(const TileType& type) const
{
    if (type.behaviour == TileBehaviour::Rock)
        return theme::panel;
    return type.behaviour == TileBehaviour::Door ? theme::accent : brightened(m_pictures.colourOf(type.image));
}

const QImage& LevelPainter::groundImage(TileId type)
{
    QImage& ground = m_grounds[type];
    if (!ground.isNull())
        return ground;

    const TileType& tile = m_catalogs.tiles[type];
    const bool isSolid = tile.behaviour == TileBehaviour::Rock;
    const int side = m_geometry.side();
    ground = QImage(side, side, QImage::Format_RGB32);
    ground.fill(theme::panel);
    QPainter painter(&ground);
    // Rock is hushed so that the eye finds the rooms, and the floor a little so that it finds the walls.
    painter.setOpacity(isSolid ? 0.3 : 0.72);
    drawCentred(painter, ground.rect(),
                m_pictures.fitted(m_catalogs.tiles[isSolid ? emptyTile : groundTile].image, side));
    painter.setOpacity(1);
    if (type != emptyTile && type != groundTile)
        drawCentred(painter, ground.rect(), m_pictures.fitted(tile, side));
    const QColor gridLine(0, 0, 0, isSolid ? 80 : 120);
    painter.fillRect(0, 0, side, 1, gridLine);
    painter.fillRect(0, 1, 1, side, gridLine);
    return ground;
}

bool LevelPainter::isRock(TilePos pos) const
{
    return m_catalogs.tiles[m_level.tile(pos)].behaviour == TileBehaviour::Rock;
}

bool LevelPainter::isWall(TilePos pos, Direction side) const
{
    return m_catalogs.walls[m_level.wall({pos, side})].behaviour != WallBehaviour::Open;
}

void LevelPainter::paintGround(TilePos pos)
{
    m_painter.drawImage(m_geometry.tileRect(pos).topLeft(), groundImage(m_level.tile(pos)));
}

void LevelPainter::paintWalls(TilePos pos)
{
    const int thickness = m_geometry.wallThickness();
    const int outlined = thickness + (thickness + 2) / 4; // In whole pixels, for a crisp line.
    for (const Direction side : allDirections) {
        if (isWall(pos, side)) {
            m_painter.fillRect(m_geometry.faceRect({pos, side}, thickness * 2), QColor(0, 0, 0, 45));
            m_painter.fillRect(m_geometry.faceRect({pos, side}, outlined), QColor(0, 0, 0, 150));
        }
    }
    for (const Direction side : allDirections) {
        const Direction next = rightOf(side);
        QRectF stone = m_geometry.faceRect({pos, side});
        if (!isWall(pos, side)) {
            // The walls of two neighbours meet at this corner, and would otherwise show a notch.
            if (isWall(pos, next) || !isWall(pos.moved(side), next) || !isWall(pos.moved(next), side))
                continue;
            stone &= m_geometry.faceRect({pos, next});
        }
        m_painter.fillRect(stone, wallStone);
        m_painter.setOpacity(0.3);
        m_painter.fillRect(stone, m_pictures.fitted(m_catalogs.walls[simpleWall].image, m_geometry.side()));
        m_painter.setOpacity(1);
    }
}

void LevelPainter::paintPassages(TilePos pos)
{
    for (const Direction side : allDirections) {
        if (m_catalogs.walls[m_level.wall({pos, side})].behaviour == WallBehaviour::DoorSide)
            paintDoorHalf({pos, side});
        else if (!isWall(pos, side) && !isRock(pos.moved(side)) && isWall(pos.moved(side), opposite(side)))
            paintOneWayArrow({pos, side});
    }
}

void LevelPainter::paintOneWayArrow(FacePos face)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(outlineInk, 1));
    m_painter.setBrush(theme::text);
    m_painter.drawPolygon(
        m_geometry.frame(face.tile, face.side).map(QPolygonF({{0, -0.47}, {0.15, -0.29}, {-0.15, -0.29}})));
    m_painter.restore();
}

void LevelPainter::paintDoorHalf(FacePos face)
{
    const TileType& tile = m_catalogs.tiles[m_level.tile(face.tile)];
    const Params params = m_level.details(face.tile).params;
    const DoorType* door = m_catalogs.doors.find(nameIn(tile, params, ParamType::Door));
    const QColor colour = door ? brightened(m_pictures.colourOf(door->image)) : theme::danger;
    const double shut = tile.flag(params, u"isOpened") ? 0 : 1 - tile.number(params, u"pos") / 100.0;

    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setTransform(m_geometry.frame(face.tile, face.side), true);
    const double line = std::max(0.025, 1 / m_geometry.tileSide);
    const QRectF track(-0.1, -0.3, 0.2, 0.3);
    const QRectF leaf(track.topLeft(), QSizeF(track.width(), track.height() * shut));
    m_painter.fillRect(track, withAlpha(outlineInk, 90));
    m_painter.setPen(QPen(colour, line, Qt::DotLine, Qt::FlatCap));
    m_painter.drawLines({QLineF(track.topLeft(), track.bottomLeft()), QLineF(track.topRight(), track.bottomRight())});
    m_painter.fillRect(leaf.adjusted(-line, 0, line, 0), outlineInk);
    m_painter.fillRect(leaf, colour);
    const bool isBarred = door && door->isSeeThrough;
    for (int gap = 0; gap < 3 && leaf.top() + 0.1 * gap + 0.05 < leaf.bottom(); ++gap) {
        const double y = leaf.top() + 0.1 * gap + 0.05;
        m_painter.fillRect(isBarred ? QRectF(-0.06, y - 0.028, 0.12, 0.056) : QRectF(-0.1, y - 0.008, 0.2, 0.016),
                           withAlpha(outlineInk, isBarred ? 255 : 90));
    }

    const QRectF post(-0.19, -0.5, 0.38, 0.21);
    m_painter.fillRect(post.adjusted(-line, 0.11, line, line), outlineInk);
    m_painter.fillRect(post, wallStone);
    // The head of a Door Side's picture is its post; the leaf is drawn here, to show its type and state.
    const QImage picture = m_pictures.fitted(m_catalogs.walls[m_level.wall(face)], m_geometry.side());
    m_painter.setOpacity(0.45);
    m_painter.drawImage(post, picture, QRectF(0, 0, picture.width(), picture.height() / 4.0));
    m_painter.setOpacity(1);
    if (tile.flag(params, u"hasButton") && (face.side == Direction::East || face.side == Direction::South)) {
        m_painter.setPen(QPen(outlineInk, line));
        m_painter.setBrush(theme::danger);
        m_painter.drawEllipse(post.center(), 0.07, 0.07);
    }
    m_painter.restore();
}

void LevelPainter::paintOrnates(TilePos pos)
{
    const QRectF tile = m_geometry.tileRect(pos);
    const auto middle = [&](double inset) {
        return tile.marginsRemoved(QMarginsF(1, 1, 1, 1) * inset * m_geometry.tileSide);
    };
    if (const Params params = m_level.details(pos).params; !params.isEmpty()) {
        const TileType& type = m_catalogs.tiles[m_level.tile(pos)];
        if (const OrnateType* ornate = m_catalogs.floorOrnates.find(nameIn(type, params, ParamType::FloorOrnate)))
            paintPicture(middle(0.14), *ornate);
        if (const OrnateType* ornate = m_catalogs.doorOrnates.find(nameIn(type, params, ParamType::DoorOrnate)))
            paintBadge(middle(0.34), *ornate);
    }
    for (const Direction side : allDirections) {
        const FacePos face{pos, side};
        const WallId id = m_level.wall(face);
        const WallType& type = m_catalogs.walls[id];
        const Params params = m_level.details(face).params;
        const OrnateType* ornate =
            params.isEmpty() ? nullptr : m_catalogs.ornates.find(nameIn(type, params, ParamType::Ornate));
        if (ornate)
            paintBadge(m_geometry.badgeRect(face), *ornate);
        else if (id != simpleWall && id != nothingWall && type.behaviour != WallBehaviour::DoorSide)
            paintBadge(m_geometry.badgeRect(face), type);
    }
}

void LevelPainter::paintThings(TilePos pos)
{
    const Things things = m_level.things(pos);
    if (things.isEmpty())
        return;
    for (const Item& item : things.items) {
        const QRectF box = m_geometry.cornerRect(pos, item.corner);
        if (m_geometry.side() < smallestWithPictures)
            m_painter.fillRect(box, theme::accent);
        else
            paintBadge(box, m_catalogs.items[item.type]);
    }
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(outlineInk, std::max(1.0, m_geometry.tileSide / 32)));
    for (const MonsterGroup& group : things.monsters) {
        const QTransform frame = m_geometry.frame(pos, group.facing);
        m_painter.setBrush(theme::danger);
        m_painter.drawPolygon(frame.map(QPolygonF({{0, -0.44}, {0.18, -0.2}, {-0.18, -0.2}})));
        m_painter.drawEllipse(frame.mapRect(QRectF(-0.28, -0.28, 0.56, 0.56)));
        paintBadge(frame.mapRect(QRectF(-0.22, -0.22, 0.44, 0.44)), m_catalogs.monsters[group.type]);
    }
    if (!things.markers.isEmpty()) {
        m_painter.setBrush(markerInk);
        m_painter.drawPolygon(
            m_geometry.frame(pos, Direction::North).map(QPolygonF({{0, -0.2}, {0.16, 0}, {0, 0.2}, {-0.16, 0}})));
    }
    m_painter.restore();
}

void LevelPainter::paintBadge(const QRectF& box, const TypeDef& type)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    const QColor rim = type.light ? type.light->colour : withAlpha(wallStone, 190);
    m_painter.setPen(QPen(type.isDeclared ? rim : theme::danger, std::max(1.0, m_geometry.tileSide / 64)));
    m_painter.setBrush(withAlpha(theme::panel, 235));
    m_painter.drawEllipse(box.adjusted(0.5, 0.5, -0.5, -0.5));
    m_painter.restore();
    paintPicture(box.marginsRemoved(QMarginsF(1, 1, 1, 1) * box.width() / 24), type);
}

void LevelPainter::paintPicture(const QRectF& box, const TypeDef& type)
{
    drawCentred(m_painter, box, m_pictures.fitted(type, std::max(1, static_cast<int>(box.width()))));
}

} // namespace dm::editor
