#pragma once

#include "editor/document/Transaction.h"
#include "editor/tools/Glyph.h"
#include "editor/tools/Swatch.h"

#include <QRegion>

namespace dm::editor {

enum class ToolId : std::uint8_t {
    Select,
    Dig,
    Tile,
    Wall,
    Door,
    Rail,
    Ornate,
    Item,
    Monster,
    Device,
    Marker,
    Wire,
    Start,
    Line,
    Rectangle,
    Room,
    Fill,
    Eyedropper,
    Eraser,
    Borrowed, ///< Any that the ToolBox holds for one job.
};

/// What the pointer is over. It may be outside the level.
struct Target {
    Place place;
    Direction side = Direction::North; ///< The nearest face.
    Corner corner = Corner::NorthWest; ///< The nearest corner.
    bool isOnFace = false;             ///< Close enough to mean the face and not the floor.
    QPointF spot = {0.5, 0.5};         ///< Where in the tile, from 0 to 1 each way.

    FacePlace face() const { return {place, side}; }
    /// A pointer that only wavers has not reached another target.
    bool operator==(const Target& other) const
    {
        return face() == other.face() && corner == other.corner && isOnFace == other.isOnFace;
    }
};

/// How a tool is being used.
struct Gesture {
    bool erases = false;   ///< The right button.
    bool isNarrow = false; ///< Shift: leave the neighbours alone.
    bool adds = false;     ///< Ctrl: keep what there is.

    bool operator==(const Gesture&) const = default;
};

/// A press and the drag that follows it. `current` is on the tile of `previous` or one that shares an edge with it.
struct Stroke {
    Gesture gesture;
    Target first;
    Target previous;
    Target current;
};

/// What a click would work on, for the map to show under the pointer.
struct Ghost {
    enum class Shape : std::uint8_t { Tile, Face, Edge, Door, Arrow, Box };

    Shape shape = Shape::Tile;
    Place place;
    Direction side = Direction::North; ///< Of a face; the way that a door's passage runs or an arrow points.
    ImageRef picture = {};
    QRectF box = {};      ///< A part of the tile, as in TileLayout.h.
    QString caption = {}; ///< A few words to show beside it.
    bool removes = false;

    bool operator==(const Ghost&) const = default;
};

/// Turns strokes into edits.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    struct Info {
        ToolId id = ToolId::Select;
        Glyph glyph = {};
        QString name;
        Qt::Key key = Qt::Key_unknown;
        QString hint;
        QString paintText; ///< For the undo menu.
        QString eraseText;
        QList<Shelf> shelves = {}; ///< Those whose swatches it paints with.
    };

    explicit Tool(Info info) : m_info(std::move(info)) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    const Info& info() const { return m_info; }
    const Swatch& swatch() const { return m_swatch; }
    void setSwatch(const Swatch& swatch) { m_swatch = swatch; }
    /// What it paints with until the author chooses.
    virtual Swatch firstSwatch(const Catalogs& catalogs) const;

    virtual void press(Transaction& edit, const Stroke& stroke) = 0;
    virtual void drag(Transaction& /*edit*/, const Stroke& /*stroke*/) {}
    /// The button has been let go. A stroke that is cut short does not get here.
    virtual void release(Transaction& /*edit*/, const Stroke& /*stroke*/) {}
    virtual Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture gesture) const = 0;
    /// For a tool whose click spreads: the tiles that it would reach, which are the same from any one of them.
    virtual QRegion coverage(const Dungeon& /*dungeon*/, Place /*place*/) const { return {}; }
    /// For a tool that drags out a shape: the box of tiles around it, which the map outlines and measures.
    virtual QRect extent(const Stroke& /*stroke*/) const { return {}; }
    /// For a tool that chooses a swatch: the one that a click would take.
    virtual std::optional<Swatch> sample(const Dungeon& /*dungeon*/, const Target& /*target*/) const { return {}; }

    /// For a tool that takes two clicks: what the first one chose.
    virtual std::optional<ObjectRef> anchor() const { return {}; }
    virtual void dropAnchor() {}
    /// Whether a drag matters in steps that are finer than a corner.
    virtual bool slides() const { return false; }
    /// Whether a drag matters only for where it has got to, and so may skip the tiles on its way.
    virtual bool skips() const { return false; }
    /// Whether a click may be tried on a copy of the tiles around it, for a ghost. It must not be remembered.
    virtual bool rehearses() const { return true; }
    /// For a borrowed tool: whether its job is done. It is asked after each stroke.
    virtual bool isSpent() const { return false; }

protected:
    ImageRef picture(const Dungeon& dungeon) const;
    /// Gives an object that it has just made the swatch's parameters.
    void dress(Transaction& edit, const ObjectRef& object) const;

private:
    Info m_info;
    Swatch m_swatch;
};

/// The main direction from one tile to another.
Direction directionTo(TilePos from, TilePos to);
/// The tiles after `from` up to `to`, each sharing an edge with the last, as near to a straight line as that allows.
QList<TilePos> pathBetween(TilePos from, TilePos to);

} // namespace dm::editor
