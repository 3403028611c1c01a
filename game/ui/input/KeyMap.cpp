#include "game/ui/input/KeyMap.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QSettings>

namespace dm {
namespace {

struct Controls {
    Q_DECLARE_TR_FUNCTIONS(Controls)

public:
    static QList<KeyMap::Control> standard() { return exploring() + fighting() + casting(); }

private:
    /// A key of the top row, from 1 to 10.
    static KeyMap::Control digit(int number, PartyKey meaning, const QString& setting, const QString& description)
    {
        return {meaning, setting + QString::number(meaning.index + 1), description,
                static_cast<Qt::Key>(Qt::Key_0 + number % 10), static_cast<quint32>(number + 1)};
    }

    static QList<KeyMap::Control> fighting()
    {
        return {
            digit(1, {PartyKey::Attack, 0}, "attack", tr("Front left attacks")),
            digit(2, {PartyKey::Attack, 1}, "attack", tr("Front right attacks")),
            digit(3, {PartyKey::Attack, 2}, "attack", tr("Back left attacks")),
            digit(4, {PartyKey::Attack, 3}, "attack", tr("Back right attacks")),
            {PartyKey{PartyKey::NextChampion}, "nextChampion", tr("Choose a champion"), Qt::Key_V, 47},
            {PartyKey{PartyKey::NextAction}, "nextAction", tr("Ready another action"), Qt::Key_H, 35},
            {PartyKey{PartyKey::Ranks}, "ranks", tr("Change places"), Qt::Key_N, 49},
            {PartyKey{PartyKey::Pack}, "pack", tr("The pack"), Qt::Key_I, 23},
            {PartyKey{PartyKey::Stow}, "stow", tr("Stow"), Qt::Key_G, 34},
            {PartyKey{PartyKey::Apply}, "apply", tr("Eat, wear, wield"), Qt::Key_U, 22},
            {PartyKey{PartyKey::Sleep}, "sleep", tr("Sleep"), Qt::Key_L, 38},
        };
    }

    static QList<KeyMap::Control> casting()
    {
        QList<KeyMap::Control> controls;
        for (int index = 0; index < RuneType::mostInRow; ++index)
            controls << digit(index + 5, {PartyKey::Rune, index}, "rune", tr("Rune %1 of the row").arg(index + 1));
        return controls + QList<KeyMap::Control>{
                              {PartyKey{PartyKey::Cast}, "cast", tr("Cast"), Qt::Key_Y, 21},
                              {PartyKey{PartyKey::Undo}, "undoRune", tr("Take back a rune"), Qt::Key_Backspace},
                              {PartyKey{PartyKey::Recast}, "recast", tr("Cast again"), Qt::Key_X, 45},
                              {PartyKey{PartyKey::Book}, "book", tr("The spell book"), Qt::Key_B, 48},
                          };
    }

