#include "editor/ui/catalogs/TypeForm.h"

#include "common/catalog/CatalogFields.h"
#include "common/catalog/ParamTypes.h"
#include "editor/document/catalogs/xml/EntryEdits.h"
#include "editor/tools/Glyph.h"
#include "editor/ui/fields/ParamRow.h"
#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Theme.h"

#include "editor/ui/style/Widgets.h"
#include <QGridLayout>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QSpinBox>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr int fieldsInRow = 3;
constexpr int labelWidth = 78;

class PartCard : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(inkOf(Tone::Normal), 16));
        painter.drawRoundedRect(rect(), 5, 5);
    }
};

/// A grid of labelled fields that fills in reading order.
class FieldGrid : public QGridLayout {
public:
    FieldGrid()
    {
        setHorizontalSpacing(8);
        setVerticalSpacing(5);
        for (int pair = 0; pair < fieldsInRow; ++pair) {
            setColumnMinimumWidth(2 * pair, labelWidth);
            setColumnStretch(2 * pair + 1, 1);
        }
    }

    /// `span` counts pairs of columns.
    void add(QWidget* field, int span = 1)
    {
        if (m_filled % fieldsInRow + span > fieldsInRow)
            m_filled += fieldsInRow - m_filled % fieldsInRow;
        auto* label = new Label(field->accessibleName(), Tone::Quiet);
        label->setToolTip(field->toolTip());
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addWidget(label, m_filled / fieldsInRow, 2 * (m_filled % fieldsInRow));
        addWidget(field, m_filled / fieldsInRow, 2 * (m_filled % fieldsInRow) + 1, 1, 2 * span - 1);
        m_filled += span;
    }

private:
    int m_filled = 0;
};

ParamDef line(const QString& name, const QString& hint)
{
    return {.name = name, .values = {}, .hint = hint};
}

QString fieldName(const QList<std::pair<QString, qsizetype>>& path, const QString& attribute)
{
    QString name;
    for (const auto& [tag, skipped] : path)
        name += tag + QString::number(skipped) + '/';
    return name + attribute;
}

/// Makes an attack's other attributes, and what it gives, suit its kind.
void suitKind(XmlElement& attack)
{
    const XmlElement before = attack;
    for (const char* attribute : {"ammunition", "missile", "spell", "cloud"}) {
        if (!appliesTo(before, attribute))
            attack.unset(attribute);
    }
    if (!appliesTo(attack, "gives"))
        attack.remove("gives");
    else if (!attack.child("gives"))
        attack.add({"gives"});
}

} // namespace

TypeForm::TypeForm(CatalogDraft& draft, Workspace& showroom)
    : m_draft(draft), m_showroom(showroom), m_fields(showroom, [this] { commit(); })
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void TypeForm::showEntry(std::optional<qsizetype> index)
{
    const bool isAnother = std::exchange(m_index, index.value_or(-1)) != m_index;
    build();
    if (isAnother)
        verticalScrollBar()->setValue(0);
}

void TypeForm::commit()
{
    if (m_fields.applyEdits())
        emit edited();
    if (!m_refusal.isEmpty())
        emit refused(std::exchange(m_refusal, {}));
}

void TypeForm::focusName()
{
    if (auto* name = findChild<QLineEdit*>("name")) {
        name->setFocus();
        name->selectAll();
    }
}

void TypeForm::buildSoon()
{
    m_isStale = true;
    QMetaObject::invokeMethod(
        this,
        [this] {
            commit();
            if (m_isStale)
                build();
        },
        Qt::QueuedConnection);
}

void TypeForm::build()
{
    m_isStale = false;
    m_fields.clear();
    const int scrolled = verticalScrollBar()->value();
    const QWidget* focused = window()->focusWidget();
    const QString focusedName = focused && isAncestorOf(focused) ? focused->objectName() : QString();
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        retire(old);
    }
    if (m_index < 0)
        return;

    const XmlElement entry = m_draft.whole(m_index);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 8, 0);
    column->setSpacing(5);
    column->addLayout(makeHeading(entry));
    column->addSpacing(6);
    column->addLayout(makeAttributes(entry, {}));
    for (const FormSection& section : infoOf(kind()).sections)
        addSection(*column, entry, section);
    column->addStretch(1);
    setWidget(page);
    page->show();
    verticalScrollBar()->setValue(scrolled);
    if (auto* same = focusedName.isEmpty() ? nullptr : page->findChild<QWidget*>(focusedName))
        same->setFocus(Qt::TabFocusReason);
}

