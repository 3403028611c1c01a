#include "tools/bake/kinds/WallSet.h"

#include "tools/bake/kinds/Ornate.h"

namespace dm::bake {
namespace {

using namespace projection;

Plane planeOf(Slot slot, ViewCell cell)
{
    switch (slot) {
    case Slot::Floor:
        return Plane::floor();
    case Slot::Ceiling:
        return Plane::ceiling();
    case Slot::LeftWall:
        return Plane::left(cell);
    case Slot::RightWall:
        return Plane::right(cell);
    default:
        return Plane::front(cell);
    }
}

/// Whether the middle of the pixel shows the cell's own share of the plane. Every pixel falls to some surface.
bool isOnCell(const Plane& plane, ViewCell cell, QPoint pixel)
{
    constexpr double slack = 1e-6;
    const Vec3 point = toVec3(plane.pointAt(QPointF(pixel) + QPointF(0.5, 0.5))) - toVec3(centreOf(cell));
    return std::max(std::abs(point.x), std::abs(point.z)) <= halfTile + slack && point.y >= -slack &&
           point.y <= wallHeight + slack;
}

void addSurface(Sheet& sheet, const QString& name, const WallSet::Surface& surface, int variants,
                std::initializer_list<Slot> places)
{
    for (int variant = 0; variant < variants; ++variant) {
        const Model model = surface(variant);
        for (const Slot slot : places) {
            for (Wanted wanted : picturesFor(slot)) {
                const Plane plane = planeOf(slot, wanted.cell);
                if (variant > 0)
                    wanted.piece.role += '.' + QString::number(variant + 1);
                addPiece(sheet, name, wanted.piece, placed(model, against(plane, wanted.cell)),
                         {.lighting = torchOn(plane),
                          .stencil = [&](QPoint pixel) { return isOnCell(plane, wanted.cell, pixel); },
                          .samples = wanted.cell.ahead() < 2 ? 2 : 3,
                          .depthStep = 0,
                          .ditherSwing = 0.019});
            }
        }
    }
}

/// `offset` is from the middle of the tile's floor.
void addFitting(Sheet& sheet, const QString& name, const Model& model, Slot slot, Vec3 offset, const Shot& shot = {})
{
    for (const auto& [cell, piece] : picturesFor(slot))
        addPiece(sheet, name, piece, placed(model, {toVec3(centreOf(cell)) + offset}), shot);
}

void addDoorFrame(Sheet& sheet, const QString& name, const WallSet& wallSet)
{
    Model sideWithArch = wallSet.framePier;
    sideWithArch.place(wallSet.frameArch);
    const auto add = [&](const Wanted& wanted, const Model& model, Vec3 offset) {
        const Vec3 centre = toVec3(centreOf(wanted.cell));
        // The backdrop is the leaf, or whatever shows through the open door: the frame shades both.
        addPiece(sheet, name, wanted.piece, placed(model, {centre + offset}),
                 {.backdrop = Backdrop{centre + Vec3{0, 0, offset.z - 0.02}, {0, 0, 1}}, .depthStep = 0.14});
    };
    for (const Wanted& wanted : picturesFor(Slot::FrameTop))
        add(wanted, wallSet.frameArch, {});
    for (const Wanted& wanted : picturesFor(Slot::FrameLeft))
        add(wanted, wanted.cell.row == 0 ? sideWithArch : wallSet.framePier, {});
    for (const Wanted& wanted : picturesFor(Slot::DoorButton))
        add(wanted, wallSet.doorButton, toVec3(layout::doorButton));
}

} // namespace

void addWallSet(Sheet& sheet, const QString& name, const WallSet& wallSet)
{
    const Shot swatch{.camera = Camera::flat(36, {32, 72}), .area = {0, 0, 64, 64}};
    sheet.add(name, take(wallSet.frontWall(0), swatch).solid);

    addSurface(sheet, name, wallSet.frontWall, wallSet.wallVariants, {Slot::FrontWall});
    addSurface(sheet, name, wallSet.sideWall, wallSet.wallVariants, {Slot::LeftWall, Slot::RightWall});
    addSurface(sheet, name, wallSet.floor, wallSet.floorVariants, {Slot::Floor});
    addSurface(sheet, name, wallSet.ceiling, wallSet.floorVariants, {Slot::Ceiling});

    addFitting(sheet, name, wallSet.post, Slot::LeftPost, {-halfTile, 0, -halfTile},
               {.lighting = Lighting::torch({0.35, 0.45, 0.82}), .depthStep = 0.2});
    addFitting(sheet, name, wallSet.beam, Slot::Beam, {0, 0, -halfTile}, {.lighting = Lighting::torch({0, -0.6, 0.8})});
    addDoorFrame(sheet, name, wallSet);
    addOnFaces(sheet, name, wallSet.jamb, Slot::FrontJamb, false);
    addOnFaces(sheet, name, wallSet.jamb, Slot::LeftJamb, false);
}

} // namespace dm::bake
