#pragma once

#include <QImage>
#include <functional>
#include <optional>

class QKeyEvent;

namespace dm {

class ScreenFit;

using MenuAction = std::function<void()>;

/// A button, or the card of a saved game.
struct MenuChoice {
    QString text;
    MenuAction choose;
    QString detail = {};  ///< On a card, under the text.
    QString caption = {}; ///< On a card, over the foot of the picture.
    QImage picture = {};
    MenuAction remove = {};
    std::function<void(int direction)> adjust = {}; ///< For Left and Right, and the button's two halves.
};

/// What a menu shows at one time. It says what there is; MenuGeometry says where.
struct MenuPage {
    enum class Form : std::uint8_t {
        Title,  ///< A column of buttons under a large title, on a picture that fills the screen.
        List,   ///< A column of buttons.
        Ledger, ///< Cards above a row of buttons.
        Keys,   ///< The same, with each card a text beside a button that shows its detail.
        Map,    ///< Parchment above a row of buttons.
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
    QImage picture = {}; ///< Hides the game. It stays behind the pages that follow, until the menu is dismissed.

    /// For a page that has more than choices. `press` sees each key first, and returns whether it took it.
    std::function<void(QPainter&, const ScreenFit&)> paint = {};
    std::function<bool(const QKeyEvent&)> press = {};
    std::function<void(QPoint pixel)> click = {};

    bool isColumn() const { return form == Form::Title || form == Form::List; }

    /// Choices are numbered with the cards first.
    int count() const { return static_cast<int>(cards.size() + buttons.size()); }
    bool isCard(int index) const { return index < cards.size(); }
    const MenuChoice& choice(int index) const { return isCard(index) ? cards[index] : buttons[index - cards.size()]; }
};

} // namespace dm
