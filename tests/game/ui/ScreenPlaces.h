#pragma once

#include "game/ui/input/Keys.h"
#include "game/view/DrawList.h"
#include "game/view/table/ScreenLayout.h"

// Where a test clicks, in the screen's pixels.
namespace dm::test {

inline QPoint arrow(Verb verb)
{
    return screen::arrows[std::ranges::find(arrowVerbs, verb) - arrowVerbs.begin()].center();
}

/// The foremost piece of a kind. Empty if there is none.
inline QRect placeIn(const DrawList& view, DrawKind kind)
{
    const auto found = std::ranges::find(view.rbegin(), view.rend(), kind, &DrawEntry::kind);
    return found == view.rend() ? QRect() : found->visibleRect().translated(screen::view.topLeft());
}

} // namespace dm::test
