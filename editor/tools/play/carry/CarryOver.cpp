#include "editor/tools/play/carry/CarryOver.h"

#include "editor/document/parts/Tiles.h"
#include "editor/tools/play/carry/ItemLedger.h"
#include "editor/tools/play/carry/Succession.h"
#include "game/rules/machinery/Machinery.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Trains.h"

namespace dm::editor {
namespace {

/// A merge of three states: the game that was played, and a new game of the dungeon before and after the edits.
class Merge {
public:
    Merge(const Game& game, const World& world, const LevelMap& levels, Carried& result)
        : m_old(game.world()), m_played(game.state), m_world(world), m_levels(levels), m_before(m_old.newGame({}, {})),
          m_after(world.newGame({}, {})), m_succession(m_old, world, levels), m_items(m_before, m_after, levels),
          m_result(result), m_state(result.game.state),
          m_scene{.world = world, .state = m_state, .firings = &result.firings}
    {
    }

    /// Returns whether there was room for the party.
    bool run(std::optional<Pose> destination)
    {
        carryMechanisms();
        carryWires();
        matchLoot();
        if (!carryParty(destination))
            return false;
        carryGroups();
        carryPiles();
        carryTrains();
        carryFlights();
        const int firstAdded = addGroups();
        m_state.itemsMade = m_items.highestSerial();
        addItems();
        m_state.itemsSpent = m_state.itemsMade - countItems(m_state);
        letFloorsAct(firstAdded, destination || m_result.hasMovedParty);
        wakeMachinery(m_scene, m_heirs);
        return true;
    }

private:
    void carryMechanisms()
    {
        const Machinery& played = m_played.machinery;
        Machinery& machinery = m_state.machinery = m_world.initialMachinery();
        m_state.doorDamage.clear();
        for (int index = 0; index < played.states.size(); ++index) {
            const std::optional<int> heir = m_succession.heirOf(index);
            if (!heir) {
                const std::optional<int> next = m_succession.successorOf(index);
                if (next && played.states[index] != m_old.initialMachinery().states[index])
                    m_result.restarted.append(*next);
                continue;
            }
            m_heirs.insert(*heir);
            machinery.states[*heir] = played.states[index];
            if (played.running.contains(index))
                machinery.running.insert(*heir);
            else
                machinery.running.erase(*heir);
            if (m_played.doorDamage.contains(index))
                m_state.doorDamage.insert(*heir, m_played.doorDamage.value(index));
        }
        for (const auto& [site, changer] : played.changedBy.asKeyValueRange()) {
            const std::optional<Place> place = m_levels.find(site.place);
            if (const std::optional<int> heir = m_succession.heirOf(changer); heir && place)
                machinery.changedBy.insert({*place, site.side}, *heir);
        }
    }

    void carryWires()
    {
        Machinery& machinery = m_state.machinery;
        for (const Pulse& pulse : m_played.machinery.pulses) {
            if (const std::optional<int> wire = m_succession.successorOfWire(pulse.wire))
                machinery.pulses.append({pulse.ticksLeft, *wire});
        }
        for (const LiveInput& input : m_played.machinery.liveInputs) {
            const std::optional<int> gate = m_succession.successorOf(input.gate);
            const std::optional<int> source = m_succession.heirOf(input.source);
            if (gate && source && isWired(*source, *gate))
                machinery.liveInputs.insert({*gate, *source});
        }
    }

    bool isWired(int source, int target) const
    {
        return std::ranges::any_of(m_world.mechanisms()[source].wires, [&](int wire) {
            const std::optional<Link>& link = m_world.links()[wire];
            return link && link->target == target;
        });
    }

    void matchLoot()
    {
        for (const Group& old : m_before.monsters.groups()) {
            const std::optional<int> heir = originOf(old);
            const Group* now = heir ? m_after.monsters.at(m_world.mechanisms()[*heir].site.place) : nullptr;
            if (!now)
                continue;
            m_knownGroups.insert(now->origin);
            for (qsizetype index = 0; index < std::min(old.loot.size(), now->loot.size()); ++index)
                m_items.match(old.loot[index], now->loot[index]);
        }
    }

