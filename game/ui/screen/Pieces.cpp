#include "game/ui/screen/Pieces.h"

#include <QPainter>
#include <qdrawutil.h>

namespace dm {

const QImage& interfacePiece(const ArtLibrary& art, const QString& name, bool isLit)
{
    return art.sprite({"Interface/" + name + (isLit ? "-lit" : ""), {}}).image();
}

void drawCentred(QPainter& painter, const QRect& box, const QImage& image)
{
    const QSize size = image.size().boundedTo(image.size().scaled(box.size(), Qt::KeepAspectRatio));
    const QSize margin = (box.size() - size) / 2;
    painter.drawImage(QRect(box.topLeft() + QPoint(margin.width(), margin.height()), size), image);
}

void drawStretched(QPainter& painter, const QRect& box, const QImage& image)
{
    qDrawBorderPixmap(&painter, box, {3, 3, 3, 3}, QPixmap::fromImage(image));
}

void drawPortrait(QPainter& painter, const QRect& box, const ArtLibrary& art, const ChampionType& type,
                  Likeness likeness)
{
    const Sprite* hurt = likeness == Likeness::Wincing ? art.findPiece(type.image, "hurt") : nullptr;
    const Sprite* face = hurt ? hurt : art.find(type.image);
    QImage image = face ? face->image() : interfacePiece(art, "vacancy").copy(11, 24, 64, 58);
    const QSize part = box.size().scaled(image.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    image = image.copy({{(image.width() - part.width()) / 2, 0}, part});
    if (image.width() > box.width())
        image = image.scaled(box.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const bool isMourned = likeness == Likeness::Mourned;
    painter.drawImage(box, isMourned ? image.convertToFormat(QImage::Format_Grayscale8) : image);
    if (isMourned)
        painter.fillRect(box, QColor(10, 8, 18, 90));
}

} // namespace dm
