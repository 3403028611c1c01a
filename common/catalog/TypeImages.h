#pragma once

#include "common/catalog/Types.h"

namespace dm {

/// Every picture that an entry names, and an empty one for each that it leaves out.
template <typename Type>
QList<ImageRef> imagesOf(const Type& type)
{
    QList<ImageRef> images{type.image};
    if constexpr (std::derived_from<Type, SurfaceType>)
        images << type.look << type.activeLook;
    if constexpr (std::same_as<Type, RailType>)
        images << type.look;
    if constexpr (std::same_as<Type, DoorType>) {
        for (const ImageRef& leaf : type.leaves) {
            if (!images.contains(leaf))
                images.append(leaf);
        }
    }
    return images;
}

} // namespace dm
