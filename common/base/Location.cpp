#include "common/base/Location.h"

#include "common/base/Files.h"

#include <QBuffer>
#include <QCoreApplication>

#include <algorithm>

namespace dm {
namespace {

FileError notHeld(const QString& path)
{
    return {path, 0, QCoreApplication::translate("Location", "there is no such file")};
}

} // namespace

bool staysInside(const QString& path)
{
    const auto isPlain = [](const QString& part) { return !part.isEmpty() && part != "." && part != ".."; };
    return !path.contains('\\') && !path.contains(QChar::Null) && QDir::isRelativePath(path) &&
           std::ranges::all_of(path.split('/'), isPlain);
}

Location Location::holding(const QString& origin, const FileContents& contents, AbsolutePaths absolute)
{
    // An archiver may spell an accent apart from its letter.
    FileContents composed;
    size_t stamp = 1;
    for (const auto& [name, bytes] : contents.asKeyValueRange()) {
        composed.insert(name.normalized(QString::NormalizationForm_C), bytes);
        stamp = qHashMulti(stamp, name, bytes);
    }
    Location root(origin);
    root.m_held = std::make_shared<const Held>(Held{origin, std::move(composed), absolute, stamp});
    return root;
}

Location Location::operator/(const QString& name) const
{
    if (!m_held || (m_held->absolute == AbsolutePaths::LeadToDisk && QDir::isAbsolutePath(name)))
        return QDir(m_path).filePath(name);
    Location inside = *this;
    inside.m_inner =
        QDir::cleanPath(name.startsWith('/') ? name : prefix() + name).normalized(QString::NormalizationForm_C);
    if (inside.m_inner == ".")
        inside.m_inner.clear();
    inside.m_path = inside.m_inner.isEmpty() ? m_held->origin : m_held->origin + '/' + inside.m_inner;
    return inside;
}

Location Location::beside(const QString& name) const
{
    return m_held ? *this / ".." / name : QDir::cleanPath(folderOf(m_path).absoluteFilePath(name));
}

bool Location::isFile() const
{
    return m_held ? m_held->contents.contains(m_inner) : QFileInfo(m_path).isFile();
}

bool Location::isFolder() const
{
    if (!m_held)
        return QFileInfo(m_path).isDir() && QFileInfo(m_path).isReadable();
    const auto first = m_held->contents.lowerBound(prefix());
    return first != m_held->contents.end() && first.key().startsWith(prefix());
}

QStringList Location::files(const QStringList& wildcards) const
{
    if (!m_held)
        return QDir(m_path).entryList(wildcards, QDir::Files, QDir::Name);
    QStringList names;
    const QString start = prefix();
    for (auto file = m_held->contents.lowerBound(start); file != m_held->contents.end() && file.key().startsWith(start);
         ++file) {
        // As on disk, a name that starts with a dot is hidden.
        const QString name = file.key().sliced(start.size());
        if (!name.contains('/') && !name.startsWith('.') && QDir::match(wildcards, name))
            names.append(name);
    }
    return names;
}

qint64 Location::size() const
{
    return m_held ? m_held->contents.value(m_inner).size() : QFileInfo(m_path).size();
}

Result<std::unique_ptr<QIODevice>> Location::open() const
{
    std::unique_ptr<QIODevice> device;
    if (!m_held) {
        device = std::make_unique<QFile>(m_path);
    } else if (isFile()) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(m_held->contents.value(m_inner));
        device = std::move(buffer);
    } else {
        return notHeld(m_path);
    }
    if (!device->open(QIODevice::ReadOnly))
        return FileError{m_path, 0, device->errorString()};
    return device;
}

Result<QByteArray> Location::read(qint64 maxBytes) const
{
    if (!m_held)
        return readFile(m_path, maxBytes);
    if (!isFile())
        return notHeld(m_path);
    if (size() > maxBytes)
        return fileTooLarge(m_path, maxBytes);
    return m_held->contents.value(m_inner);
}

} // namespace dm
