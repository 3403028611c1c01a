#include "game/ui/GameWindow.h"
#include "tests/game/Shorthand.h"
#include "tests/game/Yard.h"
#include "tests/game/rules/mechanisms/Rig.h"
#include "tests/game/ui/ScreenPlaces.h"
#include "tests/support/TestSuite.h"

#include <QTest>
#include <QWindow>

namespace dm::test {

class GameWindowTest : public QObject {
    Q_OBJECT

    void type(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys) {
            QTest::keyClick(m_window.get(), key);
            m_window->advance(60);
        }
    }

    void click(QPoint pixel)
    {
        QTest::mouseClick(m_window.get(), Qt::LeftButton, {}, m_window->mapFromScreen(pixel));
        m_window->advance(60);
    }

    void hover(QPoint pixel) { QTest::mouseMove(m_window->windowHandle(), m_window->mapFromScreen(pixel)); }

    QRect placeOf(DrawKind kind) const { return placeIn(m_window->drawList(), kind); }

    void play(Rig& rig) { m_window->play(Game::trialOf(rig.world().dungeon(), rig.world().dungeon().start)); }
    qsizetype outlines() const { return std::ranges::count(m_window->drawList(), DrawKind::Outline, &DrawEntry::kind); }

    TilePos tile() const { return m_window->state().party.pose.place.tile; }
    QImage picture() const { return m_window->grab().toImage(); }

    std::shared_ptr<const Renderer> m_renderer;
    std::unique_ptr<GameWindow> m_window;

private slots:
    void initTestCase()
    {
        const auto renderer = Renderer::load(dataFolder());
        QCOMPARE(failureOf(renderer), "");
        m_renderer = *renderer;
    }

    void init()
    {
        m_window = std::make_unique<GameWindow>(m_renderer, yard(), yard().start);
        m_window->stopClock();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void isWonByKeysAlone()
    {
        type({Qt::Key_S, Qt::Key_A, Qt::Key_E, Qt::Key_Up, Qt::Key_Q});
        QCOMPARE(m_window->state().party.pose, (Pose{{0, {1, 4}}, Direction::North}));
        type({Qt::Key_W, Qt::Key_W});
        QCOMPARE(m_window->panel().messages.last(), "The door is shut. There is a button on its frame.");
        type({Qt::Key_F, Qt::Key_C, Qt::Key_Z});
        QCOMPARE(m_window->panel().handName, "Iron Key");
        type({Qt::Key_Space, Qt::Key_W, Qt::Key_W, Qt::Key_W});
        QCOMPARE(m_window->state().outcome, Outcome::Won);
        QCOMPARE(m_window->panel().steps, 7);

        type({Qt::Key_Return});
        QCOMPARE(m_window->state().outcome, Outcome::Playing);
        QCOMPARE(tile(), (TilePos{1, 3}));
    }

    void isWonByMouseAlone_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("exact") << QSize(640, 400);
        QTest::newRow("small") << QSize(401, 333);
        QTest::newRow("wide") << QSize(1503, 611);
        QTest::newRow("tall") << QSize(777, 1013);
    }

    void isWonByMouseAlone()
    {
        QFETCH(QSize, size);
        m_window->resize(size);
        const QRect key = placeOf(DrawKind::Item);
        click({key.center().x(), key.top() - 4});
        QCOMPARE(handOf(m_window->state()), "Gold Key");
        click(screen::view.bottomRight() - QPoint(100, 20));
        QVERIFY(m_window->state().piles.contains({{0, {1, 3}}, Corner::NorthEast}));

        click(placeOf(DrawKind::DoorButton).center());
        for (const Verb verb : {Verb::Forward, Verb::TurnLeft, Verb::Right, Verb::TurnRight, Verb::Forward})
            click(arrow(verb));
        QCOMPARE(m_window->state().outcome, Outcome::Won);
        click(screen::quit.center());
        QVERIFY(!m_window->isVisible());
    }

