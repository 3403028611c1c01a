#include "common/art/PictureFile.h"
#include "common/io/tiled/TiledFile.h"

namespace dm::tiled {

QImage pictureOf(const Map& map, Gid gid, QMap<Location, QImage>& images)
{
    const auto [tileset, id] = map.tilesets.locate(gid);
    if (!tileset)
        return {};
    const QString own = tileset->tiles.value(id).image;
    const Location file = tileset->file.beside(own.isEmpty() ? tileset->image : own);
    if (!images.contains(file)) {
        const Result<QImage> image = file.isFile() ? readPicture(file) : QImage();
        images.insert(file, image ? *image : QImage());
    }
    const QImage& image = images[file];
    if (!own.isEmpty())
        return image;
    const QSize size = tileset->tileSize;
    const qint64 margin = tileset->margin;
    const qint64 spacing = tileset->spacing;
    if (size.isEmpty() || margin < 0 || spacing < 0)
        return {};
    const qint64 columns = (image.width() - margin + spacing) / (size.width() + spacing);
    if (columns <= 0)
        return {};
    const qint64 top = margin + id / columns * (size.height() + spacing);
    if (top + size.height() > image.height())
        return {};
    return image.copy(
        {QPoint(static_cast<int>(margin + id % columns * (size.width() + spacing)), static_cast<int>(top)), size});
}

} // namespace dm::tiled
