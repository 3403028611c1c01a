#pragma once

#include "common/art/ArtLibrary.h"
#include "game/view/DrawList.h"
#include "game/view/light/CellLighting.h"
#include "game/view/scene/PictureFitter.h"

namespace dm {

/// What all the cells of one view share.
struct Stage {
    const ArtLibrary& art;
    const ViewTable& table;
    PictureFitter& fitter;
    const GameState& state;
    const Catalogs& catalogs;
    Surroundings surroundings;
    std::vector<Lamp> lamps;
    /// The level's wall set, and the built-in one that fills in what it lacks.
    std::array<ImageRef, 2> wallSets;
    /// Floors, ceilings and walls are mirrored on alternate steps, so that walking shows.
    bool isMirrored = false;
};

/// Turns one cell into its draw entries, in paint order.
class CellComposer {
public:
    CellComposer(const Stage& stage, ViewCell cell);

    DrawList compose() &&;

private:
    /// A sprite with its glowing pixels, if it has any.
    struct Picture {
        const Sprite* sprite = nullptr;
        const Sprite* glow = nullptr;
    };

    /// How a picture is put into its piece.
    struct Drawing {
        DrawKind kind = DrawKind::Wall;
        Plane plane;
        QString type = {};
        Qt::AspectRatioMode aspect = Qt::IgnoreAspectRatio;
        std::optional<ViewPoint> spot = {}; ///< Lit evenly, as at this point.
        std::optional<Corner> corner = {};
    };

    void addFace(Side side);
    void addPosts();
    void addItems(Slot slot, Corner corner, const QRect& clip = {{}, viewSize});
    void addDoor(const Door& door);
    void addLeaf(const Door& door, QPoint shift, const QRect& clip);

    void addMasonry(Slot slot, Slot mirroredSlot, const Drawing& drawing, int salt);
    void addFitting(Slot slot, const Drawing& drawing);
    void addDecorations(const Decorations& decorations, Slot slot, Drawing drawing);
    void add(const Picture& picture, const Piece& piece, const Drawing& drawing);
    LightMap lightFor(const Drawing& drawing, const QRect& area) const;

    Picture piecePicture(const ImageRef& image, const QString& role) const;
    Picture wholePicture(const ImageRef& image) const;
    Picture thingPicture(const ImageRef& image, const QString& role) const;
    Picture wallSetPicture(const QString& role, uint choice) const;
    uint scatter(int salt) const;

    const Stage& m_stage;
    ViewCell m_cell;
    const SeenTile& m_tile;
    CellLighting m_lighting;
    DrawList m_list;
};

} // namespace dm
