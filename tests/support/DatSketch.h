#pragma once

#include "common/map/Geometry.h"

#include <QMap>
#include <QStringList>
#include <QSysInfo>

#include <array>

namespace dm::test {

/// A sensor's record, in the terms of the format's description.
struct DatSensor {
    enum Effect : std::uint8_t { Set, Clear, Toggle, Hold };

    int type = 0;
    int data = 0;
    Effect effect = Set;
    TilePos target = {};
    int targetFace = 0;
    int delay = 0;
    int ornament = -1; ///< Its number in the game.
    bool isOnce = false;
    bool isInverted = false;
    std::optional<int> local = {}; ///< The bits in place of the target.
};

/// Writes DUNGEON.DAT files, with no help from the code that reads them.
class DatSketch {
public:
    enum Kind : std::uint8_t {
        Door,
        Teleporter,
        Text,
        Sensor,
        Group,
        Weapon,
        Armour,
        Scroll,
        Potion,
        Container,
        Other
    };

    /// `#` wall, `.` floor, `|` a shut door walked east-west, `-` one walked north-south, `o` an open pit, `>` and `<`
    /// stairs down and up, `t` an active teleporter, `f` a shut false wall, `i` an illusory one.
    /// What follows is put on this map.
    DatSketch& map(const QStringList& rows, std::optional<int> depth = {}, TilePos offset = {});
    DatSketch& start(TilePos pos, Direction facing);
    DatSketch& square(TilePos pos, int byte);

    /// `words` are those after the link. Returns the reference.
    int record(Kind kind, const QList<int>& words);
    int list(const QList<int>& references);
    int textRecord(const QString& words, bool isVisible);
    DatSketch& put(TilePos pos, int reference, int cell = 0);

    DatSketch& sensor(TilePos pos, int cell, const DatSensor& sensor);
    DatSketch& text(TilePos pos, int cell, const QString& words, bool isVisible = true)
    {
        return put(pos, textRecord(words, isVisible), cell);
    }
    DatSketch& item(TilePos pos, int cell, Kind kind, int type) { return put(pos, record(kind, {type}), cell); }

    QByteArray bytes(QSysInfo::Endian order = QSysInfo::BigEndian, bool hasChecksum = false) const;
    static QByteArray compressed(const QByteArray& plain, QSysInfo::Endian order);
    /// As MINI.DAT holds it, with the generators at these places recharging.
    QByteArray inSavedGame(Pose party, const QList<Place>& recharging = {}) const;

private:
    struct Map {
        int depth = 0;
        TilePos offset;
        int width = 0;
        int height = 0;
        QMap<std::pair<int, int>, int> squares = {}; ///< By x and y, which is the file's order.
        QMap<std::pair<int, int>, QList<int>> things = {};
        QList<int> wallOrnaments = {};
        QList<int> floorOrnaments = {};
    };

    QList<Map> m_maps;
    std::array<QList<QList<int>>, 16> m_records;
    QList<int> m_text;
    int m_start = 0;
};

} // namespace dm::test
