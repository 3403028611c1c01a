#pragma once

#include "common/base/Result.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QXmlStreamReader>
#include <initializer_list>
#include <optional>

namespace dm {

/// Walks an XML file strictly, and remembers the first fault with its line.
/// After a fault there are no more elements, so a caller's loops end by themselves.
class DM_EXPORT XmlReader {
    Q_DECLARE_TR_FUNCTIONS(XmlReader)

public:
    XmlReader(const QByteArray& bytes, QString path);
    /// The file is open, and is read a block at a time.
    XmlReader(QIODevice& file, QString path);

    /// Moves to the current element's next child, or returns false at its end. Text between elements is a fault.
    bool nextChild();
    /// The same for an element that may hold text as well, which is appended to `text`.
    bool nextChild(QString& text);
    /// Reads to the end of the current element, whatever it holds.
    void skipElement();
    /// Reads to the end of the current element, which may hold only text.
    QString readText();
    /// Reads to the end of the current element, which may hold nothing.
    void readEmpty();
    /// Reads the rest of the file for its faults alone. Nesting deeper than `maxDepth` is one.
    void skipRest(int maxDepth);

    bool isAt(QStringView element) const { return m_xml.name() == element; }
    int line() const { return static_cast<int>(m_xml.lineNumber()); }

    bool has(QStringView attribute) const;
    /// Empty if it is left out.
    QString optional(QStringView attribute) const { return valueOf(attribute).toString(); }
    QString required(QStringView attribute) { return filled(attribute).toString(); }
    /// A required whole number; `min` after a fault.
    int number(QStringView attribute, int min, int max);
    /// Any other attribute is a fault, because saving would lose it.
    void allowOnly(std::initializer_list<QStringView> attributes);

    void fail(const QString& cause) { fail(line(), cause); }
    void fail(int faultyLine, const QString& cause) { fail({m_path, faultyLine, cause}); }
    void fail(const FileError& error);
    void failUnexpectedElement();
    bool hasFailed() const { return m_fault.has_value(); }
    const std::optional<FileError>& fault() const { return m_fault; }

private:
    /// It ends early if the task is cancelled, since one text may take seconds to read.
    class Buffer : public QBuffer {
    protected:
        qint64 readData(char* bytes, qint64 most) override;
    };

    void begin(QIODevice& file);
    QStringView valueOf(QStringView attribute) const;
    QStringView filled(QStringView attribute);
    QXmlStreamReader::TokenType nextToken();
    void failAsParserSays();

    QString m_path;
    Buffer m_buffer;
    QXmlStreamReader m_xml;
    QXmlStreamAttributes m_attributes;
    std::optional<FileError> m_fault;
};

} // namespace dm
