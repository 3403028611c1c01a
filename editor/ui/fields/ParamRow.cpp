#include "editor/ui/fields/ParamRow.h"

#include "editor/ui/fields/MixedValues.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include <QGridLayout>
#include <QToolButton>

namespace dm::editor {
namespace {

struct Rows {
    Q_DECLARE_TR_FUNCTIONS(ParamRow)
};

} // namespace

void ParamRow::addTo(QGridLayout& grid, int line)
{
    shown = field.read();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tameField(*field.widget);
    grid.addWidget(label, line, 0);
    grid.addWidget(field.widget, line, 1);
    if (reset)
        grid.addWidget(reset, line, 2);
    // The layout would show them only at the next event, and until then the field could not take the focus.
    label->show();
    field.widget->show();
}

void ParamRow::show(const ParamValue& value)
{
    if (reset)
        reset->setVisible(value != param.defaultValue || !isDeclared);
    if (std::exchange(isMixed, false))
        setMixed(*field.widget, param, false);
    else if (stored == value)
        return;
    stored = value;
    field.show(value);
    shown = field.read();
}

void ParamRow::showAll(const QList<ParamValue>& values)
{
    if (values.count(values.first()) == values.size())
        show(values.first());
    else if (!std::exchange(isMixed, true))
        setMixed(*field.widget, param, true);
}

std::optional<ParamValue> ParamRow::takeEdit()
{
    ParamValue value = field.read();
    if (isMixed ? isStillMixed(*field.widget) : shown == value)
        return {};
    if (std::exchange(isMixed, false)) {
        setMixed(*field.widget, param, false);
        field.show(value);
    }
    shown = value;
    // Whatever comes of the edit, even a refusal, the field is filled again.
    stored.reset();
    return value;
}

QList<ParamDef> paramsOf(const TypeDef& type, const Params& set)
{
    QList<ParamDef> params = type.params;
    for (const Params::Entry& entry : set.entries()) {
        if (!type.param(entry.name))
            params.emplace_back().name = entry.name;
    }
    return params;
}

ParamRow makeParamRow(const ParamDef& param, const TypeDef& type, Workspace& workspace,
                      const std::function<void()>& finished, const ContentPath& path)
{
    const bool isDeclared = type.param(param.name) != nullptr;
    const QString label = isDeclared ? labelFor(param.name) : param.name;
    ParamRow row{
        param, isDeclared ? makeParamField(param, type.mechanism, workspace, finished, path) : makeLineField(finished),
        new Label(label, isDeclared ? Tone::Normal : Tone::Danger),
        isDeclared ? makeRowButton(Glyph::Reset, Rows::tr("Reset to the default"))
                   : makeRowButton(Glyph::Minus, Rows::tr("Remove this parameter")),
        isDeclared};
    const QString hint = isDeclared ? param.hint : Rows::tr("No catalog declares this parameter. It is kept as it is.");
    row.label->setToolTip(toolTip(param.name, hint));
    row.field.widget->setToolTip(row.label->toolTip());
    row.field.widget->setObjectName("param:" + param.name);
    row.field.widget->setAccessibleName(label);
    row.reset->setObjectName("reset:" + param.name);
    return row;
}

} // namespace dm::editor
