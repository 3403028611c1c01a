#include "game/view/figures/MonsterLooks.h"

#include "common/art/ArtLibrary.h"

namespace dm {

const MonsterLook& MonsterLooks::find(const ImageRef& image, Posture posture, Side facing, int ahead)
{
    const auto [entry, isNew] = m_found.try_emplace({posture, facing, ahead, image.name, image.folder});
    if (isNew)
        entry->second = search(image, posture, facing, ahead);
    return entry->second;
}

// The way that it faces matters most to a player, then its pose, and least the size at which it was drawn.
MonsterLook MonsterLooks::search(const ImageRef& image, Posture posture, Side facing, int ahead) const
{
    using enum Posture;
    constexpr std::array aspects{"back", "side", "front", "side"};
    for (const char* aspect : {aspects[static_cast<size_t>(facing)], "front", "side", "back"}) {
        for (const Posture pose : {posture, Walk1, Walk2, WindUp, Strike, Hurt}) {
            for (const int distance : {ahead, 1, 2, 3}) {
                const QString role = QString("%1/%2%3").arg(nameOf(pose), aspect).arg(distance);
                if (const Picture picture = Picture::ofPiece(m_art, image, role); picture.sprite)
                    return {picture, distance};
            }
        }
    }
    return {Picture::ofWhole(m_art, image)};
}

} // namespace dm
