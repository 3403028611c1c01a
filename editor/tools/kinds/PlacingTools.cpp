// The tools that place one thing with each click.

#include "editor/document/edits/DoorEdits.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/document/edits/levels/LevelEdits.h"
#include "editor/document/edits/levels/StartEdits.h"
#include "editor/tools/kinds/ToolKinds.h"
#include "editor/tools/picking/Picking.h"
#include "editor/tools/picking/TileLayout.h"

namespace dm::editor {
namespace {

class DoorTool : public Tool {
public:
    DoorTool()
        : Tool({ToolId::Door,
                Glyph::Door,
                tr("Door"),
                Qt::Key_O,
                tr("Click to build a door, and again to turn it. The right button removes it."),
                tr("Place Door"),
                tr("Remove Door"),
                {Shelf::Doors}})
    {
    }

    Swatch firstSwatch(const Catalogs& catalogs) const override
    {
        const auto tile = doorTile(catalogs);
        return {Shelf::Doors, tile ? nameIn(catalogs.tiles[*tile], {}, ParamType::Door) : QString()};
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        const Dungeon& dungeon = edit.dungeon();
        const Place place = stroke.current.place;
        const auto tile = doorTile(dungeon.catalogs);
        if (!tile || !contains(dungeon, place))
            return;
        if (stroke.gesture.erases) {
            removeDoor(edit, place);
            return;
        }
        const bool isNew = !isDoor(dungeon, place);
        if (isNew || !hasOtherLeaf(dungeon, place))
            placeDoor(edit, place, isNew ? *tile : edit.cell(place).type, passageAt(dungeon, stroke.current));
        if (!isDoor(dungeon, place))
            return;
        if (isNew)
            dress(edit, ObjectRef::tile(place));
        if (const ParamDef* leaf = firstParam(dungeon.tileType(place), ParamType::Door))
            setParam(edit, ObjectRef::tile(place), leaf->name, swatch().name);
        edit.select(ObjectRef::tile(place));
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        // A turned ghost over a door that was just built would look like a mistake.
        if (isDoor(dungeon, target.place))
            return {Ghost::Shape::Tile, target.place};
        return {Ghost::Shape::Door, target.place, passageAt(dungeon, target)};
    }

private:
    bool hasOtherLeaf(const Dungeon& dungeon, Place place) const
    {
        const QString leaf =
            nameIn(dungeon.tileType(place), detailsOf(dungeon, ObjectRef::tile(place)).params, ParamType::Door);
        return !leaf.isEmpty() && !sameName(leaf, swatch().name);
    }

    static Direction passageAt(const Dungeon& dungeon, const Target& target)
    {
        const auto passage = dungeon.doorPassage(target.place);
        if (passage && isDoor(dungeon, target.place))
            return rightOf(*passage);
        return likelyPassage(dungeon, target.place, target.side);
    }
};

class OrnateTool : public Tool {
public:
    OrnateTool()
        : Tool({ToolId::Ornate,
                Glyph::Ornate,
                tr("Ornate"),
                Qt::Key_N,
                tr("Click a wall, floor or door to give it the chosen ornate. The right button takes it off."),
                tr("Place Ornate"),
                tr("Remove Ornate"),
                {Shelf::WallOrnates, Shelf::FloorOrnates, Shelf::DoorOrnates}})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        const Dungeon& dungeon = edit.dungeon();
        const ObjectRef bearer = bearerAt(dungeon, stroke.current);
        if (!exists(dungeon, bearer))
            return;
        const ParamDef* param = firstParam(typeOf(dungeon, bearer), paramType());
        if (!param || dungeon.isRock(bearer.place)) {
            edit.notify(tr("“%1” cannot go here: it is one of the %2.")
                            .arg(swatch().name, infoOf(swatch().shelf).title.toLower()));
            return;
        }
        setParam(edit, bearer, param->name, stroke.gesture.erases ? QString() : swatch().name);
        edit.select(bearer);
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        const ObjectRef bearer = bearerAt(dungeon, target);
        Ghost outline = outlineOf(dungeon, bearer);
        if (!dungeon.isRock(bearer.place) && firstParam(typeOf(dungeon, bearer), paramType()))
            outline.picture = picture(dungeon);
        return outline;
    }

private:
    ParamType paramType() const
    {
        if (swatch().shelf == Shelf::WallOrnates)
            return ParamType::Ornate;
        return swatch().shelf == Shelf::FloorOrnates ? ParamType::FloorOrnate : ParamType::DoorOrnate;
    }

