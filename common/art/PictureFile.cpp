#include "common/art/PictureFile.h"

#include "common/base/Files.h"
#include "common/base/Names.h"

#include <QImageReader>

namespace dm {

QString pictureKey(const QString& name)
{
    const QString key = nameKey(name);
    return key.endsWith(".png") ? key.chopped(4) : key;
}

Result<QImage> readPicture(const QString& path)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return FileError{path, 0, reader.errorString()};
    // A name that ends in "@2x" is no reason to draw it smaller.
    image.setDevicePixelRatio(1);
    return image;
}

Result<SpriteSheet> readSheetTable(const QString& path)
{
    constexpr qint64 largestTable = qint64{16} << 20;
    const Result<QByteArray> bytes = readFile(path, largestTable);
    return bytes ? SpriteSheet::fromJson(*bytes, path) : bytes.error();
}

QStringList picturePatterns()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns.append("*." + format);
    return patterns;
}

} // namespace dm
