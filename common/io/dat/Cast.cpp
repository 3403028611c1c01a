#include "common/io/dat/Cast.h"

#include "common/base/Files.h"
#include "common/base/XmlWriter.h"
#include "common/io/dat/sensors/Senses.h"

#include <QDomDocument>
#include <QRegularExpression>

#include <bit>
#include <set>

namespace dm::dat {
namespace {

/// A catalog file whose entries start as copies of built-in ones.
class Derivatives {
public:
    explicit Derivatives(const QByteArray& builtIn)
    {
        m_builtIn.setContent(builtIn);
        m_own.appendChild(m_own.createElement(m_builtIn.documentElement().tagName()));
        for (QDomElement entry = m_builtIn.documentElement().firstChildElement(); !entry.isNull();
             entry = entry.nextSiblingElement())
            m_entries.insert(nameKey(entry.attribute("name")), entry);
    }

    /// Its name gains a number if that is taken.
    QDomElement add(const QString& like, const QString& name)
    {
        QString free = name;
        for (int number = 2; m_entries.contains(nameKey(free)); ++number)
            free = name + ' ' + QString::number(number);
        QDomElement entry = m_own.importNode(m_entries.value(nameKey(like)), true).toElement();
        entry.setAttribute("name", free);
        entry.removeAttribute("aliases");
        m_entries.insert(nameKey(free), m_own.documentElement().appendChild(entry).toElement());
        return entry;
    }

    QString imageOf(const QString& name) const
    {
        return m_entries.value(nameKey(name)).firstChildElement("image").text();
    }

    void addTo(FileContents& files) const
    {
        const QDomElement root = m_own.documentElement();
        if (!root.hasChildNodes())
            return;
        XmlWriter xml;
        write(xml, root);
        files.insert("catalogs/" + root.tagName() + ".xml", xml.bytes());
    }

private:
    /// QDomDocument would write the attributes in another order each time.
    static void write(XmlWriter& xml, const QDomElement& element)
    {
        const QByteArray tag = element.tagName().toUtf8();
        xml.begin(tag.constData());
        QStringList names;
        for (int index = 0; index < element.attributes().size(); ++index)
            names.append(element.attributes().item(index).nodeName());
        std::ranges::sort(names, {}, [](const QString& name) { return name == "name" ? QString() : name; });
        for (const QString& name : std::as_const(names))
            xml.attribute(name.toUtf8().constData(), element.attribute(name));
        for (QDomElement child = element.firstChildElement(); !child.isNull(); child = child.nextSiblingElement())
            write(xml, child);
        if (element.firstChild().isText())
            xml.endWithText(element.text());
        else
            xml.end();
    }

