#include "editor/ui/fields/ParamFields.h"

#include "common/catalog/ParamTypes.h"
#include "editor/ui/fields/ElidingList.h"
#include "editor/ui/fields/IdFields.h"
#include "editor/ui/style/Widgets.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace dm::editor {
namespace {

struct Request {
    Q_DECLARE_TR_FUNCTIONS(ParamFields)

public:
    const ParamDef& param;
    MechanismKind owner;
    const Workspace& workspace;
    const std::function<void()>& finished;
};

/// It has no text of its own to click on, so its whole row serves.
class WideCheckBox : public QCheckBox {
protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
};

class FieldTamer : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // Scrolling the panel must not change the values that pass under the pointer.
        if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
            event->ignore();
            return true;
        }
        // Typing replaces a number, and the words that may stand for one. The click has yet to place its cursor.
        if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason) {
            if (auto* number = qobject_cast<QSpinBox*>(watched))
                QMetaObject::invokeMethod(number, &QSpinBox::selectAll, Qt::QueuedConnection);
        }
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        // There is one history: a text field does not keep Undo and Redo for itself.
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

/// Enter starts a line here, so it is Ctrl+Enter or Esc that goes on to the panel.
class TextBox : public QPlainTextEdit {
public:
    explicit TextBox(std::function<void()> finished) : m_finished(std::move(finished))
    {
        setTabChangesFocus(true);
        setUndoRedoEnabled(false);
        setPlaceholderText(Request::tr("Ctrl+Enter when done"));
        setFixedHeight(fontMetrics().lineSpacing() * 5);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (isEnter(*event) && event->modifiers().testFlag(Qt::ControlModifier))
            event->ignore();
        else
            QPlainTextEdit::keyPressEvent(event);
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        QPlainTextEdit::focusOutEvent(event);
        m_finished();
    }

private:
    std::function<void()> m_finished;
};

ParamField checkBox(const Request& request)
{
    auto* box = new WideCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, request.finished);
    return {box, [box](const ParamValue& value) { box->setChecked(value == ParamValue(true)); },
            [box] { return box->isChecked(); }};
}

ParamField spinBox(const Request& request)
{
    auto* box = new QSpinBox;
    box->setRange(request.param.min, request.param.max);
    box->setKeyboardTracking(false);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    QObject::connect(box, &QSpinBox::valueChanged, box, request.finished);
    return {box,
            [box](const ParamValue& value) {
                const QSignalBlocker quiet(box);
                box->setValue(toText(value).toInt());
            },
            [box] {
                const QSignalBlocker quiet(box);
                box->interpretText();
                return box->value();
            }};
}

ParamField textBox(const Request& request)
{
    auto* box = new TextBox(request.finished);
    return {box,
            [box](const ParamValue& value) {
                if (box->toPlainText() != toText(value))
                    box->setPlainText(toText(value));
            },
            [box] { return box->toPlainText(); }};
}

ParamField listField(QComboBox* list, const Request& request)
{
    QObject::connect(list, &QComboBox::activated, list, request.finished);
    return {list, [list](const ParamValue& value) { showName(*list, toText(value)); },
            [list] { return list->currentData().toString(); }};
}

ParamField enumList(const Request& request)
{
    QComboBox* list = makeList();
    for (const QString& value : request.param.values)
        list->addItem(value, value);
    return listField(list, request);
}

/// What it means to choose nothing. An item that narrows what a mechanism senses or accepts may then be any.
QString wordForNone(const Request& request)
{
    using enum MechanismKind;
    if (request.param.type == ParamType::Item && QList{Plate, Area, Alcove, Receptor}.contains(request.owner))
        return Request::tr("Any");
    if (request.param.type == ParamType::Champion && request.owner == Portrait)
        return Request::tr("The next one free");
    return Request::tr("None");
}

ParamField pictureList(const Request& request)
{
    QComboBox* list = makeList();
    if (isDeclaredValue(request.param, QString(), request.workspace.document.dungeon().catalogs))
        list->addItem(wordForNone(request), QString(""));
    fillTypeList(*list, request.workspace.document.dungeon().catalogs.choicesFor(request.param.type),
                 request.workspace);
    return listField(list, request);
}

} // namespace

ParamField makeParamField(const ParamDef& param, MechanismKind owner, Workspace& workspace,
                          const std::function<void()>& finished, const ContentPath& path)
{
    const Request request{param, owner, workspace, finished};
    switch (param.type) {
    case ParamType::Bool:
        return checkBox(request);
    case ParamType::Int:
        return spinBox(request);
    case ParamType::Enum:
        return enumList(request);
    case ParamType::Ornate:
    case ParamType::FloorOrnate:
    case ParamType::Door:
    case ParamType::DoorOrnate:
    case ParamType::Item:
    case ParamType::Monster:
    case ParamType::Champion:
    case ParamType::Spell:
    case ParamType::Cloud:
    case ParamType::Tile:
    case ParamType::Wall:
    case ParamType::Sound:
        return pictureList(request);
    case ParamType::Id:
    case ParamType::Ids:
        return makeIdField(param, owner, path, workspace, finished);
    case ParamType::Text:
        break;
    }
    return textBox(request);
}

QString labelFor(const QString& paramName)
{
    static const QRegularExpression joint(R"([_\s]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = paramName.split(joint, Qt::SkipEmptyParts);
    if (words.isEmpty())
        return paramName;
    if (words.size() > 1 && words.first() == "is")
        words.removeFirst();
    for (QString& word : words) {
        if (word != word.toUpper())
            word = word.toLower();
    }
    const QString label = words.join(' ');
    return label.front().toUpper() + label.mid(1);
}

ParamField makeLineField(const std::function<void()>& finished)
{
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    QObject::connect(line, &QLineEdit::editingFinished, line, finished);
    return {line,
            [line](const ParamValue& value) {
                if (line->text() != toText(value)) {
                    line->setText(toText(value));
                    line->setCursorPosition(0);
                }
            },
            [line] { return line->text(); }};
}

void tameField(QWidget& field)
{
    field.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field.setMinimumHeight(std::max(22, field.minimumHeight()));
    field.setFocusPolicy(Qt::StrongFocus);
    field.installEventFilter(new FieldTamer(&field));
}

void fillTypeList(QComboBox& list, const QList<const TypeDef*>& types, const Workspace& workspace)
{
    const Catalogs& catalogs = workspace.document.dungeon().catalogs;
    for (const TypeDef* type : types)
        list.addItem(workspace.pictures.iconOf(*likenessOf(type, {}, catalogs)), type->name, type->name);
}

void showName(QComboBox& list, const QString& name)
{
    int index = list.findData(name, Qt::UserRole, Qt::MatchFixedString);
    if (index < 0) {
        index = list.count();
        list.addItem(Request::tr("%1 (not declared)").arg(name), name);
    }
    list.setCurrentIndex(index);
}

QComboBox* makeList()
{
    auto* list = new ElidingList;
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setIconSize({18, 18});
    list->view()->setIconSize({40, 40});
    return list;
}

} // namespace dm::editor
