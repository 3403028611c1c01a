#include "editor/ui/drawing/Overview.h"

#include "editor/document/drawing/Flood.h"
#include "editor/ui/style/Theme.h"

#include <algorithm>

namespace dm::editor {
namespace {

QColor flatColour(const Pictures& pictures, const TileType& type)
{
    if (type.behaviour == TileBehaviour::Rock)
        return theme::panel;
    if (type.behaviour == TileBehaviour::Exit)
        return theme::start;
    switch (type.mechanism) {
    case MechanismKind::Door:
        return theme::accent;
    case MechanismKind::StairsUp:
    case MechanismKind::StairsDown:
        return theme::camera;
    case MechanismKind::Teleporter:
        return theme::marker;
    case MechanismKind::Pit:
        return theme::border.lighter(120);
    default:
        return brightened(pictures.colourOf(type.image));
    }
}

void fillPixels(QImage& image, const QRect& box, QRgb colour)
{
    for (int y = box.top(); y <= box.bottom(); ++y)
        std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)) + box.x(), box.width(), colour);
}

} // namespace

QColor brightened(const QColor& colour)
{
    return QColor::fromHsv(colour.hsvHue(), std::min(230, colour.hsvSaturation() * 5 / 4),
                           std::clamp(colour.value() * 2, 165, 245));
}

Crossing crossingAt(const Catalogs& catalogs, const Level& level, FacePos face)
{
    const auto isRock = [&](TilePos pos) { return catalogs.tiles[level.tile(pos)].behaviour == TileBehaviour::Rock; };
    if (isRock(face.tile) || isRock(face.reverse().tile))
        return Crossing::Free;
    const WallType& near = catalogs.walls[level.wall(face)];
    const WallType& far = catalogs.walls[level.wall(face.reverse())];
    if (stopsWalkers(near.behaviour) != stopsWalkers(far.behaviour))
        return Crossing::OneWay;
    return stopsWalkers(near.behaviour) ? Crossing::Walled : Crossing::Free;
}

QImage overviewOf(const Catalogs& catalogs, const Pictures& pictures, const Level& level, const QRect& tiles, int scale)
{
    QList<QRgb> colours;
    for (const TileType& type : catalogs.tiles.types())
        colours.append(flatColour(pictures, type).rgb());
    colours[groundTile.index] = theme::stone.darker(140).rgb();
    // Where a wall takes the whole tile, it only shades it.
    const QRgb walled = (scale == 1 ? theme::disabledText : theme::panel).rgb();
    const QRgb oneWay = theme::area.rgb();
    const int line = std::max(1, scale / 4);
    const int wideLine = std::max(1, scale / 2);

    QImage image(tiles.size() * scale, QImage::Format_RGB32);
    forEachTileIn(tiles, [&](TilePos pos) {
        const QPoint corner((pos.x - tiles.x()) * scale, (pos.y - tiles.y()) * scale);
        const TileId type = level.tile(pos);
        fillPixels(image, {corner, QSize(scale, scale)}, colours.at(type.index));
        if (type == emptyTile)
            return;
        bool hasWall = false;
        for (const Direction side : {Direction::North, Direction::West}) {
            const Crossing crossing = crossingAt(catalogs, level, {pos, side});
            if (crossing == Crossing::Free)
                continue;
            const int depth = crossing == Crossing::OneWay ? wideLine : line;
            fillPixels(image, {corner, side == Direction::North ? QSize(scale, depth) : QSize(depth, scale)},
                       crossing == Crossing::OneWay ? oneWay : walled);
            hasWall = true;
        }
        // Two neighbours' walls that meet at this corner would otherwise leave a gap.
        if (scale > 1 && !hasWall &&
            crossingAt(catalogs, level, {pos.moved(Direction::North), Direction::West}) == Crossing::Walled &&
            crossingAt(catalogs, level, {pos.moved(Direction::West), Direction::North}) == Crossing::Walled)
            fillPixels(image, {corner, QSize(line, line)}, walled);
    });
    return image;
}

} // namespace dm::editor
