#include "common/catalog/TypeImages.h"
#include "common/check/Inspection.h"

#include <QDir>

namespace dm {

void checkMissingImages(Inspection& inspection)
{
    // Only the dungeon's own catalogs are the author's to mend, and this way the built-in art need not all be read.
    const QString& folder = inspection.dungeon.catalogFolder.path();
    if (folder.isEmpty())
        return;
    forEachCatalog(inspection.dungeon.catalogs, [&](const char* /*kind*/, const auto& catalog) {
        for (const auto& type : catalog.types()) {
            for (const ImageRef& image : imagesOf(type)) {
                if (image.isEmpty() || image.folder.isEmpty() || inspection.art.find(image))
                    continue;
                const QString why =
                    image.folder.isHeld() && QDir::isAbsolutePath(image.name)
                        ? Inspection::tr("The image %1 of %2 has an absolute path, and so is not in the pack.")
                        : Inspection::tr("The image %1 of %2 is missing or cannot be read.");
                inspection.warning("missing-image", why.arg(inQuotes(image.name), type.name));
            }
        }
    });
    for (const FileError& error : inspection.art.errors()) {
        if (error.file.startsWith(folder + '/'))
            inspection.warning("unreadable-image", error.message());
    }
}

} // namespace dm
