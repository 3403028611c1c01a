#include "game/view/figures/Figures.h"

#include "common/rails/TrackShape.h"
#include "game/rules/railway/Riding.h"
#include "game/view/effects/CloudParticles.h"

#include <algorithm>

namespace dm {
namespace {

using namespace projection;

constexpr double flightHeight = 1.2;
/// From the middle of a tile to a missile's lane, and to each of its stops along that.
constexpr double laneOffset = 0.6;
constexpr double stopOffset = halfTile / 2;

/// From the middle of a tile to a monster's quarter or half.
constexpr double rankOffset = 0.6;
/// How far toward the viewer a monster's feet and shadow reach on the screen, as metres of floor.
constexpr double footReach = 0.95;

ViewCell neighbourOf(ViewCell cell, Side side)
{
    const ViewPoint step = turnedTo(side, {0, 0, -1});
    return {cell.column + qRound(step.x), cell.row + qRound(step.z)};
}

/// Where a member stands, from the middle of its tile.
ViewPoint placeInGroup(const Group& group, int member, const MonsterType& type, Direction facing)
{
    const std::optional<Corner> corner = group.cornerOf(member);
    if (!corner)
        return {};
    if (type.size != Size::Quarter) {
        const double right = isAhead(*corner, rightOf(group.pose.facing)) ? rankOffset : -rankOffset;
        return turnedTo(sideOf(group.pose.facing, facing), {right, 0, 0});
    }
    // The far two close up and the near two part, so that all four show.
    const bool isFar = isAhead(*corner, facing);
    const double out = isFar ? 0.4 : 0.72;
    // Those in the air also keep to different heights, or their wings would hide each other.
    constexpr std::array dips{0.1, -0.15, -0.42, -0.3};
    const double height = type.flies ? dips[static_cast<size_t>(member)] : 0;
    return {isAhead(*corner, rightOf(facing)) ? out : -out, height, isFar ? -rankOffset : rankOffset};
}

class FigureFinder {
public:
    FigureFinder(const World& world, const GameState& state, Pose pose, const Surroundings& surroundings)
        : m_catalogs(world.dungeon().catalogs), m_terrain(world, state), m_state(state), m_pose(pose),
          m_surroundings(surroundings)
    {
    }

    std::vector<Figure> findAll()
    {
        // What is on the outermost tiles could only be stepping out of the surroundings.
        for (int ahead = Surroundings::nearest + 1; ahead < Surroundings::farthest; ++ahead) {
            for (int across = 1 - Surroundings::widest; across < Surroundings::widest; ++across) {
                const SeenTile& tile = m_surroundings.at(across, ahead);
                const auto index = tile.isRock ? std::nullopt : m_state.monsters.indexAt(tile.place);
                if (index && !m_state.fleet.at(tile.place))
                    addGroup(*index, cellAt(across, ahead));
            }
        }
        for (const Missile& missile : m_state.missiles) {
            if (const auto cell = cellOf(missile.place))
                addMissile(missile, *cell);
        }
        for (const Cloud& cloud : m_state.clouds) {
            if (const auto cell = cellOf(cloud.place))
                addCloud(cloud, *cell);
        }
        addTrains();
        std::ranges::stable_sort(m_figures, {}, [](const Figure& figure) { return figure.point.z; });
        return std::move(m_figures);
    }

private:
    std::optional<ViewCell> cellOf(Place place) const
    {
        const ViewPoint north{static_cast<double>(place.tile.x - m_pose.place.tile.x), 0,
                              static_cast<double>(place.tile.y - m_pose.place.tile.y)};
        const ViewPoint tiles = turnedTo(sideOf(Direction::North, m_pose.facing), north);
        const ViewCell cell = cellAt(qRound(tiles.x), -qRound(tiles.z));
        return place.level == m_pose.place.level && Surroundings::contains(cell) ? std::optional(cell) : std::nullopt;
    }

    /// False for a group that has just come out of a teleporter, or fallen, beside a wall.
    bool couldHaveWalked(const Group& group) const
    {
        const Place from = group.pose.place.moved(opposite(group.heading));
        if (m_terrain.isRock(from))
            return false;
        const WallBehaviour barrier = m_terrain.barrier(from, group.heading);
        return barrier != WallBehaviour::Solid && barrier != WallBehaviour::DoorSide;
    }

