#include "tests/support/DatSketch.h"

#include <QDataStream>
#include <QIODevice>

#include <numeric>

namespace dm::test {
namespace {

constexpr int endOfThings = 0xfffe;

QByteArray wordsAsBytes(const QList<int>& words, QSysInfo::Endian order = QSysInfo::BigEndian)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(order == QSysInfo::BigEndian ? QDataStream::BigEndian : QDataStream::LittleEndian);
    for (const int word : words)
        stream << static_cast<quint16>(word);
    return bytes;
}

QByteArray numbersAsBytes(const QList<int>& numbers)
{
    QByteArray bytes;
    for (const int number : numbers)
        bytes.append(static_cast<char>(number));
    return bytes;
}

QByteArray scrambled(QList<int> words, int key)
{
    for (qsizetype index = 0; index < words.size(); ++index) {
        words[index] ^= key;
        key = static_cast<int>((key + words.size() - index) & 0xffff);
    }
    return wordsAsBytes(words);
}

int sizeOf(const auto& list)
{
    return static_cast<int>(list.size());
}

} // namespace

DatSketch& DatSketch::map(const QStringList& rows, std::optional<int> depth, TilePos offset)
{
    const QMap<QChar, int> bytes{{'#', 0},    {'.', 0x20}, {'|', 0x84}, {'-', 0x8c}, {'o', 0x48},
                                 {'>', 0x60}, {'<', 0x64}, {'t', 0xac}, {'f', 0xc0}, {'i', 0xc1}};
    m_maps.append({depth.value_or(sizeOf(m_maps)), offset, sizeOf(rows.first()), sizeOf(rows)});
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            square({x, y}, bytes[rows[y][x]]);
            if (rows[y][x] == '|' || rows[y][x] == '-')
                put({x, y}, record(Door, {0x20}));
        }
    }
    return *this;
}

DatSketch& DatSketch::start(TilePos pos, Direction facing)
{
    m_start = pos.x | (pos.y << 5) | (static_cast<int>(facing) << 10);
    return *this;
}

DatSketch& DatSketch::square(TilePos pos, int byte)
{
    m_maps.last().squares.insert({pos.x, pos.y}, byte);
    return *this;
}

int DatSketch::record(Kind kind, const QList<int>& words)
{
    m_records[kind].append(QList{endOfThings} + words);
    return (kind << 10) | (sizeOf(m_records[kind]) - 1);
}

int DatSketch::list(const QList<int>& references)
{
    for (qsizetype index = 0; index + 1 < references.size(); ++index)
        m_records[static_cast<size_t>((references[index] >> 10) & 15)][references[index] & 1023][0] =
            references[index + 1];
    return references.value(0, endOfThings);
}

int DatSketch::textRecord(const QString& words, bool isVisible)
{
    QList<int> codes;
    for (const QChar letter : words)
        codes += letter == '!' ? QList{30, 1}
                               : QList{static_cast<int>(QString("ABCDEFGHIJKLMNOPQRSTUVWXYZ .\n").indexOf(letter))};
    const int offset = sizeOf(m_text);
    for (qsizetype index = 0; index <= codes.size(); index += 3)
        m_text.append((codes.value(index, 31) << 10) | (codes.value(index + 1, 31) << 5) | codes.value(index + 2, 31));
    return record(Text, {(offset << 3) | (isVisible ? 1 : 0)});
}

DatSketch& DatSketch::put(TilePos pos, int reference, int cell)
{
    QList<int>& things = m_maps.last().things[{pos.x, pos.y}];
    things.append(reference | (cell << 14));
    list(things);
    return *this;
}

DatSketch& DatSketch::sensor(TilePos pos, int cell, const DatSensor& sensor)
{
    Map& map = m_maps.last();
    QList<int>& ornaments = map.squares[{pos.x, pos.y}] >> 5 == 0 ? map.wallOrnaments : map.floorOrnaments;
    if (sensor.ornament >= 0 && !ornaments.contains(sensor.ornament))
        ornaments.append(sensor.ornament);
    const int ordinal = static_cast<int>(ornaments.indexOf(sensor.ornament)) + 1;
    const int flags = (sensor.isOnce ? 4 : 0) | (sensor.effect << 3) | (sensor.isInverted ? 0x20 : 0) |
                      (sensor.delay << 7) | (sensor.local ? 0x800 : 0) | (ordinal << 12);
    const int aim = sensor.local.value_or(sensor.targetFace | (sensor.target.x << 2) | (sensor.target.y << 7));
    return put(pos, record(Sensor, {sensor.type | (sensor.data << 7), flags, aim << 4}), cell);
}

