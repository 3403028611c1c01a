#pragma once

#include "editor/document/Transaction.h"
#include "editor/tools/Glyph.h"
#include "editor/tools/Swatch.h"

namespace dm::editor {

enum class ToolId : std::uint8_t { Select, Dig, Tile, Wall, Door, Ornate, Item, Start };

/// What the pointer is over. It may be outside the level.
struct Target {
    Place place;
    Direction side = Direction::North; ///< The nearest face.
    Corner corner = Corner::NorthWest; ///< The nearest corner.
    bool isOnFace = false;             ///< Close enough to mean the face and not the floor.

    FacePlace face() const { return {place, side}; }
    bool operator==(const Target&) const = default;
};

/// How a tool is being used.
struct Gesture {
    bool erases = false;   ///< The right button.
    bool isNarrow = false; ///< Shift: leave the neighbours alone.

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
    enum class Shape : std::uint8_t { Tile, Face, Edge, Corner, Door, Arrow };

    Shape shape = Shape::Tile;
    Place place;
    Direction side = Direction::North; ///< Of a face; the way that a door's passage runs or an arrow points.
    Corner corner = Corner::NorthWest;
    ImageRef picture = {};

    bool operator==(const Ghost&) const = default;
};

/// Turns strokes into edits.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    struct Info {
        ToolId id = ToolId::Select;
        Glyph glyph = Glyph::Select;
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

    virtual void press(Transaction& edit, const Stroke& stroke) const = 0;
    virtual void drag(Transaction& /*edit*/, const Stroke& /*stroke*/) const {}
    virtual Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture gesture) const = 0;

protected:
    ImageRef picture(const Dungeon& dungeon) const;
    /// The face that is meant: pointing just behind a wall, into the rock, means that wall.
    static FacePlace faceAimedAt(const Dungeon& dungeon, const Target& target);

private:
    Info m_info;
    Swatch m_swatch;
};

std::unique_ptr<Tool> makeSelectTool();
std::unique_ptr<Tool> makeDigTool();
std::unique_ptr<Tool> makeTileTool();
std::unique_ptr<Tool> makeWallTool();
std::unique_ptr<Tool> makeDoorTool();
std::unique_ptr<Tool> makeOrnateTool();
std::unique_ptr<Tool> makeItemTool();
std::unique_ptr<Tool> makeStartTool();

/// The ghost that outlines an object.
Ghost outlineOf(const Dungeon& dungeon, const ObjectRef& object);
/// The main direction from one tile to another.
Direction directionTo(TilePos from, TilePos to);

} // namespace dm::editor
