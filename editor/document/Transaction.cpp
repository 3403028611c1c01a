#include "editor/document/Transaction.h"

#include "common/base/Discard.h"
#include "common/base/Task.h"
#include "editor/document/edits/LinkEdits.h"
#include "editor/document/parts/Weight.h"

namespace dm::editor {
namespace {

/// Equal for two changes to the same part of a dungeon.
std::pair<size_t, Place> partOf(const Change& change)
{
    if (const auto* cell = std::get_if<CellChange>(&change))
        return {change.index(), cell->place};
    if (const auto* settings = std::get_if<LevelSettingsChange>(&change))
        return {change.index(), {settings->level, {}}};
    return {change.index(), {}};
}

/// Which of their parts differ, without saying which tiles.
ChangeEvent differenceOf(const Dungeon& a, const Dungeon& b)
{
    ChangeEvent event;
    event.start = a.start != b.start;
    event.wires = a.wires != b.wires;
    event.names = a.name != b.name || a.hasHints != b.hasHints;
    event.levels = a.levels != b.levels;
    return event;
}

} // namespace

Transaction::Transaction(Document& document, QString text) : m_document(document), m_text(std::move(text))
{
    document.settle();
    m_view = m_viewBefore = document.m_view;
}

Transaction::~Transaction()
{
    // What cancelled work has made is thrown away, and nothing may unwind from here.
    if (!Task::goesOn())
        return;
    Task().run([this] {
        dropLostLinks();
        publish();
        record();
    });
}

void Transaction::dropLostLinks()
{
    if (const QString loss = dropLooseLinks(*this, IdCensus(m_idsBefore)); !loss.isEmpty())
        notify((m_notice + ' ' + loss).trimmed());
}

void Transaction::record()
{
    std::vector<Change> kept;
    std::optional<QList<Wire>> oldWires;
    for (Change& old : m_oldValues) {
        if (const auto* wires = std::get_if<WiresChange>(&old))
            oldWires = oldWires.value_or(wires->wires);
        else if (m_hasMovedLevels || !isInEffect(old, dungeon()))
            kept.push_back(std::move(old));
    }
    // Only the wires that differ are kept. The history undoes from the last change to the first.
    const QList<WireSplice> splices = splicesBetween(dungeon().wires, oldWires.value_or(dungeon().wires));
    kept.insert(kept.end(), splices.rbegin(), splices.rend());
    kept.shrink_to_fit();
    if (!kept.empty())
        m_document.record(m_text, std::move(kept), m_viewBefore);
}

void Transaction::countIds(const Change& change)
{
    const auto count = [this](const ObjectRef&, const TypeDef& type, const Details& details) {
        m_idsBefore.add(type, details);
    };
    if (std::holds_alternative<LevelsChange>(change))
        forEachDetailed(dungeon(), count);
    else if (const auto* cell = std::get_if<CellChange>(&change); cell && !m_touched.contains(partOf(change)))
        forEachDetailed(dungeon(), cell->place, count);
}

void Transaction::apply(Change change)
{
    Task::leaveIfCancelled();
    if (isInEffect(change, dungeon()))
        return;
    if (!m_hasAllLevels)
        countIds(change);
    m_document.trade(change, m_unpublished);
    if (m_hasAllLevels)
        m_unpublished = {};
    if (m_hasAllLevels && std::holds_alternative<CellChange>(change))
        return;
    if (std::holds_alternative<LevelsChange>(change)) {
        // From here on the same place may mean another tile.
        m_touched.clear();
        m_hasMovedLevels = true;
    } else if (!m_touched.insert(partOf(change)).second) {
        return;
    }
    m_oldValues.push_back(std::move(change));
}

void Transaction::applyLarge(qint64 weight, const std::function<void(Transaction&)>& edit)
{
    if (weight <= mostAtOnce || m_hasAllLevels) {
        edit(*this);
        return;
    }
    QString notice;
    ChangeEvent difference;
    Document stage(m_document, m_view);
    QObject::connect(
        &stage, &Document::noticed, &stage, [&notice](const QString& text) { notice = text; }, Qt::DirectConnection);
    Transaction staged(stage, {});
    m_wasCancelled = !m_document.runLong(tr("%1…").arg(m_text), [&] {
        staged.saveAllLevels();
        edit(staged);
        staged.dropLostLinks();
        difference = differenceOf(stage.dungeon(), dungeon());
    });
    // This leaves it nothing to do as it ends.
    std::vector<Change> oldValues = std::exchange(staged.m_oldValues, {});
    discard(std::exchange(staged.m_idsBefore, {}));
    const Document::View view = std::exchange(staged.m_view, {});
    if (m_wasCancelled)
        return;
    if (!difference.isEmpty())
        takeOver(stage, std::move(oldValues), difference);
    m_view = view;
    if (!notice.isEmpty())
        notify(notice);
}

void Transaction::applySweeping(const std::function<void(Transaction&)>& edit, qint64 extraWeight)
{
    applyLarge(weightOf(dungeon()) + extraWeight, edit);
}

void Transaction::applyToEach(const QList<ObjectRef>& objects,
                              const std::function<void(Transaction&, const ObjectRef&)>& edit)
{
    applyLarge(objects.size() * weightOfAnEdit, [&](Transaction& large) {
        for (qsizetype index = 0; index < objects.size(); ++index) {
            Task::leaveIfCancelled(index, objects.size());
            edit(large, objects[index]);
        }
    });
}

void Transaction::saveAllLevels()
{
    m_oldValues.emplace_back(LevelsChange{0, static_cast<int>(dungeon().levels.size()), dungeon().levels});
    m_idsBefore = IdCensus(dungeon());
    m_hasAllLevels = true;
}

void Transaction::takeOver(Document& stage, std::vector<Change> oldValues, const ChangeEvent& difference)
{
    m_document.takeFrom(stage);
    std::ranges::move(oldValues, std::back_inserter(m_oldValues));
    m_touched.clear();
    m_hasMovedLevels = m_unpublished.levels = true;
    m_unpublished.start = m_unpublished.start || difference.start;
    m_unpublished.wires = m_unpublished.wires || difference.wires;
    m_unpublished.names = m_unpublished.names || difference.names;
}

void Transaction::become(const Dungeon& other)
{
    const auto isAsLarge = [](const Level& a, const Level& b) {
        return a.width() == b.width() && a.height() == b.height();
    };
    if (!std::ranges::equal(dungeon().levels, other.levels, isAsLarge))
        apply(LevelsChange{0, static_cast<int>(dungeon().levels.size()), other.levels});
    for (int index = 0; index < other.levels.size(); ++index) {
        const Level& level = other.levels[index];
        apply(LevelSettingsChange{index, LevelSettings::of(level)});
        if (level != dungeon().levels[index])
            level.forEachTile([&](TilePos pos) { apply(CellChange{{index, pos}, cellAt(level, pos)}); });
    }
    apply(StartChange{other.start});
    apply(WiresChange{other.wires});
    apply(DungeonNameChange{other.name});
    apply(HintsChange{other.hasHints});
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
        m_document.trade(m_oldValues.back(), m_unpublished);
    m_touched.clear();
    m_hasAllLevels = false;
    m_idsBefore = {};
    m_removed.clear();
    m_view = m_viewBefore;
}

} // namespace dm::editor
