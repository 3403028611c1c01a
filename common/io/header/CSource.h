#pragma once

#include <QByteArrayList>
#include <QSet>
#include <QString>

namespace dm {

/// Writes C that is plain ASCII and draws no warning, whatever the texts in it. In the code that it is given, `@`
/// stands for the prefix in lower case and `$` for it in upper case.
class CSource {
public:
    explicit CSource(const QString& stem);

    void add(const QByteArray& code);
    /// An expression for the text in UTF-8. It may add an array, so ask for it before its table is added.
    QByteArray text(const QString& words);
    /// An enum's constant for that name, unlike any before it.
    QByteArray constant(const char* family, const QString& name);

    /// A table of structs. It has one row more, of zeros, since C has no empty arrays.
    void addTable(const QByteArray& declaration, const QList<QByteArrayList>& rows, const QByteArrayList& zeros);
    void addNumbers(const QByteArray& declaration, const QList<int>& numbers, qsizetype perLine);

    QByteArray bytes() const;

private:
    QByteArray m_prefix;
    QByteArray m_code;
    QSet<QByteArray> m_constants;
    int m_longTexts = 0;
};

} // namespace dm
