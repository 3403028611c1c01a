#include "editor/ui/style/Pictures.h"

#include "editor/ui/style/Theme.h"

#include <QIconEngine>
#include <QPainter>

namespace dm::editor {
namespace {

QImage initialOf(const QString& name)
{
    QImage image(96, 96, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QFont font;
    font.setPixelSize(64);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(theme::quietText);
    painter.drawText(image.rect(), Qt::AlignCenter, QString::fromStdU32String(name.toStdU32String().substr(0, 1)));
    return image;
}

class PictureEngine : public QIconEngine {
public:
    explicit PictureEngine(QImage image) : m_image(std::move(image)) {}

    QIconEngine* clone() const override { return new PictureEngine(m_image); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        if (size.isEmpty())
            return {};
        const QImage fitted = scaledToFit(m_image, size);
        QPixmap square(size);
        square.fill(Qt::transparent);
        QPainter(&square).drawImage((size.width() - fitted.width()) / 2, (size.height() - fitted.height()) / 2, fitted);
        return square;
    }

private:
    QImage m_image;
};

} // namespace

QImage scaledToFit(const QImage& image, QSize box)
{
    const QSize size = image.size().scaled(box, Qt::KeepAspectRatio).expandedTo({1, 1});
    const int multiple = (size.width() + image.width() - 1) / image.width();
    return image.scaled(image.size() * multiple).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void drawCentred(QPainter& painter, const QRectF& box, const QImage& image)
{
    painter.drawImage((box.center() - QPointF(image.width(), image.height()) / 2).toPoint(), image);
}

QImage Pictures::fitted(const ImageRef& image, int side) const
{
    const Sprite& sprite = m_art.sprite(image);
    QImage& cached = m_fitted[{sprite.image().cacheKey(), side}];
    if (cached.isNull())
        cached = scaledToFit(sprite.image(), {side, side});
    return cached;
}

QImage Pictures::fitted(const TypeDef& type, int side) const
{
    return type.image.isEmpty() ? scaledToFit(initialOf(type.name), {side, side}) : fitted(type.image, side);
}

QColor Pictures::colourOf(const ImageRef& image) const
{
    const Sprite& sprite = m_art.sprite(image);
    QColor& cached = m_colours[sprite.image().cacheKey()];
    if (!cached.isValid()) {
        const QImage dot = sprite.image().scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        cached = withAlpha(dot.pixelColor(0, 0), 255);
    }
    return cached;
}

void Pictures::clear()
{
    m_fitted.clear();
    m_colours.clear();
}

QIcon Pictures::iconOf(const TypeDef& type) const
{
    return QIcon(new PictureEngine(type.image.isEmpty() ? initialOf(type.name) : m_art.sprite(type.image).image()));
}

} // namespace dm::editor
