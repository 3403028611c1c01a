#include "common/check/Inspection.h"

namespace dm {
namespace {

constexpr const char* rule = "missing-key";

/// How many of each type of item a game can hold.
QHash<const TypeDef*, qint64> supplyOf(const Inspection& inspection)
{
    constexpr int endless = std::numeric_limits<int>::max();
    const Catalog<ItemType>& items = inspection.dungeon.catalogs.items;
    QHash<const TypeDef*, qint64> supply;
    for (const Part& part : inspection.parts) {
        if (part.kind == PartKind::Item)
            ++supply[part.type];
    }
    for (const Part* spawner : inspection.mechanisms(MechanismKind::Spawner)) {
        const Settings settings = inspection.settings(*spawner);
        supply[items.find(settings.text(u"Item"))] += settings.number(u"Limit");
    }
    for (const Part* launcher : inspection.mechanisms(MechanismKind::Launcher)) {
        const Settings settings = inspection.settings(*launcher);
        const Part* store = inspection.partCalled(settings.text(u"Store"));
        if (settings.flag(u"leavesItems") && (!store || store->type->mechanism != MechanismKind::Store))
            supply[items.find(settings.text(u"Missile"))] += endless;
    }
    return supply;
}

/// Empty if it can be opened, or if its Key is undeclared, which another rule reports.
QString shortageOf(const Inspection& inspection, const Part& lock, const QHash<const TypeDef*, qint64>& supply)
{
    const Settings settings = inspection.settings(lock);
    const QString& name = lock.type->name;
    if (settings.text(u"Key").isEmpty())
        return Inspection::tr("Nothing opens this %1. Choose its Key.").arg(name);
    const ItemType* key = inspection.dungeon.catalogs.items.find(settings.text(u"Key"));
    if (!key || !key->isDeclared)
        return {};
    const qint64 found = supply.value(key);
    if (found == 0)
        return Inspection::tr("This %1 takes %2, but the dungeon has none. Place one, or change its Key.")
            .arg(name, key->name);
    const int count = settings.number(u"Count");
    if (found >= count || !settings.flag(u"consumesKey"))
        return {};
    return Inspection::tr("This %1 takes %2 of %3, but the dungeon has only %4. Place more, or lower its Count.")
        .arg(name, QString::number(count), key->name, QString::number(found));
}

} // namespace

// Each lock is taken alone, since fewer keys than locks is a puzzle.
void checkMissingKeys(Inspection& inspection)
{
    const QHash<const TypeDef*, qint64> supply = supplyOf(inspection);
    std::set<const Part*> sources;
    for (const Connection& wire : inspection.connections())
        sources.insert(wire.source);
    for (const Part* lock : inspection.mechanisms(MechanismKind::Lock)) {
        const QString message = shortageOf(inspection, *lock, supply);
        if (message.isEmpty())
            continue;
        if (sources.contains(lock))
            inspection.error(rule, message, lock->place);
        else
            inspection.warning(rule, message, lock->place);
    }
}

} // namespace dm
