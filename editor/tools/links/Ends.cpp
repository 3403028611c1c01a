#include "editor/tools/links/Ends.h"

#include "editor/tools/picking/Picking.h"

namespace dm::editor {
namespace {

std::optional<ObjectRef> areaOver(const Dungeon& dungeon, Place place)
{
    for (const auto& [pos, things] : dungeon.levels[place.level].allThings().asKeyValueRange()) {
        // An area stands at its north-west corner, so none later in reading order can reach back here.
        if (pos >= place.tile)
            break;
        for (qsizetype index = 0; index < things.devices.size(); ++index) {
            const Device& device = things.devices[index];
            if (isWithin(tilesCoveredBy(dungeon.catalogs, device, pos), place.tile))
                return ObjectRef::thing(PartKind::Device, {place.level, pos}, index);
        }
    }
    return {};
}

} // namespace

std::optional<ObjectRef> mechanismUnder(const Dungeon& dungeon, const Target& target)
{
    for (const ObjectRef& object : objectsUnder(dungeon, target) + mechanismsAt(dungeon, target.place)) {
        if (typeOf(dungeon, object).mechanism != MechanismKind::None)
            return object;
    }
    return areaOver(dungeon, target.place);
}

std::optional<ObjectRef> goalUnder(const Dungeon& dungeon, MechanismKind owner, const Target& target)
{
    if (!contains(dungeon, target.place))
        return {};
    switch (owner) {
        using enum MechanismKind;
    case None:
        return objectsUnder(dungeon, target).first();
    case Launcher: {
        const auto store = mechanismUnder(dungeon, target);
        return store && typeOf(dungeon, *store).mechanism == Store ? store : std::nullopt;
    }
    case WallChanger:
        return ObjectRef::face(faceAimedAt(dungeon, target));
    case Store:
    case Spawner:
        if (const auto alcove = alcoveUnder(dungeon, target))
            return ObjectRef::face(*alcove);
        break;
    default:
        break;
    }
    return ObjectRef::tile(target.place);
}

Ghost ghostOfEnd(const Dungeon& dungeon, const std::optional<ObjectRef>& end, const Target& target)
{
    if (!end)
        return outlineOf(dungeon, ObjectRef::tile(target.place));
    Ghost ghost = outlineOf(dungeon, *end);
    ghost.caption = titleOf(typeOf(dungeon, *end), detailsOf(dungeon, *end).id);
    return ghost;
}

} // namespace dm::editor
