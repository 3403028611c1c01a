#include "common/catalog/CatalogFile.h"

#include "common/base/XmlReader.h"
#include "common/catalog/Behaviours.h"
#include "common/catalog/ParamTypes.h"

#include <algorithm>

namespace dm {
namespace {

constexpr int maxDepth = 16;
constexpr int maxDoorTicks = 60;

template <typename Table>
QStringList wordsIn(const Table& behaviours)
{
    QStringList words;
    for (const auto& row : behaviours)
        words.append(row.word.toString());
    return words;
}

} // namespace

CatalogFile::CatalogFile(QString path, const Result<QByteArray>& bytes, const QString& kind, Location imageFolder)
    : m_path(std::move(path)), m_entryTag(kind.chopped(1)), m_imageFolder(std::move(imageFolder))
{
    if (!bytes) {
        m_fault = bytes.error();
        return;
    }
    // A first pass keeps entities and deep nesting, which would swamp the DOM, away from it.
    XmlReader xml(*bytes, m_path);
    xml.skipRest(maxDepth);
    m_fault = xml.fault();
    if (m_fault)
        return;
    m_document.setContent(*bytes);
    const QDomElement root = m_document.documentElement();
    if (root.tagName() != kind)
        fail(root, tr("the root element is <%1>, but must be <%2>").arg(root.tagName(), kind));
}

QStringList CatalogFile::namesOf(const QDomElement& entry)
{
    const QString name = entry.attribute("name").trimmed();
    if (name.isEmpty())
        fail(entry, tr("<%1> needs a name").arg(m_entryTag));
    return QStringList{name} + splitList(entry.attribute("aliases"));
}

void CatalogFile::read(const QDomElement& entry, TypeDef& type, const Catalogs& catalogs)
{
    take(entry, "name");
    take(entry, "aliases");
    type.isDeclared = true;
    type.hint = take(entry, "hint").value_or(type.hint);
    takeImage(entry, "image", type.image);
    if (const QDomElement light = entry.firstChildElement("light"); !light.isNull())
        type.light = readLight(light);

    const TypeDef inherited = type;
    type.params.clear();
    for (const QDomElement& element : children(entry, "param")) {
        const ParamDef def = readParam(element, inherited, catalogs);
        if (type.param(def.name))
            fail(element, tr("the parameter %1 is declared twice").arg(inQuotes(def.name)));
        if (type.params.size() == Params::maxEntries)
            fail(element, tr("this is over the limit of %1 parameters a type").arg(Params::maxEntries));
        if (m_fault)
            return;
        type.params.append(def);
    }
}

template <typename Table>
auto CatalogFile::takeBehaviour(const QDomElement& entry, const Table& table) -> const Table::value_type*
{
    if (!entry.hasAttribute("behaviour"))
        return nullptr;
    return &table[static_cast<size_t>(takeWord(entry, "behaviour", 0, wordsIn(table)))];
}

template <typename Type, typename Table>
void CatalogFile::readSurface(const QDomElement& entry, Type& type, const Table& behaviours, bool isFixed)
{
    takeImage(entry, "look", type.look);
    takeImage(entry, "activeLook", type.activeLook);
    const auto* plain = std::ranges::find(behaviours, type.behaviour, &Table::value_type::terrain);
    ask(entry, {.name = "behaviour",
                .type = ParamType::Enum,
                .defaultValue = plain->word.toString(),
                .values = wordsIn(behaviours),
                .hint = {}});
    const auto* row = takeBehaviour(entry, behaviours);
    if (!row)
        return;
    if (isFixed && (row->terrain != type.behaviour || row->mechanism != type.mechanism))
        fail(entry, tr("the behaviour of %1 cannot be changed").arg(inQuotes(type.name)));
    type.behaviour = row->terrain;
    type.mechanism = row->mechanism;
}

void CatalogFile::read(const QDomElement& entry, TileType& type, const Catalogs& catalogs)
{
    read(entry, static_cast<TypeDef&>(type), catalogs);
    readSurface(entry, type, tileBehaviours, catalogs.tiles.idOf(type.name) <= groundTile);
}

void CatalogFile::read(const QDomElement& entry, WallType& type, const Catalogs& catalogs)
{
    read(entry, static_cast<TypeDef&>(type), catalogs);
    readSurface(entry, type, wallBehaviours, catalogs.walls.idOf(type.name) <= simpleWall);
}

void CatalogFile::read(const QDomElement& entry, DeviceType& type, const Catalogs& catalogs)
{
    read(entry, static_cast<TypeDef&>(type), catalogs);
    if (const auto* row = takeBehaviour(entry, deviceBehaviours))
        type.mechanism = row->mechanism;
}

void CatalogFile::read(const QDomElement& entry, RailType& type, const Catalogs& catalogs)
{
    read(entry, static_cast<TypeDef&>(type), catalogs);
    takeImage(entry, "look", type.look);
    Ways ways;
    for (const QDomElement& element : children(entry, "way"))
        ways.append(readWay(element));
    if (!ways.isEmpty())
        type.ways = ways;
    if (type.ways.isEmpty() || ways.size() > 2)
        fail(entry, tr(R"(a rail needs one or two ways, as in <way from="south" to="north"/>)"));
    else if (ways.size() == 2 && (ways[0].hasBuffer || ways[1].hasBuffer || ways[0].isLike(ways[1])))
        fail(entry, tr("two ways must differ, and each must have both of its ends"));
    type.mechanism = trunkOf(type.ways) ? MechanismKind::Switch : MechanismKind::None;
}

Way CatalogFile::readWay(const QDomElement& element)
{
    const auto takeSide = [&](const QString& attribute) {
        return static_cast<Direction>(takeWord(element, attribute, 0, {"north", "east", "south", "west"}));
    };
    if (!element.hasAttribute("from"))
        fail(element, tr(R"(a way needs the side at which it begins, as in from="south")"));
    const Direction from = takeSide("from");
    const Way way = element.hasAttribute("to") ? Way{from, takeSide("to")} : Way::deadEnd(from);
    if (way.from == way.to)
        fail(element, tr("a way cannot end where it begins"));
    return way;
}

void CatalogFile::read(const QDomElement& entry, WallSetType& type, const Catalogs& catalogs)
{
    read(entry, static_cast<TypeDef&>(type), catalogs);
    type.ambience = takeName(entry, "ambience", ParamType::Sound).value_or(type.ambience).trimmed();
    if (!type.ambience.isEmpty() && !catalogs.sounds.find(type.ambience))
        fail(entry, tr("ambience has %1, which no catalog declares").arg(inQuotes(type.ambience)));
}

void CatalogFile::read(const QDomElement& entry, SoundType& type, const Catalogs& catalogs)
{
    read(entry, static_cast<TypeDef&>(type), catalogs);
    takeImage(entry, "file", type.file);
}

void CatalogFile::read(const QDomElement& entry, DoorType& type, const Catalogs& catalogs)
{
    ImageRef whole;
    takeImage(entry, "image", whole);
    read(entry, static_cast<TypeDef&>(type), catalogs);
    type.travelTicks = takeNumber(entry, "ticks", type.travelTicks, 1, maxDoorTicks);
    type.isSeeThrough = takeFlag(entry, "seeThrough", type.isSeeThrough);
    type.hasBars = takeFlag(entry, "bars", type.hasBars);
    type.health = takeNumber(entry, "health", type.health, 1, 9999);

    std::array<ImageRef, 3> leaves;
    for (size_t i = 0; i < leaves.size(); ++i)
        takeImage(entry, "image" + QString::number(i + 1), leaves[i]);
    if (const auto* given = std::ranges::find_if_not(leaves, &ImageRef::isEmpty); whole.isEmpty()) {
        if (given == leaves.end())
            return;
        whole = *given;
    }
    // A leaf that is left out is the next nearer one, which scales down better than a farther one scales up.
    type.image = whole;
    for (size_t i = 0; i < leaves.size(); ++i) {
        if (!leaves[i].isEmpty())
            whole = leaves[i];
        type.leaves[i] = whole;
    }
}

LightSource CatalogFile::readLight(const QDomElement& element)
{
    LightSource light;
    light.colour = takeColour(element, Qt::white);
    light.strength = takeNumber(element, "strength", light.strength, 0, 1000);
    light.flicker = takeNumber(element, "flicker", light.flicker, 0, 100);
    return light;
}

ParamDef CatalogFile::readParam(const QDomElement& element, const TypeDef& inherited, const Catalogs& catalogs)
{
    ParamDef def;
    def.name = element.text().trimmed();
    if (def.name.isEmpty())
        fail(element, tr(R"(a parameter needs a name, as in <param type="int">Height</param>)"));
    const ParamDef* before = inherited.param(def.name);
    const QString word = take(element, "type").value_or(before ? nameOf(before->type) : QString());
    const std::optional<ParamType> type = paramTypeNamed(word);
    if (!type) {
        fail(element, tr("type is %1, but must be one of: %2").arg(inQuotes(word), paramTypeNames().join(", ")));
        return def;
    }

    const bool inheritsValues = before && before->type == *type;
    if (inheritsValues)
        def = *before;
    def.type = *type;
    def.hint = take(element, "hint").value_or(before ? before->hint : QString());
    def.min = takeNumber(element, "min", def.min, ParamDef().min, ParamDef().max);
    def.max = takeNumber(element, "max", def.max, ParamDef().min, ParamDef().max);
    if (const auto values = take(element, "values"))
        def.values = splitList(*values);
    if (def.min > def.max)
        fail(element, tr("min (%1) is above max (%2)").arg(def.min).arg(def.max));
    if (def.type == ParamType::Enum && def.values.isEmpty())
        fail(element, tr(R"(an enum needs its choices, as in values="Low;High")"));
    if (m_fault)
        return def;

    // An inherited default gives way if the new range or values leave it out.
    const auto kept = inheritsValues ? parseValue(def, toText(def.defaultValue), catalogs) : std::nullopt;
    def.defaultValue = kept && isDeclaredValue(def, *kept, catalogs) ? *kept : implicitDefault(def);
    readDefault(element, def, catalogs);
    return def;
}

void CatalogFile::readDefault(const QDomElement& element, ParamDef& def, const Catalogs& catalogs)
{
    const std::optional<QString> text = take(element, "default");
    if (!text)
        return;
    const std::optional<ParamValue> value = parseValue(def, *text, catalogs);
    if (value && isDeclaredValue(def, *value, catalogs))
        def.defaultValue = *value;
    else
        fail(element,
             tr("the default of %1 is %2, but must be %3").arg(def.name, inQuotes(*text), describeValues(def)));
}

QList<QDomElement> CatalogFile::children(const QDomElement& parent, const QString& tag)
{
    QList<QDomElement> found;
    for (QDomElement child = parent.firstChildElement(tag); !child.isNull(); child = child.nextSiblingElement(tag))
        found.append(child);
    return found;
}

std::optional<QString> CatalogFile::take(QDomElement element, const QString& attribute)
{
    markRead(element);
    ask(element, {.name = attribute, .values = {}, .hint = {}});
    if (!element.hasAttribute(attribute))
        return std::nullopt;
    QString value = element.attribute(attribute);
    element.removeAttribute(attribute);
    return value;
}

int CatalogFile::takeNumber(const QDomElement& element, const QString& attribute, int fallback, int min, int max)
{
    const QString text = take(element, attribute).value_or(QString::number(fallback));
    ask(element, {attribute, ParamType::Int, fallback, min, max, {}, {}});
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && number >= min && number <= max)
        return number;
    fail(element, tr("%1 is %2, but must be a whole number from %3 to %4")
                      .arg(attribute, inQuotes(text), QString::number(min), QString::number(max)));
    return fallback;
}

