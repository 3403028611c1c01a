#pragma once

#include "common/io/dat/Cast.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace dm::dat {

/// Parameters by name. One that the type lacks is passed over.
using Values = std::vector<std::pair<QStringView, ParamValue>>;

/// A mechanism's id with one of its events or actions.
struct Pin {
    QString id;
    QString word;

    bool operator==(const Pin&) const = default;
};
using Pins = QList<Pin>;

/// The dungeon while it is being made from a file, and all that the work on it shares.
class Worksite {
    Q_DECLARE_TR_FUNCTIONS(Worksite)

public:
    const File& file;
    const Roles& roles;
    const Cast& cast;
    Dungeon& dungeon;
    Report& report;
    std::set<QString> ids = {};
    int sensorsLeftOut = 0;

    Level& level(Place place) const { return dungeon.levels[place.level]; }

    /// Those that make a mechanism return its new id, such as "door-1-5-9".
    QString setTile(Place place, const QString& type, const Values& values = {});
    QString setWall(Site face, const QString& type, const Values& values = {});
    QString addDevice(Place place, const QString& type, const Values& values = {});
    void addItem(Place place, const Object& object, std::optional<Direction> alcove = {});
    /// The id of the tile, which is given one if need be.
    QString idOfTile(Place place);
    QString newId(const QString& type, Place place);

    QList<Content> contentsOf(const QList<Object>& objects, Place place) const;
    /// Empty for a code that no item has.
    QString itemWithCode(int code) const { return cast.itemsByCode.value(code); }
    /// The role of an ornament, if there is one. One that we have no picture for is reported.
    Role ornament(const QMap<int, Role>& table, std::optional<int> number, Place place) const;

    void wire(const Pin& event, const Pin& action, int delay = 0) const;
    void wire(const Pins& events, const Pin& action, int delay = 0) const;

    void leaveOutSensor(const QString& message, Place place);

    static Params paramsOf(const TypeDef& type, const Values& values);
};

} // namespace dm::dat
