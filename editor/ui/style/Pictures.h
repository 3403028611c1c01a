#pragma once

#include "common/art/ArtLibrary.h"

#include <QIcon>
#include <map>

namespace dm::editor {

/// Pixel art keeps its edges when it grows: whole multiples first, and only the remainder is smoothed.
QImage scaledToFit(const QImage& image, QSize box);
/// Draws a picture at its own size in the middle of a box, on whole pixels.
void drawCentred(QPainter& painter, const QRectF& box, const QImage& image);

/// The catalogs' pictures, made ready for the map and for lists.
class Pictures {
public:
    explicit Pictures(const ArtLibrary& art) : m_art(art) {}

    /// Scaled to fit a square of that many device pixels.
    QImage fitted(const ImageRef& image, int side) const;
    /// Here and in iconOf(), a type with no picture gets its initial.
    QImage fitted(const TypeDef& type, int side) const;
    /// The average of its solid pixels.
    QColor colourOf(const ImageRef& image) const;
    QIcon iconOf(const TypeDef& type) const;
    /// Forgets what it has made, so that one dungeon's pictures do not outlast it.
    void clear();

private:
    const ArtLibrary& m_art;
    // By QImage::cacheKey(), since another window may have had the art read again.
    mutable std::map<std::pair<qint64, int>, QImage> m_fitted;
    mutable std::map<qint64, QColor> m_colours;
};

} // namespace dm::editor
