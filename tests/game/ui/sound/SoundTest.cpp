#include "game/ui/sound/EventSounds.h"
#include "game/ui/sound/Speaker.h"
#include "tests/game/ui/Playing.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

namespace dm::test {
namespace {

/// How loud that sound is in the first moments after the button is pressed; 0 if it is not heard.
double volumeOf(const QString& name, Rig& rig)
{
    Playthrough play = playing(rig);
    follow(play, "use");
    const QList<HeardSound> sounds = play.takeSounds();
    const auto found = std::ranges::find(sounds, name, &HeardSound::name);
    return found == sounds.end() ? 0 : found->placing.volume;
}

QList<HeardSound> heard(const World& world, const GameState& state, const Events& events)
{
    const Senses senses(world, state, state.party.pose.place);
    QList<HeardSound> sounds;
    for (const Event& event : events)
        hear(sounds, event, senses);
    return sounds;
}

QStringList namesHeard(Event event)
{
    Rig rig;
    event.place = rig.state().party.pose.place;
    QStringList names;
    for (const HeardSound& sound : heard(rig.world(), rig.state(), {event}))
        names.append(sound.name);
    return names;
}

Event stepAt(TilePos tile)
{
    return {.kind = EventKind::MonsterStepped, .place = {0, tile}, .monster = MonsterId()};
}

/// How a monster's step there reaches a party at 3,1 of the hall. Its volume is 0 if it does not.
Placing stepFrom(TilePos tile, Rig& rig, Direction facing = Direction::North)
{
    const GameState state = rig.world().newGame({{0, {3, 1}}, facing});
    return heard(rig.world(), state, {stepAt(tile)}).value(0, {{}, {.volume = 0}}).placing;
}

/// Walls off the hall's east end, but for its top row.
Rig& partition(Rig& rig)
{
    return rig.wall({3, 1}, "east", "Simple").wall({3, 2}, "east", "Simple");
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundHasACleanFile()
    {
        for (const SoundType& type : builtInCatalogs().sounds.types()) {
            const Result<Waveform> clip = readWav(soundFile(type, dataFolder()));
            QVERIFY2(clip, qPrintable(type.name));
            const std::vector<qint16>& samples = clip->samples;
            const auto [lowest, highest] = std::ranges::minmax(samples);
            const int peak = std::max<int>(-lowest, highest);
            QVERIFY2(peak > 3000 && peak < 30000, qPrintable(type.name));
            const double offset =
                std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
            QVERIFY2(std::abs(offset) < 10, qPrintable(type.name));
            if (type.name.endsWith("Ambience")) {
                // The curve over the seam is no sharper than the sharpest just before it.
                const auto bend = [](int one, int two, int three) { return std::abs(one - 2 * two + three); };
                int sharpest = 0;
                for (auto at = samples.end() - 500; at + 2 < samples.end(); ++at)
                    sharpest = std::max(sharpest, bend(at[0], at[1], at[2]));
                QVERIFY2(bend(samples.back(), samples[0], samples[1]) <= sharpest, qPrintable(type.name));
            } else {
                QVERIFY2(std::abs(samples.front()) < 30 && std::abs(samples.back()) < 30, qPrintable(type.name));
            }
        }
    }

    void everyEventNamesASoundOfTheCatalog()
    {
        Rig rig;
        rig.tile({1, 1}, "Pit").tile({2, 1}, "Teleporter").wall({0, 0}, "east", "Secret Wall");
        rig.wall({0, 0}, "north", "Lock").wall({0, 0}, "west", "Coin Slot").device("Sound", "chime");
        const Catalogs& catalogs = builtInCatalogs();
        Events events;
        for (int kind = 0; kind <= static_cast<int>(EventKind::Lost); ++kind) {
            for (qsizetype turn = 0; turn < catalogs.items.types().size(); ++turn) {
                const auto among = [turn](auto count) {
                    return static_cast<quint16>(turn % static_cast<qsizetype>(count));
                };
                events.append({.kind = static_cast<EventKind>(kind),
                               .place = rig.state().party.pose.place,
                               .mechanism = among(rig.world().mechanisms().size()),
                               .item = ItemId{among(catalogs.items.types().size())},
                               .monster = MonsterId{among(catalogs.monsters.types().size())},
                               .spell = SpellId{among(catalogs.spells.types().size())},
                               .amount = among(3),
                               .harm = static_cast<Harm>(among(countOf<Harm>)),
                               .attack = static_cast<Attack::Kind>(among(countOf<Attack::Kind>))});
            }
        }
        const QList<HeardSound> sounds = heard(rig.world(), rig.state(), events)
                                         << stepSound(0) << stepSound(1) << bumpSound();
        QVERIFY(sounds.size() > 100);
        for (const HeardSound& sound : sounds)
            QVERIFY2(catalogs.sounds.find(sound.name), qPrintable(sound.name));
    }

    void eachMonsterHasItsOwnVoiceOrTheGeneralOne()
    {
        using enum EventKind;
        Catalogs catalogs = builtInCatalogs();
        MonsterType plain;
        plain.name = "Plain";
        const MonsterId last = catalogs.monsters.put(plain);
        QSet<QString> names;
        for (quint16 index = 0; index <= last.index; ++index) {
            for (const EventKind kind : {MonsterStepped, MonsterAlerted, MonsterWoundUp, MonsterHurt, MonsterDied}) {
                const QString name =
                    voiceOf({.kind = kind, .place = {}, .monster = MonsterId{index}, .amount = 1}, catalogs);
                QVERIFY2(catalogs.sounds.find(name) && !names.contains(name), qPrintable(name));
                names.insert(name);
            }
        }
    }

    void blowIsHeardByItsHarmAndItsVictim()
    {
        Event blow{.kind = EventKind::MonsterHurt,
                   .place = {},
                   .monster = builtInCatalogs().monsters.idOf(u"Ogre"),
                   .amount = 5,
                   .harm = Harm::Edge};
        QCOMPARE(namesHeard(blow), (QStringList{"Cut", "Ogre Hurt"}));
        blow.kind = EventKind::ChampionHurt;
        QCOMPARE(namesHeard(blow), (QStringList{"Champion Hurt", "Cut"}));
        blow.kind = EventKind::MonsterHurt;
        blow.amount = 0;
        QCOMPARE(namesHeard(blow), QStringList{"Glance"});
        blow.amount = 1;
        blow.harm = Harm::Poison;
        QCOMPARE(namesHeard(blow), QStringList());
    }

    void spellsAndMealsChooseTheirSounds()
    {
        const Catalogs& catalogs = builtInCatalogs();
        const auto spell = [&](EventKind kind, QStringView name) {
            return namesHeard({.kind = kind, .place = {}, .spell = catalogs.spells.idOf(name)}).join(' ');
        };
        QCOMPARE(spell(EventKind::SpellCast, u"Fireball"), "Fire Cast");
        QCOMPARE(spell(EventKind::SpellCast, u"Mend"), "Blessing");
        QCOMPARE(spell(EventKind::SpellLanded, u"Frost Bolt"), "Frost Impact");
        const auto meal = [&](QStringView name) {
            return namesHeard({.kind = EventKind::ItemConsumed, .place = {}, .item = catalogs.items.idOf(name)})
                .join(' ');
        };
        QCOMPARE(meal(u"Apple"), "Eat");
        QCOMPARE(meal(u"Healing Potion"), "Drink");
    }

    void soundComesFromItsSideOfTheParty()
    {
        Rig hall;
        QCOMPARE(stepFrom({5, 1}, hall).pan, 1);
        QCOMPARE(stepFrom({1, 1}, hall).pan, -1);
        QCOMPARE(stepFrom({5, 1}, hall, Direction::South).pan, -1);
        const Placing ahead = stepFrom({5, 1}, hall, Direction::East);
        const Placing behind = stepFrom({1, 1}, hall, Direction::East);
        QVERIFY(ahead.pan == 0 && behind.pan == 0 && behind.dullness > ahead.dullness);
        // Three tiles ahead and one to the right.
        QCOMPARE(stepFrom({6, 2}, hall, Direction::East).pan, 1 / std::sqrt(10));
    }

    void soundComesRoundTheCorner()
    {
        Rig hall;
        Rig parted;
        const Placing round = stepFrom({4, 1}, partition(parted), Direction::East);
        QCOMPARE(round.pan, -1);
        QCOMPARE(round.volume, stepFrom({6, 1}, hall).volume);
        QVERIFY(round.volume < stepFrom({4, 1}, hall).volume);
    }

    void shutDoorMufflesAndAWallMore()
    {
        const auto beyond = [](const QString& params) {
            Rig rig;
            partition(rig).door({4, 0}, "gate", params);
            return stepFrom({5, 1}, rig);
        };
        const Placing open = beyond("isOpened");
        const Placing shut = beyond("Type=Iron Door");
        QVERIFY(shut.volume < open.volume && shut.dullness > open.dullness + 0.4);
        QCOMPARE(beyond("Type=Portcullis"), open);

        Rig sealed;
        const Placing walled = stepFrom({5, 1}, partition(sealed).wall({3, 0}, "east", "Simple"));
        QVERIFY(walled.volume > 0 && walled.volume < shut.volume && walled.dullness > shut.dullness);
    }

    void thickRockIsSilence()
    {
        const auto behindRock = [](int thickness) {
            Rig rig;
            for (int x = 1; x <= thickness; ++x)
                rig.tile({x, 0}, "Empty").tile({x, 1}, "Empty").tile({x, 2}, "Empty");
            return heard(rig.world(), rig.state(), {stepAt({thickness + 1, 1})});
        };
        QVERIFY(behindRock(1).size() == 1 && behindRock(1).first().placing.volume < 0.15);
        QVERIFY(behindRock(3).isEmpty());
    }

    void hordeIsOneSoundFromEachSide()
    {
        Rig rig;
        Events storm;
        for (int index = 0; index < 5000; ++index)
            storm.append(stepAt({index % 70, index / 70}));
        const QList<HeardSound> sounds = heard(rig.world(), rig.state(), storm);
        QCOMPARE(sounds.size(), 3);
        QVERIFY(std::ranges::all_of(sounds, [](const HeardSound& sound) { return sound.placing.volume == 1; }));
    }

    void levelsAmbienceComesBeforeItsWallSets()
    {
        const Dungeon dungeon = sketch::Sketch{.attributes = {"", " ambience='cavern ambience'"}}.dungeon();
        QCOMPARE(ambienceOf(dungeon, 0), dungeon.catalogs.sounds.find(u"Keep Ambience"));
        QCOMPARE(ambienceOf(dungeon, 1), dungeon.catalogs.sounds.find(u"Cavern Ambience"));
        QVERIFY(ambienceOf(dungeon, 0) && ambienceOf(dungeon, 1));
    }

    void machineryFadesWithDistance()
    {
        const auto doorAt = [](int level, int x) {
            return volumeOf("Door Moving", Rig().button({"gate.open"}).on(level).door({x, 0}, "gate"));
        };
        QVERIFY(doorAt(0, 1) > doorAt(0, 5));
        QVERIFY(doorAt(0, 5) > 0);
        QCOMPARE(doorAt(1, 1), 0);
    }

    void authorsSoundIsHeardFromAnywhere()
    {
        QCOMPARE(volumeOf("Gong", Rig().button({"gong.fire"}).on(2).device("Sound", "gong", "Sound=Gong")), 0.5);
    }

    void soundsThatStartTogetherPlayOnce()
    {
        Playthrough play = playing(Rig().button({"a.open", "b.open"}).door({2, 1}, "a").door({4, 1}, "b"));
        follow(play, "use");
        QCOMPARE(std::ranges::count(play.takeSounds(), "Door Moving", &HeardSound::name), 1);
        QCOMPARE(play.takeSounds(), QList<HeardSound>());
    }

    void dungeonsOwnFileComesFirst()
    {
        const ScratchFolder folder;
        SoundType type;
        type.file = {"gong.wav", folder.path()};
        QCOMPARE(soundFile(type, dataFolder()).path(), dataFolder() + "/sounds/gong.wav");
        const QString own = folder.write("gong.wav", "RIFF");
        QCOMPARE(soundFile(type, dataFolder()).path(), own);
        for (const char* name : {"missing.wav", "", "."}) {
            type.file.name = name;
            QCOMPARE(soundFile(type, dataFolder()).path(), "");
        }
    }
};

const Registered<SoundTest> soundTest;

} // namespace dm::test

#include "SoundTest.moc"
