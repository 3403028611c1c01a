#include "editor/document/catalogs/xml/CatalogText.h"

#include "common/base/Files.h"
#include "common/base/XmlReader.h"
#include "common/catalog/Catalogs.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <algorithm>

namespace dm::editor {
namespace {

constexpr int deepest = 16;

/// Reads from a start tag to its end tag.
XmlElement readElement(QXmlStreamReader& xml)
{
    XmlElement element{xml.qualifiedName().toString()};
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element.attributes.append({attribute.qualifiedName().toString(), attribute.value().toString()});
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement())
            element.children.push_back(readElement(xml));
        else if (xml.isCharacters())
            element.text += xml.text();
        else if (xml.isComment())
            element.children.push_back({.tag = {}, .text = QString("<!--%1-->").arg(xml.text())});
        else if (xml.isProcessingInstruction())
            element.children.push_back(
                {.tag = {},
                 .text = QString("<?%1 %2?>").arg(xml.processingInstructionTarget(), xml.processingInstructionData())});
    }
    if (element.text.trimmed().isEmpty())
        element.text.clear();
    return element;
}

/// The text of a well-formed file, which from now on declares UTF-8.
QString decoded(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    xml.readNext();
    const QByteArray declared = xml.documentEncoding().toLatin1();
    const auto encoding =
        QStringConverter::encodingForData(bytes, u'<')
            .value_or(QStringConverter::encodingForName(declared.constData()).value_or(QStringConverter::Utf8));
    QString text = QStringDecoder(encoding).decode(bytes);
    if (encoding != QStringConverter::Utf8)
        text.replace(QRegularExpression(R"(^(<\?xml[^>]*encoding\s*=\s*["'])[^"']*)"), "\\1UTF-8");
    return text;
}

} // namespace

XmlElement parseElement(const QString& xml)
{
    QXmlStreamReader reader(xml);
    reader.readNextStartElement();
    return readElement(reader);
}

Result<CatalogText> CatalogText::read(const QString& folder, const QString& kind)
{
    const QDir files(folder);
    const QStringList names = files.entryList({kind + ".xml"}, QDir::Files, QDir::Name);
    if (names.isEmpty()) {
        return CatalogText(files.filePath(kind + ".xml"), kind,
                           QString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<%1>\n</%1>\n").arg(kind));
    }
    const QString path = files.filePath(names.last());
    const Result<QByteArray> bytes = readFile(path, maxCatalogBytes);
    if (!bytes)
        return bytes.error();
    XmlReader xml(*bytes, path);
    xml.skipRest(deepest);
    if (const std::optional<FileError>& fault = xml.fault())
        return *fault;
    return CatalogText(path, kind, decoded(*bytes));
}

CatalogText::CatalogText(QString path, QString kind, QString text)
    : m_path(std::move(path)), m_kind(std::move(kind)), m_text(std::move(text))
{
    index();
}

void CatalogText::index()
{
    QXmlStreamReader xml(m_text);
    xml.setNamespaceProcessing(false);
    // The reader stands just past the tag that it has read, and no tag has a second '<'.
    const auto tagStart = [&] { return m_text.lastIndexOf('<', xml.characterOffset() - 1); };
    m_spans.clear();
    xml.readNextStartElement();
    while (xml.readNextStartElement()) {
        const qsizetype start = tagStart();
        XmlElement element = readElement(xml);
        if (element.tag == m_kind.chopped(1))
            m_spans.append({std::move(element), start, xml.characterOffset()});
    }
    m_closingTag = tagStart();
}

QList<XmlElement> CatalogText::entries() const
{
    QList<XmlElement> all;
    for (const Span& span : m_spans)
        all.append(span.entry);
    return all;
}

QString CatalogText::nameAt(int line) const
{
    const auto lineOf = [this](qsizetype position) { return 1 + QStringView(m_text).first(position).count(u'\n'); };
    const auto found = std::ranges::partition_point(m_spans, [&](const Span& span) { return lineOf(span.end) < line; });
    return found != m_spans.end() && lineOf(found->start) <= line ? found->entry.name() : QString();
}

void CatalogText::append(const XmlElement& entry)
{
    if (m_text[m_closingTag + 1] != '/') {
        // The root closes itself.
        const qsizetype slash = m_text.indexOf("/>", m_closingTag);
        splice(slash, slash + 2, ">\n</" + m_kind + '>');
    }
    const qsizetype start = indentStart(m_closingTag);
    splice(start, start, (m_text[start - 1] == '\n' ? "  " : "\n  ") + entry.toXml("  ") + '\n');
}

void CatalogText::replace(const QString& name, const XmlElement& entry)
{
    const Span* span = find(name);
    if (!span) {
        append(entry);
        return;
    }
    const qsizetype indent = indentStart(span->start);
    splice(span->start, span->end, entry.toXml(m_text.sliced(indent, span->start - indent)));
}

void CatalogText::remove(const QString& name)
{
    const Span* span = find(name);
    if (!span)
        return;
    // Lines that it had to itself go with it.
    const qsizetype lineStart = indentStart(span->start);
    const qsizetype lineEnd = m_text.indexOf('\n', span->end);
    if (m_text[lineStart - 1] == '\n' && lineEnd >= 0 &&
        m_text.sliced(span->end, lineEnd - span->end).trimmed().isEmpty())
        splice(lineStart, lineEnd + 1, {});
    else
        splice(span->start, span->end, {});
}

const CatalogText::Span* CatalogText::find(const QString& name) const
{
    const auto found =
        std::ranges::find_if(m_spans, [&](const Span& span) { return sameName(span.entry.name(), name); });
    return found == m_spans.end() ? nullptr : &*found;
}

qsizetype CatalogText::indentStart(qsizetype position) const
{
    while (m_text[position - 1] == ' ' || m_text[position - 1] == '\t')
        --position;
    return position;
}

void CatalogText::splice(qsizetype start, qsizetype end, QString xml)
{
    if (m_text.contains("\r\n"))
        xml.replace('\n', "\r\n");
    m_text.replace(start, end - start, xml);
    index();
}

} // namespace dm::editor
