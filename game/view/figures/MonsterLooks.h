#pragma once

#include "game/view/figures/Bearing.h"
#include "game/view/scene/PictureFitter.h"
#include "game/view/scene/Side.h"

#include <map>

namespace dm {

class ArtLibrary;

struct MonsterLook {
    Picture picture;
    int ahead = 1; ///< The tile at whose scale it was made.
};

/// Finds a monster's picture, or the nearest to it that there is, and remembers which that was.
class MonsterLooks {
public:
    explicit MonsterLooks(const ArtLibrary& art) : m_art(art) {}

    /// `ahead` is from 1 to 3. One that faces Right has the same picture as for Left.
    const MonsterLook& find(const ImageRef& image, Posture posture, Side facing, int ahead);
    void clear() { m_found.clear(); }

private:
    MonsterLook search(const ImageRef& image, Posture posture, Side facing, int ahead) const;

    const ArtLibrary& m_art;
    std::map<std::tuple<Posture, Side, int, QString, Location>, MonsterLook> m_found;
};

} // namespace dm