    void whatIsFarOffCannotBeClicked()
    {
        type({Qt::Key_S});
        click(placeOf(DrawKind::DoorButton).center());
        click(placeOf(DrawKind::Item).center());
        QCOMPARE(m_window->state().machinery.states[0].value, 0);
        QVERIFY(!m_window->state().party.hand);
        QCOMPARE(m_window->panel().messages.last(), "You cannot reach that from here.");
    }

    void pointerShowsWhatAClickWouldDo()
    {
        hover(screen::view.topLeft());
        QCOMPARE(m_window->cursor().shape(), Qt::ArrowCursor);
        hover(placeOf(DrawKind::Item).center());
        QCOMPARE(m_window->cursor().shape(), Qt::PointingHandCursor);
        QCOMPARE(m_window->panel().caption, "Take the Gold Key");
        click(placeOf(DrawKind::Item).center());
        QCOMPARE(m_window->cursor().shape(), Qt::BitmapCursor);
        QCOMPARE(m_window->panel().caption, "Put down the Gold Key");
    }

    void whatAClickWouldTakeHasOneOutline()
    {
        const QRect key = placeOf(DrawKind::Item);
        hover(screen::view.topLeft());
        QCOMPARE(outlines(), 0);
        hover(key.center());
        QCOMPARE(outlines(), 1);
        QVERIFY(placeOf(DrawKind::Outline).intersects(key));
        type({Qt::Key_S});
        QCOMPARE(outlines(), 0);
    }

