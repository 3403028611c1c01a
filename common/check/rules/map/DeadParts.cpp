#include "common/check/Inspection.h"
#include "common/wiring/Hand.h"

#include <algorithm>

namespace dm {
namespace {

/// The parameter without which a device of this kind has nothing to show or make, if there is one.
QStringView essenceOf(MechanismKind kind)
{
    switch (kind) {
        using enum MechanismKind;
    case Message:
        return u"Text";
    case Sound:
        return u"Sound";
    case Spawner:
        return u"Item";
    case TileChanger:
        return u"Tile";
    case WallChanger:
        return u"Wall";
    case FloorDecoration:
    case WallDecoration:
        return u"Ornate";
    default:
        return {};
    }
}

QString whyUnseen(const Inspection& inspection, const Part& decoration)
{
    const Place place = decoration.place;
    if (inspection.staysRock(place))
        return Inspection::tr("is in solid rock, where nobody sees it. Move it to the tile that it is seen from.");
    if (decoration.type->mechanism == MechanismKind::FloorDecoration)
        return {};
    const Direction side = directionNamed(inspection.settings(decoration).text(u"Side")).value_or(Direction::North);
    if (inspection.behaviour(place.level, {place.tile, side}) != WallBehaviour::Open ||
        inspection.changersOf({place, side}) > 0)
        return {};
    return Inspection::tr("has no wall to hang on: its %1 side is open. Move it, or change its Side.")
        .arg(nameOf(side));
}

/// Whether the site always is what the changer would make of it, which has its type's defaults.
bool isAlreadyMade(const Inspection& inspection, const Settings& changer, Site site)
{
    const Catalogs& catalogs = inspection.dungeon.catalogs;
    const Level& level = inspection.dungeon.levels[site.place.level];
    const TilePos tile = site.place.tile;
    if (inspection.changersOf(site) > 1)
        return false;
    if (!site.side)
        return catalogs.tiles.idOf(changer.text(u"Tile")) == level.tile(tile) && level.details(tile).params.isEmpty();
    const FacePos face{tile, *site.side};
    return catalogs.walls.idOf(changer.text(u"Wall")) == level.wall(face) && level.details(face).params.isEmpty();
}

QString whyNoChange(const Inspection& inspection, const Part& changer)
{
    QList<Site> sites = inspection.sitesChangedBy(changer);
    if (sites.isEmpty())
        return {};
    sites.removeIf([&](Site site) { return site.side && inspection.staysRock(site.place); });
    if (sites.isEmpty())
        return Inspection::tr("works on a face in solid rock. Give it a Target, or move it to the wall.");
    const Settings settings = inspection.settings(changer);
    if (std::ranges::all_of(sites, [&](Site site) { return isAlreadyMade(inspection, settings, site); }))
        return Inspection::tr("changes nothing, since its target is %1 already. Choose another type or Target.")
            .arg(settings.text(essenceOf(settings.kind())));
    if (!inspection.isAskedTo(changer, {Action::Fire, Action::Toggle}))
        return Inspection::tr("changes nothing, since no wire fires it. Wire something to it.");
    return {};
}

/// The rest of a sentence about the part, or empty if it can do its job.
QString whyDead(const Inspection& inspection, const Part& part)
{
    using enum MechanismKind;
    const MechanismKind kind = part.type->mechanism;
    const QStringView essence = essenceOf(kind);
    if (!essence.isEmpty() && inspection.settings(part).text(essence).trimmed().isEmpty())
        return Inspection::tr("has no %1, so it does nothing. Give it one.").arg(essence);
    const Settings settings = inspection.settings(part);
    if (kind == UseTrigger && fromWord<Hand>(settings.text(u"Hand")) == Hand::TheItem &&
        settings.text(u"Item").isEmpty())
        return Inspection::tr("asks for the item, but has no Item. Give it one.");
    if (kind == FloorDecoration || kind == WallDecoration || kind == UseTrigger)
        return whyUnseen(inspection, part);
    if (kind == TileChanger || kind == WallChanger)
        return whyNoChange(inspection, part);
    return {};
}

} // namespace

void checkDeadParts(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        if (const QString why = whyDead(inspection, part); !why.isEmpty())
            inspection.warning("dead-part", Inspection::tr("This %1 %2").arg(part.type->name, why), part.place);
    }
}

} // namespace dm
