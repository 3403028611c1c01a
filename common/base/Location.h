#pragma once

#include "common/base/Result.h"

#include <QIODevice>
#include <QMap>

#include <memory>

namespace dm {

/// Whole files, by their paths from a root.
using FileContents = QMap<QString, QByteArray>;

/// Whether the path is relative and plain, so that it names something under any folder on any system.
DM_EXPORT bool staysInside(const QString& path);

/// A file or folder to read. It is on disk, or else held in memory, as those of a pack or a save are.
/// From one that is held, no path leads to the disk, unless absolute ones are allowed to.
class DM_EXPORT Location {
public:
    Location() = default;
    Location(QString path) : m_path(std::move(path)) {}
    Location(const char* path) : m_path(path) {}
    enum class AbsolutePaths : std::uint8_t { LeadNowhere, LeadToDisk };

    /// The root of these files. `origin` stands for it in messages.
    static Location holding(const QString& origin, const FileContents& contents,
                            AbsolutePaths absolute = AbsolutePaths::LeadNowhere);

    const QString& path() const { return m_path; }
    bool isEmpty() const { return m_path.isEmpty(); }
    bool isHeld() const { return m_held != nullptr; }

    Location operator/(const QString& name) const;
    /// What `name` means in this file, which need not exist.
    Location beside(const QString& name) const;

    bool isFile() const;
    bool isFolder() const;
    /// The names of the files in this folder that match any of the wildcards, whatever their letter case. Sorted.
    QStringList files(const QStringList& wildcards = {"*"}) const;

    qint64 size() const;
    Result<std::unique_ptr<QIODevice>> open() const;
    /// The whole file. One of more than `maxBytes` is refused unread.
    Result<QByteArray> read(qint64 maxBytes) const;

    bool operator==(const Location& other) const { return key() == other.key(); }
    bool operator<(const Location& other) const { return key() < other.key(); }

private:
    struct Held {
        QString origin;
        FileContents contents;
        AbsolutePaths absolute;
        size_t stamp = 0; ///< Tells two versions of one pack apart.
    };

    std::tuple<const QString&, size_t> key() const { return {m_path, m_held ? m_held->stamp : 0}; }
    /// What the paths of the held files in this folder start with.
    QString prefix() const { return m_inner.isEmpty() ? QString() : m_inner + '/'; }

    QString m_path;
    std::shared_ptr<const Held> m_held;
    QString m_inner; ///< The path from the root of what is held.
};

} // namespace dm
