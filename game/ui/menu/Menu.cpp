#include "game/ui/menu/Menu.h"

#include "game/ui/menu/MenuGeometry.h"
#include "game/ui/menu/MenuPainter.h"
#include "game/ui/screen/Scribe.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace dm {
namespace {

/// An action may turn the page that holds it, so a copy of it is run.
template <typename Result, typename... Parameters, typename... Arguments>
Result run(const std::function<Result(Parameters...)>& action, const Arguments&... arguments)
{
    return action ? std::invoke(std::function(action), arguments...) : Result();
}

/// The step that an arrow key means; none for any other key.
QPoint directionOf(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace

Menu::Menu(const ArtLibrary& art, QWidget* window) : ScreenWidget(window), m_art(art), m_entry(new QLineEdit(this))
{
    hide();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_entry->setMaxLength(60);
    m_entry->setAlignment(Qt::AlignCenter);
    m_entry->setStyleSheet("QLineEdit { background: transparent; border: none; color: #eadfc6;"
                           " selection-background-color: #6e1616; selection-color: #f2cf7e }");
    window->installEventFilter(this);
}

void Menu::open(MenuPage page)
{
    const bool wasHidden = isHidden();
    if (!wasHidden && page.picture.isNull())
        page.picture = m_page.picture;
    m_page = std::move(page);
    m_entry->setVisible(m_page.entry.has_value());
    m_entry->setText(m_page.entry.value_or(QString()));
    m_entry->selectAll();
    setFocusProxy(m_page.entry ? m_entry : nullptr);
    layOut();
    light(m_page.firstFocus);
    show();
    setFocus();
    if (wasHidden)
        emit openChanged(true);
}

void Menu::dismiss()
{
    if (isHidden())
        return;
    if (isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    hide();
    emit openChanged(false);
}

void Menu::inform(const QString& title, const QString& text, const MenuAction& then)
{
    open({.form = MenuPage::Form::Note, .title = title, .text = text, .buttons = {{tr("OK"), then}}, .back = then});
}

void Menu::confirm(const QString& title, const QString& text, const MenuChoice& deed, const MenuAction& back)
{
    open({.form = MenuPage::Form::Note,
          .title = title,
          .text = text,
          .buttons = {deed, {tr("Cancel"), back}},
          .back = back});
}

QString Menu::entry() const
{
    return m_entry->text();
}

bool Menu::eventFilter(QObject* /*window*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        layOut();
    return false;
}

void Menu::layOut()
{
    setGeometry(parentWidget()->rect());
    m_entry->setGeometry(mapFromScreen(MenuGeometry(m_page).entry.adjusted(4, 1, -4, -1)));
    m_entry->setFont(TextStyle{14}.font(fit().scale() / devicePixelRatio()));
}

void Menu::light(int choice)
{
    m_focus = choice;
    update();
}

bool Menu::focusNextPrevChild(bool isNext)
{
    if (m_page.press)
        return false;
    light((m_focus + (isNext ? 1 : m_page.count() - 1)) % m_page.count());
    return true;
}

void Menu::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    prepare(painter);
    paintMenu(painter, fit(), m_page, m_focus, m_art);
}

void Menu::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint direction = directionOf(key);
    if (run(m_page.press, *event))
        return;
    if (direction.x() != 0 && m_page.choice(m_focus).adjust)
        run(m_page.choice(m_focus).adjust, direction.x());
    else if (m_page.isColumn() && direction.y() != 0)
        focusNextPrevChild(direction.y() > 0);
    else if (!direction.isNull())
        light(MenuGeometry(m_page).neighbour(m_focus, direction));
    else if (event->isAutoRepeat())
        return;
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        run(m_page.choice(m_focus).choose);
    else if (key == Qt::Key_Delete)
        run(m_page.choice(m_focus).remove);
    else if (key == Qt::Key_Escape)
        run(m_page.back);
    else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Q))
        parentWidget()->close();
    else
        emit keyPassed(*event);
}

void Menu::mousePressEvent(QMouseEvent* event)
{
    const MenuGeometry geometry(m_page);
    const auto index = geometry.choiceAt(pixelOf(*event));
    if (event->button() == Qt::RightButton) {
        run(m_page.back);
    } else if (!index) {
        run(m_page.click, pixelOf(*event));
    } else if (m_page.choice(*index).adjust) {
        run(m_page.choice(*index).adjust, pixelOf(*event).x() < geometry.choices[*index].center().x() ? -1 : 1);
    } else if (event->type() != QEvent::MouseButtonDblClick) {
        const MenuChoice& choice = m_page.choice(*index);
        run(choice.remove && geometry.crossOf(*index).contains(pixelOf(*event)) ? choice.remove : choice.choose);
    }
}

void Menu::mouseMoveEvent(QMouseEvent* event)
{
    if (const auto index = MenuGeometry(m_page).choiceAt(pixelOf(*event)); index && index != m_focus)
        light(*index);
}

} // namespace dm
