#include "editor/ui/catalogs/TypeList.h"

#include "editor/ui/catalogs/FormTables.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

namespace dm::editor {

TypeList::TypeList(const CatalogDraft& draft, const Workspace& showroom) : m_draft(draft), m_showroom(showroom)
{
    setObjectName("types");
    setAccessibleName(tr("The dungeon's own types"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIconSize({28, 28});
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (const qsizetype index = m_rows.key(row, -1); index >= 0)
            emit chosen(index);
    });
}

void TypeList::restock(std::optional<qsizetype> current)
{
    const QSignalBlocker quiet(this);
    clear();
    m_rows.clear();
    QFont bold = font();
    bold.setBold(true);
    for (const TypeKind kind : every<TypeKind>()) {
        QTreeWidgetItem* title = nullptr;
        for (qsizetype index = 0; index < m_draft.entries().size(); ++index) {
            if (const CatalogDraft::Entry& entry = m_draft.entries()[index]; entry.kind != kind || entry.isRemoved)
                continue;
            if (!title) {
                title = new QTreeWidgetItem(this, {infoOf(kind).title});
                title->setFlags(Qt::NoItemFlags);
                title->setFont(0, bold);
                title->setForeground(0, palette().placeholderText());
                title->setSizeHint(0, {0, 26});
            }
            m_rows[index] = new QTreeWidgetItem(this);
            m_rows[index]->setSizeHint(0, {0, 34});
        }
    }
    setCurrentItem(m_rows.value(current.value_or(-1)));
}

void TypeList::relabel(std::optional<qsizetype> faulty)
{
    const Catalogs& catalogs = m_showroom.document.dungeon().catalogs;
    for (const auto& [index, row] : m_rows.asKeyValueRange()) {
        const CatalogDraft::Entry& entry = m_draft.entries()[index];
        const TypeDef* type = findType(catalogs, entry.kind, entry.xml.name());
        row->setText(0, entry.xml.name());
        row->setToolTip(0, editor::toolTip(row->text(0),
                                           m_draft.replaced(index) ? tr("It replaces the built-in type.") : QString()));
        if (index == faulty)
            row->setIcon(0, icon(Glyph::Warning, Tone::Danger));
        else
            row->setIcon(0, m_showroom.pictures.iconOf(type ? *type : TypeDef()));
    }
}

} // namespace dm::editor
