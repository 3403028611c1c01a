#pragma once

#include "common/check/Contents.h"
#include "editor/document/Change.h"
#include "editor/document/parts/ObjectRef.h"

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
    Search() = default;
    Search(const Dungeon& dungeon, const QString& query);

    /// Looks again at the tiles that changed. Returns whether the hits may be different.
    bool follow(const Dungeon& dungeon, const ChangeEvent& event);

    /// The exact ones first, and otherwise in order of place.
    QList<SearchHit> hits() const;
    const QMap<Place, QList<SearchHit>>& hitsByPlace() const { return m_hits; }

private:
    void addAmong(const Catalogs& catalogs, const QList<Part>& parts);
    void consider(SearchHit hit, const TypeDef& type, const Params& params);
    void considerContents(const Catalogs& catalogs, const SearchHit& holder, const QList<Content>& contents);

    QString m_query;
    QStringList m_words;
    QMap<Place, QList<SearchHit>> m_hits;
};

} // namespace dm::editor
