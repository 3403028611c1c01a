#include "game/ui/screen/Pieces.h"

#include <QPainter>
#include <QPixmapCache>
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

QPixmap portraitOf(QSize box, const ArtLibrary& art, const ChampionType& type, Likeness likeness)
{
    const Sprite* hurt = likeness == Likeness::Wincing ? art.findPiece(type.image, "hurt") : nullptr;
    const Sprite* face = hurt ? hurt : art.find(type.image);
    const QImage& source = face ? face->image() : interfacePiece(art, "vacancy");
    const bool isGrey = likeness == Likeness::Mourned;
    const QString key = QString("portrait %1 %2x%3 %4")
                            .arg(source.cacheKey())
                            .arg(box.width())
                            .arg(box.height())
                            .arg(isGrey ? "grey" : "colour");
    QPixmap portrait;
    if (QPixmapCache::find(key, &portrait))
        return portrait;

    QImage image = face ? source : source.copy(11, 24, 64, 58);
    const QSize part = box.scaled(image.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    image = image.copy({{(image.width() - part.width()) / 2, 0}, part});
    if (image.width() > box.width())
        image = image.scaled(box, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    portrait = QPixmap::fromImage(isGrey ? image.convertToFormat(QImage::Format_Grayscale8) : image);
    QPixmapCache::insert(key, portrait);
    return portrait;
}

void drawPortrait(QPainter& painter, const QRect& box, const ArtLibrary& art, const ChampionType& type,
                  Likeness likeness)
{
    painter.drawPixmap(box, portraitOf(box.size(), art, type, likeness));
    if (likeness == Likeness::Mourned)
        painter.fillRect(box, QColor(10, 8, 18, 90));
}

} // namespace dm
