#include "editor/ui/map/Links.h"

#include "editor/document/Ids.h"
#include "editor/tools/Picking.h"

namespace dm::editor {

Links::End endAt(const Dungeon& dungeon, const ObjectRef& object, int shownLevel)
{
    const Place place = object.place;
    return {object, QPointF(place.tile.x, place.tile.y) + boxOf(dungeon, object).center(),
            place.level == shownLevel ? QString() : dungeon.levels[place.level].name};
}

Links linksOf(const Dungeon& dungeon, int level)
{
    const IdIndex ids(dungeon);
    Links links;
    const auto add = [&](const std::optional<ObjectRef>& from, const std::optional<ObjectRef>& to, bool isWire) {
        if (from && to && from != to && (from->place.level == level || to->place.level == level))
            links.arrows.append({endAt(dungeon, *from, level), endAt(dungeon, *to, level), isWire});
    };

    const QRect whole(0, 0, dungeon.levels[level].width(), dungeon.levels[level].height());
    forEachDetailed(dungeon, [&](const ObjectRef& object, const TypeDef& type, const Details& details) {
        for (const ParamDef& param : type.params) {
            if (param.type == ParamType::Id)
                add(object, ids.find(toText(details.params.value(param))), false);
        }
        if (coversTiles(type) && object.place.level == level) {
            const Settings settings(dungeon.catalogs, type, details.params);
            const TilePos pos = object.place.tile;
            const QRect tiles(pos.x, pos.y, settings.number(u"Width"), settings.number(u"Height"));
            links.areas.append({object, tiles & whole, type.mechanism == MechanismKind::Blocker});
        }
    });

    QSet<std::pair<QString, QString>> joined;
    for (const Wire& wire : dungeon.wires) {
        const std::pair ends(nameKey(wire.from), nameKey(wire.to));
        if (!joined.contains(ends))
            add(ids.find(wire.from), ids.find(wire.to), true);
        joined.insert(ends);
    }
    return links;
}

} // namespace dm::editor
