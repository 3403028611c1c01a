#include "game/view/table/ViewTable.h"

#include "common/base/Files.h"
#include "common/base/Json.h"

#include <QCoreApplication>
#include <algorithm>

namespace dm {
namespace {

constexpr qint64 largestFile = qint64{1} << 20;

constexpr std::array<const char*, slotCount> slotNames{
    "floor",           "ceiling",     "front-wall",   "left-wall",      "right-wall",      "left-post",
    "right-post",      "beam",        "floor-ornate", "front-ornate",   "left-ornate",     "right-ornate",
    "front-jamb",      "left-jamb",   "right-jamb",   "leaf",           "leaf-ornate",     "frame-top",
    "frame-left",      "frame-right", "door-button",  "back-left-item", "back-right-item", "front-left-item",
    "front-right-item"};

QRect rectFrom(const QJsonValue& json)
{
    return {json[0].toInt(), json[1].toInt(), json[2].toInt(), json[3].toInt()};
}

} // namespace

Result<ViewTable> ViewTable::load(const QString& path)
{
    const auto bytes = readFile(path, largestFile);
    const auto root = bytes ? parseJsonObject(*bytes, path) : bytes.error();
    if (!root)
        return root.error();

    ViewTable table;
    int number = 0;
    for (const QJsonValue json : root->value("pieces").toArray()) {
        ++number;
        const ViewCell cell{json["column"].toInt(-1), json["row"].toInt(-1)};
        const auto* slot = std::ranges::find(slotNames, json["slot"].toString());
        Piece piece{json["role"].toString(), rectFrom(json["box"]), rectFrom(json["clip"]), json["flipped"].toBool()};
        if (std::ranges::count(cellsInPaintOrder, cell) == 0 || slot == slotNames.end() || piece.box.isEmpty() ||
            !QRect({}, viewSize).contains(piece.clip)) {
            const QString cause =
                QCoreApplication::translate("ViewTable", "piece %1 has a bad cell, slot, box or clip");
            return FileError{path, 0, cause.arg(number)};
        }
        table.setPiece(cell, static_cast<Slot>(slot - slotNames.begin()), std::move(piece));
    }
    return table;
}

QByteArray ViewTable::toJson() const
{
    QJsonArray list;
    for (const ViewCell cell : cellsInPaintOrder) {
        for (size_t slot = 0; slot < slotCount; ++slot) {
            if (const Piece* found = piece(cell, static_cast<Slot>(slot))) {
                list.append(QJsonObject{{"column", cell.column},
                                        {"row", cell.row},
                                        {"slot", slotNames[slot]},
                                        {"role", found->role},
                                        {"box", dm::toJson(found->box)},
                                        {"clip", dm::toJson(found->clip)},
                                        {"flipped", found->flipped}});
            }
        }
    }
    return R"({"pieces":)" + toJsonLines(list) + "}\n";
}

const Piece* ViewTable::piece(ViewCell cell, Slot slot) const
{
    const std::optional<Piece>& found = m_pieces[indexOf(cell, slot)];
    return found ? &*found : nullptr;
}

void ViewTable::setPiece(ViewCell cell, Slot slot, Piece piece)
{
    m_pieces[indexOf(cell, slot)] = std::move(piece);
}

size_t ViewTable::indexOf(ViewCell cell, Slot slot)
{
    const int cellIndex = cell.row * ViewCell::columns + cell.column;
    return static_cast<size_t>(cellIndex) * slotCount + static_cast<size_t>(slot);
}

} // namespace dm
