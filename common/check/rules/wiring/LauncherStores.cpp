#include "common/check/Inspection.h"

namespace dm {

void checkLauncherStores(Inspection& inspection)
{
    for (const Part* launcher : inspection.mechanisms(MechanismKind::Launcher)) {
        const Part* store = inspection.partCalled(inspection.settings(*launcher).text(u"Store"));
        if (!store || store->type->mechanism == MechanismKind::Store)
            continue;
        inspection.error("not-a-store",
                         Inspection::tr("Store of this %1 names the %2 %3. Name a store, or leave it empty.")
                             .arg(launcher->type->name, store->type->name, inQuotes(store->details.id)),
                         launcher->place);
    }
}

} // namespace dm
