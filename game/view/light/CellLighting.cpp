#include "game/view/light/CellLighting.h"

#include <algorithm>
#include <cmath>

namespace dm {
namespace {

constexpr auto halfTile = static_cast<float>(projection::halfTile);

constexpr QVector3D torchPosition{0, 1.45f, 1.2f};
constexpr float torchStrength = 1.3f;
constexpr float torchHalfRange = 2.75f;
/// Cold, so that what the torch does not reach turns blue.
constexpr QVector3D ambient{0.022f, 0.042f, 0.125f};

/// Divides a lamp's colour, because the art already holds the torch's warmth.
constexpr QVector3D bakedTorch{1.45f, 1.12f, 0.76f};
constexpr float lampStrength = 4.0f;
constexpr float lampHalfRange = 1.15f;
constexpr float lampRange = 6.0f;

QVector3D toVector(ViewPoint point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

float smoothStep(float from, float to, float value)
{
    const float t = std::clamp((value - from) / (to - from), 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

/// From -1 to 1, and different for lamps on different tiles.
float waver(qint64 tick, TilePos tile)
{
    const auto time = static_cast<float>((tick + qint64{tile.x} * 37 + qint64{tile.y} * 91) % 3600);
    return 0.6f * std::sin(time * 0.37f) + 0.4f * std::sin(time * 0.91f);
}

QVector3D colourOf(const LightSource& source, qint64 tick, TilePos tile)
{
    const QVector3D shown(source.colour.redF(), source.colour.greenF(), source.colour.blueF());
    const float flicker = 1 + static_cast<float>(source.flicker) / 100 * waver(tick, tile);
    return shown * shown / bakedTorch * (lampStrength * static_cast<float>(source.strength) / 100 * flicker);
}

float openPart(const SeenTile& tile)
{
    return static_cast<float>(tile.doorOpenness) / Door::fullyOpen;
}

/// How much light crosses a tile's middle.
float clearness(const SeenTile& tile)
{
    return tile.door && !tile.door->type->isSeeThrough ? openPart(tile) : 1;
}

/// How much of a lamp's light gets to the cell by going across first and then along, or the other way about.
float lightAlongPath(const Surroundings& surroundings, const Lamp& lamp, ViewCell cell, bool acrossFirst)
{
    int across = lamp.across;
    int ahead = lamp.ahead;
    float part = 1;
    while (across != cell.across() || ahead != cell.ahead()) {
        const SeenTile& tile = surroundings.at(across, ahead);
        if (across != lamp.across || ahead != lamp.ahead)
            part *= clearness(tile);
        Side side = Side::Front;
        if (across != cell.across() && (acrossFirst || ahead == cell.ahead())) {
            side = across < cell.across() ? Side::Right : Side::Left;
            across += side == Side::Right ? 1 : -1;
        } else {
            side = ahead < cell.ahead() ? Side::Front : Side::Back;
            ahead += side == Side::Front ? 1 : -1;
        }
        if (tile.face(side).isWall)
            return 0;
    }
    return part;
}

float lightReaching(const Surroundings& surroundings, const Lamp& lamp, ViewCell cell)
{
    if (std::max(std::abs(lamp.across - cell.across()), std::abs(lamp.ahead - cell.ahead())) > Surroundings::margin)
        return 0;
    // Only the near half of a shut door's tile can be seen.
    const float pastLeaf = lamp.ahead > cell.ahead() ? clearness(surroundings.at(cell)) : 1;
    return pastLeaf *
           std::max(lightAlongPath(surroundings, lamp, cell, true), lightAlongPath(surroundings, lamp, cell, false));
}

LightColour toMultiplier(QVector3D light, QPointF pixel)
{
    const QVector3D fromCentre(static_cast<float>(pixel.x() / 224 - 1), static_cast<float>((pixel.y() - 135) / 160), 0);
    light *= 1 - 0.55f * smoothStep(0.55f, 1.3f, fromCentre.length());
    // Strong light levels off, keeping its hue, so that stone beside a flame does not burn out.
    light /= 1 + std::max(0.0f, std::max({light.x(), light.y(), light.z() / 2}) - 1) * 0.26f;
    const auto channel = [](float linear) {
        return static_cast<std::int16_t>(std::min(std::sqrt(std::max(linear, 0.0f)), 4.0f) * LightColour::full);
    };
    return {channel(light.x()), channel(light.y()), channel(light.z())};
}

/// A short normal stands for a rounded thing, which always has some side toward the light.
float incidence(QVector3D normal, QVector3D toLight, float distance)
{
    const float facing = QVector3D::dotProduct(normal, toLight) / std::max(distance, 0.01f);
    return std::max(0.0f, 0.8f - 0.5f * normal.lengthSquared() + 0.7f * facing * normal.length());
}

} // namespace

std::vector<Lamp> findLamps(const Surroundings& surroundings, qint64 tick)
{
    constexpr float out = halfTile - 0.45f;
    constexpr std::array<QVector3D, 4> onFace{{{0, 1.6f, -out}, {out, 1.6f, 0}, {0, 1.6f, out}, {-out, 1.6f, 0}}};

    std::vector<Lamp> lamps;
    const auto addTile = [&](int across, int ahead) {
        const SeenTile& tile = surroundings.at(across, ahead);
        const auto add = [&](const TypeDef& type, QVector3D offset, float part) {
            if (const auto& light = type.light) {
                lamps.push_back({across, ahead, toVector(projection::tileCentre(across, ahead)) + offset,
                                 colourOf(*light, tick, tile.place.tile) * part});
            }
        };
        for (size_t side = 0; side < onFace.size(); ++side) {
            for (const Decoration& decoration : tile.faces[side].decorations) {
                if (decoration.isLit)
                    add(*decoration.type, onFace[side] + toVector(decoration.shift), 1);
            }
        }
        for (const Decoration& decoration : tile.decorations) {
            if (decoration.isLit)
                add(*decoration.type, QVector3D(0, 0.7f, 0) + toVector(decoration.shift), 1);
        }
        if (tile.door)
            add(*tile.door->type, {0, 1, 0}, 1 - openPart(tile));
    };
    for (int ahead = Surroundings::nearest; ahead <= Surroundings::farthest; ++ahead) {
        for (int across = -Surroundings::widest; across <= Surroundings::widest; ++across)
            addTile(across, ahead);
    }
    return lamps;
}

CellLighting::CellLighting(const Surroundings& surroundings, const std::vector<Lamp>& lamps, ViewCell cell)
    : m_tile(surroundings.at(cell)), m_centre(toVector(projection::centreOf(cell)))
{
    for (Lamp lamp : lamps) {
        lamp.colour *= lightReaching(surroundings, lamp, cell);
        if (!lamp.colour.isNull())
            m_lamps.push_back(lamp);
    }
}

LightMap CellLighting::onSurface(const Plane& plane, const QRect& area) const
{
    const QVector3D normal = toVector(plane.normal());
    return {area, [&](QPoint pixel) {
                const QVector3D point = toVector(plane.pointAt(pixel));
                return toMultiplier(lightAt(point, normal) * opennessAt(point, plane.facing), pixel);
            }};
}

LightMap CellLighting::onObject(const Plane& plane, const QRect& area) const
{
    const QVector3D normal = toVector(plane.normal()) * 0.8f;
    return {area, [&](QPoint pixel) { return toMultiplier(lightAt(toVector(plane.pointAt(pixel)), normal), pixel); }};
}

LightMap CellLighting::onSpot(ViewPoint point) const
{
    // Lit as if held up and nearer, and without the vignette: things on the floor are there to be noticed.
    return LightMap(toMultiplier(lightAt(toVector({point.x, 1, point.z + 1.5}), {}), projection::vanishingPoint));
}

QVector3D CellLighting::lightAt(QVector3D point, QVector3D normal) const
{
    const QVector3D toTorch = torchPosition - point;
    const float distance = toTorch.length();
    const float ranges = distance / torchHalfRange;
    const float torch = torchStrength * incidence(normal, toTorch, distance) / (1 + ranges * ranges * ranges);
    // The last row fades right out, so that the edge of the view is not a wall of black.
    const float haze = smoothStep(-11.5f, -4, point.z());
    QVector3D light = (QVector3D(torch, torch, torch) + ambient) * haze;

    for (const Lamp& lamp : m_lamps) {
        const QVector3D toLamp = lamp.position - point;
        const float squared = toLamp.lengthSquared();
        const float within = std::max(0.0f, 1 - squared / (lampRange * lampRange));
        const float falloff = within * within / (1 + squared / (lampHalfRange * lampHalfRange));
        light += lamp.colour * (falloff * incidence(normal, toLamp, std::sqrt(squared)) * (0.4f + 0.6f * haze));
    }
    return light;
}

float CellLighting::opennessAt(QVector3D point, Plane::Facing facing) const
{
    const QVector3D local = point - m_centre;
    float openness = 1;
    const auto shade = [&](Side side, Plane::Facing own, float gap) {
        if (facing != own && m_tile.face(side).isWall)
            openness *= 0.5f + 0.5f * smoothStep(-0.05f, 0.5f, gap);
    };
    shade(Side::Front, Plane::Facing::Viewer, halfTile + local.z());
    shade(Side::Left, Plane::Facing::Right, halfTile + local.x());
    shade(Side::Right, Plane::Facing::Left, halfTile - local.x());
    return openness;
}

} // namespace dm
