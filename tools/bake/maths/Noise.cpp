#include "tools/bake/maths/Noise.h"

namespace dm::bake {

double noise(Vec3 point)
{
    const int x = stripe(point.x, 1);
    const int y = stripe(point.y, 1);
    const int z = stripe(point.z, 1);
    const Vec3 part{ramp(0, 1, point.x - x), ramp(0, 1, point.y - y), ramp(0, 1, point.z - z)};
    const auto edge = [&](int atY, int atZ) { return mix(chance(x, atY, atZ), chance(x + 1, atY, atZ), part.x); };
    const auto face = [&](int atZ) { return mix(edge(y, atZ), edge(y + 1, atZ), part.y); };
    return mix(face(z), face(z + 1), part.z);
}

double clouds(Vec3 point, int octaves)
{
    double sum = 0;
    double total = 0;
    double weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * noise(point);
        total += weight;
        weight *= 0.55;
        // Each octave is turned as well as shrunk, which hides the lattice.
        point = Vec3{point.x * 1.7 + point.y * 1.1, point.y * 1.7 - point.x * 1.1, point.z * 2} + all(5.7);
    }
    return sum / total;
}

} // namespace dm::bake
