#include "common/art/PictureFile.h"

#include "common/base/Files.h"
#include "common/base/Names.h"

#include <QCoreApplication>
#include <QFile>
#include <QImageReader>

namespace dm {
namespace {

/// Qt 6.4 reads such a PNG as noise, and reports no error.
bool isDeepWithClearColour(const QString& path)
{
    constexpr qint64 beforePixels = 1 << 16;
    QFile file(path);
    const QByteArray head = file.open(QFile::ReadOnly) ? file.read(beforePixels) : QByteArray();
    return head.mid(1, 3) == "PNG" && head.mid(24, 2) == "\x10\x02" && head.left(head.indexOf("IDAT")).contains("tRNS");
}

} // namespace

QString pictureKey(const QString& name)
{
    const QString key = nameKey(name);
    return key.endsWith(".png") ? key.chopped(4) : key;
}

Result<QImage> readPicture(const QString& path)
{
    if (isDeepWithClearColour(path)) {
        return FileError{
            path, 0,
            QCoreApplication::translate(
                "PictureFile",
                "a 16-bit PNG with one colour marked as clear cannot be read: save it with 8 bits, or with alpha")};
    }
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
