#pragma once

#include <Qt>

namespace dm::editor {

/// For dragging those edges of a box.
inline Qt::CursorShape cursorFor(Qt::Edges edges)
{
    const bool isAcross = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isDown = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (isAcross && isDown)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    if (isAcross || isDown)
        return isAcross ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    return Qt::ArrowCursor;
}

} // namespace dm::editor
