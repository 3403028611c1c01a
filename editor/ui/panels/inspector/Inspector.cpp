#include "editor/ui/panels/inspector/Inspector.h"

#include "editor/document/clips/Gathering.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/ui/fields/MixedValues.h"
#include "editor/ui/panels/inspector/ContentsPanel.h"
#include "editor/ui/panels/inspector/NarrowingPanel.h"
#include "editor/ui/panels/inspector/WirePanel.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr int firstGroupLine = 3;
constexpr int firstParamLine = 5;
constexpr int pictureSide = 36;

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
    case PartKind::Rail:
        return Inspector::tr("Rail");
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
    return Inspector::tr("At %1").arg(tile);
}

/// Leaves out each that has the type and parameters of the last of its type, as most of a large selection do.
QList<ObjectRef> withoutRepeats(const Dungeon& dungeon, const QList<ObjectRef>& objects)
{
    QList<ObjectRef> samples;
    QHash<const TypeDef*, std::optional<Params>> last;
    for (const ObjectRef& object : objects) {
        const Params params = detailsOf(dungeon, object).params;
        if (std::exchange(last[&typeOf(dungeon, object)], params) != params)
            samples.append(object);
    }
    return samples;
}

} // namespace

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace),
      m_hint(new Label(
          tr("Nothing is selected.\n\nPress S, then click a tile, a wall or a thing, or drag out a rectangle."),
          Tone::Quiet)),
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
    auto* narrowing = new NarrowingPanel(workspace);
    column->addWidget(narrowing);
    connect(narrowing, &NarrowingPanel::narrowed, this, &Inspector::finished);
    column->addWidget(new ContentsPanel(workspace));
    column->addWidget(new WirePanel(workspace));
    column->addStretch();

    m_grid->setContentsMargins({});
    m_grid->setSpacing(3);
    m_grid->setColumnStretch(0, 2);
    m_grid->setColumnStretch(1, 3);
    m_grid->setColumnMinimumWidth(2, 24);
    m_grid->addWidget(makeHeading(), 0, 0, 1, 3);
    m_type->setObjectName("type");
    tameField(*m_type);
    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_grid->addWidget(m_kind, 1, 0);
    m_grid->addWidget(m_type, 1, 1);
    connect(m_type, &QComboBox::activated, this, &Inspector::changeType);
    m_id.field = makeLineField([this] { commit(); });
    m_id.field.widget->setObjectName("id");
    m_id.field.widget->setToolTip(tr("A name that nothing else in the dungeon has, for others to refer to."));
    m_id.label = new Label(tr("Id"));
    m_id.addTo(*m_grid, 2);

    const Document* document = &workspace.document;
    connect(document, &Document::settling, this, &Inspector::commit);
    connect(document, &Document::replaced, this, &Inspector::reload);
    connect(document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(document, &Document::changed, this, &Inspector::follow);
    refresh();
}

void Inspector::keyPressEvent(QKeyEvent* event)
{
    // The fields pass these keys on once they have acted on them.
    if (isEnter(*event) || event->key() == Qt::Key_Escape)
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

void Inspector::addGroupRows()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    int most = 1;
    for (const ObjectRef& group : std::as_const(m_objects))
        most = std::max(most, dungeon.catalogs.monsters[groupAt(dungeon, group).type].groupSize());
    const ParamDef count{"count", ParamType::Int, 1, 1, most, {}, tr("How many stand on the tile.")};
    ParamDef facing{
        .name = "facing", .type = ParamType::Enum, .values = {}, .hint = tr("Which way they look at first.")};
    for (const Direction side : allDirections)
        facing.values.append(nameOf(side));
    for (int line = firstGroupLine; const ParamDef& param : {count, facing}) {
        ParamRow& row = m_groupRows.emplace_back(
            ParamRow{param, makeParamField(param, MechanismKind::Monster, m_workspace, [this] { commit(); }),
                     new Label(labelFor(param.name))});
        row.field.widget->setObjectName(param.name);
        row.field.widget->setAccessibleName(row.label->text());
        row.field.widget->setToolTip(param.hint);
        row.addTo(*m_grid, line++);
    }
}

void Inspector::rebuild(const QList<ParamDef>& params)
{
    for (const auto& rows : {std::exchange(m_groupRows, {}), std::exchange(m_rows, {})}) {
        for (const ParamRow& row : rows)
            std::ranges::for_each(std::array<QWidget*, 3>{row.label, row.field.widget, row.reset}, retire);
    }
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const ObjectRef first = m_objects.first();
    if (areAll(PartKind::Monster))
        addGroupRows();
    for (int line = firstParamLine; const ParamDef& param : params) {
        ParamRow row = makeParamRow(param, typeOf(dungeon, first), m_workspace, [this] { commit(); });
        row.addTo(*m_grid, line++);
        connect(row.reset, &QToolButton::clicked, this, [this, name = param.name] {
            Transaction edit(m_workspace.document, tr("Reset %1").arg(labelFor(name)));
            edit.applyToEach(QList(m_objects),
                             [&name](Transaction& each, const ObjectRef& object) { resetParam(each, object, name); });
        });
        m_rows.push_back(std::move(row));
    }

    m_type->clear();
    fillTypeList(*m_type, typesFor(dungeon.catalogs, first.kind), m_workspace);
    m_kind->setText(kindName(first.kind));
    m_kind->setVisible(areAll(first.kind));
    m_type->setVisible(areAll(first.kind));
    m_id.label->setVisible(m_objects.size() == 1);
    m_id.field.widget->setVisible(m_objects.size() == 1);
}

