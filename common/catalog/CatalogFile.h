#pragma once

#include "common/catalog/Catalogs.h"

#include <QCoreApplication>
#include <QDomDocument>
#include <QSet>

namespace dm {

/// One catalog file, read an entry at a time. It remembers its first fault.
class CatalogFile {
    Q_DECLARE_TR_FUNCTIONS(CatalogFile)

public:
    /// `kind` is the root element's name, such as "tiles". `imageFolder` is as in ImageRef.
    CatalogFile(QString path, const Result<QByteArray>& bytes, const QString& kind, Location imageFolder);

    QList<QDomElement> entries() const { return children(m_document.documentElement(), m_entryTag); }
    /// The entry's name, then its aliases.
    QStringList namesOf(const QDomElement& entry);

    /// Each lays an entry over `type`, which holds what it inherits. `catalogs` has every name that it may refer to.
    void read(const QDomElement& entry, TypeDef& type, const Catalogs& catalogs);
    void read(const QDomElement& entry, TileType& type, const Catalogs& catalogs);
    void read(const QDomElement& entry, WallType& type, const Catalogs& catalogs);
    void read(const QDomElement& entry, DoorType& type, const Catalogs& catalogs);
    void read(const QDomElement& entry, WallSetType& type, const Catalogs& catalogs);
    void read(const QDomElement& entry, DeviceType& type, const Catalogs& catalogs);
    void read(const QDomElement& entry, RailType& type, const Catalogs& catalogs);
    void read(const QDomElement& entry, SoundType& type, const Catalogs& catalogs);

    void fail(const QDomNode& node, const QString& cause);
    const std::optional<FileError>& fault() const { return m_fault; }
    /// The elements and attributes that nothing has read.
    QList<FileError> unread() const;

    static QList<QDomElement> children(const QDomElement& parent, const QString& tag = {});
    /// Reading takes an attribute out of the document and marks its element, so that the rest can be reported.
    std::optional<QString> take(QDomElement element, const QString& attribute);
    int takeNumber(const QDomElement& element, const QString& attribute, int fallback, int min, int max);
    int takeWord(const QDomElement& element, const QString& attribute, int fallback, const QStringList& words);
    bool takeFlag(const QDomElement& element, const QString& attribute, bool fallback);
    QColor takeColour(const QDomElement& element, const QColor& fallback);
    /// For an attribute that names an entry of the catalog that parameters of this type name.
    std::optional<QString> takeName(const QDomElement& element, const QString& attribute, ParamType type);

    /// Has asked() list what reading asks of this element.
    void overhear(const QDomElement& element) { m_overheard = element; }
    const QList<ParamDef>& asked() const { return m_asked; }
    /// Says what an attribute may hold, in place of what was said of it before.
    void ask(const QDomElement& element, const ParamDef& attribute);

private:
    void takeImage(const QDomElement& entry, const QString& tag, ImageRef& image);
    /// The row of a table in Behaviours.h that the entry names, or null.
    template <typename Table>
    auto takeBehaviour(const QDomElement& entry, const Table& table) -> const Table::value_type*;
    void markRead(const QDomElement& element);

    template <typename Type, typename Table>
    void readSurface(const QDomElement& entry, Type& type, const Table& behaviours, bool isFixed);
    Way readWay(const QDomElement& element);
    LightSource readLight(const QDomElement& element);
    ParamDef readParam(const QDomElement& element, const TypeDef& inherited, const Catalogs& catalogs);
    void readDefault(const QDomElement& element, ParamDef& def, const Catalogs& catalogs);

    QString m_path;
    QString m_entryTag;
    Location m_imageFolder;
    QDomDocument m_document;
    QSet<std::pair<int, int>> m_read; ///< Elements, by line and column.
    std::optional<FileError> m_fault;
    QDomElement m_overheard;
    QList<ParamDef> m_asked;
};

} // namespace dm