int CatalogFile::takeWord(const QDomElement& element, const QString& attribute, int fallback, const QStringList& words)
{
    const QString text = take(element, attribute).value_or(words[fallback]);
    ask(element,
        {.name = attribute, .type = ParamType::Enum, .defaultValue = words[fallback], .values = words, .hint = {}});
    if (const qsizetype index = words.indexOf(nameKey(text)); index >= 0)
        return static_cast<int>(index);
    fail(element, tr("%1 is %2, but must be one of: %3").arg(attribute, inQuotes(text), words.join(", ")));
    return fallback;
}

bool CatalogFile::takeFlag(const QDomElement& element, const QString& attribute, bool fallback)
{
    const bool flag = takeWord(element, attribute, fallback, {"false", "true"}) != 0;
    ask(element, {.name = attribute, .type = ParamType::Bool, .defaultValue = fallback, .values = {}, .hint = {}});
    return flag;
}

QColor CatalogFile::takeColour(const QDomElement& element, const QColor& fallback)
{
    const QString text = take(element, "colour").value_or(fallback.name());
    ask(element, {.name = "colour", .defaultValue = fallback.name(), .values = {}, .hint = {}});
    const QColor colour = QColor::fromString(text.trimmed());
    if (!colour.isValid())
        fail(element, tr("colour is %1, but must be a colour such as #ffb060").arg(inQuotes(text)));
    return colour;
}

