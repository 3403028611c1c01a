#pragma once

#include "common/base/Export.h"

#include <QImage>
#include <QList>
#include <optional>

namespace dm {

struct SpriteFrame {
    QImage image; ///< Premultiplied.
    /// From the corner of the box that it is drawn in. A frame with none is scaled to fit the box.
    std::optional<QPoint> offset;
    int ticks = 1;
};

/// A picture or an animation, ready to draw.
struct DM_EXPORT Sprite {
    QString name;
    QList<SpriteFrame> frames; ///< At least one.

    const SpriteFrame& frameAt(qint64 tick) const;
    const QImage& image() const { return frames.first().image; }
};

} // namespace dm
