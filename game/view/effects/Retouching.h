#pragma once

#include <QImage>

/// Pictures that are made from other pictures, so that an author's get them too. PictureFitter keeps the results.
namespace dm::retouching {

inline constexpr int worstCracks = 4;

/// Without its translucent black.
QImage withoutShadow(const QImage& image, int /*degree*/);
/// A density that fades out over `width` pixels from the solid ones, and is that much larger on every side.
QImage aura(const QImage& image, int width);
/// A portrait cut to the shape of a mirror's glass, fading out at the edges.
QImage inGlass(const QImage& portrait, int /*degree*/);

/// A door's leaf after some blows: `severity` is from 1 to `worstCracks`.
QImage cracked(const QImage& leaf, int severity);
/// What is left standing of a broken leaf.
QImage wrecked(const QImage& leaf, int /*degree*/);
/// The rest of it, lying on the floor: as wide as the leaf and a quarter as high.
QImage splinters(const QImage& leaf, int /*degree*/);

} // namespace dm::retouching
