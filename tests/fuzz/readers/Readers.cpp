#include "tests/fuzz/readers/Readers.h"

#include "common/art/SpriteSheet.h"
#include "common/art/WavFile.h"
#include "common/io/DungeonFile.h"
#include "common/io/dat/DatImport.h"
#include "common/io/pack/Pack.h"
#include "common/io/pack/Zip.h"
#include "common/io/tiled/TiledFile.h"
#include "game/rules/Rules.h"
#include "game/save/SaveFile.h"
#include "game/save/file/Digest.h"

namespace dm::fuzz {
namespace {

/// Inputs hold several files as "bytes, then for each more: a line of `@@name`, bytes".
FileContents filesIn(const QByteArray& bytes, QString name)
{
    FileContents files;
    qsizetype start = 0;
    for (qsizetype mark = bytes.indexOf("\n@@"); mark >= 0; mark = bytes.indexOf("\n@@", start)) {
        const qsizetype end = bytes.indexOf('\n', mark + 1);
        if (end < 0)
            break;
        files.insert(name, bytes.sliced(start, mark - start));
        name = QString::fromUtf8(bytes.sliced(mark + 3, end - mark - 3));
        start = end + 1;
    }
    files.insert(name, bytes.sliced(start));
    return files;
}

void playBriefly(const World& world, GameState state)
{
    for (const Verb verb : {Verb::Use, Verb::Forward, Verb::TurnLeft, Verb::Use, Verb::Forward}) {
        perform(world, state, {verb});
        passTime(world, state, 8);
    }
}

/// Whatever was read can be saved, opened again and played.
QString useDungeon(Dungeon dungeon)
{
    constexpr int mostTiles = 20000;
    qint64 tiles = 0;
    for (const Level& level : std::as_const(dungeon.levels))
        tiles += qint64{level.width()} * level.height();
    if (tiles > mostTiles)
        return {};
    dungeon.catalogFolder = {};
    const Location file = Location::holding("memory", {}) / "again.dungeon";
    const Result<Dungeon> again = readDungeon(writeDungeon(dungeon, {}), file, dungeon.catalogs);
    if (!again)
        return "What was read cannot be opened once saved: " + again.error().message();
    const World world(std::move(dungeon));
    playBriefly(world, world.newGame());
    return {};
}

QString useImport(const Result<Import>& read)
{
    if (!read)
        return read.error().cause.isEmpty() ? "A refusal has no cause." : QString();
    read->report.lines(read->dungeon);
    return useDungeon(read->dungeon);
}

QString readOwnDungeon(const QByteArray& bytes, const Catalogs& builtIn)
{
    const Result<Dungeon> dungeon = readDungeon(bytes, Location::holding("memory", {}) / "a.dungeon", builtIn);
    return dungeon ? useDungeon(*dungeon) : QString();
}

/// The digest would turn nearly every input away, so each is given the right one.
QString readSave(const QByteArray& bytes, const Catalogs& builtIn)
{
    const Result<Game> game = readGame(bytes.contains(" digest=\"") ? withDigest(bytes) : bytes, "a.dmsave", builtIn);
    if (game)
        playBriefly(game->world(), game->state);
    return {};
}

QString readTiled(const QByteArray& bytes, const QString& name, const Catalogs& builtIn)
{
    const Result<tiled::Map> map = tiled::loadMap(Location::holding("memory", filesIn(bytes, name)) / name);
    return useImport(map ? tiled::importMap(*map, builtIn, {{2, tiled::Use::Rock}, {3, tiled::Use::Rails}})
                         : map.error());
}

/// Checksums guard a zip file, so what is not one is put into one.
QString readAnyPack(const QByteArray& bytes, const Catalogs& builtIn)
{
    const Result<QByteArray> zip =
        bytes.startsWith("PK") ? bytes : writeZip(filesIn(bytes, "main.dungeon"), "a.dmpack");
    return zip ? useImport(readPack(*zip, "a.dmpack", builtIn)) : QString();
}

QString readCatalogs(const QByteArray& bytes, const Catalogs& builtIn)
{
    const Result<Catalogs> catalogs =
        overlayCatalogs(builtIn, Location::holding("memory", filesIn(bytes, "items.xml")));
    return !catalogs && catalogs.error().cause.isEmpty() ? "A refusal has no cause." : QString();
}

QString readScript(const QByteArray& bytes, const Catalogs& builtIn)
{
    const Result<Script> script = parseScript(bytes, "a.script", &builtIn);
    if (!script)
        return {};
    const Result<Script> again = parseScript(writeScript(*script), "again.script", &builtIn);
    return again && writeScript(*again) == writeScript(*script) ? QString() : "The script changes once written.";
}

QString readSound(const QByteArray& bytes, const Catalogs& /*builtIn*/)
{
    const Result<Waveform> sound = readWav(Location::holding("memory", {{"a.wav", bytes}}) / "a.wav");
    return sound && sound->frames() == 0 ? "A sound has no frames." : QString();
}

QString readSheet(const QByteArray& bytes, const Catalogs& /*builtIn*/)
{
    const Result<SpriteSheet> sheet = SpriteSheet::fromJson(bytes, "a.json");
    return sheet && !SpriteSheet::fromJson(sheet->toJson(), "again.json") ? "The sheet cannot be read once written."
                                                                          : QString();
}

} // namespace

QMap<QString, Reader> allReaders()
{
    return {
        {"dungeon", readOwnDungeon},
        {"dmsave", readSave},
        {"dmpack", readAnyPack},
        {"tmx", [](const QByteArray& bytes, const Catalogs& builtIn) { return readTiled(bytes, "a.tmx", builtIn); }},
        {"tmj", [](const QByteArray& bytes, const Catalogs& builtIn) { return readTiled(bytes, "a.tmj", builtIn); }},
        {"dat", [](const QByteArray& bytes,
                   const Catalogs& builtIn) { return useImport(dat::importBytes(bytes, "a.dat", builtIn)); }},
        {"catalogs", readCatalogs},
        {"script", readScript},
        {"wav", readSound},
        {"sheet", readSheet}};
}

} // namespace dm::fuzz
