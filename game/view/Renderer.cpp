#include "game/view/Renderer.h"

#include "game/view/compose/CellComposer.h"

namespace dm {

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

void Renderer::shelveArt(ArtFolder folder) const
{
    if (folder.location().isEmpty())
        return;
    m_studio->dropSprites();
    m_studio->art.shelve(std::move(folder));
}

void Renderer::forgetArt(const Location& folder) const
{
    m_studio->dropSprites();
    m_studio->art.forget(folder);
}

DrawList Renderer::drawList(const World& world, const GameState& state) const
{
    DrawList list = composeView(Stage(*m_studio, world, state, state.party.pose));
    outlineTrains(list);
    return list;
}

DrawList Renderer::scenery(const World& world, const GameState& state, Pose pose) const
{
    DrawList list = composeView(Stage(*m_studio, world, state, pose));
    std::erase_if(list, [](const DrawEntry& entry) { return entry.isWithParty; });
    outlineTrains(list);
    return list;
}

} // namespace dm
