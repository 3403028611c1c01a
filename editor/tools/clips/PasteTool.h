#pragma once

#include "editor/document/clips/Orientation.h"
#include "editor/tools/clips/Carrier.h"

namespace dm::editor {

class ToolBox;

/// Holds a clip by its middle under the pointer. A click puts it down, and with Shift keeps it for another.
class PasteTool : public Carrier {
public:
    /// Takes one up, with a clip that was made or read with the document's catalogs. `text` follows "Undo".
    static void takeUp(ToolBox& tools, Document& document, const Clip& clip, const QString& text);

    PasteTool(const Clip& clip, const QString& text);
    ~PasteTool() override;
    Q_DISABLE_COPY_MOVE(PasteTool)

    void turn(Orientation step, Document& document);

    void press(Transaction& edit, const Stroke& stroke) override;
    void release(Transaction& edit, const Stroke& stroke) override;
    Ghost ghost(const Dungeon& dungeon, const Target& target, Gesture gesture) const override;
    bool isSpent() const override { return m_isSpent; }
    bool skips() const override { return true; }
    std::optional<Load> load(const std::optional<Place>& pointer) const override;

private:
    static QString hintFor(const Clip& clip);
    QRect tilesAt(TilePos pointer) const;

    Dungeon m_unturned;
    Orientation m_way;
    Clip m_clip;
    bool m_isSpent = false;
};

} // namespace dm::editor
