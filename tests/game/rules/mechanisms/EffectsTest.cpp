#include "tests/game/rules/mechanisms/Rig.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void messageAndSoundCanWorkOnceOnly()
    {
        Rig rig;
        rig.button({"note.fire", "chime.fire"}).device("Message", "note", "isOnce").device("Sound", "chime");
        rig.play("use;use");
        QCOMPARE(rig.count(EventKind::MessageShown), 1);
        QCOMPARE(rig.count(EventKind::SoundPlayed), 2);
    }

    void spawnerStopsAtItsLimit()
    {
        Rig rig;
        rig.button({"mint.fire"}).device("Spawner", "mint", "Limit=2|Target=plate|Corner=se");
        rig.tile({3, 0}, "Pressure Plate", "plate").play("use;use;use");
        QCOMPARE(rig.lying(), QStringList(2, "Gold Coin Upper 3,0 se"));
        QCOMPARE(rig.word("plate"), "pressed");
    }

    void storeInRockHandsOutOneOrAll()
    {
        const auto after = [](const QString& action) {
            Rig rig;
            rig.button({"store." + action}).device("Store", "store", "Target=niche");
            rig.item({0, 3}, "nw", "Stone").item({0, 3}, "nw", "Sword").wall({3, 0}, "north", "Alcove", "niche");
            return rig.play("use").lying();
        };
        QCOMPARE(after("fire"), (QStringList{"Sword Upper 3,0 north", "Stone Upper 0,3 nw"}));
        QCOMPARE(after("empty"), (QStringList{"Sword Upper 3,0 north", "Stone Upper 3,0 north"}));
    }

    void partyMoverLiftsThePlateThatThePartyLeaves()
    {
        Rig rig;
        rig.button({"mover.fire"}).tile({0, 1}, "Pressure Plate", "plate");
        rig.on(2).device("Party Mover", "mover", "Turn=north", {4, 2});
        QCOMPARE(rig.word("plate"), "pressed");
        QCOMPARE(rig.play("use").party(), "Lower 4,2 north");
        QCOMPARE(rig.word("plate"), "released");
    }

    void tileChangerDigsRockAndFillsItAgain()
    {
        Rig rig;
        rig.button({"dig.toggle"}).device("Tile Changer", "dig", "Tile=Ground", {0, 3});
        QCOMPARE(rig.play("use;right;right").party(), "Upper 0,3 east");
        QCOMPARE(rig.play("left;left;use;right").refusalOf("right"), Refusal::Wall);
    }

    void rockWaitsForThePartyAndKeepsTheItemsThatItCovers()
    {
        Rig rig;
        rig.button({"fill.fire"}).device("Tile Changer", "fill", "Tile=Empty", {0, 1}).item({0, 1}, "ne", "Stone");
        rig.wire("button.pressed", "fill.reset", 200).play("use;wait 30");
        QCOMPARE(rig.play("left").party(), "Upper 0,0 east");
        QCOMPARE(rig.refusalOf("right"), Refusal::Wall);
        QVERIFY(rig.play("wait 200;right;take ne").state().party.hand);
    }

    void tileChangedToAPitDropsWhatIsOnItAndLiftsItsPlate()
    {
        Rig rig;
        rig.button({"hole.fire"}).device("Tile Changer", "hole", "Tile=Pit|Target=plate");
        rig.tile({3, 0}, "Pressure Plate", "plate").item({3, 0}, "se", "Stone").play("use");
        QCOMPARE(rig.lying(), QStringList{"Stone Middle 3,0 se"});
        QCOMPARE(rig.word("plate"), "released");
    }

    void wallThatRisesInFrontOfAMissileStopsIt()
    {
        Rig rig;
        rig.device("Timer", "timer", "Ticks=6|isRunning").wire("timer.fired", "shift.fire");
        rig.device("Wall Changer", "shift", "Wall=Simple|Side=east", {2, 1}).item({0, 1}, "ne", "Stone");
        QCOMPARE(rig.play("take ne;throw ne;wait 30").lying(), QStringList{"Stone Upper 2,1 ne"});
    }

    void wallChangerChangesOneFaceOrBoth()
    {
        const auto refusalFromBehind = [](const QString& params) {
            Rig rig;
            rig.button({"shift.fire"}).device("Wall Changer", "shift", "Wall=Simple|Side=south|" + params, {0, 0});
            return rig.play("use").refusalOf("left");
        };
        QCOMPARE(refusalFromBehind({}), Refusal::Wall);
        QCOMPARE(refusalFromBehind("bothFaces=false"), std::nullopt);
    }

    void changerResetsOnlyItsOwnWork()
    {
        Rig rig;
        rig.button({"fill.fire", "hole.reset"})
            .wall({0, 1}, "north", "Button", "other")
            .wire("other.pressed", "hole.fire");
        rig.device("Tile Changer", "fill", "Tile=Empty", {0, 2}).device("Tile Changer", "hole", "Tile=Pit", {0, 2});
        QCOMPARE(rig.play("use").refusalOf("right"), Refusal::Wall);
        QCOMPARE(rig.play("turn-left;use;back").party(), "Middle 0,2 north");
        QCOMPARE(rig.word("fill"), "off");
    }
};

const Registered<EffectsTest> effectsTest;

} // namespace dm::test

#include "EffectsTest.moc"
