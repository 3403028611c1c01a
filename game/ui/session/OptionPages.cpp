#include "game/ui/session/OptionPages.h"

#include "game/ui/menu/MenuGeometry.h"
#include "game/ui/screen/Scribe.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace dm {
namespace {

constexpr int controlsButton = 6;
constexpr int previousTopicButton = -3;
constexpr int nextTopicButton = -2;

/// The arrows stop at the ends. Enter steps down, and from the least goes round to the most.
int stepped(int value, int direction, int step, int least, int most)
{
    if (direction == 0 && value <= least)
        return most;
    return std::clamp(value + (direction > 0 ? step : -step), least, most);
}

} // namespace

void OptionPages::addOption(MenuPage& page, const QString& text, const std::function<void(Options&, int)>& change)
{
    const auto adjust = [this, change, focus = page.count()](int direction) {
        Options options = m_window.options();
        change(options, direction);
        m_window.setOptions(options);
        showOptions(focus);
    };
    page.buttons << MenuChoice{.text = text, .choose = [adjust] { adjust(0); }, .adjust = adjust};
}

void OptionPages::showOptions(int focus)
{
    const Options& now = m_window.options();
    MenuPage page{.title = tr("Options"), .back = m_back, .firstFocus = focus};
    addOption(page, now.isMuted ? tr("Sound: off") : tr("Sound: on"),
              [](Options& options, int) { options.isMuted = !options.isMuted; });
    addOption(page, tr("Volume: %1%").arg(now.volume),
              [](Options& options, int direction) { options.volume = stepped(options.volume, direction, 10, 0, 100); });
    addOption(page, tr("Speed: %1%").arg(now.speed), [](Options& options, int direction) {
        options.speed = stepped(options.speed, direction, 25, Options::slowest, Options::fastest);
    });
    const QStringList difficulties{tr("Difficulty: easy"), tr("Difficulty: normal"), tr("Difficulty: hard")};
    addOption(page, difficulties.value(static_cast<int>(now.difficulty)), [](Options& options, int direction) {
        options.difficulty = static_cast<Difficulty>(
            stepped(static_cast<int>(options.difficulty), direction, 1, 0, static_cast<int>(Difficulty::Hard)));
    });
    addOption(page, now.hasInstantMoves ? tr("Steps: instant") : tr("Steps: smooth"),
              [](Options& options, int) { options.hasInstantMoves = !options.hasInstantMoves; });
    addOption(page, now.isFullScreen ? tr("Screen: full") : tr("Screen: window"),
              [](Options& options, int) { options.isFullScreen = !options.isFullScreen; });
    page.buttons << MenuChoice{tr("Controls…"), [this] { showControls(Topic::Exploring); }}
                 << MenuChoice{tr("Back"), m_back};
    m_menu.open(page);
}

void OptionPages::refresh()
{
    if (m_menu.page().choice(0).adjust)
        showOptions(m_menu.focus());
}

OptionPages::Topic OptionPages::topicOf(const KeyMeaning& meaning)
{
    if (const PartyKey* key = std::get_if<PartyKey>(&meaning))
        return key->kind < PartyKey::Rune ? Topic::Party : Topic::Magic;
    switch (contextOf(meaning)) {
    case KeyContext::Sheet:
        return Topic::Sheet;
    case KeyContext::Map:
        return Topic::Window;
    case KeyContext::Replay:
    case KeyContext::Ending:
        return Topic::Watching;
    case KeyContext::Play:
        break;
    }
    const bool isForWindow = std::holds_alternative<Errand>(meaning) || std::holds_alternative<WindowKey>(meaning);
    return isForWindow && meaning != KeyMeaning(WindowKey::TurnPage) ? Topic::Window : Topic::Exploring;
}

QString OptionPages::titleOf(Topic topic)
{
    return QStringList{tr("Exploring"),  tr("The party"), tr("Magic"),    tr("In the pack"),
                       tr("The window"), tr("Watching"),  tr("The mouse")}
        .at(static_cast<int>(topic));
}

QString OptionPages::helpOf(Topic topic)
{
    switch (topic) {
    case Topic::Exploring:
        return tr("The arrows and the keypad also walk, unless a control has taken them.");
    case Topic::Party:
        return tr("The chosen champion’s name is lit, and the keys that name nobody mean that one. "
                  "Shift with an attack key readies that champion’s next action. "
                  "To change places, follow that key with another champion’s attack key.");
    case Topic::Magic:
        return tr("A spell is a power, an essence, and perhaps a form. The rune keys choose from each "
                  "row in turn, and the chosen champion casts.");
    case Topic::Sheet:
        return tr("These hold while the pack, the stats, the spell book or a mirror is open, and every other key "
                  "works as usual. Shift with the next champion’s key shows the one before.");
    case Topic::Window:
        return tr(
            "Esc also opens the menu, unless a control has taken it. In menus the arrows, Enter and Esc always work.");
    case Topic::Watching:
        return tr("These hold during a replay, and after a win or a defeat.");
    case Topic::Mouse:
        break;
    }
    return {};
}

