#include "tests/game/ui/Player.h"
#include "tests/support/TestSuite.h"

#include <QSettings>

namespace dm::test {

class OptionsTest : public QObject, Player {
    Q_OBJECT

    KeyMeaning meaningOf(Qt::Key key) const
    {
        return window().options().keys.meaningOf(QKeyEvent(QEvent::KeyPress, key, {}), "offscreen");
    }

private slots:
    void init() { begin(); }
    void cleanup() { stop(); }

    void choicesFitOnTheirPages()
    {
        press({Qt::Key_Escape});
        for (const QString page : {"", "Options…", "Controls…", "The party ›", "Magic ›", "In the pack ›",
                                   "The window ›", "Watching ›", "The mouse ›"}) {
            if (!page.isEmpty())
                choose({page});
            const MenuGeometry geometry(menu().page());
            for (const QRect& box : geometry.choices) {
                QVERIFY2(geometry.tablet.adjusted(14, 14, -14, -14).contains(box), qPrintable(page));
                QCOMPARE(std::ranges::count_if(geometry.choices, [&](QRect other) { return other.intersects(box); }),
                         1);
            }
        }
    }

    void keyInUseChangesPlaces()
    {
        press({Qt::Key_Escape});
        choose({"Options…", "Controls…", "Take, put down"});
        press({Qt::Key_Tab, Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Tab});
        QCOMPARE(handOf(window().state()), "Sword");
        QCOMPARE(meaningOf(Qt::Key_F), KeyMeaning(Errand::Map));
        QCOMPARE(window().options().keys.labelOf(Reach::Either), "Tab");
    }

    void speedAndVolumeGoByKeysOrMouseAndAreKept()
    {
        press({Qt::Key_Escape});
        choose({"Options…"});
        click(MenuGeometry(menu().page()).choices[1].center() - QPoint(60, 0));
        press({Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_M});
        QCOMPARE(choices().first(), "Sound: off");
        start(towerPath());
        QCOMPARE(window().clock().speed(), 0.5);
        QCOMPARE(window().options().volume, 90);
    }

    void instantStepsShowTheNewViewAtOnce()
    {
        const auto isSettledAtOnce = [this] {
            press({Qt::Key_E}, 1);
            const QRect view = window().mapFromScreen(screen::view);
            const QImage early = window().grab(view).toImage();
            window().advance(turnTicks);
            return early == window().grab(view).toImage();
        };
        QVERIFY(!isSettledAtOnce());
        window().setOptions({.hasInstantMoves = true});
        QVERIFY(isSettledAtOnce());
    }

    void nonsenseInTheSettingsGivesWayToDefaults()
    {
        QSettings settings(QSettings::IniFormat, QSettings::UserScope, QCoreApplication::organizationName(), "dm-game");
        settings.setValue("speed", 0);
        settings.setValue("volume", "loud");
        settings.setValue("keys/forward/key", "no such key");
        start(towerPath());
        QCOMPARE(window().options().speed, Options::slowest);
        QCOMPARE(window().options().volume, 100);
        QCOMPARE(meaningOf(Qt::Key_W), KeyMeaning(Verb::Forward));
    }

    void pauseStopsTheClockByKeyOrOnLosingFocus()
    {
        press({Qt::Key_P});
        QCOMPARE(window().state().tick, 0);
        press({Qt::Key_P}, 5);
        QCOMPARE(window().state().tick, 5);

        QEvent away(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(&window(), &away);
        window().advance(5);
        QCOMPARE(window().state().tick, 5);
        click(screen::arrows[1].center());
        window().advance(5);
        QCOMPARE(window().state().tick, 10);
        QCOMPARE(window().state().party.pose.place, (Place{0, {0, 0}}));
    }
};

const Registered<OptionsTest> optionsTest;

} // namespace dm::test

#include "OptionsTest.moc"