QLayout* TypeForm::makeHeading(const XmlElement& entry)
{
    auto* grid = new FieldGrid;
    const bool isReplacement = m_draft.replaced(m_index) != nullptr;
    const QString hint = isReplacement ? tr("It replaces the built-in type of this name. Duplicate it to make another.")
                                       : tr("What the palette and dungeon files call it.");
    QWidget* name =
        m_fields.add("name", line("name", hint), entry.name(), [this](const QString& text) { rename(text); });
    name->setEnabled(!isReplacement);
    grid->add(name, fieldsInRow);
    grid->add(makeField(entry, {}, line("hint", {})), fieldsInRow);
    if (entry.attribute("aliases"))
        grid->add(makeField(entry, {}, line("aliases", {})), fieldsInRow);
    return grid;
}

QLayout* TypeForm::makeAttributes(const XmlElement& element, const Path& path)
{
    QStringList tags;
    for (const Step& step : path)
        tags.append(step.first);
    QList<ParamDef> fields = fieldsOf(nameOf(kind()), tags, m_showroom.document.dungeon().catalogs);
    fields.removeIf([&](const ParamDef& def) {
        return !appliesTo(element, def.name) ||
               (path.isEmpty() && QStringList{"name", "hint", "aliases"}.contains(def.name));
    });
    std::ranges::stable_sort(fields, {}, [](const ParamDef& def) { return def.type == ParamType::Bool; });
    auto* grid = new FieldGrid;
    for (const ParamDef& def : fields)
        grid->add(makeField(element, path, def), fields.size() < fieldsInRow && &def == fields.constData() ? 2 : 1);
    return grid;
}

QWidget* TypeForm::makeField(const XmlElement& element, const Path& path, const ParamDef& def)
{
    const FieldWords words = wordsFor(element.tag, def.name);
    ParamDef described = def;
    described.hint = words.hint;
    QWidget* field = m_fields.add(fieldName(path, def.name), described, element.attribute(def.name),
                                  [this, path, def](const QString& text) { setAttribute(path, def, text); });
    if (auto* number = qobject_cast<QSpinBox*>(field))
        number->setSuffix(words.unit);
    return field;
}

QLayout* TypeForm::makeParam(const XmlElement& param, const Path& path)
{
    auto* grid = new FieldGrid;
    const auto add = [&](const ParamDef& def, int span = 1) {
        const auto apply = [this, path, key = def.name](const QString& text) {
            change(path, [&](XmlElement& element) { setParamAttribute(element, key, text); });
            if (key != "default" && key != "hint")
                buildSoon();
        };
        grid->add(m_fields.add(fieldName(path, def.name), def, param.attribute(def.name), apply), span);
    };
    ParamDef declared = paramFrom(param);
    grid->add(m_fields.add(fieldName(path, "name"),
                           line("name", tr("A behaviour knows its parameters by their names.")), declared.name,
                           [this, path](const QString& text) { renameParam(path, text.trimmed()); }));
    add({.name = "type",
         .type = ParamType::Enum,
         .defaultValue = nameOf(declared.type),
         .values = paramTypeNames(),
         .hint = tr("Bool is yes or no, Int a whole number, and Enum one of your own values.")});
    declared.name = "default";
    declared.hint = tr("Its value until another is set.");
    add(declared);
    if (declared.type == ParamType::Int) {
        add(line("min", tr("The least that it may be. Empty is no limit.")));
        add(line("max", tr("The most that it may be. Empty is no limit.")));
    } else if (declared.type == ParamType::Enum) {
        add(line("values", tr("The choices, split by semicolons.")), fieldsInRow);
    }
    add(line("hint", wordsFor(param.tag, "hint").hint), fieldsInRow);
    return grid;
}

void TypeForm::addSection(QBoxLayout& column, const XmlElement& entry, const FormSection& section)
{
    const QString& tag = section.blank.tag;
    const qsizetype count = entry.count(tag);
    QToolButton* add = makeRowButton(Glyph::Plus, tr("Add"));
    add->setObjectName("add:" + tag);
    add->setAccessibleName(tr("Add to %1").arg(section.title));
    add->setEnabled(count < section.most);
    connect(add, &QToolButton::clicked, this, [this, blank = section.blank] { addChild(blank); });
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(0, 6, 0, 0);
    heading->addWidget(add);
    heading->addWidget(new Label(section.title, Tone::Strong));
    heading->addWidget(new Label(section.hint, Tone::Quiet), 1);
    column.addLayout(heading);

    // Without its last one, a replacing entry would inherit them all again.
    const XmlElement* replaced = m_draft.replaced(m_index);
    const bool isRemovable = count > 1 || tag == "param" || !replaced || !replaced->child(tag);
    for (qsizetype skipped = 0; skipped < count; ++skipped)
        column.addWidget(makeCard(*entry.child(tag, skipped), {tag, skipped}, isRemovable));
}

