#pragma once

#include "common/base/Result.h"
#include "editor/document/catalogs/xml/XmlElement.h"

namespace dm::editor {

/// The text of one catalog file. Changing an entry leaves every character outside that entry as it was.
class CatalogText {
public:
    /// `kind` is as forEachCatalog() gives it. A file that is not there reads as one with no entries.
    static Result<CatalogText> read(const QString& folder, const QString& kind);

    const QString& path() const { return m_path; }
    /// In UTF-8, whatever the file was in.
    QByteArray bytes() const { return m_text.toUtf8(); }
    QList<XmlElement> entries() const;
    /// The name of the entry that has this line; empty if none has.
    QString nameAt(int line) const;

    void append(const XmlElement& entry);
    /// Appends it if no entry has that name.
    void replace(const QString& name, const XmlElement& entry);
    void remove(const QString& name);

private:
    struct Span {
        XmlElement entry;
        qsizetype start = 0;
        qsizetype end = 0;
    };

    CatalogText(QString path, QString kind, QString text);

    void index();
    const Span* find(const QString& name) const;
    /// Where the spaces before this position begin.
    qsizetype indentStart(qsizetype position) const;
    void splice(qsizetype start, qsizetype end, QString xml);

    QString m_path;
    QString m_kind;
    QString m_text;
    QList<Span> m_spans;
    qsizetype m_closingTag = 0; ///< Of the root.
};

/// The element that some well-formed XML begins with.
XmlElement parseElement(const QString& xml);

} // namespace dm::editor
