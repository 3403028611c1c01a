#pragma once

#include "common/base/Export.h"

#include <QByteArray>
#include <QIODevice>
#include <QList>
#include <QString>
#include <string>

namespace dm {

/// Writes indented UTF-8 XML that reads back as it was given. QXmlStreamWriter will not do: it lets a carriage
/// return turn into a line feed, and its layout is not promised to stay the same between versions of Qt.
class DM_EXPORT XmlWriter {
public:
    /// `element` must outlive its end(), as a literal does.
    void begin(const char* element);
    void attribute(const char* name, QStringView value);
    void attribute(const char* name, int value);
    void end();
    /// Ends the element that was just begun, with this text inside.
    void endWithText(QStringView text);
    /// A whole element whose text needs no escaping.
    void plainElement(const char* element, const QByteArray& ascii);

    QByteArray bytes() const { return QByteArray::fromStdString(m_bytes); }
    /// Hands over the bytes so far, and forgets them.
    void drainInto(QIODevice& file);

    /// The text with U+FFFD for each character that XML cannot hold.
    static QString storable(QStringView text);

private:
    void indent();
    void appendEscaped(QStringView text, bool isAttribute);

    /// It appends a short piece in fewer steps than a QByteArray.
    std::string m_bytes = R"(<?xml version="1.0" encoding="UTF-8"?>)"
                          "\n";
    QList<const char*> m_open;
    bool m_isInTag = false;
};

} // namespace dm