    ObjectRef bearerAt(const Dungeon& dungeon, const Target& target) const
    {
        return swatch().shelf == Shelf::WallOrnates ? ObjectRef::face(faceAimedAt(dungeon, target))
                                                    : ObjectRef::tile(target.place);
    }
};

class ItemTool : public Tool {
public:
    ItemTool()
        : Tool(
              {ToolId::Item,
               Glyph::Item,
               tr("Item"),
               Qt::Key_I,
               tr("Click a corner or an alcove to put the chosen item there. The right button takes the top one away."),
               tr("Place Item"),
               tr("Remove Item"),
               {Shelf::Items}})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        const Dungeon& dungeon = edit.dungeon();
        const Target& target = stroke.current;
        const auto alcove = alcoveUnder(dungeon, target);
        const auto type = dungeon.catalogs.items.idOf(swatch().name);
        if (stroke.gesture.erases) {
            const auto pile = alcove ? pileIn(dungeon, *alcove) : pileAt(dungeon, target.place, target.corner);
            if (!pile.isEmpty())
                remove(edit, pile.first());
            return;
        }
        const Place place = alcove ? alcove->place : target.place;
        const ObjectRef added = ObjectRef::thing(PartKind::Item, place, thingsAt(dungeon, place).items.size());
        if (type && alcove)
            addItem(edit, *alcove, *type);
        else if (type)
            addItem(edit, place, target.corner, *type);
        if (exists(dungeon, added))
            dress(edit, added);
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        if (const auto alcove = alcoveUnder(dungeon, target))
            return {Ghost::Shape::Box, alcove->place, {}, picture(dungeon), nicheBox(alcove->side)};
        return {Ghost::Shape::Box, target.place, {}, picture(dungeon), cornerBox(target.corner)};
    }
};

class MonsterTool : public Tool {
public:
    MonsterTool()
        : Tool({ToolId::Monster,
                Glyph::Monster,
                tr("Monster"),
                Qt::Key_G,
                tr("Click to place the chosen monster, and again for one more; with Shift, a full group. Drag to turn "
                   "it. The right button removes the group."),
                tr("Place Monster"),
                tr("Remove Monsters"),
                {Shelf::Monsters}})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        const Dungeon& dungeon = edit.dungeon();
        const Target& target = stroke.first;
        const auto type = dungeon.catalogs.monsters.idOf(swatch().name);
        std::optional<ObjectRef> group = groupOn(dungeon, target.place);
        if (stroke.gesture.erases && group)
            remove(edit, *group);
        if (stroke.gesture.erases || !type)
            return;
        const bool joins = group && groupAt(dungeon, *group).type == *type;
        if (!joins)
            group = addGroup(edit, {target.place, target.side}, *type);
        if (!group)
            return;
        if (!joins)
            dress(edit, *group);
        if (stroke.gesture.isNarrow)
            setGroupSize(edit, *group, dungeon.catalogs.monsters[*type].groupSize());
        else if (joins)
            setGroupSize(edit, *group, std::min(groupAt(dungeon, *group).count, largestGroup) + 1);
        edit.select(group);
    }

    void drag(Transaction& edit, const Stroke& stroke) override
    {
        const Place place = stroke.first.place;
        if (stroke.gesture.erases || stroke.current.place == place)
            return;
        // A drag from a group turns it, and does not add to it.
        edit.rollBack();
        if (!groupOn(edit.dungeon(), place))
            press(edit, stroke);
        if (const auto group = groupOn(edit.dungeon(), place)) {
            turnGroup(edit, *group, directionTo(place.tile, stroke.current.place.tile));
            edit.select(group);
        }
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        return {Ghost::Shape::Box,
                target.place,
                {},
                groupOn(dungeon, target.place) ? ImageRef() : picture(dungeon),
                groupBox};
    }

private:
    static constexpr int largestGroup = 4;

    static std::optional<ObjectRef> groupOn(const Dungeon& dungeon, Place place)
    {
        const ObjectRef first = ObjectRef::thing(PartKind::Monster, place, 0);
        return exists(dungeon, first) ? std::optional(first) : std::nullopt;
    }
};

class StartTool : public Tool {
public:
    StartTool()
        : Tool({ToolId::Start, Glyph::Start, tr("Start"), Qt::Key_P,
                tr("Click where the party starts. It faces the nearest edge, or the way that you drag."),
                tr("Move Start"), tr("Move Start")})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        if (stroke.gesture.erases)
            return;
        const Place place = stroke.first.place;
        const Target& aim = stroke.current;
        setStart(edit, {place, aim.place == place ? aim.side : directionTo(place.tile, aim.place.tile)});
    }

    void drag(Transaction& edit, const Stroke& stroke) override { press(edit, stroke); }

    Ghost ghost(const Dungeon& /*dungeon*/, const Target& target, Gesture /*gesture*/) const override
    {
        return {Ghost::Shape::Arrow, target.place, target.side};
    }
};

} // namespace

std::unique_ptr<Tool> makeDoorTool()
{
    return std::make_unique<DoorTool>();
}

std::unique_ptr<Tool> makeOrnateTool()
{
    return std::make_unique<OrnateTool>();
}

std::unique_ptr<Tool> makeItemTool()
{
    return std::make_unique<ItemTool>();
}

std::unique_ptr<Tool> makeMonsterTool()
{
    return std::make_unique<MonsterTool>();
}

std::unique_ptr<Tool> makeStartTool()
{
    return std::make_unique<StartTool>();
}

} // namespace dm::editor
