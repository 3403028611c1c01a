#include "editor/ui/map/Links.h"

#include "editor/tools/links/AreaGrip.h"
#include "editor/tools/picking/Picking.h"

namespace dm::editor {
namespace {

/// The current level's links that have an end on one of these tiles, which may be of any level.
Links linksAt(const Document& document, const std::set<Place>& places)
{
    const Dungeon& dungeon = document.dungeon();
    const IdIndex& ids = document.ids();
    const int level = document.currentLevel();
    std::set<Place> sources = places;
    std::set<qsizetype> wires;
    for (const Place place : places) {
        for (const QString& key : ids.keysAt(place)) {
            sources.merge(ids.mentionersOf(key));
            std::ranges::copy(ids.wiresOf(key), std::inserter(wires, wires.end()));
        }
    }

    Links links;
    const auto add = [&](const std::optional<ObjectRef>& from, const std::optional<ObjectRef>& to, bool isWire) {
        if (from && to && from != to && (from->place.level == level || to->place.level == level) &&
            (places.contains(from->place) || places.contains(to->place)))
            links.arrows.append({endAt(dungeon, *from, level), endAt(dungeon, *to, level), isWire});
    };
    const auto visit = [&](const ObjectRef& object, const TypeDef& type, const Details& details) {
        for (const ParamDef& param : type.params) {
            if (param.type == ParamType::Id)
                add(object, ids.find(toText(details.params.value(param))), false);
        }
        if (coversTiles(type) && object.place.level == level && places.contains(object.place))
            links.areas.append({object, tilesCoveredBy(dungeon, object), type.mechanism == MechanismKind::Blocker});
    };
    for (const Place place : sources)
        forEachDetailed(dungeon, place, visit);

    QSet<std::pair<QString, QString>> joined;
    for (const qsizetype index : wires) {
        const Wire& wire = dungeon.wires[index];
        const std::pair ends(nameKey(wire.from), nameKey(wire.to));
        if (!joined.contains(ends))
            add(ids.find(wire.from), ids.find(wire.to), true);
        joined.insert(ends);
    }
    return links;
}

/// Puts `fresh` in place of those that are stale, unless they are the same. Returns whether they were not.
template <typename Link, typename IsStale>
bool replaceSome(QList<Link>& links, const QList<Link>& fresh, IsStale isStale)
{
    QList<Link> stale;
    std::ranges::copy_if(std::as_const(links), std::back_inserter(stale), isStale);
    if (std::ranges::is_permutation(stale, fresh))
        return false;
    links.removeIf(isStale);
    links += fresh;
    return true;
}

} // namespace

Links::End endAt(const Dungeon& dungeon, const ObjectRef& object, int shownLevel)
{
    const Place place = object.place;
    return {object, QPointF(place.tile.x, place.tile.y) + boxOf(dungeon, object).center(),
            place.level == shownLevel ? QString() : dungeon.levels[place.level].name};
}

Links linksOf(const Document& document)
{
    std::set<Place> places;
    forEachDetailed(document.dungeon(), [&](const ObjectRef& object, const TypeDef&, const Details&) {
        if (object.place.level == document.currentLevel() &&
            (object.kind == PartKind::Device || !document.ids().keysAt(object.place).isEmpty()))
            places.insert(object.place);
    });
    return linksAt(document, places);
}

bool Links::follow(const Document& document, const ChangeEvent& event)
{
    if (event.isSweeping()) {
        *this = linksOf(document);
        return true;
    }
    std::set<Place> places(event.cells.begin(), event.cells.end());
    for (const QString& id : event.ids) {
        for (const ObjectRef& holder : document.ids().holdersOf(id))
            places.insert(holder.place);
    }
    const Links now = linksAt(document, places);
    const auto isRedone = [&places](const ObjectRef& object) { return places.contains(object.place); };
    // An arrow has an id at one end, so most edits can have touched none.
    const bool arrowsDiffer = !event.ids.isEmpty() && replaceSome(arrows, now.arrows, [&](const Arrow& arrow) {
        return isRedone(arrow.from.object) || isRedone(arrow.to.object);
    });
    return replaceSome(areas, now.areas, [&](const Area& area) { return isRedone(area.device); }) || arrowsDiffer;
}

} // namespace dm::editor