QWidget* TypeForm::makeCard(const XmlElement& element, const Step& step, bool isRemovable)
{
    QToolButton* remove = makeRowButton(Glyph::Minus, isRemovable ? tr("Remove") : tr("The built-in type has one."));
    remove->setObjectName(fieldName({step}, "remove"));
    remove->setEnabled(isRemovable);
    connect(remove, &QToolButton::clicked, this, [this, step] { removeChild(step); });

    auto* fields = new QVBoxLayout;
    fields->addLayout(element.tag == "param" ? makeParam(element, {step}) : makeAttributes(element, {step}));
    if (const XmlElement* gives = element.child("gives"); gives && appliesTo(element, "gives")) {
        fields->addWidget(new Label(tr("It gives its user"), Tone::Strong));
        fields->addLayout(makeAttributes(*gives, {step, {"gives", 0}}));
    }
    auto* card = new PartCard;
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(0, 7, 4, 7);
    row->addLayout(fields, 1);
    row->addWidget(remove, 0, Qt::AlignTop);
    return card;
}

void TypeForm::change(const Path& path, const std::function<void(XmlElement&)>& edit)
{
    XmlElement entry = m_draft.whole(m_index);
    XmlElement* element = &entry;
    for (const auto& [tag, skipped] : path)
        element = element ? element->child(tag, skipped) : nullptr;
    if (!element)
        return;
    edit(*element);
    m_draft.update(m_index, entry);
}

void TypeForm::rename(const QString& name)
{
    const std::optional<QString> aliases = m_draft.entries()[m_index].xml.attribute("aliases");
    m_refusal = m_draft.nameFault(kind(), name, m_index);
    if (m_refusal.isEmpty())
        m_draft.rename(m_index, name);
    if (!m_refusal.isEmpty() || m_draft.entries()[m_index].xml.attribute("aliases") != aliases)
        buildSoon();
}

void TypeForm::setAttribute(const Path& path, const ParamDef& def, const QString& text)
{
    const bool wouldInherit = m_draft.replaced(m_index) && (path.isEmpty() || inheritsAttributes(path.last().first));
    change(path, [&](XmlElement& element) {
        if (def.name == "behaviour")
            setBehaviour(element, text, m_draft.builtInEntries(kind()));
        else if (text == toText(def.defaultValue) && !wouldInherit)
            element.unset(def.name);
        else
            element.set(def.name, text);
        if (def.name == "kind")
            suitKind(element);
    });
    if (def.name == "behaviour" || def.name == "kind")
        buildSoon();
}

void TypeForm::renameParam(const Path& path, const QString& name)
{
    change(path, [&](XmlElement& param) {
        m_draft.noteParamRename(m_index, std::exchange(param.text, name).trimmed(), name);
    });
}

void TypeForm::addChild(XmlElement child)
{
    commit();
    const Step step{child.tag, m_draft.whole(m_index).count(child.tag)};
    change({}, [&](XmlElement& entry) {
        for (qsizetype number = step.second + 1; child.tag == "param"; ++number) {
            child.text = tr("Parameter%1").arg(number);
            if (std::ranges::count(entry.children, child.text, &XmlElement::text) == 0)
                break;
        }
        entry.add(child);
    });
    emit edited();
    build();
    if (auto* name = findChild<QWidget*>(fieldName({step}, "name")))
        name->setFocus(Qt::TabFocusReason);
    // The page has its new height only after the layout's next event.
    QMetaObject::invokeMethod(
        this,
        [this, step] {
            if (const auto* remove = findChild<QWidget*>(fieldName({step}, "remove")))
                ensureWidgetVisible(remove->parentWidget());
        },
        Qt::QueuedConnection);
}

void TypeForm::removeChild(const Step& step)
{
    commit();
    change({}, [&](XmlElement& entry) { entry.remove(step.first, step.second); });
    emit edited();
    build();
}

} // namespace dm::editor
