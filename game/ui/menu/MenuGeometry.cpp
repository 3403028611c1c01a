#include "game/ui/menu/MenuGeometry.h"

#include "game/view/table/MenuLayout.h"
#include "game/view/table/ScreenLayout.h"

namespace dm {
namespace {

constexpr int cardsInRow = 3;
constexpr int titleButtonsTop = 179;
constexpr int gap = 8;

QRect tabletOf(MenuPage::Form form)
{
    if (form == MenuPage::Form::List)
        return screen::menuList;
    return form == MenuPage::Form::Note ? screen::menuNote : screen::menuLedger;
}

/// One of `count` boxes in a row across the middle of the screen.
QRect inRow(int index, int count, int top, QSize size)
{
    const int pitch = size.width() + gap;
    return {{(screen::size.width() - count * pitch + gap) / 2 + index * pitch, top}, size};
}

QRect cardBox(const MenuPage& page, int card, int top)
{
    const int inColumn = static_cast<int>(page.cards.size() + 1) / 2;
    if (page.form == MenuPage::Form::Keys)
        return {{190 + card / inColumn * 280, top + card % inColumn * 32}, screen::quit.size()};
    return inRow(card % cardsInRow, cardsInRow, top + card / cardsInRow * (screen::card.height() + 6), screen::card);
}

} // namespace

MenuGeometry::MenuGeometry(const MenuPage& page)
    : tablet(tabletOf(page.form)), title(tablet.x() + 24, tablet.y() + 19, tablet.width() - 48, 26),
      text(tablet.adjusted(26, 48, -26, -56)), entry(inRow(0, 1, text.center().y() - 12, {260, 26}))
{
    const int top = page.form == MenuPage::Form::Title ? titleButtonsTop : title.bottom() + 5;
    for (int card = 0; card < page.cards.size(); ++card)
        choices << cardBox(page, card, top);

    const int buttons = static_cast<int>(page.buttons.size());
    for (int button = 0; button < buttons; ++button) {
        if (page.isColumn())
            choices << inRow(0, 1, top + button * (screen::wideButton.height() + (buttons > 7 ? 2 : 6)),
                             screen::wideButton);
        else
            choices << inRow(button, buttons, tablet.bottom() - 48, screen::quit.size());
    }
}

QRect MenuGeometry::crossOf(int card) const
{
    return {choices[card].topRight() + QPoint(-22, 7), QSize(16, 16)};
}

std::optional<int> MenuGeometry::choiceAt(QPoint pixel) const
{
    const auto found = std::ranges::find_if(choices, [pixel](const QRect& box) { return box.contains(pixel); });
    return found == choices.end() ? std::nullopt : std::optional(static_cast<int>(found - choices.begin()));
}

int MenuGeometry::neighbour(int from, QPoint direction) const
{
    int nearest = from;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < choices.size(); ++index) {
        const QPoint offset = choices[index].center() - choices[from].center();
        const bool isInLine = direction.x() == 0 || offset.y() == 0;
        if (isInLine && QPoint::dotProduct(offset, direction) > 0 && offset.manhattanLength() < least) {
            least = offset.manhattanLength();
            nearest = index;
        }
    }
    return nearest;
}

} // namespace dm
