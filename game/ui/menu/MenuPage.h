#pragma once

#include <QImage>
#include <functional>
#include <optional>

namespace dm {

using MenuAction = std::function<void()>;

/// A button, or the card of a saved game.
struct MenuChoice {
    QString text;
    MenuAction choose;
    QString detail = {};  ///< On a card, under the text.
    QString caption = {}; ///< On a card, over the foot of the picture.
    QImage picture = {};
    MenuAction remove = {};
};

/// What a menu shows at one time. It says what there is; MenuGeometry says where.
struct MenuPage {
    enum class Form : std::uint8_t {
        List,   ///< A column of buttons.
        Ledger, ///< Cards above a row of buttons.
        Note,   ///< Words, and perhaps a line to type in, above a row of buttons.
    };
    static constexpr int mostCards = 6;

    Form form = Form::List;
    QString title;
    QString text = {};
    QList<MenuChoice> cards = {};
    QList<MenuChoice> buttons = {};
    MenuAction back = {};
    std::optional<QString> entry = {};
    int firstFocus = 0;

    /// Choices are numbered with the cards first.
    int count() const { return static_cast<int>(cards.size() + buttons.size()); }
    bool isCard(int index) const { return index < cards.size(); }
    const MenuChoice& choice(int index) const { return isCard(index) ? cards[index] : buttons[index - cards.size()]; }
};

} // namespace dm
