#include "common/io/BlockWalls.h"
#include "common/io/dat/Stages.h"

namespace dm::dat {
namespace {

constexpr int lightInTheDark = 20;

bool isRock(const Square& square)
{
    return square.isWall() || (square.kind == SquareKind::FalseWall && !square.has(0) && !square.has(2));
}

Direction passageOf(const Square& doorOrStairs)
{
    return doorOrStairs.has(3) ? Direction::North : Direction::East;
}

Level levelOf(const Map& map, int index)
{
    Level level(Worksite::tr("Level %1").arg(index), map.size.width(), map.size.height());
    level.offset = map.offset;
    level.light = map.isLit ? 100 : lightInTheDark;
    for (const auto& [pos, square] : map.squares.asKeyValueRange())
        level.setTile(pos, isRock(square) ? emptyTile : groundTile);
    setImpliedWalls(level);
    return level;
}

class SquareBuilder {
    Q_DECLARE_TR_FUNCTIONS(SquareBuilder)

public:
    SquareBuilder(Worksite& site, Switchboard& board, Place place, const Square& square)
        : m_site(site), m_board(board), m_place(place), m_square(square)
    {
    }

    void build()
    {
        switch (m_square.kind) {
        case SquareKind::Door:
            buildDoor();
            break;
        case SquareKind::Pit:
            buildPit();
            break;
        case SquareKind::Stairs:
            buildStairs();
            break;
        case SquareKind::Teleporter:
            buildTeleporter();
            break;
        case SquareKind::FalseWall:
            m_square.has(0) ? buildIllusion() : buildShiftingRock();
            break;
        default:
            break;
        }
    }

private:
    void opens(const QString& id) { m_board.listen({m_place}, id, {"open", "close", "toggle"}); }

    void buildDoor()
    {
        constexpr int shut = 4;
        const Door& door = m_square.door;
        const int state = m_square.bits & 7;
        const QString id =
            m_site.setTile(m_place, "Door",
                           {{u"Type", m_site.roles.doors.value(door.type & 3).as},
                            {u"Ornate", m_site.ornament(m_site.roles.leaves, door.ornament, m_place).ornate},
                            {u"hasButton", door.hasButton && state <= shut},
                            {u"isHorizontal", !door.rises},
                            {u"isBreakable", door.isBreakable},
                            {u"isOpened", state == 0 || state > shut},
                            {u"pos", state == 0 || state > shut ? 0 : (shut - state) * 25}});
        if (state > shut)
            m_site.report.approximated(tr("A smashed door stands open for good."), m_place);
        else
            opens(id);
        const WallId doorSide = m_site.dungeon.catalogs.walls.idOf(u"Door Side").value_or(simpleWall);
        if (setDoorSides(m_site.level(m_place), m_place.tile, passageOf(m_square), doorSide))
            m_site.report.approximated(tr("A door that could be entered from its side has a wall there."), m_place);
    }

    /// Where a pit or stairs lead, if that is not where ours would.
    std::optional<Place> strayLanding(int levelsDown) const
    {
        const QList<Map>& maps = m_site.file.maps;
        const Map& here = maps[m_place.level];
        for (int index = 0; index < maps.size(); ++index) {
            const Map& there = maps[index];
            const Place landing{
                index,
                {m_place.tile.x + here.offset.x - there.offset.x, m_place.tile.y + here.offset.y - there.offset.y}};
            if (there.depth == here.depth + levelsDown && m_site.file.contains(landing))
                return index == m_place.level + levelsDown ? std::nullopt : std::optional(landing);
        }
        return std::nullopt;
    }

    void buildPit()
    {
        const std::optional<Place> landing = m_square.has(0) ? std::nullopt : strayLanding(1);
        Values values{{u"isOpened", m_square.has(3)},
                      {u"isHidden", m_square.has(2)},
                      {u"isIllusory", m_square.has(0)},
                      {u"hidesWhileShut", true}};
        if (landing) {
            values.insert(values.end(), {{u"Target", m_site.idOfTile(*landing)}, {u"movesMissiles", false}});
            m_site.report.approximated(tr("A pit that does not lead to the next level is a teleporter."), m_place);
        }
        opens(m_site.setTile(m_place, landing ? "Teleporter" : "Pit", values));
    }

