#include "game/view/light/CellLighting.h"

#include <algorithm>
#include <cmath>

namespace dm {
namespace {

constexpr auto toFace = static_cast<float>(projection::halfTile);

constexpr QVector3D torchPosition{0, 1.45f, 1.2f};
constexpr float torchHalfRange = 2.75f;
constexpr float lampHalfRange = 1.15f;
constexpr float lampRange = 6.0f;

float smoothStep(float from, float to, float value)
{
    const float t = std::clamp((value - from) / (to - from), 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

/// How much light crosses a tile's middle.
float clearness(const SeenTile& tile)
{
    return tile.door && !tile.door->type->isSeeThrough ? tile.openPart() : 1;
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

CellLighting::CellLighting(const Surroundings& surroundings, const Lights& lights, ViewCell cell)
    : m_tile(surroundings.at(cell)), m_centre(toVector(projection::centreOf(cell))), m_torch(lights.torch)
{
    for (Lamp lamp : lights.lamps) {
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

LightColour CellLighting::onSpot(ViewPoint point) const
{
    // Lit as if held up and nearer, and without the vignette: things on the floor are there to be noticed.
    return toMultiplier(lightAt(toVector({point.x, 1, point.z + 1.5 * m_torch.reach}), {}), projection::vanishingPoint);
}

QVector3D CellLighting::lightAt(QVector3D point, QVector3D normal) const
{
    const QVector3D toTorch = torchPosition - point;
    const float distance = toTorch.length();
    const float ranges = distance / (torchHalfRange * m_torch.reach);
    const float torch = incidence(normal, toTorch, distance) / (1 + ranges * ranges * ranges);
    // The last row fades right out, so that the edge of the view is not a wall of black.
    const float haze = smoothStep(-11.5f, -4, point.z());
    const float torchHaze = m_torch.reach < 1 ? smoothStep(-11.5f, -4, point.z() / m_torch.reach) : haze;
    QVector3D light = (m_torch.colour * torch + m_torch.ambient) * torchHaze;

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
    shade(Side::Front, Plane::Facing::Viewer, toFace + local.z());
    shade(Side::Left, Plane::Facing::Right, toFace + local.x());
    shade(Side::Right, Plane::Facing::Left, toFace - local.x());
    return openness;
}

} // namespace dm
