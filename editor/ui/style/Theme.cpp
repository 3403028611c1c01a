#include "editor/ui/style/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace dm::editor {
namespace {

/// Fusion, with check boxes and frames that can be seen on a dark panel.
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
        painter->setPen(option->state.testFlag(State_HasFocus) ? theme::accent : theme::border);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
        painter->restore();
    }

    static void drawCheckBox(const QStyleOption* option, QPainter* painter)
    {
        const bool isOn = option->state.testFlag(State_On);
        const bool isLit = isOn || option->state.testAnyFlags(State_HasFocus | State_MouseOver);
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isLit ? theme::accent : theme::disabledText);
        painter->setBrush(isOn ? theme::accent : theme::well);
        painter->drawRoundedRect(box, 2.5, 2.5);
        if (isOn) {
            const auto at = [&box](qreal x, qreal y) { return box.topLeft() + QPointF(x, y) * box.width(); };
            painter->setPen(QPen(theme::backdrop, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter->drawPolyline(QPolygonF{at(0.24, 0.53), at(0.43, 0.72), at(0.77, 0.3)});
        }
        painter->restore();
    }
};

QPalette darkPalette()
{
    QPalette palette(theme::panel, theme::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, theme::disabledText);
    }
    palette.setColor(QPalette::Base, theme::well);
    palette.setColor(QPalette::AlternateBase, theme::panel);
    palette.setColor(QPalette::PlaceholderText, theme::quietText);
    palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, theme::disabledText);
    palette.setColor(QPalette::Highlight, theme::accentWash.lighter(140));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme::accent);
    palette.setColor(QPalette::BrightText, theme::danger);
    palette.setColor(QPalette::LinkVisited, theme::start);
    palette.setColor(QPalette::Mid, theme::border);
    palette.setColor(QPalette::Midlight, theme::raised);
    return palette;
}

QString styleSheet()
{
    QString sheet = R"(
        QMainWindow::separator { background: @backdrop; width: 3px; height: 3px; }
        QMenuBar { background: @panel; padding: 2px 4px 0; }
        QMenuBar::item { padding: 4px 9px; border-radius: 4px; }
        QMenuBar::item:selected { background: @raised; }
        QToolBar { background: transparent; border: none; padding: 1px 4px; spacing: 2px; }
        QToolBar#mainToolBar { padding: 3px 6px; border-bottom: 1px solid @backdrop; }
        QToolBar::separator { background: @border; width: 1px; margin: 6px 7px; }
        QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px; }
        QToolButton:hover { background: @raised; }
        QToolButton:focus { border-color: @border; }
        QToolButton:pressed, QToolButton:checked { background: @wash; }
        QToolButton:checked { color: @accent; }
        #dockTitle { background: @well; font-weight: bold; padding: 6px 10px; }
        QTabBar#levelTabs::tab { color: @quiet; padding: 7px 16px 5px; border-bottom: 2px solid transparent; }
        QTabBar#levelTabs::tab:hover { color: @text; }
        QTabBar#levelTabs::tab:selected { color: @text; background: @panel; border-bottom-color: @accent; }
        QTabBar#levelTabs QToolButton { background: @panel; border-radius: 0; }
        #levelBar { background: @well; }
        QStatusBar { background: @well; }
        QStatusBar::item { border: none; }
        QStatusBar QLabel { padding: 2px 8px; }
        QToolTip { color: @text; background: @well; border: 1px solid @border; padding: 4px; }
        QListWidget[tone="shelf"] { background: transparent; border: none; outline: none; }
        QListWidget[tone="shelf"]::item { background: @well; border: 1px solid @well; border-radius: 5px; margin: 2px; }
        QListWidget[tone="shelf"]::item:hover { border-color: @quiet; }
        QListWidget[tone="shelf"]::item:selected { background: @wash; border-color: @accent; }
        #shelfTitle { color: @quiet; padding: 2px 4px 2px 0; }
        #shelfTitle:hover { color: @text; }
        #wireCard, #contentCard { background: @raised; border-radius: 5px; }
        #problems { border: none; outline: none; background: @panel; padding-left: 7px; }
        #problems::item { height: 24px; }
        #problems QPushButton { background: @raised; color: @accent; border-radius: 4px; margin: 1px 4px; padding: 2px 8px; }
        #problems QPushButton:hover { background: @wash; }
        #problems QPushButton:disabled { color: @quiet; }
        QLabel[tone="quiet"] { color: @quiet; }
        QLabel[tone="accent"] { color: @accent; }
        QLabel[tone="danger"] { color: @danger; }
        QLabel[tone="good"] { color: @good; }
        QLabel[tone="strong"] { font-weight: bold; }
    )";
    const QList<std::pair<const char*, QColor>> colours{
        {"@backdrop", theme::backdrop}, {"@well", theme::well},     {"@panel", theme::panel},
        {"@raised", theme::raised},     {"@border", theme::border}, {"@text", theme::text},
        {"@quiet", theme::quietText},   {"@accent", theme::accent}, {"@wash", theme::accentWash},
        {"@danger", theme::danger},     {"@good", theme::start}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void applyTheme()
{
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    qApp->setStyleSheet(styleSheet());
}

} // namespace dm::editor
