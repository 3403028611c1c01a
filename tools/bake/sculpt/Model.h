#pragma once

#include "tools/bake/sculpt/Part.h"

#include <deque>
#include <optional>

namespace dm::bake {

/// A flat shape of light that always faces the viewer and lies over the model: a flame, a halo, a shaft.
struct Flare {
    struct Ink {
        Colour colour = {};
        double opacity = 0;
    };
    /// `point` runs from -1 to 1 each way, y up. `phase` goes from 0 to 1 over an animation.
    using Draw = std::function<Ink(Vec2 point, double phase)>;

    Vec3 centre;
    Vec2 half;
    Draw draw;
};

/// A sculpture: solid parts, and flares over them.
class Model {
public:
    Part& part(const Material& material, const Frame& frame = {}) { return m_parts.emplace_back(material, frame); }

    /// Sets a copy of another model into this one.
    Model& place(const Model& other, const Frame& frame = {});
    Model& flare(Flare flare);
    /// Flares and glowing materials are baked this many times, and shown for `ticks` each.
    Model& animate(int frames, int ticks);

    /// The nearest surface, or no material and `limit` if that is nearer.
    Part::Nearest nearest(Vec3 point, double limit) const;
    double distance(Vec3 point, double limit) const { return nearest(point, limit).distance; }
    /// Of the solid parts.
    Bounds bounds() const;

    const std::vector<Flare>& flares() const { return m_flares; }
    int frames() const { return m_frames; }
    int ticksPerFrame() const { return m_ticksPerFrame; }

private:
    friend Model placed(const Model& model, const Frame& frame);

    /// Some parts in a row, and their bounds. Its two halves follow it, and `next` is what follows those.
    struct Branch {
        Bounds bounds;
        std::optional<size_t> part; ///< If it has only one.
        size_t next = 0;
    };

    Bounds addBranch(size_t first, size_t count);

    std::deque<Part> m_parts;   ///< A deque, so that a reference to a part outlives the next one's arrival.
    std::vector<Branch> m_tree; ///< Lets nearest() pass over the first `m_partsInTree` parts many at a time.
    size_t m_partsInTree = 0;
    std::vector<Flare> m_flares;
    int m_frames = 1;
    int m_ticksPerFrame = 1;
};

/// A copy of the model, moved. It is also quicker to photograph, since its parts are finished.
Model placed(const Model& model, const Frame& frame);

} // namespace dm::bake
