#pragma once

#include "common/catalog/Catalogs.h"

namespace dm {

/// The runes that the player has chosen so far: at most one from each row.
class RunePad {
public:
    explicit RunePad(const Catalogs& catalogs) : m_catalogs(catalogs)
    {
        for (RuneId id; const RuneType& rune : catalogs.runes.types()) {
            if (rune.row)
                m_rows[*rune.row].append(id);
            ++id.index;
        }
    }

    const QList<RuneId>& row(RuneRow which) const { return m_rows[which]; }
    std::optional<RuneId> chosenIn(RuneRow row) const { return m_chosen[row]; }
    bool isEmpty() const { return m_chosen == Choice(); }
    /// Whether there is enough to cast.
    bool isWhole() const { return m_chosen[RuneRow::Power] && m_chosen[RuneRow::Essence]; }

    /// The row that the keys choose from.
    RuneRow nextRow() const
    {
        if (!m_chosen[RuneRow::Power])
            return RuneRow::Power;
        return m_chosen[RuneRow::Essence] ? RuneRow::Form : RuneRow::Essence;
    }

    /// Their names, as Command::cast() takes them.
    QString spoken() const
    {
        QStringList names;
        for (const std::optional<RuneId> rune : m_chosen.values) {
            if (rune)
                names << m_catalogs.runes[*rune].name;
        }
        return names.join(' ');
    }

    /// Choosing a rune again takes it back. Whoever leaves out the power gets the one that was chosen last.
    void choose(RuneRow row, int index)
    {
        if (index >= m_rows[row].size())
            return;
        const RuneId rune = m_rows[row][index];
        if (row == RuneRow::Power)
            m_lastPower = index;
        else if (!m_chosen[RuneRow::Power] && !m_rows[RuneRow::Power].isEmpty())
            m_chosen[RuneRow::Power] = m_rows[RuneRow::Power][m_lastPower];
        m_chosen[row] = m_chosen[row] == rune ? std::nullopt : std::optional(rune);
    }

    void undo()
    {
        for (const RuneRow row : {RuneRow::Form, RuneRow::Essence, RuneRow::Power}) {
            if (std::exchange(m_chosen[row], std::nullopt))
                return;
        }
    }

    void clear() { m_chosen = {}; }

private:
    using Choice = PerEach<RuneRow, std::optional<RuneId>>;

    const Catalogs& m_catalogs;
    PerEach<RuneRow, QList<RuneId>> m_rows;
    Choice m_chosen;
    int m_lastPower = 0;
};

} // namespace dm
