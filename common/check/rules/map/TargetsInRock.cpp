#include "common/check/Inspection.h"

namespace dm {
namespace {

bool sendsIntoRock(const Inspection& inspection, const Part& part, Place target)
{
    if (!inspection.staysRock(target))
        return false;
    const MechanismKind kind = part.type->mechanism;
    // A store that only feeds a launcher needs no target.
    if (kind == MechanismKind::Store && target == part.place)
        return inspection.isAskedTo(part, {Action::Fire, Action::Empty});
    const bool sendsItems = kind == MechanismKind::Store || kind == MechanismKind::Spawner;
    return !sendsItems || !inspection.hasStore(target);
}

} // namespace

void checkTargetsInRock(Inspection& inspection)
{
    using enum MechanismKind;
    for (const MechanismKind kind : {Teleporter, PartyMover, Spawner, MonsterSpawner, Store}) {
        for (const Part* part : inspection.mechanisms(kind)) {
            const std::optional<Site> target = inspection.targetOf(*part);
            if (!target || !sendsIntoRock(inspection, *part, target->place))
                continue;
            inspection.error("target-in-rock",
                             Inspection::tr("This %1 leads into solid rock at %2. Give it a Target on open floor.")
                                 .arg(part->type->name, inspection.describe(target->place)),
                             part->place);
        }
    }
}

} // namespace dm
