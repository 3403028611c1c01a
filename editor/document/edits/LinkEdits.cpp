#include "editor/document/edits/LinkEdits.h"

#include "common/base/Task.h"
#include "common/wiring/IdParams.h"
#include "editor/document/edits/ObjectEdits.h"

#include <algorithm>

namespace dm::editor {
namespace {

/// A parameter that names ids.
struct Mention {
    ObjectRef object;
    QString param;
    QStringList ids;
    ContentPath path;
};

/// Those on the tiles where one of these ids is named.
QList<Mention> mentionsNear(const Transaction& edit, const QSet<QString>& ids)
{
    const Dungeon& dungeon = edit.dungeon();
    std::set<Place> places;
    for (const QString& id : ids)
        places.merge(edit.ids().mentionersOf(id));
    QList<Mention> mentions;
    const auto add = [&](const ObjectRef& object, const ContentPath& path, const TypeDef& type, const Params& params) {
        for (const ParamDef& param : type.params) {
            if (const QStringList named = idsInParam(param, params); !named.isEmpty())
                mentions.append({object, param.name, named, path});
        }
    };
    const auto visit = [&](const ObjectRef& object, const TypeDef& type, const Details& details) {
        add(object, {}, type, details.params);
        forEachContent(details.contents, [&](const Content& content, const ContentPath& path) {
            add(object, path, dungeon.catalogs.items[content.type], content.params);
        });
    };
    for (const Place place : places)
        forEachDetailed(dungeon, place, visit);
    return mentions;
}

} // namespace

bool isLinked(const IdIndex& ids, const QString& id)
{
    return !ids.wiresOf(id).isEmpty() || !ids.mentionersOf(id).empty();
}

void redirectLinks(Transaction& edit, const QString& from, const QString& to)
{
    const auto isOld = [&from](const QString& id) { return sameName(id, from); };
    QList<Wire> wires = edit.dungeon().wires;
    for (Wire& wire : wires) {
        if (isOld(wire.from))
            wire.from = to;
        if (isOld(wire.to))
            wire.to = to;
    }
    edit.apply(WiresChange{wires});

    for (Mention& mention : mentionsNear(edit, {from})) {
        if (std::ranges::none_of(mention.ids, isOld))
            continue;
        std::ranges::replace_if(mention.ids, isOld, to);
        setParam(edit, mention.object, mention.param, mention.ids.join(';'), mention.path);
    }
}

QString dropLooseLinks(Transaction& edit, const IdCensus& before)
{
    IdCensus now;
    for (const QString& id : before.all) {
        Task::leaveIfCancelled();
        for (const ObjectRef& holder : edit.ids().holdersOf(id))
            now.add(typeOf(edit.dungeon(), holder), detailsOf(edit.dungeon(), holder));
    }
    const QSet<QString> gone = before.all - now.all;
    QSet<QString> unwirable = gone + (before.mechanisms - now.mechanisms);
    unwirable.removeIf([&edit](const QString& id) { return !isLinked(edit.ids(), id); });
    if (unwirable.isEmpty())
        return {};

    QStringList losses;
    const QList<Wire>& all = edit.dungeon().wires;
    const QBitArray isLoose = edit.ids().wiresOfAny(unwirable.values());
    QList<Wire> wires;
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (!isLoose.testBit(index))
            wires.append(all[index]);
    }
    const qsizetype count = isLoose.count(true);
    edit.apply(WiresChange{wires});
    if (count > 0)
        losses.append(count == 1 ? Transaction::tr("1 wire") : Transaction::tr("%1 wires").arg(count));

    for (Mention& mention : mentionsNear(edit, gone)) {
        if (mention.ids.removeIf([&gone](const QString& id) { return gone.contains(nameKey(id)); }) == 0)
            continue;
        setParam(edit, mention.object, mention.param, mention.ids.join(';'), mention.path);
        losses.append(Transaction::tr("its place in the %1 of a %2")
                          .arg(mention.param, typeOf(edit.dungeon(), mention.object).name));
    }
    losses.removeDuplicates();
    return losses.isEmpty() ? QString()
                            : Transaction::tr("Gone with it: %1. Undo brings all back.").arg(losses.join(", "));
}

} // namespace dm::editor
