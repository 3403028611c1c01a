#pragma once

#include "common/art/ArtLibrary.h"
#include "editor/document/catalogs/TypeKind.h"
#include "editor/document/catalogs/xml/CatalogText.h"

#include <QCoreApplication>
#include <QDir>

namespace dm::editor {

/// The entries of a dungeon's own catalogs, with changes that are not yet on disk. The changes are laid over the files
/// as they are at the time, so what another program does to other entries meanwhile is kept.
class CatalogDraft {
    Q_DECLARE_TR_FUNCTIONS(CatalogDraft)

public:
    struct Entry {
        TypeKind kind;
        /// A picture that is yet to be copied is named by its absolute path.
        XmlElement xml;
        std::optional<XmlElement> saved = {};
        bool isRemoved = false;
        QList<std::pair<QString, QString>> renamedParams = {}; ///< From the saved name to the present one.

        bool isChanged() const { return isRemoved ? saved.has_value() : saved != xml; }
    };

    /// The folder need not exist. Only a file that is not well-formed is refused; other faults can be mended here.
    static Result<CatalogDraft> open(const QString& folder, const Catalogs& builtIn);

    const QString& folder() const { return m_folder; }
    /// An entry keeps its index, even when it is removed.
    const QList<Entry>& entries() const { return m_entries; }
    bool isChanged() const;
    QList<ParamRename> paramRenames() const;

    const QList<XmlElement>& builtInEntries(TypeKind kind) const { return m_builtInEntries[kind]; }
    /// The built-in entry that this one replaces, or null.
    const XmlElement* replaced(qsizetype index) const;
    /// Its XML, with what it inherits from that entry spelt out.
    XmlElement whole(qsizetype index) const;

    qsizetype add(TypeKind kind, const XmlElement& xml);
    /// Adds it under the first free name that is like `name`.
    qsizetype addCopy(TypeKind kind, XmlElement xml, const QString& name);
    /// The entry that replaces a built-in one, after adding it if there is none.
    qsizetype replacementFor(TypeKind kind, XmlElement standard);
    void update(qsizetype index, const XmlElement& xml) { m_entries[index].xml = xml; }
    void remove(qsizetype index) { m_entries[index].isRemoved = true; }
    /// Those that are still on disk.
    void restoreRemoved()
    {
        for (Entry& entry : m_entries)
            entry.isRemoved = entry.isRemoved && !entry.saved;
    }
    /// Why an entry of that kind, other than the one at `index`, cannot have this name; empty if it can.
    QString nameFault(TypeKind kind, const QString& name, qsizetype index = -1) const;
    /// The saved name becomes an alias, so that whatever uses it, in any dungeon or catalog, still finds the type.
    void rename(qsizetype index, const QString& name);
    void noteParamRename(qsizetype index, const QString& from, const QString& to);

    /// What rereadCatalogs() would give once this is saved.
    Result<Catalogs> catalogs(const Catalogs& old) const;
    /// The entry in which a fault of catalogs() lies.
    std::optional<qsizetype> entryAt(const FileError& fault) const;
    /// Makes the folder, copies pictures into it, and writes each file that changes, atomically. It writes nothing that
    /// the reader would refuse.
    Status save(const ArtLibrary& art);

private:
    CatalogDraft(QString folder, Catalogs builtIn) : m_folder(std::move(folder)), m_builtIn(std::move(builtIn)) {}

    bool isChanged(TypeKind kind) const;
    Result<CatalogText> textOf(TypeKind kind) const;
    Status copyPictures(const ArtLibrary& art);
    Status write(TypeKind kind);

    QString m_folder;
    Catalogs m_builtIn;
    PerEach<TypeKind, QList<XmlElement>> m_builtInEntries;
    QList<Entry> m_entries;
};

/// Where a dungeon that has no catalogs of its own gets them: "crypt-catalogs" beside "crypt.dungeon".
QString usualCatalogFolder(const QString& dungeonPath);

} // namespace dm::editor
