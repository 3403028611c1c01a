#include "common/art/PictureFile.h"

#include "common/base/Files.h"
#include "common/base/Names.h"
#include "common/base/Task.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

namespace dm {
namespace {

/// Qt 6.4 reads such a PNG as noise, and reports no error.
bool isDeepWithClearColour(QIODevice& file)
{
    constexpr qint64 beforePixels = 1 << 16;
    const QByteArray head = file.peek(beforePixels);
    return head.mid(1, 3) == "PNG" && head.mid(24, 2) == "\x10\x02" && head.left(head.indexOf("IDAT")).contains("tRNS");
}

/// Refuses bytes once the task is cancelled, which stops the encoder that is writing them.
class CancellableBuffer : public QBuffer {
protected:
    qint64 writeData(const char* bytes, qint64 size) override
    {
        return Task::goesOn() ? QBuffer::writeData(bytes, size) : -1;
    }
};

} // namespace

QString pictureKey(const QString& name)
{
    const QString key = nameKey(name);
    return key.endsWith(".png") ? key.chopped(4) : key;
}

Result<QImage> readPicture(const Location& file)
{
    const QString& path = file.path();
    const auto device = file.open();
    if (!device)
        return device.error();
    if (isDeepWithClearColour(**device)) {
        return FileError{
            path, 0,
            QCoreApplication::translate(
                "PictureFile",
                "a 16-bit PNG with one colour marked as clear cannot be read: save it with 8 bits, or with alpha")};
    }
    QImageReader reader(device->get());
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const qint64 mostPixels = (qint64{QImageReader::allocationLimit()} << 20) / qint64{sizeof(QRgb)};
    if (image.isNull() && mostPixels > 0 && qint64{size.width()} * size.height() > mostPixels) {
        return FileError{
            path, 0,
            QCoreApplication::translate("PictureFile", "at %1 x %2 it is over the limit of %3 million pixels")
                .arg(size.width())
                .arg(size.height())
                .arg(mostPixels / 1'000'000)};
    }
    if (image.isNull())
        return FileError{path, 0, reader.errorString()};
    // A name that ends in "@2x" is no reason to draw it smaller.
    image.setDevicePixelRatio(1);
    return image;
}

Status writePng(const QImage& image, const QString& path)
{
    CancellableBuffer png;
    const bool isEncoded = png.open(QIODevice::WriteOnly) && image.save(&png, "PNG");
    if (!Task::goesOn())
        return Task::cancellation(path);
    if (!isEncoded)
        return FileError{path, 0, QCoreApplication::translate("PictureFile", "the picture is too large to be made")};
    return writeFile(path, png.data());
}

Result<SpriteSheet> readSheetTable(const Location& file)
{
    constexpr qint64 largestTable = qint64{16} << 20;
    const Result<QByteArray> bytes = file.read(largestTable);
    return bytes ? SpriteSheet::fromJson(*bytes, file.path()) : bytes.error();
}

QStringList picturePatterns()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns.append("*." + format);
    return patterns;
}

} // namespace dm
