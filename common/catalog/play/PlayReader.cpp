#include "common/catalog/play/PlayReader.h"

#include <algorithm>

namespace dm {
namespace {

constexpr int mostPoints = 9999;
constexpr int mostTicks = 9000;
constexpr int mostSeconds = 86400;
constexpr int mostTiles = 100;
constexpr int farthestSense = 32;
constexpr int mostActions = 3;
constexpr int mostKit = 12;

ParamDef stanceParam()
{
    return {.name = "Stance",
            .type = ParamType::Enum,
            .defaultValue = nameOf(Stance::Guard),
            .values = namesOf<Stance>(),
            .hint =
                PlayReader::tr("What it does until it notices the party. One that hunts always knows where it is.")};
}

/// An attribute that holds one of these words, or nothing.
ParamDef optionalWord(const QString& attribute, const QStringList& words)
{
    return {.name = attribute, .type = ParamType::Enum, .values = QStringList(QString()) + words, .hint = {}};
}

/// An attribute that names an entry of this catalog, or nothing.
template <typename Type>
ParamDef optionalName(const QString& attribute, const Catalog<Type>& catalog)
{
    if constexpr (std::same_as<Type, CloudType>) {
        QStringList names;
        for (const Type& type : catalog.types())
            names.append(type.name);
        return optionalWord(attribute, names);
    } else {
        const ParamType type = std::same_as<Type, SpellType> ? ParamType::Spell : ParamType::Item;
        return {.name = attribute, .type = type, .values = {}, .hint = {}};
    }
}

} // namespace

void PlayReader::number(const QDomElement& element, const QString& attribute, int& value, int min, int max)
{
    value = m_file.takeNumber(element, attribute, value, min, max);
}

void PlayReader::flag(const QDomElement& element, const QString& attribute, bool& value)
{
    value = m_file.takeFlag(element, attribute, value);
}

template <Spelt Enum>
void PlayReader::word(const QDomElement& element, const QString& attribute, Enum& value)
{
    value = static_cast<Enum>(m_file.takeWord(element, attribute, static_cast<int>(value), namesOf<Enum>()));
}

template <Spelt Enum>
void PlayReader::numbers(const QDomElement& element, PerEach<Enum>& values, int min, int max)
{
    for (const Enum key : every<Enum>())
        number(element, nameOf(key), values[key], min, max);
}

template <typename Type>
TypeId<Type> PlayReader::idOf(const QDomElement& element, const QString& attribute, const QString& name,
                              const Catalog<Type>& catalog)
{
    const auto id = catalog.idOf(name);
    if (!id) {
        const QString advice =
            name.contains(',') || std::same_as<Type, RuneType> ? tr("; split names with \";\"") : QString();
        m_file.fail(element, tr("%1 has %2, which no catalog declares%3").arg(attribute, inQuotes(name), advice));
    }
    return id.value_or(TypeId<Type>());
}

template <typename Type>
void PlayReader::name(const QDomElement& element, const QString& attribute, const Catalog<Type>& catalog,
                      std::optional<TypeId<Type>>& id)
{
    if (const std::optional<QString> text = m_file.take(element, attribute))
        id = text->trimmed().isEmpty() ? std::nullopt : std::optional(idOf(element, attribute, *text, catalog));
    m_file.ask(element, optionalName(attribute, catalog));
}

template <typename Type>
void PlayReader::names(const QDomElement& element, const QString& attribute, const Catalog<Type>& catalog,
                       QList<TypeId<Type>>& ids)
{
    const std::optional<QString> text = m_file.take(element, attribute);
    if (!text)
        return;
    ids.clear();
    for (const QString& each : splitList(*text))
        ids.append(idOf(element, attribute, each, catalog));
}

void PlayReader::need(const QDomElement& element, bool isThere, const QString& attribute)
{
    if (!isThere)
        m_file.fail(element, tr("this <%1> needs %2").arg(element.tagName(), inQuotes(attribute)));
}

void PlayReader::readBlow(const QDomElement& element, Blow& blow)
{
    word(element, "harm", blow.harm);
    number(element, "damage", blow.damage, 0, mostPoints);
    number(element, "poison", blow.poison, 0, mostPoints);
    number(element, "stun", blow.stun, 0, mostTicks);
    number(element, "drain", blow.drain, 0, mostPoints);
    flag(element, "pierces", blow.piercesArmour);
}

void PlayReader::readBenefit(const QDomElement& parent, Benefit& benefit)
{
    const QDomElement element = parent.firstChildElement("gives");
    if (element.isNull())
        return;
    benefit = {};
    number(element, "health", benefit.health, 0, mostPoints);
    number(element, "stamina", benefit.stamina, 0, mostPoints);
    number(element, "mana", benefit.mana, 0, mostPoints);
    number(element, "food", benefit.food, 0, mostPoints);
    number(element, "water", benefit.water, 0, mostPoints);
    flag(element, "cures", benefit.curesPoison);
    m_file.ask(element, optionalWord("charm", namesOf<Charm>()));
    if (element.hasAttribute("charm"))
        word(element, "charm", benefit.charm.emplace());
    number(element, "strength", benefit.strength, 0, 100);
    number(element, "seconds", benefit.seconds, 0, mostSeconds);
    need(element, !benefit.charm || benefit.seconds > 0, "seconds");
}

Attack PlayReader::readAttack(const QDomElement& element)
{
    Attack attack;
    attack.name = m_file.take(element, "name").value_or(QString()).trimmed();
    word(element, "kind", attack.kind);
    word(element, "skill", attack.skill);
    number(element, "level", attack.level, 0, 15);
    readBlow(element, attack.blow);
    number(element, "accuracy", attack.accuracy, -100, 100);
    number(element, "windUp", attack.windUp, 1, mostTicks);
    number(element, "cooldown", attack.cooldown, 1, mostTicks);
    number(element, "stamina", attack.stamina, 0, mostPoints);
    number(element, "mana", attack.mana, 0, mostPoints);
    number(element, "range", attack.range, 1, mostTiles);
    flag(element, "reach", attack.hasReach);
    flag(element, "sweeps", attack.sweeps);
    flag(element, "sideways", attack.isSideways);
    attack.ammunition = nameKey(m_file.take(element, "ammunition").value_or(QString()));
    name(element, "missile", m_catalogs.items, attack.missile);
    name(element, "spell", m_catalogs.spells, attack.spell);
    number(element, "power", attack.power, 1, RuneType::mostInRow);
    name(element, "cloud", m_catalogs.clouds, attack.cloud);
    readBenefit(element, attack.benefit);
    need(element, attack.kind != Attack::Kind::Cast || attack.spell, "spell");
    need(element, attack.kind != Attack::Kind::Exhale || attack.cloud, "cloud");
    const auto expectKind = [&](bool isGiven, Attack::Kind kind) {
        if (isGiven && attack.kind != kind)
            m_file.fail(element, tr(R"(this <%1> needs kind="%2")").arg(element.tagName(), nameOf(kind)));
    };
    expectKind(attack.spell.has_value(), Attack::Kind::Cast);
    expectKind(attack.missile || !attack.ammunition.isEmpty(), Attack::Kind::Shoot);
    expectKind(attack.cloud.has_value(), Attack::Kind::Exhale);
    expectKind(attack.benefit != Benefit(), Attack::Kind::Guard);
    return attack;
}

void PlayReader::readAttacks(const QDomElement& parent, const QString& tag, QList<Attack>& attacks,
                             const QList<Attack::Kind>& kinds)
{
    const QList<QDomElement> elements = CatalogFile::children(parent, tag);
    if (!elements.isEmpty())
        attacks.clear();
    const bool isMonster = parent.tagName() == "monster";
    for (const QDomElement& element : elements) {
        const Attack& attack = attacks.emplace_back(readAttack(element));
        if (attacks.size() > mostActions)
            m_file.fail(element, tr("this is over the limit of %1 <%2> elements").arg(mostActions).arg(tag));
        if (!kinds.contains(attack.kind))
            m_file.fail(element, tr("a <%1> cannot %2").arg(parent.tagName(), nameOf(attack.kind)));
        need(element, isMonster || !attack.name.isEmpty(), "name");
        if (attack.kind == Attack::Kind::Shoot && isMonster)
            need(element, attack.missile.has_value(), "missile");
        else if (attack.kind == Attack::Kind::Shoot)
            need(element, !attack.ammunition.isEmpty(), "ammunition");
    }
}

void PlayReader::readVoice(const QDomElement& parent, Voice& voice)
{
    for (const Noise noise : every<Noise>()) {
        const QDomElement element = parent.firstChildElement("sounds");
        if (const std::optional<QString> sound = m_file.takeName(element, nameOf(noise), ParamType::Sound)) {
            voice[noise] = sound->trimmed();
            if (!voice[noise].isEmpty())
                idOf(element, nameOf(noise), *sound, m_catalogs.sounds);
        }
    }
}

void PlayReader::read(const QDomElement& entry, ItemType& type)
{
    using enum Attack::Kind;
    flag(entry, "small", type.isSmall);
    number(entry, "range", type.range, 0, mostTiles);
    number(entry, "weight", type.weight, 0, mostPoints);
    word(entry, "wear", type.wear);
    number(entry, "armour", type.armour, 0, mostPoints);
    number(entry, "evasion", type.evasion, -100, 100);
    numbers(entry.firstChildElement("resists"), type.resists, -100, 100);
    numbers(entry.firstChildElement("bonus"), type.bonuses, -100, 100);
    readAttacks(entry, "action", type.actions, {Strike, Shoot, Throw, Cast, Guard, Exhale});
    type.ammunition = nameKey(m_file.take(entry, "ammunition").value_or(type.ammunition));
    readBlow(entry.firstChildElement("impact"), type.impact);
    name(entry, "cloud", m_catalogs.clouds, type.cloud);
    if (!entry.firstChildElement("gives").isNull())
        readBenefit(entry, type.benefit.emplace());
    number(entry, "doses", type.doses, 0, mostPoints);
    number(entry, "burns", type.burnSeconds, 0, mostSeconds);
    name(entry, "leaves", m_catalogs.items, type.leaves);
    name(entry, "fills", m_catalogs.items, type.fills);
    number(entry, "capacity", type.capacity, 0, 8);
    const bool protects =
        type.armour != 0 || type.evasion != 0 || type.resists != Resistances() || type.bonuses != PerEach<Attribute>();
    need(entry, !protects || type.wear != Wear::Nowhere, "wear");
    if (type.burnSeconds > 0 && !type.light)
        m_file.fail(entry, tr("an item that burns needs a <light>"));
    if (type.burnSeconds > 0 && type.doses > 0)
        m_file.fail(entry, tr("an item that burns cannot have doses"));
}

void PlayReader::read(const QDomElement& entry, MonsterType& type)
{
    using enum Attack::Kind;
    type.mechanism = MechanismKind::Monster;
    if (const ParamDef stance = stanceParam(); !type.param(stance.name))
        type.params.append(stance);
    word(entry, "size", type.size);
    number(entry, "health", type.health, 1, mostPoints);
    number(entry, "armour", type.armour, 0, mostPoints);
    number(entry, "evasion", type.evasion, -100, 100);
    number(entry, "shield", type.shield, 0, 100);
    numbers(entry.firstChildElement("resists"), type.resists, -100, 100);
    number(entry, "stepTicks", type.stepTicks, 2, mostTicks);
    number(entry, "sight", type.sight, 0, farthestSense);
    number(entry, "hearing", type.hearing, 0, farthestSense);
    flag(entry, "flies", type.flies);
    flag(entry, "ghostly", type.isGhostly);
    flag(entry, "opensDoors", type.opensDoors);
    flag(entry, "flanks", type.flanks);
    flag(entry, "steadfast", type.isSteadfast);
    flag(entry, "fleesAlone", type.fleesAlone);
    number(entry, "fleesBelow", type.fleesBelow, 0, 100);
    number(entry, "keepsAway", type.keepsAway, 0, farthestSense);
    flag(entry, "rooted", type.isRooted);
    number(entry, "regenerates", type.regenerates, 0, mostPoints);
    readAttacks(entry, "attack", type.attacks, {Strike, Shoot, Cast, Exhale});
    name(entry, "cloud", m_catalogs.clouds, type.cloud);
    readVoice(entry, type.voice);

    const QList<QDomElement> drops = CatalogFile::children(entry, "loot");
    if (!drops.isEmpty())
        type.loot.clear();
    for (const QDomElement& drop : drops) {
        std::optional<ItemId> item;
        name(drop, "item", m_catalogs.items, item);
        need(drop, item.has_value(), "item");
        type.loot.append({item.value_or(ItemId()), m_file.takeNumber(drop, "chance", 100, 0, 100)});
    }
}

void PlayReader::read(const QDomElement& entry, ChampionType& type)
{
    using enum Attack::Kind;
    type.calling = m_file.take(entry, "calling").value_or(type.calling);
    number(entry, "health", type.health, 1, 999);
    number(entry, "stamina", type.stamina, 1, 999);
    number(entry, "mana", type.mana, 0, 999);
    numbers(entry, type.attributes, 1, 50);
    numbers(entry, type.levels, 0, 15);
    readAttacks(entry, "action", type.actions, {Strike, Cast, Guard, Exhale});
    names(entry, "kit", m_catalogs.items, type.kit);
    if (type.kit.size() > mostKit)
        m_file.fail(entry, tr("this is over the limit of %1 items a kit").arg(mostKit));
    names(entry, "spells", m_catalogs.spells, type.spells);
    if (!type.bones && !m_catalogs.champions.types().isEmpty())
        type.bones = m_catalogs.champions.types().first().bones;
    name(entry, "bones", m_catalogs.items, type.bones);
}

void PlayReader::read(const QDomElement& entry, RuneType& type)
{
    need(entry, type.row || entry.hasAttribute("row"), "row");
    if (entry.hasAttribute("row"))
        word(entry, "row", type.row.emplace());
    number(entry, "power", type.power, 1, RuneType::mostInRow);
    if (std::ranges::any_of(type.name, [](QChar letter) { return !letter.isLetterOrNumber(); }))
        m_file.fail(entry, tr("the name of a rune must be one word of letters and digits"));
    const auto isBeside = [&](const RuneType& other) { return other.name != type.name && other.row == type.row; };
    if (std::ranges::count_if(m_catalogs.runes.types(), isBeside) >= RuneType::mostInRow)
        m_file.fail(entry, tr("this is over the limit of %1 runes a row").arg(RuneType::mostInRow));
}

void PlayReader::readRunes(const QDomElement& entry, SpellType& type)
{
    names(entry, "runes", m_catalogs.runes, type.runes);
    if (m_file.fault() || type.runes.isEmpty())
        return;
    const auto isIn = [&](qsizetype index, RuneRow row) { return m_catalogs.runes[type.runes[index]].row == row; };
    if (type.runes.size() > 2 || !isIn(0, RuneRow::Essence) || (type.runes.size() == 2 && !isIn(1, RuneRow::Form)))
        m_file.fail(entry, tr(R"(runes must be an essence and perhaps a form, as in runes="Pyr;Vek")"));
    for (const SpellType& other : m_catalogs.spells.types()) {
        if (other.name != type.name && other.runes == type.runes)
            m_file.fail(entry, tr("%1 has these runes already").arg(inQuotes(other.name)));
    }
}

void PlayReader::read(const QDomElement& entry, SpellType& type)
{
    using enum SpellType::Kind;
    readRunes(entry, type);
    word(entry, "kind", type.kind);
    word(entry, "skill", type.skill);
    number(entry, "level", type.level, 0, 15);
    number(entry, "mana", type.mana, 0, mostPoints);
    number(entry, "cooldown", type.cooldown, 1, mostTicks);
    number(entry, "range", type.range, 1, mostTiles);
    readBlow(entry, type.blow);
    flag(entry, "bursts", type.bursts);
    name(entry, "cloud", m_catalogs.clouds, type.cloud);
    readBenefit(entry, type.benefit);
    name(entry, "vessel", m_catalogs.items, type.vessel);
    name(entry, "product", m_catalogs.items, type.product);
    number(entry, "seconds", type.seconds, 0, mostSeconds);
    readVoice(entry, type.voice);
    need(entry, type.kind != Cloud || type.cloud, "cloud");
    need(entry, type.kind != Brew || type.vessel, "vessel");
    need(entry, type.kind != Brew || type.product, "product");
    if (type.kind == Blessing && type.benefit == Benefit())
        m_file.fail(entry, tr("a blessing needs a <gives>"));
    need(entry, type.kind != Dread || type.seconds > 0, "seconds");
}

void PlayReader::read(const QDomElement& entry, CloudType& type)
{
    word(entry, "look", type.look);
    type.colour = m_file.takeColour(entry, type.colour);
    number(entry, "ticks", type.ticks, 1, mostTicks);
    readBlow(entry, type.blow);
    flag(entry, "hidesSight", type.hidesSight);
    name(entry, "leaves", m_catalogs.clouds, type.leaves);
}

} // namespace dm
