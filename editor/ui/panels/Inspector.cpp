#include "editor/ui/panels/Inspector.h"

#include "editor/document/edits/ObjectEdits.h"
#include "editor/ui/panels/WirePanel.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr int firstParamLine = 3;
constexpr int pictureSide = 36;

/// The declared parameters, then as text those that the object has and its type does not declare.
QList<ParamDef> paramsOf(const TypeDef& type, const Params& set)
{
    QList<ParamDef> params = type.params;
    for (const Params::Entry& entry : set.entries()) {
        if (!type.param(entry.name))
            params.emplace_back().name = entry.name;
    }
    return params;
}

QString kindName(PartKind kind)
{
    switch (kind) {
    case PartKind::Tile:
        return Inspector::tr("Tile");
    case PartKind::Wall:
        return Inspector::tr("Wall");
    case PartKind::Item:
        return Inspector::tr("Item");
    case PartKind::Monster:
        return Inspector::tr("Monster");
    case PartKind::Marker:
        return Inspector::tr("Marker");
    case PartKind::Device:
        return Inspector::tr("Device");
    }
    return {};
}

QString whereabouts(const Dungeon& dungeon, const ObjectRef& object)
{
    const QString tile = Inspector::tr("%1, %2").arg(object.place.tile.x).arg(object.place.tile.y);
    const std::array sides{Inspector::tr("north"), Inspector::tr("east"), Inspector::tr("south"),
                           Inspector::tr("west")};
    const std::array corners{Inspector::tr("North-west"), Inspector::tr("North-east"), Inspector::tr("South-east"),
                             Inspector::tr("South-west")};
    if (object.kind == PartKind::Wall)
        return Inspector::tr("The %1 face of %2").arg(sides[static_cast<size_t>(object.side)], tile);
    if (object.kind == PartKind::Item) {
        const Item item = itemAt(dungeon, object);
        return item.side ? Inspector::tr("In the %1 face of %2").arg(sides[static_cast<size_t>(*item.side)], tile)
                         : Inspector::tr("%1 corner of %2").arg(corners[static_cast<size_t>(item.corner)], tile);
    }
    if (object.kind == PartKind::Monster) {
        const Things things = dungeon.levels[object.place.level].things(object.place.tile);
        const MonsterGroup& group = things.monsters[object.index];
        return Inspector::tr("%1 at %2, facing %3")
            .arg(QString::number(group.count), tile, sides[static_cast<size_t>(group.facing)]);
    }
    return Inspector::tr("At %1").arg(tile);
}

} // namespace

void Inspector::Row::show(const ParamValue& value)
{
    if (stored == value)
        return;
    stored = value;
    field.show(value);
    shown = field.read();
}

std::optional<ParamValue> Inspector::Row::takeEdit()
{
    ParamValue value = field.read();
    if (std::exchange(shown, value) == value)
        return {};
    // Whatever comes of the edit, even a refusal, the field is filled again.
    stored.reset();
    return value;
}

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace),
      m_hint(new Label(tr("Nothing is selected.\n\nPress S, then click a tile, a wall or a thing."), Tone::Quiet)),
      m_form(new QWidget), m_grid(new QGridLayout(m_form)), m_kind(new Label), m_type(makeList())
{
    setObjectName("inspector");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(250);
    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(10, 8, 6, 4);
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMargin(24);
    column->addWidget(m_hint);
    column->addWidget(m_form);
    column->addWidget(new WirePanel(workspace));
    column->addStretch();

    m_grid->setContentsMargins({});
    m_grid->setSpacing(3);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 2);
    m_grid->setColumnMinimumWidth(2, 24);
    m_grid->addWidget(makeHeading(), 0, 0, 1, 3);
    m_type->setObjectName("type");
    place(1, m_kind, m_type);
    connect(m_type, &QComboBox::activated, this, &Inspector::changeType);
    m_id.field = makeLineField([this] { commit(); });
    m_id.field.widget->setObjectName("id");
    m_id.field.widget->setToolTip(tr("A name that nothing else in the dungeon has, for others to refer to."));
    m_id.shown = m_id.field.read();
    place(2, new Label(tr("Id")), m_id.field.widget);

    const Document* document = &workspace.document;
    connect(document, &Document::settling, this, &Inspector::commit);
    connect(document, &Document::replaced, this, &Inspector::reload);
    connect(document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(document, &Document::changed, this, &Inspector::refresh);
    refresh();
}

void Inspector::keyPressEvent(QKeyEvent* event)
{
    // The fields pass these keys on once they have acted on them.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        emit finished();
    else
        QScrollArea::keyPressEvent(event);
}

QWidget* Inspector::makeHeading()
{
    auto* heading = new QWidget;
    auto* grid = new QGridLayout(heading);
    grid->setContentsMargins(0, 0, 0, 5);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_picture = new QLabel, 0, 0, 2, 1);
    grid->addWidget(m_title = new Label({}, Tone::Strong), 0, 1);
    grid->addWidget(m_where = new Label({}, Tone::Quiet), 1, 1);
    return heading;
}

