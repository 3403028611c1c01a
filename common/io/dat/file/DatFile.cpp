#include "common/io/dat/file/DatFile.h"

#include "common/io/dat/file/Sections.h"

#include <QCoreApplication>

namespace dm::dat {
namespace {

enum RecordKind : std::uint8_t {
    DoorRecord = 0,
    TeleporterRecord = 1,
    TextRecord = 2,
    SensorRecord = 3,
    GroupRecord = 4,
    FirstObjectRecord = 5,
    LastObjectRecord = 10,
};

/// One thing on a list.
struct Record {
    int kind = 0;
    int cell = 0;
    int start = 0;
};

/// A map's own numbering of ornaments.
struct Ornaments {
    QList<int> numbers;
    int randomCount = 0;

    std::optional<int> at(int index) const
    {
        return index >= 0 && index < numbers.size() ? std::optional(numbers[index]) : std::nullopt;
    }
};

QString spell(int code, int escape)
{
    if (escape == 29)
        return QChar(code < 24 ? 'a' + code : '0' + code - 24);
    if (escape == 30)
        return QStringList{"?", "!", "THE ", "YOU "}.value(code);
    return QChar(code < 26 ? 'A' + code : " .\n"[code - 26]);
}

class DatReader {
    Q_DECLARE_TR_FUNCTIONS(DatReader)

public:
    DatReader(const Sections& sections, Report& report)
        : m_sections(sections), m_bytes(sections.bytes), m_report(report)
    {
    }

    Result<File> read(const QString& path) &&
    {
        for (int map = 0; map < m_sections.mapCount() && m_fault.isEmpty(); ++map)
            readMap(map);
        if (m_isSequel)
            return FileError{path, 0, tr("this is a dungeon of Dungeon Master II, which is not supported")};
        const int start = m_bytes.word(8);
        m_file.start = {{0, {bitsOf(start, 0, 4), bitsOf(start, 5, 9)}}, turned(Direction::North, start >> 10)};
        if (m_sections.snapshot)
            resume(*m_sections.snapshot);
        if (m_fault.isEmpty() && !m_file.contains(m_file.start.place))
            m_fault = tr("the party starts outside its map");
        if (!m_fault.isEmpty())
            return FileError{path, 0, tr("the file is damaged: %1").arg(m_fault)};
        return std::move(m_file);
    }

private:
    int word(const Record& record, int number) const { return m_bytes.word(record.start + 2 * number); }

    void resume(const Snapshot& snapshot)
    {
        m_file.start = snapshot.party;
        m_report.leftOut(tr("This is a saved game. Any champions in its party are not brought over."));
        for (const Place place : snapshot.otherTimers) {
            m_report.leftOut(tr("Events that were under way when the game was saved."),
                             m_file.contains(place) ? std::optional(place) : std::nullopt);
        }
    }

    void readMap(int index)
    {
        const int descriptor = Sections::descriptorOf(index);
        const auto field = [&](int offset, int first, int last) {
            return bitsOf(m_bytes.word(descriptor + offset), first, last);
        };
        m_isSequel = m_isSequel || m_bytes.word(descriptor + 2) != 0 || m_bytes.word(descriptor + 4) != 0;
        Map map{field(8, 0, 5),
                {m_bytes.byte(descriptor + 6), m_bytes.byte(descriptor + 7)},
                {field(8, 6, 10) + 1, field(8, 11, 15) + 1},
                field(12, 12, 15) == 0};
        m_doorTypes = {field(14, 8, 11), field(14, 12, 15)};
        m_size = map.size;

        int square = m_sections.mapData + m_bytes.word(descriptor);
        int list = square + m_size.width() * m_size.height() + field(12, 4, 7);
        const auto ornaments = [&](int count, int randomCount) {
            Ornaments read{{}, randomCount};
            while (read.numbers.size() < count)
                read.numbers.append(m_bytes.byte(list++));
            return read;
        };
        m_walls = ornaments(field(10, 0, 3), field(10, 4, 7));
        m_floors = ornaments(field(10, 8, 11), field(10, 12, 15));
        m_leaves = ornaments(field(12, 0, 3), 0);
        if (list > m_sections.end) {
            m_fault = tr("map %1 reaches past the end of the map data").arg(index);
            return;
        }
        for (int x = 0; x < m_size.width(); ++x) {
            for (int y = 0; y < m_size.height(); ++y) {
                m_place = {index, {x, y}};
                map.squares.insert({x, y}, readSquare(m_bytes.byte(square++)));
            }
        }
        m_file.maps.append(map);
    }

