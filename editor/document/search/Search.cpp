#include "editor/document/search/Search.h"

#include <algorithm>

namespace dm::editor {
namespace {

bool holdsWords(const ParamDef& param)
{
    return param.type != ParamType::Bool && param.type != ParamType::Int && param.type != ParamType::Enum;
}

bool isDoorSide(const Catalogs& catalogs, const Part& part)
{
    const WallType* wall = part.kind == PartKind::Wall ? catalogs.walls.find(part.type->name) : nullptr;
    return wall && wall->behaviour == WallBehaviour::DoorSide;
}

/// The names and values of the parameters that hold words, those that no catalog declares included.
QList<std::pair<QString, QString>> wordsIn(const TypeDef& type, const Params& params)
{
    QList<std::pair<QString, QString>> texts;
    for (const ParamDef& param : type.params) {
        if (holdsWords(param))
            texts.append({param.name, toText(params.value(param))});
    }
    for (const Params::Entry& entry : params.entries()) {
        if (!type.param(entry.name))
            texts.append({entry.name, toText(entry.value)});
    }
    return texts;
}

} // namespace

Search::Search(const Dungeon& dungeon, const QString& query)
    : m_query(query.simplified()), m_words(m_query.split(' ', Qt::SkipEmptyParts))
{
    if (m_words.isEmpty())
        return;
    m_scan = {0, static_cast<int>(dungeon.levels.size())};
    findMore(dungeon);
}

void Search::findMore(const Dungeon& dungeon)
{
    const QList<Part> parts = m_scan.next(dungeon);
    // An edit may have had them looked at already.
    for (const Part& part : parts)
        take(part.place);
    addAmong(dungeon.catalogs, parts);
}

QList<SearchHit> Search::take(Place place)
{
    QList<SearchHit> taken = m_hits.take(place);
    m_count -= taken.size();
    return taken;
}

bool Search::follow(const Dungeon& dungeon, const ChangeEvent& event)
{
    if (m_words.isEmpty())
        return false;
    if (event.isSweeping()) {
        *this = Search(dungeon, m_query);
        return true;
    }
    const std::set<Place> places(event.cells.begin(), event.cells.end());
    QMap<Place, QList<SearchHit>> before;
    for (const Place place : places)
        before.insert(place, take(place));
    addAmong(dungeon.catalogs, partsAt(dungeon, places));
    // There is room now for some of those that were left out.
    if (m_isCutShort && m_count < mostHits / 2) {
        *this = Search(dungeon, m_query);
        return true;
    }
    return std::ranges::any_of(places, [&](Place place) { return before[place] != m_hits.value(place); });
}

QList<SearchHit> Search::hits() const
{
    QList<SearchHit> all;
    for (const QList<SearchHit>& some : m_hits)
        all += some;
    std::ranges::stable_partition(all, &SearchHit::isExact);
    return all;
}

void Search::addAmong(const Catalogs& catalogs, const QList<Part>& parts)
{
    std::optional<ObjectRef> last;
    for (const Part& part : parts) {
        const bool isNextOfItsKind =
            last && last->place == part.place && last->kind == part.kind && part.kind != PartKind::Wall;
        last = {part.kind, part.place, part.side, isNextOfItsKind ? last->index + 1 : 0};
        // A door is found once, by its tile.
        if (part.details.isEmpty() && isDoorSide(catalogs, part))
            continue;
        const SearchHit hit{*last, {}, part.type->name, part.details.id, {}, {}};
        consider(hit, *part.type, part.details.params);
        considerContents(catalogs, hit, part.details.contents);
    }
}

void Search::consider(SearchHit hit, const TypeDef& type, const Params& params)
{
    const auto texts = wordsIn(type, params);
    for (const QString& word : std::as_const(m_words)) {
        const auto hasWord = [&word](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
        if (hasWord(hit.type) || hasWord(hit.id))
            continue;
        const auto found = std::ranges::find_if(texts, hasWord, &std::pair<QString, QString>::second);
        if (found == texts.end())
            return;
        hit.words = found->first + ": " + found->second.simplified();
    }
    if (hit.words.isEmpty())
        hit.words = nameIn(type, params, ParamType::Text).simplified();
    hit.isExact = sameName(hit.id, m_query) || sameName(hit.type, m_query);
    if (m_count >= (hit.isExact ? 2 : 1) * mostHits) {
        m_isCutShort = true;
        return;
    }
    ++m_count;
    m_hits[hit.object.place].append(hit);
}

void Search::considerContents(const Catalogs& catalogs, const SearchHit& holder, const QList<Content>& contents)
{
    for (qsizetype index = 0; index < contents.size(); ++index) {
        const ItemType& type = catalogs.items[contents[index].type];
        const SearchHit hit{holder.object, holder.path + ContentPath{index}, type.name, {}, holder.type, {}};
        consider(hit, type, contents[index].params);
        considerContents(catalogs, hit, contents[index].contents);
    }
}

} // namespace dm::editor
