#include "common/check/Inspection.h"

#include "common/base/Task.h"

#include <algorithm>
#include <numeric>

namespace dm {
namespace {

QList<qsizetype> wiresIn(const Dungeon& dungeon, const Excerpt* excerpt)
{
    if (excerpt)
        return {excerpt->wires.begin(), excerpt->wires.end()};
    QList<qsizetype> all(dungeon.wires.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

} // namespace

Inspection::Inspection(const Dungeon& inspected, const ArtLibrary& pictures, const Excerpt* excerpt)
    : dungeon(inspected), art(pictures), parts(excerpt ? partsAt(inspected, excerpt->places) : partsOf(inspected)),
      wires(wiresIn(inspected, excerpt)), elsewhere(excerpt ? excerpt->elsewhere : Supply())
{
    for (const Part& part : parts) {
        Task::leaveIfCancelled();
        if (!part.details.id.isEmpty() && !partCalled(part.details.id))
            m_partsById.insert(nameKey(part.details.id), &part);
        if (part.type->mechanism != MechanismKind::None)
            m_partsByKind[part.type->mechanism].append(&part);
        if (part.type->mechanism == MechanismKind::Store)
            m_stores.insert(part.place);
    }
    connectWires();
    surveyChangers();
}

void Inspection::connectWires()
{
    for (const qsizetype index : wires) {
        Task::leaveIfCancelled();
        const Wire& wire = dungeon.wires[index];
        const Part* source = partCalled(wire.from);
        const Part* target = partCalled(wire.to);
        if (!source || !target)
            continue;
        const auto cue = terminals(*source).cueNamed(wire.event);
        const auto action = terminals(*target).actionNamed(wire.action);
        if (!cue || !action)
            continue;
        m_connections.append({index, source, *cue, target, *action, wire.delay});
        m_connectionsTo[target].append(m_connections.last());
    }
}

void Inspection::surveyChangers()
{
    for (const Part* changer : mechanisms(MechanismKind::TileChanger)) {
        const TileType* type = dungeon.catalogs.tiles.find(settings(*changer).text(u"Tile"));
        if (!type)
            continue;
        for (const Site site : sitesChangedBy(*changer)) {
            m_changes.insert(site, type->mechanism);
            if (type->behaviour != TileBehaviour::Rock)
                m_dugOut.insert(site.place);
        }
    }
    for (const Part* changer : mechanisms(MechanismKind::WallChanger)) {
        const WallType* type = dungeon.catalogs.walls.find(settings(*changer).text(u"Wall"));
        if (!type)
            continue;
        for (const Site site : sitesChangedBy(*changer))
            m_changes.insert(site, type->mechanism);
    }
}

void Inspection::forEachThings(const std::function<void(Place, const Things&)>& visit) const
{
    std::optional<Place> last;
    for (const Part& part : parts) {
        if (std::exchange(last, part.place) != part.place)
            visit(part.place, dungeon.levels[part.place.level].things(part.place.tile));
    }
}

QList<Site> Inspection::sitesChangedBy(const Part& changer) const
{
    const std::optional<Site> target = targetOf(changer);
    if (!target)
        return {};
    const Settings set = settings(changer);
    if (set.kind() == MechanismKind::TileChanger)
        return {Site{target->place}};
    const Direction side = target->side.value_or(directionNamed(set.text(u"Side")).value_or(Direction::North));
    QList<Site> faces{Site{target->place, side}};
    if (set.flag(u"bothFaces"))
        faces.append({target->place.moved(side), opposite(side)});
    return faces;
}

const Terminals& Inspection::terminals(const Part& part)
{
    const Settings set = settings(part);
    const QString rules = set.kind() == MechanismKind::StateMachine ? set.text(u"Rules") : QString();
    return m_terminals.try_emplace({set.kind(), rules}, set).first->second;
}

std::optional<Site> Inspection::targetOf(const Part& part) const
{
    const QString id = settings(part).text(u"Target");
    if (id.isEmpty())
        return Site{part.place};
    const Part* target = partCalled(id);
    return target ? std::optional(target->site()) : std::nullopt;
}

bool Inspection::isAskedTo(const Part& part, const QList<Action>& actions) const
{
    return std::ranges::any_of(connectionsTo(part),
                               [&](const Connection& each) { return actions.contains(each.action); });
}

bool Inspection::mayBe(Site site, MechanismKind kind) const
{
    const MechanismKind authored = site.side
                                       ? dungeon.wallType(site.place.level, {site.place.tile, *site.side}).mechanism
                                       : dungeon.tileType(site.place).mechanism;
    return authored == kind || m_changes.contains(site, kind);
}

QString Inspection::describe(Place place) const
{
    return tr("%1,%2 on %3")
        .arg(QString::number(place.tile.x), QString::number(place.tile.y), dungeon.levels[place.level].name);
}

QString Inspection::listOf(const QStringList& names, qsizetype most)
{
    QStringList listed = names.mid(0, most);
    if (names.size() > most)
        listed.append(tr("and others"));
    return listed.join(", ");
}

void Inspection::error(const char* rule, const QString& message, std::optional<Place> place, std::optional<Fix> fix)
{
    found.problems.append({Severity::Error, rule, message, place, std::move(fix)});
}

void Inspection::warning(const char* rule, const QString& message, std::optional<Place> place, std::optional<Fix> fix)
{
    found.problems.append({Severity::Warning, rule, message, place, std::move(fix)});
}

} // namespace dm
