#pragma once

#include "game/view/DrawList.h"
#include "game/view/effects/Particles.h"
#include "game/view/scene/Stage.h"

namespace dm {

/// Takes a picture from the point for which it was made to another, where it is as large as the projection says.
struct Move {
    ViewPoint from;
    ViewPoint to;
    QSizeF squeeze = {1, 1}; ///< Makes it smaller still.
};

/// How a picture is put into its piece, and what its entry is to say.
struct Drawing {
    DrawKind kind = DrawKind::Wall;
    Plane plane = {};
    QString type = {};
    Qt::AspectRatioMode aspect = Qt::IgnoreAspectRatio;
    std::optional<LightColour> light = {}; ///< Lit evenly by this, and not as its plane is.
    std::optional<Corner> corner = {};
    std::optional<Direction> side = {};
    int serial = 0;
    std::optional<Move> move = {};
    std::optional<QRegion> shape = {};
    std::optional<Retouch> retouch = {}; ///< Its glow is left as it is.
    ColourTable::Shared table = {};
    std::optional<ViewCell> cell = {}; ///< Where it belongs, if it is only painted with this cell.
    QRect clip = {{}, viewSize};
    std::optional<Mount> mount = {};  ///< For a flat picture, which goes there and not into the piece's box.
    std::optional<QPoint> slide = {}; ///< Moves a mounted picture by so many pixels.
};

/// The draw entries of one cell, as they are gathered. It places, animates and lights what it is given.
class CellSketch {
public:
    CellSketch(const Stage& stage, ViewCell cell);

    const Stage& stage() const { return m_stage; }
    ViewCell cell() const { return m_cell; }
    const SeenTile& tile() const { return m_stage.surroundings.at(m_cell); }
    /// Null if that slot is out of sight.
    const Piece* piece(Slot slot) const { return m_stage.studio.table.piece(m_cell, slot); }
    /// The light on a thing that stands there.
    LightColour lightAt(ViewPoint point) const { return m_lighting.onSpot(point); }

    void add(const Picture& picture, const Piece& piece, const Drawing& drawing);
    /// A picture that was made at run time.
    void add(const QString& name, const PlacedPicture& picture, const Drawing& drawing);
    /// One entry for them all, which acts through the drawing's table.
    void add(const QString& name, const Particles& particles, const Drawing& drawing);
    void add(DrawEntry entry) { m_list.push_back(std::move(entry)); }
    /// A floor, ceiling or wall, which shows as its twin on alternate steps. `salt` picks its variant.
    void addMasonry(Slot slot, Slot mirroredSlot, const Drawing& drawing, int salt);
    /// Any other piece of the wall set.
    void addTrim(Slot slot, const Drawing& drawing);

    /// What is added while this is set keeps its place in the view as the party rides.
    void setWithParty(bool isWithParty) { m_isWithParty = isWithParty; }

    DrawList take() { return std::move(m_list); }

private:
    PlacedPicture place(const Sprite& sprite, const Piece& piece, const Drawing& drawing) const;
    void addEntry(const QString& name, const PlacedPicture& picture, const Piece& piece, const Drawing& drawing);
    LightMap lightFor(const Drawing& drawing, const QRect& area) const;
    uint scatter(int salt) const;

    const Stage& m_stage;
    ViewCell m_cell;
    CellLighting m_lighting;
    DrawList m_list;
    bool m_isWithParty = false;
};

/// The pixels that a flat shape in space covers.
QRegion regionOf(std::initializer_list<ViewPoint> corners);
/// The same for a level square.
QRegion squareAround(ViewPoint middle, double halfSide);

} // namespace dm