    Square readSquare(int byte)
    {
        m_isSequel = m_isSequel || byte >> 5 == 7;
        Square square{static_cast<SquareKind>(byte >> 5), bitsOf(byte, 0, 3)};
        square.door.type = m_doorTypes[0];
        addRandomOrnaments(square);
        if (!bitOf(byte, 4))
            return square;
        const int entry = m_sections.firstThings + 2 * m_listsSeen++;
        if (entry >= m_sections.text) {
            m_fault = tr("it has more squares with things than lists of things");
            return square;
        }
        for (const Record& record : follow(m_bytes.word(entry)))
            addThing(square, record);
        return square;
    }

    void addRandomOrnaments(Square& square) const
    {
        const auto pick = [&](const Ornaments& ornaments, int y) {
            const int a = ((2000 + 32 * m_place.tile.x + y) * 31417) & 0xffff;
            const int b = (3000 + 64 * m_place.level + m_size.width() + m_size.height()) * 11;
            const int index = ((((a >> 1) + b + m_bytes.word(0)) & 0xffff) >> 2) % 30;
            return index < ornaments.randomCount ? ornaments.at(index) : std::nullopt;
        };
        if (square.kind == SquareKind::Floor && square.has(3))
            square.randomOrnaments[0] = pick(m_floors, m_place.tile.y);
        for (int face = 0; face < 4; ++face) {
            if (square.isWall() ? square.has(3 - face) : square.kind == SquareKind::FalseWall && square.has(3))
                square.randomOrnaments[static_cast<size_t>(face)] = pick(m_walls, (m_place.tile.y + 1) * (face + 1));
        }
    }

    std::optional<Record> find(int kind, int index) const
    {
        const int size = Sections::recordBytes[static_cast<size_t>(kind)];
        if (size == 0 || index >= m_sections.recordCount(kind))
            return std::nullopt;
        return Record{kind, 0, m_sections.records[static_cast<size_t>(kind)] + index * size};
    }

    QList<Record> follow(int reference)
    {
        constexpr int endOfList = 0xfffe;
        QList<Record> list;
        while (reference < endOfList) {
            std::optional<Record> record = find(bitsOf(reference, 10, 13), bitsOf(reference, 0, 9));
            if (!record || !m_visited.insert(record->start).second) {
                m_report.leftOut(record
                                     ? tr("The rest of a list of things, which leads to one that is listed already.")
                                     : tr("The rest of a list of things, which leads to one that is not in the file."),
                                 m_place);
                break;
            }
            record->cell = reference >> 14;
            list.append(*record);
            reference = word(*record, 0);
        }
        return list;
    }

    void addThing(Square& square, const Record& record)
    {
        const int bits = word(record, 1);
        switch (record.kind) {
        case DoorRecord:
            square.door = {m_doorTypes[bitOf(bits, 0) ? 1 : 0], m_leaves.at(bitsOf(bits, 1, 4) - 1), bitOf(bits, 5),
                           bitOf(bits, 6), bitOf(bits, 7) || bitOf(bits, 8)};
            break;
        case TeleporterRecord:
            square.teleporter = {{word(record, 2) >> 8, {bitsOf(bits, 0, 4), bitsOf(bits, 5, 9)}},
                                 bitsOf(bits, 10, 11),
                                 bitOf(bits, 12),
                                 static_cast<Teleporter::Scope>(bitsOf(bits, 13, 14)),
                                 bitOf(bits, 15)};
            break;
        case TextRecord:
            square.texts.append({readText(record), bitOf(bits, 0), turned(Direction::North, record.cell)});
            break;
        case SensorRecord:
            square.sensors.append(readSensor(record, square.isWall()));
            break;
        case GroupRecord:
            square.groups.append({m_bytes.byte(record.start + 4), bitsOf(word(record, 7), 5, 6) + 1,
                                  turned(Direction::North, word(record, 7) >> 8), readObjects(follow(bits), 1)});
            break;
        default:
            square.objects += readObjects({record}, 0);
        }
    }

