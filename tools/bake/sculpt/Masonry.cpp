#include "tools/bake/sculpt/Masonry.h"

#include "game/view/table/Projection.h"
#include "tools/bake/maths/Parallel.h"

namespace dm::bake {
namespace {

constexpr double samplesPerMetre = 240;
constexpr double jointDepth = 0.04;

struct Stone {
    int id = 0;
    Vec2 half;
    Vec3 point; ///< From its middle, with a z of its own so that no two stones share their noise.
};

struct Texel {
    double height = 0;
    Colour colour;
    double shine = 0;
};

/// Works out each point of the pattern.
class Mason {
public:
    Mason(const MasonryStyle& style, int variant)
        : m_style(style), m_variant(variant), m_width(projection::tileSide / style.stretch)
    {
        for (int course = 0; course + 1 < std::ssize(style.courses); ++course)
            m_joints.push_back(jointsOf(course));
    }

    Texel texelAt(Vec2 at) const
    {
        const double wander = m_style.isUpright ? 0.05 : 0.08;
        const Stone stone =
            stoneAt({at.x + (seamless(at, {4, 4, 3}) - 0.5) * 0.05,
                     at.y + (seamless(at, {3.5, 3.5, 11}) - 0.5) * wander * ramp(0, 0.2, fromEnds(at.y))});
        const double inset = insetOf(stone);
        Texel texel = faceOf(stone);
        texel.height *= 1 - square(1 - saturate(inset / 0.032));
        texel.colour *= 1 + 0.4 * ramp(0.04, 0.015, inset) * ramp(0.3, 0.6, noise(stone.point * 12));
        const Colour mortar = m_style.mortar * (0.35 + 1.3 * noise(Vec3{at.x, at.y, 0} * 55));
        texel.colour = mix(mortar, texel.colour, ramp(-0.002, 0.012, inset));
        weather(texel, at, inset);
        texel.height = (texel.height - jointDepth) * m_style.relief;
        return texel;
    }

private:
    double fromEnds(double y) const { return std::min(y, m_style.courses.back() - y); }

    /// From the far end of the stone across the tile's edge to the near end of the next such stone.
    std::vector<double> jointsOf(int course) const
    {
        const double across = m_style.stoneLength * (0.8 + 0.3 * chance(course, 1));
        const double first = across * ((course % 2 == 0 ? 0.22 : 0.62) + 0.16 * chance(course, 2));
        const double span = m_width - across;
        const double wanted = m_style.stoneLength * (course == 0 ? 1.2 : 0.8 + 0.35 * chance(course, m_variant, 3));
        const int count = std::max(1, static_cast<int>(std::lround(span / wanted)));
        std::vector<double> joints{first};
        for (int i = 1; i < count; ++i)
            joints.push_back(first + span * (i + 0.3 * jitter(course, i, m_variant + 7)) / count);
        joints.push_back(first + span);
        joints.push_back(first + m_width);
        return joints;
    }

    Stone stoneAt(Vec2 at) const
    {
        const std::vector<double>& courses = m_style.courses;
        const auto course =
            static_cast<size_t>(std::upper_bound(courses.begin() + 1, courses.end() - 1, at.y) - courses.begin() - 1);
        const std::vector<double>& joints = m_joints[course];
        const double x = joints.front() + fraction((at.x - joints.front()) / m_width) * m_width;
        const auto index =
            static_cast<size_t>(std::upper_bound(joints.begin() + 1, joints.end() - 1, x) - joints.begin() - 1);

        const bool isShared = index + 2 == joints.size();
        Stone stone;
        stone.id = static_cast<int>(course) * 16 + (isShared ? 15 : static_cast<int>(index) + 400 * (m_variant + 1));
        stone.half = {(joints[index + 1] - joints[index]) / 2, (courses[course + 1] - courses[course]) / 2};
        stone.point = {x - joints[index] - stone.half.x, at.y - courses[course] - stone.half.y, 0};
        if (chance(stone.id, 20) < 0.22 && stone.half.y > 0.155 && stone.half.x < m_style.stoneLength * 0.5) {
            // Two thin stones in the place of one.
            stone.half.y /= 2;
            stone.id += stone.point.y > 0 ? 10000 : 20000;
            stone.point.y -= std::copysign(stone.half.y, stone.point.y);
        }
        stone.point.z = (stone.id % 997) * 3.1;
        return stone;
    }

    /// How far inside its chipped outline the point is.
    double insetOf(const Stone& stone) const
    {
        const double x = stone.half.x - std::abs(stone.point.x);
        const double y = stone.half.y - std::abs(stone.point.y);
        const double lostCorner = 0.015 + 0.06 * std::pow(chance(stone.id, stone.point.x > 0, stone.point.y > 0), 3);
        const double chip = 0.045 * ramp(0.56, 0.86, clouds(stone.point * 9, 2));
        return std::min(smoothMin(x, y, 0.03), (x + y) * 0.707 - lostCorner) - 0.007 - chip;
    }

