#pragma once

#include "common/art/ArtLibrary.h"
#include "common/catalog/play/PlayTypes.h"

#include <QPixmap>

class QPainter;

// Ways to lay baked pieces, and authors' pictures of any size, on the screen's own image.

namespace dm {

const QImage& interfacePiece(const ArtLibrary& art, const QString& name, bool isLit = false);

/// At its own size, or smaller if it does not fit.
void drawCentred(QPainter& painter, const QRect& box, const QImage& image);
/// A piece whose rim keeps its width.
void drawStretched(QPainter& painter, const QRect& box, const QImage& image);

enum class Likeness : std::uint8_t { AtEase, Wincing, Mourned };

/// Cut to the shape of a box, and no larger; it is made once and kept. One without a picture is a hooded figure.
QPixmap portraitOf(QSize box, const ArtLibrary& art, const ChampionType& type, Likeness likeness);
/// It fills the box.
void drawPortrait(QPainter& painter, const QRect& box, const ArtLibrary& art, const ChampionType& type,
                  Likeness likeness);

} // namespace dm
