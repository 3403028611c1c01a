#include "editor/ui/panels/inspector/ContentsPanel.h"

#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/ui/panels/inspector/ItemPicker.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace dm::editor {
namespace {

QStringList shapeOf(const Catalogs& catalogs, const QList<Content>& contents)
{
    QStringList shape;
    forEachContent(contents, [&](const Content& content, const ContentPath& path) {
        const ItemType& type = catalogs.items[content.type];
        shape << QString::number(path.size()) << type.name;
        for (const ParamDef& param : paramsOf(type, content.params))
            shape << param.name;
    });
    return shape;
}

QString titleFor(PartKind kind, qsizetype count, int capacity)
{
    if (capacity != unlimitedCapacity)
        return ContentsPanel::tr("Contents %1/%2").arg(count).arg(capacity);
    if (kind == PartKind::Monster)
        return ContentsPanel::tr("Loot");
    return kind == PartKind::Wall ? ContentsPanel::tr("Extra kit") : ContentsPanel::tr("Contents");
}

std::optional<FacePlace> alcoveOf(const Dungeon& dungeon, const std::optional<ObjectRef>& object)
{
    if (object && object->kind == PartKind::Wall && isAlcove(dungeon, {object->place, object->side}))
        return FacePlace{object->place, object->side};
    return {};
}

/// What its catalog gives a monster to drop, or the champion in a mirror to start with.
QList<ItemId> ownItemsOf(const Dungeon& dungeon, const ObjectRef& object)
{
    QList<ItemId> items;
    if (object.kind == PartKind::Monster) {
        for (const MonsterType::Loot& loot : dungeon.catalogs.monsters[groupAt(dungeon, object).type].loot)
            items.append(loot.item);
        return items;
    }
    const QString name = nameIn(typeOf(dungeon, object), detailsOf(dungeon, object).params, ParamType::Champion);
    const ChampionType* champion = dungeon.catalogs.champions.find(name);
    return champion && settingsOf(dungeon, object).flag(u"hasOwnKit") ? champion->kit : items;
}

QLabel* makePicture(const Pictures& pictures, const TypeDef& type, int side, double pixelRatio)
{
    auto* picture = new QLabel;
    picture->setPixmap(pictures.iconOf(type).pixmap({side, side}, pixelRatio));
    picture->setToolTip(toolTip(type.name, type.hint));
    return picture;
}

QBoxLayout* makeCardHeading(const Pictures& pictures, const ItemType& type, double pixelRatio)
{
    auto* name = new Label(type.name, type.isDeclared ? Tone::Normal : Tone::Danger);
    name->setToolTip(toolTip(type.name, type.hint));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(makePicture(pictures, type, 28, pixelRatio));
    heading->addWidget(name, 1);
    return heading;
}

QToolButton* makeButton(const char* objectName, Glyph glyph, const QString& hint)
{
    QToolButton* button = makeRowButton(glyph, hint);
    button->setObjectName(objectName);
    return button;
}

} // namespace

ContentsPanel::ContentsPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(new Label({}, Tone::Strong)),
      m_adder(new QPushButton(icon(Glyph::Plus), tr("Add an item…")))
{
    setObjectName("contents");
    m_adder->setObjectName("add");
    m_adder->setFocusPolicy(Qt::TabFocus);
    connect(m_adder, &QPushButton::clicked, this, [this] { offerItems(*m_adder, {}); });
    m_title->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title);
    heading->addWidget(m_adder, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 4, 0);
    column->setSpacing(4);
    column->addLayout(heading);

    const Document* document = &workspace.document;
    connect(document, &Document::settling, this, &ContentsPanel::commit);
    connect(document, &Document::replaced, this, &ContentsPanel::reload);
    connect(document, &Document::selectionChanged, this, &ContentsPanel::refresh);
    connect(document, &Document::changed, this, &ContentsPanel::follow);
    refresh();
}

void ContentsPanel::follow(const ChangeEvent& event)
{
    if (event.isSweeping())
        reload();
    else if (m_object && event.cells.contains(m_object->place))
        refresh();
}

void ContentsPanel::reload()
{
    m_shape.clear();
    refresh();
}

