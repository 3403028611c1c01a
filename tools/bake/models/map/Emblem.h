#pragma once

#include "tools/bake/oven/Recipe.h"
#include "tools/bake/sculpt/Shapes.h"

/// What the editor's map icons share. An icon is modelled in one unit square about the origin, facing the viewer.
namespace dm::bake::emblem {

using Path = std::vector<Vec2>;

/// The pixels across a badge, which the map shows at many sizes.
inline constexpr int badgePixels = 48;

QImage picture(const Model& model, int pixels, bool isOutlined = true);

/// One flat, bright colour.
Material enamel(unsigned hex);

/// Clockwise from `from` to `to`, in degrees from straight up.
Path arc(Vec2 centre, double radius, double from, double to);

/// Draws flat shapes in low relief, each over those before.
class Pen {
public:
    explicit Pen(Material ink) : m_ink(std::move(ink)) {}

    Pen& ink(const Material& material);
    Pen& line(const Path& path, double width);
    /// A line with a head whose tip is the path's end.
    Pen& arrow(Path path, double width);
    Pen& polygon(const Path& corners);
    Pen& box(Vec2 centre, Vec2 half, double rounding = 0.02);
    Pen& dot(Vec2 centre, double radius);
    Pen& circle(Vec2 centre, double radius, double width);
    /// A star of four points.
    Pen& sparkle(Vec2 centre, double radius);

    const Model& model() const { return m_model; }

private:
    /// `outline` is the distance to a shape in the x-y plane.
    Pen& fill(Part::Field outline);

    Model m_model;
    Material m_ink;
    double m_height = 0;
};

} // namespace dm::bake::emblem
