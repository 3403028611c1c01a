#pragma once

#include "game/ui/menu/MenuPage.h"

namespace dm {

/// Where the parts of a page are, in the screen's pixels.
struct MenuGeometry {
    QRect tablet;
    QRect title;
    QRect text;
    QRect entry;
    QList<QRect> choices;

    explicit MenuGeometry(const MenuPage& page);

    /// The mark on a card that deletes it.
    QRect crossOf(int card) const;
    std::optional<int> choiceAt(QPoint pixel) const;
    /// The nearest choice in a direction, or `from` if there is none.
    int neighbour(int from, QPoint direction) const;
};

} // namespace dm
