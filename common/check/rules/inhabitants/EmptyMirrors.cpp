#include "common/check/Inhabitants.h"

namespace dm {

void checkEmptyMirrors(Inspection& inspection)
{
    for (const auto& [portrait, champion] : mirroredChampions(inspection)) {
        // A Champion that no catalog declares is reported already.
        if (champion || !inspection.settings(*portrait).text(u"Champion").isEmpty())
            continue;
        inspection.warning("no-champion",
                           Inspection::tr("Every champion is in another mirror, so this %1 stays empty. Name its "
                                          "Champion, or add one to the catalogs.")
                               .arg(portrait->type->name),
                           portrait->place);
    }
}

} // namespace dm
