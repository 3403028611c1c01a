#include "common/check/Inhabitants.h"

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
    const Catalog<ChampionType>& champions = inspection.dungeon.catalogs.champions;
    QList<const ChampionType*> unnamed;
    for (const ChampionType& champion : champions.types())
        unnamed.append(&champion);
    QList<std::pair<const Part*, const ChampionType*>> mirrors;
    for (const Part* portrait : inspection.mechanisms(MechanismKind::Portrait)) {
        mirrors.append({portrait, champions.find(inspection.settings(*portrait).text(u"Champion"))});
        unnamed.removeOne(mirrors.last().second);
    }
    for (auto& [portrait, champion] : mirrors) {
        if (!champion && !unnamed.isEmpty())
            champion = unnamed.takeFirst();
    }
    return mirrors;
}

bool isVacant(const Dungeon& dungeon, Place place)
{
    return place != dungeon.start.place && dungeon.levels[place.level].things(place.tile).monsters.isEmpty();
}

} // namespace dm