Inspector::Row Inspector::makeRow(const ParamDef& param, const TypeDef& type)
{
    const bool isDeclared = type.param(param.name) != nullptr;
    const QString label = isDeclared ? labelFor(param.name) : param.name;
    const auto done = [this] { commit(); };
    Row row{param, isDeclared ? makeParamField(param, type.mechanism, m_workspace, done) : makeLineField(done),
            new Label(label, isDeclared ? Tone::Normal : Tone::Danger), new QToolButton};
    const QString hint = isDeclared ? param.hint : tr("No catalog declares this parameter. It is kept as it is.");
    row.label->setToolTip(editor::toolTip(param.name, hint));
    row.field.widget->setToolTip(row.label->toolTip());
    row.field.widget->setObjectName("param:" + param.name);
    row.field.widget->setAccessibleName(label);
    row.reset->setObjectName("reset:" + param.name);
    row.reset->setIcon(icon(isDeclared ? Glyph::Reset : Glyph::Minus));
    row.reset->setIconSize({14, 14});
    row.reset->setFixedSize(22, 22);
    row.reset->setFocusPolicy(Qt::TabFocus);
    row.reset->setToolTip(isDeclared ? tr("Reset to the default") : tr("Remove this parameter"));
    connect(row.reset, &QToolButton::clicked, this, [this, name = param.name] {
        Transaction edit(m_workspace.document, tr("Reset %1").arg(labelFor(name)));
        if (m_object)
            resetParam(edit, *m_object, name);
    });
    return row;
}

void Inspector::place(int line, QWidget* label, QWidget* field)
{
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tameField(*field);
    m_grid->addWidget(label, line, 0);
    m_grid->addWidget(field, line, 1);
    // The layout would show them only at the next event, and until then the field could not take the focus.
    label->show();
    field->show();
}

void Inspector::rebuild(const QList<ParamDef>& params, const TypeDef& type)
{
    for (const Row& row : std::exchange(m_rows, {})) {
        // One of these may be in the middle of the signal that led here.
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.field.widget, row.reset}) {
            m_grid->removeWidget(widget);
            widget->setObjectName({});
            widget->hide();
            widget->deleteLater();
        }
    }
    int line = firstParamLine;
    for (const ParamDef& param : params) {
        Row row = makeRow(param, type);
        row.shown = row.field.read();
        place(line, row.label, row.field.widget);
        m_grid->addWidget(row.reset, line++, 2);
        m_rows.push_back(std::move(row));
    }
}

void Inspector::reload()
{
    m_shape.clear();
    refresh();
}

void Inspector::refresh()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const auto selected = m_workspace.document.selection();
    const bool isAnother = std::exchange(m_object, selected) != selected;
    m_hint->setVisible(!selected);
    m_form->setVisible(selected.has_value());
    if (!selected)
        return;

    const TypeDef& type = typeOf(dungeon, *selected);
    const Details details = detailsOf(dungeon, *selected);
    const QList<ParamDef> params = paramsOf(type, details.params);
    QStringList shape{type.name};
    for (const ParamDef& param : params)
        shape.append(param.name);
    // The widgets stay for as long as they fit, and with them the focus.
    if (std::exchange(m_shape, shape) != shape || isAnother) {
        rebuild(params, type);
        m_type->clear();
        fillTypeList(*m_type, typesFor(dungeon.catalogs, selected->kind), m_workspace);
    }

    refreshHeading(*selected, type);
    m_id.show(details.id);
    for (Row& row : m_rows) {
        const ParamValue value = details.params.value(row.param);
        row.show(value);
        row.reset->setVisible(value != row.param.defaultValue || !type.param(row.param.name));
    }
}

void Inspector::refreshHeading(const ObjectRef& object, const TypeDef& type)
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const QIcon picture =
        m_workspace.pictures.iconOf(*likenessOf(&type, detailsOf(dungeon, object).params, dungeon.catalogs));
    m_picture->setPixmap(picture.pixmap({pictureSide, pictureSide}, devicePixelRatio()));
    m_title->setText(type.name);
    m_title->setToolTip(editor::toolTip(type.name, type.hint));
    m_where->setText(whereabouts(dungeon, object));
    m_kind->setText(kindName(object.kind));
    showName(*m_type, type.name);
}

void Inspector::commit()
{
    if (!m_object)
        return;
    const ObjectRef object = *m_object;
    // All edits are taken before any is made: beginning a transaction comes back here, and must find none.
    const auto id = m_id.takeEdit();
    QList<Params::Entry> edits;
    for (Row& row : m_rows) {
        if (const auto value = row.takeEdit())
            edits.append({row.param.name, *value});
    }
    if (!id && edits.isEmpty())
        return;
    {
        Transaction edit(m_workspace.document, tr("Change %1").arg(id ? tr("Id") : labelFor(edits.first().name)));
        if (id)
            setId(edit, object, toText(*id));
        for (const auto& [name, value] : edits)
            setParam(edit, object, name, value);
    }
    refresh();
}

void Inspector::changeType()
{
    const QString name = m_type->currentData().toString();
    if (const auto object = m_object) {
        Transaction edit(m_workspace.document, tr("Change %1").arg(kindName(object->kind)));
        setType(edit, *object, name);
    }
    refresh();
}

} // namespace dm::editor