std::optional<QString> CatalogFile::takeName(const QDomElement& element, const QString& attribute, ParamType type)
{
    std::optional<QString> name = take(element, attribute);
    ask(element, {.name = attribute, .type = type, .values = {}, .hint = {}});
    return name;
}

void CatalogFile::ask(const QDomElement& element, const ParamDef& attribute)
{
    if (m_overheard.isNull() || element != m_overheard)
        return;
    m_asked.removeIf([&](const ParamDef& known) { return known.name == attribute.name; });
    m_asked.append(attribute);
}

void CatalogFile::takeImage(const QDomElement& entry, const QString& tag, ImageRef& image)
{
    const QDomElement element = entry.firstChildElement(tag);
    if (element.isNull())
        return;
    markRead(element);
    image = {element.text().trimmed(), m_imageFolder};
}

void CatalogFile::markRead(const QDomElement& element)
{
    m_read.insert({element.lineNumber(), element.columnNumber()});
}

void CatalogFile::fail(const QDomNode& node, const QString& cause)
{
    if (!m_fault)
        m_fault = FileError{m_path, std::max(node.lineNumber(), 1), cause};
}

QList<FileError> CatalogFile::unread() const
{
    QList<FileError> found;
    QList<QDomElement> pending = children(m_document.documentElement());
    while (!pending.isEmpty()) {
        const QDomElement element = pending.takeFirst();
        if (!m_read.contains({element.lineNumber(), element.columnNumber()})) {
            found.append({m_path, element.lineNumber(), tr("the element <%1> is ignored").arg(element.tagName())});
            continue;
        }
        const QDomNamedNodeMap attributes = element.attributes();
        QStringList names;
        for (int i = 0; i < attributes.size(); ++i)
            names.append(attributes.item(i).nodeName());
        names.sort();
        if (!names.isEmpty())
            found.append({m_path, element.lineNumber(), tr("these attributes are ignored: %1").arg(names.join(", "))});
        pending += children(element);
    }
    return found;
}

} // namespace dm
