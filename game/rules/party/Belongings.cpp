#include "game/rules/party/Belongings.h"

#include <QCoreApplication>

namespace dm {
namespace {

bool isRemains(const Catalogs& catalogs, const ItemState& item)
{
    const ChampionType* champion = catalogs.champions.find(item.words);
    return champion && champion->bones == item.type;
}

} // namespace

const ItemState* weaponIn(const Catalogs& catalogs, const Champion& champion, GearSlot hand)
{
    const ItemState* item = champion.itemIn(hand);
    return item && !catalogs.items[item->type].actions.isEmpty() ? item : nullptr;
}

bool isReadable(const Catalogs& catalogs, const ItemState& item)
{
    return item.spell || (!item.words.isEmpty() && !isRemains(catalogs, item));
}

QString titleOf(const Catalogs& catalogs, const ItemState& item)
{
    return isRemains(catalogs, item) ? QCoreApplication::translate("Belongings", "Bones of %1").arg(item.words)
                                     : catalogs.items[item.type].name;
}

} // namespace dm
