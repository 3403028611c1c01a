#include "common/io/picture/Stamps.h"

#include "common/rails/TrackShape.h"

#include <QPainter>

namespace dm {
namespace {

constexpr QRectF wholeStamp(-0.5, -0.5, 1, 1);
constexpr double bandDepth = 0.085;

QRectF centred(double side, double y = 0)
{
    return {-side / 2, y - side / 2, side, side};
}

void drawDashes(QPainter& painter, int count, const QColor& colour)
{
    for (int dash = 0; dash < count; ++dash)
        painter.fillRect(QRectF(-0.5 + (dash + 0.2) / count, -0.5, 0.6 / count, bandDepth), colour);
}

void drawWays(QPainter& painter, const Ways& ways)
{
    const auto drawBar = [&](Track track, double along) {
        const auto [point, heading] = pointOn(track, along);
        const QPointF across = QPointF(-heading.y(), heading.x()) * 0.24;
        painter.drawLine(point - across, point + across);
    };
    for (const Way way : ways) {
        painter.setPen(QPen(QColor(0xa8, 0x7c, 0x4c), 0.09, Qt::SolidLine, Qt::FlatCap));
        for (const double along : {0.125, 0.375, 0.625, 0.875})
            drawBar({{}, way.from, way.to}, along);
    }
    for (const Way way : ways) {
        const Track track{{}, way.from, way.to};
        painter.setPen(QPen(print::ink, 0.045, Qt::SolidLine, Qt::FlatCap));
        for (const double gauge : {-0.15, 0.15})
            painter.drawPolyline(lineOf(track, gauge));
        painter.setPen(QPen(print::red, 0.12));
        if (way.hasBuffer)
            drawBar(track, 0.85);
    }
}

} // namespace

QImage Stamps::stamp(Direction facing, const std::function<void(QPainter&)>& draw) const
{
    QImage image(m_side, m_side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_side, m_side);
    painter.translate(0.5, 0.5);
    painter.rotate(90 * static_cast<int>(facing));
    draw(painter);
    return image;
}

void Stamps::drawIcon(QPainter& painter, const QRectF& box, const TypeDef& type) const
{
    const QRect pixels = painter.transform().mapRect(box).toRect();
    const QImage icon =
        m_art.sprite(type.image).image().scaled(pixels.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    painter.save();
    painter.resetTransform();
    painter.drawImage(pixels.topLeft() + QPoint(pixels.width() - icon.width(), pixels.height() - icon.height()) / 2,
                      icon);
    painter.restore();
}

const TypeDef* Stamps::likenessOf(const TypeDef* type, const Params& params) const
{
    const auto param = std::ranges::find(type->params, ParamType::Door, &ParamDef::type);
    const TypeDef* leaf = param == type->params.end() ? nullptr : m_catalogs.doors.find(toText(params.value(*param)));
    return leaf ? leaf : type;
}

void Stamps::drawTile(QPainter& painter, const TileType& type, const TypeDef& likeness) const
{
    const bool isRock = type.behaviour == TileBehaviour::Rock;
    const double pixel = 1.0 / m_side;
    painter.fillRect(wholeStamp, isRock ? print::rock : print::grid);
    if (!isRock)
        painter.fillRect(wholeStamp.adjusted(pixel, pixel, 0, 0), print::floor);
    if (&type != &m_catalogs.tiles[emptyTile] && &type != &m_catalogs.tiles[groundTile])
        drawIcon(painter, centred(type.behaviour == TileBehaviour::Door ? 0.72 : 0.86), likeness);
}

void Stamps::drawFace(QPainter& painter, const WallType& type) const
{
    const QRectF band(-0.5, -0.5, 1, bandDepth);
    if (type.behaviour == WallBehaviour::Open) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(print::green);
        painter.drawPolygon(QPolygonF({{0, -0.5}, {0.2, -0.26}, {-0.2, -0.26}}));
    } else if (type.behaviour == WallBehaviour::Illusory) {
        drawDashes(painter, 3, print::violet);
    } else if (type.behaviour == WallBehaviour::Grating) {
        drawDashes(painter, 7, print::ink);
    } else if (type.mechanism == MechanismKind::SecretWall) {
        painter.fillRect(band.adjusted(0, 0, 0, bandDepth / 2), print::violet);
    } else {
        painter.fillRect(band, print::ink);
        if (type.behaviour == WallBehaviour::DoorSide) {
            painter.fillRect(QRectF(-0.17, -0.5, 0.34, 0.2), print::ink);
        } else if (&type != &m_catalogs.walls[simpleWall]) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(print::ink);
            painter.drawRoundedRect(centred(0.5, -0.25), 0.09, 0.09);
            drawIcon(painter, centred(0.46, -0.25), type);
        }
    }
}

QImage Stamps::of(PartKind kind, const TypeDef& type, const Params& params, Direction facing) const
{
    const TypeDef& likeness = *likenessOf(&type, params);
    QImage& image = m_made[{&type, &likeness, facing}];
    if (!image.isNull())
        return image;
    return image = stamp(facing, [&](QPainter& painter) {
               if (kind == PartKind::Tile) {
                   drawTile(painter, static_cast<const TileType&>(type), likeness);
               } else if (kind == PartKind::Wall) {
                   drawFace(painter, static_cast<const WallType&>(type));
               } else if (kind == PartKind::Rail) {
                   drawWays(painter, static_cast<const RailType&>(type).ways);
               } else if (kind == PartKind::Marker) {
                   painter.setPen(QPen(print::ink, 0.06));
                   painter.setBrush(print::violet);
                   painter.drawPolygon(QPolygonF({{0, -0.44}, {0.34, 0}, {0, 0.44}, {-0.34, 0}}));
               } else if (kind == PartKind::Monster) {
                   painter.setPen(QPen(print::red, 0.07));
                   painter.setBrush(print::ink);
                   painter.drawEllipse(centred(0.8));
                   drawIcon(painter, centred(0.7), type);
               } else {
                   drawIcon(painter, wholeStamp, type);
               }
           });
}

QImage Stamps::start(Direction facing) const
{
    return stamp(facing, [](QPainter& painter) {
        painter.setPen(QPen(print::ink, 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(print::green);
        painter.drawPolygon(QPolygonF({{0, -0.34}, {0.3, 0.3}, {0, 0.14}, {-0.3, 0.3}}));
    });
}

QImage Stamps::anyRail() const
{
    return stamp(Direction::North, [](QPainter& painter) {
        painter.setOpacity(0.55);
        drawWays(painter, {{Direction::South, Direction::North}, {Direction::West, Direction::East}});
    });
}

} // namespace dm
