#pragma once

#include "game/rules/Rules.h"

#include <memory>

namespace dm::test {

/// A game to try mechanisms in: the levels Upper, Middle and Lower, each an open hall of 7 x 3 tiles over a row of
/// rock. The party starts at 0,1 of Upper, facing east. Build it first; the first question or command starts the game.
///
/// `params` are written as "isOnce|Key=Gold Key", and a wire's ends as "plate.pressed" and "gate.open".
class Rig {
public:
    /// What follows goes on this level.
    Rig& on(int level);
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
    Rig& add(const QString& tag, TilePos at, const QString& attributes, const QString& id, const QString& params);
    QString nameOf(Place place);

    std::array<QString, 3> m_contents;
    std::array<TilePos, 3> m_offsets{};
    size_t m_level = 0;
    QString m_wires;

    std::unique_ptr<World> m_world;
    GameState m_state;
    Events m_events;
};

} // namespace dm::test
