#include "game/ui/input/KeyMap.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QKeyEvent>
#include <QSettings>
#include <QTest>

namespace dm::test {

class KeyMapTest : public QObject {
    Q_OBJECT

    static KeyMeaning meaning(Qt::Key key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {})
    {
        return KeyMap().meaningOf(QKeyEvent(QEvent::KeyPress, key, modifiers, scanCode, 0, 0), "xcb");
    }

private slots:
    void lettersGoByPosition()
    {
        // On AZERTY, Z is where W is on a US keyboard, and the other way round.
        QCOMPARE(meaning(Qt::Key_Z, 25), KeyMeaning(Verb::Forward));
        QCOMPARE(meaning(Qt::Key_W, 52), KeyMeaning(Reach::Left));
        QCOMPARE(meaning(Qt::Key_W, 0), KeyMeaning(Verb::Forward));
        QCOMPARE(meaning(Qt::Key_W, 25, Qt::ControlModifier), KeyMeaning());
    }

    void keypadStepsSidewaysWhereArrowsTurn()
    {
        QCOMPARE(meaning(Qt::Key_Left, 113), KeyMeaning(Verb::TurnLeft));
        QCOMPARE(meaning(Qt::Key_Left, 83, Qt::KeypadModifier), KeyMeaning(Verb::Left));
        QCOMPARE(meaning(Qt::Key_4, 83, Qt::KeypadModifier), KeyMeaning(Verb::Left));
        QCOMPARE(meaning(Qt::Key_4, 13), KeyMeaning(PartyKey{PartyKey::Attack, 3}));
    }

    void newKeyStaysInItsPlaceOnAnotherLayout()
    {
        KeyMap keys;
        keys.bind(0, QKeyEvent(QEvent::KeyPress, Qt::Key_Semicolon, {}, 47, 0, 0), "xcb");
        QCOMPARE(keys.meaningOf(QKeyEvent(QEvent::KeyPress, Qt::Key_T, {}, 47, 0, 0), "xcb"),
                 KeyMeaning(Verb::Forward));
        QCOMPARE(keys.meaningOf(QKeyEvent(QEvent::KeyPress, Qt::Key_W, {}, 25, 0, 0), "xcb"), KeyMeaning());
    }

    void aNewControlGivesWayToAStoredKey()
    {
        const ScratchFolder folder;
        const QSettings settings(folder.write("old.conf", "[keys]\nforward\\key=K\nforward\\position=37\n"),
                                 QSettings::IniFormat);
        KeyMap keys;
        keys.read(settings);
        QCOMPARE(keys.labelsOf({Verb::Forward, Verb::Couple}), "K W");
    }

    void labelsFollowThePlayersLayout()
    {
        KeyMap keys;
        const QKeyEvent forward(QEvent::KeyPress, Qt::Key_Z, {}, 25, 0, 0);
        QVERIFY(keys.learnLabel(forward, "xcb"));
        QVERIFY(!keys.learnLabel(forward, "xcb"));
        QCOMPARE(keys.labelOf(Verb::Forward) + keys.labelOf(Reach::Left), "ZW");
        QCOMPARE(keys.meaningOf(forward, "xcb"), KeyMeaning(Verb::Forward));
    }
};

const Registered<KeyMapTest> keyMapTest;

} // namespace dm::test

#include "KeyMapTest.moc"
