#include "tools/bake/kinds/portrait/Hair.h"

namespace dm::bake {
namespace {

constexpr Bounds aroundHead{{-1.1, -1.3, -1.2}, {1.1, 1.3, 1.1}};

Vec3 outwardAt(Vec3 point)
{
    return unit(point - Vec3{0, std::min(point.y, 0.25), -0.1});
}

/// A flat strip along a line of points, which lies face outward from the head.
struct Leaf {
    static constexpr size_t segments = 10;

    struct Place {
        double along = 0;  ///< From 0 at the root to 1 at the tip.
        double across = 0; ///< From the spine, with its sign.
        double distance = 0;
    };

    Place placeOf(Vec3 point) const
    {
        Vec3 offset = all(1e3);
        Vec3 heading;
        double along = 0;
        for (size_t i = 0; i < segments; ++i) {
            const Vec3 axis = spine[i + 1] - spine[i];
            const double part = saturate(dot(point - spine[i], axis) / (dot(axis, axis) + 1e-12));
            if (const Vec3 own = point - spine[i] - axis * part; dot(own, own) < dot(offset, offset)) {
                offset = own;
                heading = axis;
                along = (static_cast<double>(i) + part) / segments;
            }
        }
        const double half = width / 2 * mix(0.6, 1, ramp(0, 0.3, along)) * (1 - std::pow(along, 3));
        const Vec3 sideways = unit(cross(heading, outwardAt(point - offset)));
        const double across = dot(offset, sideways);
        const double filled = std::clamp(across, -half, half);
        const double thickness = 0.008 + 0.3 * (half - square(filled) / (half + 1e-6));
        return {along, across, (length(offset - sideways * filled) - thickness) * 0.85};
    }

    std::array<Vec3, segments + 1> spine;
    double width = 0;
};

} // namespace

Vec3 Sweep::at(double part) const
{
    const Vec3 middle = mix(first, second, part);
    return mix(mix(mix(root, first, part), middle, part), mix(middle, mix(second, tip, part), part), part);
}

Sweep Sweep::on(double side) const
{
    const Vec3 flip{side, 1, 1};
    return {root * flip, first * flip, second * flip, tip * flip};
}

Hair::Hair(Model& model, Features features, Colour dark, Colour light)
    : m_model(model), m_features(std::move(features)), m_dark(dark), m_light(light)
{
}

Hair& Hair::scalp(double hairline)
{
    const auto tone = [](Vec3 point) { return 0.1 + 0.5 * noise(point * Vec3{14, 9, 2}); };
    m_model.part(strands(tone)).field(aroundHead, [features = m_features, hairline](Vec3 point) {
        const double edge = mix(-0.5, 0.1, ramp(-0.3, 0, point.z)) + (hairline - 0.1) * ramp(0.1, 0.55, point.z);
        return smoothMax(toBareHead(features, point) - 0.05, (edge - point.y) * 0.4, 0.04);
    });
    return *this;
}

Hair& Hair::jaw(double thickness)
{
    const auto tone = [](Vec3 point) { return 0.1 + 0.6 * noise(point * Vec3{16, 3, 8}); };
    m_model.part(strands(tone)).field(aroundHead, [features = m_features, thickness](Vec3 point) {
        const double x = std::abs(point.x);
        const double edge = -0.76 + 0.34 * ramp(0.15, 0.42, x) + 0.45 * ramp(0.5, 0.78, x);
        return smoothMax(toBareHead(features, point) - thickness, std::max((point.y - edge) * 0.4, 0.05 - point.z),
                         0.05);
    });
    return *this;
}

Hair& Hair::mane(double level)
{
    const auto tone = [](Vec3 point) { return 0.55 * noise(point * Vec3{16, 1.5, 8}); };
    m_model.part(strands(tone)).ellipsoid({0, level / 2, -0.4}, {0.86, 0.45 - level / 2, 0.5});
    return *this;
}

Hair& Hair::brows(const Expression& expression)
{
    for (const double side : bothSides) {
        const auto [inner, peak, outer] = browLine(expression, side);
        const Sweep tuft{{inner.x - 0.03, inner.y, 0.8},
                         {peak.x - 0.1, peak.y + 0.02, 0.8},
                         {peak.x + 0.08, peak.y + 0.04, 0.72},
                         {outer.x + 0.14, outer.y, 0.6}};
        lock(tuft.on(side), 0.07 * m_features.browWeight);
    }
    return *this;
}

Hair& Hair::lock(const Sweep& sweep, double width, double lift)
{
    Leaf leaf{.spine = {}, .width = width};
    Bounds bounds;
    for (size_t i = 0; i < leaf.spine.size(); ++i) {
        const double part = static_cast<double>(i) / Leaf::segments;
        leaf.spine[i] = laidOver(sweep.at(part), lift * mix(0.3, 1, ramp(0, 0.3, part)));
        bounds.include({leaf.spine[i], leaf.spine[i]});
    }
    const auto tone = [leaf, seed = ++m_seed](Vec3 point) {
        const auto [along, across, distance] = leaf.placeOf(point);
        const double streak = noise({across * 17, along * 1.3, seed * 3.7});
        const double sheen = ramp(0.24, 0.04, std::abs(along - 0.4 + 0.35 * (streak - 0.5)));
        return (0.1 + 0.62 * streak + 0.36 * sheen + 0.14 * jitter(seed)) * mix(0.55, 1, ramp(0, 0.2, along));
    };
    m_model.part(strands(tone)).field(bounds.grown(width / 2 + 0.02), [leaf](Vec3 point) {
        return leaf.placeOf(point).distance;
    });
    return *this;
}

Hair& Hair::locks(const Sweep& from, const Sweep& to, int count, double width, double lift)
{
    for (int i = 0; i < count; ++i) {
        const double part = i / (count - 1.0);
        const Vec3 stray = Vec3{jitter(m_seed, 1), jitter(m_seed, 2) * 1.5, jitter(m_seed, 3) * 0.5} * (width * 0.3);
        lock({mix(from.root, to.root, part), mix(from.first, to.first, part),
              mix(from.second, to.second, part) - stray * 0.4, mix(from.tip, to.tip, part) + stray},
             width * (1 + 0.2 * jitter(m_seed, 4)), lift * (1 + 0.3 * jitter(m_seed, 5)));
    }
    return *this;
}

Hair& Hair::braid(const Sweep& sweep, int plaits, double width)
{
    for (int i = 0; i < plaits; ++i) {
        const Vec3 top = sweep.at(static_cast<double>(i) / plaits);
        const Vec3 fall = (sweep.at((i + 1.0) / plaits) - top) * 2.6;
        const Vec3 out = outwardAt(top) * (width * 0.4);
        const Vec3 aside = unit(cross(fall, out)) * (width * (i % 2 == 0 ? 0.5 : -0.5));
        lock({top + aside * 0.5 - out, top + aside * 1.1 + fall * 0.3 + out, top + fall * 0.7 + out,
              top - aside * 0.4 + fall - out * 0.5},
             width * 0.6);
    }
    return *this;
}

Material Hair::strands(std::function<double(Vec3)> tone) const
{
    const auto paint = [dark = m_dark, light = m_light, tone = std::move(tone)](Vec3 point, Surface& surface) {
        surface.colour = mix(dark, light, square(saturate(tone(point))));
    };
    return {.blotches = 0, .shine = 0, .wear = 0, .paint = paint};
}

Vec3 Hair::laidOver(Vec3 point, double lift) const
{
    for (int step = 0; step < 5; ++step)
        point += outwardAt(point) * std::max(lift - toBareHead(m_features, point), 0.0);
    return point;
}

} // namespace dm::bake
