// A target: a dull orb in gilt claws, within a ring of graven stones. Orb and graving light up when it is struck.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 centre{0, 1.3, 0};
constexpr Colour spirit{0.08, 1.1, 0.85};

Material orb(bool isLit)
{
    Material glass{.colour = rgb(0x246864), .stain = rgb(0x143840), .shine = 1.6, .gloss = 50, .metal = 0.4};
    if (!isLit)
        return glass;
    return glass.glowing([](Vec3 point, double phase) {
        const double core = ramp(0.14, 0, length(point.x, point.y));
        const double swirl = noise(point * 16 + onCircle(phase * 360, 0.5));
        return spirit * (0.15 + 0.6 * swirl) + all(1.6) * square(core);
    });
}

Model receptor(bool isLit)
{
    Model model;
    const Material graving = isLit ? light(spirit) : cloth(rgb(0x183030));
    for (int i = 0; i < 8; ++i) {
        const Frame stone{centre + onCircle(i * 45, 0.36), roll(i * 45)};
        block(model, stone.origin, {0.145, 0.09, 0.08}, 0.03, i * 45, all(1.25));
        model.part(graving, stone)
            .capsule({-0.05, 0.035, 0.075}, {0, -0.035, 0.075}, 0.014)
            .capsule({0.05, 0.035, 0.075}, {0, -0.035, 0.075}, 0.014);
    }
    model.part(blackIron().tinted(all(0.5)), {centre}).disc({}, 0.3, 0.03);
    Part& claws = model.part(gold(), {centre}).ring({0, 0, 0.06}, 0.255, 0.022);
    for (int i = 0; i < 4; ++i) {
        const Vec3 outward = onCircle(i * 90 + 45, 1);
        claws.curve(outward * 0.25 + Vec3{0, 0, 0.06}, outward * 0.22 + Vec3{0, 0, 0.2},
                    outward * 0.1 + Vec3{0, 0, 0.2}, 0.032, 0.01);
    }
    model.part(orb(isLit), {centre}).sphere({0, 0, 0.08}, 0.145);
    if (isLit)
        model.animate(4, 5).flare(shapes::halo(centre + Vec3{0, 0, 0.15}, 0.6, rgb(0x50f0d0), 0.45));
    return model;
}

void bakeReceptor(Sheet& sheet)
{
    addWallOrnate(sheet, "Receptor", receptor(false));
    addWallOrnate(sheet, "Receptor_Lit", receptor(true));
}

const Recipe recipe("fitting-receptor", bakeReceptor);

} // namespace
} // namespace dm::bake
