#pragma once

#include "common/art/Sprite.h"
#include "game/rules/GameState.h"

#include <QJsonArray>
#include <QRect>
#include <vector>

namespace dm {

inline constexpr QSize viewSize{448, 272};

/// A cell of the view: columns 0 to 4 from the left, rows 0 to 3 from the far end.
struct ViewCell {
    int column = 2;
    int row = 3;

    bool operator==(const ViewCell&) const = default;
};

inline constexpr ViewCell partyCell{2, 3};
inline constexpr ViewCell cellAhead{2, 2};

enum class DrawKind : std::uint8_t { Floor, Ceiling, Wall, Item, Door, DoorButton };

struct DrawEntry {
    DrawKind kind = DrawKind::Floor;
    ViewCell cell;
    Place place;                  ///< The tile that it belongs to.
    std::optional<Corner> corner; ///< Where an item lies.
    QRect rect;
    QRect clip;
};

/// In paint order.
using DrawList = std::vector<DrawEntry>;

/// The entry whose solid pixel shows at `point`, or null.
const DrawEntry* entryAt(const DrawList& list, QPoint point);

/// The list as `dm-tool render --list` prints it.
QJsonArray toJson(const DrawList& list);

} // namespace dm
