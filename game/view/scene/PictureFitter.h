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

private:
    std::map<std::tuple<qint64, int, int>, QImage> m_scaled;
};

} // namespace dm