void ContentsPanel::refresh()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const auto selected = m_workspace.document.selectedObject();
    const bool isAnother = std::exchange(m_object, selected) != selected;
    Details details = selected ? detailsOf(dungeon, *selected) : Details();
    const auto alcove = alcoveOf(dungeon, selected);
    const QList<ObjectRef> shelved = alcove ? pileIn(dungeon, *alcove) : QList<ObjectRef>();
    QStringList shape = shapeOf(dungeon.catalogs, details.contents);
    for (const ObjectRef& item : shelved)
        shape << QString::number(item.index) << typeOf(dungeon, item).name;
    if (selected)
        shape << likenessOf(dungeon, *selected).name << QString::number(ownItemsOf(dungeon, *selected).size());
    // The cards stay for as long as they fit, and with them the focus.
    if (std::exchange(m_shape, shape) != shape || isAnother)
        rebuild(details.contents, shelved);
    for (Field& field : m_fields)
        field.row.show(paramsAt(details, field.path).value(field.row.param));

    int capacity = selected ? capacityOf(dungeon.catalogs, selected->kind, typeOf(dungeon, *selected)) : 0;
    if (alcove)
        capacity = settingsOf(dungeon, ObjectRef::face(*alcove)).number(u"Capacity");
    const qsizetype count = details.contents.size() + shelved.size();
    setVisible(capacity > 0 || count > 0);
    if (!selected)
        return;
    m_title->setText(titleFor(selected->kind, count, capacity));
    m_title->setTone(count > capacity ? Tone::Danger : Tone::Strong);
    m_adder->setEnabled(count < capacity);
}

void ContentsPanel::rebuild(const QList<Content>& contents, const QList<ObjectRef>& shelved)
{
    m_fields.clear();
    retire(std::exchange(m_cards, new QWidget));
    layout()->addWidget(m_cards);
    auto* column = new QVBoxLayout(m_cards);
    column->setContentsMargins({});
    column->setSpacing(2);
    if (m_object) {
        addOwnItems(*column, ownItemsOf(m_workspace.document.dungeon(), *m_object),
                    m_object->kind == PartKind::Monster ? tr("May also drop") : tr("Own kit"));
    }
    for (const ObjectRef& item : shelved)
        addShelfCard(*column, item);
    addCards(*column, contents, {});
    m_cards->setVisible(column->count() > 0);
}

void ContentsPanel::addOwnItems(QBoxLayout& column, const QList<ItemId>& items, const QString& title)
{
    constexpr int perRow = 6;
    if (items.isEmpty())
        return;
    auto* grid = new QGridLayout;
    grid->addWidget(new Label(title, Tone::Quiet), 0, 0);
    grid->setColumnMinimumWidth(0, m_title->minimumWidth() + 6);
    grid->setColumnStretch(perRow + 1, 1);
    for (int index = 0; index < items.size(); ++index) {
        const ItemType& type = m_workspace.document.dungeon().catalogs.items[items[index]];
        grid->addWidget(makePicture(m_workspace.pictures, type, 24, devicePixelRatio()), index / perRow,
                        1 + index % perRow);
    }
    column.addLayout(grid);
}

void ContentsPanel::addShelfCard(QBoxLayout& column, const ObjectRef& item)
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    auto* card = new QFrame;
    card->setObjectName("contentCard");
    QBoxLayout* line =
        makeCardHeading(m_workspace.pictures, dungeon.catalogs.items[itemAt(dungeon, item).type], devicePixelRatio());
    line->setContentsMargins(6, 2, 2, 2);
    card->setLayout(line);
    QToolButton* jump =
        makeButton("jump", Glyph::Jump, tr("Select this item, to edit its id, parameters and contents"));
    QToolButton* takeOut = makeButton("remove", Glyph::Minus, tr("Remove this item"));
    line->addWidget(jump);
    line->addWidget(takeOut);
    connect(jump, &QToolButton::clicked, this, [this, item] { m_workspace.document.select(item); });
    connect(takeOut, &QToolButton::clicked, this, [this, item] {
        edit(tr("Remove Item"), [&](Transaction& step, const ObjectRef&) { remove(step, item); });
    });
    column.addWidget(card);
}

