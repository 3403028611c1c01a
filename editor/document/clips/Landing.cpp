#include "editor/document/clips/Landing.h"

#include "common/base/Task.h"
#include "editor/document/edits/DoorEdits.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/RailEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/document/edits/levels/LevelEdits.h"

#include <algorithm>

namespace dm::editor {
namespace {

bool isSolid(WallBehaviour behaviour)
{
    return behaviour == WallBehaviour::Solid || behaviour == WallBehaviour::DoorSide;
}

/// The bare face that belongs behind this one.
Face backingFor(const Dungeon& dungeon, FacePlace face)
{
    const WallBehaviour behaviour = behaviourOf(dungeon, face);
    if (behaviour == WallBehaviour::Open)
        return {nothingWall, {}};
    return {isSolid(behaviour) ? simpleWall : faceAt(dungeon, face).type, {}};
}

/// Makes the two faces of an edge agree, after the tile of `inner` has been replaced.
void mendEdge(Transaction& edit, FacePlace inner)
{
    const Dungeon& dungeon = edit.dungeon();
    const FacePlace outer = inner.reverse();
    const Face near = faceAt(dungeon, inner);
    const Face far = faceAt(dungeon, outer);
    if (dungeon.isRock(inner.place) || dungeon.isRock(outer.place)) {
        wallOff(edit, inner);
        wallOff(edit, outer);
    } else if (near.isPlain() && far.isPlain()) {
        // A bare face of a door is its way through.
        const bool isDoorway = isDoor(dungeon, inner.place) || isDoor(dungeon, outer.place);
        for (const FacePlace face : {inner, outer})
            edit.setFace(face, isDoorway ? Face{nothingWall, {}} : near);
    } else if (near.isPlain()) {
        edit.setFace(inner, backingFor(dungeon, outer));
    } else if (far.isPlain()) {
        edit.setFace(outer, backingFor(dungeon, inner));
    } else if (behaviourOf(dungeon, inner) != behaviourOf(dungeon, outer)) {
        for (const FacePlace face : {inner, outer}) {
            if (!isSolid(behaviourOf(dungeon, face)))
                retypeFace(edit, face, simpleWall);
        }
    }
}

/// Puts one level of a block on one level of the dungeon.
void putBlock(Transaction& edit, const Dungeon& piece, int index, Place corner, Landing& landing)
{
    const Dungeon& dungeon = edit.dungeon();
    const Level& block = piece.levels[index];
    const auto covers = [&](TilePos pos) {
        return block.contains(pos) && (index == 0 || cellAt(block, pos) != Cell());
    };
    const auto placeOf = [&](TilePos pos) { return Place{corner.level, tileAt(pointOf(corner.tile) + pointOf(pos))}; };

    QList<FacePlace> rim;
    block.forEachTile([&](TilePos pos) {
        Task::leaveIfCancelled(pos.y, block.height());
        const Place place = placeOf(pos);
        if (!contains(dungeon, place)) {
            landing.outside.add(piece, objectsIn(piece, index, justTile(pos), PlainFloor::Count));
        } else if (covers(pos)) {
            landing.replaced.add(dungeon, objectsIn(dungeon, place.level, justTile(place.tile), PlainFloor::Count));
            edit.apply(CellChange{place, cellAt(block, pos)});
            for (const Direction side : allDirections) {
                if (!covers(pos.moved(side)) || !contains(dungeon, place.moved(side)))
                    rim.append({place, side});
            }
        }
    });
    for (const FacePlace face : std::as_const(rim))
        mendEdge(edit, face);
}

void putBlocks(Transaction& edit, const Dungeon& piece, Place corner, Landing& landing)
{
    const Dungeon& dungeon = edit.dungeon();
    const QRect whole = tilesOf(dungeon.levels[corner.level]);
    const QPoint inStack =
        pointOf(corner.tile) + pointOf(dungeon.levels[corner.level].offset) - pointOf(piece.levels.first().offset);
    for (int index = 0; index < piece.levels.size(); ++index) {
        const int level = corner.level + index;
        const Level& block = piece.levels[index];
        if (level == dungeon.levels.size()) {
            addLevel(edit, level, dungeon.levelNamed(block.name) ? unusedLevelName(dungeon) : block.name, whole.size());
            if (level < dungeon.levels.size())
                landing.addedLevels.append(dungeon.levels[level].name);
        }
        const QPoint offset = level < dungeon.levels.size() ? pointOf(dungeon.levels[level].offset) : QPoint();
        putBlock(edit, piece, index, {level, tileAt(inStack + pointOf(block.offset) - offset)}, landing);
    }
    landing.placed.area = tilesOf(piece.levels.first()).translated(pointOf(corner.tile)) & whole;
}

/// Puts the objects of a loose clip down one by one, as their own tools would.
class LoosePutter {
public:
    LoosePutter(Transaction& edit, const Dungeon& piece) : m_edit(edit), m_dungeon(edit.dungeon()), m_piece(piece) {}

