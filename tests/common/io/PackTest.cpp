#include "common/io/pack/Pack.h"
#include "common/art/WavFile.h"
#include "common/io/DungeonFile.h"
#include "common/io/Formats.h"
#include "common/io/pack/Zip.h"
#include "tests/common/Samples.h"
#include "tests/common/io/ImportText.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class PackTest : public QObject {
    Q_OBJECT

    const ArtLibrary m_art{dataFolder()};

    static QByteArray cell(const QByteArray& catalogs, const QByteArray& more = {})
    {
        return "<dungeon format='1' catalogs='" + catalogs +
               "'><start level='a' x='0' y='0'/><level name='a'>"
               "<plan><row>+-+</row><row>|.|</row><row>+-+</row></plan></level>" +
               more + "</dungeon>";
    }

    static QByteArray builtIn(const QString& name) { return *readFile(dataFolder() + '/' + name, limits::fileBytes); }
    static QByteArray zipOf(const FileContents& files) { return *writeZip(files, "a.zip"); }

    Result<Export> pack(const ScratchFolder& folder, const QString& name, const ExportOptions& options = {})
    {
        return exportDungeon(*loadDungeon(folder.path("a.dungeon"), builtInCatalogs()), folder.path(name),
                             builtInCatalogs(), m_art, options);
    }

private slots:
    void itPlaysWithoutTheAuthorsFiles()
    {
        QByteArray bytes;
        {
            const ScratchFolder author;
            author.write("a.dungeon", cell("own"));
            author.write("own/items.xml", "<items><item name='Harp'><image>../art/Harp.png</image></item></items>");
            author.write("own/sounds.xml", "<sounds><sound name='Twang'><file>Twang.wav</file></sound></sounds>");
            author.write("art/Harp.png", builtIn("art/item-coin.png"));
            author.write("own/Twang.wav", builtIn("sounds/gong.wav"));
            author.write("own/diary.txt", "Dear diary");
            QVERIFY(pack(author, "a.dmpack")->report.isEmpty() && pack(author, "b.dmpack"));
            bytes = author.read("a.dmpack");
            QCOMPARE(author.read("b.dmpack"), bytes);
        }
        QCOMPARE(readZip(bytes, {}, limits::fileBytes, 9)->keys(),
                 (QStringList{"art/Harp.png", "main.dungeon", "own/Twang.wav", "own/items.xml", "own/sounds.xml"}));
        const Catalogs catalogs = readPack(bytes, "a.dmpack", builtInCatalogs())->dungeon.catalogs;
        QVERIFY(m_art.find(catalogs.items.find(u"Harp")->image));
        QVERIFY(readWav(soundFile(*catalogs.sounds.find(u"Twang"), dataFolder())));
    }

    void itHoldsThePictureOfAnExit()
    {
        const ScratchFolder author;
        author.write("a.dungeon",
                     cell("own").replace(
                         "</plan>", "</plan><tile x='0' y='0' type='Exit'><param name='Picture'>End</param></tile>"));
        author.write("own/End.png", builtIn("art/item-coin.png"));
        QVERIFY(pack(author, "a.dmpack"));
        const auto read = readPack(author.read("a.dmpack"), "a.dmpack", builtInCatalogs());
        QVERIFY(read->report.isEmpty());
        QVERIFY(m_art.find({"End", read->dungeon.catalogFolder}));
    }

    void itReachesNothingOutside()
    {
        const ScratchFolder folder;
        const QString picture = folder.write("secret.png", builtIn("art/item-coin.png"));
        const QString sound = folder.write("secret.wav", builtIn("sounds/gong.wav"));
        for (const QString& from : {QString(), folder.path("a.dmpack/own"), dataFolder() + "/art"}) {
            const auto nameOf = [&](const QString& path) {
                return (from.isEmpty() ? path : QDir(from).relativeFilePath(path)).toUtf8();
            };
            const QByteArray bytes = zipOf(
                {{"a.dungeon", cell("own")},
                 {"own/items.xml", "<items><item name='Spy'><image>" + nameOf(picture) + "</image></item></items>"},
                 {"own/sounds.xml", "<sounds><sound name='Spy'><file>" + nameOf(sound) + "</file></sound></sounds>"}});
            const Catalogs catalogs =
                importDungeon(folder.write("a.dmpack", bytes), builtInCatalogs())->dungeon.catalogs;
            QVERIFY(!m_art.find(catalogs.items.find(u"Spy")->image));
            QVERIFY(soundFile(*catalogs.sounds.find(u"Spy"), dataFolder()).isEmpty());
        }
    }

    void aFolderThatWasZippedByHandOpens()
    {
        const QByteArray bytes = zipOf({{"Gift\\Crypt.DUNGEON", cell("own")},
                                        {"Gift\\own\\Items.XML", "<items><item name='Harp'/></items>"},
                                        {"Gift/Read me.txt", "Enjoy"},
                                        {"__MACOSX/Gift/._Crypt.DUNGEON", "junk"}});
        const Import read = *readPack(bytes, "a.dmpack", builtInCatalogs());
        QVERIFY(read.dungeon.catalogs.items.find(u"Harp"));
        QCOMPARE(reportOf(read), R"(Left out: The file "Gift/Read me.txt", which no catalog names.)");
    }

    void errorsStopItUnlessTheyAreAllowed()
    {
        const ScratchFolder folder;
        folder.write("a.dungeon", cell({}, "<wire from='no' event='on' to='body' action='open'/>"));
        QVERIFY(!pack(folder, "a.dmpack")->isWritten);
        QVERIFY(!QFile::exists(folder.path("a.dmpack")));
        QVERIFY(pack(folder, "a.dmpack", {.allowsErrors = true})->report.has(Report::Kind::Error));
        QCOMPARE(importDungeon(folder.path("a.dmpack"), builtInCatalogs())->dungeon.wires.size(), 1);
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        int number = 0;
        const auto row = [&](const QByteArray& bytes, const char* cause) {
            QTest::addRow("%d %s", ++number, cause) << bytes << cause;
        };
        const QByteArray whole = zipOf({{"a.dungeon", cell({})}});
        const qsizetype sizeField = whole.indexOf("PK\x01\x02") + 24;
        row({}, "empty");
        row(cell({}), "not a zip");
        row(whole.chopped(30), "cut short");
        row(QByteArray(whole).replace(60, 2, "??"), "damaged");
        row(QByteArray(whole).replace(sizeField + 3, 1, "\x7f"), "limit of 256 MB");
        row(QByteArray(whole).replace(sizeField, 1, "\x01"), "damaged");
        row(zipOf({{"notes.txt", "a"}}), "holds 0");
        row(zipOf({{"a.dungeon", cell({})}, {"b.dungeon", cell({})}}), "holds 2");
        row(zipOf({{"a.dungeon", cell({})}, {"../b.png", "a"}}), "leads out");
        row(zipOf({{"a.dungeon", cell({})}, {"/b.png", "a"}}), "leads out");
        row(zipOf({{"a.dungeon", cell("..")}}), "outside");
        row(zipOf({{"a.dungeon", cell(dataFolder().toUtf8() + "/catalogs")}}), "outside");
        row(zipOf({{"a.dungeon", cell("own")}, {"own/items.xml", "<items>\n<item/></items>"}}),
            "a.dmpack/own/items.xml:2");
    }

    void aFaultIsNamed()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString message = messageOf(readPack(bytes, "a.dmpack", builtInCatalogs()));
        QVERIFY2(message.contains("a.dmpack") && message.contains(cause), qPrintable(message));
    }
};

const Registered<PackTest> packTest;

} // namespace dm::test

#include "PackTest.moc"
