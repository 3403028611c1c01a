#pragma once

#include "common/art/ArtFolder.h"
#include "common/base/Result.h"
#include "common/catalog/Types.h"

#include <memory>

namespace dm {

/// Finds the pictures that catalogs name: a file or a sheet's object, beside the catalog or else built in.
/// Pictures are read when first asked for, and stay valid until their folder is shelved anew. For one thread.
class DM_EXPORT ArtLibrary {
public:
    explicit ArtLibrary(const QString& dataFolder);
    ~ArtLibrary();
    Q_DISABLE_COPY_MOVE(ArtLibrary)

    /// Null if there is no such picture, or it cannot be read.
    const Sprite* find(const ImageRef& image) const;
    /// The same, with a placeholder for a missing picture. For a type's `image` this is its icon.
    const Sprite& sprite(const ImageRef& image) const;
    /// The piece called "IMAGE/ROLE", from the same folder as the image itself, or null.
    const Sprite* findPiece(const ImageRef& image, const QString& role) const;

    /// The sheets and pictures that were looked at and could not be read.
    QList<FileError> errors() const;
    /// The whole pictures in a folder, sorted: no pieces, and no sheets. An empty path means the built-in art.
    QStringList namesIn(const QString& folder) const;

    /// What it has read of a folder so far, for another thread to go on with.
    ArtFolder copyOf(const Location& folder) const;
    /// Takes it in place of what it had of that folder.
    void shelve(ArtFolder folder);
    /// Frees a folder's pictures.
    void forget(const Location& folder);

private:
    struct Shelves;
    std::unique_ptr<Shelves> m_shelves;
};

} // namespace dm
