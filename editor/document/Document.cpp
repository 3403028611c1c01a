#include "editor/document/Document.h"

#include "common/base/Discard.h"
#include "common/base/Task.h"
#include "editor/document/Transaction.h"
#include "editor/document/catalogs/Retyping.h"
#include "editor/document/parts/Weight.h"
#include "editor/document/storage/Saving.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <algorithm>

namespace dm::editor {

namespace {

bool movesLevels(const Change& change)
{
    return std::holds_alternative<LevelsChange>(change);
}

/// To move levels is to index the whole dungeon again.
qint64 weightOfTrade(const std::vector<Change>& changes, const Dungeon& dungeon)
{
    qint64 weight = std::ssize(changes) + (std::ranges::any_of(changes, movesLevels) ? weightOf(dungeon) : 0);
    for (const Change& change : changes) {
        if (const auto* moved = std::get_if<LevelsChange>(&change)) {
            for (const Level& level : moved->levels)
                weight += weightOf(level);
        }
    }
    return weight;
}

} // namespace

/// The one undo command. Its values are traded by goToStep(), since a stack's own undo cannot be cancelled. That
/// returns the view to where the edit was made, so that nothing is undone out of sight.
class Document::Step : public QUndoCommand {
public:
    Step(const QString& text, OtherValues other, View from, View to)
        : QUndoCommand(text), values(std::move(other)), before(std::move(from)), after(std::move(to))
    {
    }

    ~Step() override
    {
        if (std::ranges::any_of(values.changes, movesLevels) ||
            before.selection.objects.size() + after.selection.objects.size() > mostAtOnce)
            discard(std::tuple(std::move(values), std::move(before), std::move(after)));
    }
    Q_DISABLE_COPY_MOVE(Step)

    bool changesSettings() const
    {
        return std::ranges::any_of(
            values.changes, [](const Change& change) { return std::holds_alternative<LevelSettingsChange>(change); });
    }

    qsizetype bytes() const
    {
        return qsizetype{sizeof(Step)} + static_cast<qsizetype>(values.changes.capacity()) * qsizetype{sizeof(Change)};
    }

    mutable OtherValues values; ///< The stack hands its commands out as const.
    View before;
    View after;
};

Document::Document(IndexedDungeon source, QString path)
    : m_dungeon(std::move(source.dungeon)), m_ids(std::move(source.ids)), m_path(std::move(path)),
      m_view{m_dungeon.start.place.level, {}}
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
}

Document::Document(const Document& original, View view)
    : m_dungeon(original.m_dungeon), m_ids(original.m_ids), m_view(std::move(view)),
      m_catalogsVersion(original.m_catalogsVersion)
{
}

Document::~Document()
{
    // The stack signals as it is destroyed.
    m_history.disconnect(this);
    discardContent();
}

qsizetype Document::historyBytes() const
{
    qsizetype bytes = 0;
    for (int index = 0; index < m_history.count(); ++index)
        bytes += stepAt(index).bytes();
    return bytes;
}

void Document::replace(IndexedDungeon source, QString path)
{
    settle();
    discardContent();
    m_dungeon = std::move(source.dungeon);
    m_ids = std::move(source.ids);
    m_path = std::move(path);
    m_view = {m_dungeon.start.place.level, {}};
    m_history.clear();
    emit replaced();
    emit historyChanged();
}

Result<bool> Document::saveAs(const QString& path, const QString& name)
{
    settle();
    Dungeon named = m_dungeon;
    if (!name.isEmpty())
        named.name = name;
    Result<Location> catalogs = Task::cancellation(path);
    const bool isFinished =
        runLong(tr("Saving %1…").arg(QFileInfo(path).fileName()), [&] { catalogs = saveForAuthor(named, path); });
    if (!catalogs)
        return isFinished ? Result<bool>(catalogs.error()) : false;
    Transaction(*this, tr("Rename Dungeon")).apply(DungeonNameChange{named.name});
    // Like the path, this is no step: undoing it would leave the author's types behind.
    ChangeEvent event;
    event.names = std::exchange(m_dungeon.catalogFolder, *catalogs) != *catalogs;
    announce(event, m_view);
    m_path = QFileInfo(path).absoluteFilePath();
    m_history.setClean();
    emit saved();
    emit historyChanged();
    return true;
}

bool Document::undo()
{
    settle();
    return goToStep(m_history.index() - 1);
}

bool Document::redo()
{
    settle();
    return goToStep(m_history.index() + 1);
}

bool Document::goToStep(int count)
{
    if (m_isBusy)
        return false;
    settle();
    count = std::clamp(count, 0, m_history.count());
    // A level that is renamed is known again only if the views are told of that by itself.
    for (int from = m_history.index(); from != count;) {
        const int next = from + (count < from ? -1 : 1);
        if (stepAt(std::min(from, next)).changesSettings() && !(leapTo(from) && leapTo(next)))
            return false;
        from = next;
    }
    return leapTo(count);
}

const Document::Step& Document::stepAt(int index) const
{
    return *static_cast<const Step*>(m_history.command(index));
}

