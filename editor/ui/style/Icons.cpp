#include "editor/ui/style/Icons.h"

#include "editor/ui/style/Theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace dm::editor {
namespace {

/// On a grid of 24 units. `solid` is washed with the ink as well as outlined.
struct Drawing {
    QPainterPath lines;
    QPainterPath solid = {};
};

QPainterPath strokes(const QList<QList<QPointF>>& lines)
{
    QPainterPath path;
    for (const QList<QPointF>& line : lines)
        path.addPolygon(line);
    return path;
}

QPainterPath shape(const QList<QPointF>& corners)
{
    QPainterPath path = strokes({corners});
    path.closeSubpath();
    return path;
}

QPainterPath curve(QPainterPath path, QPointF from, QPointF bend1, QPointF bend2, QPointF to)
{
    path.moveTo(from);
    path.cubicTo(bend1, bend2, to);
    return path;
}

Drawing mirrored(const Drawing& drawing)
{
    const QTransform mirror(-1, 0, 0, 1, 24, 0);
    return {mirror.map(drawing.lines), mirror.map(drawing.solid)};
}

Drawing arrow(int rightTurns)
{
    const QTransform turn = QTransform().translate(12, 12).rotate(90 * rightTurns).translate(-12, -12);
    return {turn.map(strokes({{{12, 19}, {12, 5}}, {{6, 11}, {12, 5}, {18, 11}}}))};
}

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

Drawing hook()
{
    return {curve(strokes({{{9, 4.5}, {4, 9.5}, {9, 14.5}}, {{4, 9.5}, {14, 9.5}}, {{14, 19.5}, {10, 19.5}}}),
                  {14, 9.5}, {21.5, 9.5}, {21.5, 19.5}, {14, 19.5})};
}

Drawing bend()
{
    return {curve(strokes({{{10, 4}, {5, 9}, {10, 14}}, {{5, 9}, {12, 9}}, {{18, 15}, {18, 20}}}), {12, 9}, {16, 9},
                  {18, 11}, {18, 15})};
}

Drawing rewind()
{
    QPainterPath path = strokes({{{4.5, 4.5}, {4.5, 9.5}, {9.5, 9.5}}});
    path.moveTo(4.5, 9.5);
    path.arcTo(4.5, 4.5, 15, 15, 135, -305);
    return {path};
}

Drawing drawingOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Select:
        return {{}, shape({{6, 3}, {19, 13}, {13.2, 14}, {16, 20}, {13.3, 21.2}, {10.6, 15.2}, {6, 19}})};
    case Glyph::Dig:
        return pickaxe();
    case Glyph::Tile:
        return {shape({{4, 4}, {20, 4}, {20, 20}, {4, 20}}),
                shape({{4, 4}, {12, 4}, {12, 20}, {20, 20}, {20, 12}, {4, 12}})};
    case Glyph::Wall:
        return {strokes({{{3, 9.7}, {21, 9.7}},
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
    case Glyph::Device:
        return chip();
    case Glyph::Marker:
        return {{}, shape({{12, 3}, {19, 12}, {12, 21}, {5, 12}})};
    case Glyph::Wire:
        return lead();
    case Glyph::Start:
        return {strokes({{{6, 21}, {6, 3}}}), shape({{6, 4}, {19.5, 4}, {16, 8.5}, {19.5, 13}, {6, 13}})};
    case Glyph::New:
        return {strokes({{{13.5, 3}, {13.5, 8.5}, {19, 8.5}}}),
                shape({{5, 3}, {13.5, 3}, {19, 8.5}, {19, 21}, {5, 21}})};
    case Glyph::Open:
        return {strokes({{{3, 19}, {3, 5}, {9, 5}, {11, 7.5}, {19, 7.5}, {19, 11}}}),
                shape({{3, 19}, {6.5, 11}, {22, 11}, {18.5, 19}})};
    case Glyph::Save:
        return {strokes({{{8, 4}, {8, 8.5}, {14.5, 8.5}}, {{8, 20}, {8, 13.5}, {16, 13.5}, {16, 20}}}),
                shape({{4, 4}, {16.5, 4}, {20, 7.5}, {20, 20}, {4, 20}})};
    case Glyph::Undo:
        return hook();
    case Glyph::Redo:
        return mirrored(hook());
    case Glyph::Play:
        return {{}, shape({{7, 4}, {20, 12}, {7, 20}})};
    case Glyph::Fit:
        return {strokes({{{4, 9}, {4, 4}, {9, 4}},
                         {{15, 4}, {20, 4}, {20, 9}},
                         {{20, 15}, {20, 20}, {15, 20}},
                         {{9, 20}, {4, 20}, {4, 15}}})};
    case Glyph::Plus:
        return {strokes({{{12, 5}, {12, 19}}, {{5, 12}, {19, 12}}})};
    case Glyph::Minus:
        return {strokes({{{5, 12}, {19, 12}}})};
    case Glyph::Reset:
        return rewind();
    case Glyph::Folded:
        return {strokes({{{9, 5}, {16, 12}, {9, 19}}})};
    case Glyph::Unfolded:
        return {strokes({{{5, 9}, {12, 16}, {19, 9}}})};
    case Glyph::Forward:
        return arrow(0);
    case Glyph::Right:
        return arrow(1);
    case Glyph::Back:
        return arrow(2);
    case Glyph::Left:
        return arrow(3);
    case Glyph::TurnLeft:
        return bend();
    case Glyph::TurnRight:
        return mirrored(bend());
    default:
        break;
    }
    return {{}, shape({{5, 5}, {19, 5}, {19, 19}, {5, 19}})};
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        QColor ink = m_glyph == Glyph::Play ? theme::start : theme::text;
        if (mode == QIcon::Disabled)
            ink = theme::disabledText;
        else if (state == QIcon::On)
            ink = theme::accent;

        const Drawing drawing = drawingOf(m_glyph);
        const qreal scale = std::min(rect.width(), rect.height()) / 24.0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(scale, scale);
        painter->translate(-12, -12);
        painter->setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(withAlpha(ink, 55));
        painter->drawPath(drawing.solid);
        painter->strokePath(drawing.lines, painter->pen());
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
};

} // namespace

QIcon icon(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace dm::editor
