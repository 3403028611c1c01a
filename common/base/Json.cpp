#include "common/base/Json.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace dm {

Result<QJsonObject> parseJsonObject(const QByteArray& bytes, const QString& path)
{
    if (bytes.isEmpty())
        return FileError{path, 0, QCoreApplication::translate("Json", "the file is empty")};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        return FileError{path, static_cast<int>(bytes.left(error.offset).count('\n')) + 1,
                         QCoreApplication::translate("Json", "not JSON in UTF-8: %1").arg(error.errorString())};
    }
    if (!document.isObject())
        return FileError{path, 1, QCoreApplication::translate("Json", "a JSON object is expected")};
    return document.object();
}

QByteArray toJsonLines(const QJsonArray& objects)
{
    QByteArrayList lines;
    for (const auto& object : objects)
        lines.append("\n  " + QJsonDocument(object.toObject()).toJson(QJsonDocument::Compact));
    return '[' + lines.join(',') + "\n]";
}

QJsonArray toJson(const QRect& rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

} // namespace dm
