#include "editor/document/edits/LinkEdits.h"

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

QList<Mention> mentionsIn(const Dungeon& dungeon)
{
    QList<Mention> mentions;
    const auto add = [&](const ObjectRef& object, const ContentPath& path, const TypeDef& type, const Params& params) {
        for (const ParamDef& param : type.params) {
            if (param.type == ParamType::Ids)
                mentions.append({object, param.name, splitList(toText(params.value(param))), path});
            else if (param.type == ParamType::Id)
                mentions.append({object, param.name, {toText(params.value(param))}, path});
        }
    };
    forEachDetailed(dungeon, [&](const ObjectRef& object, const TypeDef& type, const Details& details) {
        add(object, {}, type, details.params);
        forEachContent(details.contents, [&](const Content& content, const ContentPath& path) {
            add(object, path, dungeon.catalogs.items[content.type], content.params);
        });
    });
    return mentions;
}

} // namespace

bool isLinked(const Dungeon& dungeon, const QString& id)
{
    const auto isIt = [&id](const QString& other) { return sameName(other, id); };
    return std::ranges::any_of(dungeon.wires, [&](const Wire& wire) { return isIt(wire.from) || isIt(wire.to); }) ||
           std::ranges::any_of(mentionsIn(dungeon),
                               [&](const Mention& mention) { return std::ranges::any_of(mention.ids, isIt); });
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

    for (Mention& mention : mentionsIn(edit.dungeon())) {
        if (std::ranges::none_of(mention.ids, isOld))
            continue;
        std::ranges::replace_if(mention.ids, isOld, to);
        setParam(edit, mention.object, mention.param, mention.ids.join(';'), mention.path);
    }
}

QString dropLooseLinks(Transaction& edit, const IdCensus& before)
{
    const IdCensus now(edit.dungeon());
    const QSet<QString> gone = before.all - now.all;
    const QSet<QString> unwirable = gone + (before.mechanisms - now.mechanisms);
    if (unwirable.isEmpty())
        return {};

    QStringList losses;
    QList<Wire> wires = edit.dungeon().wires;
    const qsizetype count = wires.removeIf([&unwirable](const Wire& wire) {
        return unwirable.contains(nameKey(wire.from)) || unwirable.contains(nameKey(wire.to));
    });
    edit.apply(WiresChange{wires});
    if (count > 0)
        losses.append(count == 1 ? Transaction::tr("1 wire") : Transaction::tr("%1 wires").arg(count));

    for (Mention& mention : mentionsIn(edit.dungeon())) {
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
