#pragma once

#include "game/rules/Rules.h"
#include "tests/support/Sketch.h"

#include <memory>

namespace dm::test {

/// A game to try mechanisms in, on the three halls of a Sketch, whose way of writing parameters and wires it shares.
/// Build it first; the first question or command starts the game.
class Rig {
public:
    Rig() = default;
    /// On a dungeon that is ready made.
    explicit Rig(Dungeon dungeon) { begin(std::move(dungeon)); }

    /// What follows goes on this level.
    Rig& on(int level);
    Rig& add(const sketch::Sketch& piece);
    Rig& offset(TilePos by);
    Rig& tile(TilePos at, const QString& type, const QString& id = {}, const QString& params = {});
    Rig& wall(TilePos at, const QString& side, const QString& type, const QString& id = {}, const QString& params = {});
    /// A door across the way east.
    Rig& door(TilePos at, const QString& id, const QString& params = {});
    Rig& device(const QString& type, const QString& id, const QString& params = {}, TilePos at = {0, 3});
    /// `where` is a corner, or the side of an alcove.
    Rig& item(TilePos at, const QString& where, const QString& type);
    Rig& marker(TilePos at, const QString& id);
    Rig& wire(const QString& from, const QString& to, int delay = 0);
    /// Puts a button called "button" on the wall that the party faces at the start, with a wire to each of `targets`.
    Rig& button(const QStringList& targets, const QString& params = {});

    /// Runs commands, written with semicolons between them.
    Rig& play(const QByteArray& script);
    Verdict refusalOf(const QByteArray& command);

    const World& world();
    const GameState& state();
    /// As `dm-tool play` gives it.
    QString word(const QString& id);
    /// Such as "Upper 0,1 east".
    QString party();
    /// Every item that lies somewhere, such as "Stone Upper 3,1 ne".
    QStringList lying();
    /// How often the last play() brought this about.
    qsizetype count(EventKind kind) const;

private:
    void begin(Dungeon dungeon);
    QString nameOf(Place place);

    sketch::Sketch m_sketch;
    int m_level = 0;

    std::unique_ptr<World> m_world;
    GameState m_state;
    Events m_events;
};

} // namespace dm::test
