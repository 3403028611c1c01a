#include "common/io/Plan.h"

#include "common/map/Dungeon.h"

#include <QtEndian>
#include <algorithm>

namespace dm {
namespace {

constexpr int longestSide = 2 * limits::levelSide + 1;

/// The column of the first character that does not belong where it is; the length if all do.
qsizetype firstMisfit(const QByteArray& characters, qsizetype row)
{
    enum Role : std::uint8_t { None, Corner, Edge, Tile };
    static constexpr auto roles = [] {
        std::array<std::uint8_t, 256> all{};
        all['+'] = Corner;
        all[' '] = all['|'] = all['-'] = Edge;
        all['.'] = all['#'] = Tile;
        return all;
    }();
    const std::array wanted = row % 2 == 0 ? std::array{Corner, Edge} : std::array{Edge, Tile};
    const auto* const bytes = reinterpret_cast<const uchar*>(characters.constData());
    // Two at a time. The terminating zero has no role, and so stops it.
    qsizetype column = 0;
    while (roles[bytes[column]] == wanted[0] && roles[bytes[column + 1]] == wanted[1])
        column += 2;
    return roles[bytes[column]] == wanted[0] ? column + 1 : column;
}

QString describeWhatBelongs(qsizetype column, qsizetype row)
{
    if (column % 2 != row % 2)
        return Plan::tr("an edge belongs there: |, - or a space");
    return row % 2 == 0 ? Plan::tr("a corner belongs there: +") : Plan::tr("a tile belongs there: . or #");
}

QString describe(QChar character)
{
    if (character == u' ' || (character.isPrint() && character.unicode() < 128))
        return inQuotes(QString(character));
    return "U+" + QString::number(character.unicode(), 16).toUpper().rightJustified(4, '0');
}

/// Whether the edge between two tiles is drawn. Within rock it is left blank, to keep the picture light.
bool isDrawn(const CellTypes& here, Direction side, const CellTypes& there)
{
    if (here.tile == emptyTile || there.tile == emptyTile)
        return here.tile != there.tile;
    return here.walls[static_cast<size_t>(side)] != nothingWall ||
           there.walls[static_cast<size_t>(opposite(side))] != nothingWall;
}

/// A kind has a bit for each direction that is open, and a fifth if it is floor.
constexpr auto cellsByKind = [] {
    std::array<CellTypes, 32> all{};
    for (size_t openings = 0; openings < 16; ++openings) {
        CellTypes& floor = all[16 + openings];
        floor.tile = groundTile;
        for (size_t side = 0; side < floor.walls.size(); ++side)
            floor.walls[side] = (openings >> side & 1) != 0 ? nothingWall : simpleWall;
    }
    return all;
}();

} // namespace

struct Plan::Band {
    // Past the top or bottom of the map, the outermost row stands in: it has no '.', so it reads as rock.
    Band(const QByteArrayList& all, int y) : lastColumn(all.first().size() - 2)
    {
        for (size_t i = 0; i < rows.size(); ++i)
            rows[i] = all[std::clamp<qsizetype>(2 * y - 1 + static_cast<int>(i), 0, all.size() - 1)].constData();
    }

    CellTypes cell(int x) const
    {
        const int column = 2 * x + 1;
        const char* tiles = rows[2];
        if (tiles[column] == '#')
            return {};
        const auto wall = [](char edge, char beyond) {
            return edge == ' ' && beyond == '.' ? nothingWall : simpleWall;
        };
        return {groundTile,
                {wall(rows[1][column], rows[0][column]),
                 column == lastColumn ? simpleWall : wall(tiles[column + 1], tiles[column + 2]),
                 wall(rows[3][column], rows[4][column]),
                 x == 0 ? simpleWall : wall(tiles[column - 1], tiles[column - 2])}};
    }

    /// The same for four tiles, none of them at either end of the row. They are the even bytes of a word.
    void readFour(int x, CellTypes* cells) const
    {
        constexpr int mark = 4;
        static_assert(('.' & '|' & '-' & mark) != 0 && (('#' | ' ') & mark) == 0);
        const auto marks = [column = 2 * x + 1](const char* row, int offset = 0) {
            return qFromLittleEndian<quint64>(row + column + offset) / mark & 0x0001'0001'0001'0001;
        };
        const char* tiles = rows[2];
        const quint64 openings = (~marks(rows[1]) & marks(rows[0])) | (~marks(tiles, 1) & marks(tiles, 2)) << 1 |
                                 (~marks(rows[3]) & marks(rows[4])) << 2 | (~marks(tiles, -1) & marks(tiles, -2)) << 3;
        const quint64 kinds = openings | marks(tiles) << 4;
        for (int index = 0; index < 4; ++index)
            cells[index] = cellsByKind[kinds >> 16 * index & 31];
    }