    void buildStairs()
    {
        const bool leadsUp = m_square.has(2);
        const std::optional<Place> landing = strayLanding(leadsUp ? -1 : 1);
        if (!landing) {
            m_site.setTile(m_place, leadsUp ? "Stairs Up" : "Stairs Down", {{u"facesOut", true}});
            return;
        }
        // The other end may be a teleporter too, so this one leads to the square in front of it.
        Direction out = passageOf(m_site.file.at(*landing));
        if (const Square ahead = m_site.file.at(landing->moved(out));
            ahead.isWall() || ahead.kind == SquareKind::Stairs)
            out = opposite(out);
        const Place target = m_site.file.contains(landing->moved(out)) ? landing->moved(out) : *landing;
        m_site.setTile(m_place, "Teleporter",
                       {{u"Target", m_site.idOfTile(target)},
                        {u"Turn", nameOf(out)},
                        {u"movesMonsters", false},
                        {u"movesItems", false},
                        {u"movesMissiles", false}});
        m_site.report.approximated(tr("Stairs that do not lead to the next level up or down are a teleporter."),
                                   m_place);
    }

    void buildTeleporter()
    {
        const Teleporter teleporter = m_square.teleporter.value_or(Teleporter{m_place});
        const bool hasTarget = m_site.file.contains(teleporter.target);
        if (!hasTarget)
            m_site.report.leftOut(tr("The target of a teleporter, which is on no map."), m_place);
        else if (m_site.file.at(teleporter.target).isWall())
            m_site.report.leftOut(tr("A teleporter that leads into a wall moves nothing."), m_place);
        const QStringList turns{"none", "right", "around", "left"};
        const Teleporter::Scope scope = teleporter.scope;
        opens(m_site.setTile(
            m_place, "Teleporter",
            {{u"Target", hasTarget && teleporter.target != m_place ? m_site.idOfTile(teleporter.target) : QString()},
             {u"Turn", teleporter.isAbsolute ? nameOf(turned(Direction::North, teleporter.rotation))
                                             : turns[teleporter.rotation]},
             {u"isOpened", m_square.has(3)},
             {u"isHidden", !m_square.has(2)},
             {u"hidesWhileShut", m_square.has(2)},
             {u"isSilent", !teleporter.isAudible},
             {u"movesParty", scope >= Teleporter::ItemsAndParty},
             {u"movesMonsters", scope == Teleporter::Creatures || scope == Teleporter::Everything},
             {u"movesItems", scope != Teleporter::Creatures},
             {u"movesMissiles", scope != Teleporter::Creatures}}));
    }

    /// Has messages turn a changer on and off, where the square starts open or shut.
    void shifts(const QString& changer)
    {
        const bool isOpen = m_square.has(2);
        m_board.listen({m_place}, changer, {isOpen ? "reset" : "fire", isOpen ? "fire" : "reset", "toggle"});
    }

    bool mayShift() const
    {
        return m_board.expects({m_place}, Effect::Toggle) ||
               m_board.expects({m_place}, m_square.has(2) ? Effect::Clear : Effect::Set);
    }

    /// The faces from which the square is seen, and which nothing else has taken.
    QList<std::pair<Site, QString>> outsides() const
    {
        QList<std::pair<Site, QString>> faces;
        for (const Direction side : allDirections) {
            const Place beside = m_place.moved(side);
            const Square neighbour = m_site.file.at(beside);
            const bool isDoorSide = neighbour.kind == SquareKind::Door && side != passageOf(neighbour) &&
                                    side != opposite(passageOf(neighbour));
            if (neighbour.isWall() || isDoorSide)
                continue;
            const std::optional<int> ornament = m_square.randomOrnaments[static_cast<size_t>(side)];
            faces.append({{beside, opposite(side)}, m_site.ornament(m_site.roles.walls, ornament, beside).ornate});
        }
        return faces;
    }

    void buildShiftingRock()
    {
        for (const auto& [face, ornate] : m_square.has(2) ? QList<std::pair<Site, QString>>() : outsides())
            m_site.setWall(face, "Simple", {{u"Ornate", ornate}});
        if (mayShift())
            shifts(
                m_site.addDevice(m_place, "Tile Changer", {{u"Tile", QString(m_square.has(2) ? "Empty" : "Ground")}}));
    }

    void buildIllusion()
    {
        for (const auto& [face, ornate] : outsides()) {
            if (!m_square.has(2))
                m_site.setWall(face, "Illusory Wall", {{u"Ornate", ornate}});
            if (!mayShift())
                continue;
            shifts(m_site.addDevice(face.place, "Wall Changer",
                                    {{u"Side", nameOf(face.side.value_or(Direction::North))},
                                     {u"Wall", QString(m_square.has(2) ? "Illusory Wall" : "Nothing")},
                                     {u"bothFaces", false}}));
        }
    }

    Worksite& m_site;
    Switchboard& m_board;
    Place m_place;
    const Square& m_square;
};

} // namespace

void buildSquares(Worksite& site, Switchboard& board)
{
    for (int index = 0; index < site.file.maps.size(); ++index)
        site.dungeon.levels.append(levelOf(site.file.maps[index], index));
    site.file.forEachSquare(
        [&](Place place, const Square& square) { SquareBuilder(site, board, place, square).build(); });
}

} // namespace dm::dat
