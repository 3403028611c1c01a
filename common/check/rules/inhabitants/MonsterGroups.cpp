#include "common/check/Inhabitants.h"
#include "common/check/Repairs.h"

namespace dm {
namespace {

Fix thinOut(Place place, qsizetype index, int count)
{
    return {Inspection::tr("Make it a group of %1").arg(count), [place, index, count](Dungeon& mended) {
                editThings(mended, place, [&](Things& things) { things.monsters[index].count = count; });
            }};
}

void checkTile(Inspection& inspection, Place place, const QList<MonsterGroup>& groups)
{
    const Catalog<MonsterType>& types = inspection.dungeon.catalogs.monsters;
    for (qsizetype index = 0; index < groups.size(); ++index) {
        const MonsterType& type = types[groups[index].type];
        if (type.isDeclared && groups[index].count > type.groupSize()) {
            inspection.error(
                "group-too-large",
                Inspection::tr("This group has %1 of %2, but a tile has room for %3.")
                    .arg(QString::number(groups[index].count), type.name, QString::number(type.groupSize())),
                place, thinOut(place, index, type.groupSize()));
        }
        if (index > 0) {
            inspection.error("shared-tile",
                             Inspection::tr("A tile holds one group, so play leaves this %1 out. Move it, or the %2.")
                                 .arg(type.name, types[groups.first().type].name),
                             place);
        } else if (place == inspection.dungeon.start.place) {
            inspection.error(
                "group-on-start",
                Inspection::tr("This %1 stands where the party starts. Move it, or the start.").arg(type.name), place);
        }
    }
}

} // namespace

void checkMonsterGroups(Inspection& inspection)
{
    inspection.forEachThings([&](Place place, const Things& things) { checkTile(inspection, place, things.monsters); });
}

} // namespace dm
