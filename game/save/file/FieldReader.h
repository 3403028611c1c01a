#pragma once

#include "common/base/XmlReader.h"
#include "game/rules/state/Fields.h"
#include "game/save/file/Addresses.h"

#include <QSet>
#include <map>

namespace dm {

/// Reads the structs that state/Fields.h lists, as their archive, and sees to it that no item is there twice.
/// After a fault every value is still in range.
class FieldReader {
    Q_DECLARE_TR_FUNCTIONS(FieldReader)

public:
    FieldReader(XmlReader& xml, const World& world);

    /// The current element, to its end.
    template <typename Value>
    void read(Value& value)
    {
        constexpr int deepest = 16;
        const bool mayShatter = std::exchange(m_isInMissile, std::same_as<Value, Missile>);
        if (++m_depth > deepest)
            m_xml.failUnexpectedElement();
        fields(*this, value);
        if constexpr (std::same_as<Value, ItemState>)
            count(value, mayShatter);
        while (m_xml.nextChild()) {
            m_isChildRead = false;
            if constexpr (requires { children(*this, value); })
                children(*this, value);
            if (!m_isChildRead)
                m_xml.failUnexpectedElement();
        }
        --m_depth;
        m_isInMissile = mayShatter;
        m_isChildRead = true;
    }

    /// The attributes of the current element that name a tile or face, and a mechanism.
    Site site();
    std::optional<int> address();
    /// Fails on the value of an attribute, unless it is good.
    void expect(bool isGood, const char* name);

    void allowSerialsTo(int highest) { m_highestSerial = highest; }
    int itemCount() const { return static_cast<int>(m_serials.size()); }

    void field(const char* name, bool& isSet);
    void field(const char* name, int& number, int least, int most);
    void field(const char* name, QString& text) { text = attribute(name); }
    void field(const char* name, Direction& direction) { take(name, directionNamed(attribute(name)), direction); }
    void field(const char* name, Corner& corner) { take(name, cornerNamed(attribute(name)), corner); }
    template <Spelt Enum>
    void field(const char* name, Enum& value)
    {
        take(name, fromWord<Enum>(attribute(name)), value);
    }
    template <typename Type>
    void field(const char* name, TypeId<Type>& id)
    {
        take(name, catalogOf(m_world.dungeon().catalogs, id).idOf(m_xml.required(QString(name))), id);
    }
    template <typename Value>
    void field(const char* name, std::optional<Value>& value)
    {
        if (m_xml.has(QString(name)))
            field(name, value.emplace());
    }
    void place(Place& value) { value = site().place; }
    void mechanism(const char* name, int& index);

    void child(const char* name, auto& value)
    {
        if (isAt(name))
            read(value);
    }
    template <typename Value>
    void child(const char* name, std::optional<Value>& value)
    {
        if (isAt(name) && !value)
            read(value.emplace());
    }
    void list(const char* name, auto& values, int most)
    {
        if (isAt(name) && values.size() < most)
            read(values.emplace_back());
    }
    template <typename Key, typename Value>
    void map(const char* name, const char* keyName, QMap<Key, Value>& values)
    {
        if (!isAt(name))
            return;
        Key key{};
        field(keyName, key);
        expect(m_xml.has(QString(keyName)) && !values.contains(key), keyName);
        read(values[key]);
    }

private:
    QString attribute(const char* name) const { return m_xml.optional(QString(name)); }
    bool isAt(const char* name) const { return !m_isChildRead && m_xml.isAt(QString(name)); }
    /// One that is left out keeps its value.
    template <typename Value>
    void take(const char* name, const std::optional<Value>& parsed, Value& value)
    {
        expect(parsed || !m_xml.has(QString(name)), name);
        value = parsed.value_or(value);
    }
    void count(const ItemState& item, bool mayShatter);

    XmlReader& m_xml;
    const World& m_world;
    std::map<Address, int> m_mechanisms;
    QSet<int> m_serials;
    int m_highestSerial = 0;
    int m_depth = 0;
    bool m_isChildRead = false;
    bool m_isInMissile = false;
};

} // namespace dm
