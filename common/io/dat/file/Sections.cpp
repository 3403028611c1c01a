#include "common/io/dat/file/Sections.h"

#include <QCoreApplication>

namespace dm::dat {
namespace {

/// More than the header's fields can add up to.
constexpr int mostPlainBytes = 1 << 20;

/// Nothing if the header makes no sense in this byte order.
std::optional<Sections> measure(const Bytes& bytes)
{
    constexpr int mostRecords = 1024;
    Sections sections{bytes};
    int at = Sections::descriptorOf(sections.mapCount());
    for (int map = 0; map < sections.mapCount(); ++map)
        at += 2 * (bitsOf(bytes.word(Sections::descriptorOf(map) + 8), 6, 10) + 1);
    sections.firstThings = at;
    sections.text = at + 2 * bytes.word(10);
    at = sections.text + 2 * bytes.word(6);
    for (size_t kind = 0; kind < sections.records.size(); ++kind) {
        const int count = sections.recordCount(static_cast<int>(kind));
        if (count > mostRecords)
            return std::nullopt;
        sections.records[kind] = at;
        at += count * Sections::recordBytes[kind];
    }
    sections.mapData = at;
    sections.end = at + bytes.word(2);
    return sections.mapCount() > 0 ? std::optional(sections) : std::nullopt;
}

/// The words of one block of a saved game.
Bytes unscramble(const Bytes& file, qsizetype start, int size, int key)
{
    Bytes block;
    for (int left = size / 2; left > 0; --left, start += 2) {
        const int word = file.word(start) ^ key;
        block.data.append(static_cast<char>(word >> 8)).append(static_cast<char>(word));
        key = (key + left) & 0xffff;
    }
    return block;
}

class Unwrapper {
    Q_DECLARE_TR_FUNCTIONS(Unwrapper)

public:
    explicit Unwrapper(const QString& path) : m_path(path) {}

    Result<Sections> unwrap(const QByteArray& bytes) const
    {
        if (bytes.isEmpty())
            return fault(tr("the file is empty"));
        if (bytes.startsWith(" Extended Features "))
            return fault(tr("this dungeon has CSBwin's Extended Features, which are not supported"));
        if (bytes.startsWith("\x81\x04") || bytes.startsWith("\x04\x81")) {
            const Result<QByteArray> plain =
                expand({bytes, bytes[0] == '\x04' ? QSysInfo::LittleEndian : QSysInfo::BigEndian});
            return plain ? readPlain(*plain) : plain.error();
        }
        const Result<Sections> plain = readPlain(bytes);
        const std::optional<Bytes> header = plain ? std::nullopt : headerOfSave({bytes});
        return header ? readSave({bytes}, *header) : plain;
    }

private:
    FileError fault(const QString& cause) const { return {m_path, 0, cause}; }

    Result<QByteArray> expand(const Bytes& file) const
    {
        const bool isBig = file.order == QSysInfo::BigEndian;
        const qint64 length = (qint64{file.word(isBig ? 2 : 4)} << 16) | file.word(isBig ? 4 : 2);
        if (length > mostPlainBytes)
            return fault(tr("it would expand past the limit of %1 MB, so it is damaged").arg(mostPlainBytes >> 20));
        qsizetype bit = qsizetype{28} * 8;
        const auto take = [&](int count) {
            int value = 0;
            for (; count > 0; --count, ++bit)
                value = (value << 1) | ((file.byte(bit / 8) >> (7 - bit % 8)) & 1);
            return value;
        };
        QByteArray plain;
        while (plain.size() < length) {
            if (take(1) == 0)
                plain.append(static_cast<char>(file.byte(8 + take(2))));
            else
                plain.append(static_cast<char>(take(1) == 0 ? file.byte(12 + take(4)) : take(8)));
        }
        if (bit > file.data.size() * 8)
            return fault(tr("its compressed data ends too early; the file may have been cut short"));
        return plain;
    }

    Result<Sections> readPlain(const QByteArray& bytes) const
    {
        std::optional<int> expected;
        for (const QSysInfo::Endian order : {QSysInfo::BigEndian, QSysInfo::LittleEndian}) {
            const std::optional<Sections> sections = measure({bytes, order});
            if (!sections)
                continue;
            if (sections->end == bytes.size())
                return *sections;
            if (sections->end + 2 == bytes.size())
                return checksummed(*sections);
            expected = std::min(expected.value_or(sections->end), sections->end);
        }
        if (!expected)
            return fault(tr("this is not a dungeon of Dungeon Master or Chaos Strikes Back: its header fits none"));
        return fault(
            tr("its header describes %1 bytes, but there are %2; the file is cut short, damaged, or no dungeon")
                .arg(*expected)
                .arg(bytes.size()));
    }

    Result<Sections> checksummed(const Sections& sections) const
    {
        int sum = 0;
        for (int at = 0; at < sections.end; ++at)
            sum = (sum + sections.bytes.byte(at)) & 0xffff;
        if (sum != sections.bytes.word(sections.end))
            return fault(tr("its checksum is wrong, so the file is damaged"));
        return sections;
    }

    static std::optional<Bytes> headerOfSave(const Bytes& file)
    {
        int check = 0;
        for (int at = 0; at < 256; at += 8)
            check = ((((check + file.word(at)) ^ file.word(at + 2)) - file.word(at + 4)) ^ file.word(at + 6)) & 0xffff;
        const Bytes header = unscramble(file, 256, 256, file.word(58));
        int sum = 0;
        for (int at = 0; at < 256; at += 2)
            sum += header.word(at);
        return file.data.size() > 512 && check == (sum & 0xffff) ? std::optional(header) : std::nullopt;
    }

    Result<Sections> readSave(const Bytes& file, const Bytes& header) const
    {
        constexpr int partyBytes = 3328;
        constexpr int timerBytes = 10;
        constexpr int rechargeTimer = 65;
        const Bytes state = unscramble(file, 512, 128, header.word(56));
        const int timerCount = state.word(28);
        const int timersStart = 640 + 16 * state.word(46) + partyBytes;
        const int dungeonStart = timersStart + (timerBytes + 2) * timerCount;
        if (dungeonStart >= file.data.size())
            return fault(tr("this saved game ends before its dungeon; the file may have been cut short"));

        Snapshot snapshot{
            {{state.word(18), {state.word(12), state.word(14)}}, turned(Direction::North, state.word(16))}};
        const Bytes timers = unscramble(file, timersStart, timerBytes * timerCount, header.word(62));
        for (qsizetype at = 0; at < timers.data.size(); at += timerBytes) {
            const Place place{timers.byte(at), {timers.byte(at + 6), timers.byte(at + 7)}};
            if (timers.byte(at + 4) == rechargeTimer)
                snapshot.rechargingGenerators.insert(place);
            else if (timers.byte(at + 4) != 0)
                snapshot.otherTimers.append(place);
        }
        Result<Sections> sections = readPlain(file.data.sliced(dungeonStart));
        if (sections)
            sections->snapshot = snapshot;
        return sections;
    }

    const QString& m_path;
};

} // namespace

Result<Sections> unwrap(const QByteArray& bytes, const QString& path)
{
    return Unwrapper(path).unwrap(bytes);
}

} // namespace dm::dat
