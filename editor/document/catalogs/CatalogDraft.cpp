#include "editor/document/catalogs/CatalogDraft.h"

#include "common/base/Files.h"
#include "editor/document/catalogs/Retyping.h"
#include "editor/document/catalogs/xml/EntryEdits.h"

#include <algorithm>

namespace dm::editor {
namespace {

constexpr qint64 largestPicture = qint64{64} << 20;

QStringList aliasesOf(const XmlElement& entry)
{
    return splitList(entry.attribute("aliases").value_or(QString()));
}

bool isCalled(const XmlElement& entry, const QString& name)
{
    return sameName(entry.name(), name) || aliasesOf(entry).contains(name.trimmed(), Qt::CaseInsensitive);
}

bool isPictureFromDisk(const XmlElement& child)
{
    return (child.tag.startsWith("image") || child.tag.endsWith("look", Qt::CaseInsensitive)) &&
           QDir::isAbsolutePath(child.text) && QFileInfo(child.text).isFile();
}

/// Returns the name that finds it there. It neither overwrites a file nor hides another picture.
Result<QString> copyPicture(const QFileInfo& source, const QDir& folder, const ArtLibrary& art)
{
    if (source.canonicalFilePath().startsWith(folder.canonicalPath() + '/'))
        return QDir(folder.canonicalPath()).relativeFilePath(source.canonicalFilePath());
    const Result<QByteArray> bytes = readFile(source.filePath(), largestPicture);
    if (!bytes)
        return bytes.error();
    for (int number = 1;; ++number) {
        const QString name =
            number == 1 ? source.fileName().trimmed()
                        : QString("%1-%2.%3")
                              .arg(source.completeBaseName().trimmed(), QString::number(number), source.suffix());
        if (const Result<QByteArray> there = readFile(folder.filePath(name), largestPicture); there && *there == *bytes)
            return name;
        if (folder.entryList().contains(name, Qt::CaseInsensitive) || art.find({name, folder.path()}))
            continue;
        const Status written = writeFile(folder.filePath(name), *bytes);
        return written ? Result<QString>(name) : written.error();
    }
}

} // namespace

QString usualCatalogFolder(const QString& dungeonPath)
{
    return folderOf(dungeonPath).absoluteFilePath(QFileInfo(dungeonPath).completeBaseName() + "-catalogs");
}

Result<CatalogDraft> CatalogDraft::open(const QString& folder, const Catalogs& builtIn)
{
    const Result<QString> data = findDataFolder();
    if (!data)
        return data.error();
    CatalogDraft draft(folder, builtIn);
    for (const TypeKind kind : every<TypeKind>()) {
        const Result<CatalogText> standard = CatalogText::read(*data + "/catalogs", nameOf(kind));
        const Result<CatalogText> own = standard ? CatalogText::read(folder, nameOf(kind)) : standard;
        if (!own)
            return own.error();
        draft.m_builtInEntries[kind] = standard->entries();
        for (const XmlElement& entry : own->entries())
            draft.m_entries.append({kind, entry, entry});
    }
    return draft;
}

bool CatalogDraft::isChanged() const
{
    return std::ranges::any_of(m_entries, &Entry::isChanged);
}

bool CatalogDraft::isChanged(TypeKind kind) const
{
    return std::ranges::any_of(m_entries,
                               [kind](const Entry& entry) { return entry.kind == kind && entry.isChanged(); });
}

QList<ParamRename> CatalogDraft::paramRenames() const
{
    QList<ParamRename> renames;
    for (const Entry& entry : m_entries) {
        for (const auto& [from, to] : entry.renamedParams) {
            if (!entry.isRemoved && !sameName(from, to))
                renames.append({entry.kind, entry.xml.name(), from, to});
        }
    }
    return renames;
}

const XmlElement* CatalogDraft::replaced(qsizetype index) const
{
    const Entry& entry = m_entries[index];
    const QList<XmlElement>& standards = m_builtInEntries[entry.kind];
    const auto found =
        std::ranges::find_if(standards, [&](const XmlElement& each) { return isCalled(each, entry.xml.name()); });
    return found == standards.end() ? nullptr : &*found;
}

XmlElement CatalogDraft::whole(qsizetype index) const
{
    const XmlElement* standard = replaced(index);
    return standard ? spelledOut(m_entries[index].xml, *standard) : m_entries[index].xml;
}

qsizetype CatalogDraft::add(TypeKind kind, const XmlElement& xml)
{
    m_entries.append({kind, xml});
    return m_entries.size() - 1;
}

qsizetype CatalogDraft::addCopy(TypeKind kind, XmlElement xml, const QString& name)
{
    QString free = name;
    for (int number = 2; !nameFault(kind, free).isEmpty(); ++number)
        free = name + ' ' + QString::number(number);
    xml.set("name", free);
    xml.unset("aliases");
    return add(kind, xml);
}

qsizetype CatalogDraft::replacementFor(TypeKind kind, XmlElement standard)
{
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.kind == kind && !entry.isRemoved && isCalled(standard, entry.xml.name());
    });
    standard.unset("aliases");
    return found == m_entries.end() ? add(kind, standard) : found - m_entries.begin();
}

