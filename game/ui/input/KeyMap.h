#pragma once

#include "game/ui/input/Keys.h"

class QKeyEvent;
class QSettings;

namespace dm {

/// Which key does what. Each control has one key that the player can change. The arrows and the keypad also work, as
/// long as no control has taken them.
class KeyMap {
public:
    struct Control {
        KeyMeaning meaning;
        QString setting;
        QString description;
        QKeyCombination key;
        quint32 position = 0; ///< The PC scan code, so that a key stays in its place when layouts move the letters.
    };

    KeyMap();

    const QList<Control>& controls() const { return m_controls; }
    KeyMeaning meaningOf(const QKeyEvent& event, const QString& platformName) const;
    QString labelOf(const KeyMeaning& meaning) const;
    /// Qt tells what is printed on a key only when it is pressed. Returns whether that changed a label.
    bool learnLabel(const QKeyEvent& event, const QString& platformName);

    /// Esc, Enter, F3, the modifiers and what is pressed with Ctrl or Alt belong to the menus and the system.
    static bool canBind(const QKeyEvent& event);
    /// A control that had the key gets this one's old key, so that none is left without.
    void bind(int control, const QKeyEvent& event, const QString& platformName);

    void read(const QSettings& settings);
    void write(QSettings& settings) const;

private:
    std::optional<int> controlOf(const QKeyEvent& event, const QString& platformName) const;

    QList<Control> m_controls;
};

/// The same for a key's press and release, whatever the modifiers did between them. Never negative.
int identityOf(const QKeyEvent& event);

} // namespace dm
