#include "tests/prover/SmallDungeon.h"

#include "tests/support/Sketch.h"

#include <QRandomGenerator>

namespace dm::test {
namespace {

using namespace sketch;

/// The corridor runs from 0,0 to the exit at 5,0. The nooks are south of it.
class Builder {
public:
    explicit Builder(quint32 seed) : m_random(seed) {}

    Sketch build()
    {
        for (int x = 0; x < 7; ++x)
            m_made += tile({x, 2}, "Empty") +
                      on(1, tile({x, 2}, "Empty") +
                                (x > 0 && x < 5 ? Sketch() : tile({x, 0}, "Empty") + tile({x, 1}, "Empty")));
        m_made += tile({5, 0}, "Exit") + tile({6, 0}, "Empty") + tile({5, 1}, "Empty") + tile({6, 1}, "Empty");
        for (int x = 0; x < 5; ++x) {
            m_faces.append({{x, 0}, Direction::North});
            if (x > 0)
                m_gaps.append(x);
            if (x > 0 && chance(45)) {
                m_made += tile({x, 1}, "Empty");
                continue;
            }
            m_nooks.append({x, 1});
            m_faces.append({{x, 1}, Direction::South});
            if (chance(80))
                m_made += wall({x, 1}, "east", "Simple") + wall({x + 1, 1}, "west", "Simple");
        }
        m_floors = m_nooks;
        for (int puzzles = 2 + m_random.bounded(2); puzzles > 0; --puzzles)
            addPuzzle();
        return m_made;
    }

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    template <typename T>
    T anyOf(const QList<T>& choices)
    {
        return choices[m_random.bounded(choices.size())];
    }
    template <typename T>
    T takeAny(QList<T>& choices)
    {
        return choices.takeAt(m_random.bounded(choices.size()));
    }
    QString newId() { return "p" + QString::number(++m_ids); }
    TilePos anywhere() { return chance(30) ? anyOf(m_floors) : TilePos{m_random.bounded(m_gate), 0}; }
    /// A tile that has no type yet: a nook, or in the corridor.
    TilePos bareTile()
    {
        return m_gaps.isEmpty() || (!m_nooks.isEmpty() && chance(55)) ? takeAny(m_nooks) : TilePos{takeAny(m_gaps), 0};
    }

    QString addFitting(const QString& type, const QString& params = {})
    {
        // Most come before what they work.
        const qsizetype near = std::ranges::count_if(m_faces, [&](FacePos each) { return each.tile.x < m_gate; });
        const FacePos face = m_faces.takeAt(m_random.bounded(near > 0 && chance(90) ? near : m_faces.size()));
        const QString id = newId();
        m_made += wall(face.tile, nameOf(face.side), type, id, params);
        return id;
    }

    QString addTile(TilePos at, const QString& type, const QString& params = {})
    {
        const QString id = newId();
        m_made += tile(at, type, id, params);
        return id;
    }

    QString addDevice(const QString& type, const QString& params = {})
    {
        const QString id = newId();
        m_made += device(type, id, params);
        return id;
    }

    QString addPlate(const QString& params = {})
    {
        return addTile(bareTile(), "Pressure Plate", "byMonsters=false|" + params);
    }

    void addItem(const QString& type)
    {
        const TilePos at = anywhere();
        if (m_hasMonster || at.x > 0 || !chance(40)) {
            m_made += item(at, anyOf<QString>({"nw", "ne", "se", "sw"}), type);
            return;
        }
        m_hasMonster = true;
        m_made += {.contents = {R"(<monster x="0" y="1" type="Skeleton"><item type=")" + type + R"("/></monster>)"}};
    }

    /// Something across the corridor, and the actions that clear and block it.
    std::pair<QString, QString> addGate()
    {
        const int x = m_gate = chance(60) ? m_gaps.takeLast() : takeAny(m_gaps);
        const QString id = newId();
        switch (m_random.bounded(7)) {
        case 0:
            m_made += tile({x, 0}, "Pit", id);
            addCellar();
            return {id + ".close", id + ".open"};
        case 1:
            m_made +=
                wall({x - 1, 0}, "east", "Secret Wall", id) + wall({x, 0}, "west", chance(50) ? "Simple" : "Nothing");
            break;
        default:
            m_made += tile({x, 0}, "Door", id, chance(25) ? "Type=Portcullis" : "");
        }
        return {id + ".open", id + ".close"};
    }

    /// It may have a way back up.
    void addCellar()
    {
        if (std::exchange(m_hasCellar, true))
            return;
        if (chance(50)) {
            m_made += marker({0, 0}, "top") + on(1, tile({1, 1}, "Teleporter", {}, "Target=top"));
        } else if (const TilePos at = m_nooks.value(m_nooks.size() - 1); at.x > 0 && chance(80)) {
            m_nooks.removeLast();
            m_made += tile(at, "Stairs Down") + on(1, tile(at, "Stairs Up"));
        }
        if (chance(30))
            m_made += on(1, item({2, 0}, "nw", "Iron Key"));
    }

