#include "editor/ui/style/Theme.h"

#include "editor/ui/style/Theme.h"
#include "editor/ui/style/WidgetStyle.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace dm::editor {
namespace {

constexpr auto lightKey = "editor/lightTheme";

struct Colours {
    QColor backdrop, strip, well, panel, raised, border;
    QColor text, quiet, disabled;
    QColor accent, wash, highlight, danger, good;
};

constexpr Colours charcoal{theme::backdrop,   theme::well,        theme::well,      theme::panel,        theme::raised,
                           theme::border,     theme::text,        theme::quietText, theme::disabledText, theme::accent,
                           theme::accentWash, {0x6b, 0x50, 0x2c}, theme::danger,    theme::start};

constexpr Colours parchment{{0xc4, 0xbb, 0xac}, {0xdf, 0xd9, 0xcd}, {0xfd, 0xfb, 0xf7}, {0xf0, 0xec, 0xe4},
                            {0xe2, 0xdc, 0xd0}, {0xbf, 0xb6, 0xa6}, {0x2a, 0x25, 0x1f}, {0x69, 0x60, 0x54},
                            {0xa6, 0x9e, 0x91}, {0x94, 0x4d, 0x00}, {0xf7, 0xdf, 0xb6}, {0xf3, 0xd0, 0x94},
                            {0xb5, 0x2d, 0x1c}, {0x1d, 0x73, 0x2e}};

QPalette paletteOf(const Colours& colours)
{
    QPalette palette(colours.panel, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabled);
    }
    palette.setColor(QPalette::Base, colours.well);
    palette.setColor(QPalette::ToolTipBase, colours.well);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, colours.disabled);
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::BrightText, colours.danger);
    palette.setColor(QPalette::LinkVisited, colours.good);
    palette.setColor(QPalette::Mid, colours.border);
    palette.setColor(QPalette::Midlight, colours.raised);
    return palette;
}

QString styleSheetOf(const Colours& colours)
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
        QMainWindow > QTabBar::tab { height: 0; margin: 0; padding: 0; border: none; }
        #dockTitle { background: @strip; }
        #dockTitle QTabBar::tab { color: @quiet; padding: 7px 12px 5px; border-bottom: 2px solid transparent; }
        #dockTitle QTabBar::tab:hover { color: @text; }
        #dockTitle QTabBar::tab:selected { color: @text; background: @panel; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 11px; }
        QScrollBar:horizontal { height: 11px; }
        QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::handle:hover { background: @quiet; }
        QScrollBar::handle:disabled { background: transparent; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QListView[tone="bare"] { background: transparent; border: none; outline: none; }
        #history::item { padding: 3px 6px; }
        #history::item:hover { background: @raised; }
        #history::item:selected { background: @wash; color: @text; }
        #commandList { border: 1px solid @border; }
        #commandList QLineEdit { padding: 6px; }
        #welcomeSide { background: @well; }
        #welcomeSide > QPushButton { background: @raised; border: 1px solid @raised; border-radius: 6px; padding: 9px 12px; text-align: left; }
        #welcomeSide > QPushButton#welcomeNew { background: @wash; border-color: @wash; color: @accent; font-weight: bold; }
        #welcomeSide > QPushButton:hover, #welcomeSide > QPushButton:focus,
        #welcomeSide > QPushButton#welcomeNew:hover, #welcomeSide > QPushButton#welcomeNew:focus { border-color: @accent; outline: none; }
        QTabBar#levelTabs::tab { color: @quiet; padding: 7px 16px 5px; border-bottom: 2px solid transparent; }
        QTabBar#levelTabs::tab:hover { color: @text; }
        QTabBar#levelTabs::tab:selected { color: @text; background: @panel; border-bottom-color: @accent; }
        QTabBar#levelTabs QToolButton { background: @panel; border-radius: 0; }
        #levelBar { background: @strip; }
        QStatusBar { background: @strip; }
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
    const QList<std::pair<const char*, QColor>> names{
        {"@backdrop", colours.backdrop}, {"@strip", colours.strip},   {"@well", colours.well},
        {"@panel", colours.panel},       {"@raised", colours.raised}, {"@border", colours.border},
        {"@text", colours.text},         {"@quiet", colours.quiet},   {"@accent", colours.accent},
        {"@wash", colours.wash},         {"@danger", colours.danger}, {"@good", colours.good}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

void colourAs(Appearance appearance)
{
    const Colours& colours = appearance == Appearance::Light ? parchment : charcoal;
    // Under a style sheet, a widget keeps the palette that it was polished with.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(colours));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetOf(colours));
}

} // namespace

void applyTheme()
{
    QApplication::setStyle(newWidgetStyle());
    colourAs(chosenAppearance());
}

Appearance chosenAppearance()
{
    return QSettings().value(lightKey).toBool() ? Appearance::Light : Appearance::Dark;
}

void chooseAppearance(Appearance appearance)
{
    QSettings().setValue(lightKey, appearance == Appearance::Light);
    colourAs(appearance);
}

} // namespace dm::editor