    /// Nothing if it cannot be there.
    std::optional<ObjectRef> put(const ObjectRef& object, Place place)
    {
        const Cell from = cellAt(m_piece.levels.first(), object.place.tile);
        std::optional<ObjectRef> made;
        switch (object.kind) {
        case PartKind::Tile:
            made = putTile(from, m_piece.doorPassage(object.place), place);
            break;
        case PartKind::Wall:
            made = putFace(from.face(object.side).type, {place, object.side});
            break;
        case PartKind::Item:
            made = putItem(from.things.items[object.index], place);
            break;
        case PartKind::Monster:
            made = putGroup(from.things.monsters[object.index], place);
            break;
        case PartKind::Marker:
            made = addMarker(m_edit, place);
            break;
        case PartKind::Device:
            made = addDevice(m_edit, place, from.things.devices[object.index].type);
            break;
        case PartKind::Rail:
            made = putPiece(from.things.rail.value_or(Rail()), place);
            break;
        }
        if (made) {
            Cell cell = m_edit.cell(place);
            detailsIn(cell, *made) = detailsOf(m_piece, object);
            m_edit.setCell(place, cell);
        }
        return made;
    }

private:
    std::optional<ObjectRef> putTile(const Cell& from, std::optional<Direction> passage, Place place)
    {
        if (passage && m_dungeon.catalogs.tiles[from.type].behaviour == TileBehaviour::Door)
            placeDoor(m_edit, place, from.type, *passage);
        else
            paintTile(m_edit, place, from.type);
        if (m_edit.cell(place).type != from.type)
            return {};
        for (const Direction side : allDirections) {
            if (behaviourOf(m_dungeon, {place, side}) == WallBehaviour::DoorSide && !from.face(side).isPlain())
                m_edit.setFace({place, side}, from.face(side));
        }
        return ObjectRef::tile(place);
    }

    std::optional<ObjectRef> putFace(WallId type, FacePlace face)
    {
        if (m_dungeon.isRock(face.place)) {
            m_edit.notify(Transaction::tr("A wall needs a floor in front of it. Dig here first."));
            return {};
        }
        paintWall(m_edit, face, type, Faces::Both);
        return faceAt(m_dungeon, face).type == type ? std::optional(ObjectRef::face(face)) : std::nullopt;
    }

    std::optional<ObjectRef> putItem(const Item& item, Place place)
    {
        const qsizetype count = thingsAt(m_dungeon, place).items.size();
        if (item.side && isAlcove(m_dungeon, {place, *item.side}))
            addItem(m_edit, FacePlace{place, *item.side}, item.type);
        else
            addItem(m_edit, place, item.side ? aheadLeft(*item.side) : item.corner, item.type);
        if (thingsAt(m_dungeon, place).items.size() == count)
            return {};
        return ObjectRef::thing(PartKind::Item, place, count);
    }

    std::optional<ObjectRef> putPiece(const Rail& rail, Place place)
    {
        if (m_dungeon.isRock(place)) {
            m_edit.notify(Transaction::tr("Rails need a floor to lie on. Dig here first."));
            return {};
        }
        putRail(m_edit, place, rail.type, rail.facing);
        return railAt(place);
    }

    std::optional<ObjectRef> putGroup(const MonsterGroup& group, Place place)
    {
        const auto made = addGroup(m_edit, {place, group.facing}, group.type);
        if (made)
            setGroupSize(m_edit, *made, group.count);
        return made;
    }

    Transaction& m_edit;
    const Dungeon& m_dungeon;
    const Dungeon& m_piece;
};

void putLoose(Transaction& edit, const Dungeon& piece, Place corner, Landing& landing)
{
    const Dungeon& dungeon = edit.dungeon();
    QList<ObjectRef> objects = objectsIn(piece, 0, tilesOf(piece.levels.first()), PlainFloor::Count);
    // Floor comes before the walls that stand on it, and alcoves and stores before the items in them.
    std::ranges::stable_sort(
        objects, {}, [](const ObjectRef& object) { return std::pair(object.kind == PartKind::Item, object.kind); });
    LoosePutter putter(edit, piece);
    for (const ObjectRef& object : std::as_const(objects)) {
        Task::leaveIfCancelled(&object - objects.constData(), objects.size());
        const Place place{corner.level, tileAt(pointOf(corner.tile) + pointOf(object.place.tile))};
        if (!contains(dungeon, place)) {
            landing.outside.add(typeOf(piece, object));
            continue;
        }
        const ObjectRef under{object.kind, place, object.side};
        const bool replaces =
            (object.kind == PartKind::Tile || object.kind == PartKind::Wall || object.kind == PartKind::Rail) &&
            objectsIn(dungeon, place.level, justTile(place.tile)).contains(under);
        const TypeDef* oldType = replaces ? &typeOf(dungeon, under) : nullptr;
        if (const auto made = putter.put(object, place)) {
            landing.placed.objects.append(*made);
            if (oldType)
                landing.replaced.add(*oldType);
        } else {
            landing.refused.add(typeOf(piece, object));
        }
    }
}

} // namespace

QStringList Landing::sentences() const
{
    QStringList said;
    if (!outside.isEmpty())
        said.append(Transaction::tr("Fell outside the level: %1.").arg(outside.text()));
    if (!refused.isEmpty())
        said.append(Transaction::tr("Had no place here: %1.").arg(refused.text()));
    if (!replaced.isEmpty())
        said.append(Transaction::tr("Replaced: %1.").arg(replaced.text()));
    for (const QString& name : addedLevels)
        said.append(Transaction::tr("Added the level “%1”.").arg(name));
    return said;
}

Landing putDown(Transaction& edit, const Clip& clip, Place corner)
{
    Landing landing;
    if (clip.isLoose)
        putLoose(edit, clip.content, corner, landing);
    else
        putBlocks(edit, clip.content, corner, landing);
    edit.showLevel(corner.level);
    edit.setSelection(landing.placed);
    return landing;
}

} // namespace dm::editor
