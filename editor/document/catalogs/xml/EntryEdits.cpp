#include "editor/document/catalogs/xml/EntryEdits.h"

#include "common/catalog/ParamTypes.h"

#include <algorithm>

namespace dm::editor {
namespace {

void inheritAttributes(XmlElement& element, const XmlElement& from)
{
    for (const auto& [key, value] : from.attributes) {
        if (!element.attribute(key) && key != "aliases")
            element.set(key, value);
    }
}

bool isParam(const XmlElement& child, const QString& name)
{
    return child.tag == "param" && sameName(child.text, name);
}

bool isImage(const XmlElement& child)
{
    return child.tag.startsWith("image");
}

const XmlElement* firstWith(const QString& behaviour, const QList<XmlElement>& builtIn)
{
    const auto found = std::ranges::find_if(
        builtIn, [&](const XmlElement& each) { return sameName(each.attribute("behaviour").value_or(""), behaviour); });
    return found == builtIn.end() ? nullptr : &*found;
}

} // namespace

bool inheritsAttributes(const QString& tag)
{
    return QStringList{"resists", "bonus", "impact", "sounds"}.contains(tag);
}

XmlElement spelledOut(XmlElement entry, const XmlElement& replaced)
{
    const XmlElement own = entry;
    inheritAttributes(entry, replaced);
    for (const XmlElement& child : replaced.children) {
        if (child.tag == "param") {
            const auto same =
                std::ranges::find_if(entry.children, [&](const XmlElement& each) { return isParam(each, child.text); });
            if (same != entry.children.end() &&
                (!same->attribute("type") || same->attribute("type") == child.attribute("type")))
                inheritAttributes(*same, child);
        } else if (isImage(child) ? std::ranges::none_of(own.children, isImage) : !own.child(child.tag)) {
            entry.add(child);
        } else if (inheritsAttributes(child.tag)) {
            inheritAttributes(*entry.child(child.tag), child);
        }
    }
    return entry;
}

void setBehaviour(XmlElement& entry, const QString& behaviour, const QList<XmlElement>& builtIn)
{
    if (const XmlElement* old = firstWith(entry.attribute("behaviour").value_or(""), builtIn)) {
        std::erase_if(entry.children,
                      [old](const XmlElement& child) { return std::ranges::count(old->children, child) > 0; });
    }
    entry.set("behaviour", behaviour);
    const XmlElement* standard = firstWith(behaviour, builtIn);
    if (!standard)
        return;
    const bool hasOwnLook = entry.child("look") != nullptr;
    for (const XmlElement& child : standard->children) {
        const auto isLike = [&](const XmlElement& own) {
            return child.tag == "param" ? isParam(own, child.text) : own.tag == child.tag;
        };
        if (std::ranges::none_of(entry.children, isLike) && (child.tag != "activeLook" || !hasOwnLook))
            entry.add(child);
    }
}

void setPicture(XmlElement& entry, const QString& tag, const QString& name, const XmlElement* replaced)
{
    const QString icon = entry.textOf("image");
    if (tag == "look" && !name.isEmpty() && (icon.isEmpty() || icon == entry.textOf("look")))
        entry.setTextOf("image", name);
    if (tag == "image" && !name.isEmpty())
        std::erase_if(entry.children, [](const XmlElement& child) { return isImage(child) && child.tag != "image"; });
    // A picture that is left out would be inherited.
    if (name.isEmpty() && !(replaced && replaced->child(tag)))
        entry.remove(tag);
    else
        entry.setTextOf(tag, name);
}

ParamDef paramFrom(const XmlElement& param)
{
    const auto bound = [&](const char* key, int fallback) {
        bool isNumber = false;
        const int number = param.attribute(key).value_or("").toInt(&isNumber);
        return isNumber ? number : fallback;
    };
    ParamDef def;
    def.name = param.text.trimmed();
    def.type = paramTypeNamed(param.attribute("type").value_or("")).value_or(ParamType::Text);
    def.min = bound("min", def.min);
    def.max = std::max(def.min, bound("max", def.max));
    def.values = splitList(param.attribute("values").value_or(""));
    def.defaultValue = implicitDefault(def);
    return def;
}

void setParamAttribute(XmlElement& param, const QString& key, const QString& value)
{
    if (value.isEmpty() && key != "default")
        param.unset(key);
    else
        param.set(key, value);
    const ParamDef def = paramFrom(param);
    if (key == "type") {
        for (const char* stale : {"default", "min", "max", "values"})
            param.unset(stale);
        if (def.type == ParamType::Enum)
            param.set("values", "One;Two");
    } else if (def.type == ParamType::Int || def.type == ParamType::Enum) {
        const auto kept = parseValue(def, param.attribute("default").value_or(""), {});
        if (!kept || !isDeclaredValue(def, *kept, {}))
            param.unset("default");
    }
}

} // namespace dm::editor
