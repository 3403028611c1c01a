#include "tests/game/rules/mechanisms/Rig.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class FittingsTest : public QObject {
    Q_OBJECT

private slots:
    void buttonWorksEachTimeOrOnce()
    {
        Rig rig;
        rig.button({"note.fire"}).device("Message", "note").play("use;use;use");
        QCOMPARE(rig.count(EventKind::MessageShown), 3);

        Rig once;
        once.button({"note.fire"}, "isOnce").device("Message", "note").play("use;use");
        QCOMPARE(once.count(EventKind::MessageShown), 1);
        QCOMPARE(once.refusalOf("use"), Refusal::Stuck);
    }

    void onlyTheFaceAheadCanBeUsed()
    {
        Rig rig;
        QCOMPARE(rig.button({}).play("turn-left").refusalOf("use"), Refusal::NothingToUse);
        QCOMPARE(rig.play("forward;right;back;turn-left").party(), "Upper 1,1 west");
        QCOMPARE(rig.refusalOf("use"), Refusal::NothingToUse);
    }

    void aUseTriggerGoesByTheHand()
    {
        const auto usesWith = [](const QString& hand) {
            Rig rig;
            rig.device("Use Trigger", "trigger", "Side=east|Item=Sword|Hand=" + hand, {0, 1})
                .item({0, 1}, "ne", "Sword")
                .item({0, 1}, "se", "Apple");
            rig.device("Message", "yes")
                .device("Sound", "no")
                .wire("trigger.used", "yes.fire")
                .wire("trigger.failed", "no.fire");
            QString answers;
            for (const char* script : {"use", "take ne;use", "drop ne;take se;use", "turn-left;use"}) {
                answers += QString(rig.play(script).count(EventKind::MessageShown), 'y');
                answers += QString(rig.count(EventKind::SoundPlayed), 'n');
            }
            return answers;
        };
        QCOMPARE(usesWith("any"), "yyy");
        QCOMPARE(usesWith("empty"), "ynn");
        QCOMPARE(usesWith("full"), "nyy");
        QCOMPARE(usesWith("the item"), "nyn");
        QCOMPARE(usesWith("not the item"), "yny");
    }

    void aUseTriggerGivesALockASecondKey()
    {
        Rig rig;
        rig.wall({0, 1}, "east", "Lock", "lock").item({0, 1}, "ne", "Gold Key");
        rig.device("Use Trigger", "trigger", "Side=east|Hand=the item|Item=Gold Key|consumesItem|isOnce", {0, 1});
        QCOMPARE(rig.refusalOf("use"), Refusal::NeedsKey);
        QCOMPARE(rig.play("take ne;use").word("trigger"), "spent");
        QVERIFY(!rig.state().party.hand && rig.state().itemsSpent == 1);
    }

    void leverWorksADoorOnAnotherLevel()
    {
        Rig rig;
        rig.wall({0, 1}, "east", "Lever", "lever").on(2).door({3, 1}, "gate");
        rig.wire("lever.on", "gate.open").wire("lever.off", "gate.close");
        QCOMPARE(rig.play("use").word("gate"), "moving");
        QCOMPARE(rig.play("wait 60").word("gate"), "open");
        QCOMPARE(rig.word("lever"), "on");
        QCOMPARE(rig.play("use;wait 60").word("gate"), "closed");
    }

    void lockUsesUpItsKeyOnce()
    {
        Rig rig;
        rig.wall({0, 1}, "east", "Lock", "lock", "Key=Gold Key").item({0, 1}, "se", "Iron Key");
        rig.item({0, 1}, "ne", "Gold Key").item({0, 1}, "ne", "Gold Key");
        QCOMPARE(rig.refusalOf("use"), Refusal::NeedsKey);
        QCOMPARE(rig.play("take se").refusalOf("use"), Refusal::WrongKey);
        QCOMPARE(rig.play("drop se;take ne;use").word("lock"), "unlocked");
        QVERIFY(!rig.state().party.hand);
        QCOMPARE(rig.play("take ne").refusalOf("use"), Refusal::AlreadyUnlocked);
    }

    void lockCanLeaveItsKeyInTheHand()
    {
        Rig rig;
        rig.wall({0, 1}, "east", "Lock", "lock", "consumesKey=false").item({0, 1}, "ne", "Iron Key");
        QCOMPARE(rig.play("take ne;use").word("lock"), "unlocked");
        QVERIFY(rig.state().party.hand);
    }

    void coinSlotCountsItsCoinsAgainAndAgain()
    {
        Rig rig;
        rig.wall({0, 1}, "east", "Coin Slot", "slot", "Count=2").device("Message", "note");
        for (int coin = 0; coin < 5; ++coin)
            rig.item({0, 1}, "ne", "Gold Coin");
        rig.wire("slot.unlocked", "note.fire").play(QByteArray("take ne;use;").repeated(5));
        QCOMPARE(rig.count(EventKind::MessageShown), 2);
        QCOMPARE(rig.state().itemsSpent, 5);
    }

    void alcoveSensesItsItemAmongOthers()
    {
        Rig rig;
        rig.wall({0, 1}, "east", "Alcove", "niche", "Item=Sword");
        rig.item({0, 1}, "ne", "Sword").item({0, 1}, "ne", "Stone");
        QCOMPARE(rig.refusalOf("use"), Refusal::NothingThere);
        QCOMPARE(rig.play("take ne;use").word("niche"), "empty");
        QCOMPARE(rig.play("take ne;use").word("niche"), "filled");
        QCOMPARE(rig.play("use").word("niche"), "empty");
        QCOMPARE(rig.lying(), QStringList{"Stone Upper 0,1 east"});
    }

    void itemInAnAlcoveNeitherPressesNorFalls()
    {
        Rig rig;
        rig.wall({3, 0}, "north", "Alcove").item({3, 0}, "north", "Stone").tile({3, 0}, "Pressure Plate", "plate");
        rig.wall({4, 0}, "north", "Alcove").item({4, 0}, "north", "Sword").tile({4, 0}, "Pit");
        QCOMPARE(rig.word("plate"), "released");
        QCOMPARE(rig.lying(), (QStringList{"Stone Upper 3,0 north", "Sword Upper 4,0 north"}));
    }

    void sconceHoldsOneTorch()
    {
        Rig rig;
        rig.wall({0, 1}, "east", "Sconce", "sconce").item({0, 1}, "se", "Sword");
        rig.item({0, 1}, "ne", "Torch").item({0, 1}, "ne", "Torch");
        QCOMPARE(rig.play("take se").refusalOf("use"), Refusal::DoesNotFit);
        QCOMPARE(rig.play("drop se;take ne;use").word("sconce"), "filled");
        QCOMPARE(rig.play("take ne").refusalOf("use"), Refusal::NoRoom);
    }

    void fountainAndInscriptionTellTheirWires()
    {
        for (const char* type : {"Fountain", "Inscription"}) {
            Rig rig;
            rig.wall({0, 1}, "east", type, "it").device("Message", "note").wire("it.used", "note.fire");
            QCOMPARE(rig.play("use").count(EventKind::MessageShown), 1);
        }
    }

    void illusoryWallLetsThePartyThroughAndAGratingDoesNot()
    {
        QCOMPARE(Rig().wall({0, 1}, "east", "Illusory Wall").refusalOf("forward"), std::nullopt);
        QCOMPARE(Rig().wall({0, 1}, "west", "Illusory Wall").refusalOf("back"), Refusal::Wall);
        QCOMPARE(Rig().wall({0, 1}, "east", "Grating").refusalOf("forward"), Refusal::Wall);
    }

    void secretWallOpensBothOfItsFaces()
    {
        Rig rig;
        rig.button({"secret.toggle"}).wall({0, 1}, "north", "Secret Wall", "secret").wall({0, 0}, "south", "Simple");
        QCOMPARE(rig.refusalOf("left"), Refusal::Wall);
        QCOMPARE(rig.play("use;left").party(), "Upper 0,0 east");
        QCOMPARE(rig.play("right").party(), "Upper 0,1 east");
        QCOMPARE(rig.play("use").refusalOf("left"), Refusal::Wall);
    }

    void doorClosesBetweenTheItemsOnItsTile()
    {
        Rig rig;
        rig.button({"gate.close"}).door({3, 1}, "gate", "isOpened");
        rig.item({3, 1}, "nw", "Stone").item({3, 1}, "se", "Sword");
        QCOMPARE(rig.play("use;wait 60").word("gate"), "closed");
        QCOMPARE(rig.lying(), (QStringList{"Stone Upper 3,1 nw", "Sword Upper 3,1 se"}));
    }

    void doorTellsItsWiresWhenTheLeafArrives()
    {
        Rig rig;
        rig.button({"first.open"}).door({3, 1}, "first").door({5, 1}, "second").wire("first.opened", "second.open");
        QCOMPARE(rig.play("use;wait 5").word("second"), "closed");
        QCOMPARE(rig.play("wait 120").word("second"), "open");
    }
};

const Registered<FittingsTest> fittingsTest;

} // namespace dm::test

#include "FittingsTest.moc"
