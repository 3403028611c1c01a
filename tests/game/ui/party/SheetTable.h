#pragma once

#include "game/rules/party/Inventory.h"
#include "game/ui/sheet/pages/Pages.h"
#include "game/view/table/ScreenLayout.h"
#include "tests/support/Sketch.h"

#include <QKeyEvent>

namespace dm::test {

inline constexpr int knight = 0;
inline constexpr int delver = 1;
inline constexpr int priest = 2;
inline constexpr int wizard = 3;

inline QPoint middleOf(const QRect& box)
{
    return box.center() + screen::view.topLeft();
}

/// A game with its sheet open, served as a window serves it.
struct SheetTable {
    World world;
    GameState state;
    CommandQueue queue;
    PartySheet sheet;
    Events events;

    explicit SheetTable(const Dungeon& dungeon = sketch::Sketch().dungeon())
        : world(dungeon), state(world.newGame()), sheet(world, state, queue)
    {
        beginGame(world, state);
        sheet.open(SheetPage::Pack);
    }

    const Catalogs& catalogs() const { return world.dungeon().catalogs; }
    Champion& champion(int who = knight) { return state.party.champions[who]; }
    ItemState make(const QString& type) { return {catalogs().items.idOf(type).value_or(ItemId()), ++state.itemsMade}; }
    ItemState& give(GearSlot slot, const QString& type) { return champion().gear[slot] = make(type); }
    QString nameOf(const ItemState* item) const { return item ? catalogs().items[item->type].name : QString(); }
    QString in(GearSlot slot, int who = knight) const { return nameOf(itemIn(state.party, {who, slot})); }
    QString hand() const { return nameOf(state.party.hand ? &*state.party.hand : nullptr); }
    bool has(int who, const QString& type) const
    {
        return findItem(state.party, who, [&](const ItemState& item) { return nameOf(&item) == type; }).has_value();
    }

    void serve()
    {
        while (const std::optional<Command> command = sheet.takeCommand())
            queue.add(*command);
        while (const std::optional<Command> command = queue.take(state))
            events += perform(world, state, *command).events;
    }
    void drag(const QRect& from, const QRect& to, Qt::KeyboardModifiers modifiers = {})
    {
        sheet.press(middleOf(from), Qt::LeftButton, modifiers);
        serve();
        sheet.pointAt(middleOf(to));
        sheet.release(middleOf(to));
        serve();
    }
    void click(const QRect& box, Qt::KeyboardModifiers modifiers = {}) { drag(box, box, modifiers); }
    void rightClick(const QRect& box)
    {
        sheet.press(middleOf(box), Qt::RightButton);
        serve();
    }
    void type(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys) {
            sheet.press(QKeyEvent(QEvent::KeyPress, key, {}));
            serve();
        }
    }
    QString tooltip() const { return sheet.tooltip().value_or(Tooltip()).description.toText(); }
};

} // namespace dm::test
