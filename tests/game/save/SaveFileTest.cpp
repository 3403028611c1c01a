#include "game/rules/Summary.h"
#include "game/save/file/Digest.h"
#include "tests/game/EditedCatalogs.h"
#include "tests/game/save/Workshop.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class SaveFileTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const QByteArray& bytes)
    {
        return failureOf(readGame(bytes, "hero.dmsave", builtInCatalogs()));
    }

    /// The built-in catalogs as a later version might have them: with more entries, ahead of those of today.
    static Catalogs laterCatalogs()
    {
        return catalogsBeginningWith({{"items", "<item name='Orb'/>"},
                                      {"tiles", "<tile name='Lava'/>"},
                                      {"devices", "<device name='Gizmo' behaviour='relay'/>"}});
    }

private slots:
    void holdsEveryPartOfTheState()
    {
        const Game game = busyWorkshop();
        const Machinery& machinery = game.state.machinery;
        QVERIFY(game.state.party.hand && game.state.party.busyTicks > 0 && !game.state.missiles.isEmpty());
        QVERIFY(!machinery.pulses.isEmpty() && !machinery.liveInputs.empty() && !machinery.changedBy.isEmpty());
        QCOMPARE(stateWords(game.world(), game.state)["door"], "moving");

        const QByteArray bytes = bytesOf(game);
        const auto loaded = readGame(bytes, "hero.dmsave", builtInCatalogs());
        QCOMPARE(failureOf(loaded), "");
        QCOMPARE(loaded->state, game.state);
        QCOMPARE(loaded->recording, game.recording);
        QCOMPARE(bytesOf(*loaded), bytes);
        QVERIFY(bytes.contains("state=\"lit\""));
    }

    void keepsItsLabel()
    {
        const ScratchFolder folder;
        QImage view(448, 272, QImage::Format_RGB32);
        view.fill(Qt::red);
        const SaveLabel label = SaveLabel::of(busyWorkshop(), "<地下> & \"قبو\"", view);
        QCOMPARE(failureOf(saveGame(busyWorkshop(), label, folder.path("a.dmsave"))), "");
        const auto loaded = loadLabel(folder.path("a.dmsave"));
        QCOMPARE(loaded->name, label.name);
        QCOMPARE(loaded->date, label.date);
        QCOMPARE(loaded->dungeon, "The Workshop");
        QCOMPARE(loaded->level, "Bench");
        QCOMPARE(loaded->thumbnail.size(), thumbnailSize);
        QCOMPARE(loaded->thumbnail.pixelColor(9, 9), QColor(Qt::red));
    }

    /// Never write this file again: it stands for the saves that players already have.
    void theFirstFormatOpensForever()
    {
        for (const Catalogs& catalogs : {builtInCatalogs(), laterCatalogs()}) {
            auto game = loadGame(sourcePath("tests/game/save/format1.dmsave"), catalogs);
            QCOMPARE(failureOf(game), "");
            const auto& items = game->world().dungeon().catalogs.items;
            QCOMPARE(items[game->state.party.hand.value_or(ItemState()).type].name, "Lute");
            QCOMPARE(items[game->state.missiles.value(0).item.type].name, "Dart");
            QCOMPARE(stateWords(game->world(), game->state)["lamp"], "lit");
            QCOMPARE(stateWords(game->world(), game->state)["door"], "moving");
            QCOMPARE(game->state.party.champions.size(), 4);
            QCOMPARE(failureOf(readGame(bytesOf(*game), "again.dmsave", catalogs)), "");
            using enum Chart::Face;
            QVERIFY((game->chart == Chart{{{{0, {0, 0}}, {Chart::Floor::Exit, {Fitting, Open, Grating, FalseWall}}}},
                                          {{{0, {1, 0}}, "Mind the dart"}}}));
            runScript(game->world(), game->state, commands("turn-left; wait 60; forward; forward; forward"));
            QCOMPARE(game->state.outcome, Outcome::Won);
        }
    }

    /// Nor this one, which was saved in the midst of a fight.
    void theSecondFormatOpensForever()
    {
        for (const Catalogs& catalogs : {builtInCatalogs(), laterCatalogs()}) {
            const auto game = loadGame(sourcePath("tests/game/save/format2.dmsave"), catalogs);
            QCOMPARE(failureOf(game), "");
            const Catalogs& own = game->world().dungeon().catalogs;
            const GameState& state = game->state;
            QCOMPARE(state.difficulty, Difficulty::Hard);
            QCOMPARE(state.party.champions.value(0).strengthOf(Charm::Light), 70);
            QCOMPARE(state.party.champions.value(0).gear.value(GearSlot::Pack1).contents.value(0).words,
                     "Knock, and wait");
            QCOMPARE(own.monsters[state.monsters.groups().value(0).type].name, "Skeleton");
            QCOMPARE(state.monsters.groups().value(0).loot.size(), 1);
            QCOMPARE(own.spells[state.missiles.value(0).spell.value_or(SpellId())].name, "Banish");
            QCOMPARE(own.clouds[state.clouds.value(0).type].name, "Smoke");
            QCOMPARE(state.doorDamage.size(), 1);
        }
    }

    /// Nor this one, which was saved aboard a moving train.
    void theThirdFormatOpensForever()
    {
        for (const Catalogs& catalogs : {builtInCatalogs(), laterCatalogs()}) {
            const auto game = loadGame(sourcePath("tests/game/save/format3.dmsave"), catalogs);
            QCOMPARE(failureOf(game), "");
            const Train train = game->state.fleet.trains.value(0);
            QCOMPARE(train.wagons.size(), 3);
            QCOMPARE(train.drive, Drive::Party);
            QVERIFY(train.isBetween());
            QVERIFY(game->state.fleet.at(game->state.party.pose.place));
            QCOMPARE(stateWords(game->world(), game->state).value("junction"), "on");
        }
    }

    void findsItsMechanismsWhenALaterVersionHasMore()
    {
        const ScratchFolder folder;
        const QString path =
            folder.write("a.dungeon", readFile(workshopPath(), limits::fileBytes)
                                          ->replace(" catalogs=\"own\"", "")
                                          .replace("<marker ", "<device x='3' y='0' type='Gizmo'/><marker "));
        Game game = *openGame(path, builtInCatalogs());
        runScript(game.world(), game.state, commands("take nw; use"));
        const auto later = readGame(bytesOf(game), "hero.dmsave", laterCatalogs());
        QCOMPARE(failureOf(later), "");
        QCOMPARE(later->world().mechanisms().size(), game.world().mechanisms().size() + 1);
        QCOMPARE(stateWords(later->world(), later->state), stateWords(game.world(), game.state));
    }

    void outlivesItsDungeonAndCatalogs()
    {
        const ScratchFolder saves;
        const QByteArray picture = *readFile(QFileInfo(workshopPath()).path() + "/own/Lute.png", limits::fileBytes);
        const auto game = [&] {
            const ScratchFolder author;
            author.write("own/items.xml", "<items><item name='Lute'><image>lute</image></item>"
                                          "<item name='Harp'><image>../art/Harp.png</image></item>"
                                          "<item name='Spy'><image>diary.txt</image></item></items>");
            author.write("own/sounds.xml", "<sounds><sound name='Twang'><file>fx/Twang.wav</file></sound></sounds>");
            for (const char* name : {"own/Lute.PNG", "art/Harp.png", "own/holiday.png"})
                author.write(name, picture);
            author.write("own/fx/Twang.wav", "RIFF");
            author.write("own/diary.txt", "Dear diary");
            return openGame(author.write("a.dungeon", *readFile(workshopPath(), limits::fileBytes)), builtInCatalogs());
        }();
        QCOMPARE(failureOf(game), "");
        QCOMPARE(failureOf(saveGame(*game, {}, saves.path("a.dmsave"))), "");

        const auto loaded = loadGame(saves.path("a.dmsave"), builtInCatalogs());
        QCOMPARE(failureOf(loaded), "");
        const Location own = loaded->world().dungeon().catalogFolder;
        QVERIFY(own.isHeld());
        QCOMPARE(loaded->world().dungeon().catalogs.items.find(u"Harp")->image.folder, own);
        QCOMPARE(own.files(), (QStringList{"Lute.PNG", "items.xml", "sounds.xml"}));
        QCOMPARE(*(own / "../art/Harp.png").read(limits::fileBytes), picture);
        QVERIFY((own / "fx/Twang.wav").isFile());
        QVERIFY((own / saves.write("absolute.png", picture)).isFile());
    }

    void survivesOtherLineEnds() { QCOMPARE(refusalOf(bytesOf(busyWorkshop()).replace("\n", "\r\n")), ""); }

    void anyChangedByteOrCutIsRefused()
    {
        const QByteArray whole = bytesOf(busyWorkshop());
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QByteArray changed = whole;
            changed[at] = static_cast<char>(changed[at] ^ (1 << (at % 8)));
            QVERIFY2(refusalOf(changed).startsWith("hero.dmsave:"), qPrintable(QString::number(at)));
            QVERIFY2(refusalOf(whole.first(at)).startsWith("hero.dmsave:"), qPrintable(QString::number(at)));
        }
        QVERIFY(refusalOf(whole.chopped(200)).contains("cut short"));
        QVERIFY(refusalOf(QByteArray(whole).replace("Sword", "Swore")).contains("damaged"));
        QVERIFY(refusalOf({}).contains("empty"));
        QVERIFY(refusalOf(*readFile(workshopPath(), limits::fileBytes)).contains("a dungeon, not a saved game"));
        QVERIFY(refusalOf("<save format='4' novelty='1'/>").contains("update DungeonMaster"));
    }

    void nonsenseIsRefusedEvenWithAGoodDigest_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* good, const char* bad, const char* cause) {
            QTest::newRow(bad) << QString(good).replace('\'', '"') << bad << cause;
        };
        row("<party level='Bench' x='0'", "<party level='Bench' x='4'", "from 0 to 3");
        row("<party level='Bench'", "<party level='Attic'", "level cannot be");
        row("tick='7'", "tick='-7'", "tick cannot be");
        row("type='Lute' serial='2'", "type='Oboe' serial='2'", "type cannot be");
        row("type='Lute' serial='2'", "type='Lute' serial='1'", "two places");
        row("<item type='Lute' serial='2'/>", "<!-- lost -->", "should hold 25 items");
        row("<item type='Dart'/>", "<!-- no dart -->", "<item> is missing");
        row("slot='off'", "slot='main'", "slot cannot be");
        row("food='1000'", "food='1001'", "from 0 to 1000");
        row("<known spell='Mend'", "<known spell='Mind'", "spell cannot be");
        row("wire='7'", "wire='9'", "from 0 to 8");
        row("state='lit'", "state='ablaze'", "state cannot be");
        row("state='lit'", "value='2'", "from 0 to 0");
        row("device='1'", "device='5'", "no such mechanism");
        row("<gate level='Bench' x='3' y='0' device='0'", "<gate level='Bench' x='2' y='1'", "no gate");
        row("<changed level='Bench' x='1'", "<changed level='Bench' x='0'", "does not change");
        row("name='own/Lute.png'", "name='own/../../Lute.png'", "leads out of its folder");
        row("name='own/Lute.png'", "name='/Lute.png'", "leads out of its folder");
        row("name='own/Lute.png'", "name='..\\Lute.png'", "leads out of its folder");
        row("catalogs='own'", "catalogs='..'", "leads out of its folder");
        row("name='The Workshop'", "catalogs='.'", "outside the save");
        row("origin='", "origin=\"../", "16 hex digits");
        row("&lt;plan&gt;", "&lt;scheme&gt;", "its dungeon cannot be read");
        row("turn-left", "dance", "its recording cannot be read");
    }

    void nonsenseIsRefusedEvenWithAGoodDigest()
    {
        QFETCH(const QString, good);
        QFETCH(const QString, bad);
        QFETCH(const QString, cause);
        const QString refusal = refusalOf(withDigest(bytesOf(busyWorkshop()).replace(good.toUtf8(), bad.toUtf8())));
        QVERIFY2(refusal.startsWith("hero.dmsave:") && refusal.contains(cause), qPrintable(refusal));
    }

    void oneOverTheLimitIsRefusedUnread()
    {
        const ScratchFolder folder;
        const QString path = folder.write("huge.dmsave", {});
        QVERIFY(QFile::resize(path, limits::saveBytes + 1));
        QCOMPARE(failureOf(loadGame(path, builtInCatalogs())), path + ": the file is over the limit of 512 MB");
    }
};

const Registered<SaveFileTest> saveFileTest;

} // namespace dm::test

#include "SaveFileTest.moc"
