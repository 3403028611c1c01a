#include "editor/ui/style/glyphs/Drawing.h"

namespace dm::editor::glyphs {
namespace {

Drawing hook()
{
    return {curve(strokes({{{9, 4.5}, {4, 9.5}, {9, 14.5}}, {{4, 9.5}, {14, 9.5}}, {{14, 19.5}, {10, 19.5}}}),
                  {14, 9.5}, {21.5, 9.5}, {21.5, 19.5}, {14, 19.5})};
}

Drawing rewind()
{
    QPainterPath path = strokes({{{4.5, 4.5}, {4.5, 9.5}, {9.5, 9.5}}});
    path.moveTo(4.5, 9.5);
    path.arcTo(4.5, 4.5, 15, 15, 135, -305);
    return {path};
}

} // namespace

std::optional<Drawing> editDrawing(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Undo:
        return hook();
    case Glyph::Redo:
        return mirrored(hook());
    case Glyph::Reset:
        return rewind();
    default:
        return {};
    }
}

} // namespace dm::editor::glyphs