void ContentsPanel::addCards(QBoxLayout& column, const QList<Content>& contents, const ContentPath& holder)
{
    constexpr int indent = 16;
    for (qsizetype index = 0; index < contents.size(); ++index) {
        const ContentPath path = holder + ContentPath{index};
        auto* card = new QFrame;
        card->setObjectName("contentCard");
        auto* line = new QHBoxLayout;
        line->addSpacing(indent * static_cast<int>(holder.size()));
        line->addWidget(card);
        column.addLayout(line);
        fillCard(*new QGridLayout(card), contents[index], path);
        addCards(column, contents[index].contents, path);
    }
}

void ContentsPanel::fillCard(QGridLayout& grid, const Content& content, const ContentPath& path)
{
    const ItemType& type = m_workspace.document.dungeon().catalogs.items[content.type];
    grid.setContentsMargins(6, 2, 2, 2);
    grid.setSpacing(3);
    grid.setColumnStretch(0, 1);
    grid.setColumnStretch(1, 3);

    QBoxLayout* heading = makeCardHeading(m_workspace.pictures, type, devicePixelRatio());
    if (content.contents.size() < type.capacity) {
        QToolButton* adder = makeButton("add", Glyph::Plus, tr("Put an item in this"));
        connect(adder, &QToolButton::clicked, this, [this, adder, path] { offerItems(*adder, path); });
        heading->addWidget(adder);
    }
    grid.addLayout(heading, 0, 0, 1, 2);

    QToolButton* remove = makeButton("remove", Glyph::Minus, tr("Remove this item"));
    grid.addWidget(remove, 0, 2);
    connect(remove, &QToolButton::clicked, this, [this, path] {
        edit(tr("Remove Item"), [&](Transaction& step, const ObjectRef& object) { removeContent(step, object, path); });
    });

    for (int line = 1; const ParamDef& param : paramsOf(type, content.params)) {
        ParamRow row = makeParamRow(param, type, m_workspace, [this] { commit(); }, path);
        row.addTo(grid, line++);
        connect(row.reset, &QToolButton::clicked, this, [this, path, paramName = param.name] {
            edit(tr("Reset %1").arg(labelFor(paramName)),
                 [&](Transaction& step, const ObjectRef& object) { resetParam(step, object, paramName, path); });
        });
        m_fields.push_back({path, std::move(row)});
    }
}

void ContentsPanel::offerItems(const QWidget& button, const ContentPath& holder)
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const auto alcove = holder.isEmpty() ? alcoveOf(dungeon, m_object) : std::nullopt;
    const TypeDef* accepted =
        alcove ? dungeon.catalogs.items.find(settingsOf(dungeon, ObjectRef::face(*alcove)).text(u"Accepts")) : nullptr;
    auto* picker =
        new ItemPicker(m_workspace, accepted ? QList{accepted} : typesFor(dungeon.catalogs, PartKind::Item), this);
    connect(&m_workspace.document, &Document::replaced, picker, &QWidget::close);
    connect(picker, &ItemPicker::chosen, this, [this, alcove, holder](const QString& name) {
        edit(tr("Add Item"), [&](Transaction& step, const ObjectRef& object) {
            const auto type = step.dungeon().catalogs.items.idOf(name);
            if (type && alcove)
                addItem(step, *alcove, *type);
            else if (type)
                addContent(step, object, holder, *type);
            step.select(object);
        });
    });
    picker->popUpAt(button);
}

void ContentsPanel::edit(const QString& text, const std::function<void(Transaction&, const ObjectRef&)>& change)
{
    Transaction step(m_workspace.document, text);
    if (const auto object = m_object)
        change(step, *object);
}

void ContentsPanel::commit()
{
    // All edits are taken before any is made: beginning a transaction comes back here, and must find none.
    QList<std::pair<ContentPath, Params::Entry>> edits;
    for (Field& field : m_fields) {
        if (const auto value = field.row.takeEdit())
            edits.append({field.path, {field.row.param.name, *value}});
    }
    if (edits.isEmpty())
        return;
    edit(tr("Change %1").arg(labelFor(edits.first().second.name)), [&](Transaction& step, const ObjectRef& object) {
        for (const auto& [path, entry] : std::as_const(edits))
            setParam(step, object, entry.name, entry.value, path);
    });
    refresh();
}

} // namespace dm::editor
