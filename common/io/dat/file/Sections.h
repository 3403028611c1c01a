#pragma once

#include "common/io/Report.h"

#include <QSysInfo>

#include <set>

namespace dm::dat {

constexpr int bitsOf(int word, int first, int last)
{
    return (word >> first) & ((1 << (last - first + 1)) - 1);
}

constexpr bool bitOf(int word, int bit)
{
    return bitsOf(word, bit, bit) != 0;
}

/// Bytes in one byte order. Past their end they read as 0.
struct Bytes {
    QByteArray data;
    QSysInfo::Endian order = QSysInfo::BigEndian;

    int byte(qsizetype at) const { return at < data.size() ? static_cast<quint8>(data[at]) : 0; }
    int word(qsizetype at) const
    {
        return order == QSysInfo::BigEndian ? (byte(at) << 8) | byte(at + 1) : (byte(at + 1) << 8) | byte(at);
    }
};

/// What a saved game says that the dungeon inside it does not.
struct Snapshot {
    Pose party;
    std::set<Place> rechargingGenerators = {};
    QList<Place> otherTimers = {};
};

/// A plain file, and where its sections start.
struct Sections {
    static constexpr int headerBytes = 44;
    static constexpr int mapBytes = 16;
    static constexpr std::array recordBytes{4, 6, 4, 8, 16, 4, 4, 4, 4, 8, 4, 0, 0, 0, 8, 4};

    Bytes bytes;
    int firstThings = 0;
    int text = 0;
    std::array<int, recordBytes.size()> records = {};
    int mapData = 0;
    int end = 0;
    std::optional<Snapshot> snapshot = {};

    int mapCount() const { return bytes.byte(4); }
    int recordCount(int kind) const { return bytes.word(12 + 2 * kind); }
    static int descriptorOf(int map) { return headerBytes + mapBytes * map; }
};

/// Finds the plain file in one of any variant.
Result<Sections> unwrap(const QByteArray& bytes, const QString& path);

} // namespace dm::dat
