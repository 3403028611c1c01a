#pragma once

#include "common/art/Sprite.h"
#include "common/art/SpriteSheet.h"
#include "common/base/Location.h"

#include <QCoreApplication>

#include <QHash>
#include <unordered_map>

namespace dm {

struct Catalogs;

/// The pictures in one folder: its files, and the objects of the sheets that it describes.
/// Names match whatever their letter case, with or without ".png".
class DM_EXPORT ArtFolder {
    Q_DECLARE_TR_FUNCTIONS(ArtFolder)

public:
    explicit ArtFolder(Location folder = {});
    /// With each picture of these catalogs that lies in it read already. That may take long, and can be done as a Task.
    static ArtFolder readFor(const Catalogs& catalogs, Location folder);
    /// The names of those pictures.
    static QStringList wantedBy(const Catalogs& catalogs, const Location& folder);

    const Location& location() const { return m_folder; }
    const Sprite* find(const QString& name);
    const QList<FileError>& errors() const { return m_errors; }
    QStringList names() const;
    /// The folder as it is now, with this one's version of whatever has broken since.
    ArtFolder reread() const;
    /// As readFor() does.
    void readAhead(const Catalogs& catalogs);
    /// So that it is read again when it is next asked for.
    void forget(const QString& name);
    /// Frees the pictures that were found by a path that leads out of it.
    void forgetOutsiders();

private:
    struct SheetObject {
        QString sheetPath;
        QString source;
        SpriteSheet::Object object;
    };

    void indexSheet(const Location& file);
    bool holds(const QString& path) const { return path.startsWith(m_folder.path() + '/'); }
    Location locate(const QString& name) const;
    QImage picture(const Location& file);
    std::optional<Sprite> cut(const SheetObject& entry);
    std::optional<Sprite> load(const QString& name);

    Location m_folder;
    QHash<QString, QString> m_files;
    QHash<QString, SheetObject> m_objects;
    QMap<Location, QImage> m_pictures;
    /// By the name asked for. Unlike a QHash, it keeps their addresses.
    std::unordered_map<QString, std::optional<Sprite>> m_sprites;
    QList<FileError> m_errors;
};

} // namespace dm
