#pragma once

#include "game/ui/input/Keys.h"

#include <QCoreApplication>

class QKeyEvent;
class QSettings;

namespace dm {

/// Which key does what. Each control has one key that the player can change, and a key has one meaning in each context.
/// In play the arrows, the keypad and Esc also work, as long as no control has taken them.
class KeyMap {
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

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
    KeyMeaning meaningOf(const QKeyEvent& event, const QString& platformName,
                         KeyContext context = KeyContext::Play) const;
    /// Its meaning on this platform, if that is a `Key`.
    template <typename Key>
    std::optional<Key> find(const QKeyEvent& event) const
    {
        const KeyMeaning meaning = meaningOf(event, platform(), contextOf(Key()));
        return std::holds_alternative<Key>(meaning) ? std::optional(std::get<Key>(meaning)) : std::nullopt;
    }
    QString labelOf(const KeyMeaning& meaning) const;
    /// With spaces between.
    QString labelsOf(const QList<KeyMeaning>& meanings) const;
    /// Qt tells what is printed on a key only when it is pressed. Returns whether that changed a label.
    bool learnLabel(const QKeyEvent& event, const QString& platformName);

    /// The modifiers, and what is pressed with Ctrl or Alt, belong to the system.
    static bool canBind(const QKeyEvent& event);
    /// A control of the same context that had the key gets this one's old key, so that none is left without.
    void bind(int control, const QKeyEvent& event, const QString& platformName);

    void read(const QSettings& settings);
    void write(QSettings& settings) const;

private:
    static QString platform();
    /// With a position of 0, by name alone.
    std::optional<int> controlOf(KeyContext context, QKeyCombination key, quint32 position) const;
    void assign(int control, QKeyCombination key, quint32 position);

    QList<Control> m_controls;
};

/// The same for a key's press and release, whatever the modifiers did between them. Never negative.
int identityOf(const QKeyEvent& event);

} // namespace dm