    Sensor readSensor(const Record& record, bool isOnWall) const
    {
        const int flags = word(record, 2);
        const int aim = word(record, 3);
        Sensor sensor{.type = bitsOf(word(record, 1), 0, 6),
                      .data = word(record, 1) >> 7,
                      .face = turned(Direction::North, record.cell),
                      .effect = static_cast<Effect>(bitsOf(flags, 3, 4)),
                      .isOnce = bitOf(flags, 2),
                      .isInverted = bitOf(flags, 5),
                      .isAudible = bitOf(flags, 6),
                      .isLocal = bitOf(flags, 11),
                      .delay = bitsOf(flags, 7, 10),
                      .ornament = (isOnWall ? m_walls : m_floors).at((flags >> 12) - 1),
                      .target = {bitsOf(aim, 6, 10), aim >> 11},
                      .targetFace = turned(Direction::North, aim >> 4),
                      .extra = aim >> 4};
        const std::optional<Snapshot>& snapshot = m_sections.snapshot;
        if (!isOnWall && sensor.type == 0 && snapshot && snapshot->rechargingGenerators.contains(m_place))
            sensor.type = static_cast<int>(FloorSense::Generator);
        return sensor;
    }

    QList<Object> readObjects(const QList<Record>& records, int depth)
    {
        QList<Object> objects;
        for (const Record& record : records) {
            if (record.kind < FirstObjectRecord || record.kind > LastObjectRecord)
                m_report.leftOut(tr("A missile in flight, an explosion, or a thing on the wrong kind of list."),
                                 m_place);
            else if (depth > Content::maxDepth)
                m_report.leftOut(tr("Items more than %1 deep inside one another.").arg(Content::maxDepth), m_place);
            else
                objects.append(readObject(record, depth));
        }
        return objects;
    }

    Object readObject(const Record& record, int depth)
    {
        const int bits = word(record, 1);
        Object object{{static_cast<ObjectKind>(record.kind - FirstObjectRecord)}, record.cell};
        switch (object.type.kind) {
        case ObjectKind::Scroll:
            if (const std::optional<Record> text = find(TextRecord, bitsOf(bits, 0, 9)))
                object.words = readText(*text);
            else
                m_report.leftOut(tr("The words of a scroll, which are not in the file."), m_place);
            break;
        case ObjectKind::Container:
            object.contents = readObjects(follow(bits), depth + 1);
            break;
        case ObjectKind::Potion:
            object.type.number = bitsOf(bits, 8, 14);
            break;
        default:
            object.type.number = bitsOf(bits, 0, 6);
        }
        return object;
    }

    QString readText(const Record& record)
    {
        constexpr int endOfText = 31;
        constexpr int mostCodes = 3000;
        m_isSequel = m_isSequel || bitsOf(word(record, 1), 1, 2) != 0;
        const int start = m_sections.text + 2 * (word(record, 1) >> 3);
        QString words;
        int escape = 0;
        for (int index = 0; index < mostCodes && start + index / 3 * 2 < m_sections.records[0]; ++index) {
            const int code = (m_bytes.word(start + index / 3 * 2) >> (10 - index % 3 * 5)) & 31;
            if (escape == 0 && code == endOfText)
                return words;
            if (escape == 0 && code >= 29)
                escape = code;
            else
                words += spell(code, std::exchange(escape, 0));
        }
        m_report.approximated(tr("A text that has no end is cut short."), m_place);
        return words;
    }

    const Sections& m_sections;
    const Bytes& m_bytes;
    Report& m_report;
    File m_file;
    QString m_fault;
    bool m_isSequel = false;
    int m_listsSeen = 0;
    std::set<int> m_visited; ///< Records, by where they start.

    // Of the map and square that are being read.
    Place m_place;
    QSize m_size;
    std::array<int, 2> m_doorTypes{};
    Ornaments m_walls;
    Ornaments m_floors;
    Ornaments m_leaves;
};

} // namespace

Result<File> readDat(const QByteArray& bytes, const QString& path, Report& report)
{
    const Result<Sections> sections = unwrap(bytes, path);
    return sections ? DatReader(*sections, report).read(path) : sections.error();
}

} // namespace dm::dat
