#include "tools/bake/render/Shot.h"

#include "tools/bake/maths/Parallel.h"
#include "tools/bake/render/Canvas.h"
#include "tools/bake/render/Palette.h"

#include <QPainter>

namespace dm::bake {
namespace {

constexpr double solidCoverage = 0.4;
constexpr double shadowReach = 0.35;

/// What one ray found: a surface, a shadow on the backdrop, or nothing.
struct Sample {
    std::optional<Hit> hit;
    double shadow = 0;
};

/// The sums of one pixel's samples.
struct Gathered {
    struct Glow {
        Colour colour;
        int count = 0;
    };

    int hits = 0;
    Colour colour = {};
    double depth = 0;
    double shadow = 0;
    std::vector<Glow> glow = {};
};

class Photographer {
public:
    Photographer(const Model& model, const Shot& shot)
        : m_model(model), m_shot(shot), m_bounds(model.bounds().grown(shot.backdrop ? shadowReach : 0.01)),
          m_solid(shot.area), m_glow(static_cast<size_t>(model.frames()), Canvas(shot.area))
    {
    }

    Picture take()
    {
        const QRect& area = m_shot.area;
        inParallel(area.height(), [&](int row) {
            for (int x = area.left(); x <= area.right(); ++x)
                expose({x, area.top() + row});
        });
        m_solid.sharpen(0.5);
        if (m_shot.depthStep > 0)
            m_solid.deepenSteps(m_shot.depthStep);
        if (m_shot.isOutlined)
            m_solid.outline();

        Picture picture{m_solid.toImage(m_shot.ditherSwing), {}, m_model.ticksPerFrame(), area.topLeft()};
        if (!m_glows && m_model.flares().empty())
            return picture;
        for (size_t frame = 0; frame < m_glow.size(); ++frame) {
            m_glow[frame].sharpen(0.3);
            for (const Flare& flare : m_model.flares())
                drawFlare(flare, frame);
            picture.glow.append(m_glow[frame].toImage(m_shot.ditherSwing));
        }
        return picture;
    }

private:
    double phaseOf(size_t frame) const { return static_cast<double>(frame) / m_model.frames(); }

    /// Marches from the near side of the model to the far. In perspective the ray is gently curved.
    Sample trace(QPointF pixel) const
    {
        const Camera& camera = m_shot.camera;
        double z = m_bounds.high.z;
        Vec3 point = camera.unproject(pixel, z);
        Vec3 ray = unit(camera.unproject(pixel, z - 0.01) - point);
        const double nearPrecision = 1 / (camera.scaleAt(z) * m_shot.samples);
        for (int steps = 0; z >= m_bounds.low.z; ++steps) {
            const double outside = std::sqrt(m_bounds.squaredDistance(point));
            const Part::Nearest nearest = outside > 0.05 ? Part::Nearest{outside} : m_model.nearest(point, 0.25);
            // A ray that has grazed a surface for this long has as good as met it.
            if (nearest.material && nearest.distance < nearPrecision * (steps < 200 ? 0.25 : 4))
                return {Hit{point, ray, nearest, 1 / (camera.scaleAt(z) * m_shot.samples)}};
            double room = nearest.distance;
            if (const auto& backdrop = m_shot.backdrop) {
                const double height = dot(point - backdrop->point, backdrop->normal);
                if (height < 0.002)
                    return {{}, outside > 0 ? 0 : shadowOn(m_model, point, backdrop->normal, m_shot.lighting)};
                room = std::min(room, height / std::max(0.05, -dot(ray, backdrop->normal)));
            }
            z += std::max(room * 0.9, nearPrecision * 0.1) * ray.z;
            const Vec3 next = camera.unproject(pixel, z);
            ray = unit(next - point);
            point = next;
        }
        return {};
    }

    void gather(const Hit& hit, Gathered& sums) const
    {
        const Colour lit = shade(m_model, hit, m_shot.lighting);
        ++sums.hits;
        sums.colour += toDisplay(lit);
        sums.depth += hit.point.z;
        const Material::Glow& glow = hit.nearest.material->glow;
        if (!glow)
            return;
        sums.glow.resize(m_glow.size());
        for (size_t frame = 0; frame < m_glow.size(); ++frame) {
            const Colour light = glow(hit.nearest.part->frame().toInner(hit.point), phaseOf(frame));
            if (largest(light) > 0.01) {
                sums.glow[frame].colour += toDisplay(light + lit * 0.6);
                ++sums.glow[frame].count;
            }
        }
    }

    void expose(QPoint pixel)
    {
        if (m_shot.stencil && !m_shot.stencil(pixel))
            return;
        const int across = m_shot.samples;
        Gathered sums;
        for (int i = 0; i < across * across; ++i) {
            const int row = i / across;
            const Sample sample = trace(QPointF(pixel) + QPointF(i % across + 0.5, row + 0.5) / across);
            sums.shadow += sample.shadow;
            if (sample.hit)
                gather(*sample.hit, sums);
        }

        const double needed = solidCoverage * across * across;
        const int hits = std::max(sums.hits, 1);
        if (sums.hits >= needed || m_shot.stencil)
            m_solid.at(pixel) = {sums.colour / hits, 1, sums.depth / hits};
        else
            m_solid.at(pixel) = {{0.02, 0.01, 0.04}, sums.shadow / (across * across - sums.hits), 0};
        for (size_t frame = 0; frame < sums.glow.size(); ++frame) {
            if (const auto& [colour, count] = sums.glow[frame]; count >= needed) {
                m_glow[frame].at(pixel) = {colour / count, 1, 0};
                m_glows = true;
            }
        }
    }

    void drawFlare(const Flare& flare, size_t frame)
    {
        const QPointF centre = m_shot.camera.project(flare.centre);
        const QPointF half = QPointF(flare.half.x, flare.half.y) * m_shot.camera.scaleAt(flare.centre.z);
        const QRect area = QRectF(centre - half, centre + half).toAlignedRect() & m_shot.area;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const Vec2 point{(x + 0.5 - centre.x()) / half.x(), (centre.y() - y - 0.5) / half.y()};
                const Flare::Ink ink = flare.draw(point, phaseOf(frame));
                if (ink.opacity <= 0 || std::abs(point.x) > 1 || std::abs(point.y) > 1)
                    continue;
                Canvas::Pixel& pixel = m_glow[frame].at({x, y});
                pixel.opacity = 1 - (1 - pixel.opacity) * (1 - saturate(ink.opacity));
                pixel.colour = mix(pixel.colour, toDisplay(ink.colour), saturate(ink.opacity) / pixel.opacity);
            }
        }
    }

    const Model& m_model;
    const Shot& m_shot;
    Bounds m_bounds;
    Canvas m_solid;
    std::vector<Canvas> m_glow;
    std::atomic<bool> m_glows = false;
};

} // namespace

QImage Picture::flattened() const
{
    QImage image = solid;
    if (!glow.isEmpty())
        QPainter(&image).drawImage(0, 0, glow.first());
    return image;
}

Picture take(const Model& model, const Shot& shot)
{
    return Photographer(model, shot).take();
}

} // namespace dm::bake
