#include "common/io/dat/sensors/Face.h"

namespace dm::dat {

Face::Face(Worksite& worksite, Switchboard& switchboard, Place square, Direction ofSquare)
    : site(worksite), board(switchboard), wall(square), side(ofSquare), front(wall.moved(side)),
      sensors(those(site.file.at(wall).sensors, [this](const Sensor& sensor) { return sensor.face == side; })),
      objects(those(site.file.at(wall).objects,
                    [this](const Object& object) { return object.cell == static_cast<int>(side); })),
      texts(those(site.file.at(wall).texts, [this](const Text& text) { return text.face == side; })),
      rotation(site, wall, sensors, isSeen() && showsAlcove(true) && showsAlcove(false)), look(firstLook())
{
}

Role Face::firstLook() const
{
    const std::optional<int> random =
        texts.isEmpty() ? site.file.at(wall).randomOrnaments[static_cast<size_t>(side)] : std::nullopt;
    return isSeen() ? site.ornament(site.roles.walls, sensors.isEmpty() ? random : sensors.last().ornament, front)
                    : Role();
}

bool Face::isSeen() const
{
    return !site.file.at(front).isWall() &&
           site.dungeon.wallType(front.level, {front.tile, seenOn()}).behaviour != WallBehaviour::DoorSide;
}

MechanismKind Face::kindOf(const Role& ornament) const
{
    const WallType* type = site.dungeon.catalogs.walls.find(ornament.as);
    return type ? type->mechanism : MechanismKind::None;
}

bool Face::isAlcove(const Role& ornament) const
{
    // A bracket changes its look with what it holds, and an alcove shows the items themselves.
    const WallType* type = site.dungeon.catalogs.walls.find(ornament.as);
    return type && (type->mechanism == MechanismKind::Altar ||
                    (type->mechanism == MechanismKind::Alcove && type->activeLook.isEmpty()));
}

bool Face::isAlcove(const Sensor& sensor) const
{
    return isAlcove(site.roles.walls.value(sensor.ornament.value_or(-1)));
}

bool Face::showsAlcove(bool does) const
{
    return std::ranges::any_of(sensors, [&](const Sensor& sensor) { return isAlcove(sensor) == does; });
}

std::optional<QString> Face::fit(const QString& type, const Values& values)
{
    if (!isFree())
        return std::nullopt;
    m_isFitted = true;
    return site.setWall({front, seenOn()}, type, values);
}

void Face::leaveOutCrowded() const
{
    site.leaveOutSensor(isSeen() ? tr("A sensor on a face that has no room for another fitting.")
                                 : tr("A sensor on a face that is hidden by a wall or a door's frame."),
                        wall);
}

} // namespace dm::dat
