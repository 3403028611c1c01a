#include "common/catalog/ParamTypes.h"

#include <QCoreApplication>
#include <algorithm>

namespace dm {
namespace {

struct ParamTypes {
    Q_DECLARE_TR_FUNCTIONS(ParamTypes)
};

/// How a value is spelt. A Choice is one of the declaration's own values, and a Name is an id or a catalog's entry.
enum class Form : std::uint8_t { Flag, Number, Text, Choice, Name };

/// Reaches into the catalog whose entries a parameter names.
struct Entries {
    const TypeDef* (*find)(const Catalogs&, QStringView) = nullptr;
    QList<const TypeDef*> (*list)(const Catalogs&) = nullptr;
};

template <auto catalog>
constexpr Entries entriesOf()
{
    return {[](const Catalogs& catalogs, QStringView name) -> const TypeDef* { return (catalogs.*catalog).find(name); },
            [](const Catalogs& catalogs) {
                QList<const TypeDef*> declared;
                for (const TypeDef& type : (catalogs.*catalog).types()) {
                    if (type.isDeclared)
                        declared.append(&type);
                }
                return declared;
            }};
}

struct Row {
    ParamType type;
    QStringView word;
    Form form;
    Entries entries = {};
    QStringView insteadOfNone = {}; ///< For a Name that cannot be empty.
};

constexpr std::array paramTypeRows{
    Row{ParamType::Bool, u"bool", Form::Flag},
    Row{ParamType::Int, u"int", Form::Number},
    Row{ParamType::Text, u"text", Form::Text},
    Row{ParamType::Enum, u"enum", Form::Choice},
    Row{ParamType::Ornate, u"ornate", Form::Name, entriesOf<&Catalogs::ornates>()},
    Row{ParamType::FloorOrnate, u"floor_ornate", Form::Name, entriesOf<&Catalogs::floorOrnates>()},
    Row{ParamType::Door, u"door", Form::Name, entriesOf<&Catalogs::doors>(), u"Wooden Door"},
    Row{ParamType::DoorOrnate, u"door_ornate", Form::Name, entriesOf<&Catalogs::doorOrnates>()},
    Row{ParamType::Item, u"item", Form::Name, entriesOf<&Catalogs::items>()},
    Row{ParamType::Monster, u"monster", Form::Name, entriesOf<&Catalogs::monsters>(), u"Skeleton"},
    Row{ParamType::Champion, u"champion", Form::Name, entriesOf<&Catalogs::champions>()},
    Row{ParamType::Spell, u"spell", Form::Name, entriesOf<&Catalogs::spells>()},
    Row{ParamType::Cloud, u"cloud", Form::Name, entriesOf<&Catalogs::clouds>()},
    Row{ParamType::Tile, u"tile", Form::Name, entriesOf<&Catalogs::tiles>(), u"Ground"},
    Row{ParamType::Wall, u"wall", Form::Name, entriesOf<&Catalogs::walls>(), u"Nothing"},
    Row{ParamType::Sound, u"sound", Form::Name, entriesOf<&Catalogs::sounds>()},
    Row{ParamType::Id, u"id", Form::Name},
    Row{ParamType::Ids, u"ids", Form::Name},
};

const Row& rowOf(ParamType type)
{
    return *std::ranges::find(paramTypeRows, type, &Row::type);
}

std::optional<ParamValue> parseFlag(QStringView text)
{
    if (sameName(text, u"true") || sameName(text, u"yes") || sameName(text, u"1"))
        return true;
    if (sameName(text, u"false") || sameName(text, u"no") || sameName(text, u"0"))
        return false;
    return std::nullopt;
}

std::optional<ParamValue> parseNumber(QStringView text)
{
    bool isNumber = false;
    const int number = text.trimmed().toInt(&isNumber);
    if (isNumber)
        return number;
    return std::nullopt;
}

ParamValue parseChoice(const ParamDef& def, const QString& name)
{
    if (name.isEmpty())
        return def.defaultValue;
    const auto found = std::ranges::find_if(def.values, [&](const QString& value) { return sameName(value, name); });
    return found == def.values.end() ? name : *found;
}

ParamValue parseName(const ParamDef& def, const QString& name, const Catalogs& catalogs)
{
    const Row& row = rowOf(def.type);
    if (name.isEmpty() && !row.insteadOfNone.isEmpty())
        return def.defaultValue;
    const TypeDef* entry = row.entries.find ? row.entries.find(catalogs, name) : nullptr;
    return entry && entry->isDeclared ? entry->name : name;
}

} // namespace

QList<const TypeDef*> Catalogs::choicesFor(ParamType type) const
{
    const Entries& entries = rowOf(type).entries;
    return entries.list ? entries.list(*this) : QList<const TypeDef*>();
}

QString nameOf(ParamType type)
{
    return rowOf(type).word.toString();
}

std::optional<ParamType> paramTypeNamed(QStringView name)
{
    const auto* found =
        std::ranges::find_if(paramTypeRows, [name](const Row& row) { return sameName(row.word, name); });
    return found == paramTypeRows.end() ? std::nullopt : std::optional(found->type);
}

QStringList paramTypeNames()
{
    QStringList names;
    for (const Row& row : paramTypeRows)
        names.append(row.word.toString());
    return names;
}

ParamValue implicitDefault(const ParamDef& def)
{
    const Row& row = rowOf(def.type);
    switch (row.form) {
    case Form::Flag:
        return false;
    case Form::Number:
        return std::clamp(0, def.min, def.max);
    case Form::Choice:
        return def.values.value(0);
    default:
        return row.insteadOfNone.toString();
    }
}

std::optional<ParamValue> parseValue(const ParamDef& def, const QString& text, const Catalogs& catalogs)
{
    switch (rowOf(def.type).form) {
    case Form::Flag:
        return parseFlag(text);
    case Form::Number:
        return parseNumber(text);
    case Form::Choice:
        return parseChoice(def, text.trimmed());
    case Form::Name:
        return parseName(def, text.trimmed(), catalogs);
    case Form::Text:
        break;
    }
    return text;
}

bool isDeclaredValue(const ParamDef& def, const ParamValue& value, const Catalogs& catalogs)
{
    const Row& row = rowOf(def.type);
    if (const int* number = std::get_if<int>(&value))
        return *number >= def.min && *number <= def.max;
    const QString name = toText(value);
    if (row.form == Form::Choice)
        return def.values.contains(name, Qt::CaseInsensitive);
    if (!row.entries.find)
        return true;
    if (name.isEmpty())
        return row.insteadOfNone.isEmpty();
    const TypeDef* entry = row.entries.find(catalogs, name);
    return entry && entry->isDeclared;
}

QString describeValues(const ParamDef& def)
{
    const Row& row = rowOf(def.type);
    switch (row.form) {
    case Form::Flag:
        return ParamTypes::tr("true or false");
    case Form::Number:
        return ParamTypes::tr("a whole number from %1 to %2").arg(def.min).arg(def.max);
    case Form::Choice:
        return ParamTypes::tr("one of: %1").arg(def.values.join(", "));
    default:
        return row.entries.find ? ParamTypes::tr("the name of a declared %1").arg(row.word) : ParamTypes::tr("text");
    }
}

} // namespace dm
