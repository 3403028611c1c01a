#pragma once

#include "common/base/Export.h"

#include <QList>
#include <QStringList>
#include <cstdint>
#include <limits>
#include <variant>

namespace dm {

enum class ParamType : std::uint8_t {
    Bool,
    Int,
    Text,
    Enum,
    Ornate,
    FloorOrnate,
    Door,
    DoorOrnate,
    Item,
    Monster,
    Champion,
    Spell,
    Cloud,
    Tile,
    Wall,
    Sound,
    Id,
    Ids
};

/// Bool holds a bool and Int an int. The others hold text, or a name that is empty for "none".
using ParamValue = std::variant<bool, int, QString>;

/// A parameter as a catalog declares it.
struct ParamDef {
    QString name;
    ParamType type = ParamType::Text;
    ParamValue defaultValue = QString();
    int min = std::numeric_limits<int>::min();
    int max = std::numeric_limits<int>::max();
    QStringList values; ///< An enum's choices.
    QString hint;       ///< One sentence for the editor's tooltip.
};

/// The parameters that one tile, face or thing sets away from their defaults, in order of name.
/// One that no catalog declares is kept as text.
class DM_EXPORT Params {
public:
    static constexpr int maxEntries = 1000;

    struct Entry {
        QString name;
        ParamValue value;

        bool operator==(const Entry&) const = default;
    };

    /// The value that is set, or else the default.
    ParamValue value(const ParamDef& def) const;
    /// Setting the default removes the entry.
    void set(const ParamDef& def, const ParamValue& value);
    void keepUndeclared(const QString& name, const QString& text);
    void remove(QStringView name);

    const QList<Entry>& entries() const { return m_entries; }
    bool isEmpty() const { return m_entries.isEmpty(); }
    bool operator==(const Params&) const = default;

private:
    void put(Entry entry);

    QList<Entry> m_entries;
};

/// A value as files spell it.
DM_EXPORT QString toText(const ParamValue& value);

} // namespace dm
