#include "common/base/XmlWriter.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace dm {

void XmlWriter::begin(const char* element)
{
    indent();
    m_bytes.append("<").append(element);
    m_open.append(element);
    m_isInTag = true;
}

void XmlWriter::attribute(const char* name, QStringView value)
{
    m_bytes.append(" ").append(name).append(R"(=")");
    appendEscaped(value, true);
    m_bytes.append("\"");
}

void XmlWriter::attribute(const char* name, int value)
{
    std::array<char, 16> text{'=', '"'};
    char* const end = std::to_chars(&text[2], &text.back(), value).ptr;
    *end = '"';
    m_bytes.append(" ").append(name).append(text.data(), end + 1);
}

void XmlWriter::end()
{
    const char* element = m_open.takeLast();
    if (std::exchange(m_isInTag, false)) {
        m_bytes.append("/>\n");
        return;
    }
    indent();
    m_bytes.append("</").append(element).append(">\n");
}

void XmlWriter::endWithText(QStringView text)
{
    m_isInTag = false;
    m_bytes.append(">");
    appendEscaped(text, false);
    m_bytes.append("</").append(m_open.takeLast()).append(">\n");
}

void XmlWriter::plainElement(const char* element, const QByteArray& ascii)
{
    indent();
    m_bytes.append("<")
        .append(element)
        .append(">")
        .append(ascii.begin(), ascii.end())
        .append("</")
        .append(element)
        .append(">\n");
}

void XmlWriter::drainInto(QIODevice& file)
{
    file.write(m_bytes.data(), std::ssize(m_bytes));
    m_bytes.clear();
}

QString XmlWriter::storable(QStringView text)
{
    QString kept = text.toString();
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char16_t unit = text[i].unicode();
        if (QChar::isHighSurrogate(unit) && i + 1 < text.size() && text[i + 1].isLowSurrogate())
            ++i;
        else if (unit < u' ' ? !QStringView(u"\t\n\r").contains(text[i]) : QChar::isSurrogate(unit) || unit >= 0xfffe)
            kept[i] = QChar::ReplacementCharacter;
    }
    return kept;
}

void XmlWriter::indent()
{
    if (std::exchange(m_isInTag, false))
        m_bytes.append(">\n");
    m_bytes.append(2 * static_cast<size_t>(m_open.size()), ' ');
}

void XmlWriter::appendEscaped(QStringView text, bool isAttribute)
{
    const auto isPlain = [](QChar unit) { return unit == u' ' || (unit.unicode() < 128 && unit.isLetterOrNumber()); };
    if (std::ranges::all_of(text, isPlain)) {
        std::ranges::transform(text, std::back_inserter(m_bytes), &QChar::toLatin1);
        return;
    }
    for (const char byte : storable(text).toUtf8()) {
        if (byte == '&')
            m_bytes.append("&amp;");
        else if (byte == '<')
            m_bytes.append("&lt;");
        else if (byte == '>')
            m_bytes.append("&gt;");
        else if (byte == '"' && isAttribute)
            m_bytes.append("&quot;");
        else if (byte == '\r' || (isAttribute && (byte == '\n' || byte == '\t')))
            m_bytes.append("&#").append(std::to_string(byte)).append(";");
        else
            m_bytes.push_back(byte);
    }
}

} // namespace dm
