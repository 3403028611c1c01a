#include "game/view/scene/PictureFitter.h"

namespace dm {

PlacedPicture PictureFitter::place(const SpriteFrame& frame, const Piece& piece, Qt::AspectRatioMode aspect)
{
    const QRect& box = piece.box;
    if (const auto& offset = frame.offset) {
        const int x = piece.flipped ? box.width() - offset->x() - frame.image.width() : offset->x();
        return {frame.image, {box.topLeft() + QPoint(x, offset->y()), frame.image.size()}};
    }

    const QSize size = frame.image.size().scaled(box.size(), aspect).expandedTo({1, 1});
    QImage& scaled = m_scaled[{frame.image.cacheKey(), size.width(), size.height()}];
    if (scaled.isNull()) {
        // Small pixel art stays crisp as it grows.
        const bool grows = size.width() > frame.image.width() && size.height() > frame.image.height();
        scaled =
            frame.image.scaled(size, Qt::IgnoreAspectRatio, grows ? Qt::FastTransformation : Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    const QSize slack = box.size() - size;
    return {scaled, {box.topLeft() + QPoint(slack.width() / 2, slack.height() / 2), size}};
}

} // namespace dm
