#include "editor/tools/play/PlaySetup.h"

#include "common/base/Discard.h"
#include "common/base/Task.h"
#include "game/rules/movement/Items.h"
#include "game/rules/party/Inventory.h"

#include <QSettings>

namespace dm::editor {
namespace {

/// No file can hold this character, so no wire names such an id.
constexpr QStringView lentId = u"\1";

void lendIdsToGroups(Level& level)
{
    const QMap<TilePos, Things> all = level.allThings();
    for (const auto& [pos, things] : all.asKeyValueRange()) {
        if (things.monsters.isEmpty() || !things.monsters.first().details.id.isEmpty())
            continue;
        Task::leaveIfCancelled();
        Things named = things;
        named.monsters.first().details.id = lentId.toString();
        level.setThings(pos, named);
    }
}

QList<ChampionId> championsNamed(const Catalogs& catalogs, const QStringList& names)
{
    QList<ChampionId> party;
    for (const QString& name : names) {
        if (const auto id = catalogs.champions.idOf(name); id && !party.contains(*id))
            party.append(*id);
    }
    return party;
}

/// Returns whether anyone had room for it.
bool give(Scene& scene, ItemId type)
{
    const ItemState item = makeItem(scene, Content{type});
    for (Champion& champion : scene.state.party.champions) {
        if (pack(scene.catalogs(), champion, item))
            return true;
    }
    spend(scene.state, item);
    return false;
}

void giveKeys(Scene& scene)
{
    QMap<ItemId, int> wanted;
    for (const Mechanism& mechanism : scene.world.mechanisms()) {
        if (const auto* lock = mechanism.as<Lock>(); lock && lock->key)
            wanted[*lock->key] += std::max(lock->count, 1);
    }
    // One of each in turn, so that a heap of coins leaves room for the keys.
    while (!wanted.isEmpty()) {
        for (auto key = wanted.begin(); key != wanted.end();)
            key = give(scene, key.key()) && --*key > 0 ? std::next(key) : wanted.erase(key);
    }
}

} // namespace

PlaySetup PlaySetup::load()
{
    const QSettings settings;
    return {settings.value("play/champions").toStringList(), settings.value("play/peaceful").toBool(),
            settings.value("play/lit").toBool(), settings.value("play/keys").toBool()};
}

void PlaySetup::store() const
{
    QSettings settings;
    settings.setValue("play/champions", champions);
    settings.setValue("play/peaceful", isPeaceful);
    settings.setValue("play/lit", isLit);
    settings.setValue("play/keys", hasKeys);
}

std::shared_ptr<const World> PlaySetup::worldOf(Dungeon dungeon) const
{
    for (Level& level : dungeon.levels) {
        lendIdsToGroups(level);
        if (isLit)
            level.light = 100;
    }
    return makeDiscardable<const World>(std::move(dungeon));
}

GameState PlaySetup::newGame(const World& world, Pose start) const
{
    const Dungeon& dungeon = world.dungeon();
    QList<ChampionId> party = championsNamed(dungeon.catalogs, champions);
    if (party.isEmpty())
        party = world.firstParty();
    // Away from the start there may be no way back to the mirrors, and keys need someone to carry them.
    if (party.isEmpty() && (start.place != dungeon.start.place || hasKeys)) {
        while (party.size() < dungeon.catalogs.champions.types().size())
            party.append(ChampionId{static_cast<std::uint16_t>(party.size())});
    }
    GameState state = world.newGame(start, party);
    if (isPeaceful)
        state.difficulty = Difficulty::Peaceful;
    if (Scene scene{world, state}; hasKeys)
        giveKeys(scene);
    return state;
}

bool isAuthorsId(const QString& id)
{
    return !id.isEmpty() && id != lentId;
}

} // namespace dm::editor