bool Document::leapTo(int count)
{
    const bool goesBack = count < m_history.index();
    QList<const Step*> steps;
    std::vector<OtherValues> values;
    qint64 weight = 0;
    for (int index = m_history.index(); index != count; index += goesBack ? -1 : 1) {
        steps.append(&stepAt(goesBack ? index - 1 : index));
        weight += weightOfTrade(values.emplace_back(steps.last()->values).changes, m_dungeon);
    }
    if (steps.isEmpty())
        return true;

    ChangeEvent event;
    if (weight <= mostAtOnce) {
        tradeAll(values, event);
    } else if (Document stage(*this, {});
               runLong(goesBack ? tr("Undoing…") : tr("Redoing…"), [&] { stage.tradeAll(values, event); })) {
        takeFrom(stage);
    } else {
        return false;
    }
    for (size_t index = 0; const Step* step : std::as_const(steps))
        step->values = std::move(values[index++]);
    announce(event, goesBack ? steps.last()->before : steps.last()->after);
    m_history.setIndex(count);
    if (weight > mostAtOnce)
        discard(std::move(event));
    return true;
}

void Document::markModified()
{
    m_history.resetClean();
    emit historyChanged();
}

void Document::setCatalogs(Catalogs catalogs)
{
    settle();
    takeRetyped({underCatalogs(m_dungeon, std::move(catalogs))});
}

void Document::takeRetyped(Retyped retyped)
{
    discardContent();
    m_dungeon = std::move(retyped.indexed.dungeon);
    m_ids = std::move(retyped.indexed.ids);
    ++m_catalogsVersion;
    ChangeEvent event;
    event.catalogs = true;
    announce(event, m_view);
    if (retyped.isSpeltAnew)
        markModified();
}

bool Document::runLong(const QString& label, const std::function<void()>& work)
{
    const QScopedValueRollback busy(m_isBusy, true);
    if (m_waiter)
        return m_waiter(label, work);
    work();
    return true;
}

bool Document::runWeighed(qint64 weight, const QString& label, const std::function<void()>& work)
{
    if (weight > mostAtOnce)
        return runLong(label, work);
    work();
    return true;
}

void Document::settle()
{
    emit settling();
}

void Document::setCurrentLevel(int level)
{
    settle();
    announce({}, {level, level == m_view.level ? m_view.selection : Selection()});
}

void Document::setSelection(const Selection& selection)
{
    settle();
    announce({}, {selection.objects.isEmpty() ? m_view.level : selection.objects.first().place.level, selection});
}

void Document::trade(Change& change, ChangeEvent& event)
{
    exchange(change, m_dungeon, event);
    if (const auto* cell = std::get_if<CellChange>(&change)) {
        QStringList keys = m_ids.keysAt(cell->place);
        m_ids.readTile(m_dungeon, cell->place);
        keys += m_ids.keysAt(cell->place);
        event.ids.unite({keys.cbegin(), keys.cend()});
    } else if (movesLevels(change)) {
        m_ids = IdIndex(m_dungeon);
    } else if (std::holds_alternative<WiresChange>(change) || std::holds_alternative<WireSplice>(change)) {
        m_ids.readWires(m_dungeon);
    }
}

void Document::tradeAll(std::vector<OtherValues>& steps, ChangeEvent& event)
{
    // What has to be indexed whole is indexed once.
    const bool indexesAll = std::ranges::any_of(
        steps, [](const OtherValues& step) { return std::ranges::any_of(step.changes, movesLevels); });
    for (OtherValues& step : steps) {
        const bool isStale = std::exchange(step.catalogsVersion, m_catalogsVersion) != m_catalogsVersion;
        std::ranges::reverse(step.changes);
        for (Change& change : step.changes) {
            Task::leaveIfCancelled();
            if (isStale)
                retype(change, m_dungeon.catalogs);
            if (!indexesAll && std::holds_alternative<CellChange>(change))
                trade(change, event);
            else
                exchange(change, m_dungeon, event);
        }
    }
    if (indexesAll)
        m_ids = IdIndex(m_dungeon);
    else if (event.wires)
        m_ids.readWires(m_dungeon);
}

void Document::takeFrom(Document& stage)
{
    std::swap(m_dungeon, stage.m_dungeon);
    std::swap(m_ids, stage.m_ids);
}

void Document::discardContent()
{
    if (isLarge(m_dungeon))
        discard(std::pair(std::move(m_dungeon), std::move(m_ids)));
}

void Document::announce(const ChangeEvent& event, View view)
{
    view.level = std::clamp(view.level, 0, static_cast<int>(m_dungeon.levels.size()) - 1);
    view.selection.objects.removeIf(
        [&](const ObjectRef& object) { return object.place.level != view.level || !exists(m_dungeon, object); });
    if (!std::ranges::is_sorted(std::as_const(view.selection.objects)))
        std::ranges::sort(view.selection.objects);
    const Level& level = m_dungeon.levels.at(view.level);
    view.selection.area &= tilesOf(level);

    // Everything is in place before the first signal, so no listener meets a stale level or selection.
    const View old = std::exchange(m_view, view);
    if (!event.isEmpty())
        emit changed(event);
    if (view.level != old.level)
        emit currentLevelChanged();
    if (view.selection != old.selection)
        emit selectionChanged();
}

void Document::record(const QString& text, std::vector<Change> changes, const View& before)
{
    m_history.push(new Step(text, {std::move(changes), m_catalogsVersion}, before, m_view));
}

} // namespace dm::editor
