#include "game/view/scene/Variants.h"

#include "common/art/ArtLibrary.h"

namespace dm {

Picture Variants::choose(const ImageRef& image, const QString& role, uint choice)
{
    const std::pair key(m_art.find(image), role);
    auto found = m_found.constFind(key);
    if (found == m_found.cend())
        found = m_found.insert(key, search(image, role));
    return found->isEmpty() ? Picture() : found->at(choice % found->size());
}

QList<Picture> Variants::search(const ImageRef& image, const QString& role) const
{
    QList<Picture> variants;
    for (Picture next = Picture::ofPiece(m_art, image, role); next.sprite;) {
        variants.append(next);
        next = Picture::ofPiece(m_art, image, role + '.' + QString::number(variants.size() + 1));
    }
    return variants;
}

} // namespace dm
