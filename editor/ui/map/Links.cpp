#include "editor/ui/map/Links.h"

#include "editor/document/parts/Weight.h"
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

auto orderOf(const Links::Arrow& arrow)
{
    return std::tuple(arrow.from.object, arrow.to.object, arrow.isWire);
}

ObjectRef orderOf(const Links::Area& area)
{
    return area.device;
}

/// Puts `fresh` in place of those that are stale, unless they are the same. Returns whether they were not.
template <typename Link, typename IsStale>
bool replaceSome(QList<Link>& links, const QList<Link>& fresh, IsStale isStale)
{
    const auto sorted = [](QList<Link> some) {
        std::ranges::sort(some, {}, [](const Link& link) { return orderOf(link); });
        return some;
    };
    QList<Link> stale;
    std::ranges::copy_if(std::as_const(links), std::back_inserter(stale), isStale);
    if (stale.size() == fresh.size() && sorted(stale) == sorted(fresh))
        return false;
    links.removeIf(isStale);
    links += fresh;
    return true;
}

/// Finds those that have an end on these tiles afresh. Returns whether any is different.
bool redo(Links& links, const Document& document, const std::set<Place>& places, bool withArrows)
{
    const Links now = linksAt(document, places);
    const auto isRedone = [&places](const ObjectRef& object) { return places.contains(object.place); };
    const bool arrowsDiffer = withArrows && replaceSome(links.arrows, now.arrows, [&](const Links::Arrow& arrow) {
                                  return isRedone(arrow.from.object) || isRedone(arrow.to.object);
                              });
    return replaceSome(links.areas, now.areas, [&](const Links::Area& area) { return isRedone(area.device); }) ||
           arrowsDiffer;
}

} // namespace

Links::End endAt(const Dungeon& dungeon, const ObjectRef& object, int shownLevel)
{
    const Place place = object.place;
    return {object, QPointF(place.tile.x, place.tile.y) + boxOf(dungeon, object).center(),
            place.level == shownLevel ? QString() : dungeon.levels[place.level].name};
}

void Links::restart(const Document& document)
{
    *this = {{}, {}, {document.currentLevel(), 1}};
    findMore(document);
}

void Links::findMore(const Document& document)
{
    std::set<Place> places;
    for (const Part& part : scan.next(document.dungeon())) {
        if (part.kind == PartKind::Device || !document.ids().keysAt(part.place).isEmpty())
            places.insert(part.place);
    }
    redo(*this, document, places, true);
}

bool Links::follow(const Document& document, const ChangeEvent& event)
{
    if (event.isSweeping() || event.ids.size() > mostAtOnce) {
        restart(document);
        return true;
    }
    std::set<Place> places(event.cells.begin(), event.cells.end());
    for (const QString& id : event.ids) {
        for (const ObjectRef& holder : document.ids().holdersOf(id))
            places.insert(holder.place);
    }
    // An arrow has an id at one end, so most edits can have touched none.
    return redo(*this, document, places, !event.ids.isEmpty());
}

} // namespace dm::editor
