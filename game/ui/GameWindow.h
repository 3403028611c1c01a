#pragma once

#include "game/view/Renderer.h"

#include <QWidget>
#include <memory>

namespace dm {

/// The game in a window of its own. W or Up steps forward, Q and E turn, Space uses; docs/playing.md has the rest.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    GameWindow(std::shared_ptr<const Renderer> renderer, Dungeon dungeon, Pose start, QWidget* parent = nullptr);
    ~GameWindow() override;

    const GameState& state() const;

    /// Parts the game from the real clock, so that time passes only in advance().
    void stopClock();
    /// Lets time pass at once. A key pressed while the party is busy waits for it: 10 ticks cover any step or turn.
    void advance(int ticks);
};

} // namespace dm
