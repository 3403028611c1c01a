#pragma once

#include "game/rules/GameState.h"
#include "game/view/effects/ColourTable.h"
#include "game/view/table/Projection.h"

#include <QImage>
#include <QJsonArray>
#include <QRegion>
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
    FrameFace,   ///< The jamb on a Door Side face that is seen from the front.
    Doorway,     ///< The jamb to either side of a party that stands in a door.
    WallFitting, ///< The look of a face's own type: a button, a lock, an alcove, a grating.
    Inscription, ///< The words on a fitting.
    CeilingHole,
    Below, ///< A part of the next level, seen through a pit.
    Missile,
    Monster,
    Cloud,
    Portrait, ///< The champion's face in a mirror.
    Vision,   ///< What a charm shows beyond a wall or door.
    Rail,
    RailFitting, ///< A buffer's stop, or a switch's stand.
    Wagon,
    Shadow,
    Outline,
    Glow, ///< The pixels of the entry before it that shine by themselves.
};

/// One picture to draw.
struct DrawEntry {
    DrawKind kind = DrawKind::Floor;
    ViewCell cell;
    Place place;                  ///< The tile that it belongs to.
    std::optional<Corner> corner; ///< Where an item lies.
    QString type;                 ///< The catalog entry that it shows, if it is not just part of the wall set.
    QString sprite;
    QImage image; ///< The size of `rect`. It is premultiplied, or with a `table` nothing but alpha.
    QRect rect;
    QRect clip;
    bool flipped = false;
    LightMap light;
    std::optional<Direction> side = {}; ///< The face that it is on, or in whose alcove it lies.
    int serial = 0;                     ///< Of an item or a missile. The wagons of a train share one.
    std::optional<QRegion> shape = {};  ///< Clips it further, where a rectangle will not do.
    ColourTable::Shared table = {};     ///< If it has one, its picture is a density, which acts on what is behind it.
    bool isWithParty = false;           ///< It belongs to the train that the party rides in or pushes.

    QRect visibleRect() const { return rect & clip; }
    Site site() const { return {place, side}; }
    /// Where an item lies: on the floor or in an alcove. Nothing for other kinds.
    std::optional<Spot> spot() const;
    /// Whether it has a pixel at that point of the view, and one that is no shadow or haze.
    bool isSolidAt(QPoint point) const;
};

/// In paint order.
using DrawList = std::vector<DrawEntry>;

/// "wall", "door-button"
QString nameOf(DrawKind kind);

/// The entry whose solid pixel shows at `point`, or null. Shadows, clouds, glows, outlines, words, portraits and
/// visions let a click through.
const DrawEntry* entryAt(const DrawList& list, QPoint point);

/// Adds one outline around the whole item, fitting, button or train of which `part`, an entry of the list, is a part.
/// What is in front of the thing hides its outline too. References into the list do not survive this.
void addOutline(DrawList& list, const DrawEntry& part);

/// Gives each train one dark outline, with none between its wagons.
void outlineTrains(DrawList& list);

/// The list as `dm-tool render --list` prints it.
QJsonArray toJson(const DrawList& list);

} // namespace dm
