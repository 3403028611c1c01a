#include "common/base/Task.h"
#include "game/rules/monsters/Groups.h"
#include "game/rules/movement/Items.h"
#include "game/rules/party/Recruiting.h"
#include "game/rules/railway/Trains.h"

namespace dm {
namespace {

void addItems(Scene& scene, Place place, const QList<Item>& items)
{
    for (const Item& item : items) {
        const Spot spot = item.side ? Spot::inAlcove({place, item.side}) : Spot{place, item.corner};
        scene.state.piles[spot].append(makeItem(scene, Content{item.type, item.details.params, item.details.contents}));
    }
}

/// A tile has room for one group, so any others are left out.
void addGroup(Scene& scene, Place place, const MonsterGroup& authored)
{
    const MonsterType& type = scene.catalogs().monsters[authored.type];
    const Stance stance = fromWord<Stance>(type.text(authored.details.params, u"Stance")).value_or(Stance::Guard);
    Group group = makeGroup(scene.catalogs(), authored.type, authored.count, {place, authored.facing}, stance);
    if (!authored.details.id.isEmpty() && type.mechanism == MechanismKind::Monster)
        group.origin = scene.world.groupsAt(place).first();
    for (const Content& content : authored.details.contents)
        group.loot.append(makeItem(scene, content));
    scene.state.monsters.add(group);
}

} // namespace

QList<ChampionId> World::firstParty() const
{
    QList<ChampionId> party;
    if (std::ranges::any_of(m_surfaces, [&](int index) { return m_mechanisms[index].as<Portrait>() != nullptr; }))
        return party;
    while (party.size() < std::min<qsizetype>(Party::mostChampions, m_dungeon.catalogs.champions.types().size()))
        party.append(ChampionId{static_cast<std::uint16_t>(party.size())});
    return party;
}

GameState World::newGame(Pose start, const QList<ChampionId>& party) const
{
    GameState state;
    state.party.pose = start;
    state.machinery = m_initial;
    Scene scene{*this, state};
    // Items are numbered by where they lie, so that the order of a file's lines does not matter.
    for (int level = 0; level < m_dungeon.levels.size(); ++level) {
        for (const auto& [tile, things] : m_dungeon.levels[level].allThings().asKeyValueRange()) {
            Task::leaveIfCancelled();
            addItems(scene, {level, tile}, things.sorted().items);
            if (!things.monsters.isEmpty() && !m_dungeon.isRock({level, tile}))
                addGroup(scene, {level, tile}, things.monsters.first());
        }
    }
    addAuthoredTrains(scene);
    for (const ChampionId champion : party.mid(0, Party::mostChampions))
        enlist(scene, champion);
    return state;
}

} // namespace dm
