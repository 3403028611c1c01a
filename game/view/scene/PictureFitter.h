#pragma once

#include "common/art/Sprite.h"
#include "game/view/table/ViewTable.h"

#include <map>

namespace dm {

/// A picture and where it goes.
struct PlacedPicture {
    QImage image;
    QRect rect;
};

/// Puts a picture in a piece's box. A baked one knows its place; an author's plain one is scaled, once.
class PictureFitter {
public:
    PlacedPicture place(const SpriteFrame& frame, const Piece& piece, Qt::AspectRatioMode aspect);
    QImage scaled(const QImage& image, QSize size);
    /// The same picture without its translucent black.
    QImage withoutShadow(const QImage& image);

private:
    std::map<qint64, QImage> m_shadowless;
    std::map<std::tuple<qint64, int, int>, QImage> m_scaled;
};

} // namespace dm
