#include "game/view/Renderer.h"

#include "game/view/compose/CellComposer.h"

#include <bitset>
#include <ranges>

namespace dm {
namespace {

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

Renderer::Renderer(const QString& dataFolder, ViewTable table)
    : m_studio(std::make_unique<Studio>(dataFolder, std::move(table)))
{
}

Renderer::~Renderer() = default;

const ArtLibrary& Renderer::art() const
{
    return m_studio->art;
}

DrawList Renderer::drawList(const World& world, const GameState& state) const
{
    const Stage stage(*m_studio, world, state, state.party.pose);

    // Gathered near to far, so that what walls hide can be left out, and then turned round.
    DrawList list;
    WallCover cover;
    for (const ViewCell cell : std::views::reverse(cellsInPaintOrder)) {
        const Piece* floor = m_studio->table.piece(cell, Slot::Floor);
        if (!floor || stage.surroundings.at(cell).isRock || cover.hides(floor->clip))
            continue;
        DrawList entries = composeCell(stage, cell);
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
