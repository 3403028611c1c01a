#include "editor/document/catalogs/Retyping.h"

#include "common/base/Task.h"
#include "common/catalog/ParamTypes.h"
#include "common/io/DungeonFile.h"

#include <algorithm>

namespace dm::editor {
namespace {

/// Adds to `seed` an entry for each further id of `old`, for the files to fill in.
template <typename Type>
void holdIds(Catalog<Type>& seed, const Catalog<Type>& old, const Catalog<Type>& fresh)
{
    for (const Type& before : old.types().mid(seed.types().size())) {
        const Type* now = fresh.find(before.name);
        // Where two types have become one, the one that has its name keeps it.
        const Type* namesake = now ? old.find(now->name) : nullptr;
        const bool givesWay =
            now && !sameName(now->name, before.name) && namesake && sameName(namesake->name, now->name);
        Type held;
        held.name = now ? now->name : before.name;
        held.isDeclared = now && !givesWay && !seed.find(held.name);
        if (held.isDeclared || (!now && !seed.find(held.name)))
            seed.put(std::move(held));
        else
            seed.putUnlisted(std::move(held));
    }
}

/// The id that this one's name finds: another, where two types have become one.
template <typename Type>
TypeId<Type> listed(TypeId<Type> id, const Catalog<Type>& catalog)
{
    return catalog[id].isDeclared ? id : catalog.idOf(catalog[id].name).value_or(id);
}

template <typename Type>
bool hasUnlisted(const Catalog<Type>& catalog)
{
    return std::ranges::any_of(catalog.types(), [&](const Type& type) { return catalog.find(type.name) != &type; });
}

using Visit = std::function<void(const TypeDef&, Params&)>;

void visitContents(QList<Content>& contents, const Catalogs& catalogs, const Visit& visit)
{
    for (Content& content : contents) {
        content.type = listed(content.type, catalogs.items);
        visit(catalogs.items[content.type], content.params);
        visitContents(content.contents, catalogs, visit);
    }
}

Params retyped(const Params& params, const TypeDef& type, const Catalogs& catalogs)
{
    Params result;
    for (const auto& [name, value] : params.entries()) {
        const QString text = toText(value);
        const ParamDef* def = type.param(name);
        if (!def) {
            result.keepUndeclared(name, text);
        } else if (const std::optional<ParamValue> parsed = parseValue(*def, text, catalogs)) {
            result.set(*def, *parsed);
        } else {
            QString aside = name + " (old)";
            while (type.param(aside) || std::ranges::count(params.entries(), aside, &Params::Entry::name) > 0)
                aside += " (old)";
            result.keepUndeclared(aside, text);
        }
    }
    return result;
}

void retypeLevel(Level& level, const Catalogs& catalogs)
{
    const auto retypeAt = [&](TilePos pos) { retypeTile(level, pos, catalogs); };
    if (hasUnlisted(catalogs.tiles) || hasUnlisted(catalogs.walls))
        level.forEachTile(retypeAt);
    else
        std::ranges::for_each(level.withDetailedTiles({}), retypeAt);
    if (const WallSetType* wallSet = catalogs.wallSets.find(level.wallSet))
        level.wallSet = wallSet->name;
}

} // namespace

Result<Catalogs> rereadCatalogs(const Catalogs& old, const Catalogs& builtIn, const QString& folder,
                                const CatalogTexts& drafts)
{
    const auto overlay = [&](const Catalogs& base) -> Result<Catalogs> {
        return folder.isEmpty() ? base : overlayCatalogs(base, folder, drafts);
    };
    // Entries refer to each other by id, so they cannot be put in order afterwards. The first reading finds the faults
    // and the names, and the second has them in their places.
    const Result<Catalogs> fresh = overlay(builtIn);
    if (!fresh)
        return fresh.error();
    Catalogs seed = builtIn;
    holdIds(seed.tiles, old.tiles, fresh->tiles);
    holdIds(seed.walls, old.walls, fresh->walls);
    holdIds(seed.items, old.items, fresh->items);
    holdIds(seed.monsters, old.monsters, fresh->monsters);
    holdIds(seed.devices, old.devices, fresh->devices);
    holdIds(seed.rails, old.rails, fresh->rails);
    return overlay(seed);
}

void forEachTyped(Cell& cell, const Catalogs& catalogs, const Visit& visit)
{
    const auto visitOne = [&](auto& id, const auto& catalog, Details& details) {
        id = listed(id, catalog);
        visit(catalog[id], details.params);
        visitContents(details.contents, catalogs, visit);
    };
    visitOne(cell.type, catalogs.tiles, cell.details);
    for (Face& face : cell.faces)
        visitOne(face.type, catalogs.walls, face.details);
    for (Item& item : cell.things.items)
        visitOne(item.type, catalogs.items, item.details);
    for (MonsterGroup& group : cell.things.monsters)
        visitOne(group.type, catalogs.monsters, group.details);
    for (Device& device : cell.things.devices)
        visitOne(device.type, catalogs.devices, device.details);
    if (std::optional<Rail>& rail = cell.things.rail)
        visitOne(rail->type, catalogs.rails, rail->details);
}

void retype(Cell& cell, const Catalogs& catalogs)
{
    forEachTyped(cell, catalogs,
                 [&](const TypeDef& type, Params& params) { params = retyped(params, type, catalogs); });
}

void retype(Change& change, const Catalogs& catalogs)
{
    if (auto* tile = std::get_if<CellChange>(&change)) {
        retype(tile->cell, catalogs);
    } else if (auto* levels = std::get_if<LevelsChange>(&change)) {
        for (Level& level : levels->levels)
            retypeLevel(level, catalogs);
    }
}

bool retypeTile(Level& level, TilePos pos, const Catalogs& catalogs, const Visit& first)
{
    Task::leaveIfCancelled();
    const Cell before = cellAt(level, pos);
    Cell cell = before;
    if (first)
        forEachTyped(cell, catalogs, first);
    retype(cell, catalogs);
    const bool hasChanged = cell != before;
    if (hasChanged)
        setCell(level, pos, cell);
    return hasChanged;
}

Dungeon underCatalogs(Dungeon dungeon, Catalogs catalogs)
{
    dungeon.catalogs = std::move(catalogs);
    for (Level& level : dungeon.levels)
        retypeLevel(level, dungeon.catalogs);
    return dungeon;
}

Retyped Retyped::of(const Dungeon& dungeon, Catalogs catalogs)
{
    Retyped result{underCatalogs(dungeon, std::move(catalogs))};
    result.isSpeltAnew = writeDungeon(result.indexed.dungeon, {}) != writeDungeon(dungeon, {});
    return result;
}

} // namespace dm::editor
