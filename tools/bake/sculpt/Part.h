#pragma once

#include "tools/bake/maths/Frame.h"
#include "tools/bake/sculpt/Material.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace dm::bake {

/// Shapes that blend with, carve and paint one another, in the order given. Parts of a model never blend.
///
///     model.part(gold()).blend(0.01).sphere({0, 0, 0}, 0.1).carve().box({0, 0.1, 0}, {0.2, 0.02, 0.02});
class Part {
public:
    using Field = std::function<double(Vec3)>;

    Part(const Material& material, const Frame& frame);

    /// The shapes that follow are added, in this material.
    Part& add(const Material& material);
    /// The shapes that follow are cut away. The cut shows `lining`, or else what was cut into.
    Part& carve();
    Part& carve(const Material& lining);
    /// The shapes that follow only change the material of what they enclose.
    Part& paint(const Material& material);
    /// The shapes that follow melt into what is there, over this width.
    Part& blend(double width);

    Part& sphere(Vec3 centre, double radius);
    Part& ellipsoid(Vec3 centre, Vec3 radii, const Rotation& rotation = {});
    Part& box(Vec3 centre, Vec3 half, double rounding = 0, const Rotation& rotation = {});
    /// A rod with round ends, which may taper.
    Part& capsule(Vec3 from, Vec3 to, double radius);
    Part& capsule(Vec3 from, Vec3 to, double fromRadius, double toRadius);
    /// A tapering rod that bends toward `toward`.
    Part& curve(Vec3 from, Vec3 toward, Vec3 to, double fromRadius, double toRadius);
    /// These three face the viewer unless they are turned. `thickness` is from the middle to each face.
    Part& ring(Vec3 centre, double radius, double thickness, const Rotation& rotation = {});
    Part& disc(Vec3 centre, double radius, double thickness, double rounding = 0, const Rotation& rotation = {});
    Part& plate(Vec3 centre, std::vector<Vec2> corners, double thickness, double rounding = 0,
                const Rotation& rotation = {});
    /// Any other shape, which must lie within `bounds` and never overstate its distance.
    Part& field(const Bounds& bounds, Field distance);

    struct Nearest {
        double distance = 0;
        const Material* material = nullptr;
        const Part* part = nullptr;
    };

    /// Replaces `nearest` if this part is nearer to the point, which is in the model's frame.
    void approach(Vec3 point, Nearest& nearest) const;
    const Frame& frame() const { return m_frame; }
    const Bounds& bounds() const { return m_bounds; }
    void moveInto(const Frame& outer);

private:
    enum class Mode : std::uint8_t { Add, Carve, Paint };

    struct Shape {
        Field distance;
        Bounds bounds;
        Mode mode;
        double blend;
        std::shared_ptr<const Material> material;
    };

    Part& switchTo(Mode mode, std::shared_ptr<const Material> material);
    template <typename Distance>
    Part& placed(Vec3 centre, const Rotation& rotation, const Bounds& bounds, Distance distance);

    Frame m_frame;
    Bounds m_innerBounds;
    Bounds m_bounds;
    std::vector<Shape> m_shapes;
    Mode m_mode = Mode::Add;
    double m_blend = 0;
    std::shared_ptr<const Material> m_material;
};

} // namespace dm::bake
