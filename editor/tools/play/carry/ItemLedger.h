#pragma once

#include "editor/tools/play/carry/LevelMap.h"
#include "game/rules/GameState.h"

#include <QSet>

namespace dm::editor {

/// Tells which of the author's items an edit has left alone, and renumbers a game's items to suit the edited dungeon.
/// An item of the author's thus always has the serial that a new game would give it, and is known again after the next
/// edit, wherever play has taken it.
class ItemLedger {
public:
    /// Both are new games with no party: of the dungeon before the edit, and after.
    ItemLedger(const GameState& before, const GameState& after, const LevelMap& levels);

    /// Notes that these two are one item of the author's.
    void match(const ItemState& old, const ItemState& now);
    /// Whether the author has taken it away, or changed it, while it lay where they had put it.
    bool isWithdrawn(const ItemState& item, Spot spot) const;
    /// Whether an item of the edited dungeon is new to it.
    bool isAdded(const ItemState& item) const { return !m_matched.contains(item.serial); }

    void renumber(ItemState& item);
    int serialFor(int serial);
    int highestSerial() const { return m_highest; }

private:
    QHash<int, int> m_serials;
    QSet<int> m_matched;
    QHash<int, Spot> m_withdrawn;
    int m_highest;
};

/// Those inside others included.
int countItems(const GameState& state);

} // namespace dm::editor
