#include "tools/bake/kinds/Recess.h"

#include "tools/bake/kinds/Ornate.h"

#include <QPainter>

namespace dm::bake {

void addWallRecess(Sheet& sheet, const QString& name, const Model& model, Vec2 openingLow, Vec2 openingHigh)
{
    sheet.add(name, icon(model, ornateIconSize));
    for (const Slot slot : {Slot::FrontOrnate, Slot::LeftOrnate}) {
        for (const auto& [cell, piece, frame, shot] : wallSetups(slot)) {
            const Model inPlace = placed(model, frame);
            QPolygonF opening;
            for (const Vec2 corner :
                 {openingLow, {openingHigh.x, openingLow.y}, openingHigh, {openingLow.x, openingHigh.y}})
                opening << Camera::perspective().project(frame.toOuter({corner.x, corner.y, 0}));

            Shot outside = shot;
            outside.isOutlined = cell.ahead() < 2;
            Shot inside = shot;
            inside.backdrop.reset();
            inside.stencil = [&](QPoint pixel) { return covers(opening, pixel); };

            Picture picture = take(inPlace, outside);
            QPainter(&picture.solid).drawImage(0, 0, take(inPlace, inside).solid);
            sheet.addPiece(name + '/' + piece.role, picture, piece.box);
        }
    }
}

} // namespace dm::bake
