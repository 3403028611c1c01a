// Every control, with its name in the settings and the key that it has at first.

#include "game/ui/input/KeyMap.h"

namespace dm {
namespace {

struct Controls {
    Q_DECLARE_TR_FUNCTIONS(Controls)

public:
    static QList<KeyMap::Control> standard()
    {
        return exploring() + fighting() + casting() + sheet() + window() + map() + watching();
    }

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
            {Verb::Board, "board", tr("Climb into a cart, or out"), Qt::Key_J, 36},
            {Verb::Couple, "couple", tr("Couple, uncouple"), Qt::Key_K, 37},
            {WindowKey::TurnPage, "turnPage", tr("Put words away, read on"), Qt::Key_Return},
        };
    }

    static QList<KeyMap::Control> sheet()
    {
        return {
            {SheetKey::Up, "sheetUp", tr("Choose upward"), Qt::Key_Up},
            {SheetKey::Down, "sheetDown", tr("Choose downward"), Qt::Key_Down},
            {SheetKey::Left, "sheetLeft", tr("Choose to the left"), Qt::Key_Left},
            {SheetKey::Right, "sheetRight", tr("Choose to the right"), Qt::Key_Right},
            {SheetKey::NextPage, "sheetNextPage", tr("Next page"), Qt::Key_PageDown},
            {SheetKey::PreviousPage, "sheetPreviousPage", tr("Previous page"), Qt::Key_PageUp},
            {SheetKey::Main, "sheetTake", tr("Take, put, press"), Qt::Key_Return},
            {SheetKey::Second, "sheetUse", tr("Eat, wear, open"), Qt::Key_Space},
            {SheetKey::Quick, "sheetStow", tr("Stow the chosen thing"), Qt::Key_Backspace},
            {SheetKey::NextChampion, "sheetNextChampion", tr("Next champion"), Qt::Key_Tab},
            {SheetKey::Close, "sheetClose", tr("Close"), Qt::Key_Escape},
        };
    }

    static QList<KeyMap::Control> map()
    {
        return {
            {MapKey::Up, "mapUp", tr("On the map: north"), Qt::Key_Up},
            {MapKey::Down, "mapDown", tr("On the map: south"), Qt::Key_Down},
            {MapKey::Left, "mapLeft", tr("On the map: west"), Qt::Key_Left},
            {MapKey::Right, "mapRight", tr("On the map: east"), Qt::Key_Right},
            {MapKey::LevelAbove, "mapAbove", tr("The level above"), Qt::Key_PageUp},
            {MapKey::LevelBelow, "mapBelow", tr("The level below"), Qt::Key_PageDown},
        };
    }

    static QList<KeyMap::Control> watching()
    {
        return {
            {ReplayKey::Pause, "replayPause", tr("Replay: pause"), Qt::Key_Space},
            {ReplayKey::Slower, "replaySlower", tr("Replay: slower"), Qt::Key_Left},
            {ReplayKey::Faster, "replayFaster", tr("Replay: faster"), Qt::Key_Right},
            {ReplayKey::TakeOver, "replayTakeOver", tr("Replay: take over"), Qt::Key_Return},
            {EndingKey::Left, "endingLeft", tr("Ending: to the left"), Qt::Key_Left},
            {EndingKey::Right, "endingRight", tr("Ending: to the right"), Qt::Key_Right},
            {EndingKey::Choose, "endingChoose", tr("Ending: choose"), Qt::Key_Return},
        };
    }

    static QList<KeyMap::Control> window()
    {
        return {
            {WindowKey::Menu, "menu", tr("Menu"), Qt::Key_Escape},
            {Errand::Pause, "pause", tr("Pause"), Qt::Key_P},
            {Errand::QuickSave, "quickSave", tr("Quick save"), Qt::Key_F5},
            {Errand::QuickLoad, "quickLoad", tr("Quick load"), Qt::Key_F9},
            {Errand::Mute, "mute", tr("Sound off, on"), Qt::Key_M},
            {Errand::FullScreen, "fullScreen", tr("Full screen"), Qt::Key_F11},
            {WindowKey::Debug, "debug", tr("Name the view’s pieces"), Qt::Key_F3},
            {Errand::Map, "map", tr("Map"), Qt::Key_Tab},
            {Errand::Hint, "hint", tr("Ask for a hint"), Qt::Key_O, 24},
        };
    }
};

} // namespace

KeyMap::KeyMap() : m_controls(Controls::standard()) {}

} // namespace dm
