#include "common/art/WavFile.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QTest>
#include <QtEndian>

namespace dm::test {
namespace {

template <typename... Numbers>
QByteArray littleEndian(Numbers... numbers)
{
    QByteArray bytes;
    const auto append = [&](auto number) {
        bytes.resize(bytes.size() + qsizetype{sizeof number});
        qToLittleEndian(number, bytes.end() - sizeof number);
    };
    (append(numbers), ...);
    return bytes;
}

QByteArray chunk(const QByteArray& name, const QByteArray& body)
{
    return name + littleEndian(static_cast<quint32>(body.size())) + body + QByteArray(body.size() % 2, 0);
}

QByteArray format(quint16 tag, quint16 bits, quint16 channels = 1, quint32 rate = 48000, const QByteArray& more = {})
{
    const auto frameBytes = static_cast<quint16>(channels * bits / 8);
    return chunk("fmt ", littleEndian(tag, channels, rate, rate * frameBytes, frameBytes, bits) + more);
}

QByteArray extensible(quint16 tag, quint16 bits)
{
    return format(0xfffe, bits, 1, 48000,
                  littleEndian(quint16{22}, bits, quint32{4}, tag) +
                      QByteArray::fromHex("000000001000800000aa00389b71"));
}

QByteArray wav(const QByteArray& chunks)
{
    return chunk("RIFF", "WAVE" + chunks);
}

QByteArray samples(const char* hex)
{
    return chunk("data", QByteArray::fromHex(hex));
}

} // namespace

class WavFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsWavFilesAsTheyAreSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray sixteen = samples("0040 00c0");
        const QByteArray floats = chunk("data", littleEndian(0.5F, -0.5F));
        QTest::newRow("8 bits") << wav(format(1, 8) + samples("c0 40"));
        QTest::newRow("16 bits") << wav(format(1, 16) + sixteen);
        QTest::newRow("24 bits") << wav(format(1, 24) + samples("110040 1100c0"));
        QTest::newRow("32 bits") << wav(format(1, 32) + samples("11110040 111100c0"));
        QTest::newRow("float") << wav(format(3, 32) + chunk("fact", littleEndian(2)) + floats);
        QTest::newRow("double") << wav(format(3, 64) + chunk("data", littleEndian(0.5, -0.5)));
        QTest::newRow("stereo") << wav(format(1, 16, 2) + sixteen);
        QTest::newRow("surround") << wav(format(1, 8, 6) + samples("c0 40 01 02 03 04"));
        QTest::newRow("extensible") << wav(extensible(1, 24) + samples("000040 0000c0"));
        QTest::newRow("extensible float") << wav(extensible(3, 32) + floats);
        QTest::newRow("other chunks") << wav(chunk("JUNK", "odd") + format(1, 16) + chunk("LIST", "data?") + sixteen +
                                             chunk("id3 ", "title"));
        QTest::newRow("samples first") << wav(sixteen + format(1, 16));
        QTest::newRow("piped") << wav(format(1, 16)) + "data" + QByteArray::fromHex("ffffffff 0040 00c0 77");
    }

    void readsWavFilesAsTheyAreSaved()
    {
        QFETCH(QByteArray, bytes);
        const ScratchFolder folder;
        const Result<Waveform> clip = readWav(folder.write("horn.wav", bytes));
        QVERIFY(clip);
        QCOMPARE(clip->rate, 48000);
        QCOMPARE(clip->samples, (std::vector<qint16>{16384, -16384}));
    }

    void floatsBeyondFullScaleAreHeld()
    {
        const ScratchFolder folder;
        const QByteArray data = chunk("data", littleEndian(3.0F, -3.0F, std::numeric_limits<float>::quiet_NaN()));
        QCOMPARE(readWav(folder.write("hot.wav", wav(format(3, 32) + data)))->samples,
                 (std::vector<qint16>{32767, -32768, 0}));
    }

    void saysWhyAFileCannotBePlayed()
    {
        const ScratchFolder folder;
        const auto causeOf = [&](const QByteArray& bytes) {
            const Result<Waveform> clip = readWav(folder.write("horn.wav", bytes));
            return clip ? QString() : clip.error().cause;
        };
        QCOMPARE(causeOf("OggS and so on"), "it is not a WAV file");
        QCOMPARE(causeOf(wav(format(2, 4) + samples("0000"))), "it is compressed");
        QCOMPARE(causeOf(wav(format(1, 16) + samples(""))), "it holds no samples");
        QVERIFY(causeOf(wav(format(1, 16, 1, 0) + samples("0000"))).contains("rate"));
        const QByteArray whole = wav(format(1, 16) + samples("0040"));
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!causeOf(whole.left(size)).isEmpty());
    }
};

const Registered<WavFileTest> wavFileTest;

} // namespace dm::test

#include "WavFileTest.moc"