    void addLock()
    {
        const bool isSlot = chance(20);
        const QString key = isSlot ? "Gold Coin" : anyOf<QString>({"Iron Key", "Iron Key", "Gold Key"});
        const QString clear = addGate().first;
        m_made += wire(addFitting("Lock", "Key=" + key + (isSlot ? "|Count=2" : "")) + ".unlocked", clear);
        for (int keys = (isSlot ? 1 : 0) + (chance(90) ? 1 : 0); keys > 0; --keys)
            addItem(key);
        if (chance(40))
            addFitting("Lock", "Key=" + key);
    }

    void addLogic()
    {
        const auto [clear, block] = addGate();
        const bool counts = chance(40);
        const QString logic =
            counts ? addDevice("Counter", "Goal=2|Limit=3") : addDevice(anyOf<QString>({"And", "Or", "Not"}));
        for (int inputs = counts ? 1 : 2; inputs > 0; --inputs) {
            const QString lever = addFitting("Lever");
            m_made += wire(lever + ".on", logic + (counts ? ".increment" : ".on"));
            if (!counts && chance(85))
                m_made += wire(lever + ".off", logic + ".off");
        }
        m_made += wire(logic + ".on", clear) + wire(logic + ".off", block);
    }

    void addTimed()
    {
        const auto [clear, block] = addGate();
        const QString start = chance(70) ? addFitting("Button", chance(25) ? "isOnce" : "") : addPlate("byItems=false");
        const int ticks = 6 + m_random.bounded(28);
        m_made += wire(start + ".pressed", clear);
        if (chance(50)) {
            m_made += wire(start + ".pressed", block, ticks);
            return;
        }
        const QString timer = addDevice("Timer", "Ticks=" + QString::number(ticks));
        m_made += wire(start + ".pressed", timer + ".start") + wire(timer + ".fired", block);
    }

    void addWeighed()
    {
        const auto [clear, block] = addGate();
        const auto wanted = anyOf<QString>({"", "", "Item=Iron Key"});
        if (chance(70)) {
            const QString plate = addPlate(wanted + (chance(30) ? "|byParty=false" : ""));
            m_made += wire(plate + ".pressed", clear) + wire(plate + ".released", block);
        } else {
            const QString alcove = addFitting("Alcove", wanted);
            m_made += wire(alcove + ".filled", clear) + wire(alcove + ".emptied", block);
        }
        if (chance(85))
            addItem(wanted.isEmpty() ? "Stone" : "Iron Key");
    }

    void addHazard()
    {
        switch (m_random.bounded(6)) {
        case 0:
            m_made += wall({takeAny(m_gaps), 0}, "west", "Simple");
            break;
        case 1:
            addTile(bareTile(), "Pit");
            addCellar();
            break;
        case 2: {
            const QString target = newId();
            m_made += marker({m_random.bounded(5), 0}, target);
            addTile(bareTile(), "Teleporter", "Target=" + target);
            break;
        }
        case 3:
            addTile(bareTile(), "Door", anyOf<QString>({"hasButton", "isBreakable"}));
            break;
        case 4: {
            const QString door = addTile({takeAny(m_gaps), 0}, "Door", "isOpened");
            m_made += wire(addPlate(chance(50) ? "isOnce" : "Facing=west") + ".pressed", door + ".close");
            break;
        }
        default:
            const int x = takeAny(m_gaps);
            m_made += wall({x - 1, 0}, "east", "Illusory Wall") + wall({x, 0}, "west", "Illusory Wall");
        }
    }

    void addSwitched()
    {
        const auto [clear, block] = addGate();
        const int kind = m_random.bounded(4);
        if (kind == 0) {
            const QString timer =
                addDevice("Timer", "repeats|isRunning|Ticks=" + QString::number(4 + m_random.bounded(8)));
            m_made += wire(timer + ".fired", clear.section('.', 0, 0) + ".toggle");
        } else if (kind == 1) {
            m_made += wire(addFitting("Receptor", chance(50) ? "consumesItem" : "") + ".hit", clear);
            addItem(anyOf<QString>({"Stone", "Iron Key"}));
        } else {
            const QString lever = addFitting("Lever");
            m_made += wire(lever + ".on", clear) + wire(lever + ".off", block);
        }
    }

