// The sheet on which the automap is drawn: old, folded twice, and worn at its edges.

#include "game/view/table/MenuLayout.h"
#include "tools/bake/models/interface/Carving.h"

namespace dm::bake {
namespace {

using namespace carving;

Material vellum(const QRectF& area)
{
    const Material skin{
        .colour = rgb(0xa89c84), .stain = rgb(0x9c8c72), .blotches = 1.2, .bump = 0.05, .shine = 0, .wear = 0.4};
    return skin.painted([area](Vec3 point, Surface& surface) {
        const Vec3 half = halfOf(area, 0);
        const Vec3 from = point - centreOf(area);
        const double inset = std::min(half.x - std::abs(from.x), half.y - std::abs(from.y));
        const double fold = std::min(std::abs(std::abs(from.x) - half.x / 3), std::abs(from.y));
        surface.colour *= mix({0.45, 0.3, 0.18}, all(1), ramp(-0.06, 0.22, inset - 0.16 * clouds(point * 5) + 0.04));
        surface.colour *= mix({0.88, 0.85, 0.8}, all(1), ramp(0, 0.025, fold));
    });
}

void bakeParchment(Sheet& sheet)
{
    const QRectF area = grown(screen::parchment, -2);
    Model model;
    Part& page = model.part(vellum(area)).box(centreOf(area, 7), halfOf(area, 1)).carve();
    for (int i = 0; i < 16; ++i) {
        const double along = chance(i, 5);
        const double nick = 0.02 + 0.03 * chance(i);
        page.ellipsoid(at(area.left() + area.width() * along, i % 2 == 0 ? area.top() - 1 : area.bottom() + 1, 7),
                       {0.03, nick, 0.05});
        page.ellipsoid(at(i % 2 == 0 ? area.left() - 1 : area.right() + 1, area.top() + area.height() * along, 7),
                       {nick, 0.02, 0.05});
    }
    Shot shot = shotOf(screen::parchment);
    shot.samples = 2;
    shot.isOutlined = true;
    sheet.add("Interface/parchment", take(model, shot).flattened());
}

const Recipe recipe("interface-map", bakeParchment);

} // namespace
} // namespace dm::bake
