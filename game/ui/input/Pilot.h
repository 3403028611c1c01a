#pragma once

#include "game/ui/input/Pointing.h"
#include "game/ui/party/PartyControls.h"

class QKeyEvent;

namespace dm {

/// Turns the keys and clicks that are meant for the party into play. Points are in the screen's pixels.
class Pilot {
public:
    /// `view` is kept up to date by its owner.
    Pilot(Playthrough& play, const DrawList& view) : m_play(play), m_view(view), m_controls(play) {}

    PartyControls& controls() { return m_controls; }
    const PartyControls& controls() const { return m_controls; }
    std::optional<QPoint> pointer() const { return m_pointer; }
    /// What a click in the view would do.
    std::optional<Aim> aim() const;
    /// That in words, or else what the controls wait for.
    QString caption() const;

    /// Offers a key to whatever is over the view: the author's words, then the sheet. Returns whether it was taken.
    bool intercept(const QKeyEvent& event, const KeyMeaning& meaning);
    void press(const QKeyEvent& event, const KeyMeaning& meaning);
    void pointAt(std::optional<QPoint> pixel);
    void click(QPoint pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    /// Of the left button.
    void release(QPoint pixel);

private:
    /// Returns whether the party was asleep.
    bool wake();
    void request(const Command& command);
    /// A container opens only in a pack, so the one in the hand goes into the chosen champion's.
    void openContainer(int serial);
    void clickView(QPoint point, Qt::MouseButton button);
    /// Whether a click that would give this command turns the page of the author's words instead.
    bool isForNotice(const Command& command) const;

    Playthrough& m_play;
    const DrawList& m_view;
    PartyControls m_controls;
    std::optional<QPoint> m_pointer;
    bool m_isDragging = false; ///< The button went down on something that can be carried to a champion.
};

} // namespace dm
