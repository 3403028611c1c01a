#include "tools/bake/kinds/Ornate.h"

namespace dm::bake {
namespace {

constexpr int iconSize = 64;

} // namespace

void addOnFaces(Sheet& sheet, const QString& name, const Model& model, Slot slot, bool isOutlined)
{
    for (const auto& [cell, piece] : picturesFor(slot)) {
        const bool isFront = slot == Slot::FrontOrnate || slot == Slot::FrontJamb;
        const Plane wall = isFront ? Plane::front(cell) : Plane::left(cell);
        const Frame frame = against(wall, cell);
        addPiece(sheet, name, piece, placed(model, frame),
                 {.lighting = torchOn(wall),
                  .backdrop = Backdrop{frame.origin, toVec3(wall.normal())},
                  .depthStep = isFront ? 0.09 : 0.3,
                  .isOutlined = isOutlined && cell.ahead() < 2});
    }
}

void addWallOrnate(Sheet& sheet, const QString& name, const Model& model)
{
    sheet.add(name, icon(model, iconSize));
    addOnFaces(sheet, name, model, Slot::FrontOrnate, true);
    addOnFaces(sheet, name, model, Slot::LeftOrnate, true);
}

void addFloorOrnate(Sheet& sheet, const QString& name, const Model& model)
{
    sheet.add(name, icon(placed(model, {{}, pitch(55)}), iconSize));
    for (const auto& [cell, piece] : picturesFor(Slot::FloorOrnate)) {
        addPiece(sheet, name, piece, placed(model, {toVec3(projection::centreOf(cell))}),
                 {.lighting = torchOn(Plane::floor()), .backdrop = Backdrop{{}, {0, 1, 0}}, .depthStep = 0.35});
    }
}

} // namespace dm::bake
