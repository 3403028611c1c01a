#include "editor/ui/style/glyphs/Drawing.h"

namespace dm::editor::glyphs {
namespace {

Drawing pickaxe()
{
    QPainterPath head({7, 3.5});
    head.cubicTo({14, 2.5}, {21.5, 10}, {20.5, 17});
    head.cubicTo({17, 11}, {13, 7}, {7, 3.5});
    return {strokes({{{14.5, 9.5}, {4, 20}}}), head};
}

Drawing door()
{
    QPainterPath leaf({6, 21});
    leaf.arcTo(6, 3, 12, 12, 180, -180);
    leaf.lineTo(18, 21);
    leaf.closeSubpath();
    QPainterPath lines = strokes({{{3, 21}, {21, 21}}});
    lines.addEllipse({14.5, 13.5}, 0.5, 0.5);
    return {lines, leaf};
}

Drawing torch()
{
    QPainterPath flame({12, 2});
    flame.cubicTo({13, 5}, {16, 6}, {16, 8.5});
    flame.cubicTo({16, 13}, {8, 13}, {8, 8.5});
    flame.cubicTo({8, 6}, {11, 5.5}, {12, 2});
    return {strokes({{{7.5, 15}, {16.5, 15}}, {{9.5, 15}, {11, 22}, {13, 22}, {14.5, 15}}}), flame};
}

Drawing key()
{
    QPainterPath bow;
    bow.addEllipse({7.5, 16.5}, 4.3, 4.3);
    return {strokes({{{10.8, 13.2}, {20, 4}}, {{18.5, 5.5}, {21.3, 8.3}}, {{15.3, 8.7}, {17.6, 11}}}), bow};
}

Drawing skull()
{
    QPainterPath bone({8, 21});
    bone.lineTo(8, 17.5);
    bone.cubicTo({1, 14}, {3.5, 3}, {12, 3});
    bone.cubicTo({20.5, 3}, {23, 14}, {16, 17.5});
    bone.lineTo(16, 21);
    bone.closeSubpath();
    QPainterPath lines = strokes({{{12, 18}, {12, 21}}});
    for (const double x : {8.8, 15.2})
        lines.addEllipse({x, 11.5}, 1.2, 1.2);
    return {lines, bone};
}

Drawing chip()
{
    QPainterPath pins;
    for (const double at : {9.5, 14.5})
        pins.addPath(strokes({{{at, 3}, {at, 6}}, {{at, 18}, {at, 21}}, {{3, at}, {6, at}}, {{18, at}, {21, at}}}));
    return {pins, shape({{6, 6}, {18, 6}, {18, 18}, {6, 18}})};
}

Drawing lead()
{
    QPainterPath plugs;
    plugs.addEllipse({5, 18}, 2.6, 2.6);
    plugs.addEllipse({19, 6}, 2.6, 2.6);
    return {curve({}, {7.6, 18}, {16, 18}, {8, 6}, {16.4, 6}), plugs};
}

Drawing segment()
{
    QPainterPath ends;
    ends.addRect(3, 16, 5, 5);
    ends.addRect(16, 3, 5, 5);
    return {strokes({{{8, 16}, {16, 8}}}), ends};
}

Drawing chamber()
{
    return {
        strokes({{{9, 20.5}, {3.5, 20.5}, {3.5, 3.5}, {20.5, 3.5}, {20.5, 20.5}, {15, 20.5}},
                 {{9, 20.5}, {9, 16.5}, {7.5, 16.5}, {7.5, 7.5}, {16.5, 7.5}, {16.5, 16.5}, {15, 16.5}, {15, 20.5}}})};
}

Drawing bucket()
{
    QPainterPath paint = shape({{3, 12.5}, {17.5, 12.5}, {10, 20}});
    paint.moveTo(20.3, 15.5);
    paint.cubicTo({24.5, 22}, {16.1, 22}, {20.3, 15.5});
    return {strokes({{{3, 12.5}, {10.3, 5.2}}, {{7.6, 2.6}, {17.5, 12.5}}}), paint};
}

Drawing pipette()
{
    QPainterPath bulb({13.5, 6.5});
    bulb.lineTo(16.3, 3.7);
    bulb.cubicTo({19, 1.2}, {22.8, 5}, {20.3, 7.7});
    bulb.lineTo(17.5, 10.5);
    bulb.closeSubpath();
    return {strokes({{{11.8, 4.8}, {19.2, 12.2}}, {{13.2, 7.2}, {4.6, 15.8}, {3.4, 20.6}, {8.2, 19.4}, {16.8, 10.8}}}),
            bulb};
}

Drawing rubber()
{
    return {strokes({{{7.5, 10.5}, {3, 15}, {8, 20}, {11, 20}, {14, 17}}, {{11, 20}, {21, 20}}}),
            shape({{7.5, 10.5}, {14.5, 3.5}, {21, 10}, {14, 17}})};
}

Drawing die()
{
    QPainterPath face;
    face.addRoundedRect(4, 4, 16, 16, 3, 3);
    QPainterPath pips;
    for (const QPointF pip : {QPointF(8.3, 8.3), {15.7, 8.3}, {12, 12}, {8.3, 15.7}, {15.7, 15.7}})
        pips.addEllipse(pip, 0.45, 0.45);
    return {pips, face};
}

} // namespace

std::optional<Drawing> toolDrawing(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Select:
        return Drawing{{}, shape({{6, 3}, {19, 13}, {13.2, 14}, {16, 20}, {13.3, 21.2}, {10.6, 15.2}, {6, 19}})};
    case Glyph::Dig:
        return pickaxe();
    case Glyph::Tile:
        return Drawing{shape({{4, 4}, {20, 4}, {20, 20}, {4, 20}}),
                       shape({{4, 4}, {12, 4}, {12, 20}, {20, 20}, {20, 12}, {4, 12}})};
    case Glyph::Wall:
        return Drawing{strokes({{{3, 9.7}, {21, 9.7}},
                                {{3, 14.3}, {21, 14.3}},
                                {{12, 5}, {12, 9.7}},
                                {{8, 9.7}, {8, 14.3}},
                                {{16, 9.7}, {16, 14.3}},
                                {{12, 14.3}, {12, 19}}}),
                       shape({{3, 5}, {21, 5}, {21, 19}, {3, 19}})};
    case Glyph::Door:
        return door();
    case Glyph::Ornate:
        return torch();
    case Glyph::Item:
        return key();
    case Glyph::Monster:
        return skull();
    case Glyph::Rail:
        return Drawing{strokes({{{9.5, 3}, {6, 21}},
                                {{14.5, 3}, {18, 21}},
                                {{6.5, 6}, {17.5, 6}},
                                {{5, 11.5}, {19, 11.5}},
                                {{3, 17.5}, {21, 17.5}}})};
    case Glyph::Device:
        return chip();
    case Glyph::Marker:
        return Drawing{{}, shape({{12, 3}, {19, 12}, {12, 21}, {5, 12}})};
    case Glyph::Wire:
        return lead();
    case Glyph::Start:
        return Drawing{strokes({{{6, 21}, {6, 3}}}), shape({{6, 4}, {19.5, 4}, {16, 8.5}, {19.5, 13}, {6, 13}})};
    case Glyph::Line:
        return segment();
    case Glyph::Rectangle:
        return Drawing{{}, shape({{3, 6}, {21, 6}, {21, 18}, {3, 18}})};
    case Glyph::Room:
        return chamber();
    case Glyph::Fill:
        return bucket();
    case Glyph::Eyedropper:
        return pipette();
    case Glyph::Eraser:
        return rubber();
    case Glyph::OnionSkin:
        return Drawing{strokes({{{2.5, 15}, {12, 21}, {21.5, 15}}}), shape({{12, 3}, {21.5, 9}, {12, 15}, {2.5, 9}})};
    case Glyph::Generate:
        return die();
    default:
        return {};
    }
}

} // namespace dm::editor::glyphs
