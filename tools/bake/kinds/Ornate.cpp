#include "tools/bake/kinds/Ornate.h"

namespace dm::bake {
namespace {

void addOnWalls(Sheet& sheet, const QString& name, const Model& model, bool isOutlined)
{
    sheet.add(name, icon(model, ornateIconSize));
    addOnFaces(sheet, name, model, Slot::FrontOrnate, isOutlined);
    addOnFaces(sheet, name, model, Slot::LeftOrnate, isOutlined);
}

} // namespace

std::vector<Setup> wallSetups(Slot slot)
{
    const bool isFront = slot == Slot::FrontOrnate || slot == Slot::FrontJamb;
    std::vector<Setup> setups;
    for (const auto& [cell, piece] : picturesFor(slot)) {
        const Plane wall = isFront ? Plane::front(cell) : Plane::left(cell);
        const Frame frame = against(wall, cell);
        const Shot shot{.area = piece.clip,
                        .lighting = torchOn(wall),
                        .backdrop = Backdrop{frame.origin, toVec3(wall.normal())},
                        .depthStep = isFront ? 0.09 : 0.3};
        setups.push_back({cell, piece, frame, shot});
    }
    return setups;
}

std::vector<Setup> floorSetups()
{
    std::vector<Setup> setups;
    for (const auto& [cell, piece] : picturesFor(Slot::FloorOrnate)) {
        const Frame frame{toVec3(projection::centreOf(cell))};
        const Shot shot{.area = piece.clip,
                        .lighting = torchOn(Plane::floor()),
                        .backdrop = Backdrop{frame.origin, {0, 1, 0}},
                        .depthStep = 0.35};
        setups.push_back({cell, piece, frame, shot});
    }
    return setups;
}

QImage floorIcon(const Model& model)
{
    return icon(placed(model, {{}, pitch(55)}), ornateIconSize);
}

void addOnFaces(Sheet& sheet, const QString& name, const Model& model, Slot slot, bool isOutlined)
{
    for (auto [cell, piece, frame, shot] : wallSetups(slot)) {
        shot.isOutlined = isOutlined && cell.ahead() < 2;
        addPiece(sheet, name, piece, placed(model, frame), shot);
    }
}

void addWallOrnate(Sheet& sheet, const QString& name, const Model& model)
{
    addOnWalls(sheet, name, model, true);
}

void addWallTracery(Sheet& sheet, const QString& name, const Model& model)
{
    addOnWalls(sheet, name, model, false);
}

void addFloorOrnate(Sheet& sheet, const QString& name, const Model& model)
{
    sheet.add(name, floorIcon(model));
    for (const auto& [cell, piece, frame, shot] : floorSetups())
        addPiece(sheet, name, piece, placed(model, frame), shot);
}

} // namespace dm::bake
