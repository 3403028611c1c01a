#pragma once

#include "tools/bake/render/Camera.h"
#include "tools/bake/render/Lighting.h"

#include <QImage>
#include <QList>
#include <QRect>

namespace dm::bake {

/// The wall or floor that a model stands against. It hides what is behind it, and shows only the model's shadow.
struct Backdrop {
    Vec3 point;
    Vec3 normal;
};

/// How to take one picture of a model.
struct Shot {
    Camera camera = Camera::perspective();
    QRect area = {}; ///< The pixels to take.
    Lighting lighting = Lighting::torch();
    std::optional<Backdrop> backdrop = {};
    /// If given, exactly these pixels are solid: what tiles with its neighbours must leave no gap.
    std::function<bool(QPoint)> stencil = {};
    int samples = 3;         ///< Across and down each pixel.
    double depthStep = 0.09; ///< What lies this far behind its neighbour is darkened. 0 for none.
    bool isOutlined = false;
    double ditherSwing = 0.016;
};

/// A baked picture: what takes the game's light, and apart from it each frame of what glows.
struct Picture {
    QImage solid;
    QList<QImage> glow; ///< Empty if nothing does.
    int ticksPerFrame = 1;
    QPoint corner; ///< The shot's pixel at the top left of the images.

    /// One image with the first frame's glow laid over it.
    QImage flattened() const;
};

/// The model stands in the camera's space.
Picture take(const Model& model, const Shot& shot);

} // namespace dm::bake
