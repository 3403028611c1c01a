#pragma once

#include "game/ui/sheet/Descriptions.h"

#include <QRect>
#include <memory>

class QKeyEvent;

namespace dm {

class ArtLibrary;
class CommandQueue;
class KeyMap;

enum class SheetPage : std::uint8_t {
    Pack,      ///< The paper doll, and all that the champion carries.
    Numbers,   ///< Its attributes, skills, resistances and charms.
    Book,      ///< The spells found so far.
    Candidate, ///< The champion in the mirror ahead.
};

/// Covers screen::view while the game goes on. It shows the game as it will be after the orders in the queue, and
/// changes it only through takeCommand(). Points are in the screen's pixels.
class PartySheet {
public:
    PartySheet(const World& world, const GameState& state, const CommandQueue& queue);
    ~PartySheet();
    Q_DISABLE_COPY_MOVE(PartySheet)

    /// Does nothing if there is no such champion, or for SheetPage::Candidate nobody in the mirror ahead.
    void open(SheetPage page, int champion = 0);
    /// The champion's pack, with one of its containers open.
    void openContainer(int champion, int serial);
    /// Closes it instead if that is what it shows.
    void toggle(SheetPage page, int champion = 0);
    void close();
    bool isOpen() const;
    /// Whether it shows a scroll unrolled.
    bool isReading() const;
    SheetPage page() const;
    /// Its place in the ranks. The sheet follows a champion who changes places.
    int champion() const;

    /// Call it after every tick and every input, open or not, and pass what it gives to Playthrough::request(), until
    /// it gives nothing. It also closes a sheet whose subject has gone.
    std::optional<Command> takeCommand();

    /// Nothing when the pointer has left the window.
    void pointAt(std::optional<QPoint> pixel);
    /// Returns whether it took the press: it is open, and the pixel is in screen::view.
    bool press(QPoint pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    /// Of the left button, anywhere. Returns true if that ends a drag out of the sheet: the item is in the party's
    /// hand, and the caller may treat the pixel as clicked.
    bool release(QPoint pixel);
    /// A notch of the wheel: 1 down, -1 up.
    void scroll(int notches);
    /// Returns whether it took the key. While open it takes each SheetKey, and leaves the rest to the game. Pass it
    /// repeated keys too.
    bool press(const QKeyEvent& event);
    /// For that, and for the hints. At first they are the standard ones.
    void setKeys(const KeyMap& keys);
    /// The line along its foot.
    QString hint() const;

    /// Whether a click at the pointer would do something.
    bool isOverButton() const;
    /// For what is under the pointer, or has the focus if a key was used last.
    std::optional<Tooltip> tooltip() const;

    /// Onto the screen's own image, over the view. These two do nothing while it is closed.
    void paintPictures(QPainter& screen, const ArtLibrary& art) const;
    /// Onto the window, after the screen has been scaled. The caller paints tooltip() last, with paintTooltip().
    void paintWords(QPainter& window, const ScreenFit& fit) const;

private:
    struct Inner;
    std::unique_ptr<Inner> m_inner;
};

} // namespace dm
