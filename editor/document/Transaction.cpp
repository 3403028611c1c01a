#include "editor/document/Transaction.h"

#include "editor/document/edits/LinkEdits.h"

namespace dm::editor {
namespace {

/// Equal for two changes to the same part of a dungeon.
std::pair<size_t, Place> partOf(const Change& change)
{
    if (const auto* cell = std::get_if<CellChange>(&change))
        return {change.index(), cell->place};
    if (const auto* name = std::get_if<LevelNameChange>(&change))
        return {change.index(), {name->level, {}}};
    return {change.index(), {}};
}

} // namespace

Transaction::Transaction(Document& document, QString text) : m_document(document), m_text(std::move(text))
{
    document.settle();
    m_view = m_viewBefore = document.m_view;
}

Transaction::~Transaction()
{
    if (const QString loss = m_idsBefore ? dropLooseLinks(*this, *m_idsBefore) : QString(); !loss.isEmpty())
        notify((m_notice + ' ' + loss).trimmed());
    publish();
    if (!m_hasMovedLevels)
        std::erase_if(m_oldValues, [this](const Change& old) { return isInEffect(old, dungeon()); });
    if (!m_oldValues.empty())
        m_document.record(m_text, std::move(m_oldValues), m_viewBefore);
}

void Transaction::apply(Change change)
{
    if (isInEffect(change, dungeon()))
        return;
    if (!m_idsBefore)
        m_idsBefore.emplace(dungeon());
    exchange(change, m_document.m_dungeon, m_unpublished);
    if (std::holds_alternative<LevelsChange>(change)) {
        // From here on the same place may mean another tile.
        m_touched.clear();
        m_hasMovedLevels = true;
    } else if (!m_touched.insert(partOf(change)).second) {
        return;
    }
    m_oldValues.push_back(std::move(change));
}

void Transaction::become(const Dungeon& other)
{
    apply(LevelsChange{0, static_cast<int>(dungeon().levels.size()), other.levels});
    apply(StartChange{other.start});
    apply(WiresChange{other.wires});
    apply(DungeonNameChange{other.name});
}

void Transaction::setCell(Place place, Cell cell)
{
    if (!contains(dungeon(), place))
        return;
    for (Item& item : cell.things.items) {
        if (item.side && isAlcove(dungeon(), {place, *item.side}) &&
            dungeon().catalogs.walls[cell.face(*item.side).type].mechanism != MechanismKind::Alcove) {
            item.corner = aheadLeft(*item.side);
            item.side.reset();
            notify(tr("What was in the wall has dropped to the floor."));
        }
    }
    apply(CellChange{place, std::move(cell)});
}

void Transaction::setFace(FacePlace place, Face face)
{
    Cell changed = cell(place.place);
    changed.face(place.side) = std::move(face);
    setCell(place.place, std::move(changed));
}

void Transaction::notify(const QString& text)
{
    constexpr qsizetype mostNamed = 5;
    QStringList sentences;
    // A notice replaces the last, which must not hide what a stroke took on its way.
    if (!m_removed.isEmpty()) {
        const QString named = m_removed.mid(0, mostNamed).join(", ");
        const qsizetype rest = m_removed.size() - mostNamed;
        sentences.append(rest > 0 ? tr("Removed: %1 and %2 more.").arg(named, QString::number(rest))
                                  : tr("Removed: %1.").arg(named));
    }
    m_notice = text;
    if (!text.isEmpty())
        sentences.append(text);
    emit m_document.noticed(sentences.join(' '));
}

void Transaction::notifyRemoved(const QStringList& names)
{
    if (names.isEmpty())
        return;
    m_removed += names;
    m_removed.removeDuplicates();
    notify({});
}

void Transaction::publish()
{
    m_document.announce(std::exchange(m_unpublished, {}), m_view);
    m_view = m_document.m_view;
}

void Transaction::rollBack()
{
    for (; !m_oldValues.empty(); m_oldValues.pop_back())
        exchange(m_oldValues.back(), m_document.m_dungeon, m_unpublished);
    m_touched.clear();
    m_removed.clear();
    m_view = m_viewBefore;
}

} // namespace dm::editor