    /// A member of a group whose middle is at that point, and where it is. `spread` draws the group together.
    std::pair<Beast, ViewPoint> beastOf(int index, int member, ViewCell cell, ViewPoint middle, double spread) const
    {
        const Group& group = m_state.monsters[index];
        const MonsterType& type = m_catalogs.monsters[group.type];
        const Side facing = sideOf(group.pose.facing, m_pose.facing);
        const double time = static_cast<double>(m_state.tick % (1 << 24)) + index * 23 + member * 37;
        const Bearing bearing = bearingOf(group, member, type, time);
        const ViewPoint place = placeInGroup(group, member, type, m_pose.facing);
        return {{&type, cell, facing, bearing, time},
                middle + ViewPoint{place.x * spread, place.y, place.z * spread} +
                    turnedTo(facing, {bearing.sideways, bearing.lift, -bearing.forward})};
    }

    void addGroup(int index, ViewCell cell)
    {
        const Group& group = m_state.monsters[index];
        const MonsterType& type = m_catalogs.monsters[group.type];
        ViewPoint middle = centreOf(cell);
        ViewCell lane = cell;
        if (group.deed == Deed::Stepping && couldHaveWalked(group)) {
            const Side behind = sideOf(opposite(group.heading), m_pose.facing);
            const double lag = 1 - std::min(1.0, (group.age + 1.0) / group.duration);
            middle = middle + turnedTo(behind, {0, 0, -tileSide * lag});
            if (behind == Side::Left || behind == Side::Right)
                lane = hostAcross(cell, neighbourOf(cell, behind), lag);
        }

        for (int member = 0; member < group.members.size(); ++member) {
            const auto [beast, point] = beastOf(index, member, cell, middle, 1);
            const ViewCell host = hostAlong(lane, point.z, footReach);
            // One that is in the very doorway stays before the leaf, however it sways.
            const Row row = point.z < centreOf(host).z - rankOffset * 0.55 ? Row::Back : Row::Front;
            m_figures.push_back(
                {host, row, point, beast, member == 0 ? type.light : std::nullopt, group.deed == Deed::Stepping});
        }
    }

    /// For a group that crosses the view: the inner of its two cells, unless it is still behind a false wall.
    ViewCell hostAcross(ViewCell to, ViewCell from, double lag) const
    {
        const bool goesInward = std::abs(to.across()) < std::abs(from.across());
        const ViewCell inner = goesInward ? to : from;
        const ViewCell outer = goesInward ? from : to;
        const bool isInOuter = goesInward == (lag > 0.5);
        const Side between = outer.column < inner.column ? Side::Left : Side::Right;
        return isInOuter && isScreened(inner, between) ? outer : inner;
    }

    /// The cell of that column in which the depth lies, or the nearer one if that one's floor would cut off its feet.
    ViewCell hostAlong(ViewCell lane, double z, double reach) const
    {
        const auto cellWith = [&](double depth) { return cellAt(lane.across(), qCeil(-depth / tileSide)); };
        const ViewCell own = cellWith(z);
        const ViewCell nearer = cellWith(z + reach);
        return nearer != own && !isScreened(nearer, Side::Front) ? nearer : own;
    }

    bool isScreened(ViewCell cell, Side side) const
    {
        if (!Surroundings::contains(cell))
            return true;
        const SeenTile& tile = m_surroundings.at(cell);
        return tile.isRock || tile.face(side).isWall || !tile.face(side).decorations.isEmpty();
    }

    ViewPoint inView(QPointF tiles) const
    {
        return turnedTo(sideOf(Direction::North, m_pose.facing), {tiles.x(), 0, tiles.y()});
    }

