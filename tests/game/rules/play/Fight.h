#pragma once

#include "game/rules/Rules.h"
#include "game/rules/Summary.h"
#include "game/rules/movement/Items.h"
#include "game/rules/party/Stats.h"
#include "tests/game/Shorthand.h"
#include "tests/support/Sketch.h"

namespace dm::test {

/// A group that looks west, toward where a Sketch's party starts, unless told otherwise.
inline sketch::Sketch foes(TilePos at, const QString& type, int count = 1, const QString& params = {},
                           const QString& facing = "west", const QString& id = {})
{
    using sketch::attribute;
    return sketch::element(
        "monster", at, attribute("type", type) + attribute("count", count) + attribute("facing", facing), id, params);
}

/// Puts `<item>` elements into the one element of a piece.
inline sketch::Sketch holding(sketch::Sketch piece, const QString& items)
{
    QString& xml = piece.contents[0];
    xml.insert(xml.lastIndexOf("</"), items);
    return piece;
}

inline sketch::Sketch dark(int light = 0)
{
    return {.attributes = {sketch::attribute("light", light)}};
}

/// A game in a Sketch whose state a test may set up by hand. The party is Haldreth, Torvuk, Oyelle and Thessim.
struct Fight {
    explicit Fight(const sketch::Sketch& pieces = {}) : world(pieces.dungeon()), state(world.newGame())
    {
        beginGame(world, state);
    }

    const Catalogs& catalogs() const { return world.dungeon().catalogs; }
    Champion& hero(int index) { return state.party.champions[index]; }
    Stats stats(int index) { return Stats::of(catalogs(), hero(index)); }
    Group& group(int index = 0) { return state.monsters[index]; }
    TilePos groupTile(int index = 0) { return group(index).pose.place.tile; }
    QString word(const QString& id) const { return stateWords(world, state).value(id); }
    QString nameOf(const ItemState* item) const { return item ? catalogs().items[item->type].name : QString(); }
    QString in(int index, GearSlot slot) { return nameOf(hero(index).itemIn(slot)); }

    ItemState make(const QString& type)
    {
        Scene scene{world, state};
        return makeItem(scene, Content{catalogs().items.idOf(type).value_or(ItemId())});
    }
    void give(int index, GearSlot slot, const QString& type)
    {
        if (const ItemState* old = hero(index).itemIn(slot))
            spend(state, *old);
        hero(index).gear.insert(slot, make(type));
    }
    /// Every skill at its highest, and everything full.
    void train(int index)
    {
        hero(index).experience.values.fill(experienceFor(highestLevel));
        hero(index).health = stats(index).maxHealth;
        hero(index).stamina = stats(index).maxStamina;
        hero(index).mana = stats(index).maxMana;
    }
    /// The first group does nothing unless it is stunned, and does not die.
    void makeDummies()
    {
        group().begin(Deed::Waiting, 100000);
        for (Monster& monster : group().members)
            monster.health = 9000;
    }

    /// Runs commands, written with semicolons between them, and keeps their events.
    Fight& play(const QByteArray& script)
    {
        events.clear();
        for (const Command& command : commands(script)) {
            events += passTime(world, state, ticksUntilReady(state, command));
            events += perform(world, state, command).events;
            events += passTime(world, state, state.party.busyTicks);
        }
        return *this;
    }
    /// Lets ticks pass up to the first with such an event. False if none comes within a minute.
    bool await(EventKind kind)
    {
        events.clear();
        for (int tick = 0; tick < 60 * ticksPerSecond && count(kind) == 0; ++tick)
            events += passTime(world, state);
        return count(kind) > 0;
    }
    Verdict refusalOf(const QByteArray& command) const
    {
        GameState trial = state;
        const Verdict refusal = perform(world, trial, commands(command).first()).refusal;
        if (refusal && trial != state)
            qFatal("A refused command changed the state: %s", command.constData());
        return refusal;
    }

    int count(EventKind kind) const { return static_cast<int>(std::ranges::count(events, kind, &Event::kind)); }
    QList<int> amounts(EventKind kind) const
    {
        QList<int> found;
        for (const Event& event : events) {
            if (event.kind == kind)
                found.append(event.amount);
        }
        return found;
    }
    int total(EventKind kind) const
    {
        const QList<int> all = amounts(kind);
        return std::accumulate(all.begin(), all.end(), 0);
    }
    /// The champions of such events.
    std::set<int> who(EventKind kind) const
    {
        std::set<int> found;
        for (const Event& event : events) {
            if (event.kind == kind)
                found.insert(event.champion.value_or(-1));
        }
        return found;
    }
    QStringList lyingAt(Place place) const
    {
        QStringList names;
        for (const Corner corner : allCorners) {
            for (const ItemState& item : state.piles.value({place, corner}))
                names.append(nameOf(&item));
        }
        return names;
    }

    World world;
    GameState state;
    Events events;
};

} // namespace dm::test
