#pragma once

#include <QList>
#include <QString>
#include <optional>
#include <vector>

namespace dm::editor {

/// An entry of a catalog, or a part of one, as its author wrote it. Unlike QDomElement it keeps its attributes in
/// order.
struct XmlElement {
    QString tag; ///< Empty for a comment or the like, whose `text` is then its markup.
    QList<std::pair<QString, QString>> attributes = {};
    QString text = {};
    std::vector<XmlElement> children = {};

    std::optional<QString> attribute(const QString& key) const;
    QString name() const { return attribute("name").value_or(QString()).trimmed(); }
    void set(const QString& key, const QString& value);
    void unset(const QString& key);

    /// The child with that tag, after skipping as many others that have it. Null if there is none.
    const XmlElement* child(const QString& childTag, qsizetype skipped = 0) const;
    XmlElement* child(const QString& childTag, qsizetype skipped = 0);
    qsizetype count(const QString& childTag) const;
    /// Without surrounding spaces; empty if there is no such child.
    QString textOf(const QString& childTag) const;
    void setTextOf(const QString& childTag, const QString& childText);
    /// Puts it after the last child of its tag, or else at the end.
    void add(XmlElement element);
    void remove(const QString& childTag, qsizetype skipped = 0);

    /// `indent` begins each line but the first.
    QString toXml(const QString& indent = {}) const;
    bool operator==(const XmlElement& other) const;
};

} // namespace dm::editor
