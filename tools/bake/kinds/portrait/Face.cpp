#include "tools/bake/kinds/portrait/Face.h"

#include "tools/bake/maths/Distance.h"

namespace dm::bake {
namespace {

using distance::toEllipsoid;

constexpr double eyeSpacing = 0.325;
constexpr double mouthLevel = -0.585;

double toRod(Vec3 point, Vec3 from, Vec3 to, double fromRadius, double toRadius)
{
    const Vec3 axis = to - from;
    const double part = saturate(dot(point - from, axis) / dot(axis, axis));
    return length(point - from - axis * part) - mix(fromRadius, toRadius, part);
}

Vec3 folded(Vec3 point)
{
    return {std::abs(point.x), point.y, point.z};
}

double toHead(const Features& features, Vec3 point)
{
    const Vec3 p = folded(point);
    const auto [wide, jut] = features.nose;
    double head =
        smoothMax(toBareHead(features, p), -toEllipsoid(p - Vec3{0.33, 0.05, 0.88}, {0.24, 0.12, 0.16}), 0.16);
    head = smoothMin(head, toRod(p, {0.1, 0.21, 0.66}, {0.48, 0.25, 0.5}, 0.07, 0.06) - 0.03 * features.heft, 0.1);
    head = smoothMin(head, toRod(p, {0, 0.1, 0.68}, {0, -0.26, 0.72 + 0.14 * jut}, 0.04 * wide, 0.068 * wide), 0.1);
    head = smoothMin(head, length(p - Vec3{0.085 * wide, -0.31, 0.76}) - 0.056 * wide, 0.05);

    const Vec3 ear{0.7 + 0.05 * features.heft, -0.03, -0.02};
    const double shell =
        std::min(toEllipsoid(p - ear, {0.13, 0.21, 0.1}),
                 toRod(p, ear, ear + Vec3{0.5, 0.42, -0.12} * (features.earPoint + 0.01), 0.12, 0.015));
    return smoothMin(head, smoothMax(shell, 0.07 - length(p - ear - Vec3{0.07, 0.02, 0.1}), 0.04), 0.04);
}

double inside(double distance)
{
    return ramp(0.008, -0.008, distance);
}

/// Paints one point of a face.
class FacePainter {
public:
    FacePainter(const Features& features, const Expression& expression, Vec3 point, Surface& surface)
        : m_features(features), m_expression(expression), m_point(point), m_half(folded(point)), m_surface(surface)
    {
    }

    void complexion()
    {
        const double x = m_half.x;
        const double y = m_half.y;
        glaze({0.95, 0.66, 0.6}, 0.6 * ramp(0.3, 0, length(x - 0.45, (y + 0.25) * 1.3)));
        glaze({1, 0.68, 0.62}, 0.5 * ramp(0.2, 0, length(x, y + 0.3)));
        glaze({0.56, 0.44, 0.43}, 0.75 * ramp(0.27, 0.1, length((x - 0.33) * 0.85, (y - 0.08) * 1.6)));
        glaze(all(1.3), brushStroke(m_point, {-0.015, 0}, {-0.015, -0.24}, 0.015, 0.03));
        glaze({0.72, 0.6, 0.56}, ramp(0.17, 0.04, length((x - 0.56) * 0.7, y + 0.46)) * (0.3 + 0.7 * m_features.age));
        const double wide = m_features.nose.x;
        const double nostril = -0.325 - 0.035 * wide;
        glaze({0.36, 0.22, 0.2}, stroke({0.06 * wide, nostril}, {0.1 * wide, nostril + 0.01}, 0.02, 0.016));
    }

    void wrinkles()
    {
        const double age = m_features.age;
        const double wide = m_features.nose.x;
        const double strain = 0.5 * m_expression.teeth;
        const double furrow = std::abs(repeated(m_half.y - 0.02 * std::cos(m_half.x * 7) - 0.44, 0.115));
        line(inside(furrow - 0.016) * ramp(0.5, 0.3, m_half.x) * ramp(0.36, 0.4, m_half.y) * ramp(0.5, 1, age));
        line(stroke({0.2, -0.08}, {0.42, -0.14}, 0.02, 0.012) * age);
        line(stroke({0.5, -0.02}, {0.6, -0.1}, 0.018, 0.01) * age);
        line(stroke({0.08 + 0.1 * wide, -0.32}, {0.35, -0.55}, 0.024, 0.012) * std::max(age, strain));
        line(stroke({0.06, 0.15}, {0.075, 0.33}, 0.02, 0.01) * saturate(std::abs(m_expression.frown) - 0.3));
    }

