#include "common/art/cutter/CutSheet.h"

#include "common/art/PictureFile.h"
#include "common/base/Files.h"
#include "common/base/Names.h"

#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace dm {
namespace {

QString resolved(const QString& path)
{
    return folderOf(path).filePath(QFileInfo(path).fileName());
}

/// As the game finds it: beside the table, whatever its letter case.
QString sourceOf(const SpriteSheet& table, const QString& path)
{
    const QDir folder = folderOf(path);
    const QStringList files = folder.entryList(QDir::Files);
    const auto beside = std::ranges::find(files, pictureKey(table.source), pictureKey);
    return resolved(folder.filePath(beside != files.end() ? *beside : table.source.trimmed().replace('\\', '/')));
}

/// Hands out "STEM 1", "STEM 2" and so on, but none that is taken.
class Numbering {
public:
    Numbering(QString stem, const QList<NamedFrame>& taken) : m_stem(std::move(stem))
    {
        for (const NamedFrame& frame : taken)
            m_taken.insert(pictureKey(frame.name));
    }

    QString next()
    {
        QString name;
        while (name.isEmpty() || m_taken.contains(pictureKey(name)))
            name = m_stem + ' ' + QString::number(++m_last);
        return name;
    }

private:
    QString m_stem;
    QSet<QString> m_taken;
    int m_last = 0;
};

QString faultOf(const NamedFrame& named, qsizetype number, const QImage& picture)
{
    const QRect& rect = named.frame.rect;
    if (pictureKey(named.name).isEmpty())
        return CutSheet::tr("frame %1 has no name").arg(number);
    if (named.name.size() > CutSheet::longestName)
        return CutSheet::tr("the name of frame %1 is over the limit of %2 letters")
            .arg(number)
            .arg(CutSheet::longestName);
    if (rect.isEmpty() || !picture.rect().contains(rect))
        return CutSheet::tr("%1 reaches outside the picture").arg(inQuotes(named.name));
    if (named.frame.ticks < 1 || named.frame.ticks > limits::sheetNumber)
        return CutSheet::tr("the ticks of %2 must be from 1 to %1").arg(limits::sheetNumber).arg(inQuotes(named.name));
    return {};
}

} // namespace

bool CutSheet::isTable(const QString& path)
{
    return sameName(QFileInfo(path).suffix(), u"json");
}

Result<CutSheet> CutSheet::open(const QString& path)
{
    if (!isTable(path)) {
        const Result<QImage> image = readPicture(path);
        if (!image)
            return image.error();
        if (std::max(image->width(), image->height()) > limits::sheetNumber)
            return FileError{path, 0, tr("a sheet is at most %1 pixels on a side").arg(limits::sheetNumber)};
        return CutSheet{resolved(path), *image};
    }

    const Result<SpriteSheet> table = readSheetTable(path);
    if (!table)
        return table.error();
    CutSheet sheet{sourceOf(*table, path), {}};
    const Result<QImage> image = readPicture(sheet.picturePath);
    if (!image)
        return FileError{path, 0, tr("its picture cannot be read: %1").arg(image.error().message())};
    sheet.picture = *image;
    // Of two objects with one name, the game takes the later.
    QHash<QString, const SpriteSheet::Object*> latest;
    for (const SpriteSheet::Object& object : table->objects)
        latest.insert(pictureKey(object.name), &object);
    for (const SpriteSheet::Object& object : table->objects) {
        if (latest.value(pictureKey(object.name)) != &object)
            continue;
        for (const SpriteSheet::Frame& frame : object.frames)
            sheet.frames.append({object.name, frame});
    }
    return sheet;
}

QString CutSheet::findTable(const QString& picturePath, const QStringList& folders)
{
    for (const QString& folder : folders) {
        if (folder.isEmpty())
            continue;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const Result<SpriteSheet> table = readSheetTable(file.filePath());
            if (table && sourceOf(*table, file.filePath()) == resolved(picturePath))
                return file.filePath();
        }
    }
    return {};
}

QString CutSheet::stem() const
{
    return QFileInfo(picturePath).completeBaseName();
}

QString CutSheet::freshName() const
{
    return Numbering(stem(), frames).next();
}

QList<NamedFrame> CutSheet::recut(const QList<QRect>& rects) const
{
    const QRegularExpression numbered('^' + QRegularExpression::escape(stem()) + R"( \d+$)");
    QList<NamedFrame> cut;
    for (const QRect& rect : rects) {
        NamedFrame named{{}, {rect, {}, 1}};
        const auto old =
            std::ranges::find_if(frames, [&](const NamedFrame& was) { return was.frame.rect.contains(rect.center()); });
        if (old != frames.end()) {
            named.name = numbered.match(old->name).hasMatch() ? QString() : old->name;
            named.frame = {rect, old->frame.rect == rect ? old->frame.offset : std::nullopt, old->frame.ticks};
        }
        cut.append(named);
    }
    Numbering numbering(stem(), cut);
    for (NamedFrame& named : cut) {
        if (named.name.isEmpty())
            named.name = numbering.next();
    }
    return cut;
}

QList<SpriteSheet::Object> CutSheet::objects() const
{
    QList<SpriteSheet::Object> list;
    QHash<QString, qsizetype> indices;
    for (const NamedFrame& named : frames) {
        const QString key = pictureKey(named.name);
        if (!indices.contains(key)) {
            indices.insert(key, list.size());
            list.append({named.name.trimmed(), {}});
        }
        list[indices.value(key)].frames.append(named.frame);
    }
    return list;
}

Result<SpriteSheet> CutSheet::tableFor(const QString& path) const
{
    if (frames.isEmpty())
        return FileError{path, 0, tr("there are no frames")};
    for (qsizetype index = 0; index < frames.size(); ++index) {
        if (const QString fault = faultOf(frames[index], index + 1, picture); !fault.isEmpty())
            return FileError{path, 0, fault};
    }
    return SpriteSheet{folderOf(path).relativeFilePath(picturePath), objects(), {}};
}

} // namespace dm
