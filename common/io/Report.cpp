#include "common/io/Report.h"

#include <QCoreApplication>

#include <algorithm>

namespace dm {
namespace {

struct Reporter {
    Q_DECLARE_TR_FUNCTIONS(Reporter)
};

/// Such as "Crypt 1,2 4,2; Mine 0,7; and 3 more".
QString listPlaces(const Dungeon& dungeon, const QList<Place>& places)
{
    constexpr qsizetype mostShown = 8;
    QStringList levels;
    std::optional<int> last;
    for (const auto& [level, tile] : places.mid(0, mostShown)) {
        if (std::exchange(last, level) != level)
            levels.append(dungeon.levels[level].name.simplified() + ':');
        levels.last() += QString(" %1,%2").arg(tile.x).arg(tile.y);
    }
    if (places.size() > mostShown)
        levels.append(Reporter::tr("and %1 more").arg(places.size() - mostShown));
    return levels.join("; ");
}

} // namespace

void Report::add(Kind kind, const QString& message, std::optional<Place> place)
{
    if (!m_indices.contains(message)) {
        m_indices.insert(message, m_notes.size());
        m_notes.append({kind, message});
    }
    QList<Place>& places = m_notes[m_indices[message]].places;
    if (place && (places.isEmpty() || places.last() != *place))
        places.append(*place);
}

void Report::approximated(const QString& message, std::optional<Place> place)
{
    add(Kind::Approximated, message, place);
}

void Report::leftOut(const QString& message, std::optional<Place> place)
{
    add(Kind::LeftOut, message, place);
}

Report& Report::operator+=(const Report& more)
{
    for (const auto& [kind, message, places] : more.m_notes) {
        add(kind, message);
        m_notes[m_indices[message]].places += places;
    }
    return *this;
}

QList<Report::Note> Report::notes() const
{
    QList<Note> sorted = m_notes;
    std::ranges::stable_sort(sorted, {}, &Note::kind);
    for (Note& note : sorted) {
        std::ranges::sort(note.places);
        note.places.erase(std::ranges::unique(note.places).begin(), note.places.end());
    }
    return sorted;
}

QStringList Report::lines(const Dungeon& dungeon) const
{
    QStringList text;
    for (const auto& [kind, message, places] : notes()) {
        text.append(kind == Kind::Fact ? message : titleOf(kind) + ": " + message);
        if (!places.isEmpty())
            text.last() += " [" + listPlaces(dungeon, places) + ']';
    }
    return text;
}

QString Report::titleOf(Kind kind)
{
    const std::array titles{Reporter::tr("Summary"), Reporter::tr("Approximated"), Reporter::tr("Left out"),
                            Reporter::tr("Warning"), Reporter::tr("Error")};
    return titles[static_cast<size_t>(kind)];
}

} // namespace dm
