#include "common/art/ArtFolder.h"

#include "common/art/PictureFile.h"
#include "common/art/cutter/Cutting.h"
#include "common/base/Names.h"
#include "common/base/Task.h"
#include "common/catalog/Catalogs.h"
#include "common/catalog/TypeImages.h"

#include <QFileInfo>
#include <QImageReader>
#include <QMap>
#include <algorithm>

namespace dm {

ArtFolder::ArtFolder(Location folder) : m_folder(std::move(folder))
{
    if (m_folder.isEmpty())
        return;
    for (const QString& file : m_folder.files())
        m_files.insert(pictureKey(file), file);
    for (const QString& file : m_folder.files({"*.json"}))
        indexSheet(m_folder / file);
}

ArtFolder ArtFolder::readFor(const Catalogs& catalogs, Location folder)
{
    ArtFolder art(std::move(folder));
    art.readAhead(catalogs);
    return art;
}

QStringList ArtFolder::wantedBy(const Catalogs& catalogs, const Location& folder)
{
    QStringList wanted;
    forEachCatalog(catalogs, [&](const char* /*kind*/, const auto& catalog) {
        for (const auto& type : catalog.types()) {
            for (const ImageRef& image : imagesOf(type)) {
                if (!image.isEmpty() && !folder.isEmpty() && image.folder == folder)
                    wanted.append(image.name);
            }
        }
    });
    return wanted;
}

void ArtFolder::readAhead(const Catalogs& catalogs)
{
    const QStringList wanted = wantedBy(catalogs, m_folder);
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        Task::leaveIfCancelled(index, wanted.size());
        find(wanted[index]);
    }
}

void ArtFolder::forget(const QString& name)
{
    const Location file = locate(name);
    m_pictures.remove(file);
    m_errors.removeIf([&file](const FileError& error) { return error.file == file.path(); });
    m_sprites.erase(name);
}

void ArtFolder::forgetOutsiders()
{
    m_pictures.removeIf([this](QMap<Location, QImage>::iterator picture) { return !holds(picture.key().path()); });
    m_errors.removeIf([this](const FileError& error) { return !holds(error.file); });
    std::erase_if(m_sprites, [this](const auto& named) { return !holds(locate(named.first).path()); });
}

const Sprite* ArtFolder::find(const QString& name)
{
    auto found = m_sprites.find(name);
    if (found == m_sprites.end())
        found = m_sprites.emplace(name, load(name)).first;
    const std::optional<Sprite>& sprite = found->second;
    return sprite ? &*sprite : nullptr;
}

QStringList ArtFolder::names() const
{
    QMap<QString, QString> names;
    for (const auto& [key, file] : m_files.asKeyValueRange()) {
        if (QImageReader::supportedImageFormats().contains(QFileInfo(file).suffix().toLower().toUtf8()))
            names.insert(key, file);
    }
    for (const SheetObject& entry : m_objects)
        names.remove(pictureKey(entry.source));
    for (const auto& [key, entry] : m_objects.asKeyValueRange()) {
        if (!key.contains('/'))
            names.insert(key, entry.object.name);
    }
    return names.values();
}

ArtFolder ArtFolder::reread() const
{
    ArtFolder fresh(m_folder);
    for (const auto& [key, entry] : m_objects.asKeyValueRange()) {
        if (std::ranges::count(fresh.m_errors, entry.sheetPath, &FileError::file) > 0)
            fresh.m_objects.insert(key, entry);
    }
    for (const auto& [path, image] : m_pictures.asKeyValueRange()) {
        Task::leaveIfCancelled();
        if (!holds(path.path()) || !path.isFile())
            continue;
        // One that has not changed stays the same QImage, so that what was made from it is still found.
        if (const QImage now = fresh.picture(path); now.isNull() || now == image)
            fresh.m_pictures.insert(path, image);
    }
    for (const auto& [name, sprite] : m_sprites) {
        if (sprite && fresh.m_objects.contains(pictureKey(name)) && !fresh.find(name))
            fresh.m_sprites[name] = sprite;
    }
    return fresh;
}

void ArtFolder::indexSheet(const Location& file)
{
    const Result<SpriteSheet> sheet = readSheetTable(file);
    if (!sheet) {
        m_errors.append(sheet.error());
        return;
    }
    for (const SpriteSheet::Object& object : sheet->objects)
        m_objects.insert(pictureKey(object.name), {file.path(), sheet->source, object});
}

Location ArtFolder::locate(const QString& name) const
{
    return m_folder / m_files.value(pictureKey(name), name.trimmed().replace('\\', '/'));
}

QImage ArtFolder::picture(const Location& file)
{
    if (!m_pictures.contains(file)) {
        const Result<QImage> image = readPicture(file);
        if (!image)
            m_errors.append(image.error());
        m_pictures.insert(file, image ? *image : QImage());
    }
    return m_pictures.value(file);
}

std::optional<Sprite> ArtFolder::cut(const SheetObject& entry)
{
    const QImage sheet = picture(locate(entry.source));
    if (sheet.isNull())
        return std::nullopt;
    for (const SpriteSheet::Frame& frame : entry.object.frames) {
        if (!sheet.rect().contains(frame.rect)) {
            m_errors.append({entry.sheetPath, 0, tr("\"%1\" reaches outside %2").arg(entry.object.name, entry.source)});
            return std::nullopt;
        }
    }
    return cutSprite(sheet, entry.object);
}

std::optional<Sprite> ArtFolder::load(const QString& name)
{
    // Objects come first, so that one may share its name with the sheet that holds it.
    if (const auto object = m_objects.constFind(pictureKey(name)); object != m_objects.cend())
        return cut(*object);
    const Location file = locate(name);
    const QImage image = file.isFile() ? picture(file) : QImage();
    if (image.isNull())
        return std::nullopt;
    return Sprite{pictureKey(name) == nameKey(name) ? name : name.trimmed().chopped(4), {{image, {}, 1}}};
}

} // namespace dm
