#pragma once

#include "common/map/Dungeon.h"

namespace dm {

/// What a conversion has to say. Each thing is said once, with all the places where it holds.
class DM_EXPORT Report {
public:
    enum class Kind : std::uint8_t { Fact, Approximated, LeftOut, Warning, Error };

    struct Note {
        Kind kind = Kind::Fact;
        QString message;
        QList<Place> places = {};
    };

    void add(Kind kind, const QString& message, std::optional<Place> place = {});
    void approximated(const QString& message, std::optional<Place> place = {});
    void leftOut(const QString& message, std::optional<Place> place = {});

    Report& operator+=(const Report& more);

    bool isEmpty() const { return m_notes.isEmpty(); }
    bool has(Kind kind) const { return std::ranges::count(m_notes, kind, &Note::kind) > 0; }
    /// By kind, and then in the order in which they were first said.
    QList<Note> notes() const;
    /// A line for each note, with its first few places.
    QStringList lines(const Dungeon& dungeon) const;

    /// Such as "Left out".
    static QString titleOf(Kind kind);

private:
    QList<Note> m_notes;
    QHash<QString, qsizetype> m_indices; ///< By message.
};

/// The words that JSON uses.
constexpr auto wordsOf(Report::Kind /*any*/)
{
    return std::array{"fact", "approximated", "left-out", "warning", "error"};
}

/// A dungeon that was read from any format.
struct Import {
    Dungeon dungeon;
    Report report = {};
};

struct Export {
    Report report = {};
    bool isWritten = true; ///< False if the dungeon's errors, which are in the report, stopped it.
};

} // namespace dm
