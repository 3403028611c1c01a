#include "common/art/ArtLibrary.h"
#include "common/base/Files.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/tools/ToolRun.h"

#include <QProcess>
#include <QTest>

namespace dm::test {
namespace {

/// The exit status, a space, and all that it printed.
QString bake(const QStringList& arguments)
{
    QProcess baker;
    baker.setProcessChannelMode(QProcess::MergedChannels);
    baker.start(buildFolder() + "/bin/dm-bake", arguments);
    baker.waitForFinished(-1);
    return QString::number(baker.exitCode()) + ' ' + baker.readAll();
}

} // namespace

class BakeTest : public QObject {
    Q_OBJECT

private slots:
    void bakesTheSameBytesAgainAndOnlyWhenNeeded()
    {
        const ScratchFolder folder;
        const QStringList sword{"-o", folder.path(), "item-sword"};
        const QString png = "art/item-sword.png";
        QVERIFY(bake(sword).endsWith("1 baked, 0 already fresh\n"));
        const QByteArray first = folder.read(png);
        QCOMPARE(bake(sword), "0 0 baked, 1 already fresh\n");

        folder.write(png, "spoilt");
        QCOMPARE(bake(sword + QStringList{"--list"}), "0 item-sword\tstale\n");
        QVERIFY(bake(sword).endsWith("1 baked, 0 already fresh\n"));
        QCOMPARE(folder.read(png), first);
        QCOMPARE(ArtLibrary(folder.path()).sprite({"Sword", {}}).image().size(), QSize(32, 32));
        QCOMPARE(folder.read("view-table.json"), *readFile(dataFolder() + "/view-table.json", 1 << 20));
    }

    void bakesASoundOnceAndFindsTheOneInDataFresh()
    {
        const ScratchFolder folder;
        const QStringList lever{"-o", folder.path(), "sound-lever"};
        QVERIFY(bake(lever).endsWith("1 baked, 0 already fresh\n"));
        QCOMPARE(bake(lever), "0 0 baked, 1 already fresh\n");
        QCOMPARE(bake({"-o", dataFolder(), "--list", "sound-lever"}), "0 sound-lever\tfresh\n");
    }

    void anUnknownSheetIsBadUsage()
    {
        QVERIFY(bake({"no-such-sheet"}).startsWith("2 dm-bake: there is no sheet called no-such-sheet"));
    }
};

const Registered<BakeTest> bakeTest;

} // namespace dm::test

#include "BakeTest.moc"
