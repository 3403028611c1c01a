#include "common/io/dat/Roles.h"

#include "common/base/Files.h"
#include "common/base/XmlReader.h"

namespace dm::dat {
namespace {

class RolesReader {
    Q_DECLARE_TR_FUNCTIONS(RolesReader)

public:
    RolesReader(const QByteArray& bytes, const QString& path, const Catalogs& catalogs)
        : m_xml(bytes, path), m_catalogs(catalogs)
    {
    }

    Result<Roles> read() &&
    {
        m_xml.nextChild();
        while (m_xml.nextChild()) {
            readRow();
            m_xml.readEmpty();
        }
        if (const std::optional<FileError>& fault = m_xml.fault())
            return *fault;
        return std::move(m_roles);
    }

private:
    void readRow()
    {
        if (m_xml.isAt(u"champion")) {
            m_roles.champions.insert({m_xml.required(u"sex"), word<Skill>(u"skill")},
                                     {nameIn(m_catalogs.champions, u"as"), nameIn(m_catalogs.champions, u"face")});
            return;
        }
        const int number = m_xml.number(u"number", 0, 255);
        if (m_xml.isAt(u"item"))
            m_roles.items.insert({word<ObjectKind>(u"kind"), number}, role(m_catalogs.items));
        else if (m_xml.isAt(u"creature"))
            m_roles.creatures.insert(number, role(m_catalogs.monsters));
        else if (m_xml.isAt(u"wall"))
            m_roles.walls.insert(number, role(m_catalogs.walls, &m_catalogs.ornates));
        else if (m_xml.isAt(u"floor"))
            m_roles.floors.insert(number, role(m_catalogs.tiles, &m_catalogs.floorOrnates));
        else if (m_xml.isAt(u"leaf"))
            m_roles.leaves.insert(number, role(m_catalogs.doors, &m_catalogs.doorOrnates));
        else if (m_xml.isAt(u"door"))
            m_roles.doors.insert(number, role(m_catalogs.doors));
        else if (m_xml.isAt(u"spell"))
            m_roles.spells.insert(number, role(m_catalogs.spells));
        else
            m_xml.failUnexpectedElement();
    }

    template <typename Type>
    Role role(const Catalog<Type>& types, const Catalog<OrnateType>* ornates = nullptr)
    {
        return {m_xml.required(u"name"),
                !ornates || m_xml.has(u"as") ? nameIn(types, u"as") : QString(),
                ornates && m_xml.has(u"ornate") ? nameIn(*ornates, u"ornate") : QString(),
                m_xml.isAt(u"item") ? m_xml.number(u"code", 0, 511) : 0,
                nameOf(m_xml.has(u"stance") ? word<Stance>(u"stance") : Stance::Roam),
                sameName(m_xml.optional(u"last"), u"true")};
    }

    template <typename Type>
    QString nameIn(const Catalog<Type>& catalog, QStringView attribute)
    {
        const QString name = m_xml.required(attribute);
        const Type* type = catalog.find(name);
        if (!type)
            m_xml.fail(tr("%1 is not in the built-in catalogs").arg(inQuotes(name)));
        return type ? type->name : name;
    }

    template <typename Enum>
    Enum word(QStringView attribute)
    {
        const std::optional<Enum> value = fromWord<Enum>(m_xml.required(attribute));
        if (!value)
            m_xml.fail(tr("%1 must be one of: %2").arg(attribute, namesOf<Enum>().join(", ")));
        return value.value_or(Enum());
    }

    XmlReader m_xml;
    const Catalogs& m_catalogs;
    Roles m_roles;
};

} // namespace

Result<Roles> Roles::load(const QString& dataFolder, const Catalogs& builtIn)
{
    const QString path = dataFolder + "/dungeon-dat.xml";
    const Result<QByteArray> bytes = readFile(path, maxCatalogBytes);
    return bytes ? RolesReader(*bytes, path, builtIn).read() : bytes.error();
}

} // namespace dm::dat
