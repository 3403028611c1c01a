#include "common/check/Inhabitants.h"

namespace dm {
namespace {

constexpr const char* missingKey = "missing-key";

using Stock = QMap<Place, Supply>;

/// Loot that is left to chance does not count.
void addLoot(Supply& supply, const Catalogs& catalogs, const MonsterType& type, int count, qint64 groups)
{
    for (const MonsterType::Loot& loot : type.loot) {
        if (loot.chance >= 100)
            supply[&catalogs.items[loot.item]] += std::min(count, type.groupSize()) * groups;
    }
}

void addMonsters(Stock& stock, const Inspection& inspection)
{
    const Catalogs& catalogs = inspection.dungeon.catalogs;
    inspection.forEachThings([&](Place place, const Things& things) {
        for (const MonsterGroup& group : things.monsters)
            addLoot(stock[place], catalogs, catalogs.monsters[group.type], group.count, 1);
    });
    for (const Part* spawner : inspection.mechanisms(MechanismKind::MonsterSpawner)) {
        const Settings settings = inspection.settings(*spawner);
        if (const MonsterType* type = catalogs.monsters.find(settings.text(u"Monster")))
            addLoot(stock[spawner->place], catalogs, *type, settings.number(u"Count"), settings.number(u"Limit"));
    }
}

void addKits(Supply& supply, const Inspection& inspection)
{
    constexpr qsizetype defaultPartySize = 4;
    const Catalogs& catalogs = inspection.dungeon.catalogs;
    QList<ItemId> kits;
    const auto mirrors = mirroredChampions(inspection);
    for (const auto& [portrait, champion] : mirrors) {
        if (champion)
            kits += champion->kit;
    }
    for (const ChampionType& champion : catalogs.champions.types().mid(0, mirrors.isEmpty() ? defaultPartySize : 0))
        kits += champion.kit;
    for (const ItemId item : std::as_const(kits))
        ++supply[&catalogs.items[item]];
}

/// Adds what the items become when they are used up, filled or brewed in.
void addProducts(Supply& supply, const Catalogs& catalogs)
{
    QMultiHash<const TypeDef*, ItemId> products;
    for (const ItemType& item : catalogs.items.types()) {
        for (const std::optional<ItemId> product : {item.leaves, item.fills}) {
            if (product)
                products.insert(&item, *product);
        }
    }
    for (const SpellType& spell : catalogs.spells.types()) {
        if (spell.vessel && spell.product)
            products.insert(&catalogs.items[*spell.vessel], *spell.product);
    }
    const Supply sources = supply;
    for (const auto& [source, count] : sources.asKeyValueRange()) {
        QList<const TypeDef*> reached{source};
        for (qsizetype next = 0; next < reached.size(); ++next) {
            for (const ItemId product : products.values(reached[next])) {
                if (const TypeDef* type = &catalogs.items[product]; !reached.contains(type)) {
                    reached.append(type);
                    supply[type] += count;
                }
            }
        }
    }
}

Stock stockOf(const Inspection& inspection)
{
    constexpr int endless = std::numeric_limits<int>::max();
    const Catalog<ItemType>& items = inspection.dungeon.catalogs.items;
    Stock stock;
    forEachSubject(inspection, [&](const Subject& subject) {
        if (subject.part.kind == PartKind::Item || !subject.path.isEmpty())
            ++stock[subject.part.place][&subject.type];
    });
    for (const Part* spawner : inspection.mechanisms(MechanismKind::Spawner)) {
        const Settings settings = inspection.settings(*spawner);
        stock[spawner->place][items.find(settings.text(u"Item"))] += settings.number(u"Limit");
    }
    for (const Part* launcher : inspection.mechanisms(MechanismKind::Launcher)) {
        const Settings settings = inspection.settings(*launcher);
        const Part* store = inspection.partCalled(settings.text(u"Store"));
        if (settings.flag(u"leavesItems") && settings.text(u"Spell").isEmpty() &&
            (!store || store->type->mechanism != MechanismKind::Store))
            stock[launcher->place][items.find(settings.text(u"Missile"))] += endless;
    }
    addMonsters(stock, inspection);
    return stock;
}

Supply supplyOf(const Inspection& inspection, const Stock& stock)
{
    Supply supply = inspection.elsewhere;
    for (const Supply& onTile : stock) {
        for (const auto& [type, count] : onTile.asKeyValueRange())
            supply[type] += count;
    }
    addKits(supply, inspection);
    addProducts(supply, inspection.dungeon.catalogs);
    return supply;
}

/// Empty if it can be opened, or if its Key is undeclared, which another rule reports.
QString shortageOf(Inspection& inspection, const Part& lock)
{
    const Settings settings = inspection.settings(lock);
    const QString& name = lock.type->name;
    if (settings.text(u"Key").isEmpty())
        return Inspection::tr("Nothing opens this %1. Choose its Key.").arg(name);
    const ItemType* key = inspection.dungeon.catalogs.items.find(settings.text(u"Key"));
    if (!key || !key->isDeclared)
        return {};
    const int count = settings.number(u"Count");
    qint64& demand = inspection.found.demand[key];
    demand = std::max<qint64>({demand, count, 1});
    const qint64 found = inspection.found.supply.value(key);
    if (found == 0)
        return Inspection::tr("This %1 takes %2, but the dungeon has none. Place one, or change its Key.")
            .arg(name, key->name);
    if (found >= count || !settings.flag(u"consumesKey"))
        return {};
    return Inspection::tr("This %1 takes %2 of %3, but the dungeon has only %4. Place more, or lower its Count.")
        .arg(name, QString::number(count), key->name, QString::number(found));
}

} // namespace

// Each lock is taken alone, since fewer keys than locks is a puzzle.
void checkMissingKeys(Inspection& inspection)
{
    inspection.found.stock = stockOf(inspection);
    inspection.found.supply = supplyOf(inspection, inspection.found.stock);
    std::set<const Part*> sources;
    for (const Connection& wire : inspection.connections())
        sources.insert(wire.source);
    for (const Part* lock : inspection.mechanisms(MechanismKind::Lock)) {
        const QString message = shortageOf(inspection, *lock);
        if (message.isEmpty())
            continue;
        if (sources.contains(lock))
            inspection.error(missingKey, message, lock->place);
        else
            inspection.warning(missingKey, message, lock->place);
    }
}

} // namespace dm
