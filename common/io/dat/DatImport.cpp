#include "common/io/dat/DatImport.h"

#include "common/base/Files.h"
#include "common/check/Repairs.h"
#include "common/io/DungeonFile.h"
#include "common/io/dat/Stages.h"
#include "common/map/Parts.h"

namespace dm::dat {
namespace {

struct DatImport {
    Q_DECLARE_TR_FUNCTIONS(DatImport)
};

/// A wall square of that map with nothing on or in it.
std::optional<Place> bareWall(const Worksite& site, int map)
{
    for (const auto& [pos, square] : site.file.maps[map].squares.asKeyValueRange()) {
        if (square.isWall() && square.sensors.isEmpty() && square.objects.isEmpty())
            return Place{map, pos};
    }
    return std::nullopt;
}

void addGroup(Worksite& site, Place place, const Group& group)
{
    const Role role = site.roles.creatures.value(group.creature);
    const std::optional<MonsterId> id = site.dungeon.catalogs.monsters.idOf(role.as);
    if (!id) {
        site.report.leftOut(
            DatImport::tr("A group of the unknown creature %1, and what it carries.").arg(group.creature), place);
        return;
    }
    const MonsterType& type = site.dungeon.catalogs.monsters[*id];
    MonsterGroup made{*id,
                      std::min(group.count, type.groupSize()),
                      group.facing,
                      {{}, Worksite::paramsOf(type, {{u"Stance", role.stance}}), site.contentsOf(group.loot, place)}};
    if (made.count < group.count)
        site.report.approximated(DatImport::tr("A group has fewer monsters, since ours are larger."), place);
    if (const std::optional<Place> wall = role.isLast ? bareWall(site, place.level) : std::nullopt) {
        made.details.id = site.newId(role.name, place);
        site.wire(Pin{made.details.id, "defeated"}, buildEnding(site, *wall), 60);
        site.report.approximated(
            DatImport::tr("Killing %1 wins the game, in place of the original's ritual.").arg(role.name), place);
    }
    editThings(site.dungeon, place, [&](Things& things) { things.monsters.append(made); });
}

void addThings(Worksite& site)
{
    site.file.forEachSquare([&](Place place, const Square& square) {
        for (const Group& group : square.groups)
            addGroup(site, place, group);
        for (const Object& object : square.isWall() ? QList<Object>() : square.objects)
            site.addItem(place, object);
    });
}

void sumUp(Worksite& site)
{
    qsizetype sensors = 0;
    site.file.forEachSquare([&](Place /*place*/, const Square& square) { sensors += square.sensors.size(); });
    site.report.add(Report::Kind::Fact, DatImport::tr("%1 of %2 sensors are translated, with %3 wires.")
                                            .arg(sensors - site.sensorsLeftOut)
                                            .arg(sensors)
                                            .arg(site.dungeon.wires.size()));
    site.report.approximated(DatImport::tr(
        "Items, creatures, faces, spells and ornaments are ours of the same role, with our pictures and figures. "
        "Charges, curses, the power of potions and the health of creatures are not kept, and all locks look alike. "
        "Steps, throws and doors go by our rules, so a puzzle of speed or strength may be harder."));
    if (!site.cast.absentItems.isEmpty()) {
        site.report.add(Report::Kind::Warning, DatImport::tr("Sensors ask for items that lie nowhere, and that the "
                                                             "original may make by magic. You may have to place: %1.")
                                                   .arg(site.cast.absentItems.join(", ")));
    }
    const auto isExit = [&](const Part& part) {
        return part.kind == PartKind::Tile && site.dungeon.tileType(part.place).behaviour == TileBehaviour::Exit;
    };
    if (std::ranges::none_of(partsOf(site.dungeon), isExit))
        site.report.add(Report::Kind::Fact,
                        DatImport::tr("Nothing in the file ends the game. To make it winnable, add an Exit."));
}

} // namespace

Result<Import> importFile(const QString& path, const Catalogs& builtIn)
{
    constexpr qint64 mostBytes = qint64{4} << 20;
    const Result<QByteArray> bytes = readFile(path, mostBytes);
    return bytes ? importBytes(*bytes, path, builtIn) : bytes.error();
}

Result<Import> importBytes(const QByteArray& bytes, const QString& path, const Catalogs& builtIn)
{
    Import made;
    const Result<File> file = readDat(bytes, path, made.report);
    if (!file)
        return file.error();
    const Result<QString> data = findDataFolder();
    if (!data)
        return data.error();
    const Result<Roles> roles = Roles::load(*data, builtIn);
    if (!roles)
        return roles.error();
    const Result<Cast> cast = Cast::of(*file, *roles, *data);
    if (!cast)
        return cast.error();

    made.dungeon.name = QFileInfo(path).completeBaseName();
    made.dungeon.start = file->start;
    made.dungeon.catalogs = builtIn;
    if (!cast->catalogs.isEmpty()) {
        if (const Status adopted = adoptCatalogs(made.dungeon, Location::holding(path, cast->catalogs) / "catalogs");
            !adopted)
            return adopted.error();
    }
    Worksite site{*file, *roles, *cast, made.dungeon, made.report};
    Switchboard board(site);
    buildSquares(site, board);
    buildWalls(site, board);
    buildFloors(site, board);
    addThings(site);
    if (!board.layWires())
        return FileError{
            path, 0,
            DatImport::tr("its sensors would need more than the limit of %1 wires").arg(Switchboard::mostWires)};
    sumUp(site);
    return made;
}

} // namespace dm::dat
