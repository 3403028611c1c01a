#pragma once

#include "editor/document/clips/Clip.h"
#include "editor/tools/Tool.h"

namespace dm::editor {

/// A tool that may hold a clip over the map, to put it down.
class Carrier : public Tool {
public:
    struct Load {
        const Clip* clip = nullptr; ///< Null if only its frame is shown.
        QRect tiles;                ///< Where it would come down.
    };

    using Tool::Tool;

    bool rehearses() const override { return false; }

    /// Nothing while it holds none. It lasts until the tool is next used.
    virtual std::optional<Load> load(const std::optional<Place>& pointer) const = 0;
};

} // namespace dm::editor