    void addContraption()
    {
        const int kind = m_random.bounded(6);
        if (kind == 0) {
            const QString rock = addTile({takeAny(m_gaps), 0}, "Empty");
            const QString changer = addDevice("Tile Changer", "Tile=Ground|Target=" + rock);
            m_made += wire(addFitting("Button") + ".pressed", changer + ".toggle");
        } else if (kind == 1) {
            const QString target = newId();
            m_made += marker({m_random.bounded(5), 0}, target);
            const QString mover = addDevice("Party Mover", "Target=" + target);
            m_made += wire(addFitting("Button") + ".pressed", mover + ".fire", 9 * m_random.bounded(2));
        } else if (kind == 2) {
            const auto [clear, block] = addGate();
            const QString area = newId();
            m_made += device("Trigger Area", area, anyOf<QString>({"Width=2|Facing=west", "Width=2|Carrying=Gold Key"}),
                             {m_gate - 1, 0}) +
                      wire(area + ".entered", clear) + wire(area + ".left", block);
            addItem("Gold Key");
        } else if (kind == 3) {
            addSequence();
        } else {
            addKeySpawner();
        }
    }

    void addSequence()
    {
        const QString clear = addGate().first;
        const QString first = addFitting("Button", chance(40) ? "isOnce" : "");
        const QString second = addFitting("Button");
        const QString order = addDevice("Sequence", "Steps=" + first + ';' + second);
        m_made += wire(first + ".pressed", order + ".step") + wire(second + ".pressed", order + ".step") +
                  wire(order + ".solved", clear);
    }

    void addKeySpawner()
    {
        const QString clear = addGate().first;
        const QString button = addFitting("Button", chance(40) ? "isOnce" : "");
        const QString lock = addFitting("Lock");
        const QString target = newId();
        m_made += marker(anywhere(), target);
        m_made += wire(button + ".pressed", addDevice("Spawner", "Item=Iron Key|Limit=1|Target=" + target) + ".fire") +
                  wire(lock + ".unlocked", clear);
    }

    /// In the hall of the third level, which a teleporter leads to and from.
    void addRailway()
    {
        if (std::exchange(m_hasRailway, true))
            return;
        const auto [clear, block] = addGate();
        Sketch yard = rails({{1, 0}, {3, 0}}) +
                      device("Cart", "cart", "Facing=east|Speed=20", {1 + m_random.bounded(2), 0}) +
                      tile({3, 0}, "Pressure Plate", "scale", "byParty=false|byMonsters=false|byItems=false") +
                      marker({0, 0}, "yard") + tile({0, 1}, "Teleporter", {}, "Target=back");
        for (int x = 0; x < 7; ++x)
            yard += tile({x, 2}, "Empty") + (x > 1 ? tile({x, 1}, "Empty") : Sketch()) +
                    (x > 3 ? tile({x, 0}, "Empty") : Sketch());
        if (chance(30))
            yard += tile({2, 0}, "Door", {}, "hasButton");
        else if (chance(30))
            yard += wall({2, 0}, "west", "Simple");
        m_made += on(2, yard) + marker({0, 0}, "back") + wire("scale.pressed", clear) + wire("scale.released", block);
        addTile(takeAny(m_nooks), "Teleporter", "Target=yard");
    }

    void addPuzzle()
    {
        if (m_gaps.size() < 2 || m_nooks.isEmpty() || m_faces.size() < 2)
            return;
        constexpr std::array makers{&Builder::addLock,       &Builder::addLock,    &Builder::addLock,
                                    &Builder::addLogic,      &Builder::addTimed,   &Builder::addWeighed,
                                    &Builder::addHazard,     &Builder::addHazard,  &Builder::addHazard,
                                    &Builder::addSwitched,   &Builder::addRailway, &Builder::addContraption,
                                    &Builder::addContraption};
        (this->*makers[m_random.bounded(quint32{makers.size()})])();
    }

    QRandomGenerator m_random;
    Sketch m_made;
    QList<int> m_gaps;      ///< The corridor's tiles that have no type yet.
    QList<TilePos> m_nooks; ///< Likewise.
    QList<TilePos> m_floors;
    QList<FacePos> m_faces;
    int m_gate = 3; ///< Where the last one is.
    int m_ids = 0;
    bool m_hasMonster = false;
    bool m_hasCellar = false;
    bool m_hasRailway = false;
};

template <typename Type, typename Change>
void changeAll(Catalog<Type>& catalog, Change change)
{
    for (Type type : QList(catalog.types())) {
        change(type);
        catalog.put(type);
    }
}

} // namespace

Dungeon smallDungeon(quint32 seed)
{
    Dungeon dungeon = Builder(seed).build().dungeon();
    dungeon.start.place.tile = {0, 0};
    Catalogs& catalogs = dungeon.catalogs;
    catalogs.spells = {};
    changeAll(catalogs.doors, [](DoorType& type) { type.travelTicks = 3; });
    changeAll(catalogs.items, [](ItemType& type) { type.actions.clear(); });
    changeAll(catalogs.champions, [](ChampionType& type) { type.kit.clear(); });
    changeAll(catalogs.monsters, [](MonsterType& type) {
        type.loot.clear();
        type.cloud.reset();
    });
    return dungeon;
}

} // namespace dm::test
