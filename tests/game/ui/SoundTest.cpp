#include "game/ui/sound/Speaker.h"
#include "tests/game/ui/Playing.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QtEndian>

namespace dm::test {

class SoundTest : public QObject {
    Q_OBJECT

    /// How loud that sound is in the first moments after the button is pressed; 0 if it is not heard.
    static double volumeOf(const QString& name, Rig& rig)
    {
        Playthrough play = playing(rig);
        follow(play, "use");
        const QList<HeardSound> sounds = play.takeSounds();
        const auto found = std::ranges::find(sounds, name, &HeardSound::name);
        return found == sounds.end() ? 0 : found->volume;
    }

private slots:
    void everySoundHasACleanFile()
    {
        constexpr qsizetype headerBytes = 44;
        for (const TypeDef* type : builtInCatalogs().choicesFor(ParamType::Sound)) {
            const auto bytes = readFile(soundFile(*builtInCatalogs().sounds.find(type->name), dataFolder()), 200000);
            QVERIFY2(bytes && bytes->startsWith("RIFF"), qPrintable(type->name));
            QList<int> levels;
            for (qsizetype at = headerBytes; at < bytes->size(); at += 2)
                levels.append(std::abs(qFromLittleEndian<qint16>(bytes->constData() + at)));
            const int peak = std::ranges::max(levels);
            QVERIFY2(peak > 3000 && peak < 30000, qPrintable(type->name));
            QVERIFY2(levels.first() < 30 && levels.last() < 30, qPrintable(type->name + " would click"));
        }
    }

    void everyEventNamesASoundOfTheCatalog()
    {
        Rig rig;
        rig.tile({1, 1}, "Pit").tile({2, 1}, "Teleporter").wall({0, 0}, "east", "Secret Wall");
        rig.wall({0, 0}, "north", "Lock").wall({0, 0}, "west", "Coin Slot").device("Sound", "chime");
        const Place here = rig.state().party.pose.place;
        const Senses senses(rig.world(), rig.state(), here);
        QSet<QString> names{stepSound(0).name, stepSound(1).name, bumpSound().name};
        for (int kind = 0; kind <= static_cast<int>(EventKind::Won); ++kind) {
            for (int mechanism = 0; mechanism < std::ssize(rig.world().mechanisms()); ++mechanism) {
                if (const auto sound = soundOf({static_cast<EventKind>(kind), here, mechanism}, senses))
                    names.insert(sound->name);
            }
        }
        QVERIFY(names.contains("Coin") && names.contains("Hum") && names.contains("Win"));
        for (const QString& name : std::as_const(names))
            QVERIFY2(builtInCatalogs().sounds.find(name), qPrintable(name));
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
        Playthrough play = playing(Rig().button({"a.open", "b.open"}).door({2, 0}, "a").door({4, 2}, "b"));
        follow(play, "use");
        QCOMPARE(std::ranges::count(play.takeSounds(), "Door Moving", &HeardSound::name), 1);
        QCOMPARE(play.takeSounds(), QList<HeardSound>());
    }

    void dungeonsOwnFileComesFirst()
    {
        const ScratchFolder folder;
        SoundType type;
        type.file = {"gong.wav", folder.path()};
        QCOMPARE(soundFile(type, dataFolder()), dataFolder() + "/sounds/gong.wav");
        const QString own = folder.write("gong.wav", "RIFF");
        QCOMPARE(soundFile(type, dataFolder()), own);
        for (const char* name : {"missing.wav", "", "."}) {
            type.file.name = name;
            QCOMPARE(soundFile(type, dataFolder()), "");
        }
    }
};

const Registered<SoundTest> registered;

} // namespace dm::test

#include "SoundTest.moc"
