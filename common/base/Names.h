#pragma once

#include <QStringList>

namespace dm {

/// What two names share when they differ only in letter case and surrounding spaces.
inline QString nameKey(QStringView name)
{
    return name.trimmed().toString().toCaseFolded();
}

inline bool sameName(QStringView a, QStringView b)
{
    return a.trimmed().compare(b.trimmed(), Qt::CaseInsensitive) == 0;
}

/// The words of a list that is split by semicolons.
inline QStringList splitList(const QString& text)
{
    QStringList words;
    for (const QString& word : text.split(';')) {
        if (!word.trimmed().isEmpty())
            words.append(word.trimmed());
    }
    return words;
}

/// An author's words as a message shows them: in quotes, on one line, and cut short if they are long.
inline QString inQuotes(QStringView words)
{
    constexpr qsizetype longest = 60;
    QString shown = words.left(longest).toString().replace(u'\n', u' ');
    if (words.size() > longest)
        shown += "...";
    return '"' + shown + '"';
}

} // namespace dm
