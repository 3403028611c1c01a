#include "tools/bake/oven/Oven.h"

#include "common/base/Files.h"
#include "game/view/table/Layout.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <set>

namespace dm::bake {
namespace {

QByteArray contentsOf(const QString& path)
{
    const auto bytes = readFile(path, qint64{64} << 20);
    return bytes ? *bytes : QByteArray();
}

/// A file that would not change is not touched.
Status update(const QString& path, const QByteArray& bytes)
{
    if (contentsOf(path) == bytes)
        return Done{};
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, bytes);
}

/// A large sheet with few enough colours takes a byte a pixel, which loses nothing and halves its file.
QImage compacted(const QImage& image)
{
    if (image.width() * image.height() < 500 * 500)
        return image;
    const auto* const pixels = reinterpret_cast<const QRgb*>(image.constBits());
    const std::set<QRgb> colours(pixels, pixels + qsizetype{image.width()} * image.height());
    return colours.size() > 256
               ? image
               : image.convertToFormat(QImage::Format_Indexed8, QList<QRgb>(colours.begin(), colours.end()));
}

} // namespace

Oven::Oven(const QString& dataFolder) : m_data(dataFolder)
{
    for (QDirIterator source(":/recipes", QDir::Files, QDirIterator::Subdirectories); source.hasNext();) {
        const QFileInfo file = source.nextFileInfo();
        m_sources.insert(file.fileName(), contentsOf(file.filePath()));
    }
}

bool Oven::isFresh(const Recipe& recipe) const
{
    const QString description = pathOf(recipe, ".json");
    const auto sheet = SpriteSheet::fromJson(contentsOf(description), description);
    return sheet && sheet->stamp == stampOf(recipe, contentsOf(pathOf(recipe, ".png")));
}

Status Oven::bake(const Recipe& recipe) const
{
    Sheet sheet;
    recipe.bake(sheet);
    const auto [image, objects] = sheet.pack();
    QBuffer png;
    compacted(image).save(&png, "PNG", 0);

    if (Status written = update(pathOf(recipe, ".png"), png.data()); !written)
        return written;
    return update(pathOf(recipe, ".json"),
                  SpriteSheet{recipe.name + ".png", objects, stampOf(recipe, png.data())}.toJson());
}

Status Oven::writeViewTable() const
{
    return update(m_data.filePath(ViewTable::fileName), layout::projectTable().toJson());
}

QString Oven::stampOf(const Recipe& recipe, const QByteArray& png) const
{
    static const QRegularExpression include(R"re(#include ".*/(\w+)\.h")re");
    std::set<QString> files;
    for (QStringList waiting{recipe.sourceFile}; !waiting.isEmpty();) {
        const QString file = waiting.takeLast();
        if (!m_sources.contains(file) || !files.insert(file).second)
            continue;
        for (const QRegularExpressionMatch& match : include.globalMatch(QString::fromUtf8(m_sources[file])))
            waiting << match.captured(1) + ".h" << match.captured(1) + ".cpp";
    }

    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(png);
    for (const QString& file : files)
        hash.addData(m_sources[file]);
    return hash.result().toHex().left(16);
}

QString Oven::pathOf(const Recipe& recipe, const char* extension) const
{
    return m_data.filePath("art/" + recipe.name + extension);
}

} // namespace dm::bake
