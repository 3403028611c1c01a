#include "common/base/Files.h"
#include "common/base/Task.h"
#include "common/base/XmlWriter.h"
#include "common/io/DungeonFile.h"
#include "game/save/SaveFile.h"
#include "game/save/file/ChartXml.h"
#include "game/save/file/Digest.h"
#include "game/save/file/StateXml.h"

#include <QBuffer>
#include <QCoreApplication>

namespace dm {
namespace {

struct SaveWriter {
    Q_DECLARE_TR_FUNCTIONS(SaveWriter)
};

void writeLabel(XmlWriter& xml, const SaveLabel& label)
{
    QBuffer png;
    label.thumbnail.save(&png, "PNG");
    xml.begin("label");
    xml.attribute("name", label.name);
    xml.attribute("date", label.date.toUTC().toString(Qt::ISODateWithMs));
    xml.attribute("dungeon", label.dungeon);
    xml.attribute("level", label.level);
    xml.attribute("seconds", label.seconds);
    xml.endWithText(QString::fromLatin1(png.data().toBase64()));
}

void writeFiles(XmlWriter& xml, const OwnFiles& files)
{
    xml.begin("files");
    xml.attribute("catalogs", files.catalogFolder);
    for (const auto& [name, bytes] : files.contents.asKeyValueRange()) {
        xml.begin("file");
        xml.attribute("name", name);
        xml.endWithText(QString::fromLatin1(bytes.toBase64()));
    }
    xml.end();
}

} // namespace

SaveLabel SaveLabel::of(const Game& game, const QString& name, const QImage& view)
{
    const Dungeon& dungeon = game.world().dungeon();
    const QImage thumbnail = view.scaled(thumbnailSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return {name,
            QDateTime::currentDateTimeUtc(),
            dungeon.name,
            dungeon.levels[game.state.party.pose.place.level].name,
            thumbnail.convertToFormat(QImage::Format_RGB888),
            static_cast<int>(std::min<qint64>(game.state.tick / ticksPerSecond, std::numeric_limits<int>::max()))};
}

QByteArray writeGame(const Game& game, const OwnFiles& files, const SaveLabel& label)
{
    XmlWriter xml;
    xml.begin("save");
    xml.attribute("format", saveFormat);
    xml.attribute("digest", u"");
    writeLabel(xml, label);
    if (!files.catalogFolder.isEmpty())
        writeFiles(xml, files);

    Dungeon dungeon = game.world().dungeon();
    dungeon.catalogFolder = {};
    xml.begin("dungeon");
    xml.attribute("origin", game.bundle.origin);
    const QByteArray dungeonFile = writeDungeon(dungeon, {});
    if (!Task::goesOn())
        return {};
    xml.endWithText(QString::fromUtf8(dungeonFile));
    if (!Task::goesOn())
        return {};

    writeState(xml, game.world(), game.state);
    if (game.chart != Chart())
        writeChart(xml, dungeon, game.chart);
    xml.begin("recording");
    xml.endWithText(QString::fromUtf8(writeScript(game.recording)));
    xml.end();
    return withDigest(xml.bytes());
}

Status saveGame(const Game& game, const SaveLabel& label, const QString& path)
{
    if (!game.bundle.files)
        return FileError{path, 0, game.bundle.files.error().cause};
    const QByteArray bytes = writeGame(game, *game.bundle.files, label);
    if (!Task::goesOn())
        return Task::cancellation(path);
    if (bytes.size() > limits::saveBytes)
        return FileError{path, 0, SaveWriter::tr("it would be over the limit of %1 MB").arg(limits::saveBytes >> 20)};
    return writeFile(path, bytes);
}

} // namespace dm
