#include "common/io/tiled/Dialect.h"

#include "common/base/XmlWriter.h"

namespace dm::tiled {
namespace {

constexpr QStringView paramPrefix = u"param:";
constexpr QStringView escapePrefix = u"dm:escaped:";

/// Tiled writes a value of several lines as the text of an element, and so loses these.
bool needsEscaping(const QString& text)
{
    return text.contains('\r') || (text.contains('\n') && text.trimmed().isEmpty()) || text.startsWith(escapePrefix);
}

} // namespace

bool isReserved(Kind kind, QStringView name)
{
    static const QMap<Kind, QStringList> words{{Kind::Wall, {"side"}},
                                               {Kind::Item, {"side", "corner", dialect::inside.toString()}},
                                               {Kind::Monster, {"count", "facing"}},
                                               {Kind::Rail, {"facing"}},
                                               {Kind::Start, {"facing"}}};
    return name.startsWith(u"dm:", Qt::CaseInsensitive) ||
           words.value(kind).contains(name.trimmed(), Qt::CaseInsensitive);
}

Property propertyOf(Kind kind, const QString& name, const ParamValue& value)
{
    const bool clashes = isReserved(kind, name) || name.startsWith(paramPrefix);
    const QString text = XmlWriter::storable(toText(value));
    constexpr std::array types{Property::Type::Bool, Property::Type::Int, Property::Type::String};
    return {clashes ? paramPrefix.toString() + name : name, types[value.index()],
            needsEscaping(text) ? escapePrefix.toString() + QString::fromLatin1(text.toUtf8().toPercentEncoding(" "))
                                : text};
}

QString paramNameOf(const Property& property)
{
    return property.name.sliced(property.name.startsWith(paramPrefix) ? paramPrefix.size() : 0);
}

QString unescaped(const QString& value)
{
    if (!value.startsWith(escapePrefix))
        return value;
    return QString::fromUtf8(QByteArray::fromPercentEncoding(value.sliced(escapePrefix.size()).toUtf8()));
}

} // namespace dm::tiled
