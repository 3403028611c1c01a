#include "common/base/Files.h"
#include "tests/fuzz/readers/Readers.h"
#include "tests/support/Fixtures.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

/// Each input on which a fuzzer has found a fault, from tests/fuzz/findings/READER/.
class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void staysMended_data()
    {
        QTest::addColumn<QString>("reader");
        QTest::addColumn<QString>("path");
        const QDir findings(sourcePath("tests/fuzz/findings"));
        for (const QString& reader : findings.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo& file : QDir(findings.filePath(reader)).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(reader + '/' + file.fileName())) << reader << file.filePath();
        }
    }

    void staysMended()
    {
        QFETCH(const QString, reader);
        QFETCH(const QString, path);
        QVERIFY(fuzz::allReaders().contains(reader));
        QCOMPARE(fuzz::allReaders()[reader](*readFile(path, 1 << 20), builtInCatalogs()), "");
    }
};

const Registered<FindingsTest> findingsTest;

} // namespace dm::test

#include "FindingsTest.moc"
