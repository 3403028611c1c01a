#pragma once

#include "common/art/ArtLibrary.h"
#include "game/ui/menu/MenuPage.h"
#include "game/ui/screen/ScreenWidget.h"

class QLineEdit;

namespace dm {

/// Covers the game's window with one page at a time, and takes its keys and clicks.
class Menu : public ScreenWidget {
    Q_OBJECT

public:
    Menu(const ArtLibrary& art, QWidget* window);

    /// The page must have a button.
    void open(MenuPage page);
    void dismiss();
    /// A note with one button.
    void inform(const QString& title, const QString& text, const MenuAction& then);
    /// A note that asks before something is lost.
    void confirm(const QString& title, const QString& text, const MenuChoice& deed, const MenuAction& back);

    const MenuPage& page() const { return m_page; }
    int focus() const { return m_focus; }
    /// What has been typed on the page.
    QString entry() const;

signals:
    void openChanged(bool isOpen);
    /// One that means nothing on this page.
    void keyPassed(const QKeyEvent& event);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void layOut();
    void light(int choice);

    const ArtLibrary& m_art;
    MenuPage m_page;
    int m_focus = 0;
    QLineEdit* m_entry;
};

} // namespace dm
