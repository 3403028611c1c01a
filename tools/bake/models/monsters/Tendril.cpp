#include "tools/bake/models/monsters/Tendril.h"

namespace dm::bake {

Vec3 Tendril::at(double part) const
{
    const Vec3 middle = mix(path[1], path[2], part);
    const Vec3 behind = mix(mix(path[0], path[1], part), middle, part);
    const Vec3 ahead = mix(middle, mix(path[2], path[3], part), part);
    const Vec3 stray = onCircle(twist + 360 * turns * part, coil * std::sin(radians(180 * part)));
    return mix(behind, ahead, part) + along(path[3] - path[0]).apply({stray.x, 0, stray.y});
}

Model Tendril::model(const Material& material) const
{
    constexpr int pieces = 5; // Each is a part, to keep the bounds tight.
    constexpr int segments = 4;
    constexpr double step = 1.0 / (pieces * segments);
    Model whole;
    for (int i = 0; i < pieces; ++i) {
        Part& piece = whole.part(material);
        for (int j = 0; j < segments; ++j) {
            const double start = (i * segments + j) * step;
            piece.capsule(at(start), at(start + step), radiusAt(start), radiusAt(start + step));
        }
    }
    return whole;
}

} // namespace dm::bake
