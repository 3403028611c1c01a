#include "editor/tools/links/LinkTour.h"

#include "common/check/Contents.h"
#include "common/wiring/IdParams.h"

namespace dm::editor {
namespace {

/// By its own parameters, and by those of the items in it.
QStringList idsNamedIn(const Catalogs& catalogs, const TypeDef& type, const Details& details)
{
    QStringList ids;
    const auto add = [&ids](const TypeDef& owner, const Params& params) {
        for (const ParamDef& param : owner.params)
            ids += idsInParam(param, params);
    };
    add(type, details.params);
    forEachContent(details.contents, [&](const Content& content, const ContentPath&) {
        add(catalogs.items[content.type], content.params);
    });
    return ids;
}

/// All that wires and parameters join to an object, on any level: first what it works or names, then what works it.
QList<ObjectRef> otherEnds(const Document& document, const ObjectRef& object)
{
    const Dungeon& dungeon = document.dungeon();
    const IdIndex& ids = document.ids();
    const Details details = detailsOf(dungeon, object);
    QStringList targets;
    QStringList sources;
    for (const qsizetype index : ids.wiresOf(details.id)) {
        if (const Wire& wire = dungeon.wires[index]; sameName(wire.from, details.id))
            targets.append(wire.to);
        else
            sources.append(wire.from);
    }

    QList<ObjectRef> ends;
    const auto add = [&](const std::optional<ObjectRef>& end) {
        if (end && end != object && !ends.contains(*end))
            ends.append(*end);
    };
    for (const QString& id : targets + idsNamedIn(dungeon.catalogs, typeOf(dungeon, object), details) + sources)
        add(ids.find(id));
    for (const Place place : ids.mentionersOf(details.id)) {
        forEachDetailed(dungeon, place, [&](const ObjectRef& other, const TypeDef& type, const Details& its) {
            if (idsNamedIn(dungeon.catalogs, type, its).contains(details.id, Qt::CaseInsensitive))
                add(other);
        });
    }
    return ends;
}

} // namespace

LinkTour::LinkTour(Document& document) : m_document(document)
{
    const auto end = [this] { m_stops.clear(); };
    connect(&document, &Document::replaced, this, end);
    connect(&document, &Document::changed, this, end);
    connect(&document, &Document::selectionChanged, this, end);
}

std::optional<ObjectRef> LinkTour::next()
{
    m_document.settle();
    QList<ObjectRef> stops = m_stops;
    if (stops.isEmpty()) {
        const auto home = m_document.selectedObject();
        stops = home ? otherEnds(m_document, *home) : stops;
        if (!home || stops.isEmpty())
            return {};
        stops.append(*home);
        m_visited = 0;
    }
    const ObjectRef stop = stops.at(m_visited++ % stops.size());
    m_document.select(stop);
    m_stops = stops;
    return stop;
}

std::optional<ObjectRef> LinkTour::followOn()
{
    m_stops.clear();
    return next();
}

} // namespace dm::editor
