#include "editor/tools/picking/Picking.h"

#include "editor/document/edits/RailEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/tools/picking/Slots.h"
#include "editor/tools/picking/TileLayout.h"

#include <algorithm>

namespace dm::editor {
namespace {

QList<ObjectRef> slotsAt(const Dungeon& dungeon, Place place)
{
    const Things things = thingsAt(dungeon, place);
    QList<ObjectRef> objects;
    for (qsizetype index = 0; index < things.devices.size(); ++index)
        objects.append(ObjectRef::thing(PartKind::Device, place, index));
    for (qsizetype index = 0; index < things.markers.size(); ++index)
        objects.append(ObjectRef::thing(PartKind::Marker, place, index));
    return objects;
}

QList<ObjectRef> groupsAt(const Dungeon& dungeon, Place place)
{
    QList<ObjectRef> groups;
    for (qsizetype index = 0; index < thingsAt(dungeon, place).monsters.size(); ++index)
        groups.append(ObjectRef::thing(PartKind::Monster, place, index));
    return groups;
}

/// The face whose alcove shows its items under the pointer.
std::optional<FacePlace> nicheUnder(const Dungeon& dungeon, const Target& target)
{
    for (const Direction side : allDirections) {
        if (nicheBox(side).contains(target.spot) && !pileIn(dungeon, {target.place, side}).isEmpty())
            return FacePlace{target.place, side};
    }
    return {};
}

/// The face that is meant, if the pointer is on it or on what it bears.
std::optional<FacePlace> faceUnder(const Dungeon& dungeon, const Target& target)
{
    if (const auto niche = nicheUnder(dungeon, target))
        return niche;
    const FacePlace face = faceAimedAt(dungeon, target);
    const bool hasBadge = !faceAt(dungeon, face).isPlain() && behaviourOf(dungeon, face) != WallBehaviour::DoorSide;
    const bool isOnBadge = hasBadge && face == target.face() && badgeBox(face.side).contains(target.spot);
    if (dungeon.isRock(face.place) || faceAt(dungeon, face) == Face{nothingWall, {}} || !(target.isOnFace || isOnBadge))
        return {};
    return face;
}

} // namespace

FacePlace faceAimedAt(const Dungeon& dungeon, const Target& target)
{
    const FacePlace reverse = target.face().reverse();
    return dungeon.isRock(target.place) && !dungeon.isRock(reverse.place) ? reverse : target.face();
}

std::optional<FacePlace> alcoveUnder(const Dungeon& dungeon, const Target& target)
{
    const auto face = faceUnder(dungeon, target);
    return face && isAlcove(dungeon, *face) ? face : std::nullopt;
}

std::optional<ObjectRef> slotUnder(const Dungeon& dungeon, const Target& target)
{
    const QList<ObjectRef> objects = slotsAt(dungeon, target.place);
    if (objects.isEmpty())
        return {};
    return std::ranges::min(objects, {}, [&](const ObjectRef& object) {
        return (boxOf(dungeon, object).center() - target.spot).manhattanLength();
    });
}

QList<ObjectRef> objectsUnder(const Dungeon& dungeon, const Target& target)
{
    QList<ObjectRef> objects;
    if (const auto face = faceUnder(dungeon, target)) {
        objects = pileIn(dungeon, *face);
        objects.insert(nicheUnder(dungeon, target) ? objects.size() : 0, ObjectRef::face(*face));
    }
    if (!contains(dungeon, target.place))
        return objects;

    objects += pileAt(dungeon, target.place, target.corner);
    objects.append(ObjectRef::tile(target.place));
    if (const ObjectRef rail = railAt(target.place); exists(dungeon, rail)) {
        // A plate or a door matters more than the plain rails over it.
        const bool comesFirst = dungeon.tileType(target.place).mechanism == MechanismKind::None ||
                                typeOf(dungeon, rail).mechanism != MechanismKind::None;
        objects.insert(objects.size() - (comesFirst ? 1 : 0), rail);
    }
    const QList<ObjectRef> groups = groupsAt(dungeon, target.place);
    objects = groupBox.contains(target.spot) ? groups + objects : objects + groups;
    if (const auto slot = slotUnder(dungeon, target)) {
        // There is nothing of plain rock to edit, so a near miss there still means the device.
        const qsizetype behind = objects.size() - (dungeon.isRock(target.place) ? 1 : 0);
        objects.insert(boxOf(dungeon, *slot).contains(target.spot) ? 0 : behind, *slot);
    }
    return objects;
}

QList<ObjectRef> mechanismsAt(const Dungeon& dungeon, Place place)
{
    QList<ObjectRef> objects{ObjectRef::tile(place)};
    for (const Direction side : allDirections)
        objects.append(ObjectRef::face({place, side}));
    objects += slotsAt(dungeon, place) + groupsAt(dungeon, place);
    if (exists(dungeon, railAt(place)))
        objects.append(railAt(place));
    objects.removeIf([&](const ObjectRef& object) { return typeOf(dungeon, object).mechanism == MechanismKind::None; });
    return objects;
}

QRectF boxOf(const Dungeon& dungeon, const ObjectRef& object)
{
    const Things things = thingsAt(dungeon, object.place);
    switch (object.kind) {
    case PartKind::Wall:
        return badgeBox(object.side);
    case PartKind::Item: {
        const Item& item = things.items[object.index];
        return item.side ? nicheBox(*item.side) : cornerBox(item.corner);
    }
    case PartKind::Device:
        return slotBoxes(dungeon.catalogs, things).at(object.index);
    case PartKind::Marker:
        return slotBoxes(dungeon.catalogs, things).at(things.devices.size() + object.index);
    case PartKind::Monster:
        return groupBox;
    case PartKind::Rail:
        return {0.14, 0.14, 0.72, 0.72};
    case PartKind::Tile:
        break;
    }
    return {0, 0, 1, 1};
}

Ghost outlineOf(const Dungeon& dungeon, const ObjectRef& object)
{
    if (object.kind == PartKind::Wall)
        return {Ghost::Shape::Face, object.place, object.side};
    if (object.kind == PartKind::Tile)
        return {Ghost::Shape::Tile, object.place};
    return {.shape = Ghost::Shape::Box, .place = object.place, .box = boxOf(dungeon, object)};
}

} // namespace dm::editor