    static QList<KeyMap::Control> exploring()
    {
        return {
            {Verb::Forward, "forward", tr("Step forward"), Qt::Key_W, 17},
            {Verb::Back, "back", tr("Step back"), Qt::Key_S, 31},
            {Verb::Left, "left", tr("Step left"), Qt::Key_A, 30},
            {Verb::Right, "right", tr("Step right"), Qt::Key_D, 32},
            {Verb::TurnLeft, "turnLeft", tr("Turn left"), Qt::Key_Q, 16},
            {Verb::TurnRight, "turnRight", tr("Turn right"), Qt::Key_E, 18},
            {Verb::Use, "use", tr("Use, read"), Qt::Key_Space},
            {Lane::Left, "throwLeft", tr("Throw on the left"), Qt::Key_R, 19},
            {Lane::Right, "throwRight", tr("Throw on the right"), Qt::Key_T, 20},
            {Reach::Either, "take", tr("Take, put down"), Qt::Key_F, 33},
            {Reach::Left, "takeLeft", tr("Take on the left"), Qt::Key_Z, 44},
            {Reach::Right, "takeRight", tr("Take on the right"), Qt::Key_C, 46},
            {Errand::Map, "map", tr("Map"), Qt::Key_Tab},
            {Errand::Pause, "pause", tr("Pause"), Qt::Key_P},
            {Errand::QuickSave, "quickSave", tr("Quick save"), Qt::Key_F5},
            {Errand::QuickLoad, "quickLoad", tr("Quick load"), Qt::Key_F9},
            {Errand::Mute, "mute", tr("Sound off, on"), Qt::Key_M},
            {Errand::FullScreen, "fullScreen", tr("Full screen"), Qt::Key_F11},
        };
    }
};

struct SpareKey {
    Qt::Key key;
    KeyMeaning meaning;
};

constexpr std::array arrowKeys{SpareKey{Qt::Key_Up, Verb::Forward}, SpareKey{Qt::Key_Down, Verb::Back},
                               SpareKey{Qt::Key_Left, Verb::TurnLeft}, SpareKey{Qt::Key_Right, Verb::TurnRight}};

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

/// 0 if it is not known.
quint32 positionOf(const QKeyEvent& event, const QString& platformName)
{
    const quint32 code = event.nativeScanCode();
    if (code != 0 && (platformName == "xcb" || platformName.startsWith("wayland")))
        return code - 8;
    return platformName == "windows" ? code : 0;
}

QKeyCombination keyOf(const QKeyEvent& event)
{
    return (event.modifiers() & Qt::KeypadModifier) | static_cast<Qt::Key>(event.key());
}

bool isChord(const QKeyEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

KeyMap::KeyMap() : m_controls(Controls::standard()) {}

std::optional<int> KeyMap::controlOf(const QKeyEvent& event, const QString& platformName) const
{
    const quint32 position = positionOf(event, platformName);
    // A place comes before a name: where a layout puts P in the place of R, that key throws.
    auto found = std::ranges::find(m_controls, position, &Control::position);
    if (position == 0 || found == m_controls.end()) {
        found = std::ranges::find_if(m_controls, [&](const Control& control) {
            return (position == 0 || control.position == 0) && control.key == keyOf(event);
        });
    }
    return found == m_controls.end() ? std::nullopt : std::optional(static_cast<int>(found - m_controls.begin()));
}

KeyMeaning KeyMap::meaningOf(const QKeyEvent& event, const QString& platformName) const
{
    if (isChord(event))
        return {};
    if (const auto control = controlOf(event, platformName))
        return m_controls[*control].meaning;
    const auto lookUp = [&](const auto& spares) {
        const auto found = std::ranges::find(spares, event.key(), &SpareKey::key);
        return found == spares.end() ? KeyMeaning() : found->meaning;
    };
    return event.modifiers().testFlag(Qt::KeypadModifier) ? lookUp(keypadKeys) : lookUp(arrowKeys);
}

QString KeyMap::labelOf(const KeyMeaning& meaning) const
{
    const auto found = std::ranges::find(m_controls, meaning, &Control::meaning);
    if (found == m_controls.end())
        return {};
    const Qt::Key key = found->key.key();
    if (key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay)
        return Controls::tr("Accent");
    const QString name = QKeySequence(key).toString(QKeySequence::NativeText);
    return found->key.keyboardModifiers() ? Controls::tr("Keypad %1").arg(name) : name;
}

bool KeyMap::learnLabel(const QKeyEvent& event, const QString& platformName)
{
    const auto control = event.modifiers() ? std::nullopt : controlOf(event, platformName);
    if (!control || m_controls[*control].key == keyOf(event))
        return false;
    // Layouts mostly exchange letters in pairs, so the control that bore this one gets the other.
    const auto other = std::ranges::find(m_controls, keyOf(event), &Control::key);
    if (other != m_controls.end() && other->position != 0)
        other->key = m_controls[*control].key;
    m_controls[*control].key = keyOf(event);
    return true;
}

bool KeyMap::canBind(const QKeyEvent& event)
{
    constexpr std::array reserved{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Shift, Qt::Key_Control,
                                  Qt::Key_Alt,    Qt::Key_AltGr,  Qt::Key_Meta,  Qt::Key_F3,    Qt::Key_unknown};
    return !isChord(event) && event.key() != 0 && std::ranges::count(reserved, event.key()) == 0;
}

void KeyMap::bind(int control, const QKeyEvent& event, const QString& platformName)
{
    if (const auto holder = controlOf(event, platformName)) {
        m_controls[*holder].key = m_controls[control].key;
        m_controls[*holder].position = m_controls[control].position;
    }
    m_controls[control].key = keyOf(event);
    m_controls[control].position = positionOf(event, platformName);
}

void KeyMap::read(const QSettings& settings)
{
    for (Control& control : m_controls) {
        const QString group = QString("keys/%1/").arg(control.setting);
        if (const QKeySequence keys(settings.value(group + "key").toString());
            !keys.isEmpty() && keys[0].key() != Qt::Key_unknown) {
            control.key = keys[0];
            control.position = settings.value(group + "position").toUInt();
        }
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
