#include "common/rails/RailPieces.h"
#include "game/rules/railway/Switches.h"
#include "game/view/compose/Layers.h"

namespace dm {
namespace {

using namespace projection;

constexpr const char* builtInRails = "Rails";

/// A tile's rail, as the party sees it.
class SeenRail {
public:
    SeenRail(CellSketch& sketch, const Rail& rail, const Piece& floor)
        : m_sketch(sketch), m_stage(sketch.stage()), m_floor(floor),
          m_type(m_stage.world.dungeon().catalogs.rails[rail.type]),
          m_ways(waysOf(m_stage.world.dungeon().catalogs, rail)),
          m_points(switchAt({m_stage.world, m_stage.state}, sketch.tile().place))
    {
    }

    void addWays()
    {
        const Drawing drawing{DrawKind::Rail, Plane::floor(), m_type.name};
        // Sleepers would hide a plate or a trapdoor.
        if (std::ranges::none_of(m_sketch.tile().decorations, &Decoration::isLook)) {
            for (const Way way : m_ways)
                addOnFloor("bed/" + shapeOf(way), drawing);
        }
        // The way that a switch is not set to has lost its shine, and goes under the other.
        Ways ways = m_ways;
        if (m_points && !m_points.state.isOn)
            std::ranges::reverse(ways);
        for (const Way way : std::as_const(ways)) {
            Drawing metals = drawing;
            if (m_points && way == ways.first())
                metals.light = dulled(m_sketch.lightAt(centreOf(m_sketch.cell())));
            addOnFloor("metals/" + shapeOf(way), metals);
        }
    }

    void addFittings(Row row)
    {
        const Drawing drawing{DrawKind::RailFitting, Plane::floor(), m_type.name};
        for (const Way way : m_ways) {
            if (way.hasBuffer && (sideOf(way.to, m_stage.pose.facing) == Side::Back) == (row == Row::Front))
                addOnFloor(QString("stop/") + wordFor(shownSide(way.to)), drawing);
        }
        if (const std::optional<Direction> trunk = trunkOf(m_ways); trunk && m_points)
            addStand(*trunk, row, drawing);
    }

private:
    static LightColour dulled(LightColour light)
    {
        const auto part = [](int channel, int percent) { return static_cast<std::int16_t>(channel * percent / 100); };
        return {part(light.red, 52), part(light.green, 36), part(light.blue, 28)};
    }

    static const char* wordFor(Side side)
    {
        return std::array{"far", "right", "near", "left"}[static_cast<size_t>(side)];
    }

    /// In the picture, which is flipped for the columns on the right.
    Side shownSide(Direction direction) const
    {
        const Side side = sideOf(direction, m_stage.pose.facing);
        const bool swaps = m_floor.flipped && (side == Side::Left || side == Side::Right);
        return swaps ? sideOf(opposite(direction), m_stage.pose.facing) : side;
    }

    QString shapeOf(Way way) const
    {
        const auto [first, second] = std::minmax({shownSide(way.from), shownSide(way.to)});
        return QString("%1-%2").arg(wordFor(first), wordFor(second));
    }

    /// The built-in rails fill in for a look that lacks the role.
    Picture picture(const QString& role) const
    {
        const Picture own = m_type.look.isEmpty() ? Picture() : m_stage.piecePicture(m_type.look, role);
        return own ? own : m_stage.piecePicture({builtInRails, {}}, role);
    }

    void addOnFloor(const QString& part, const Drawing& drawing)
    {
        m_sketch.add(picture(part + '/' + m_floor.role), m_floor, drawing);
    }

    /// It stands in a corner that no way cuts.
    void addStand(Direction trunk, Row row, Drawing drawing)
    {
        constexpr double out = 1.22;
        const Direction beside = reaches(m_ways, leftOf(trunk)) ? rightOf(trunk) : leftOf(trunk);
        const Direction along = reaches(m_ways, beside) ? opposite(trunk) : trunk;
        const auto toward = [&](Direction way) { return turnedTo(sideOf(way, m_stage.pose.facing), {0, 0, -out}); };
        const ViewPoint offset = toward(along) + toward(beside);
        if ((offset.z > 0) != (row == Row::Front))
            return;
        const ViewPoint foot = centreOf(m_sketch.cell()) + offset;
        drawing.move = Move{{}, foot};
        drawing.light = m_sketch.lightAt(foot);
        m_sketch.add(picture(m_points.state.isOn ? "stand/on" : "stand/off"),
                     {{}, {project({}).toPoint(), QSize()}, {{}, viewSize}}, drawing);
    }

    CellSketch& m_sketch;
    const Stage& m_stage;
    const Piece& m_floor;
    const RailType& m_type;
    const Ways m_ways;
    const Found<Points> m_points;
};

/// Over an open pit the rails have swung down with its lid.
std::optional<SeenRail> seeRail(CellSketch& sketch)
{
    const World& world = sketch.stage().world;
    const Place place = sketch.tile().place;
    const Piece* floor = sketch.piece(Slot::FloorOrnate);
    if (!floor || sketch.tile().isOpenPit || world.railway().tracksOn(place).isEmpty())
        return std::nullopt;
    const std::optional<Rail> rail = world.dungeon().levels[place.level].things(place.tile).rail;
    return rail ? std::optional(SeenRail(sketch, *rail, *floor)) : std::nullopt;
}

} // namespace

void addRails(CellSketch& sketch)
{
    if (std::optional<SeenRail> rail = seeRail(sketch)) {
        rail->addWays();
        rail->addFittings(Row::Back);
    }
}

void addNearRailFittings(CellSketch& sketch)
{
    if (std::optional<SeenRail> rail = sketch.cell().ahead() > 0 ? seeRail(sketch) : std::nullopt)
        rail->addFittings(Row::Front);
}

} // namespace dm
