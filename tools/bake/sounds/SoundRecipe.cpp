#include "tools/bake/sounds/SoundRecipe.h"

#include "common/base/Files.h"

#include <QDataStream>
#include <cmath>

namespace dm::bake {
namespace {

QString pathOf(const SoundRecipe& recipe, const QDir& dataFolder)
{
    return dataFolder.filePath(QString("sounds/%1.wav").arg(recipe.name));
}

/// Mono, 16 bits, uncompressed.
QByteArray wavOf(const SoundRecipe& recipe)
{
    const Wave raw = recipe.make();
    const Wave wave = recipe.loopSeconds > 0 ? raw.looped(recipe.loopSeconds, recipe.peak) : raw.mastered(recipe.peak);
    const auto dataBytes = static_cast<quint32>(wave.samples().size() * 2);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << dataBytes + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << quint32{Wave::rate} << quint32{Wave::rate * 2} << quint16{2}
        << quint16{16};
    out.writeRawData("data", 4);
    out << dataBytes;
    for (const double sample : wave.samples())
        out << static_cast<qint16>(std::lround(sample * std::numeric_limits<qint16>::max()));
    return bytes;
}

} // namespace

bool SoundRecipe::isFresh(const QDir& dataFolder) const
{
    const QByteArray wanted = wavOf(*this);
    const Result<QByteArray> found = readFile(pathOf(*this, dataFolder), wanted.size());
    return found && *found == wanted;
}

Status SoundRecipe::bake(const QDir& dataFolder) const
{
    QDir().mkpath(dataFolder.filePath("sounds"));
    return writeFile(pathOf(*this, dataFolder), wavOf(*this));
}

} // namespace dm::bake
