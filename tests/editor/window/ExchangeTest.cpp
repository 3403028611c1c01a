#include "common/io/Formats.h"
#include "editor/ui/exchange/Importing.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/DatSketch.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QPushButton>

namespace dm::test {

/// File > Import and File > Export.
class ExchangeTest : public WindowFixture {
    Q_OBJECT

private slots:
    void theAuthorMarksRockInATiledMap()
    {
        QVERIFY(writeFile(file("cave.tmx"),
                          "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
                          "<layer width='3' height='1'><data encoding='csv'>7,7,2</data></layer>"
                          "<objectgroup><object x='8' y='0'/></objectgroup></map>"));
        const Answer markRock = [](QWidget* dialog) {
            QTest::mouseClick(dialog->findChild<QWidget*>("tiledLevel"), Qt::LeftButton, {}, {350, 200});
            dialog->findChild<QPushButton*>("markRock")->click();
            QTest::keyClick(dialog, Qt::Key_Return);
        };
        trigger("import", {choosingFile(file("cave.tmx")), markRock});
        const Level& level = document().dungeon().levels[0];
        QVERIFY(level.tile({1, 0}) == groundTile && level.tile({2, 0}) == emptyTile);
        QVERIFY(document().isModified() && document().path().isEmpty());

        auto* notes = find<QListWidget>("reportNotes");
        notes->setCurrentItem(notes->findItems("is a marker", Qt::MatchContains).at(0));
        find<QListWidget>("reportPlaces")->setCurrentRow(0);
        QCOMPARE(document().selectedObject().value_or(ObjectRef()).place, (Place{0, {1, 0}}));
    }

    void whatBringsItsOwnTypesIsGivenAHome()
    {
        DatSketch original;
        original.map({"#", "."}).start({0, 1}, Direction::North).sensor({0, 0}, 2, {.type = 127});
        original.text({0, 1}, 0, "ODO\n\n\nM\nAACNABNGAABE\nCNCGCDDFCNBOCI\nAAAACCAAEEAAAAAA", false);
        QVERIFY(writeFile(file("DUNGEON.DAT"), original.bytes()));
        press(Qt::Key_O, Qt::ControlModifier, {choosingFile(file("DUNGEON.DAT")), choosingFile(file())});
        QCOMPARE(document().path(), file());
        QVERIFY(document().dungeon().catalogs.champions.find(u"Odo") && !document().dungeon().catalogFolder.isHeld());
    }

    void theFileOfTheCommandLineIsReadOnce()
    {
        QVERIFY(exportDungeon(rockOf(9, 5), file("a.tmx"), builtInCatalogs(), m_workspace->renderer->art()));
        const Result<ForeignFile> read = readForeignFile(file("a.tmx"), builtInCatalogs());
        QVERIFY(read && QFile::remove(file("a.tmx")));
        answering({}, [&] { m_window->adopt(*read); });
        QCOMPARE(bytesOf(document().dungeon()), bytesOf(rockOf(9, 5)));
    }

    void aFileThatIsRefusedChangesNothing()
    {
        QVERIFY(writeFile(file("a.tmx"), "<map orientation='hexagonal'/>"));
        const QByteArray before = bytesOf(document().dungeon());
        QString message;
        trigger("import", {choosingFile(file("a.tmx")), pressing(QMessageBox::Ok, &message)});
        QVERIFY(message.contains("hexagonal"));
        QCOMPARE(bytesOf(document().dungeon()), before);
    }

    void everyExportWritesItsFile()
    {
        openEditor(sketch::Sketch().dungeon());
        for (const auto& [action, suffix] : {std::pair("exportPack", ".dmpack"),
                                             {"exportTmx", ".tmx"},
                                             {"exportTmj", ".tmj"},
                                             {"exportHeader", ".h"},
                                             {"exportLevelPicture", ".png"}}) {
            trigger(action, {choosingFile(file("out"))});
            QVERIFY2(QFileInfo(file("out") + suffix).size() > 100, suffix);
        }
        QVERIFY(document().path().isEmpty());
    }

    void aPackWithErrorsIsAskedAbout()
    {
        openEditor(sketch::wire("no.on", "body.open").dungeon());
        trigger("exportPack", {choosingFile(file("a")), pressing(QMessageBox::Cancel)});
        QVERIFY(!QFile::exists(file("a.dmpack")) && find<QListWidget>("reportNotes")->count() > 0);
        trigger("exportPack", {choosingFile(file("a")), pressing(QMessageBox::Yes)});
        QVERIFY(QFile::exists(file("a.dmpack")));
    }
};

const Registered<ExchangeTest> exchangeTest;

} // namespace dm::test

#include "ExchangeTest.moc"
