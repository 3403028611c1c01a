#include "editor/document/catalogs/xml/XmlElement.h"

#include "common/base/XmlWriter.h"

#include <algorithm>

namespace dm::editor {
namespace {

using Pair = std::pair<QString, QString>;

QString escaped(const QString& text)
{
    return XmlWriter::storable(text).toHtmlEscaped().replace('\r', "&#13;");
}

template <typename Children>
auto findChild(Children& children, const QString& tag, qsizetype skipped)
{
    return std::ranges::find_if(children, [&](const XmlElement& each) { return each.tag == tag && skipped-- == 0; });
}

} // namespace

std::optional<QString> XmlElement::attribute(const QString& key) const
{
    const auto found = std::ranges::find(attributes, key, &Pair::first);
    return found == attributes.end() ? std::nullopt : std::optional(found->second);
}

void XmlElement::set(const QString& key, const QString& value)
{
    if (const auto found = std::ranges::find(attributes, key, &Pair::first); found != attributes.end())
        found->second = value;
    else
        attributes.insert(key == "name" ? 0 : attributes.size(), {key, value});
}

void XmlElement::unset(const QString& key)
{
    attributes.removeIf([&](const Pair& each) { return each.first == key; });
}

const XmlElement* XmlElement::child(const QString& childTag, qsizetype skipped) const
{
    const auto found = findChild(children, childTag, skipped);
    return found == children.end() ? nullptr : &*found;
}

XmlElement* XmlElement::child(const QString& childTag, qsizetype skipped)
{
    const auto found = findChild(children, childTag, skipped);
    return found == children.end() ? nullptr : &*found;
}

qsizetype XmlElement::count(const QString& childTag) const
{
    return std::ranges::count(children, childTag, &XmlElement::tag);
}

QString XmlElement::textOf(const QString& childTag) const
{
    const XmlElement* found = child(childTag);
    return found ? found->text.trimmed() : QString();
}

void XmlElement::setTextOf(const QString& childTag, const QString& childText)
{
    if (XmlElement* found = child(childTag))
        found->text = childText;
    else
        children.insert(children.begin(), {.tag = childTag, .text = childText});
}

void XmlElement::add(XmlElement element)
{
    const auto last = findChild(children, element.tag, count(element.tag) - 1);
    children.insert(last == children.end() ? last : last + 1, std::move(element));
}

void XmlElement::remove(const QString& childTag, qsizetype skipped)
{
    if (const auto found = findChild(children, childTag, skipped); found != children.end())
        children.erase(found);
}

QString XmlElement::toXml(const QString& indent) const
{
    if (tag.isEmpty())
        return text;
    QString xml = '<' + tag;
    for (const auto& [key, value] : attributes)
        xml += ' ' + key + "=\"" + escaped(value).replace('\n', "&#10;").replace('\t', "&#9;") + '"';
    if (text.isEmpty() && children.empty())
        return xml + "/>";

    xml += '>' + escaped(text);
    // Line breaks would become part of the text.
    const QString lineBreak = text.isEmpty() ? '\n' + indent : QString();
    for (const XmlElement& each : children)
        xml += (text.isEmpty() ? lineBreak + "  " : QString()) + each.toXml(indent + "  ");
    return xml + lineBreak + "</" + tag + '>';
}

bool XmlElement::operator==(const XmlElement& other) const
{
    return tag == other.tag && attributes == other.attributes && text == other.text && children == other.children;
}

} // namespace dm::editor
