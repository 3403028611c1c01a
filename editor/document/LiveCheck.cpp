#include "editor/document/LiveCheck.h"

#include <algorithm>
#include <ranges>

#include "common/base/Discard.h"
#include "common/base/Files.h"
#include "editor/document/parts/Weight.h"

namespace dm::editor {
namespace {

/// Past this many changed tiles, finding what they touch is no quicker than looking at everything.
constexpr size_t mostChangedTiles = 4096;

bool isSame(const Problem& a, const Problem& b)
{
    return a.severity == b.severity && a.rule == b.rule && a.message == b.message && a.place == b.place;
}

bool readsTheSame(const QList<Problem>& some, const QList<Problem>& others)
{
    return std::ranges::equal(some, others, [](const Problem& a, const Problem& b) {
        return isSame(a, b) && a.fix.value_or(Fix()).label == b.fix.value_or(Fix()).label;
    });
}

void add(Supply& total, const Supply& part, int sign)
{
    for (const auto& [type, count] : part.asKeyValueRange())
        total[type] += sign * count;
}

QMap<std::optional<Place>, QList<Problem>> byPlace(const QList<Problem>& problems)
{
    QMap<std::optional<Place>, QList<Problem>> grouped;
    for (const Problem& problem : problems)
        grouped[problem.place].append(problem);
    return grouped;
}

std::set<Place> mirrorsAmong(const QList<Part>& parts)
{
    std::set<Place> mirrors;
    for (const Part& part : parts) {
        if (part.type->mechanism == MechanismKind::Portrait)
            mirrors.insert(part.place);
    }
    return mirrors;
}

bool isLoose(const Wire& wire, const IdIndex& ids)
{
    return !ids.find(wire.from) && !ids.find(wire.to);
}

/// A library serves one thread.
ArtLibrary artForAnotherThread()
{
    const Result<QString> data = findDataFolder();
    return ArtLibrary(data ? *data : QString());
}

} // namespace

LiveCheck::LiveCheck(Document& document, const ArtLibrary& art) : m_document(document), m_art(art)
{
    connect(&document, &Document::changed, this, &LiveCheck::note);
    connect(&document, &Document::replaced, this, [this] { m_needsAll = true; });
}

void LiveCheck::note(const ChangeEvent& event)
{
    m_needsAll = m_needsAll || event.isSweeping() || m_changed.size() > mostChangedTiles;
    if (m_needsAll)
        return;
    m_changed.insert(event.cells.begin(), event.cells.end());
    m_changedIds += event.ids;
    if (event.start)
        m_changed.insert({m_start, m_document.dungeon().start.place});
}

LiveCheck::Outcome LiveCheck::catchUp()
{
    Outcome outcome = Outcome::Same;
    if (m_background) {
        if (m_needsAll)
            m_background->cancel();
        if (!m_background->isReady())
            return Outcome::Pending;
        if (m_needsAll)
            discard(m_background->take());
        else
            take(m_background->take());
        m_background.reset();
        outcome = Outcome::Different;
    }
    if (!m_needsAll && m_changed.empty() && m_changedIds.isEmpty())
        return outcome;
    const bool needsAll = m_needsAll || m_changed.size() > mostChangedTiles || touchesLooseWires();
    const std::optional<bool> differs = needsAll ? std::nullopt : checkAround();
    forgetEdits();
    if (!differs)
        return checkAll();
    return *differs ? Outcome::Different : outcome;
}

void LiveCheck::forgetEdits()
{
    m_start = m_document.dungeon().start.place;
    m_needsAll = false;
    m_changed.clear();
    m_changedIds.clear();
}

QList<Problem> LiveCheck::firstProblems(qsizetype most) const
{
    QList<Problem> errors;
    QList<Problem> warnings;
    for (const Problem& problem : m_problems | std::views::join) {
        if (QList<Problem>& alike = problem.severity == Severity::Error ? errors : warnings; alike.size() < most)
            alike.append(problem);
    }
    return (errors + warnings).mid(0, most);
}

qsizetype LiveCheck::count(Severity severity) const
{
    return std::ranges::count(m_problems | std::views::join, severity, &Problem::severity);
}

std::optional<Fix> LiveCheck::fixFor(const Problem& problem) const
{
    const Dungeon& dungeon = m_document.dungeon();
    QList<Problem> now;
    if (!isLarge(dungeon))
        now = checkDungeon(dungeon, m_art);
    else if (!m_document.runLong(tr("Finding the fix…"), [&] { now = checkDungeon(dungeon, artForAnotherThread()); }))
        return {};
    const auto found = std::ranges::find_if(now, std::bind_front(isSame, std::cref(problem)));
    return found == now.end() ? std::nullopt : found->fix;
}

LiveCheck::Whole LiveCheck::surveyWhole(const Dungeon& dungeon, const ArtLibrary& art)
{
    Whole whole;
    whole.survey = surveyDungeon(dungeon, art);
    whole.problems = byPlace(std::exchange(whole.survey.problems, {}));
    for (const Supply& stock : std::as_const(whole.survey.stock))
        add(whole.totalStock, stock, 1);
    const QSet<QString> ids = IdCensus(dungeon).all;
    whole.hasLooseWires = std::ranges::any_of(dungeon.wires, [&ids](const Wire& wire) {
        return !ids.contains(nameKey(wire.from)) && !ids.contains(nameKey(wire.to));
    });
    whole.mirrors = mirrorsAmong(partsOf(dungeon));
    return whole;
}

LiveCheck::Outcome LiveCheck::checkAll()
{
    const Dungeon& dungeon = m_document.dungeon();
    ++m_fullChecks;
    if (!isLarge(dungeon)) {
        take(surveyWhole(dungeon, m_art));
        return Outcome::Different;
    }
    m_background =
        std::make_unique<Background<Whole>>([copy = dungeon] { return surveyWhole(copy, artForAnotherThread()); });
    return Outcome::Pending;
}

void LiveCheck::take(Whole whole)
{
    std::swap(m_problems, whole.problems);
    std::swap(m_stock, whole.survey.stock);
    m_totalStock = whole.totalStock;
    m_mirrors = whole.mirrors;
    m_hasLooseWires = whole.hasLooseWires;
    m_demand.clear();
    takeDemand(whole.survey);
    if (isLarge(m_document.dungeon()))
        discard(std::move(whole));
}

std::optional<bool> LiveCheck::checkAround()
{
    const Dungeon& dungeon = m_document.dungeon();
    Places touched = m_changed;
    for (const QString& id : std::as_const(m_changedIds)) {
        touched.merge(m_document.ids().mentionersOf(id));
        for (const ObjectRef& holder : m_document.ids().holdersOf(id))
            touched.insert(holder.place);
        for (const qsizetype index : m_document.ids().wiresOf(id)) {
            for (const QString& end : {dungeon.wires[index].from, dungeon.wires[index].to}) {
                if (const auto holder = m_document.ids().find(end))
                    touched.insert(holder->place);
            }
        }
    }
    // The mirrors share the champions out among them, and the way out of rock for the start may lie anywhere.
    Places judged = around(touched);
    judged.insert(m_mirrors.begin(), m_mirrors.end());
    judged.insert(dungeon.start.place);
    judged = linkedTo(judged).places;

    Places occupied;
    const QList<Part> parts = partsAt(dungeon, judged);
    std::ranges::transform(parts, std::inserter(occupied, occupied.end()), &Part::place);
    Places context = around(occupied);
    context.insert(judged.begin(), judged.end());
    Excerpt excerpt = linkedTo(context);
    excerpt.elsewhere = m_totalStock;
    for (const Place place : excerpt.places)
        add(excerpt.elsewhere, m_stock.value(place), -1);

    const Survey survey = surveyDungeon(dungeon, m_art, &excerpt);
    // The first key, or the last, matters to locks anywhere.
    for (const auto& [key, wanted] : m_demand.asKeyValueRange()) {
        if (std::min(m_supply.value(key), wanted) != std::min(survey.supply.value(key), wanted))
            return std::nullopt;
    }
    takeStock(survey, excerpt.places);
    m_mirrors = mirrorsAmong(parts);

    const auto found = byPlace(survey.problems);
    bool differs = false;
    for (const Place place : judged) {
        differs = !readsTheSame(m_problems.take(place), found.value(place)) || differs;
        if (found.contains(place))
            m_problems.insert(place, found.value(place));
    }
    return differs;
}

bool LiveCheck::touchesLooseWires() const
{
    // Wires with neither end make one problem together.
    if (m_hasLooseWires)
        return !m_changedIds.isEmpty();
    return std::ranges::any_of(m_changedIds, [this](const QString& id) {
        return std::ranges::any_of(m_document.ids().wiresOf(id), [this](qsizetype index) {
            return isLoose(m_document.dungeon().wires[index], m_document.ids());
        });
    });
}

LiveCheck::Places LiveCheck::around(const Places& places) const
{
    const Dungeon& dungeon = m_document.dungeon();
    Places beside = places;
    for (const Place place : places) {
        for (const Direction side : allDirections) {
            if (contains(dungeon, place.moved(side)))
                beside.insert(place.moved(side));
        }
    }
    Places all = beside;
    for (const Place place : beside) {
        for (const int levelsDown : {-2, -1, 1, 2}) {
            if (const auto other = dungeon.placeBelow(place, levelsDown))
                all.insert(*other);
        }
    }
    return all;
}

Excerpt LiveCheck::linkedTo(Places places) const
{
    const Dungeon& dungeon = m_document.dungeon();
    const IdIndex& ids = m_document.ids();
    QList<Place> waiting(places.begin(), places.end());
    Excerpt excerpt{std::move(places), {}, {}};
    const auto reach = [&](Place place) {
        if (excerpt.places.insert(place).second)
            waiting.append(place);
    };
    const auto isPit = [&](Place place) { return dungeon.tileType(place).mechanism == MechanismKind::Pit; };
    QSet<QString> followed;
    while (!waiting.isEmpty()) {
        const Place place = waiting.takeLast();
        if (const auto below = dungeon.placeBelow(place); below && isPit(place))
            reach(*below);
        if (const auto above = dungeon.placeBelow(place, -1); above && isPit(*above))
            reach(*above);
        for (QStringList keys = ids.keysAt(place); !keys.isEmpty();) {
            const QString key = keys.takeLast();
            if (followed.contains(key))
                continue;
            followed.insert(key);
            std::ranges::for_each(ids.holdersOf(key), reach, &ObjectRef::place);
            std::ranges::for_each(ids.mentionersOf(key), reach);
            for (const qsizetype index : ids.wiresOf(key)) {
                excerpt.wires.insert(index);
                keys << nameKey(dungeon.wires[index].from) << nameKey(dungeon.wires[index].to);
            }
        }
    }
    return excerpt;
}

void LiveCheck::takeStock(const Survey& survey, const Places& places)
{
    for (const Place place : places) {
        add(m_totalStock, m_stock.take(place), -1);
        if (const auto stock = survey.stock.constFind(place); stock != survey.stock.cend())
            add(m_totalStock, *m_stock.insert(place, *stock), 1);
    }
    takeDemand(survey);
}

void LiveCheck::takeDemand(const Survey& survey)
{
    m_supply = survey.supply;
    for (const auto& [key, wanted] : survey.demand.asKeyValueRange())
        m_demand[key] = std::max(m_demand.value(key), wanted);
}

} // namespace dm::editor
