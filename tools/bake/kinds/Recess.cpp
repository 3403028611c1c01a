#include "tools/bake/kinds/Recess.h"

#include <QPainter>

namespace dm::bake {

void addWallRecess(Sheet& sheet, const QString& name, const Model& model, Vec2 openingLow, Vec2 openingHigh)
{
    sheet.add(name, icon(model, 64));
    for (const Slot slot : {Slot::FrontOrnate, Slot::LeftOrnate}) {
        for (const auto& [cell, piece] : picturesFor(slot)) {
            const bool isFront = slot == Slot::FrontOrnate;
            const Plane wall = isFront ? Plane::front(cell) : Plane::left(cell);
            const Frame frame = against(wall, cell);
            const Model inPlace = placed(model, frame);
            QPolygonF opening;
            for (const Vec2 corner :
                 {openingLow, {openingHigh.x, openingLow.y}, openingHigh, {openingLow.x, openingHigh.y}})
                opening << Camera::perspective().project(frame.toOuter({corner.x, corner.y, 0}));

            const Shot plain{.area = piece.clip, .lighting = torchOn(wall), .depthStep = isFront ? 0.09 : 0.3};
            Shot outside = plain;
            outside.backdrop = Backdrop{frame.origin, toVec3(wall.normal())};
            outside.isOutlined = cell.ahead() < 2;
            Shot inside = plain;
            inside.stencil = [&](QPoint pixel) {
                return opening.containsPoint(pixel + QPointF(0.5, 0.5), Qt::OddEvenFill);
            };

            Picture picture = take(inPlace, outside);
            QPainter(&picture.solid).drawImage(0, 0, take(inPlace, inside).solid);
            sheet.addPiece(name + '/' + piece.role, picture, piece.box);
        }
    }
}

} // namespace dm::bake
