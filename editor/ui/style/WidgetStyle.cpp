#include "editor/ui/style/WidgetStyle.h"

#include "editor/ui/style/Labels.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace dm::editor {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_IndicatorCheckBox)
            drawCheckBox(option, painter);
        else if (element == PE_FrameLineEdit)
            drawFieldFrame(option, painter);
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox || control == CC_ComboBox)
            drawFieldFrame(option, painter);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }

private:
    static void drawFieldFrame(const QStyleOption* option, QPainter* painter)
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->state.testFlag(State_HasFocus) ? inkOf(Tone::Accent) : QPalette().mid().color());
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
        painter->restore();
    }

    static void drawCheckBox(const QStyleOption* option, QPainter* painter)
    {
        const bool isMixed = option->state.testFlag(State_NoChange);
        const bool isOn = isMixed || option->state.testFlag(State_On);
        const QColor faint = QPalette().color(QPalette::Disabled, QPalette::Text);
        const QColor lit = option->state.testFlag(State_Enabled) ? inkOf(Tone::Accent) : faint;
        const QColor well = QPalette().base().color();
        const bool isLit = isOn || option->state.testAnyFlags(State_HasFocus | State_MouseOver);
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isLit ? lit : faint);
        painter->setBrush(isOn ? lit : well);
        painter->drawRoundedRect(box, 2.5, 2.5);
        if (isOn) {
            const auto at = [&box](qreal x, qreal y) { return box.topLeft() + QPointF(x, y) * box.width(); };
            painter->setPen(QPen(well, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter->drawPolyline(isMixed ? QPolygonF{at(0.27, 0.5), at(0.73, 0.5)}
                                          : QPolygonF{at(0.24, 0.53), at(0.43, 0.72), at(0.77, 0.3)});
        }
        painter->restore();
    }
};

} // namespace

QStyle* newWidgetStyle()
{
    return new Style;
}

} // namespace dm::editor
