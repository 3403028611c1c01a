#include "editor/ui/help/CommandList.h"

#include "editor/ui/style/Labels.h"
#include "editor/ui/style/NotedRows.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <algorithm>

namespace dm::editor {
namespace {

enum class Match : std::uint8_t { NameBegins, Name, NameOrMenu, Hint, None };

QString plainName(const QAction& action)
{
    return action.iconText().remove(u'…');
}

QString keyOf(const QAction& action)
{
    return action.shortcut().toString(QKeySequence::NativeText);
}

Match matchOf(const QAction& action, const QString& menu, const QString& typed)
{
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&words](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const QString name = plainName(action);
    if (name.startsWith(typed, Qt::CaseInsensitive))
        return Match::NameBegins;
    if (hasAll(name))
        return Match::Name;
    const QString label = QStringList{name, menu, keyOf(action)}.join(' ');
    if (hasAll(label))
        return Match::NameOrMenu;
    return hasAll(label + ' ' + action.statusTip()) ? Match::Hint : Match::None;
}

} // namespace

QAction* CommandList::ask(const QMenuBar& menus)
{
    CommandList list(menus);
    return list.exec() == Accepted ? list.current() : nullptr;
}

CommandList::CommandList(const QMenuBar& menus)
    : QDialog(menus.window(), Qt::Popup), m_words(new QLineEdit), m_rows(new NotedRows)
{
    setObjectName("commandList");
    m_words->setPlaceholderText(tr("What do you want to do?"));
    m_rows->setRootIsDecorated(false);
    m_rows->setFocusPolicy(Qt::NoFocus);
    auto* hint = new Label({}, Tone::Quiet);
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignTop);
    hint->setFixedHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_words);
    column->addWidget(m_rows, 1);
    column->addWidget(hint);

    connect(m_words, &QLineEdit::textChanged, this, &CommandList::sift);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandList::choose);
    connect(m_rows, &QTreeWidget::itemClicked, this, &CommandList::choose);
    connect(m_rows, &QTreeWidget::currentItemChanged, hint, [this, hint] {
        const QAction* action = current();
        hint->setText(action ? action->statusTip() : tr("No command has all of those words."));
    });
    gather(menus.actions(), {});
    sift();
    m_words->setFocus();
    resize(560, 420);
    move(menus.mapToGlobal(QPoint((menus.width() - width()) / 2, menus.height() + 48)));
}

void CommandList::keyPressEvent(QKeyEvent* event)
{
    if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key()))
        m_rows->walk(*event);
    else
        QDialog::keyPressEvent(event);
}

void CommandList::gather(const QList<QAction*>& actions, const QString& menu)
{
    for (QAction* action : actions) {
        if (const QMenu* inner = action->menu())
            gather(inner->actions(), plainName(*action));
        else if (!action->statusTip().isEmpty())
            m_entries.append({action, menu});
    }
}

void CommandList::sift()
{
    const QString typed = m_words->text().trimmed();
    const auto rank = [&typed](const Entry& entry) {
        return std::pair(!entry.action->isEnabled(), matchOf(*entry.action, entry.menu, typed));
    };
    m_shown = m_entries;
    m_shown.removeIf([&rank](const Entry& entry) { return rank(entry).second == Match::None; });
    std::ranges::stable_sort(m_shown, {}, rank);

    QPixmap blank(m_rows->iconSize());
    blank.fill(Qt::transparent);
    m_rows->clear();
    for (const auto& [action, menu] : std::as_const(m_shown)) {
        auto* row = new QTreeWidgetItem(m_rows, {plainName(*action)});
        row->setIcon(0, action->icon().isNull() ? blank : action->icon());
        row->setData(0, NotedRows::TitleTone, static_cast<int>(action->isEnabled() ? Tone::Normal : Tone::Quiet));
        row->setData(0, NotedRows::Detail, action->isEnabled() ? menu : tr("%1, not now").arg(menu));
        row->setData(0, NotedRows::Note, keyOf(*action));
        row->setData(0, NotedRows::NoteTone, static_cast<int>(Tone::Accent));
    }
    m_rows->setCurrentItem(m_rows->topLevelItem(0));
}

QAction* CommandList::current() const
{
    return m_shown.value(m_rows->indexOfTopLevelItem(m_rows->currentItem()), {nullptr, {}}).action;
}

void CommandList::choose()
{
    if (const QAction* action = current(); action && action->isEnabled())
        accept();
}

} // namespace dm::editor
