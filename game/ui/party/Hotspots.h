#pragma once

#include "game/rules/Command.h"
#include "game/ui/party/RunePad.h"

#include <QRect>

namespace dm {

inline constexpr std::array bothHands{GearSlot::Main, GearSlot::Off};

/// A part of the party's controls that answers to the pointer. The same list is painted and clicked.
struct Hotspot {
    enum class Kind : std::uint8_t {
        // On a champion's card.
        Name,
        Portrait,
        Bars,
        Hand,
        Action,

        Caster,
        Rune,
        Cast,
        Undo,
        Recast,
        Book,
        Held, ///< What the player has in hand.
        Sleep,
    };

    Kind kind = Kind::Name;
    QRect box;
    int champion = 0;
    GearSlot hand = GearSlot::Main;
    int index = 0; ///< Among the actions of that hand, or the runes of that row.
    RuneRow row = RuneRow::Power;

    bool isOnCard() const { return kind <= Kind::Action; }
    Pocket pocket() const { return {champion, hand}; }
    bool operator==(const Hotspot&) const = default;
};

/// A champion's name above the runes.
QRect casterBox(int champion);
QList<Hotspot> hotspotsOf(const Catalogs& catalogs, const Party& party, const RunePad& runes);

} // namespace dm
