#include "common/map/Things.h"

#include <algorithm>

namespace dm {

Things Things::sorted() const
{
    Things things = *this;
    if (items.size() > 1)
        std::ranges::stable_sort(things.items, {}, [](const Item& item) {
            return std::pair(item.side, item.side ? Corner() : item.corner);
        });
    if (markers.size() > 1)
        std::ranges::stable_sort(things.markers, {}, [](const Marker& marker) { return marker.details.id; });
    return things;
}

} // namespace dm
