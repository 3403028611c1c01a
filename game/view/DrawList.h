#pragma once

#include "game/rules/GameState.h"
#include "game/view/light/LightMap.h"
#include "game/view/table/Projection.h"

#include <QImage>
#include <QJsonArray>
#include <vector>

namespace dm {

enum class DrawKind : std::uint8_t {
    Floor,
    Ceiling,
    Wall,
    Post,
    Beam,
    WallOrnate,
    FloorOrnate,
    Item,
    Door,
    DoorOrnate,
    DoorButton,
    FrameTop,
    FrameLeft,
    FrameRight,
    FrameFace, ///< The jamb on a Door Side face that is seen from the front.
    Doorway,   ///< The jamb to either side of a party that stands in a door.
    Glow,      ///< The pixels of the entry before it that shine by themselves.
};

/// One picture to draw.
struct DrawEntry {
    DrawKind kind = DrawKind::Floor;
    ViewCell cell;
    Place place;                  ///< The tile that it belongs to.
    std::optional<Corner> corner; ///< Where an item lies.
    QString type;                 ///< The catalog entry that it shows, if it is not just part of the wall set.
    QString sprite;
    QImage image; ///< Premultiplied, and the size of `rect`.
    QRect rect;
    QRect clip;
    bool flipped = false;
    LightMap light;

    QRect visibleRect() const { return rect & clip; }
};

/// In paint order.
using DrawList = std::vector<DrawEntry>;

/// "wall", "door-button"
QString nameOf(DrawKind kind);

/// The entry whose solid pixel shows at `point`, or null. Shadows and glows let a click through.
const DrawEntry* entryAt(const DrawList& list, QPoint point);

/// The list as `dm-tool render --list` prints it.
QJsonArray toJson(const DrawList& list);

} // namespace dm
