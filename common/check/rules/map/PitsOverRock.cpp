#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

namespace dm {

void checkPitsOverRock(Inspection& inspection)
{
    const Dungeon& dungeon = inspection.dungeon;
    for (const Part* pit : inspection.mechanisms(MechanismKind::Pit)) {
        const Settings settings = inspection.settings(*pit);
        const std::optional<Place> landing = dungeon.placeBelow(pit->place);
        if (settings.flag(u"isIllusory") || (landing && !inspection.staysRock(*landing)))
            continue;

        QString message;
        std::optional<Fix> fix;
        if (landing) {
            const QString where = inspection.describe(*landing);
            message = Inspection::tr("This pit is over solid rock, so nothing falls. Dig out %1, or move the pit.")
                          .arg(where);
            if (isBareRock(dungeon, *landing))
                fix = Fix{Inspection::tr("Dig out %1").arg(where),
                          [at = *landing](Dungeon& mended) { digOut(mended, at); }};
        } else if (const int below = pit->place.level + 1; below < dungeon.levels.size()) {
            message = Inspection::tr("This pit is past the edge of %1, so nothing falls. Move it, or change that "
                                     "level's size or offset.")
                          .arg(dungeon.levels[below].name);
        } else {
            message =
                Inspection::tr("This pit is on the last level, so nothing falls. Add a level below, or remove it.");
            if (mayAddLevelUnder(dungeon, pit->place))
                fix = Fix{Inspection::tr("Add a level to fall into"),
                          [at = pit->place](Dungeon& mended) { digOut(mended, addLevelUnder(mended, at)); }};
        }
        if (settings.flag(u"isOpened") || inspection.isAskedTo(*pit, {Action::Open, Action::Toggle}))
            inspection.error("pit-over-rock", message, pit->place, fix);
        else
            inspection.warning("pit-over-rock", message, pit->place, fix);
    }
}

} // namespace dm
