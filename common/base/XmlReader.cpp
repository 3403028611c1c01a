#include "common/base/XmlReader.h"

#include "common/base/Names.h"
#include "common/base/Task.h"

#include <algorithm>

namespace dm {
namespace {

/// Asking a file for its size is slow, so progress is noted on few lines.
bool readingGoesOn(const QXmlStreamReader& xml)
{
    return xml.lineNumber() % 1024 == 1 ? Task::goesOn(xml.device()->pos(), xml.device()->size()) : Task::goesOn();
}

} // namespace

qint64 XmlReader::Buffer::readData(char* bytes, qint64 most)
{
    return Task::goesOn() ? QBuffer::readData(bytes, most) : 0;
}

XmlReader::XmlReader(const QByteArray& bytes, QString path) : m_path(std::move(path))
{
    // Given a device, the parser decodes a block at a time rather than the whole file at once.
    m_buffer.setData(bytes);
    m_buffer.open(QIODevice::ReadOnly);
    begin(m_buffer);
}

XmlReader::XmlReader(QIODevice& file, QString path) : m_path(std::move(path))
{
    begin(file);
}

void XmlReader::begin(QIODevice& file)
{
    m_xml.setDevice(&file);
    if (file.peek(1).isEmpty())
        fail(Task::goesOn() ? FileError{m_path, line(), tr("the file is empty")} : Task::cancellation(m_path));
}

QXmlStreamReader::TokenType XmlReader::nextToken()
{
    if (hasFailed())
        return QXmlStreamReader::Invalid;
    m_attributes = {};
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    if (m_xml.hasError())
        failAsParserSays();
    else if (token == QXmlStreamReader::EntityReference || (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty()))
        fail(tr("custom XML entities are not supported"));
    else if (token == QXmlStreamReader::StartElement)
        m_attributes = m_xml.attributes();
    if (token == QXmlStreamReader::EndElement && !readingGoesOn(m_xml))
        fail(Task::cancellation(m_path));
    return hasFailed() ? QXmlStreamReader::Invalid : token;
}

void XmlReader::failAsParserSays()
{
    if (!Task::goesOn()) {
        fail(Task::cancellation(m_path));
    } else if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        fail(tr("the file ends too early; it may have been cut short"));
    } else if (m_xml.errorString() ==
               QCoreApplication::translate("QXmlStream", "Encountered incorrectly encoded content.")) {
        // The parser's own line is where its block began, which may be far from the character.
        QIODevice& file = *m_xml.device();
        const qint64 end = file.pos();
        const QString soFar = QString::fromUtf8(file.reset() ? file.read(end) : QByteArray());
        fail(1 + static_cast<int>(soFar.left(soFar.indexOf(QChar::ReplacementCharacter)).count(u'\n')),
             tr("the text is not in UTF-8, or whichever encoding its first line declares; save it in that encoding"));
    } else {
        fail(tr("not well-formed XML: %1").arg(m_xml.errorString()));
    }
}

bool XmlReader::nextChild()
{
    while (true) {
        const int lineBefore = line();
        switch (nextToken()) {
        case QXmlStreamReader::StartElement:
            return true;
        case QXmlStreamReader::EndElement:
        case QXmlStreamReader::EndDocument:
        case QXmlStreamReader::Invalid:
            return false;
        case QXmlStreamReader::Characters:
            if (const QStringView words = m_xml.text().trimmed(); !words.isEmpty()) {
                const QStringView blank = m_xml.text().first(words.data() - m_xml.text().data());
                fail(lineBefore + static_cast<int>(blank.count(u'\n')),
                     tr("the text %1 does not belong here").arg(inQuotes(words)));
            }
            break;
        default:
            break;
        }
    }
}

bool XmlReader::nextChild(QString& text)
{
    while (true) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::Characters)
            text += m_xml.text();
        else if (token == QXmlStreamReader::StartElement)
            return true;
        else if (token == QXmlStreamReader::EndElement || token == QXmlStreamReader::Invalid)
            return false;
    }
}

void XmlReader::skipElement()
{
    for (int depth = 1; depth > 0 && !hasFailed();) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::StartElement)
            ++depth;
        else if (token == QXmlStreamReader::EndElement)
            --depth;
    }
}

QString XmlReader::readText()
{
    QString text;
    if (nextChild(text))
        failUnexpectedElement();
    return text;
}

void XmlReader::readEmpty()
{
    if (nextChild())
        failUnexpectedElement();
}

void XmlReader::skipRest(int maxDepth)
{
    for (int depth = 0; !hasFailed() && !m_xml.isEndDocument();) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::EndElement)
            --depth;
        else if (token == QXmlStreamReader::StartElement && ++depth > maxDepth)
            fail(tr("elements are nested past the limit of %1").arg(maxDepth));
    }
}

bool XmlReader::has(QStringView attribute) const
{
    return std::ranges::find(m_attributes, attribute, &QXmlStreamAttribute::qualifiedName) != m_attributes.end();
}

QStringView XmlReader::valueOf(QStringView attribute) const
{
    const auto found = std::ranges::find(m_attributes, attribute, &QXmlStreamAttribute::qualifiedName);
    return found == m_attributes.end() ? QStringView() : found->value();
}

QStringView XmlReader::filled(QStringView attribute)
{
    const QStringView value = valueOf(attribute);
    if (value.trimmed().isEmpty())
        fail(tr("<%1> needs a value for its attribute %2").arg(m_xml.name(), inQuotes(attribute)));
    return value;
}

int XmlReader::number(QStringView attribute, int min, int max)
{
    const QStringView text = filled(attribute);
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (isNumber && value >= min && value <= max)
        return value;
    fail(tr("%1 of <%2> is %3, but must be a whole number from %4 to %5")
             .arg(attribute, m_xml.name(), inQuotes(text), QString::number(min), QString::number(max)));
    return min;
}

void XmlReader::allowOnly(std::initializer_list<QStringView> attributes)
{
    for (const QXmlStreamAttribute& attribute : std::as_const(m_attributes)) {
        if (std::ranges::find(attributes, attribute.qualifiedName()) == attributes.end())
            fail(tr("<%1> has no attribute called %2").arg(m_xml.name(), inQuotes(attribute.qualifiedName())));
    }
}

void XmlReader::fail(const FileError& error)
{
    if (!hasFailed())
        m_fault = error;
}

void XmlReader::failUnexpectedElement()
{
    fail(tr("the element <%1> does not belong here").arg(m_xml.name()));
}

} // namespace dm
