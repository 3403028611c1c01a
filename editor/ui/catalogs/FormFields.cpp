#include "editor/ui/catalogs/FormFields.h"

#include "common/catalog/ParamTypes.h"
#include "editor/ui/style/Labels.h"

#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QPointer>

namespace dm::editor {
namespace {

struct Fields {
    Q_DECLARE_TR_FUNCTIONS(FormFields)
};

/// A line with a swatch, which opens a dialog.
ParamField colourField(const std::function<void()>& finished)
{
    ParamField field = makeLineField(finished);
    auto* line = static_cast<QLineEdit*>(field.widget);
    QAction* swatch = line->addAction(QIcon(), QLineEdit::LeadingPosition);
    swatch->setToolTip(Fields::tr("Choose a colour"));
    QObject::connect(line, &QLineEdit::textChanged, swatch, [swatch](const QString& text) {
        QPixmap square(64, 64);
        square.fill(QColor::fromString(text.trimmed()));
        swatch->setIcon(square);
    });
    QObject::connect(swatch, &QAction::triggered, line, [line = QPointer(line), finished] {
        // The form may be built again while the dialog is open.
        if (const QColor colour = QColorDialog::getColor(QColor::fromString(line->text()), line->window());
            line && colour.isValid()) {
            line->setText(colour.name());
            finished();
        }
    });
    return field;
}

} // namespace

ParamField FormFields::makeField(const ParamDef& def)
{
    if (def.type == ParamType::Text && def.name == "colour")
        return colourField(m_finished);
    // There is no map here on which to pick an id.
    if (def.type == ParamType::Text || def.type == ParamType::Id || def.type == ParamType::Ids)
        return makeLineField(m_finished);
    ParamField field = makeParamField(def, MechanismKind::None, m_workspace, m_finished);
    if (auto* list = qobject_cast<QComboBox*>(field.widget); list && def.type == ParamType::Enum) {
        for (int row = 0; row < list->count(); ++row) {
            const QString word = list->itemData(row).toString();
            list->setItemText(row, word.isEmpty() ? Fields::tr("None") : labelFor(word));
        }
    }
    return field;
}

QWidget* FormFields::add(const QString& objectName, const ParamDef& def, const std::optional<QString>& text,
                         Apply apply)
{
    const ParamField field = makeField(def);
    const Catalogs& catalogs = m_workspace.document.dungeon().catalogs;
    field.show((text ? parseValue(def, *text, catalogs) : std::nullopt).value_or(def.defaultValue));
    field.widget->setObjectName(objectName);
    field.widget->setAccessibleName(labelFor(def.name));
    if (!def.hint.isEmpty())
        field.widget->setToolTip(toolTip(labelFor(def.name), def.hint));
    tameField(*field.widget);
    m_bindings.append({field, field.read(), std::move(apply)});
    return field.widget;
}

bool FormFields::applyEdits()
{
    QList<std::pair<Apply, QString>> edits;
    for (Binding& binding : m_bindings) {
        if (const ParamValue value = binding.field.read(); std::exchange(binding.shown, value) != value)
            edits.append({binding.apply, toText(value)});
    }
    for (const auto& [apply, text] : edits)
        apply(text);
    return !edits.isEmpty();
}

} // namespace dm::editor