QByteArray DatSketch::bytes(QSysInfo::Endian order, bool hasChecksum) const
{
    QByteArray descriptors;
    QByteArray squares;
    QList<int> columns;
    QList<int> firstThings;
    for (const Map& map : m_maps) {
        descriptors += wordsAsBytes({sizeOf(squares), 0, 0}, order) + numbersAsBytes({map.offset.x, map.offset.y});
        descriptors +=
            wordsAsBytes({map.depth | ((map.width - 1) << 6) | ((map.height - 1) << 11),
                          sizeOf(map.wallOrnaments) | (sizeOf(map.floorOrnaments) << 8), map.depth << 12, 0x2100},
                         order);
        for (const auto& [pos, byte] : map.squares.asKeyValueRange()) {
            if (pos.second == 0)
                columns.append(sizeOf(firstThings));
            squares += static_cast<char>(byte | (map.things.contains(pos) ? 0x10 : 0));
            firstThings += map.things.value(pos).mid(0, 1);
        }
        squares += numbersAsBytes(map.wallOrnaments + map.floorOrnaments);
    }
    QList<int> header{sizeOf(m_text), m_start, sizeOf(firstThings)};
    QByteArray records;
    for (size_t kind = 0; kind < m_records.size(); ++kind) {
        header.append(sizeOf(m_records[kind]));
        for (const QList<int>& words : m_records[kind]) {
            // A group's type is a byte, which keeps its place in either order.
            records += kind != Group ? wordsAsBytes(words, order)
                                     : wordsAsBytes(words.first(2), order) + numbersAsBytes({words[2], 0xff}) +
                                           wordsAsBytes(words.sliced(3), order);
        }
    }
    const QByteArray file = wordsAsBytes({99, sizeOf(squares)}, order) + numbersAsBytes({sizeOf(m_maps), 0}) +
                            wordsAsBytes(header, order) + descriptors +
                            wordsAsBytes(columns + firstThings + m_text, order) + records + squares;
    const int sum = std::accumulate(file.begin(), file.end(), 0,
                                    [](int soFar, char byte) { return soFar + static_cast<quint8>(byte); });
    return hasChecksum ? file + wordsAsBytes({sum}, order) : file;
}

QByteArray DatSketch::compressed(const QByteArray& plain, QSysInfo::Endian order)
{
    const QByteArray tables =
        numbersAsBytes({0, 0xff, 0xfe, 0x20, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16});
    QString bits;
    for (const char byte : plain) {
        const qsizetype index = tables.indexOf(byte);
        if (index < 0)
            bits += QString::number(0x300 | static_cast<quint8>(byte), 2);
        else
            bits += index < 4 ? '0' + QString::number(index, 2).rightJustified(2, '0')
                              : QString::number(0x20 | (index - 4), 2);
    }
    const QList<int> length = order == QSysInfo::BigEndian ? QList{0, sizeOf(plain)} : QList{sizeOf(plain), 0};
    QByteArray file = wordsAsBytes(QList{0x8104} + length + QList{12}, order) + tables;
    for (qsizetype index = 0; index < bits.size(); index += 8)
        file += static_cast<char>(bits.mid(index, 8).leftJustified(8, '0').toInt(nullptr, 2));
    return file;
}

QByteArray DatSketch::inSavedGame(Pose party, const QList<Place>& recharging) const
{
    QList<int> header(128);
    std::iota(header.begin() + 28, header.begin() + 33, 0x1234);
    // With all else 0, the filler's check is its key XOR its last word.
    QList<int> filler(128);
    filler[29] = 0x0777;
    filler[127] = (std::accumulate(header.begin(), header.end(), 0) & 0xffff) ^ filler[29];
    QList<int> state(64);
    std::ranges::copy(
        std::array{party.place.tile.x, party.place.tile.y, static_cast<int>(party.facing), party.place.level},
        state.begin() + 6);
    state[14] = sizeOf(recharging);
    state[23] = 2;
    QList<int> timers;
    for (const auto& [map, tile] : recharging)
        timers += {map << 8, 0, 65 << 8, (tile.x << 8) | tile.y, 0};
    return wordsAsBytes(filler) + scrambled(header, filler[29]) + scrambled(state, header[28]) +
           scrambled(QList<int>(16), header[29]) + scrambled(QList<int>(1664), header[30]) +
           scrambled(timers, header[31]) + scrambled(QList<int>(recharging.size()), header[32]) +
           bytes(QSysInfo::BigEndian, true);
}

} // namespace dm::test
