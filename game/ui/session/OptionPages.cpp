#include "game/ui/session/OptionPages.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace dm {
namespace {

constexpr int controlsButton = 5;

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
    addOption(page, now.hasInstantMoves ? tr("Steps: instant") : tr("Steps: smooth"),
              [](Options& options, int) { options.hasInstantMoves = !options.hasInstantMoves; });
    addOption(page, now.isFullScreen ? tr("Screen: full") : tr("Screen: window"),
              [](Options& options, int) { options.isFullScreen = !options.isFullScreen; });
    page.buttons << MenuChoice{tr("Controls…"), [this] { showControls(0); }} << MenuChoice{tr("Back"), m_back};
    m_menu.open(page);
}

void OptionPages::refresh()
{
    if (m_menu.page().choice(0).adjust)
        showOptions(m_menu.focus());
}

void OptionPages::showControls(int focus)
{
    const KeyMap& keys = m_window.options().keys;
    const MenuAction back = [this] { showOptions(controlsButton); };
    MenuPage page{.form = MenuPage::Form::Keys, .title = tr("Controls"), .back = back, .firstFocus = focus};
    for (const KeyMap::Control& control : keys.controls()) {
        page.cards << MenuChoice{.text = control.description,
                                 .choose = [this, index = page.count()] { askKey(index); },
                                 .detail = keys.labelOf(control.meaning)};
    }
    const auto reset = [this] {
        Options options = m_window.options();
        options.keys = {};
        m_window.setOptions(options);
        showControls(0);
    };
    page.buttons << MenuChoice{tr("Back"), back} << MenuChoice{tr("Standard keys"), reset};
    m_menu.open(page);
}

void OptionPages::askKey(int control)
{
    const MenuAction back = [this, control] { showControls(control); };
    MenuPage page{.form = MenuPage::Form::Note,
                  .title = m_window.options().keys.controls()[control].description,
                  .text = tr("Press its new key. If that key is in use, the two change places."),
                  .buttons = {{tr("Cancel"), back}},
                  .back = back};
    page.press = [this, control, back](const QKeyEvent& event) {
        if (event.isAutoRepeat() || !KeyMap::canBind(event))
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
