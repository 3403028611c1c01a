#include "game/ui/Playthrough.h"
#include "game/ui/input/Keys.h"
#include "tests/game/Shorthand.h"
#include "tests/game/Yard.h"
#include "tests/game/ui/Playing.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

/// Which of the commands that the player gives or holds down are carried out, and when.
class InputTest : public QObject {
    Q_OBJECT

    static TilePos tileOf(const Playthrough& play) { return play.state().party.pose.place.tile; }

private slots:
    void onlyOneStepIsBuffered()
    {
        Playthrough play(Game::trialOf(yard(param("isOpened")), {{0, {1, 4}}}));
        for (int tap = 0; tap < 4; ++tap)
            play.request({Verb::Forward});
        QCOMPARE(tileOf(play), (TilePos{1, 3}));
        pass(play, 60);
        QCOMPARE(tileOf(play), (TilePos{1, 2}));
    }

    void stepThatBumpedIsNotTriedAgain()
    {
        Playthrough play(Game::trialOf(yard(param("isMoving")), {{0, {1, 4}}}));
        play.request({Verb::Forward});
        play.request({Verb::Forward});
        pass(play, stepTicks);
        QVERIFY(play.motion().value_or(Motion()).isBump);
        pass(play, 60);
        QCOMPARE(tileOf(play), (TilePos{1, 3}));
    }

    void monsterDropsHeldAndBufferedSteps()
    {
        const Dungeon hall = sketch::monster({2, 1}, "Sporeling").dungeon();
        Playthrough play(Game::trialOf(hall, hall.start));
        play.hold(1, Verb::Forward);
        play.request({Verb::Forward});
        pass(play, stepTicks);
        QVERIFY(play.motion().value_or(Motion()).isBump);
        pass(play, stepTicks);
        QVERIFY(!play.isActive(Verb::Forward));
        QCOMPARE(tileOf(play), (TilePos{1, 1}));
    }

    void ordersDuringAStepAreKeptInTheirTurn()
    {
        Playthrough play = playing(Rig());
        for (const Command& command : commands("forward; attack 1; attack 1; left; turn-left; attack 2; rank 3 4"))
            play.request(command);
        pass(play, stepTicks + turnTicks);
        QCOMPARE(play.game().recording, commands("forward; attack 1; turn-left; attack 2; rank 3 4"));
    }

    void ordersOutliveAFall()
    {
        Playthrough play = playing(passageAhead("Pit", {}));
        for (const Command& command : commands("forward; forward; attack 1"))
            play.request(command);
        pass(play, stepTicks + passageTicks);
        QCOMPARE(play.game().recording, commands("forward; attack 1"));
    }

    void attackThatIsALittleEarlyWaitsAndHoldsUpNoStep()
    {
        Playthrough play = playing(Rig());
        play.request(Command::attack(0));
        play.request(Command::attack(0));
        pass(play, play.state().party.champions[0].cooldown - CommandQueue::graceTicks);
        play.request(Command::attack(0));
        play.request({Verb::Forward});
        QCOMPARE(tileOf(play), (TilePos{1, 1}));
        pass(play, 120);
        QCOMPARE(play.game().recording.count(Command::attack(0)), 2);
    }

    void onlyAttacksOvertakeAnOrderThatWaits()
    {
        Playthrough play = playing(Rig());
        play.request(commands("attack 1").first());
        pass(play, play.state().party.champions[0].cooldown - CommandQueue::graceTicks);
        for (const Command& command : commands("attack 1; rank 1 3; swap 3 main; attack 2"))
            play.request(command);
        pass(play, CommandQueue::graceTicks);
        QCOMPARE(withoutWaits(play.game().recording), commands("attack 1; attack 2; attack 1; rank 1 3; swap 1 main"));
    }

    void heldKeyWalksOnAndStopsWhenReleased()
    {
        Playthrough play(Game::trialOf(yard(param("isOpened")), {{0, {1, 4}}}));
        play.hold(1, Verb::Forward);
        pass(play, 2 * stepTicks + 1);
        play.release(1);
        pass(play, 60);
        QCOMPARE(tileOf(play), (TilePos{1, 1}));
    }

    void heldKeyBumpsOnce()
    {
        Playthrough play(Game::trialOf(yard(), {{0, {1, 3}}}));
        play.hold(1, Verb::Forward);
        pass(play, stepTicks - 1);
        for (int tick = 0; tick < 30; ++tick) {
            play.tick();
            QVERIFY(!play.motion());
        }
    }

    void passageDropsHeldAndBufferedSteps_data() { addPassageRows(); }

    void passageDropsHeldAndBufferedSteps()
    {
        QFETCH(QString, tile);
        QFETCH(QString, params);
        Playthrough play = playing(passageAhead(tile, params));
        play.hold(1, Verb::Forward);
        const Pose arrival = play.state().party.pose;
        for (int tick = 0; tick < stepTicks + passageTicks / 2; ++tick) {
            play.request({Verb::Forward});
            play.tick();
        }
        pass(play, 60);
        QCOMPARE(play.state().party.pose, arrival);
    }

    void stepIsBufferedOnceTheNewPlaceShows()
    {
        Playthrough play = playing(passageAhead("Pit", {}));
        play.request({Verb::Forward});
        pass(play, stepTicks + passageTicks - 2);
        play.request({Verb::Forward});
        pass(play, 60);
        QCOMPARE(play.state().party.pose.place, (Place{1, {2, 1}}));
    }

    void heldKeyWalksOnThroughASilentTeleporter()
    {
        Playthrough play = playing(passageAhead("Teleporter", "Target=far|isSilent"));
        play.hold(1, Verb::Forward);
        pass(play, stepTicks + 1);
        QCOMPARE(play.state().party.pose.place, (Place{2, {4, 1}}));
    }

    void oneKeyFillsAndEmptiesAnAlcove()
    {
        Playthrough play = playing(Rig().wall({0, 1}, "east", "Alcove").item({0, 1}, "ne", "Sword"));
        const Spot alcove = Spot::inAlcove({play.state().party.pose.place, Direction::East});
        for (const bool isInAlcove : {false, true, false}) {
            play.request(commandFor(Reach::Either, play.world(), play.state()));
            pass(play, handTicks);
            QCOMPARE(play.state().piles.contains(alcove), isInAlcove);
            QCOMPARE(handOf(play.state()), isInAlcove ? "" : "Sword");
        }
    }

    void slowTapTurnsOnce()
    {
        Playthrough play(Game::trialOf(yard(), {{0, {1, 3}}}));
        play.hold(1, Verb::TurnRight);
        pass(play, 9);
        play.release(1);
        pass(play, 30);
        QCOMPARE(play.state().party.pose.facing, Direction::East);
    }

    void repeatedRefusalIsSaidOnce()
    {
        Playthrough play(Game::trialOf(yard({}), {{0, {1, 3}}}));
        play.request({Verb::Use});
        play.request({Verb::Use});
        QCOMPARE(play.messages().lines(),
                 (QStringList{"You enter Test. Find the way out.", "This door has no button."}));
    }
};

const Registered<InputTest> inputTest;

} // namespace dm::test

#include "InputTest.moc"