    bool carryParty(std::optional<Pose> destination)
    {
        Party& party = m_state.party;
        m_state.monsters = {};
        party.pose.place = {-1, {}};
        std::optional<Place> place = destination ? destination->place : roomFor(m_played.party.pose.place);
        if (!place)
            place = roomNear(m_world.dungeon().start.place);
        if (!place)
            return false;
        party.pose = {*place, destination.value_or(party.pose).facing};
        m_result.hasMovedParty = !destination && place != m_levels.find(m_played.party.pose.place);
        if (m_state.outcome == Outcome::Won && m_scene.terrain.tileType(*place).behaviour != TileBehaviour::Exit)
            m_state.outcome = Outcome::Playing;
        if (party.hand)
            m_items.renumber(*party.hand);
        for (Champion& champion : party.champions) {
            champion.bones = m_items.serialFor(champion.bones);
            for (ItemState& item : champion.gear)
                m_items.renumber(item);
        }
        return true;
    }

    std::optional<int> originOf(const Group& group) const
    {
        return group.origin < 0 ? std::nullopt : m_succession.heirOf(group.origin);
    }

    void carryGroups()
    {
        for (Group group : m_played.monsters.groups()) {
            const std::optional<int> origin = originOf(group);
            if (!origin || (m_world.mechanisms()[*origin].as<NamedGroup>() && !m_knownGroups.contains(*origin)))
                continue;
            const std::optional<Place> place = roomFor(group.pose.place);
            if (!place) {
                // It is put back where the author has it.
                m_knownGroups.remove(*origin);
                continue;
            }
            // Its catalog may have been read again.
            const MonsterType& type = m_scene.catalogs().monsters[group.type];
            if (group.attack >= type.attacks.size() || group.members.size() > type.groupSize()) {
                group.members.resize(std::min<qsizetype>(group.members.size(), type.groupSize()));
                group.attack = group.attacker = group.hurtTicks = 0;
                group.begin(Deed::Waiting, 1);
            }
            group.origin = *origin;
            group.pose.place = *place;
            for (ItemState& item : group.loot)
                m_items.renumber(item);
            m_state.monsters.add(group);
        }
    }

    /// Returns the index of the first.
    int addGroups()
    {
        const int first = m_state.monsters.size();
        for (Group group : m_after.monsters.groups()) {
            if (m_knownGroups.contains(group.origin))
                continue;
            const Place home = group.pose.place;
            if (const std::optional<Place> place = isFree(home) ? home : roomNear(home)) {
                group.pose.place = *place;
                m_state.monsters.add(group);
            }
        }
        return first;
    }

    void carryPiles()
    {
        m_state.piles.clear();
        for (const auto& [old, pile] : m_played.piles.asKeyValueRange()) {
            const std::optional<Place> place = m_levels.find(old.place);
            if (!place)
                continue;
            Spot spot{*place, old.corner, old.side};
            if (old.side &&
                m_old.dungeon().wallType(old.place.level, {old.place.tile, *old.side}).mechanism ==
                    MechanismKind::Alcove &&
                m_world.dungeon().wallType(place->level, {place->tile, *old.side}).mechanism != MechanismKind::Alcove)
                spot = {*place, aheadLeft(*old.side)};
            for (const ItemState& item : pile) {
                if (!m_items.isWithdrawn(item, old))
                    m_items.renumber(m_state.piles[spot].emplace_back(item));
            }
        }
    }

    /// A train that has lost a wagon or its rails goes back to where the author has it, and leaves its cargo behind.
    void carryTrains()
    {
        m_state.fleet = {};
        for (Train train : m_played.fleet.trains) {
            bool isWhole = true;
            const auto relocate = [&](Track& track) {
                const std::optional<Place> place = m_levels.find(track.place);
                isWhole = isWhole && place && !m_scene.terrain.isRock(*place);
                track.place = place.value_or(m_state.party.pose.place);
            };
            if (train.spare)
                relocate(*train.spare);
            for (Wagon& wagon : train.wagons) {
                const Spot home{m_old.mechanisms()[wagon.origin].site.place};
                wagon.cargo.removeIf([&](const ItemState& item) {
                    return std::ranges::any_of(
                        allCorners, [&](Corner corner) { return m_items.isWithdrawn(item, {home.place, corner}); });
                });
                for (ItemState& item : wagon.cargo)
                    m_items.renumber(item);
                wagon.origin = m_succession.heirOf(wagon.origin).value_or(-1);
                relocate(wagon.track);
            }
            if (isWhole && isSound(m_world, train)) {
                m_state.fleet.trains.append(train);
                continue;
            }
            for (const Wagon& wagon : std::as_const(train.wagons)) {
                if (!wagon.cargo.isEmpty())
                    m_state.piles[{wagon.track.place}] += wagon.cargo;
            }
        }
        addAuthoredTrains(m_scene);
        loadCarts(m_scene);
    }