void OptionPages::paintMouseHelp(QPainter& painter, const ScreenFit& fit)
{
    Scribe scribe(painter, fit);
    const QList<QStringList> rows{
        {QString(), tr("Click"), tr("Right click")},
        {tr("An item in reach"), tr("Take it"), tr("Stow it")},
        {tr("The view, with an item"), tr("Put it down, or throw it"), tr("Stow it")},
        {tr("A portrait"), tr("The pack; with an item, stow it"), tr("The pack")},
        {tr("The bars"), tr("Attributes and skills"), QString()},
        {tr("A champion’s hand"), tr("Attack; with an item, hold it"), tr("Take its item")},
        {tr("A stud under a hand"), tr("That action"), tr("Keep it ready")},
        {tr("A name"), tr("Change places with the next one clicked"), QString()},
        {tr("A name above the runes"), tr("Choose who casts"), QString()},
        {tr("A rune"), tr("Speak it, or take it back"), QString()},
    };
    for (int row = 0; row < rows.size(); ++row) {
        const int top = 60 + row * 27;
        const TextStyle style = row == 0 ? TextStyle{13, ink::ash, QFont::Bold} : TextStyle{13, ink::bone};
        scribe.write({44, top, 160, 20}, rows[row][0], {13, ink::gold}, Qt::AlignRight);
        scribe.write({224, top, 240, 20}, rows[row][1], style, Qt::AlignLeft);
        scribe.write({474, top, 124, 20}, rows[row][2], style, Qt::AlignLeft);
    }
}

void OptionPages::showControls(Topic topic, int focus)
{
    const KeyMap& keys = m_window.options().keys;
    const MenuAction back = [this] { showOptions(controlsButton); };
    constexpr int topics = static_cast<int>(Topic::Mouse) + 1;
    const int number = static_cast<int>(topic);
    MenuPage page{.form = MenuPage::Form::Keys,
                  .title = tr("Controls  ·  %1  ·  %2 of %3")
                               .arg(titleOf(topic), QString::number(number + 1), QString::number(topics)),
                  .back = back};
    for (int index = 0; index < keys.controls().size(); ++index) {
        const KeyMap::Control& control = keys.controls()[index];
        const MenuAction here = [this, topic, card = page.count()] { showControls(topic, card); };
        if (topicOf(control.meaning) == topic) {
            page.cards << MenuChoice{.text = control.description,
                                     .choose = [this, index, here] { askKey(index, here); },
                                     .detail = keys.labelOf(control.meaning)};
        }
    }
    const auto reset = [this, topic] {
        Options options = m_window.options();
        options.keys = {};
        m_window.setOptions(options);
        showControls(topic);
    };
    page.buttons << MenuChoice{tr("Back"), back};
    const auto previous = static_cast<Topic>((number + topics - 1) % topics);
    const auto next = static_cast<Topic>((number + 1) % topics);
    page.buttons << MenuChoice{tr("‹ %1").arg(titleOf(previous)),
                               [this, previous] { showControls(previous, previousTopicButton); }}
                 << MenuChoice{tr("%1 ›").arg(titleOf(next)), [this, next] { showControls(next, nextTopicButton); }}
                 << MenuChoice{tr("Standard keys"), reset};
    page.firstFocus = focus < 0 ? page.count() + focus : focus;
    if (topic == Topic::Mouse) {
        page.paint = paintMouseHelp;
    } else {
        const QList<QRect> boxes = MenuGeometry(page).choices;
        const int top = boxes[(page.cards.size() - 1) / 2].bottom() + 4;
        page.paint = [topic, foot = QRect(70, top, 500, boxes.last().top() - 4 - top)](QPainter& painter,
                                                                                       const ScreenFit& fit) {
            Scribe(painter, fit).writeBlock(foot, helpOf(topic), {12.5, ink::bone});
        };
    }
    m_menu.open(page);
}

void OptionPages::askKey(int control, const MenuAction& back)
{
    MenuPage page{.form = MenuPage::Form::Note,
                  .title = m_window.options().keys.controls()[control].description,
                  .text = tr("Press its new key. If that key is in use, the two change places."),
                  .buttons = {{tr("Cancel"), back}},
                  .back = back};
    // Esc cancels, except where it is the way back to the standard key.
    const bool takesEscape = KeyMap().controls().at(control).key.key() == Qt::Key_Escape;
    page.press = [this, control, back, takesEscape](const QKeyEvent& event) {
        if (event.isAutoRepeat() || !KeyMap::canBind(event) || (event.key() == Qt::Key_Escape && !takesEscape))
            return false;
        Options options = m_window.options();
        options.keys.bind(control, event, QGuiApplication::platformName());
        m_window.setOptions(options);
        back();
        return true;
    };
    m_menu.open(page);
}

} // namespace dm
