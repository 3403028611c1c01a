// The Secret device: a golden question mark, within the corner marks of a region.

#include "tools/bake/models/map/Emblem.h"

namespace dm::bake {
namespace {

using namespace emblem;

Pen secret()
{
    Pen pen(enamel(0x1c4830));
    pen.box({}, {0.4, 0.4}).ink(enamel(0x70e080));
    for (const double x : bothSides) {
        for (const double y : bothSides)
            pen.line({{x * 0.18, y * 0.415}, {x * 0.415, y * 0.415}, {x * 0.415, y * 0.18}}, 0.083);
    }
    Path hook = arc({0, 0.135}, 0.14, -80, 140);
    hook.insert(hook.end(), {{0.01, -0.035}, {0, -0.08}});
    return pen.ink(enamel(0xffd050)).line(hook, 0.105).dot({0, -0.25}, 0.072);
}

const Recipe recipe("map-secret",
                    [](Sheet& sheet) { sheet.add("Map_Secret", picture(secret().model(), badgePixels)); });

} // namespace
} // namespace dm::bake
