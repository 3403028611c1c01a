#include "editor/ui/panels/inspector/ContentsPanel.h"

#include "editor/document/edits/ObjectEdits.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include <QComboBox>
#include <QGridLayout>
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

} // namespace

ContentsPanel::ContentsPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(new Label({}, Tone::Strong)), m_adder(makeAdder({}))
{
    setObjectName("contents");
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
    connect(document, &Document::changed, this, [this](const ChangeEvent& event) {
        if (event.catalogs)
            reload();
    });
    connect(document, &Document::selectionChanged, this, &ContentsPanel::refresh);
    connect(document, &Document::changed, this, &ContentsPanel::refresh);
    refresh();
}

void ContentsPanel::reload()
{
    stock(*m_adder);
    m_shape.clear();
    refresh();
}

void ContentsPanel::refresh()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const auto selected = m_workspace.document.selectedObject();
    const bool isAnother = std::exchange(m_object, selected) != selected;
    Details details = selected ? detailsOf(dungeon, *selected) : Details();
    // The cards stay for as long as they fit, and with them the focus.
    if (const QStringList shape = shapeOf(dungeon.catalogs, details.contents);
        std::exchange(m_shape, shape) != shape || isAnother)
        rebuild(details.contents);
    for (Field& field : m_fields)
        field.row.show(paramsAt(details, field.path).value(field.row.param));

    const int capacity = selected ? capacityOf(dungeon.catalogs, selected->kind, typeOf(dungeon, *selected)) : 0;
    const qsizetype count = details.contents.size();
    setVisible(capacity > 0 || count > 0);
    if (!selected)
        return;
    m_title->setText(titleFor(selected->kind, count, capacity));
    m_title->setTone(count > capacity ? Tone::Danger : Tone::Strong);
    m_adder->setEnabled(count < capacity);
}

void ContentsPanel::rebuild(const QList<Content>& contents)
{
    m_fields.clear();
    retire(std::exchange(m_cards, new QWidget));
    layout()->addWidget(m_cards);
    auto* column = new QVBoxLayout(m_cards);
    column->setContentsMargins({});
    column->setSpacing(2);
    addCards(*column, contents, {});
    m_cards->setVisible(!contents.isEmpty());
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

    auto* picture = new QLabel;
    picture->setPixmap(m_workspace.pictures.iconOf(type).pixmap({24, 24}, devicePixelRatio()));
    auto* name = new Label(type.name, type.isDeclared ? Tone::Normal : Tone::Danger);
    name->setToolTip(editor::toolTip(type.name, type.hint));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(picture);
    heading->addWidget(name, 1);
    if (content.contents.size() < type.capacity)
        heading->addWidget(makeAdder(path), 1);
    grid.addLayout(heading, 0, 0, 1, 2);

    QToolButton* remove = makeRowButton(Glyph::Minus, tr("Remove this item"));
    remove->setObjectName("remove");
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

QComboBox* ContentsPanel::makeAdder(const ContentPath& holder)
{
    QComboBox* adder = makeList();
    adder->setObjectName("add");
    adder->setPlaceholderText(tr("Add an item…"));
    adder->setAccessibleName(adder->placeholderText());
    tameField(*adder);
    stock(*adder);
    connect(adder, &QComboBox::activated, this, [this, adder, holder] {
        const auto type = m_workspace.document.dungeon().catalogs.items.idOf(adder->currentData().toString());
        adder->setCurrentIndex(-1);
        edit(tr("Add Item"), [&](Transaction& step, const ObjectRef& object) {
            if (type)
                addContent(step, object, holder, *type);
        });
    });
    return adder;
}

void ContentsPanel::stock(QComboBox& adder) const
{
    adder.clear();
    fillTypeList(adder, typesFor(m_workspace.document.dungeon().catalogs, PartKind::Item), m_workspace);
    adder.model()->sort(0);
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