    qsizetype lastColumn;
    std::array<const char*, 5> rows{};
};

void Plan::readCells(int y, std::span<CellTypes> cells) const
{
    const Band band(m_rows, y);
    const auto count = static_cast<int>(cells.size());
    CellTypes* const row = cells.data();
    row[0] = band.cell(0);
    int x = 1;
    for (; x + 4 < count; x += 4)
        band.readFour(x, row + x);
    for (; x < count; ++x)
        row[x] = band.cell(x);
}

CellTypes Plan::cell(TilePos pos) const
{
    return Band(m_rows, pos.y).cell(pos.x);
}

std::optional<Plan> Plan::read(XmlReader& xml)
{
    const int planLine = xml.line();
    xml.allowOnly({});
    Plan plan;
    QList<int> lines;
    while (xml.nextChild()) {
        lines.append(xml.line());
        if (xml.isAt(u"row"))
            plan.readRow(xml);
        else
            xml.failUnexpectedElement();
    }
    if (!xml.hasFailed())
        plan.checkShape(xml, planLine, lines);
    return xml.hasFailed() ? std::nullopt : std::optional(plan);
}

void Plan::readRow(XmlReader& xml)
{
    const int line = xml.line();
    xml.allowOnly({});
    const QString text = xml.readText();
    const qsizetype row = m_rows.size();
    if (row == longestSide || text.size() > longestSide) {
        xml.fail(line, tr("the plan is over the limit of %1 x %1 tiles a level").arg(limits::levelSide));
        return;
    }
    const QByteArray ascii = text.toLatin1();
    if (const qsizetype column = firstMisfit(ascii, row); column < ascii.size()) {
        xml.fail(line, tr("character %1 of this row is %2, but %3")
                           .arg(QString::number(column + 1), describe(text[column]), describeWhatBelongs(column, row)));
        return;
    }
    m_rows.append(ascii);
}

void Plan::checkShape(XmlReader& xml, int planLine, const QList<int>& lines) const
{
    if (m_rows.size() < 3 || m_rows.size() % 2 == 0) {
        xml.fail(planLine, tr("the plan has %n row(s), but needs an odd number, at least 3", nullptr,
                              static_cast<int>(m_rows.size())));
        return;
    }
    // The usual length is the median, so that the blame falls on the odd row even if that is the first.
    QByteArrayList byLength = m_rows;
    std::ranges::sort(byLength, {}, &QByteArray::size);
    const qsizetype usual = byLength[byLength.size() / 2].size();
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        if (m_rows[i].size() != usual) {
            xml.fail(lines[i], tr("this row has %1 characters, but the plan's other rows have %2 (spaces count)")
                                   .arg(m_rows[i].size())
                                   .arg(usual));
        }
    }
    if (usual < 3 || usual % 2 == 0)
        xml.fail(lines.first(), tr("the rows have %1 characters, but need an odd number, at least 3").arg(usual));
}

Plan Plan::draw(const Level& level)
{
    Plan plan;
    const int width = level.width();
    QByteArray edges = QByteArray("+-").repeated(width) + '+';
    QByteArray tiles(edges.size(), '|');
    plan.m_rows.append(edges);
    for (int y = 0; y < level.height(); ++y) {
        char* tileRow = tiles.data();
        char* edgeRow = edges.data();
        const CellTypes* row = &level.cell({0, y});
        const bool isLast = y + 1 == level.height();
        for (int x = 0; x < width; ++x) {
            const bool hasEast = x + 1 == width || isDrawn(row[x], Direction::East, row[x + 1]);
            const bool hasSouth = isLast || isDrawn(row[x], Direction::South, row[x + width]);
            tileRow[2 * x + 1] = row[x].tile == emptyTile ? '#' : '.';
            tileRow[2 * x + 2] = hasEast ? '|' : ' ';
            edgeRow[2 * x + 1] = hasSouth ? '-' : ' ';
        }
        plan.m_rows << tiles << edges;
    }
    return plan;
}

} // namespace dm
