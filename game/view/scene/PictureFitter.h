#pragma once

#include "common/art/ArtLibrary.h"
#include "game/view/table/ViewTable.h"

#include <QCache>

namespace dm {

/// A sprite with its glowing pixels, if it has any.
struct Picture {
    const Sprite* sprite = nullptr;
    const Sprite* glow = nullptr;

    static Picture ofPiece(const ArtLibrary& art, const ImageRef& image, const QString& role)
    {
        return {art.findPiece(image, role), art.findPiece(image, role + "/glow")};
    }
    static Picture ofWhole(const ArtLibrary& art, const ImageRef& image)
    {
        return {&art.sprite(image), art.findPiece(image, "glow")};
    }

    explicit operator bool() const { return sprite || glow; }
    /// Whether it says nothing of its own size and place.
    bool isFlat() const { return sprite && !sprite->frames.first().offset; }
};

/// A picture and where it goes.
struct PlacedPicture {
    QImage image;
    QRect rect;
    bool flipped = false;
};

/// A way to make one picture from another, such as those of effects/Retouching.h.
struct Retouch {
    QImage (*apply)(const QImage& image, int degree) = nullptr;
    int degree = 0;

    bool operator==(const Retouch&) const = default;
};

/// Puts a picture in a piece's box. A baked one knows its place; an author's plain one is scaled.
/// It keeps the pictures that it made last.
class PictureFitter {
public:
    PlacedPicture place(const SpriteFrame& frame, const Piece& piece, Qt::AspectRatioMode aspect);
    QImage scaled(const QImage& image, QSize size);
    QImage retouched(const QImage& image, Retouch retouch);

private:
    struct Order {
        qint64 source = 0;
        QSize size;
        Retouch retouch = {};

        bool operator==(const Order&) const = default;
        friend size_t qHash(const Order& order, size_t seed)
        {
            return qHashMulti(seed, order.source, order.size, order.retouch.degree);
        }
    };

    static constexpr qsizetype mostBytes = qsizetype{48} << 20;

    QImage fitted(const QImage& image, QSize size);
    QImage keep(const Order& order, const QImage& image);

    QCache<Order, QImage> m_made{mostBytes};
};

} // namespace dm
