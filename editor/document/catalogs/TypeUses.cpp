#include "editor/document/catalogs/TypeUses.h"

#include "common/base/Task.h"
#include "common/catalog/ParamTypes.h"
#include "common/map/Parts.h"

namespace dm::editor {
namespace {

struct TypeUses {
    Q_DECLARE_TR_FUNCTIONS(TypeUses)
};

/// How often a dungeon uses each thing that its catalogs do not declare, by its description.
class Undeclared {
public:
    explicit Undeclared(const Dungeon& dungeon) : m_catalogs(dungeon.catalogs)
    {
        for (const Part& part : partsOf(dungeon)) {
            Task::leaveIfCancelled();
            count(*part.type, part.details.params, part.details.contents);
        }
        for (const Level& level : dungeon.levels) {
            if (!level.wallSet.isEmpty() && !m_catalogs.wallSets.find(level.wallSet))
                ++uses[TypeUses::tr("The wall set %1").arg(inQuotes(level.wallSet))];
        }
    }

    QMap<QString, int> uses;

private:
    void count(const TypeDef& type, const Params& params, const QList<Content>& contents)
    {
        for (const Content& content : contents)
            count(m_catalogs.items[content.type], content.params, content.contents);
        if (!type.isDeclared) {
            ++uses[TypeUses::tr("The type %1").arg(inQuotes(type.name))];
            return;
        }
        for (const auto& [name, value] : params.entries()) {
            const ParamDef* def = type.param(name);
            if (!def)
                ++uses[TypeUses::tr("The parameter %1 of %2").arg(inQuotes(name), type.name)];
            else if (!isDeclaredValue(*def, value, m_catalogs))
                ++uses[TypeUses::tr("%1 as the %2 of %3").arg(inQuotes(toText(value)), name, type.name)];
        }
    }

    const Catalogs& m_catalogs;
};

/// All of a type's renames are made at once, since one may take the name that another gives up.
Params renamed(const Params& params, const TypeDef& type, const QList<ParamRename>& renames, const Catalogs& catalogs)
{
    Params result = params;
    QList<Params::Entry> moved;
    for (const ParamRename& rename : renames) {
        for (const auto& [name, value] : params.entries()) {
            if (sameName(name, rename.from) && findType(catalogs, rename.kind, rename.type) == &type) {
                result.remove(name);
                moved.append({rename.to, value});
            }
        }
    }
    for (const auto& [name, value] : moved)
        result.keepUndeclared(name, toText(value));
    return result;
}

/// Returns whether any value has moved.
bool moveValues(Dungeon& dungeon, const QList<ParamRename>& renames)
{
    const Catalogs& catalogs = dungeon.catalogs;
    const auto move = [&](const TypeDef& type, Params& params) { params = renamed(params, type, renames, catalogs); };
    bool hasMoved = false;
    for (Level& level : dungeon.levels) {
        for (const TilePos pos : level.withDetailedTiles({}))
            hasMoved |= retypeTile(level, pos, catalogs, move);
    }
    return hasMoved;
}

} // namespace

CatalogTrial::CatalogTrial(const Dungeon& dungeon, const Catalogs& catalogs, const QList<ParamRename>& renames)
{
    Dungeon outcome = underCatalogs(dungeon, catalogs);
    if (!renames.isEmpty() && moveValues(outcome, renames))
        carried = {outcome, true};
    const Undeclared before(dungeon);
    const Undeclared after(outcome);
    for (const auto& [what, count] : after.uses.asKeyValueRange()) {
        if (!before.uses.contains(what))
            losses.append(count == 1 ? TypeUses::tr("%1, used once").arg(what)
                                     : TypeUses::tr("%1, used %2 times").arg(what, QString::number(count)));
    }
}

} // namespace dm::editor