    void throwsDownEitherLane_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<QPoint>("pixel");
        QTest::addColumn<bool>("isLeft");
        QTest::newRow("left") << int{Qt::Key_R} << QPoint(100, 150) << true;
        QTest::newRow("right") << int{Qt::Key_T} << QPoint(380, 150) << false;
    }

    void throwsDownEitherLane()
    {
        QFETCH(int, key);
        QFETCH(QPoint, pixel);
        QFETCH(bool, isLeft);
        play(Rig().item({0, 1}, "ne", "Stone").item({0, 1}, "ne", "Stone"));
        type({Qt::Key_F, static_cast<Qt::Key>(key), Qt::Key_F});
        click(pixel);
        const auto& piles = m_window->state().piles;
        QCOMPARE(piles.size(), 1);
        QCOMPARE(piles.first().size(), 2);
        QVERIFY(piles.firstKey().place.tile.x > 2);
        QCOMPARE(isAhead(piles.firstKey().corner, Direction::North), isLeft);
    }

    void keyIsTriedInANearLockAndNotThrownAtAFarOne()
    {
        play(Rig().wall({1, 1}, "east", "Lock", "lock", "Key=Gold Key").item({0, 1}, "ne", "Gold Key"));
        type({Qt::Key_F});
        click(placeOf(DrawKind::WallFitting).center());
        QCOMPARE(handOf(m_window->state()), "Gold Key");
        type({Qt::Key_W});
        hover(placeOf(DrawKind::WallFitting).center());
        QCOMPARE(m_window->panel().caption, "Try the Gold Key");
        click(placeOf(DrawKind::WallFitting).center());
        QCOMPARE(m_window->state().itemsSpent, 1);
    }

    void hiddenButtonIsNotShownButCanBeClicked()
    {
        play(Rig()
                 .wall({0, 1}, "east", "Hidden Button", "stone")
                 .door({3, 1}, "gate")
                 .wire("stone.pressed", "gate.open"));
        const QPoint stone = placeOf(DrawKind::WallFitting).center();
        hover(stone);
        QCOMPARE(outlines(), 0);
        QCOMPARE(m_window->panel().caption, "");
        QCOMPARE(m_window->cursor().shape(), Qt::ArrowCursor);
        const Machinery before = m_window->state().machinery;
        click(screen::view.topLeft() + QPoint(80, 30));
        QCOMPARE(m_window->state().machinery, before);
        click(stone);
        QVERIFY(m_window->state().machinery != before);
    }

    void clickPutsWordsAwayRatherThanThrow()
    {
        play(Rig().wall({0, 1}, "east", "Inscription", {}, "Text=Beware").item({0, 1}, "ne", "Stone"));
        type({Qt::Key_F, Qt::Key_Space});
        QCOMPARE(m_window->panel().notice, QStringList{"Beware"});
        click(screen::view.topLeft() + QPoint(30, 40));
        QCOMPARE(m_window->panel().notice, QStringList());
        QCOMPARE(handOf(m_window->state()), "Stone");
    }

    void readingAgainPutsTheWordsAway()
    {
        play(Rig().wall({0, 1}, "east", "Inscription", {}, "Text=Beware"));
        for (const QStringList& notice : {QStringList{"Beware"}, QStringList()}) {
            type({Qt::Key_Space});
            QCOMPARE(m_window->panel().notice, notice);
        }
        for (const QStringList& notice : {QStringList{"Beware"}, QStringList()}) {
            click(placeOf(DrawKind::WallFitting).center());
            QCOMPARE(m_window->panel().notice, notice);
        }
    }

    void losingFocusDropsBufferedAndHeldSteps()
    {
        QTest::keyClick(m_window.get(), Qt::Key_S);
        QTest::keyPress(m_window.get(), Qt::Key_A);
        m_window->clearFocus();
        m_window->advance(60);
        QCOMPARE(tile(), (TilePos{1, 4}));
    }

    void arrowIsLitWhileItsKeyIsDown()
    {
        QTest::keyPress(m_window.get(), Qt::Key_E);
        m_window->advance(30);
        QCOMPARE(m_window->panel().litArrows, (std::array{false, false, true, false, false, false}));
        QTest::keyRelease(m_window.get(), Qt::Key_E);
        m_window->advance(turnTicks);
        QCOMPARE(m_window->panel().litArrows, (std::array<bool, 6>{}));
    }

    void showsTheRenderersViewPixelForPixel()
    {
        m_window->resize(screen::size * 2);
        const QImage shown = picture().copy(QRect(screen::view.topLeft() * 2, viewSize * 2));
        const QImage view = paintView(m_window->drawList()).scaled(viewSize * 2);
        QCOMPARE(shown.convertToFormat(QImage::Format_RGB32), view.convertToFormat(QImage::Format_RGB32));
    }

    void whatTheScreenLeavesBareIsBlack()
    {
        for (const QSize size : {QSize(701, 400), QSize(640, 461)}) {
            m_window->resize(size);
            QImage shown(size, QImage::Format_RGB32);
            shown.fill(Qt::magenta);
            m_window->render(&shown, {}, {}, {});
            QCOMPARE(shown.pixelColor(0, 0), QColor(Qt::black));
            QCOMPARE(shown.pixelColor(shown.rect().bottomRight()), QColor(Qt::black));
        }
    }

    void markupInAnAuthorsWordsIsShownAsWritten()
    {
        // As rich text, these would show nothing.
        const auto pictureWith = [this](const QString& name) {
            Dungeon dungeon = yard();
            dungeon.name = name;
            m_window->play(Game::trialOf(dungeon, dungeon.start));
            return picture();
        };
        QVERIFY(pictureWith("<!--a-->") != pictureWith("<!--b-->"));
        pictureWith("<b>A</b> &amp; [*]");
        QCOMPARE(m_window->windowHandle()->title(), "<b>A</b> &amp; [*]");
    }

    void windowKeysToggle()
    {
        const QImage plain = picture();
        QTest::keyClick(m_window.get(), Qt::Key_F3);
        QVERIFY(picture() != plain);
        QTest::keyClick(m_window.get(), Qt::Key_F3);
        QCOMPARE(picture(), plain);
        for (const bool isMuted : {true, false}) {
            QTest::keyClick(m_window.get(), Qt::Key_M);
            QCOMPARE(m_window->options().isMuted, isMuted);
        }
        QTest::keyClick(m_window.get(), Qt::Key_F11);
        QVERIFY(m_window->isFullScreen());
        QTest::keyClick(m_window.get(), Qt::Key_F11);
        QVERIFY(!m_window->isFullScreen() && m_window->isVisible());
        QTest::keyClick(m_window.get(), Qt::Key_Escape);
        QVERIFY(!m_window->isVisible());
    }
};

const Registered<GameWindowTest> gameWindowTest;

} // namespace dm::test

#include "GameWindowTest.moc"
