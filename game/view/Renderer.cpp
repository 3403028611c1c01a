#include "game/view/Renderer.h"

#include "game/view/scene/CellComposer.h"

#include <bitset>
#include <ranges>

namespace dm {
namespace {

/// The built-in wall set's pictures, which are there even when a dungeon's catalog replaces its entry.
constexpr const char* builtInWallSet = "Keep";

ImageRef wallSetOf(const Dungeon& dungeon, int level)
{
    const Catalog<WallSetType>& wallSets = dungeon.catalogs.wallSets;
    const WallSetType* named = wallSets.find(dungeon.levels[level].wallSet);
    return named ? named->image : wallSets.types().value(0).image;
}

/// A wall reaches from floor to ceiling, so it hides all that lies beyond it in its columns of pixels.
class WallCover {
public:
    void add(const QRect& wall) { m_columns |= columnsOf(wall); }
    bool hides(const QRect& rect) const { return (columnsOf(rect) & ~m_columns).none(); }

private:
    using Columns = std::bitset<viewSize.width()>;

    static Columns columnsOf(const QRect& rect)
    {
        return ~Columns() >> static_cast<size_t>(viewSize.width() - rect.width()) << static_cast<size_t>(rect.left());
    }

    Columns m_columns;
};

} // namespace

Result<std::shared_ptr<const Renderer>> Renderer::load(const QString& dataFolder)
{
    auto table = ViewTable::load(dataFolder + '/' + ViewTable::fileName);
    if (!table)
        return table.error();
    return std::make_shared<const Renderer>(dataFolder, *std::move(table));
}

Renderer::Renderer(const QString& dataFolder, ViewTable table) : m_art(dataFolder), m_table(std::move(table)) {}

DrawList Renderer::drawList(const World& world, const GameState& state) const
{
    const Pose& pose = state.party.pose;
    Stage stage{m_art,
                m_table,
                m_fitter,
                state,
                world.dungeon().catalogs,
                Surroundings(world, state),
                {},
                {wallSetOf(world.dungeon(), pose.place.level), ImageRef{builtInWallSet, {}}},
                (pose.place.tile.x + pose.place.tile.y + static_cast<int>(pose.facing)) % 2 != 0};
    stage.lamps = findLamps(stage.surroundings, state.tick);

    // Gathered near to far, so that what walls hide can be left out, and then turned round.
    DrawList list;
    WallCover cover;
    for (const ViewCell cell : std::views::reverse(cellsInPaintOrder)) {
        const Piece* floor = m_table.piece(cell, Slot::Floor);
        if (!floor || stage.surroundings.at(cell).isRock || cover.hides(floor->clip))
            continue;
        DrawList entries = CellComposer(stage, cell).compose();
        std::erase_if(entries, [&](const DrawEntry& entry) { return cover.hides(entry.visibleRect()); });
        for (const DrawEntry& entry : entries) {
            if (entry.kind == DrawKind::Wall)
                cover.add(entry.visibleRect());
        }
        std::ranges::move(std::views::reverse(entries), std::back_inserter(list));
    }
    std::ranges::reverse(list);
    return list;
}

} // namespace dm
