#include "common/check/Inhabitants.h"

#include "common/wiring/Mirrors.h"

namespace dm {

void forEachSubject(const Inspection& inspection, const std::function<void(const Subject&)>& visit)
{
    for (const Part& part : inspection.parts) {
        visit({part, {}, *part.type, part.details.params});
        forEachContent(part.details.contents, [&](const Content& content, const ContentPath& path) {
            visit({part, path, inspection.dungeon.catalogs.items[content.type], content.params});
        });
    }
}

QList<std::pair<const Part*, const ChampionType*>> mirroredChampions(const Inspection& inspection)
{
    const Catalogs& catalogs = inspection.dungeon.catalogs;
    const QList<const Part*> portraits = inspection.mechanisms(MechanismKind::Portrait);
    Mirrors mirrors(catalogs);
    for (const Part* portrait : portraits)
        mirrors.reserve(inspection.settings(*portrait).text(u"Champion"));
    QList<std::pair<const Part*, const ChampionType*>> filled;
    for (const Part* portrait : portraits) {
        const std::optional<ChampionId> champion = mirrors.fill(inspection.settings(*portrait).text(u"Champion"));
        filled.append({portrait, champion ? &catalogs.champions[*champion] : nullptr});
    }
    return filled;
}

bool isVacant(const Dungeon& dungeon, Place place)
{
    return place != dungeon.start.place && dungeon.levels[place.level].things(place.tile).monsters.isEmpty();
}

} // namespace dm
