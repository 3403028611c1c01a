#include "tools/bake/kinds/DoorLeaf.h"

namespace dm::bake {
namespace {

/// Flat, since a leaf slides about and serves every column.
Camera cameraOn(ViewCell cell, double height)
{
    const double z = projection::centreOf(cell).z;
    return Camera::flat(projection::scaleAt(z), projection::project({0, height, z}));
}

} // namespace

void addDoorLeaf(Sheet& sheet, const QString& name, const Model& model)
{
    for (const auto& [cell, piece] : picturesFor(Slot::Leaf)) {
        sheet.add(name + '_' + QString::number(cell.ahead()),
                  take(model, {.camera = cameraOn(cell, 0), .area = piece.box}));
    }
}

void addDoorOrnate(Sheet& sheet, const QString& name, const Model& model)
{
    sheet.add(name, icon(model, ornateIconSize));
    for (const auto& [cell, piece] : picturesFor(Slot::LeafOrnate)) {
        addPiece(sheet, name, piece, model,
                 {.camera = cameraOn(cell, layout::leafOrnateHeight),
                  .backdrop = Backdrop{{}, {0, 0, 1}},
                  .samples = 4,
                  .isOutlined = cell.ahead() < 3});
    }
}

void addDoorCut(Sheet& sheet, const QString& name, const Model& model)
{
    sheet.add(name, icon(model, ornateIconSize));
    for (const auto& [cell, piece] : picturesFor(Slot::LeafOrnate))
        addPiece(sheet, name, piece, model, {.camera = cameraOn(cell, layout::leafOrnateHeight), .samples = 4});
}

} // namespace dm::bake
