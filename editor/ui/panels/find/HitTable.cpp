#include "editor/ui/panels/find/HitTable.h"

#include "editor/ui/style/Labels.h"

namespace dm::editor {

void HitTable::setHits(QList<SearchHit> hits)
{
    beginResetModel();
    m_hits = std::move(hits);
    endResetModel();
}

int HitTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_hits.size());
}

int HitTable::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QVariant HitTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const SearchHit& hit = m_hits.at(index.row());
    if (!exists(m_workspace.document.dungeon(), hit.object))
        return {};
    if (role == Qt::DisplayRole)
        return textOf(hit, index.column());
    if (role == Qt::ToolTipRole)
        return toolTip(textOf(hit, What), hit.words);
    if (role == Qt::DecorationRole && index.column() == What)
        return pictureOf(hit);
    if (role == Qt::ForegroundRole && index.column() != What)
        return inkOf(index.column() == Id ? Tone::Accent : Tone::Quiet);
    return {};
}

QString HitTable::textOf(const SearchHit& hit, int column) const
{
    const Place place = hit.object.place;
    switch (column) {
    case What:
        return hit.holder.isEmpty() ? hit.type : tr("%1 in %2").arg(hit.type, hit.holder);
    case Id:
        return hit.id;
    case Where:
        return tr("%1  %2, %3")
            .arg(m_workspace.document.dungeon().levels[place.level].name, QString::number(place.tile.x),
                 QString::number(place.tile.y));
    default:
        return hit.words;
    }
}

QIcon HitTable::pictureOf(const SearchHit& hit) const
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const TypeDef* type = hit.path.isEmpty() ? &likenessOf(dungeon, hit.object) : dungeon.catalogs.items.find(hit.type);
    return type ? m_workspace.pictures.iconOf(*type) : QIcon();
}

} // namespace dm::editor
