#include "tests/support/Fixtures.h"
#include "tests/support/TestSuite.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTest>

namespace dm::test {
namespace {

struct Layer {
    QString folder;
    QStringList uses;
    bool mayUseWidgets = false;
};

/// A file belongs to the first layer whose folder holds it.
const QList<Layer>& layers()
{
    static const QList<Layer> all{
        {"common/", {}},
        {"game/rules/", {"common/"}},
        {"game/view/", {"common/", "game/rules/"}},
        {"game/save/", {"common/", "game/rules/"}},
        {"game/prover/", {"common/", "game/rules/"}},
        {"game/ui/", {"common/", "game/rules/", "game/view/", "game/save/", "game/prover/"}, true},
        {"game/app/", {"common/", "game/"}, true},
        {"editor/", {"common/", "game/rules/", "game/view/", "game/save/", "game/prover/", "game/ui/"}, true},
        {"tools/cli/", {"common/", "game/rules/", "game/view/", "game/save/", "game/prover/"}},
        {"tools/bake/", {"common/", "game/rules/", "game/view/"}},
    };
    return all;
}

bool isWidgetsHeader(const QString& header)
{
    return header.startsWith("QtWidgets") ||
           QFile::exists(QLibraryInfo::path(QLibraryInfo::HeadersPath) + "/QtWidgets/" + header);
}

/// The includes in `source`, the text of the file at `path`, that point the wrong way.
QStringList breaches(const QString& path, const QString& source)
{
    const auto layer = std::ranges::find_if(layers(), [&](const Layer& each) { return path.startsWith(each.folder); });
    if (layer == layers().end())
        return {path + " is in no layer"};
    static const QRegularExpression include(R"(^\s*#\s*include\s*(.)([\w./]+))", QRegularExpression::MultilineOption);
    const QStringList allowed = layer->uses + QStringList{layer->folder};
    QStringList found;
    for (const QRegularExpressionMatch& match : include.globalMatch(source)) {
        const QString header = QDir::cleanPath(match.captured(2));
        const bool isOurs = match.captured(1) != "<" || QFile::exists(sourcePath(header));
        const bool isAllowed =
            isOurs ? std::ranges::any_of(allowed, [&](const QString& folder) { return header.startsWith(folder); })
                   : layer->mayUseWidgets || !isWidgetsHeader(header);
        if (!isAllowed && !header.endsWith(".moc"))
            found.append(path + " includes " + header);
    }
    return found;
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void includesPointOneWay()
    {
        const QDir root(sourcePath({}));
        for (const char* top : {"common", "game", "editor", "tools"}) {
            QDirIterator files(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
            QVERIFY2(files.hasNext(), top);
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                QCOMPARE(breaches(root.relativeFilePath(file.fileName()), file.readAll()).join('\n'), "");
            }
        }
    }

    void aBreachWouldBeSeen()
    {
        QCOMPARE(breaches("common/map/A.h", R"(#include "game/rules/world/World.h")").size(), 1);
        QCOMPARE(breaches("game/rules/A.h", R"(#include "game/rules/../view/Renderer.h")").size(), 1);
        QCOMPARE(breaches("game/view/A.h", "#include <QImage>\n#include <QLabel>").size(), 1);
        QCOMPARE(breaches("game/sound/A.h", "").size(), 1);
    }
};

const Registered<LayeringTest> layeringTest;

} // namespace dm::test

#include "LayeringTest.moc"