    /// `fromPupil` is in pixels.
    void eye(Vec3 fromPupil)
    {
        const double open = own(m_expression.eyesOpen);
        if (open <= 0) {
            ink(stroke({0.19, 0}, {0.34, 0.045}, 0.026, 0.03) + stroke({0.34, 0.045}, {0.5, 0}, 0.03, 0.018));
            line(stroke({0.22, -0.08}, {0.4, -0.06}, 0.02, 0.02) + stroke({0.5, 0}, {0.56, -0.1}, 0.02, 0.012));
            return;
        }
        const double y = m_half.y;
        const double t = (m_half.x - eyeSpacing - 0.01) / 0.18;
        const double arch = std::max(1 - t * t, 0.0);
        const double corners = 0.015 + t * (0.022 * m_features.lashes + 0.012 * m_expression.frown);
        const double upper = corners + 0.085 * open * std::pow(arch, 0.7);
        const double lower = corners - 0.056 * std::pow(arch, 0.7);
        if (y < upper && y > lower) {
            m_surface = {eyeball(fromPupil)};
            return;
        }
        line(0.7 * ramp(0.045, 0.02, std::abs(lower - y)) * inside(std::abs(t) - 1));
        if (t > -1 && t < 1.05 + 0.25 * m_features.lashes)
            ink(inside(std::abs(y - upper - 0.02) - 0.023 - 0.008 * t * m_features.lashes));
    }

    void brow()
    {
        const double weight = 0.026 * m_features.browWeight;
        const auto [inner, peak, outer] = browLine(m_expression, m_point.x);
        cover(m_features.brows, stroke(inner, peak, weight * 1.1, weight) + stroke(peak, outer, weight, weight * 0.4));
    }

    void mouth()
    {
        const double teeth = m_expression.teeth;
        const double smile = own(m_expression.smile);
        const double u = m_half.x / (0.2 + 0.04 * m_features.heft + 0.045 * std::max(std::abs(smile), teeth));
        if (u > 1.12)
            return;
        const double above = m_half.y - mouthLevel - 0.07 * smile * (u * u - 0.15) + 0.02 * teeth;
        const double gap = 0.07 * teeth * std::sqrt(std::max(1 - std::pow(u, smile > 0 ? 2 : 4), 0.0));
        const double lip = m_features.lipFullness * std::max(1 - u * u, 0.0) * (1 - 0.3 * teeth);
        cover(m_features.lips * 0.6, inside(std::abs(above - gap - 0.03 * lip) - 0.03 * lip) * saturate(lip * 4));
        cover(m_features.lips, inside(std::abs(above + gap + 0.045 * lip) - 0.045 * lip) * saturate(lip * 4));
        glaze(all(1.6), ramp(0.08, 0.03, length(m_point.x + 0.03, (above + gap + 0.05 * lip) * 2.5)) * lip * 0.7);
        line(0.7 * ramp(0.04, 0.01, std::abs(above + gap + 0.09 * lip + 0.04)) * ramp(0.65, 0.3, u));
        cover(m_features.lips * 0.13, inside(std::abs(above) - gap - 0.023) * ramp(1.12, 1, u));
        if (std::abs(above) < gap - 0.008 && u < 0.85)
            m_surface = {rgb(0xe0d8cc) * mix(1, 0.4, u)};
    }

private:
    Colour eyeball(Vec3 fromPupil) const
    {
        if (length(fromPupil.x, fromPupil.y * 0.7) > 1.62)
            return mix(rgb(0xd8d0cc), m_features.skin, 0.25) * mix(1, 0.6, ramp(0.3, 1.2, fromPupil.y));
        if (std::abs(fromPupil.x) < 0.55 && fromPupil.y > -0.5)
            return all(0.004);
        return m_features.eyes * mix(0.9, 0.12, ramp(-1.2, 1, fromPupil.y));
    }

    double own(Vec2 pair) const { return m_point.x < 0 ? pair.x : pair.y; }

    double stroke(Vec2 from, Vec2 to, double fromRadius, double toRadius) const
    {
        return brushStroke(m_half, from, to, fromRadius, toRadius);
    }

