#include "common/art/SpriteSheet.h"

#include "common/art/cutter/Cutting.h"
#include "common/base/Json.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace dm {
namespace {

struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

std::optional<SpriteSheet::Frame> readFrame(const QJsonObject& json)
{
    bool valid = true;
    const auto number = [&](const char* key, int least, std::optional<int> fallback = {}) {
        const int value = !json.contains(key) && fallback ? *fallback : json[key].toInt(least - 1);
        valid = valid && value >= least && value <= limits::sheetNumber;
        return valid ? value : least;
    };
    SpriteSheet::Frame frame{{number("x", 0), number("y", 0), number("w", 1), number("h", 1)}, {}, number("t", 1, 1)};
    if (json.contains("dx") || json.contains("dy"))
        frame.offset = QPoint(number("dx", -limits::sheetNumber, 0), number("dy", -limits::sheetNumber, 0));
    return valid ? std::optional(frame) : std::nullopt;
}

QJsonObject writeFrame(const SpriteSheet::Frame& frame)
{
    QJsonObject json{
        {"x", frame.rect.x()}, {"y", frame.rect.y()}, {"w", frame.rect.width()}, {"h", frame.rect.height()}};
    if (frame.offset) {
        json["dx"] = frame.offset->x();
        json["dy"] = frame.offset->y();
    }
    return json;
}

QJsonObject writeObject(const SpriteSheet::Object& object)
{
    if (object.frames.size() == 1) {
        QJsonObject json = writeFrame(object.frames.first());
        json["name"] = object.name;
        return json;
    }
    QJsonArray frames;
    for (const SpriteSheet::Frame& frame : object.frames) {
        QJsonObject json = writeFrame(frame);
        json["t"] = frame.ticks;
        frames.append(json);
    }
    return {{"name", object.name}, {"animate", true}, {"frames", frames}};
}

} // namespace

Result<SpriteSheet> SpriteSheet::fromJson(const QByteArray& bytes, const QString& path)
{
    const auto root = parseJsonObject(bytes, path);
    if (!root)
        return root.error();
    SpriteSheet sheet{root->value("source").toString(), {}, root->value("stamp").toString()};
    if (sheet.source.isEmpty() || !root->value("objects").isArray())
        return FileError{path, 0, Sheet::tr(R"(a sheet needs a "source" picture and a list of "objects")")};

    for (const auto& value : root->value("objects").toArray()) {
        const QJsonObject json = value.toObject();
        Object object{json["name"].toString(), {}};
        for (const auto& frameJson : json.contains("frames") ? json["frames"].toArray() : QJsonArray{json}) {
            const auto frame = readFrame(frameJson.toObject());
            if (!frame) {
                return FileError{path, 0,
                                 Sheet::tr("\"%1\" needs whole numbers up to %2: x and y from 0, and w, h and t from 1")
                                     .arg(object.name, QString::number(limits::sheetNumber))};
            }
            object.frames.append(*frame);
        }
        if (object.name.isEmpty() || object.frames.isEmpty())
            return FileError{path, 0, Sheet::tr("object %1 lacks a name or frames").arg(sheet.objects.size() + 1)};
        if (!json["animate"].toBool(true))
            object.frames.resize(1);
        sheet.objects.append(object);
    }
    return sheet;
}

QByteArray SpriteSheet::toJson() const
{
    QJsonArray list;
    for (const Object& object : objects)
        list.append(writeObject(object));
    QJsonObject keys{{"source", source}};
    if (!stamp.isEmpty())
        keys["stamp"] = stamp;
    const QByteArray head = QJsonDocument(keys).toJson(QJsonDocument::Compact).chopped(1);
    return head + ",\"objects\":" + toJsonLines(list) + "}\n";
}

} // namespace dm
