#include "common/check/Inhabitants.h"

namespace dm {

void checkUndeclaredTypes(Inspection& inspection)
{
    constexpr const char* rule = "undeclared-type";
    forEachSubject(inspection, [&](const Subject& subject) {
        if (subject.type.isDeclared)
            return;
        const QString name = inQuotes(subject.type.name);
        inspection.error(rule,
                         subject.path.isEmpty()
                             ? Inspection::tr("No catalog declares the type %1.").arg(name)
                             : Inspection::tr("No catalog declares the type %1, among the contents of this %2.")
                                   .arg(name, subject.part.type->name),
                         subject.part.place);
    });
    for (const Level& level : inspection.dungeon.levels) {
        if (!level.wallSet.isEmpty() && !inspection.dungeon.catalogs.wallSets.find(level.wallSet)) {
            inspection.error(rule, Inspection::tr("No catalog declares the wall set %1 of the level %2.")
                                       .arg(inQuotes(level.wallSet), inQuotes(level.name)));
        }
        if (!level.ambience.isEmpty() && !inspection.dungeon.catalogs.sounds.find(level.ambience)) {
            inspection.error(rule, Inspection::tr("No catalog declares the sound %1, the ambience of the level %2.")
                                       .arg(inQuotes(level.ambience), inQuotes(level.name)));
        }
    }
}

} // namespace dm
