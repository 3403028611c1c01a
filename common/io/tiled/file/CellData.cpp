#include "common/io/tiled/file/CellData.h"

#include <QCoreApplication>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace dm::tiled {
namespace {

struct CellData {
    Q_DECLARE_TR_FUNCTIONS(CellData)
};

FileError tooManyCells(qsizetype count)
{
    return {{}, 0, CellData::tr("its data has more than the %1 cells that its size calls for").arg(count)};
}

/// Either zlib or gzip.
Result<QByteArray> inflated(const QByteArray& packed, qsizetype size)
{
    constexpr int eitherHeader = 32;
    QByteArray plain(size + 1, 0);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_out = static_cast<uInt>(plain.size());
    const bool isWhole =
        inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (stream.avail_out == 0)
        return tooManyCells(size / 4);
    if (!isWhole)
        return FileError{{}, 0, CellData::tr("its compressed data is damaged or cut short")};
    return plain.first(plain.size() - stream.avail_out);
}

Result<QByteArray> unzstd(const QByteArray& packed, qsizetype size)
{
    QByteArray plain(size, 0);
    const size_t made = ZSTD_decompress(plain.data(), static_cast<size_t>(size), packed.constData(),
                                        static_cast<size_t>(packed.size()));
    if (ZSTD_getErrorCode(made) == ZSTD_error_dstSize_tooSmall)
        return tooManyCells(size / 4);
    if (ZSTD_isError(made) != 0)
        return FileError{{}, 0, CellData::tr("its compressed data is damaged or cut short")};
    return plain.first(static_cast<qsizetype>(made));
}

Result<QByteArray> decompressed(const QByteArray& packed, const QString& compression, qsizetype size)
{
    if (compression.isEmpty())
        return packed;
    if (sameName(compression, u"zlib") || sameName(compression, u"gzip"))
        return inflated(packed, size);
    if (sameName(compression, u"zstd"))
        return unzstd(packed, size);
    return FileError{{}, 0, CellData::tr("the compression %1 is not supported").arg(inQuotes(compression))};
}

Result<QList<Gid>> fromBase64(QStringView text, const QString& compression, qsizetype count)
{
    const auto packed = QByteArray::fromBase64Encoding(text.toLatin1().simplified().replace(' ', ""),
                                                       QByteArray::AbortOnBase64DecodingErrors);
    if (!packed)
        return FileError{{}, 0, CellData::tr("its data is not base64")};
    const Result<QByteArray> bytes = decompressed(*packed, compression, count * 4);
    if (!bytes)
        return bytes.error();
    if (bytes->size() > count * 4)
        return tooManyCells(count);
    QList<Gid> cells(bytes->size() / 4);
    for (qsizetype index = 0; index < cells.size(); ++index)
        cells[index].bits = qFromLittleEndian<quint32>(bytes->constData() + index * 4);
    return counted(std::move(cells), count);
}

Result<QList<Gid>> fromCsv(QStringView text, qsizetype count)
{
    QList<Gid> cells;
    for (const QStringView field : text.trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        cells.append(Gid{field.trimmed().toUInt(&isNumber)});
        if (!isNumber)
            return FileError{
                {}, 0, CellData::tr("%1 in its data is not the number of a tile").arg(inQuotes(field.trimmed()))};
        if (cells.size() > count)
            break;
    }
    return counted(std::move(cells), count);
}

} // namespace

Result<QList<Gid>> counted(QList<Gid> cells, qsizetype count)
{
    if (cells.size() > count)
        return tooManyCells(count);
    if (cells.size() < count)
        return FileError{
            {}, 0, CellData::tr("its data has %1 cells, but its size calls for %2").arg(cells.size()).arg(count)};
    return cells;
}

Result<QList<Gid>> decodeCells(QStringView text, const QString& encoding, const QString& compression, qsizetype count)
{
    if (sameName(encoding, u"csv"))
        return fromCsv(text, count);
    if (sameName(encoding, u"base64"))
        return fromBase64(text, compression, count);
    return FileError{{}, 0, CellData::tr("the encoding %1 is not supported").arg(inQuotes(encoding))};
}

QString toCsv(const Chunk& chunk)
{
    QString text;
    for (qsizetype index = 0; index < chunk.cells.size(); ++index) {
        if (index % chunk.area.width() == 0)
            text += '\n';
        text += QString::number(chunk.cells[index].bits) + ',';
    }
    return text.chopped(1) + '\n';
}

QString toBase64Zlib(const Chunk& chunk)
{
    QByteArray bytes(chunk.cells.size() * 4, 0);
    qToLittleEndian<quint32>(chunk.cells.constData(), chunk.cells.size(), bytes.data());
    // Qt puts the length before the zlib stream.
    return QString::fromLatin1(qCompress(bytes).sliced(4).toBase64());
}

} // namespace dm::tiled
