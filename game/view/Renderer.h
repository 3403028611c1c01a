#pragma once

#include "common/art/ArtLibrary.h"
#include "game/rules/world/World.h"
#include "game/view/DrawList.h"
#include "game/view/table/ViewTable.h"

#include <memory>

class QPainter;

namespace dm {

struct Studio;

/// The first-person view: state to draw list, and draw list to pixels. For one thread.
class Renderer {
public:
    /// Reads the view table from the data folder.
    static Result<std::shared_ptr<const Renderer>> load(const QString& dataFolder);
    Renderer(const QString& dataFolder, ViewTable table);
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    /// The pictures behind the view, for whoever else needs icons.
    const ArtLibrary& art() const;
    /// As ArtLibrary's shelve() and forget(), along with all that was made from those pictures.
    void shelveArt(ArtFolder folder) const;
    void forgetArt(const Location& folder) const;

    /// What the party sees. Flames and the like are animated by the state's tick.
    DrawList drawList(const World& world, const GameState& state) const;
    /// What goes by as the party rides: the view from any pose, without the trains that go with it.
    DrawList scenery(const World& world, const GameState& state, Pose pose) const;

private:
    std::unique_ptr<Studio> m_studio;
};

/// The finished view, `viewSize` pixels.
QImage paintView(const DrawList& list);

/// Only those trains, over other scenery. What the list has in front of them still hides them.
QImage paintTrainOver(const QImage& scenery, const DrawList& list);

/// Boxes and names every piece and clip rectangle, over a view that the painter shows in `target`.
void paintDebugOverlay(QPainter& painter, const QRect& target, const DrawList& list);

} // namespace dm
