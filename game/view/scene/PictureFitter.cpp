#include "game/view/scene/PictureFitter.h"

#include <algorithm>
#include <span>

namespace dm {

PlacedPicture PictureFitter::place(const SpriteFrame& frame, const Piece& piece, Qt::AspectRatioMode aspect)
{
    const QRect& box = piece.box;
    if (const auto& offset = frame.offset) {
        const int x = piece.flipped ? box.width() - offset->x() - frame.image.width() : offset->x();
        return {frame.image, {box.topLeft() + QPoint(x, offset->y()), frame.image.size()}};
    }

    const QSize size = frame.image.size().scaled(box.size(), aspect).expandedTo({1, 1});
    const QSize slack = box.size() - size;
    return {scaled(frame.image, size), {box.topLeft() + QPoint(slack.width() / 2, slack.height() / 2), size}};
}

QImage PictureFitter::scaled(const QImage& image, QSize size)
{
    QImage& result = m_scaled[{image.cacheKey(), size.width(), size.height()}];
    if (result.isNull()) {
        // Small pixel art stays crisp as it grows.
        const bool grows = size.width() > image.width() && size.height() > image.height();
        result = image.scaled(size, Qt::IgnoreAspectRatio, grows ? Qt::FastTransformation : Qt::SmoothTransformation)
                     .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    return result;
}

QImage PictureFitter::withoutShadow(const QImage& image)
{
    QImage& result = m_shadowless[image.cacheKey()];
    if (result.isNull()) {
        result = image.copy();
        for (int y = 0; y < result.height(); ++y) {
            const std::span row(reinterpret_cast<QRgb*>(result.scanLine(y)), static_cast<size_t>(result.width()));
            std::ranges::replace_if(row, [](QRgb pixel) { return qAlpha(pixel) < 255 && qGray(pixel) < 8; }, 0);
        }
    }
    return result;
}

} // namespace dm
