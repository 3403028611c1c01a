#include "tools/bake/models/wallsets/Bedrock.h"

#include "game/view/table/Projection.h"
#include "tools/bake/maths/Parallel.h"
#include "tools/bake/models/wallsets/Lining.h"

namespace dm::bake::bedrock {
namespace {

using namespace lining;
using projection::halfTile;
using projection::tileSide;

struct Grain {
    double height = 0;
    Colour colour;
    Colour glint = {};
};

/// A square tile of pattern that repeats, sampled once.
class Ground {
public:
    explicit Ground(const std::function<Grain(Vec3)>& grainAt) : m_grains(size_t{size} * size)
    {
        inParallel(size, [&](int row) {
            for (int column = 0; column < size; ++column)
                m_grains[indexOf(column, row)] = grainAt({column * step - halfTile, row * step, 0});
        });
    }

    const Grain& at(Vec3 point) const
    {
        return m_grains[indexOf(stripe(point.x + halfTile, step), stripe(point.y, step))];
    }

    double heightAt(Vec3 point) const
    {
        const int column = stripe(point.x + halfTile, step);
        const int row = stripe(point.y, step);
        const double part = (point.x + halfTile) / step - column;
        const auto inRow = [&](int y) {
            return mix(m_grains[indexOf(column, y)].height, m_grains[indexOf(column + 1, y)].height, part);
        };
        return mix(inRow(row), inRow(row + 1), point.y / step - row);
    }

private:
    static constexpr int size = 512;
    static constexpr double step = tileSide / size;

    static size_t indexOf(int column, int row)
    {
        return static_cast<size_t>(row) % size * size + static_cast<size_t>(column) % size;
    }