    /// The view stays on the middle of the party's tile, so the party's own train, and any that runs the same way, is
    /// moved back by as far as the party has come from there.
    void addTrains()
    {
        const std::optional<Ride> ride = rideOf(m_state);
        for (int index = 0; index < m_state.fleet.trains.size(); ++index) {
            const Train& train = m_state.fleet.trains[index];
            const auto runsAlong = [&](const Wagon& wagon) {
                return ride && train.headingOf(wagon) == ride->direction;
            };
            const bool isWithParty =
                ride && (ride->train == index || (train.isUnderWay() && std::ranges::any_of(train.wagons, runsAlong)));
            const QPointF lead = isWithParty ? unitToward(ride->direction) * ride->offset / Track::length : QPointF();
            for (const Wagon& wagon : train.wagons) {
                if (const std::optional<ViewCell> cell = cellOf(wagon.track.place)) {
                    const auto [point, heading] = pointOn(wagon.track, train.position);
                    addWagon({&train, &wagon, *cell, inView(wagon.isBackward ? -heading : heading), isWithParty},
                             centreOf(*cell) + inView((point - lead) * tileSide));
                }
            }
        }
    }

    void addWagon(WagonFigure wagon, ViewPoint point)
    {
        std::optional<LightSource> light = m_terrain.world().mechanisms()[wagon.wagon->origin].type->light;
        if (const std::optional<int> index = m_state.monsters.indexAt(wagon.wagon->track.place)) {
            const Group& group = m_state.monsters[*index];
            const MonsterType& type = m_catalogs.monsters[group.type];
            const ViewPoint seat{0, type.size == Size::Quarter && !type.flies ? 0.4 : 0.15, 0};
            for (int member = 0; member < group.members.size(); ++member)
                wagon.riders.push_back(beastOf(*index, member, wagon.cell, point + seat, 0.6));
            std::ranges::stable_sort(wagon.riders, {}, [](const auto& rider) { return rider.second.z; });
            light = light ? light : type.light;
        }
        if (wagon.cell == partyCell) {
            m_figures.push_back({partyCell, Row::Back, centreOf(partyCell), wagon, light});
            return;
        }
        const ViewPoint reach = wagon.reach(1.5, 0.8);
        ViewCell lane = cellAt(qRound(point.x / tileSide), qCeil(-point.z / tileSide));
        const Side inward = lane.across() < 0 ? Side::Right : Side::Left;
        const bool reachesInward = std::abs(point.x) - reach.x < std::abs(centreOf(lane).x) - halfTile;
        if (lane.across() != 0 && reachesInward && !isScreened(lane, inward))
            lane = neighbourOf(lane, inward);
        const ViewCell host = hostAlong(lane, point.z, reach.z);
        const Row row = host.ahead() == 0 || point.z < centreOf(host).z - 0.3 ? Row::Back : Row::Front;
        m_figures.push_back({host, row, point, wagon, light, true});
    }

    /// It is on its way from its corner to the next.
    void addMissile(const Missile& missile, ViewCell cell)
    {
        const double lane = isAhead(missile.corner, rightOf(missile.direction)) ? laneOffset : -laneOffset;
        const double along = (isAhead(missile.corner, missile.direction) ? stopOffset : -stopOffset) +
                             halfTile * missile.age / Missile::ticksPerMove;
        const ViewPoint offset = turnedTo(sideOf(missile.direction, m_pose.facing), {lane, flightHeight, -along});
        m_figures.push_back({cell, isAhead(missile.corner, m_pose.facing) ? Row::Back : Row::Front,
                             centreOf(cell) + offset, &missile,
                             missile.spell ? m_catalogs.spells[*missile.spell].light
                                           : lightOfLoose(m_catalogs.items[missile.item.type])});
    }

    /// In two halves, so that whatever is on the tile stands inside it.
    void addCloud(const Cloud& cloud, ViewCell cell)
    {
        const CloudType& type = m_catalogs.clouds[cloud.type];
        std::optional<LightSource> light = type.light;
        if (light)
            light->strength = qRound(light->strength * vigourOf(cloud, type));
        m_figures.push_back({cell, Row::Back, centreOf(cell) + ViewPoint{0, 0.9, -0.2}, &cloud, light});
        m_figures.push_back({cell, Row::Front, centreOf(cell) + ViewPoint{0, 0.9, halfTile}, &cloud});
    }

    const Catalogs& m_catalogs;
    Terrain m_terrain;
    const GameState& m_state;
    Pose m_pose;
    const Surroundings& m_surroundings;
    std::vector<Figure> m_figures;
};

} // namespace

std::vector<Figure> findFigures(const World& world, const GameState& state, Pose pose, const Surroundings& surroundings)
{
    return FigureFinder(world, state, pose, surroundings).findAll();
}

} // namespace dm