    QDomDocument m_builtIn;
    QDomDocument m_own;
    QHash<QString, QDomElement> m_entries; ///< Of both, by name.
};

void addTypes(std::set<ObjectType>& types, const QList<Object>& objects)
{
    for (const Object& object : objects) {
        types.insert(object.type);
        addTypes(types, object.contents);
    }
}

void castItems(Cast& cast, Derivatives& own, const File& file, const Roles& roles)
{
    std::set<ObjectType> present;
    std::set<int> asked;
    file.forEachSquare([&](Place /*place*/, const Square& square) {
        addTypes(present, square.objects);
        for (const Group& group : square.groups)
            addTypes(present, group.loot);
        for (const Sensor& sensor : square.sensors) {
            if (asksForItem(sensor, square))
                asked.insert(sensor.data);
        }
    });
    QHash<QString, int> players;
    for (const auto& [type, role] : roles.items.asKeyValueRange())
        players[role.as] += present.contains(type) || asked.contains(role.code) ? 1 : 0;
    for (const auto& [type, role] : roles.items.asKeyValueRange()) {
        const bool needsOwn = asked.contains(role.code) && players[role.as] > 1;
        const QString name = needsOwn ? own.add(role.as, role.name).attribute("name") : role.as;
        if (asked.contains(role.code) && !present.contains(type))
            cast.absentItems.append(name);
        cast.items.insert(type, name);
        cast.itemsByCode.insert(role.code, name);
    }
}

QString inTitleCase(const QString& words)
{
    QString title = words.simplified().toLower();
    for (qsizetype index = 0; index < title.size(); ++index) {
        if (index == 0 || title[index - 1] == ' ')
            title[index] = title[index].toUpper();
    }
    return title;
}

/// Hexadecimal, with A for 0.
int numberIn(QStringView line, qsizetype start, qsizetype digits)
{
    int value = 0;
    for (const QChar digit : line.sliced(start, digits))
        value = value * 16 + digit.unicode() - 'A';
    return value;
}

PerEach<Skill> levelsIn(QStringView line)
{
    PerEach<Skill> levels;
    for (const Skill skill : every<Skill>()) {
        unsigned experience = 0;
        for (int part = 0; part < 4; ++part) {
            if (const int digit = numberIn(line, static_cast<int>(skill) * 4 + part, 1); digit > 0)
                experience += 125U << digit;
        }
        levels[skill] = std::min(static_cast<int>(std::bit_width(experience / 500)), 15);
    }
    return levels;
}

/// Empty if the text is no champion's.
QString castChampion(Derivatives& own, const QString& text, const Roles& roles)
{
    static const QRegularExpression form(R"(\A(.*\S.*)\n(.*)\n(.*)\n([MF])\n([A-P]{12})\n([A-P]{14})\n([A-P]{16}))");
    const QRegularExpressionMatch lines = form.match(text);
    if (!lines.hasMatch())
        return {};
    const PerEach<Skill> levels = levelsIn(lines.capturedView(7));
    const auto best = static_cast<Skill>(std::ranges::max_element(levels.values) - levels.values.begin());
    const QString name = inTitleCase(lines.captured(1));
    const Likeness likeness = roles.champions.value({lines.captured(4), best});
    QDomElement entry = own.add(likeness.as, name);
    entry.firstChildElement("image").firstChild().setNodeValue(own.imageOf(likeness.face));
    entry.setAttribute("calling", inTitleCase(lines.captured(2) + lines.captured(3)));
    entry.removeAttribute("hint");
    entry.removeAttribute("kit");
    const auto set = [&](const QString& attribute, int value, int least, int most) {
        entry.setAttribute(attribute, std::clamp(value, least, most));
    };
    set("health", numberIn(lines.capturedView(5), 0, 4), 1, 999);
    set("stamina", numberIn(lines.capturedView(5), 4, 4) / 10, 1, 999);
    set("mana", numberIn(lines.capturedView(5), 8, 4), 0, 999);
    // Their ordinary champion has about 40 of each, and ours about 11. Luck comes first, and has no place here.
    for (const Attribute attribute : every<Attribute>())
        set(nameOf(attribute), (numberIn(lines.capturedView(6), 2 + 2 * static_cast<int>(attribute), 2) * 3 + 5) / 11,
            1, 50);
    for (const Skill skill : every<Skill>())
        set(nameOf(skill), levels[skill], 0, 15);
    return entry.attribute("name");
}

} // namespace

Result<Cast> Cast::of(const File& file, const Roles& roles, const QString& dataFolder)
{
    const Result<QByteArray> builtInItems = readFile(dataFolder + "/catalogs/items.xml", maxCatalogBytes);
    const Result<QByteArray> builtInChampions = readFile(dataFolder + "/catalogs/champions.xml", maxCatalogBytes);
    if (!builtInItems || !builtInChampions)
        return (builtInItems ? builtInChampions : builtInItems).error();
    Cast cast;
    Derivatives ownItems(*builtInItems);
    castItems(cast, ownItems, file, roles);
    ownItems.addTo(cast.catalogs);

    Derivatives ownChampions(*builtInChampions);
    file.forEachSquare([&](Place place, const Square& square) {
        for (const Sensor& sensor : square.sensors) {
            if (!square.isWall() || sensor.onWall() != WallSense::Portrait ||
                cast.champions.contains({place, sensor.face}))
                continue;
            const QString text = file.at(place.moved(sensor.face)).texts.value(0).words;
            cast.champions.insert({place, sensor.face}, castChampion(ownChampions, text, roles));
        }
    });
    ownChampions.addTo(cast.catalogs);
    return cast;
}

} // namespace dm::dat
