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
    const QSize slack = box.size() - size;
    return {fitted(frame.image, size), {box.topLeft() + QPoint(slack.width() / 2, slack.height() / 2), size}};
}

QImage PictureFitter::scaled(const QImage& image, QSize size)
{
    if (size == image.size())
        return image;
    const Order order{image.cacheKey(), size};
    if (const QImage* known = m_made[order])
        return *known;
    // Small pixel art stays crisp as it grows, and so does a picture that loses only a row or two.
    const bool staysCrisp = size.width() >= image.width() && size.height() > image.height() * 0.97;
    return keep(
        order, image.scaled(size, Qt::IgnoreAspectRatio, staysCrisp ? Qt::FastTransformation : Qt::SmoothTransformation)
                   .convertToFormat(QImage::Format_ARGB32_Premultiplied));
}

/// A picture that grows much does so by a whole multiple and is then reduced, so that its pixels are crisp and even.
QImage PictureFitter::fitted(const QImage& image, QSize size)
{
    const auto multiple = [](int from, int to) { return to > from * 1.1 ? (to + from - 1) / from * from : from; };
    const QSize grown(multiple(image.width(), size.width()), multiple(image.height(), size.height()));
    return scaled(grown == image.size() ? image : scaled(image, grown), size);
}

QImage PictureFitter::retouched(const QImage& image, Retouch retouch)
{
    const Order order{image.cacheKey(), {}, retouch};
    const QImage* known = m_made[order];
    return known ? *known : keep(order, retouch.apply(image, retouch.degree));
}

QImage PictureFitter::keep(const Order& order, const QImage& image)
{
    m_made.insert(order, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace dm
