#include "common/art/WavFile.h"

#include <QCoreApplication>
#include <QtEndian>
#include <algorithm>
#include <cmath>

namespace dm {
namespace {

constexpr qint64 mostMegabytes = 128;
constexpr int lowestRate = 1000;
constexpr int highestRate = 768000;

class WavReader {
    Q_DECLARE_TR_FUNCTIONS(WavReader)

public:
    explicit WavReader(Location source) : m_source(std::move(source)) {}

    /// Finds the format and the samples among the file's chunks.
    Status open();
    Waveform decode();

private:
    enum class Encoding : std::uint8_t { Other, Integer, Float };

    FileError fault(const QString& cause) const { return {m_source.path(), 0, cause}; }
    void readFormat(const QByteArray& chunk);
    Status checkFormat() const;
    qint16 sampleAt(const char* bytes) const;

    Location m_source;
    std::unique_ptr<QIODevice> m_file;
    Encoding m_encoding = Encoding::Other;
    int m_channels = 0;
    int m_rate = 0;
    int m_sampleBytes = 0;
    qint64 m_dataStart = 0;
    qint64 m_dataBytes = 0;
};

Status WavReader::open()
{
    constexpr qint64 longestFormat = 40;
    auto device = m_source.open();
    if (!device)
        return device.error();
    m_file = *std::move(device);
    if (m_file->size() > mostMegabytes * 1024 * 1024)
        return fault(tr("it is larger than %1 MB").arg(mostMegabytes));
    if (const QByteArray head = m_file->read(12); !head.startsWith("RIFF") || !head.endsWith("WAVE"))
        return fault(tr("it is not a WAV file"));

    while (m_channels == 0 || m_dataStart == 0) {
        const QByteArray head = m_file->read(8);
        if (head.size() < 8)
            return fault(tr("it is cut short"));
        // A program that writes to a pipe cannot go back to fill in the size, and leaves it too large.
        const qint64 start = m_file->pos();
        const qint64 size = std::min<qint64>(qFromLittleEndian<quint32>(head.constData() + 4), m_file->size() - start);
        if (head.startsWith("fmt ")) {
            readFormat(m_file->read(std::min(size, longestFormat)).leftJustified(longestFormat, 0));
        } else if (head.startsWith("data")) {
            m_dataStart = start;
            m_dataBytes = size;
        }
        m_file->seek(start + size + size % 2);
    }
    return checkFormat();
}

void WavReader::readFormat(const QByteArray& chunk)
{
    constexpr int integerTag = 1;
    constexpr int floatTag = 3;
    constexpr int extensibleTag = 0xfffe;
    const auto word = [&](int at) -> int { return qFromLittleEndian<quint16>(chunk.constData() + at); };
    const int tag = word(0) == extensibleTag ? word(24) : word(0);
    m_channels = word(2);
    m_rate = qFromLittleEndian<qint32>(chunk.constData() + 4);
    m_sampleBytes = (word(14) + 7) / 8;
    if (tag == integerTag && m_sampleBytes >= 1 && m_sampleBytes <= 4)
        m_encoding = Encoding::Integer;
    else if (tag == floatTag && (m_sampleBytes == 4 || m_sampleBytes == 8))
        m_encoding = Encoding::Float;
    else
        m_encoding = Encoding::Other;
}

Status WavReader::checkFormat() const
{
    if (m_encoding == Encoding::Other)
        return fault(tr("it is compressed"));
    if (m_rate < lowestRate || m_rate > highestRate)
        return fault(tr("its rate is not between %1 and %2 Hz").arg(lowestRate).arg(highestRate));
    if (m_dataBytes < qint64{m_channels} * m_sampleBytes)
        return fault(tr("it holds no samples"));
    return Done();
}

qint16 WavReader::sampleAt(const char* bytes) const
{
    if (m_encoding == Encoding::Float) {
        const double level = m_sampleBytes == 4 ? qFromLittleEndian<float>(bytes) : qFromLittleEndian<double>(bytes);
        return static_cast<qint16>(std::isnan(level) ? 0 : std::clamp(level * 32768, -32768.0, 32767.0));
    }
    // Only 8-bit samples are unsigned. Of wider ones the top 16 bits are enough.
    if (m_sampleBytes == 1)
        return static_cast<qint16>((static_cast<quint8>(*bytes) - 128) * 256);
    return qFromLittleEndian<qint16>(bytes + m_sampleBytes - 2);
}

Waveform WavReader::decode()
{
    m_file->seek(m_dataStart);
    const QByteArray data = m_file->read(m_dataBytes);
    const qsizetype frameBytes = qsizetype{m_channels} * m_sampleBytes;
    // Surround sound begins with its front left and right.
    Waveform clip{m_rate, std::min(m_channels, 2), {}};
    clip.samples.reserve(static_cast<size_t>(data.size() / frameBytes * clip.channels));
    for (qsizetype frame = 0; frame + frameBytes <= data.size(); frame += frameBytes) {
        for (qsizetype channel = 0; channel < clip.channels; ++channel)
            clip.samples.push_back(sampleAt(data.constData() + frame + channel * m_sampleBytes));
    }
    return clip;
}

} // namespace

Result<Waveform> readWav(const Location& file)
{
    WavReader reader(file);
    if (const Status opened = reader.open(); !opened)
        return opened.error();
    return reader.decode();
}

Status checkWav(const Location& file)
{
    return WavReader(file).open();
}

Location soundFile(const SoundType& type, const QString& dataFolder)
{
    const ImageRef& sound = type.file;
    if (!sound.folder.isEmpty() && (sound.folder / sound.name).isFile())
        return sound.folder / sound.name;
    const Location builtIn = Location(dataFolder) / "sounds" / sound.name;
    return sound.mayBeBuiltIn() && builtIn.isFile() ? builtIn : Location();
}

} // namespace dm
