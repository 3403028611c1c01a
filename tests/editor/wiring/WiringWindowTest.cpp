#include "editor/ui/panels/inspector/WireCard.h"
#include "game/rules/world/World.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QSpinBox>

namespace dm::test {

/// The Wire tool and the wires panel.
class WiringWindowTest : public WindowFixture {
    Q_OBJECT

    /// A corridor with a lever beside the start, a door after it and the exit beyond. The lever is selected.
    void wireALeverToADoor()
    {
        press(Qt::Key_D);
        drag({0.5, 0.5}, {2.5, 0.5});
        press(Qt::Key_O);
        click({1.5, 0.5});
        chooseInPalette("Exit");
        click({2.5, 0.5});
        chooseInPalette("Lever");
        click({0.5, 0.1});
        press(Qt::Key_R);
        click({0.5, 0.2});
        click({1.5, 0.5});
    }

    template <typename Widget>
    Widget* wireField(const QString& name) const
    {
        return find<WireCard>("wireCard")->findChild<Widget*>(name);
    }

private slots:
    void aLeverWiredToADoorOpensItInPlay()
    {
        wireALeverToADoor();
        QCOMPARE(wires(), QStringList("lever1 on door1 open 0"));
        press(Qt::Key_F5, Qt::ShiftModifier);
        auto* game = m_window->findChild<GameWindow*>();
        QVERIFY(game);
        QVERIFY(game->hasFocus());
        game->stopClock();
        const auto play = [game](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys) {
                QTest::keyClick(game, key);
                game->advance(70);
            }
            return game->state().party.pose.place.tile.x;
        };
        QCOMPARE(play({Qt::Key_Up, Qt::Key_Up}), 0);
        QCOMPARE(play({Qt::Key_Q, Qt::Key_Space, Qt::Key_E, Qt::Key_Up, Qt::Key_Up}), 2);
        QCOMPARE(game->state().outcome, Outcome::Won);

        press(Qt::Key_F8);
        QTRY_VERIFY(!m_window->findChild<GameWindow*>());
        QVERIFY(m_window->isVisible());
    }

    void thePanelEditsAddsAndRemovesWires()
    {
        wireALeverToADoor();
        pick(wireField<QComboBox>("event"), "off");
        pick(wireField<QComboBox>("action"), "toggle");
        activate();
        typeInto("delay", "45");
        press(Qt::Key_Return);
        QCOMPARE(wires(), QStringList("lever1 off door1 toggle 45"));
        QCOMPARE(m_window->focusWidget(), map());

        QCOMPARE(find<QComboBox>("addOutgoing")->count(), 0);
        pick(find<QComboBox>("addOutgoing"), "door1 (Door, Hall)");
        activate();
        QTest::mouseClick(wireField<QWidget>("remove"), Qt::LeftButton);
        QCOMPARE(wires(), QStringList("lever1 on door1 open 0"));

        for (int step = 0; step < 3; ++step)
            press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(wires(), QStringList("lever1 off door1 toggle 0"));
        QCOMPARE(wireField<QSpinBox>("delay")->value(), 0);
    }

    void typingAfterAClickReplacesAtOnce()
    {
        wireALeverToADoor();
        auto* delay = wireField<QSpinBox>("delay");
        QTRY_VERIFY(delay->isVisible());
        QTest::mouseClick(delay->findChild<QLineEdit*>(), Qt::LeftButton);
        QTRY_COMPARE(delay->findChild<QLineEdit*>()->selectedText(), "at once");
        QTest::keyClicks(delay, "45");
        press(Qt::Key_Return);
        QCOMPARE(wires(), QStringList("lever1 on door1 open 45"));
    }
};

const Registered<WiringWindowTest> wiringWindowTest;

} // namespace dm::test

#include "WiringWindowTest.moc"