    void addItems()
    {
        for (const auto& [spot, pile] : m_after.piles.asKeyValueRange()) {
            for (const ItemState& item : pile) {
                if (m_items.isAdded(item))
                    putItem(m_scene, item, spot);
            }
        }
    }

    void carryFlights()
    {
        const auto relocate = [this](auto& things) {
            for (auto& thing : std::exchange(things, {})) {
                if (const std::optional<Place> place = m_levels.find(thing.place))
                    things.emplace_back(thing).place = *place;
            }
        };
        relocate(m_state.missiles);
        relocate(m_state.clouds);
        for (Missile& missile : m_state.missiles)
            m_items.renumber(missile.item);
    }

    void letFloorsAct(int firstAddedGroup, bool hasPartyArrived)
    {
        for (int group = firstAddedGroup; group < m_state.monsters.size(); ++group)
            placeGroup(m_scene, group, m_state.monsters[group].pose);
        if (hasPartyArrived)
            placeParty(m_scene, m_state.party.pose);
        // A spinner that was there before has turned what is on it already. A pit may have had rock below.
        for (int index = 0; index < m_world.mechanisms().size(); ++index) {
            const Mechanism& mechanism = m_world.mechanisms()[index];
            if (mechanism.as<Pit>() || (mechanism.as<Teleporter>() && !m_heirs.contains(index)))
                dislodge(m_scene, mechanism.site.place);
        }
    }

    bool isFree(Place place) const { return !m_scene.terrain.isRock(place) && !isOccupied(m_state, place); }

    /// For whoever stood at a place of the old dungeon. A door that was built on them puts them aside.
    std::optional<Place> roomFor(Place old) const
    {
        const std::optional<Place> place = m_levels.toward(old);
        if (!place)
            return {};
        if (!m_levels.find(old) || !isFree(*place))
            return roomNear(*place);
        const auto door = m_scene.terrain.find<Door>({*place});
        const bool isShutIn = door && !Door::isOpen(door.state) && !Terrain(m_old, m_played).find<Door>({old});
        return isShutIn ? roomNear(*place) : place;
    }

    /// The nearest free tile of the level that is plain floor.
    std::optional<Place> roomNear(Place wanted) const
    {
        const auto tile = nearestTile(m_world.dungeon().levels[wanted.level], wanted.tile, [&](TilePos pos) {
            const TileType& type = m_scene.terrain.tileType({wanted.level, pos});
            return type.behaviour == TileBehaviour::Floor && type.mechanism == MechanismKind::None &&
                   isFree({wanted.level, pos});
        });
        return tile ? std::optional(Place{wanted.level, *tile}) : std::nullopt;
    }

    const World& m_old;
    const GameState& m_played;
    const World& m_world;
    const LevelMap& m_levels;
    const GameState m_before;
    const GameState m_after;
    const Succession m_succession;
    ItemLedger m_items;
    std::set<int> m_heirs;
    QSet<int> m_knownGroups; ///< The author's groups that the game has met already, alive or dead, by mechanism.
    Carried& m_result;
    GameState& m_state;
    Scene m_scene;
};

template <typename Value>
QMap<Place, Value> relocated(const QMap<Place, Value>& values, const LevelMap& levels)
{
    QMap<Place, Value> moved;
    for (const auto& [old, value] : values.asKeyValueRange()) {
        if (const std::optional<Place> place = levels.find(old))
            moved.insert(*place, value);
    }
    return moved;
}

template <typename Type>
bool keepsIds(const Catalog<Type>& before, const Catalog<Type>& after)
{
    return std::ranges::all_of(before.types(),
                               [&](const Type& type) { return after.idOf(type.name) == before.idOf(type.name); });
}

} // namespace

bool canCarryOver(const Catalogs& before, const Catalogs& after)
{
    return keepsIds(before.champions, after.champions) && keepsIds(before.runes, after.runes) &&
           keepsIds(before.spells, after.spells) && keepsIds(before.clouds, after.clouds);
}

std::optional<Carried> carryOver(const Game& game, const std::shared_ptr<const World>& world, const LevelMap& levels,
                                 std::optional<Pose> destination)
{
    const Chart chart{relocated(game.chart.tiles, levels), relocated(game.chart.notes, levels)};
    Carried carried{{.bundle = {world}, .state = game.state, .chart = chart}};
    if (!Merge(game, *world, levels, carried).run(destination))
        return {};
    return carried;
}

} // namespace dm::editor