    std::vector<Grain> m_grains;
};

Model surfaceOf(const std::function<Grain(Vec3)>& grainAt, double wear)
{
    const auto ground = std::make_shared<const Ground>(grainAt);
    Model model;
    slab(model,
         {.blotches = 0,
          .shine = 0.025,
          .gloss = 24,
          .wear = wear,
          .paint = [ground](Vec3 point, Surface& surface) { surface.colour = ground->at(point).colour; },
          .glow = [ground](Vec3 point, double) { return ground->at(point).glint; }},
         [ground](Vec3 point) { return ground->heightAt(point); });
    return model;
}

struct Lump {
    double height = -9;
    double lead = 9; ///< Over the next highest, so that 0 is a crease.
    int id = 0;
    Vec3 fall = {}; ///< The way that its facet slopes down.
};

/// The highest of some blunt, leaning pyramids, one to each cell of a grid. Heights are in cells.
Lump lumpAt(Vec3 point, int columns, int rows, int variant)
{
    const Vec3 at{(point.x + halfTile) / tileSide * columns, point.y / tileSide * rows, 0};
    Lump best;
    for (int i = 0; i < 9; ++i) {
        const int column = stripe(at.x, 1) + i % 3 - 1;
        const int row = stripe(at.y, 1) + i / 3 - 1;
        const bool isShared = column < 1 || column >= columns - 1 || row < 1 || row >= rows - 1;
        const int id =
            (column + columns) % columns + 64 * ((row + rows) % rows) + (isShared ? 0 : 4096 * (variant + 1));
        const Vec3 offset = at - Vec3{column + chance(id, 1), row + chance(id, 2), 0};
        double height = 0.3 * jitter(id, 3) * offset.x + 0.3 * jitter(id, 4) * offset.y - 0.1;
        Vec3 facing;
        for (int face = 0; face < 4; ++face) {
            const Vec3 fall =
                onCircle(face * 90 + 360 * chance(id, 5) + 25 * jitter(id, face, 6), 0.6 + 0.5 * chance(id, face, 7));
            if (const double own = 0.1 - dot(offset, fall); own < height) {
                height = own;
                facing = fall;
            }
        }
        height += 0.22 * chance(id, 8);
        best = height > best.height ? Lump{height, height - best.height, id, facing}
                                    : Lump{best.height, std::min(best.lead, best.height - height), best.id, best.fall};
    }
    return best;
}

/// How far up through the folded beds the point is.
double beddingAt(Vec3 point, int variant)
{
    const double turn = point.x / halfTile * std::numbers::pi;
    const double fold = 0.3 * jitter(variant, 2) * (1 + std::cos(turn)) / 2 +
                        (variant % 2 == 0 ? 0.22 : -0.16) * std::sin(turn) * (1 + std::cos(turn)) / 2;
    return point.y + fold + 0.08 * std::sin(turn) + 0.2 * seamless(point, {1.6, 1.6}, variant);
}

void addStrata(Grain& grain, double bedding)
{
    static const std::array beds{rgb(0x504640), rgb(0x665848), rgb(0x5e4c3e), rgb(0x423e3e),
                                 rgb(0x7a6c58), rgb(0x605244), rgb(0x544438)};
    const double level = bedding / 0.24 + 0.45 * std::sin(bedding * 8) + 7;
    grain.colour = beds[static_cast<size_t>(level) % beds.size()] * (0.8 + 0.4 * noise({0, bedding * 38, 0}));
    grain.colour *= mix(0.6, 1, ramp(0, 0.12, fraction(level)));
    grain.height += 0.012 * ramp(0, 0.12, fraction(level)) * (1 - fraction(level));
}

/// `squeeze` is below 1 where the pattern is drawn out along a side wall.
void addOre(Grain& grain, Vec3 point, double squeeze, int variant)
{
    const double inside = inwardness(point);
    point.x *= squeeze;
    const double course = point.y - 1.1 - 0.55 * jitter(variant, 9) - point.x * (variant % 4 == 1 ? 0.5 : -0.4);
    const double fromVein = std::abs(course + (clouds(point * 2.2 + all(variant)) - 0.5) * 0.9);
    const double vein = variant % 2 == 1 ? ramp(0.11, 0.02, fromVein) * inside : 0;
    grain.colour = mix(grain.colour, rgb(0x302c34), ramp(0.1, 0.5, vein) * 0.8);
    const double nugget =
        noise(Vec3{point.x + point.y * 0.6, point.y - point.x * 0.6, 1.0 * variant} * 21) + 0.36 * vein;
    if (nugget < 0.955)
        return;
    grain.colour = rgb(0xc09c48) * (0.4 + noise(point * 60));
    grain.height += 0.006;
    if (vein > 0.3 && noise(point * 47) > 0.74)
        grain.glint = {0.8, 0.52, 0.12};
}

Grain rockAt(Vec3 point, const Cut& cut, int variant)
{
    const Lump crag = lumpAt(point, cut.facetsAcross, cut.facetsUp, variant);
    const Lump chip = lumpAt(point, cut.facetsAcross * 3, cut.facetsUp * 3, variant + 50);
    Grain grain{crag.height * 0.3 + chip.height * 0.032 + 0.004 * clouds(point * 30, 2), rgb(0x5c5046)};
    if (cut.hasStrata) {
        addStrata(grain, beddingAt(point, variant) + 0.05 * jitter(crag.id, 10));
        grain.colour *=
            mix(0.35, 1, ramp(0, 0.2, std::min(point.y, projection::wallHeight - point.y) - 0.03 * crag.fall.y));
        addOre(grain, point, square(cut.facetsAcross / 7.0), variant);
    }
    grain.colour *= cut.brightness * (0.85 + 0.3 * chance(crag.id, 11)) * (0.7 + 0.6 * clouds(point * 16)) *
                    mix(0.45, 1, ramp(0, 0.07, crag.lead));
    // The torch is too near the eye to tell one facet from the next, so they are painted apart.
    grain.colour *= std::exp(0.5 * crag.fall.y + 0.3 * crag.fall.x + 0.2 * chip.fall.y + 0.12 * chip.fall.x);
    grain.height *= cut.relief;
    return grain;
}

Grain earthAt(Vec3 point, int variant)
{
    const double drift = seamless(point, {1.5, 1.2}, variant);
    const double verge = ramp(0.5, 1.6, std::abs(point.x));
    Grain grain{0.05 * drift - 0.04 + 0.007 * clouds(point * 14),
                mix(rgb(0x4c4034), rgb(0x6c5c48), ramp(0.35, 0.65, drift)) *
                    (0.65 + 0.7 * clouds(point * Vec3{22, 12, 1}))};
    for (const int count : {44, 20, 10}) {
        const Lump stone = lumpAt(point, count, count * 2 / 3, variant + count);
        const double share = (0.04 + 0.22 * verge + 0.45 * ramp(0.5, 0.35, drift)) * count / 36;
        const double proud = std::min(stone.height + 0.12, stone.lead);
        if (chance(stone.id, 12) > share || proud < 0)
            continue;
        grain.height += proud * 1.5 / count;
        grain.colour = mix(rgb(0x625650), rgb(0x98846c), chance(stone.id, 13)) * mix(0.3, 1, ramp(0, 0.08, proud)) *
                       std::exp(0.6 * stone.fall.y);
    }
    return grain;
}

} // namespace

Model rockFace(const Cut& cut, int variant)
{
    return surfaceOf([&](Vec3 point) { return rockAt(point, cut, variant); }, 1.2);
}

Model earth(int variant)
{
    return surfaceOf([=](Vec3 point) { return earthAt(point, variant); }, 0);
}

} // namespace dm::bake::bedrock
