#pragma once

#include "common/check/Contents.h"
#include "editor/document/Change.h"
#include "editor/document/parts/ObjectRef.h"
#include "editor/document/parts/PartScan.h"

namespace dm::editor {

/// Something that a search found.
struct SearchHit {
    ObjectRef object;
    ContentPath path; ///< To an item inside it; empty for the object itself.
    QString type;
    QString id;
    QString holder;       ///< The type of what it is in, if anything.
    QString words;        ///< The parameter that matched, or else its text.
    bool isExact = false; ///< The query is its id or its type.

    bool operator==(const SearchHit&) const = default;
};

/// All that has every word of a query in its type, its id or its parameters, in any letter case.
/// Bare floor, rock and wall are never found.
class Search {
public:
    /// Past this many it keeps only those that are exact, and at most as many again.
    static constexpr qsizetype mostHits = 10'000;

    Search() = default;
    /// Looks through a moment's worth of the dungeon. The rest is for findMore().
    Search(const Dungeon& dungeon, const QString& query);

    const PartScan& scan() const { return m_scan; }
    void findMore(const Dungeon& dungeon);
    /// Whether there were more than it has kept.
    bool isCutShort() const { return m_isCutShort; }
    /// Looks again at the tiles that changed. Returns whether the hits may be different.
    bool follow(const Dungeon& dungeon, const ChangeEvent& event);

    /// The exact ones first, and otherwise in order of place.
    QList<SearchHit> hits() const;
    const QMap<Place, QList<SearchHit>>& hitsByPlace() const { return m_hits; }

private:
    QList<SearchHit> take(Place place);
    void addAmong(const Catalogs& catalogs, const QList<Part>& parts);
    void consider(SearchHit hit, const TypeDef& type, const Params& params);
    void considerContents(const Catalogs& catalogs, const SearchHit& holder, const QList<Content>& contents);

    QString m_query;
    QStringList m_words;
    QMap<Place, QList<SearchHit>> m_hits;
    qsizetype m_count = 0;
    bool m_isCutShort = false;
    PartScan m_scan;
};

} // namespace dm::editor
