#include "editor/ui/fields/IdFields.h"

#include "editor/tools/links/Pickers.h"
#include "editor/ui/style/Icons.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>

namespace dm::editor {
namespace {

struct IdFields {
    Q_DECLARE_TR_FUNCTIONS(IdFields)
};

QAction* addButton(QLineEdit& line, const char* objectName, Glyph glyph, const QString& hint)
{
    QAction* action = line.addAction(icon(glyph), QLineEdit::TrailingPosition);
    action->setObjectName(objectName);
    action->setToolTip(hint);
    return action;
}

ParamField idList(Workspace& workspace, const std::function<void()>& finished)
{
    auto* list = new LazyList([&workspace](QComboBox& ids) { ids.addItems(idsToOffer(workspace.document)); });
    list->setEditable(true);
    list->setInsertPolicy(QComboBox::NoInsert);
    list->completer()->setCompletionMode(QCompleter::PopupCompletion);
    list->completer()->setFilterMode(Qt::MatchContains);
    QObject::connect(list, &QComboBox::activated, list, finished);
    QObject::connect(list->lineEdit(), &QLineEdit::editingFinished, list, finished);
    const auto show = [list](const ParamValue& value) {
        list->showOnly(toText(value));
        list->lineEdit()->setCursorPosition(0);
    };
    QObject::connect(&workspace.document, &Document::changed, list, [list](const ChangeEvent& event) {
        if (!event.ids.isEmpty() || event.levels)
            list->showOnly(list->currentText());
    });

    QAction* jump = addButton(*list->lineEdit(), "jump", Glyph::Jump, IdFields::tr("Go to it (J)"));
    jump->setVisible(false);
    QObject::connect(list, &QComboBox::editTextChanged, jump, [jump, &workspace](const QString& id) {
        jump->setVisible(workspace.document.ids().find(id).has_value());
    });
    QObject::connect(jump, &QAction::triggered, list, [list, &workspace] {
        if (const auto named = workspace.document.ids().find(list->currentText()))
            workspace.document.select(named);
    });
    return {list, show, [list] { return list->currentText().trimmed(); }};
}

} // namespace

LazyList::LazyList(Filler fill) : m_fill(std::move(fill))
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
}

void LazyList::showOnly(const QString& text, const QIcon& picture)
{
    m_isStocked = false;
    clear();
    if (text.isEmpty())
        return;
    addItem(picture, text, text);
    setCurrentIndex(0);
}

void LazyList::showPopup()
{
    stock();
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
    ElidingList::showPopup();
}

void LazyList::keyPressEvent(QKeyEvent* event)
{
    stock();
    ElidingList::keyPressEvent(event);
}

void LazyList::stock()
{
    if (std::exchange(m_isStocked, true))
        return;
    const QSignalBlocker quiet(this);
    QLineEdit* line = lineEdit();
    const QString shown = line ? line->text() : currentData().toString();
    const int cursor = line ? line->cursorPosition() : 0;
    const int selected = line ? line->selectionLength() : 0;
    const int selectedFrom = line ? line->selectionStart() : 0;
    clear();
    m_fill(*this);
    if (!line) {
        if (!shown.isEmpty())
            showName(*this, shown);
        return;
    }
    setCurrentIndex(findText(shown));
    line->setText(shown);
    line->setCursorPosition(cursor);
    if (selected > 0)
        line->setSelection(selectedFrom, selected);
}

QStringList idsToOffer(const Document& document)
{
    return document.ids().idsAbout(document.dungeon(), document.selection().objects.value(0).place);
}

QIcon pictureOfId(const Workspace& workspace, const QString& id)
{
    const Dungeon& dungeon = workspace.document.dungeon();
    const auto object = workspace.document.ids().find(id);
    if (!object)
        return {};
    return workspace.pictures.iconOf(likenessOf(dungeon, *object));
}

ParamField makeIdField(const ParamDef& param, MechanismKind owner, const ContentPath& path, Workspace& workspace,
                       const std::function<void()>& finished)
{
    const bool isList = param.type == ParamType::Ids;
    ParamField field = isList ? makeLineField(finished) : idList(workspace, finished);
    QLineEdit* line =
        isList ? static_cast<QLineEdit*>(field.widget) : static_cast<QComboBox*>(field.widget)->lineEdit();
    const QAction* pick =
        addButton(*line, "pick", Glyph::Pick,
                  isList ? IdFields::tr("Pick one more on the map") : IdFields::tr("Pick on the map"));
    QObject::connect(pick, &QAction::triggered, line, [=, &workspace] {
        workspace.document.settle();
        workspace.tools.borrow(makeIdPicker(workspace.document, param, owner, path));
    });
    return field;
}

} // namespace dm::editor
