// The tools that take what is under the pointer: its likeness, or the thing itself.

#include "editor/document/drawing/AreaEdits.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/tools/kinds/ToolKinds.h"
#include "editor/tools/picking/Picking.h"

#include <algorithm>

namespace dm::editor {
namespace {

bool isBareTile(const Dungeon& dungeon, const ObjectRef& object)
{
    const TileId type = dungeon.levels[object.place.level].tile(object.place.tile);
    return object.kind == PartKind::Tile && (type == groundTile || type == emptyTile) &&
           detailsOf(dungeon, object).isEmpty();
}

/// The swatch for the ornate that a bare tile or wall bears, or that is at the middle of a door.
std::optional<Swatch> ornateOn(const Dungeon& dungeon, const ObjectRef& object, const Target& target)
{
    constexpr QRectF doorBadge(0.34, 0.34, 0.32, 0.32);
    const TypeDef& type = typeOf(dungeon, object);
    const bool isOnDoorBadge = type.mechanism == MechanismKind::Door && doorBadge.contains(target.spot);
    if ((object.kind != PartKind::Tile && object.kind != PartKind::Wall) ||
        (type.mechanism != MechanismKind::None && !isOnDoorBadge))
        return {};
    for (const Shelf shelf : {Shelf::WallOrnates, Shelf::FloorOrnates, Shelf::DoorOrnates}) {
        Swatch swatch{shelf, nameIn(type, detailsOf(dungeon, object).params, std::get<ParamType>(infoOf(shelf).stock))};
        if (typeOf(swatch, dungeon.catalogs))
            return swatch;
    }
    return {};
}

/// Nothing for a marker, or for a type that no catalog declares.
std::optional<Swatch> swatchOf(const Dungeon& dungeon, ObjectRef object, const Target& target)
{
    if (object.kind == PartKind::Wall && isDoorFrame(dungeon, {object.place, object.side}))
        object = ObjectRef::tile(object.place);
    if (auto ornate = ornateOn(dungeon, object, target))
        return ornate;
    const TypeDef& type = typeOf(dungeon, object);
    const Params params = detailsOf(dungeon, object).params;
    if (Swatch leaf{Shelf::Doors, nameIn(type, params, ParamType::Door), params};
        type.mechanism == MechanismKind::Door && typeOf(leaf, dungeon.catalogs))
        return leaf;
    for (const ShelfInfo& info : allShelves()) {
        const auto* kind = std::get_if<PartKind>(&info.stock);
        if (Swatch swatch{info.shelf, type.name, params};
            kind && *kind == object.kind && typeOf(swatch, dungeon.catalogs))
            return swatch;
    }
    return {};
}

class EyedropperTool : public Tool {
public:
    EyedropperTool()
        : Tool({ToolId::Eyedropper,
                Glyph::Eyedropper,
                tr("Eyedropper"),
                Qt::Key_Q,
                tr("Click something to paint with its like, parameters and all."),
                {},
                {}})
    {
    }

    void press(Transaction& /*edit*/, const Stroke& /*stroke*/) override {}
    bool rehearses() const override { return false; }

    std::optional<Swatch> sample(const Dungeon& dungeon, const Target& target) const override
    {
        const auto object = sourceAt(dungeon, target);
        return object ? swatchOf(dungeon, *object, target) : std::nullopt;
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        Ghost outline = outlineOf(dungeon, sourceAt(dungeon, target).value_or(ObjectRef::tile(target.place)));
        outline.caption = sample(dungeon, target).value_or(Swatch()).name;
        return outline;
    }

private:
    static std::optional<ObjectRef> sourceAt(const Dungeon& dungeon, const Target& target)
    {
        for (const ObjectRef& object : objectsUnder(dungeon, target)) {
            if (swatchOf(dungeon, object, target))
                return object;
        }
        return {};
    }
};

class EraserTool : public Tool {
public:
    EraserTool()
        : Tool({ToolId::Eraser, Glyph::Eraser, tr("Eraser"), Qt::Key_E,
                tr("Click to take off the topmost thing, or drag to clear tiles. The right button clears them down to "
                   "rock."),
                tr("Erase"), tr("Erase to Rock")})
    {
    }

    void press(Transaction& edit, const Stroke& stroke) override
    {
        if (stroke.gesture.erases)
            wipe(edit, stroke.current.place, stroke.gesture);
        else if (const auto object = topmost(edit.dungeon(), stroke.current))
            remove(edit, *object);
        m_isSweeping = false;
    }

    void drag(Transaction& edit, const Stroke& stroke) override
    {
        if (stroke.current.place == stroke.previous.place)
            return;
        // What the press took for a click may have been a wall or the floor, which a drag leaves.
        if (!std::exchange(m_isSweeping, true)) {
            edit.rollBack();
            wipe(edit, stroke.first.place, stroke.gesture);
        }
        wipe(edit, stroke.current.place, stroke.gesture);
    }

    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture /*gesture*/) const override
    {
        const auto object = topmost(dungeon, target);
        Ghost outline = outlineOf(dungeon, object.value_or(ObjectRef::tile(target.place)));
        outline.removes = object.has_value();
        if (object)
            outline.caption = typeOf(dungeon, *object).name;
        return outline;
    }

private:
    /// The floor does not go from under what stands on it, and bare rock has nothing to give.
    static std::optional<ObjectRef> topmost(const Dungeon& dungeon, const Target& target)
    {
        const QList<ObjectRef> objects = objectsUnder(dungeon, target);
        const auto found =
            std::ranges::find_if(objects, [&](const ObjectRef& object) { return !isBareTile(dungeon, object); });
        if (found != objects.end())
            return *found;
        if (objects.isEmpty())
            return {};
        if (const qsizetype items = thingsAt(dungeon, target.place).items.size(); items > 0)
            return ObjectRef::thing(PartKind::Item, target.place, items - 1);
        return dungeon.isRock(target.place) ? std::nullopt : std::optional(objects.first());
    }

    static void wipe(Transaction& edit, Place place, Gesture gesture)
    {
        clearTile(edit, place);
        if (gesture.erases)
            fill(edit, place);
    }

    bool m_isSweeping = false;
};

} // namespace

std::unique_ptr<Tool> makeEyedropperTool()
{
    return std::make_unique<EyedropperTool>();
}

std::unique_ptr<Tool> makeEraserTool()
{
    return std::make_unique<EraserTool>();
}

} // namespace dm::editor