    Texel faceOf(const Stone& stone) const
    {
        const Vec3 point = stone.point;
        const double flakes = clouds(point * 4.5, 4);
        const double terraces = ramp(0.44, 0.47, flakes) + ramp(0.56, 0.59, flakes);
        const double pit = ramp(0.8, 0.9, noise(point * 38)) * ramp(0.4, 0.7, noise(point * 3));
        double crack = 0;
        if (chance(stone.id, 5) < m_style.cracked) {
            const double across = dot(point, onCircle(90 + 45 * jitter(stone.id, 6), 1));
            const double stray = jitter(stone.id, 7) * stone.half.x / 2 + (clouds(point * 7) - 0.5) * 0.22;
            crack = ramp(0.013, 0.002, std::abs(across + stray));
        }

        const double proud = 0.028 + 0.022 * chance(stone.id, 1) + point.x * 0.03 * jitter(stone.id, 2) +
                             point.y * 0.05 * jitter(stone.id, 3);
        const Colour tint =
            m_style.tints[static_cast<size_t>(chance(stone.id, 8) * static_cast<double>(m_style.tints.size()))];
        const double brightness = (0.72 + 0.5 * chance(stone.id, 9)) * (0.75 + 0.5 * clouds(point * 7, 4)) *
                                  (0.9 + 0.09 * terraces) * (1 - 0.7 * crack) * (1 - 0.4 * pit);
        return {proud + terraces * 0.0045 + (clouds(point * 22) - 0.5) * 0.007 - crack * 0.014 - pit * 0.005,
                tint * brightness, 0.03};
    }

    void weather(Texel& texel, Vec2 at, double inset) const
    {
        double moss = m_style.moss * ramp(0, 0.5, std::abs(repeated(at.x, m_width))) + 0.11 * ramp(0.06, 0, inset);
        if (m_style.isUpright) {
            const double damp = ramp(0.52, 0.72, seamless(at, {4, 0.45, 4}) + 0.1 * ramp(1.3, 2.2, at.y));
            texel.colour *= mix(all(1), {0.45, 0.47, 0.46}, damp) * mix(0.55, 1, ramp(0, 0.6, at.y));
            texel.colour *= mix(0.3, 1, ramp(0, 0.12, fromEnds(at.y)));
            moss += 0.2 * ramp(0.9, 0, at.y) - 0.04;
        } else {
            const double damp = ramp(0.54, 0.64, seamless(at, {1.3, 1.3, 2})) * ramp(0, 0.3, fromEnds(at.y));
            texel.colour *= mix(all(1), {0.55, 0.6, 0.68}, damp);
            moss += 0.14 * ramp(0.7, 0, std::abs(repeated(at.x, m_width))) - 0.07;
        }
        const Vec3 point{at.x, at.y, 0};
        const double grown =
            ramp(0.71, 0.79, moss + seamless(at, {1.5, 1.5, 5}) + (clouds(point * 30, 2) - 0.5) * 0.25);
        texel.colour = mix(texel.colour, mix(rgb(0x2c3820), rgb(0x666e38), noise(point * 45)), grown * 0.9);
        texel.height += grown * 0.007 * noise(point * 50);
    }

    /// Clouds that are this variant's own in the middle of the tile, and every variant's at its edges.
    double seamless(Vec2 at, Vec3 frequency) const
    {
        const double fromEdge = repeated(at.x, m_width);
        const double shared = clouds(Vec3{fromEdge, at.y, 1} * frequency);
        const double own = clouds(Vec3{at.x, at.y, 2.0 + m_variant} * frequency);
        return mix(shared, own, ramp(0.02, 0.3, std::abs(fromEdge)));
    }

    const MasonryStyle& m_style;
    int m_variant;
    double m_width;
    std::vector<std::vector<double>> m_joints;
};

/// The pattern, sampled once: the tracer asks for it millions of times.
class Relief {
public:
    Relief(const MasonryStyle& style, int variant)
        : m_columns(static_cast<int>(projection::tileSide / style.stretch * samplesPerMetre)),
          m_rows(static_cast<int>(style.courses.back() * samplesPerMetre) + 2), m_texels(indexOf(0, m_rows))
    {
        const Mason mason(style, variant);
        inParallel(m_rows, [&](int row) {
            for (int column = 0; column < m_columns; ++column)
                m_texels[indexOf(column, row)] = mason.texelAt({column / samplesPerMetre, row / samplesPerMetre});
        });
    }

    double heightAt(Vec3 point) const
    {
        const Vec2 at = sampleAt(point);
        const auto column = static_cast<int>(at.x);
        const auto row = static_cast<int>(at.y);
        const auto inRow = [&](int y) {
            return mix(m_texels[indexOf(column, y)].height, m_texels[indexOf(column + 1, y)].height, at.x - column);
        };
        return mix(inRow(row), inRow(row + 1), at.y - row);
    }

    const Texel& texelAt(Vec3 point) const
    {
        const Vec2 at = sampleAt(point);
        return m_texels[indexOf(static_cast<int>(at.x), static_cast<int>(at.y))];
    }

private:
    Vec2 sampleAt(Vec3 point) const
    {
        return {fraction(point.x / projection::tileSide + 0.5) * m_columns,
                std::clamp(point.y * samplesPerMetre, 0.0, m_rows - 1.001)};
    }

    size_t indexOf(int column, int row) const
    {
        return static_cast<size_t>(row) * static_cast<size_t>(m_columns) + static_cast<size_t>(column % m_columns);
    }

    int m_columns;
    int m_rows;
    std::vector<Texel> m_texels;
};

} // namespace

Model masonry(const MasonryStyle& style, int variant)
{
    const auto relief = std::make_shared<const Relief>(style, variant);
    const auto paint = [relief](Vec3 point, Surface& surface) {
        const Texel& texel = relief->texelAt(point);
        surface = {texel.colour, texel.shine, 30, 0};
    };
    const Bounds slab{{-4, -2, -0.3}, {4, style.courses.back() + 2, 0.04}};
    Model model;
    model.part({.blotches = 0, .wear = 0, .paint = paint}).field(slab, [relief](Vec3 point) {
        return point.z > 0.12 ? point.z - 0.04 : (point.z - relief->heightAt(point)) * 0.75;
    });
    return model;
}

} // namespace dm::bake
