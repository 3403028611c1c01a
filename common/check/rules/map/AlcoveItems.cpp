#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

namespace dm {
namespace {

Fix emptyFace(Place place, Direction side)
{
    return {Inspection::tr("Put it on the floor"), [place, side](Dungeon& mended) {
                editThings(mended, place, [side](Things& things) {
                    for (Item& item : things.items) {
                        if (item.side == side)
                            putOnFloor(item);
                    }
                });
            }};
}

} // namespace

void checkAlcoveItems(Inspection& inspection)
{
    const Dungeon& dungeon = inspection.dungeon;
    inspection.forEachThings([&](Place place, const Things& things) {
        for (const Item& item : things.items) {
            if (!item.side || inspection.mayBe({place, item.side}, MechanismKind::Alcove))
                continue;
            inspection.error(
                "no-alcove",
                Inspection::tr("This %1 is in the %2 face, which is no alcove. Make the face one, or move the item.")
                    .arg(dungeon.catalogs.items[item.type].name, nameOf(*item.side)),
                place, emptyFace(place, *item.side));
        }
    });
}

} // namespace dm
