#include "game/view/compose/CellComposer.h"

#include "game/view/compose/Layers.h"

namespace dm {

DrawList composeCell(const Stage& stage, ViewCell cell)
{
    CellSketch sketch(stage, cell);
    sketch.addMasonry(Slot::Floor, Slot::Floor, {DrawKind::Floor, Plane::floor()}, 4);
    sketch.addMasonry(Slot::Ceiling, Slot::Ceiling, {DrawKind::Ceiling, Plane::ceiling()}, 5);
    addLevelBelow(sketch);
    addCeilingHole(sketch);
    addFace(sketch, Side::Front);
    if (stage.surroundings.needsBeam(cell))
        sketch.addTrim(Slot::Beam, {DrawKind::Beam, Plane::front(cell)});
    for (const auto& [side, slot] : {std::pair{Side::Left, Slot::LeftPost}, {Side::Right, Slot::RightPost}}) {
        if (stage.surroundings.needsPost(cell, side))
            sketch.addTrim(slot, {DrawKind::Post, Plane::front(cell)});
    }
    addFace(sketch, Side::Left);
    addFace(sketch, Side::Right);
    addFloorDecorations(sketch);
    addLightShaft(sketch);
    addThings(sketch, Row::Back);
    addDoor(sketch);
    addThings(sketch, Row::Front);
    return sketch.take();
}

} // namespace dm
