#pragma once

#include "editor/document/clips/Clip.h"

namespace dm::editor {

/// A clip that is kept in a `.dungeon` file.
struct Prefab {
    QString name;
    QString path;
    bool isPuzzle = false; ///< One of the example dungeons, and not the author's own.

    /// A puzzle has markers in place of its start and its exits, since the dungeon that it goes into has its own.
    Result<Clip> load(const Catalogs& catalogs) const;

    bool operator==(const Prefab&) const = default;
};

/// The example dungeons in the data folder.
QList<Prefab> puzzlePrefabs(const QString& dataFolder);

/// The author's prefabs. Each is named by its file, and the folder is made when it is first needed.
class PrefabFolder {
public:
    explicit PrefabFolder(QString path) : m_path(std::move(path)) {}
    /// The one in the user's data folder.
    static PrefabFolder standard();

    /// In order of name.
    QList<Prefab> prefabs() const;
    /// Under the name "Prefab N", for the first N that is free.
    Result<Prefab> add(const Clip& clip) const;
    Result<Prefab> rename(const Prefab& prefab, const QString& name) const;
    static Status remove(const Prefab& prefab);

private:
    Prefab called(const QString& name) const;

    QString m_path;
};

} // namespace dm::editor
