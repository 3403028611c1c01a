#include "common/art/ArtLibrary.h"

#include <map>

namespace dm {
namespace {

Sprite makePlaceholder()
{
    QImage image(32, 32, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, (x / 8 + y / 8) % 2 == 0 ? qRgb(214, 64, 190) : qRgb(40, 24, 48));
    }
    return {"placeholder", {{image, {}, 1}}};
}

} // namespace

struct ArtLibrary::Shelves {
    struct Found {
        ArtFolder* folder = nullptr;
        const Sprite* sprite = nullptr;
    };

    Location builtIn;
    Sprite placeholder = makePlaceholder();
    std::map<Location, ArtFolder> folders;

    Found find(const ImageRef& image)
    {
        for (const Location* path : {&image.folder, &std::as_const(builtIn)}) {
            if (path->isEmpty() || image.isEmpty() || (path == &builtIn && !image.mayBeBuiltIn()))
                continue;
            ArtFolder& folder = folders.try_emplace(*path, *path).first->second;
            if (const Sprite* sprite = folder.find(image.name))
                return {&folder, sprite};
        }
        return {};
    }
};

ArtLibrary::ArtLibrary(const QString& dataFolder) : m_shelves(std::make_unique<Shelves>())
{
    m_shelves->builtIn = Location(dataFolder) / "art";
}

ArtLibrary::~ArtLibrary() = default;

const Sprite* ArtLibrary::find(const ImageRef& image) const
{
    return m_shelves->find(image).sprite;
}

const Sprite& ArtLibrary::sprite(const ImageRef& image) const
{
    const Sprite* found = find(image);
    return found ? *found : m_shelves->placeholder;
}

const Sprite* ArtLibrary::findPiece(const ImageRef& image, const QString& role) const
{
    const auto [folder, whole] = m_shelves->find(image);
    return whole ? folder->find(whole->name + '/' + role) : nullptr;
}

QList<FileError> ArtLibrary::errors() const
{
    QList<FileError> all;
    for (const auto& [path, folder] : m_shelves->folders)
        all += folder.errors();
    return all;
}

QStringList ArtLibrary::namesIn(const QString& folder) const
{
    const Location path = folder.isEmpty() ? m_shelves->builtIn : folder;
    return m_shelves->folders.try_emplace(path, path).first->second.names();
}

ArtFolder ArtLibrary::copyOf(const Location& folder) const
{
    const auto found = m_shelves->folders.find(folder);
    return found == m_shelves->folders.end() ? ArtFolder(folder) : found->second;
}

void ArtLibrary::shelve(ArtFolder folder)
{
    const Location location = folder.location();
    m_shelves->folders.insert_or_assign(location, std::move(folder));
}

void ArtLibrary::forget(const Location& folder)
{
    m_shelves->folders.erase(folder);
}

} // namespace dm
