#pragma once

#include "game/ui/input/CommandQueue.h"
#include "game/ui/sheet/PartySheet.h"

namespace dm::sheet {

/// What the player has open on the sheet, and has asked of the party through it. The pages read and change it.
struct Desk {
    const World& world;
    /// The game as it will be once the orders are carried out, so that the sheet never waits for the party.
    GameState state = {};
    QList<Command> orders = {}; ///< Those that have not yet been handed to the queue.

    bool isOpen = false;
    SheetPage page = SheetPage::Pack;
    ChampionId subject = {};
    int who = 0;       ///< The subject's place in the ranks of `state`.
    int container = 0; ///< The serial of the one that is open.
    std::optional<ItemState> reading = {};
    int spell = 0; ///< An index into the party's book.
    int power = 1;

    std::optional<QPoint> cursor = {}; ///< The pointer, or the middle of what has the focus.
    bool isByKeys = false;
    std::optional<QPoint> firstPixel = {}; ///< Where the pointer was first seen on this page.
    bool hasLookedAround = false;          ///< The pointer or the focus has moved since.

    const Catalogs& catalogs() const { return world.dungeon().catalogs; }
    const Party& party() const { return state.party; }
    const Champion& champion() const { return party().champions[who]; }

    void show(SheetPage nextPage, int champion)
    {
        page = nextPage;
        who = champion;
        subject = party().champions.value(champion).type;
        reading.reset();
        firstPixel.reset();
        hasLookedAround = false;
    }
    /// Why the rules would refuse a command.
    Verdict trial(const Command& command) const
    {
        GameState copy = state;
        return CommandQueue::foresee(world, copy, command);
    }
    /// One that will be refused is sent too, so that the player is told why.
    Verdict order(const Command& command)
    {
        orders.append(command);
        return CommandQueue::foresee(world, state, command);
    }
};

} // namespace dm::sheet