QString CatalogDraft::nameFault(TypeKind kind, const QString& name, qsizetype index) const
{
    if (name.trimmed().isEmpty())
        return tr("A type needs a name.");
    if (name.contains(';'))
        return tr("A name cannot have a semicolon, since lists of names are split by them.");
    if (findType(m_builtIn, kind, name))
        return tr("A built-in type is called %1.").arg(inQuotes(name));
    for (qsizetype other = 0; other < m_entries.size(); ++other) {
        const Entry& entry = m_entries[other];
        if (other != index && entry.kind == kind && !entry.isRemoved && isCalled(entry.xml, name))
            return tr("%1 has that name already, or had it once.").arg(inQuotes(entry.xml.name()));
    }
    return {};
}

void CatalogDraft::rename(qsizetype index, const QString& name)
{
    Entry& entry = m_entries[index];
    QStringList aliases = aliasesOf(entry.xml);
    if (entry.saved && !entry.saved->name().isEmpty() && !aliases.contains(entry.saved->name(), Qt::CaseInsensitive))
        aliases.append(entry.saved->name());
    aliases.removeIf([&](const QString& alias) { return sameName(alias, name); });
    entry.xml.set("name", name.trimmed());
    if (aliases.isEmpty())
        entry.xml.unset("aliases");
    else
        entry.xml.set("aliases", aliases.join(';'));
}

void CatalogDraft::noteParamRename(qsizetype index, const QString& from, const QString& to)
{
    auto& renamed = m_entries[index].renamedParams;
    const auto earlier = std::ranges::find(renamed, from, &std::pair<QString, QString>::second);
    if (earlier != renamed.end())
        earlier->second = to;
    else if (std::ranges::count(renamed, from, &std::pair<QString, QString>::first) == 0)
        renamed.append({from, to});
}

Result<CatalogText> CatalogDraft::textOf(TypeKind kind) const
{
    Result<CatalogText> text = CatalogText::read(m_folder, nameOf(kind));
    for (const Entry& entry : m_entries) {
        if (!text || entry.kind != kind || !entry.isChanged())
            continue;
        if (!entry.saved)
            text->append(entry.xml);
        else if (entry.isRemoved)
            text->remove(entry.saved->name());
        else
            text->replace(entry.saved->name(), entry.xml);
    }
    return text;
}

Result<Catalogs> CatalogDraft::catalogs(const Catalogs& old) const
{
    CatalogTexts drafts;
    for (const TypeKind kind : every<TypeKind>()) {
        const Result<CatalogText> text = textOf(kind);
        if (!text)
            return text.error();
        drafts.insert(nameOf(kind), text->bytes());
    }
    return rereadCatalogs(old, m_builtIn, m_folder, drafts);
}

std::optional<qsizetype> CatalogDraft::entryAt(const FileError& fault) const
{
    const std::optional<TypeKind> kind = fromWord<TypeKind>(QFileInfo(fault.file).completeBaseName());
    const Result<CatalogText> text = kind ? textOf(*kind) : fault;
    if (!text)
        return std::nullopt;
    const QString name = text->nameAt(fault.line);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.kind == kind && !entry.isRemoved && entry.xml.name() == name;
    });
    return found == m_entries.end() ? std::nullopt : std::optional(found - m_entries.begin());
}

Status CatalogDraft::save(const ArtLibrary& art)
{
    if (const Result<Catalogs> read = catalogs(m_builtIn); !read)
        return read.error();
    if (!QDir().mkpath(m_folder))
        return FileError{m_folder, 0, tr("this folder cannot be made; save the dungeon where you may write")};
    Status saved = copyPictures(art);
    for (const TypeKind kind : every<TypeKind>()) {
        if (saved && isChanged(kind))
            saved = write(kind);
    }
    for (Entry& entry : m_entries) {
        if (saved)
            entry.renamedParams.clear();
    }
    return saved;
}

Status CatalogDraft::copyPictures(const ArtLibrary& art)
{
    for (Entry& entry : m_entries) {
        if (entry.isRemoved || !entry.isChanged())
            continue;
        for (XmlElement& child : entry.xml.children) {
            if (!isPictureFromDisk(child))
                continue;
            const Result<QString> name = copyPicture(QFileInfo(child.text), m_folder, art);
            if (!name)
                return name.error();
            child.text = *name;
        }
    }
    return Done{};
}

Status CatalogDraft::write(TypeKind kind)
{
    const Result<CatalogText> text = textOf(kind);
    Status written = text ? writeFile(text->path(), text->bytes()) : text.error();
    for (Entry& entry : m_entries) {
        if (written && entry.kind == kind)
            entry.saved = entry.isRemoved ? std::nullopt : std::optional(entry.xml);
    }
    return written;
}

} // namespace dm::editor
