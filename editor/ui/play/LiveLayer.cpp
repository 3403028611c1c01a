#include "editor/ui/play/LiveLayer.h"

#include "editor/document/edits/RailEdits.h"
#include "editor/tools/picking/Picking.h"
#include "editor/tools/picking/TileLayout.h"
#include "editor/ui/map/painters/LevelPainter.h"
#include "editor/ui/map/painters/LinkPainter.h"
#include "editor/ui/map/painters/RailPainter.h"
#include "editor/ui/style/Theme.h"

#include <QPainterPath>

namespace dm::editor {
namespace {

constexpr int flashTicks = 30;
constexpr qsizetype mostSparks = 100;

/// Whether being on is something that the map's usual picture of it does not show.
bool hasLamp(const Mechanism& mechanism)
{
    return !mechanism.as<Door>() && !mechanism.as<Pit>() && !mechanism.as<Teleporter>() &&
           !mechanism.as<SecretWall>() && !mechanism.as<Points>() && !mechanism.as<RollingStock>();
}

/// What it has counted, if it counts.
QString readingOf(const Mechanism& mechanism, const MechanismState& state)
{
    if (const auto* machine = mechanism.as<StateMachine>())
        return machine->table.states.value(state.value);
    const bool counts = mechanism.as<Counter>() || mechanism.as<Timer>() || mechanism.as<Sequence>();
    return counts && state.value != 0 ? QString::number(state.value) : QString();
}

void paintGlow(QPainter& painter, QPointF middle, double radius, const QColor& colour)
{
    QRadialGradient glow(middle, radius);
    glow.setStops({{0, withAlpha(Qt::white, colour.alpha())}, {0.3, colour}, {1, withAlpha(colour, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(middle, radius, radius);
}

void paintParty(const MapSheet& sheet, Pose pose)
{
    const double growth = std::max(1.0, 24 * sheet.pixelRatio / sheet.geometry.tileSide);
    const QTransform frame = sheet.geometry.frame(pose.place.tile, pose.facing).scale(growth, growth);
    QPainterPath disc;
    disc.addEllipse(QPointF(), 0.33, 0.33);
    QPainter& painter = sheet.painter;
    painter.strokePath(frame.map(disc), QPen(withAlpha(theme::ink, 200), 4.5 * sheet.pixelRatio));
    painter.setPen(QPen(Qt::white, 1.5 * sheet.pixelRatio));
    painter.setBrush(theme::camera);
    painter.drawPath(frame.map(disc));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::ink);
    painter.drawPolygon(frame.map(QPolygonF({{0, -0.24}, {0.18, 0.18}, {0, 0.08}, {-0.18, 0.18}})));
}

} // namespace

LiveLayer::LiveLayer(Workspace& workspace, MapCanvas& map, const PlaySession& session)
    : QObject(&map), m_workspace(workspace), m_map(map), m_session(session)
{
    map.addLayer(MapCanvas::Depth::OverLevel, std::bind_front(&LiveLayer::paintTiles, this));
    map.addLayer(MapCanvas::Depth::OverLinks, std::bind_front(&LiveLayer::paintSparks, this));
    map.addLayer(MapCanvas::Depth::OverAll, std::bind_front(&LiveLayer::paintMovers, this));
    connect(&session, &PlaySession::began, this, &LiveLayer::begin);
    connect(&session, &PlaySession::stopped, this, &LiveLayer::clear);
    connect(&session, &PlaySession::tilesChanged, this, &LiveLayer::followTiles);
    connect(&session, &PlaySession::advanced, this, &LiveLayer::followGame);
    connect(&session, &PlaySession::fired, this, [this](const Firings& firings) {
        for (const Firing& firing : firings)
            m_firedAt.insert(firing.wire, firing.tick);
    });
    connect(&workspace.document, &Document::changed, this, &LiveLayer::followEdit);
    connect(&workspace.document, &Document::currentLevelChanged, this, &LiveLayer::gatherSparks);
}

void LiveLayer::begin()
{
    clear();
    m_isOn = true;
}

void LiveLayer::clear()
{
    m_isOn = false;
    m_edited.clear();
    m_firedAt.clear();
    m_sparks.clear();
    m_movers.clear();
    m_party.reset();
    m_map.update();
}

void LiveLayer::followEdit(const ChangeEvent& event)
{
    if (!m_isOn)
        return;
    if (event.levels)
        clear();
    else
        m_edited.insert(event.cells.begin(), event.cells.end());
}

void LiveLayer::followTiles(const std::set<Place>& places)
{
    for (const Place place : places) {
        if (m_isOn && place.level == shownLevel())
            m_map.updateTiles(justTile(place.tile));
    }
}

void LiveLayer::followGame()
{
    if (!m_isOn)
        return;
    followParty();
    gatherSparks();
    updateMovers();
}

void LiveLayer::followParty()
{
    const Pose pose = m_session.state().party.pose;
    const std::optional<Pose> old = std::exchange(m_party, pose);
    if (old == pose)
        return;
    if (pose.place.level != shownLevel())
        m_workspace.document.setCurrentLevel(pose.place.level);
    m_workspace.camera.moveTo(pose);
    m_map.updateTiles(justTile(old.value_or(pose).place.tile));
    m_map.updateTiles(justTile(pose.place.tile));

    constexpr double ahead = 2;
    const Level& level = m_session.live().dungeon().levels[pose.place.level];
    const QRectF tile(justTile(pose.place.tile));
    const QRectF around = (tile + (QMarginsF() + ahead)) & tilesOf(level);
    if (!m_map.visibleArea().contains(around))
        m_map.centreOn(tile.center());
}

void LiveLayer::gatherSparks()
{
    if (!m_isOn)
        return;
    const Document& document = m_workspace.document;
    const GameState& state = m_session.state();
    const QList<Wire>& wires = m_session.world().dungeon().wires;
    const QList<Spark> old = std::exchange(m_sparks, {});
    const auto add = [&](const Wire& wire, double progress, bool isDelayed) {
        const std::optional<ObjectRef> from = document.ids().find(wire.from);
        const std::optional<ObjectRef> to = document.ids().find(wire.to);
        if (from && to && m_sparks.size() < mostSparks &&
            (from->place.level == shownLevel() || to->place.level == shownLevel()))
            m_sparks.append(
                {{endAt(document.dungeon(), *from, shownLevel()), endAt(document.dungeon(), *to, shownLevel())},
                 progress,
                 isDelayed});
    };
    m_firedAt.removeIf([&](const auto& fired) { return state.tick - fired.value() >= flashTicks; });
    for (const auto& [wire, tick] : m_firedAt.asKeyValueRange())
        add(wires[wire], static_cast<double>(state.tick - tick) / flashTicks, false);
    for (const Pulse& pulse : state.machinery.pulses.mid(0, mostSparks))
        add(wires[pulse.wire], 1 - 1.0 * pulse.ticksLeft / std::max(wires[pulse.wire].delay, pulse.ticksLeft), true);

    for (const Spark& spark : old + m_sparks) {
        const auto& [from, to] = std::pair(spark.arrow.from.object.place, spark.arrow.to.object.place);
        if (from.level == to.level)
            m_map.updateTiles(justTile(from.tile) | justTile(to.tile));
        else
            m_map.update();
    }
}

void LiveLayer::updateMovers()
{
    const QList<Place> old = std::exchange(m_movers, {});
    for (const Missile& missile : m_session.state().missiles)
        m_movers.append(missile.place);
    for (const Cloud& cloud : m_session.state().clouds)
        m_movers.append(cloud.place);
    for (const Train& train : m_session.state().fleet.trains) {
        for (const Wagon& wagon : train.wagons)
            m_movers.append(wagon.track.place);
    }
    for (const Place place : old + m_movers) {
        if (place.level == shownLevel())
            m_map.updateTiles(justTile(place.tile) + (QMargins() + 1));
    }
}

void LiveLayer::paintTiles(const MapSheet& sheet) const
{
    if (!m_isOn)
        return;
    const std::set<Place>& stirred = m_session.live().stirred();
    QList<Place> places;
    for (int y = sheet.tiles.top(); y <= sheet.tiles.bottom(); ++y) {
        std::copy_if(stirred.lower_bound({shownLevel(), {sheet.tiles.left(), y}}),
                     stirred.upper_bound({shownLevel(), {sheet.tiles.right(), y}}), std::back_inserter(places),
                     [this](Place place) { return !m_edited.contains(place); });
    }
    LevelPainter level(sheet.painter, sheet.geometry, m_workspace.pictures, m_session.live().dungeon(), shownLevel());
    for (const Place place : std::as_const(places))
        level.paint(justTile(place.tile));
    if (sheet.geometry.tileSide < MapGeometry::smallestDetailed)
        return;
    sheet.painter.setRenderHint(QPainter::Antialiasing);
    for (const Place place : std::as_const(places)) {
        paintAbsent(sheet, place);
        paintLamps(sheet, place);
    }
}

/// What the author put here and play has taken away can still be selected, so it keeps an outline.
void LiveLayer::paintAbsent(const MapSheet& sheet, Place place) const
{
    const Things authored = thingsAt(m_session.world().dungeon(), place);
    const GameState& state = m_session.state();
    const auto outline = [&](const QRectF& box, const QColor& colour) {
        sheet.painter.setPen(QPen(withAlpha(colour, 200), 1.2 * sheet.pixelRatio, Qt::DotLine));
        sheet.painter.setBrush(Qt::NoBrush);
        sheet.painter.drawEllipse(sheet.geometry.partRect(place.tile, box));
    };
    for (const Item& item : authored.items) {
        if (!state.piles.contains(item.side ? Spot::inAlcove({place, item.side}) : Spot{place, item.corner}))
            outline(item.side ? nicheBox(*item.side) : cornerBox(item.corner), theme::stone);
    }
    if (wagonAt(m_session.world().dungeon(), place) && !state.fleet.at(place))
        outline(groupBox, theme::accent);
    if (!authored.monsters.isEmpty() && !state.monsters.at(place))
        outline(groupBox, theme::danger);
}

void LiveLayer::paintLamps(const MapSheet& sheet, Place place) const
{
    const World& world = m_session.world();
    QPainter& painter = sheet.painter;
    for (const ObjectRef& object : mechanismsAt(world.dungeon(), place)) {
        const std::optional<int> index = mechanismOf(world, object);
        if (!index)
            continue;
        const Mechanism& mechanism = world.mechanisms()[*index];
        const MechanismState& state = m_session.state().machinery.states[*index];
        const QRectF box = sheet.geometry.partRect(
            place.tile, object.kind == PartKind::Tile ? QRectF(0.1, 0.1, 0.8, 0.8) : boxOf(world.dungeon(), object));
        if (state.isOn && hasLamp(mechanism)) {
            painter.setPen(QPen(theme::start, 2 * sheet.pixelRatio));
            painter.setBrush(withAlpha(theme::start, 60));
            painter.drawRoundedRect(box, 30, 30, Qt::RelativeSize);
        }
        if (const QString reading = readingOf(mechanism, state);
            !reading.isEmpty() && sheet.geometry.tileSide >= MapGeometry::smallestWithPictures) {
            LinkPainter(painter, sheet.geometry, sheet.pixelRatio)
                .paintTag({box.center().x(), box.top() - 5 * sheet.pixelRatio}, {reading.left(10)}, theme::start);
        }
    }
}

void LiveLayer::paintSparks(const MapSheet& sheet) const
{
    QPainter& painter = sheet.painter;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Spark& spark : m_sparks) {
        const ArrowCurve curve(spark.arrow, sheet.geometry, sheet.pixelRatio);
        if (spark.isDelayed) {
            paintGlow(painter, curve.pointAt(spark.progress), 9 * sheet.pixelRatio, theme::accent);
            continue;
        }
        QPainterPath path(curve.from);
        path.quadTo(curve.control, curve.to);
        const auto stroke = [&](const QColor& colour, double width) {
            painter.strokePath(path, QPen(colour, width * sheet.pixelRatio, Qt::SolidLine, Qt::RoundCap));
        };
        painter.setOpacity(1 - spark.progress * spark.progress);
        stroke(withAlpha(theme::accent, 70), 11);
        stroke(withAlpha(theme::wire, 150), 5.5);
        stroke(Qt::white, 2.2);
        paintGlow(painter, curve.pointAt(std::min(1.0, spark.progress * 4)), 12 * sheet.pixelRatio, theme::wire);
        painter.setOpacity(1);
    }
}

bool LiveLayer::isShown(const MapSheet& sheet, Place place) const
{
    return place.level == shownLevel() && sheet.tiles.intersects(justTile(place.tile) + (QMargins() + 1));
}

void LiveLayer::paintTrains(const MapSheet& sheet) const
{
    const GameState& state = m_session.state();
    QPainter& painter = sheet.painter;
    for (const Train& train : state.fleet.trains) {
        for (const Wagon& wagon : train.wagons) {
            const auto [point, heading] = pointOn(wagon.track, train.position);
            if (!isShown(sheet, wagon.track.place))
                continue;
            paintWagon(painter, sheet.geometry, wagon.track.place.tile, {point, wagon.isBackward ? -heading : heading},
                       m_session.world().mechanisms()[wagon.origin].kind());
            if (state.monsters.at(wagon.track.place))
                paintGlow(painter, sheet.geometry.frame(wagon.track.place.tile, Direction::North).map(point),
                          sheet.geometry.tileSide * 0.36, theme::danger);
        }
    }
}

void LiveLayer::paintMovers(const MapSheet& sheet) const
{
    if (!m_isOn)
        return;
    const GameState& state = m_session.state();
    const Catalogs& catalogs = m_session.live().dungeon().catalogs;
    QPainter& painter = sheet.painter;
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrains(sheet);
    for (const Cloud& cloud : state.clouds) {
        if (isShown(sheet, cloud.place) && catalogs.clouds[cloud.type].look != CloudType::Look::Plume)
            paintGlow(painter, sheet.geometry.tileRect(cloud.place.tile).center(), sheet.geometry.tileSide * 0.6,
                      withAlpha(catalogs.clouds[cloud.type].colour, 170));
    }
    if (state.party.pose.place.level == shownLevel())
        paintParty(sheet, state.party.pose);
    for (const Missile& missile : state.missiles) {
        if (!isShown(sheet, missile.place))
            continue;
        const TypeDef& type = missile.spell ? static_cast<const TypeDef&>(catalogs.spells[*missile.spell])
                                            : catalogs.items[missile.item.type];
        const QRectF box = sheet.geometry.partRect(missile.place.tile, cornerBox(missile.corner));
        paintGlow(painter, box.center(), std::max(box.width() * 0.8, 6 * sheet.pixelRatio),
                  type.light ? type.light->colour : theme::accent);
        if (sheet.geometry.tileSide >= MapGeometry::smallestWithPictures)
            drawCentred(painter, box, m_workspace.pictures.fitted(type, qRound(box.width())));
    }
}

} // namespace dm::editor
