#include "game/save/file/FieldReader.h"

namespace dm {

FieldReader::FieldReader(XmlReader& xml, const World& world) : m_xml(xml), m_world(world)
{
    const QList<Address> addresses = addressesOf(world);
    for (int index = 0; index < addresses.size(); ++index)
        m_mechanisms.emplace(addresses[index], index);
}

Site FieldReader::site()
{
    const Dungeon& dungeon = m_world.dungeon();
    Site found;
    take("level", dungeon.levelNamed(m_xml.required(u"level")), found.place.level);
    const Level& level = dungeon.levels[found.place.level];
    found.place.tile = {m_xml.number(u"x", 0, level.width() - 1), m_xml.number(u"y", 0, level.height() - 1)};
    field("side", found.side);
    return found;
}

std::optional<int> FieldReader::address()
{
    const auto nth = [&](QStringView name) {
        return m_xml.has(name) ? std::optional(m_xml.number(name, 0, limits::largest)) : std::nullopt;
    };
    bool isSwitch = false;
    field("switch", isSwitch);
    if (const auto found = m_mechanisms.find({site(), nth(u"device"), nth(u"change"), nth(u"group"), isSwitch});
        found != m_mechanisms.end())
        return found->second;
    m_xml.fail(tr("the dungeon has no such mechanism"));
    return std::nullopt;
}

void FieldReader::expect(bool isGood, const char* name)
{
    if (!isGood)
        m_xml.fail(tr("%1 cannot be %2").arg(name, inQuotes(attribute(name))));
}

void FieldReader::field(const char* name, bool& isSet)
{
    isSet = m_xml.has(QString(name));
    expect(!isSet || attribute(name) == "true", name);
}

void FieldReader::field(const char* name, int& number, int least, int most)
{
    number = m_xml.has(QString(name)) || least > 0 ? m_xml.number(QString(name), least, most) : 0;
}

void FieldReader::mechanism(const char* name, int& index)
{
    if (!isAt(name))
        return;
    index = address().value_or(-1);
    m_xml.readEmpty();
    m_isChildRead = true;
}

void FieldReader::count(const ItemState& item, bool mayShatter)
{
    if (item.serial == 0 && mayShatter)
        return;
    m_xml.number(u"serial", 1, m_highestSerial);
    if (m_serials.contains(item.serial))
        m_xml.fail(tr("item %1 is in two places").arg(item.serial));
    m_serials.insert(item.serial);
}

} // namespace dm