void Inspector::follow(const ChangeEvent& event)
{
    if (event.catalogs)
        reload();
    else
        refresh();
}

void Inspector::reload()
{
    m_shape.clear();
    refresh();
}

bool Inspector::areAll(PartKind kind) const
{
    return std::ranges::all_of(m_objects, [kind](const ObjectRef& object) { return object.kind == kind; });
}

void Inspector::refresh()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const Selection& selection = m_workspace.document.selection();
    const bool isAnother = std::exchange(m_objects, selection.objects) != selection.objects;
    m_hint->setVisible(selection.isEmpty());
    m_form->setVisible(!m_objects.isEmpty());
    if (m_objects.isEmpty())
        return;

    const ObjectRef first = m_objects.first();
    const QList<ParamDef> params = m_objects.size() == 1
                                       ? paramsOf(typeOf(dungeon, first), detailsOf(dungeon, first).params)
                                       : sharedParams(dungeon, m_objects);
    QStringList shape;
    Tally tally;
    for (const QList<ObjectRef>& group : groupedByType(dungeon, m_objects)) {
        shape.append(typeOf(dungeon, group.first()).name);
        tally.add(typeOf(dungeon, group.first()), group.size());
    }
    const bool isOneType = shape.size() == 1;
    for (const ParamDef& param : params)
        shape.append(param.name);
    // The widgets stay for as long as they fit, and with them the focus.
    if (std::exchange(m_shape, shape) != shape || isAnother)
        rebuild(params);

    if (isOneType)
        showName(*m_type, typeOf(dungeon, first).name);
    else
        setMixed(*m_type, {}, true);
    refreshHeading(tally, isOneType);
    refreshRows();
}

void Inspector::refreshHeading(const Tally& tally, bool isOneType)
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const ObjectRef first = m_objects.first();
    const TypeDef& type = typeOf(dungeon, first);
    const QIcon picture = isOneType ? m_workspace.pictures.iconOf(likenessOf(dungeon, first)) : icon(Glyph::Select);
    m_picture->setPixmap(picture.pixmap({pictureSide, pictureSide}, devicePixelRatio()));
    m_title->setText(isOneType ? tally.text() : tr("%L1 objects").arg(m_objects.size()));
    m_title->setToolTip(editor::toolTip(tally.text(), isOneType ? type.hint : QString()));
    if (m_objects.size() == 1)
        m_where->setText(whereabouts(dungeon, first));
    else
        m_where->setText(m_rows.empty() && !isOneType ? tr("They share no parameter")
                                                      : tr("A change goes to all of them"));
}

void Inspector::refreshRows()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    m_id.show(detailsOf(dungeon, m_objects.first()).id);
    if (!m_groupRows.empty()) {
        QList<ParamValue> counts;
        QList<ParamValue> facings;
        for (const ObjectRef& object : std::as_const(m_objects)) {
            counts.append(groupAt(dungeon, object).count);
            facings.append(nameOf(groupAt(dungeon, object).facing));
        }
        m_groupRows.front().showAll(counts);
        m_groupRows.back().showAll(facings);
    }
    const QList<ObjectRef> samples = withoutRepeats(dungeon, m_objects);
    for (ParamRow& row : m_rows) {
        QList<ParamValue> values;
        bool isAnySet = !row.isDeclared;
        for (const ObjectRef& object : samples) {
            // Each type has its own default.
            const ParamDef* own = typeOf(dungeon, object).param(row.param.name);
            values.append(detailsOf(dungeon, object).params.value(own ? *own : row.param));
            isAnySet = isAnySet || (own && values.last() != own->defaultValue);
        }
        row.showAll(values);
        row.reset->setVisible(isAnySet);
    }
}

void Inspector::commit()
{
    // A number box whose arrow is held may step again behind the dialog of progress.
    if (m_objects.isEmpty() || m_workspace.document.isBusy())
        return;
    const QList<ObjectRef> objects = m_objects;
    // All edits are taken before any is made: beginning a transaction comes back here, and must find none.
    const auto id = m_id.takeEdit();
    QList<Params::Entry> edits;
    for (ParamRow& row : m_rows) {
        if (const auto value = row.takeEdit())
            edits.append({row.param.name, *value});
    }
    const auto count = m_groupRows.empty() ? std::nullopt : m_groupRows.front().takeEdit();
    const auto facing = m_groupRows.empty() ? std::nullopt : m_groupRows.back().takeEdit();
    if (!id && !count && !facing && edits.isEmpty())
        return;
    {
        const QString what = edits.isEmpty() ? tr("Group") : labelFor(edits.first().name);
        Transaction edit(m_workspace.document, tr("Change %1").arg(id ? tr("Id") : what));
        if (id)
            setId(edit, objects.first(), toText(*id));
        edit.applyToEach(objects, [&](Transaction& each, const ObjectRef& object) {
            if (count)
                setGroupSize(each, object, std::get<int>(*count));
            if (facing)
                turnGroup(each, object, directionNamed(toText(*facing)).value_or(Direction::North));
            for (const auto& [name, value] : edits)
                setParam(each, object, name, value);
        });
    }
    refresh();
}

void Inspector::changeType()
{
    const QString name = m_type->currentData().toString();
    if (const QList<ObjectRef> objects = m_objects; !objects.isEmpty()) {
        Transaction edit(m_workspace.document, tr("Change %1").arg(kindName(objects.first().kind)));
        edit.applyToEach(objects, [&name](Transaction& each, const ObjectRef& object) { setType(each, object, name); });
    }
    refresh();
}

} // namespace dm::editor
