#include "game/ui/input/KeyMap.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QSettings>

namespace dm {
namespace {

struct SpareKey {
    Qt::Key key;
    KeyMeaning meaning;
};

constexpr std::array plainKeys{SpareKey{Qt::Key_Up, Verb::Forward}, SpareKey{Qt::Key_Down, Verb::Back},
                               SpareKey{Qt::Key_Left, Verb::TurnLeft}, SpareKey{Qt::Key_Right, Verb::TurnRight},
                               SpareKey{Qt::Key_Escape, WindowKey::Menu}};

/// Laid out like the arrows on the screen. Each key has two names, with Num Lock and without.
constexpr std::array keypadKeys{
    SpareKey{Qt::Key_7, Verb::TurnLeft},  SpareKey{Qt::Key_Home, Verb::TurnLeft},
    SpareKey{Qt::Key_8, Verb::Forward},   SpareKey{Qt::Key_Up, Verb::Forward},
    SpareKey{Qt::Key_9, Verb::TurnRight}, SpareKey{Qt::Key_PageUp, Verb::TurnRight},
    SpareKey{Qt::Key_4, Verb::Left},      SpareKey{Qt::Key_Left, Verb::Left},
    SpareKey{Qt::Key_5, Verb::Back},      SpareKey{Qt::Key_Clear, Verb::Back},
    SpareKey{Qt::Key_6, Verb::Right},     SpareKey{Qt::Key_Right, Verb::Right},
    SpareKey{Qt::Key_1, Reach::Left},     SpareKey{Qt::Key_End, Reach::Left},
    SpareKey{Qt::Key_2, Verb::Back},      SpareKey{Qt::Key_Down, Verb::Back},
    SpareKey{Qt::Key_3, Reach::Right},    SpareKey{Qt::Key_PageDown, Reach::Right},
    SpareKey{Qt::Key_0, Verb::Use},       SpareKey{Qt::Key_Insert, Verb::Use},
    SpareKey{Qt::Key_Slash, Lane::Left},  SpareKey{Qt::Key_Asterisk, Lane::Right},
};

/// While it is free, a twin does whatever another key does.
struct TwinKey {
    KeyContext context;
    Qt::Key key;
    Qt::Key other;
};

constexpr std::array twinKeys{
    TwinKey{KeyContext::Sheet, Qt::Key_Delete, Qt::Key_Backspace},
    TwinKey{KeyContext::Replay, Qt::Key_Plus, Qt::Key_Right},
    TwinKey{KeyContext::Replay, Qt::Key_Equal, Qt::Key_Right},
    TwinKey{KeyContext::Replay, Qt::Key_Minus, Qt::Key_Left},
};

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

/// 0 if it is not known, and for Enter, which is in two places.
quint32 positionOf(const QKeyEvent& event, const QString& platformName)
{
    const quint32 code = isEnter(event) ? 0 : event.nativeScanCode();
    if (code != 0 && (platformName == "xcb" || platformName.startsWith("wayland")))
        return code - 8;
    return platformName == "windows" ? code : 0;
}

QKeyCombination keyOf(const QKeyEvent& event)
{
    if (isEnter(event))
        return Qt::Key_Return;
    if (event.key() == Qt::Key_Backtab)
        return Qt::Key_Tab;
    return (event.modifiers() & Qt::KeypadModifier) | static_cast<Qt::Key>(event.key());
}

bool isChord(const QKeyEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

QString KeyMap::platform()
{
    return QGuiApplication::platformName();
}

std::optional<int> KeyMap::controlOf(KeyContext context, QKeyCombination key, quint32 position) const
{
    // A place comes before a name: where a layout puts P in the place of R, that key throws.
    std::optional<int> named;
    for (int index = 0; index < m_controls.size(); ++index) {
        const Control& control = m_controls[index];
        if (contextOf(control.meaning) != context)
            continue;
        if (position != 0 && control.position == position)
            return index;
        if (!named && (position == 0 || control.position == 0) && control.key == key)
            named = index;
    }
    return named;
}

KeyMeaning KeyMap::meaningOf(const QKeyEvent& event, const QString& platformName, KeyContext context) const
{
    if (isChord(event))
        return {};
    if (const auto control = controlOf(context, keyOf(event), positionOf(event, platformName)))
        return m_controls[*control].meaning;
    const bool isOnKeypad = event.modifiers().testFlag(Qt::KeypadModifier);
    if (context == KeyContext::Play) {
        const auto lookUp = [&](const auto& spares) {
            const auto found = std::ranges::find(spares, event.key(), &SpareKey::key);
            return found == spares.end() ? KeyMeaning() : found->meaning;
        };
        return isOnKeypad ? lookUp(keypadKeys) : lookUp(plainKeys);
    }
    std::optional<int> control = isOnKeypad ? controlOf(context, keyOf(event).key(), 0) : std::nullopt;
    for (const TwinKey& twin : twinKeys) {
        if (!control && twin.context == context && twin.key == event.key())
            control = controlOf(context, twin.other, 0);
    }
    return control ? m_controls[*control].meaning : KeyMeaning();
}

QString KeyMap::labelOf(const KeyMeaning& meaning) const
{
    const auto found = std::ranges::find(m_controls, meaning, &Control::meaning);
    if (found == m_controls.end())
        return {};
    const Qt::Key key = found->key.key();
    if (key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay)
        return tr("Accent");
    if (key == Qt::Key_Return)
        return tr("Enter");
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const QString name =
        isArrow ? QString("←↑→↓").sliced(key - Qt::Key_Left, 1) : QKeySequence(key).toString(QKeySequence::NativeText);
    return found->key.keyboardModifiers() ? tr("Keypad %1").arg(name) : name;
}

QString KeyMap::labelsOf(const QList<KeyMeaning>& meanings) const
{
    QStringList labels;
    for (const KeyMeaning& meaning : meanings)
        labels << labelOf(meaning);
    return labels.join(' ');
}

bool KeyMap::learnLabel(const QKeyEvent& event, const QString& platformName)
{
    const auto control =
        event.modifiers() ? std::nullopt : controlOf(KeyContext::Play, keyOf(event), positionOf(event, platformName));
    if (!control || m_controls[*control].key == keyOf(event))
        return false;
    // Layouts mostly exchange letters in pairs, so the control that bore this one gets the other.
    if (const auto other = controlOf(KeyContext::Play, keyOf(event), 0); other && m_controls[*other].position != 0)
        m_controls[*other].key = m_controls[*control].key;
    m_controls[*control].key = keyOf(event);
    return true;
}

bool KeyMap::canBind(const QKeyEvent& event)
{
    constexpr std::array reserved{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,
                                  Qt::Key_AltGr, Qt::Key_Meta,    Qt::Key_unknown};
    return !isChord(event) && event.key() != 0 && std::ranges::count(reserved, event.key()) == 0;
}

void KeyMap::bind(int control, const QKeyEvent& event, const QString& platformName)
{
    assign(control, keyOf(event), positionOf(event, platformName));
}

void KeyMap::assign(int control, QKeyCombination key, quint32 position)
{
    if (const auto holder = controlOf(contextOf(m_controls[control].meaning), key, position)) {
        m_controls[*holder].key = m_controls[control].key;
        m_controls[*holder].position = m_controls[control].position;
    }
    m_controls[control].key = key;
    m_controls[control].position = position;
}

void KeyMap::read(const QSettings& settings)
{
    // A control that is newer than the settings gets the old key of whichever has taken its own.
    for (int index = 0; index < m_controls.size(); ++index) {
        const QString group = QString("keys/%1/").arg(m_controls[index].setting);
        if (const QKeySequence keys(settings.value(group + "key").toString());
            !keys.isEmpty() && keys[0].key() != Qt::Key_unknown)
            assign(index, keys[0], settings.value(group + "position").toUInt());
    }
}

void KeyMap::write(QSettings& settings) const
{
    for (const Control& control : m_controls) {
        const QString group = QString("keys/%1/").arg(control.setting);
        settings.setValue(group + "key", QKeySequence(control.key).toString());
        settings.setValue(group + "position", control.position);
    }
}

int identityOf(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? static_cast<int>(event.nativeScanCode()) : event.key();
}

} // namespace dm