    void glaze(Colour tint, double amount) { m_surface.colour *= mix(all(1), tint, saturate(amount)); }
    void line(double amount) { glaze({0.5, 0.36, 0.34}, amount); }
    void ink(double amount) { cover(rgb(0x180a0e), amount); }

    void cover(Colour colour, double amount)
    {
        m_surface.colour = mix(m_surface.colour, colour, saturate(amount));
        m_surface.shine *= 1 - saturate(amount);
    }

    const Features& m_features;
    const Expression& m_expression;
    Vec3 m_point;
    Vec3 m_half; ///< The point, or its mirror image on the right.
    Surface& m_surface;
};

Vec3 middleOfPixel(Vec3 point, double pixel)
{
    return {(stripe(point.x, pixel) + 0.5) * pixel, (stripe(point.y, pixel) + 0.5) * pixel, point.z};
}

} // namespace

std::array<Vec2, 3> browLine(const Expression& expression, double side)
{
    const double lift = 0.06 * (side < 0 ? expression.browLift.x : expression.browLift.y);
    const double worry = std::max(-expression.frown, 0.0);
    return {{{0.14, 0.235 - 0.075 * expression.frown + lift * 0.5},
             {0.4, 0.28 + lift - 0.04 * worry},
             {0.57, 0.21 + lift * 0.6 - 0.04 * worry}}};
}

double toBareHead(const Features& features, Vec3 point)
{
    const Vec3 p = folded(point);
    const double heft = features.heft;
    double head = smoothMin(toEllipsoid(p - Vec3{0, 0.32, -0.1}, {0.73, 0.76, 0.86}),
                            toEllipsoid(p - Vec3{0, -0.2, 0.12}, {mix(0.6, 0.73, heft), 0.66, 0.62}), 0.2);
    head = smoothMin(head, toEllipsoid(p - Vec3{0, -0.81, 0.48}, {mix(0.13, 0.32, heft), 0.13, 0.16}), 0.2);
    head = smoothMin(head, toRod(p, {mix(0.36, 0.6, heft), -0.52, 0}, {0.05, -0.82, 0.44}, 0.1, 0.07), 0.16);
    head = smoothMin(head, toEllipsoid(p - Vec3{mix(0.34, 0.42, heft), -0.22, 0.43}, {0.22, 0.2, 0.22}), 0.16);
    return smoothMin(head, toEllipsoid(p - Vec3{0, -0.56, 0.56}, {0.25, 0.18, 0.19}), 0.12);
}

Material skinOf(const Features& features)
{
    return {.colour = features.skin, .blotches = 0, .shine = 0.035, .gloss = 22, .wear = 0};
}

Model paintedHead(const Features& features, const Expression& expression, const Frame& pose, double pixel)
{
    const auto paint = [=](Vec3 point, Surface& surface) {
        if (point.z < 0.15) {
            surface.colour *= {0.9, 0.72, 0.68};
            return;
        }
        // Drawing each sample toward the middle of its pixel keeps lines from smearing over two.
        const Vec3 seen = mix(pose.toOuter(point), middleOfPixel(pose.toOuter(point), pixel), 0.5);
        const Vec3 socket = eyeLevel + Vec3{std::copysign(eyeSpacing, point.x), 0, -0.02};
        const Vec3 pupil = middleOfPixel(pose.toOuter(socket) - Vec3{0.05 * pose.rotation.z.x, 0, 0}, pixel);

        FacePainter painter(features, expression, pose.toInner(seen), surface);
        painter.complexion();
        painter.wrinkles();
        if (features.marks)
            features.marks(pose.toInner(seen), surface);
        painter.eye((seen - pupil) / pixel);
        painter.brow();
        painter.mouth();
    };
    Model model;
    model.part(skinOf(features).painted(paint), pose)
        .field({{-1.35, -1.1, -1.05}, {1.35, 1.15, 1.15}}, [=](Vec3 point) { return toHead(features, point); });
    return model;
}

double brushStroke(Vec3 point, Vec2 from, Vec2 to, double fromRadius, double toRadius)
{
    return inside(toRod({point.x, point.y, 0}, {from.x, from.y, 0}, {to.x, to.y, 0}, fromRadius, toRadius));
}

} // namespace dm::bake
