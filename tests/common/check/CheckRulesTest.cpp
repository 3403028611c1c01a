#include "common/io/DungeonFile.h"
#include "tests/common/check/Findings.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {
namespace {

using namespace sketch;

/// `mended` is what the fixes make of it. Without it there must be none.
void row(const char* name, const Sketch& made, const char* problems, const std::optional<Sketch>& mended = {})
{
    QTest::newRow(name) << made << problems << mended.value_or(made);
}

/// The walls that keep the party from the flanks of a door at x,1.
Sketch flanks(int x)
{
    return wall({x, 0}, "south", "Simple") + wall({x, 2}, "north", "Simple");
}

Sketch sides(int x)
{
    return wall({x, 1}, "north", "Door Side") + wall({x, 1}, "south", "Door Side");
}

Sketch door(int x, const QString& id = {}, const QString& params = {})
{
    return tile({x, 1}, "Door", id, params) + sides(x) + flanks(x);
}

/// The tile x,3 dug out of the rock, open to the north.
Sketch dug(int x, const QString& type, const QString& params = {})
{
    return tile({x, 3}, type, {}, params) + wall({x, 3}, "north", "Nothing") + wall({x, 2}, "south", "Nothing");
}

Sketch lever(int x, const QString& id)
{
    return wall({x, 0}, "north", "Lever", id);
}

Sketch teleporter(int x, const QString& id, const QString& params)
{
    return tile({x, 1}, "Teleporter", id, params);
}

/// A changer that a lever fires.
Sketch changer(const QString& type, const QString& params, TilePos pos)
{
    return device(type, "changer", params, pos) + lever(6, "trigger") + wire("trigger.on", "changer.fire");
}

void addDoors()
{
    const Sketch bare = tile({2, 1}, "Door");
    const Sketch north = wall({2, 1}, "north", "Door Side");
    row("a sound door", door(2), "");
    row("a door with no sides in a passage", bare + flanks(2), "error door-sides 2,1", door(2));
    row("a door with no sides in the open", bare, "error door-sides 2,1");
    row("a door with one side", bare + north + flanks(2), "error door-sides 2,1", door(2));
    row("a door with one side in the open", bare + north,
        "error door-sides 2,1; error door-sideways 2,1; error door-sideways 2,1", door(2));
    row("a door with three sides", door(2) + wall({2, 1}, "east", "Door Side"), "error door-sides 2,1", door(2));
    const Sketch oneFlank = bare + wall({1, 1}, "east", "Simple");
    row("a door with adjacent sides", oneFlank + north + wall({2, 1}, "east", "Door Side"), "error door-sides 2,1",
        oneFlank + wall({2, 1}, "east", "Door Side") + wall({2, 1}, "west", "Door Side") +
            wall({3, 1}, "west", "Simple"));
    row("a lever where a side belongs", bare + north + flanks(2) + wall({2, 1}, "south", "Lever"),
        "error door-sides 2,1");
    row("a stray side", north, "warning stray-door-side 2,1", wall({2, 1}, "north", "Simple"));
    row("sides for a door to come", sides(2) + flanks(2) + changer("Tile Changer", "Tile=Door", {2, 1}), "");

    const Sketch halfWalled = bare + sides(2) + wall({2, 0}, "south", "Simple");
    row("a way in sideways", halfWalled, "error door-sideways 2,1", door(2));
    row("an illusory flank", halfWalled + wall({2, 2}, "north", "Illusory Wall"), "error door-sideways 2,1");
    row("a secret flank", halfWalled + wall({2, 2}, "north", "Secret Wall"), "error door-sideways 2,1");
    row("a barred flank", halfWalled + wall({2, 2}, "north", "Grating"), "");
}

void addRock()
{
    row("things in rock", item({2, 3}, "se", "Sword") + item({2, 3}, "se", "Stone") + monster({2, 3}, "Skeleton"),
        "error thing-in-rock 2,3; error thing-in-rock 2,3; error thing-in-rock 2,3",
        item({2, 2}, "se", "Sword") + item({2, 2}, "se", "Stone") + monster({2, 2}, "Skeleton"));
    row("an item in rock with no plain floor near", item({2, 3}, "nw", "Sword") + tile({2, 2}, "Pit"),
        "error thing-in-rock 2,3");
    row("logic, notes and stores in rock",
        device("And", "all") + marker({1, 3}, "note") + device("Store", {}, {}, {2, 3}) + item({2, 3}, "nw", "Sword"),
        "");
    row("an item that a changer digs out", item({2, 3}, "nw", "Sword") + changer("Tile Changer", {}, {2, 3}), "");
    row("a button on the rock's side of a wall", wall({2, 3}, "north", "Button", "b", "isOnce"),
        "warning thing-in-rock 2,3", wall({2, 2}, "south", "Button", "b", "isOnce"));
    row("a lever in rock that wires work",
        wall({2, 3}, "north", "Lever", "memory") + lever(1, "l") + wire("l.on", "memory.on"), "");
    row("a full alcove in rock", wall({2, 3}, "north", "Alcove") + item({2, 3}, "north", "Sword"),
        "warning thing-in-rock 2,3; error thing-in-rock 2,3",
        wall({2, 2}, "south", "Alcove") + item({2, 2}, "nw", "Sword"));
    row("an item in an alcove", wall({2, 0}, "north", "Alcove") + item({2, 0}, "north", "Sword"), "");
    row("an item in a plain face", item({2, 0}, "east", "Sword"), "error no-alcove 2,0", item({2, 0}, "ne", "Sword"));

    const Sketch buried = marker({4, 3}, "deep");
    row("a teleporter into rock", buried + teleporter(2, {}, "Target=deep"), "error target-in-rock 2,1");
    row("a spawner in rock with no target", device("Spawner", {}), "error target-in-rock 0,3");
    row("a spawner that fills a store", device("Spawner", {}) + device("Store", {}), "");
    row("a store that hands out into its rock", device("Store", "s") + lever(1, "l") + wire("l.on", "s.fire"),
        "error target-in-rock 0,3");
}

void addStairsAndPits()
{
    const Sketch down = tile({2, 1}, "Stairs Down");
    const Sketch up = on(1, tile({2, 1}, "Stairs Up"));
    row("matched stairs", down + up, "");
    row("stairs down with no way back", down, "warning unmatched-stairs 2,1",
        down + on(1, tile({2, 1}, "Stairs Up", {}, "facesOut")));
    row("stairs up with no way back", up, "warning unmatched-stairs 2,1 on 1",
        tile({2, 1}, "Stairs Down", {}, "facesOut") + up);
    row("stairs up from the top", tile({2, 1}, "Stairs Up"), "error unmatched-stairs 2,1");
    row("stairs onto a plate", down + on(1, tile({2, 1}, "Pressure Plate")), "warning unmatched-stairs 2,1");
    row("two flights that end on one tile", down + on(2, tile({2, 1}, "Stairs Up")),
        "warning unmatched-stairs 2,1; warning unmatched-stairs 2,1 on 2");
    const Sketch shifted = on(1, offset({1, -2}));
    row("stairs matched through an offset", down + on(1, offset({1, -1}) + tile({1, 2}, "Stairs Up")), "");
    row("stairs that an offset puts in rock", down + shifted, "error unmatched-stairs 2,1",
        down + shifted + on(1, dug(1, "Stairs Up", "facesOut")));
    row("stairs that an offset puts off the map", down + on(1, offset({3, 0})), "error unmatched-stairs 2,1");

    const Sketch pit = tile({2, 1}, "Pit");
    const Sketch shutPit = tile({2, 1}, "Pit", "pit", "isOpened=false");
    row("a pit over floor", pit, "");
    row("a pit over rock", pit + shifted, "error pit-over-rock 2,1", pit + shifted + on(1, dug(1, "Ground")));
    row("a pit past the edge", pit + on(1, offset({0, 2})), "error pit-over-rock 2,1");
    row("an illusory pit", on(2, tile({2, 1}, "Pit", {}, "isIllusory")), "");
    const Sketch shutPitPastEdge = shutPit + on(1, offset({0, 2}));
    row("a pit that stays shut", shutPitPastEdge, "warning pit-over-rock 2,1");
    row("a pit that a wire opens", shutPitPastEdge + lever(1, "l") + wire("l.on", "pit.open"),
        "error pit-over-rock 2,1");
}

void addTeleporters()
{
    const Sketch there = teleporter(2, "a", "Target=b");
    row("a chain that ends", there + teleporter(4, "b", "Target=end") + marker({6, 1}, "end"), "");
    row("a loop of two", there + teleporter(4, "b", "Target=a"), "error teleporter-loop 2,1");
    row("a loop through a marker, with a way in",
        there + teleporter(1, {}, "Target=a") + teleporter(4, "b", "Target=m") + marker({2, 1}, "m"),
        "error teleporter-loop 2,1");
    row("a teleporter to itself", teleporter(2, "a", "Target=a"), "error teleporter-loop 2,1");
    row("a loop through a pit", tile({2, 1}, "Pit", "pit") + on(1, teleporter(2, {}, "Target=pit")),
        "error teleporter-loop 2,1 on 1");
    row("a teleporter with no target", teleporter(2, {}, {}), "warning no-target 2,1");
    row("spinners", tile({2, 1}, "Spinner") + teleporter(4, {}, "Turn=left"), "");
    row("two that move different things",
        teleporter(2, "a", "Target=b|movesParty=false") +
            teleporter(4, "b", "Target=a|movesMonsters=false|movesItems=false|movesMissiles=false"),
        "");

    const Sketch halfOff = there + teleporter(4, "b", "Target=a|isOpened=false") + lever(1, "l");
    row("a loop that stays off", halfOff, "");
    row("a loop that a lever switches on", halfOff + wire("l.on", "b.open"), "warning teleporter-loop 2,1");
    row("two that take turns", halfOff + wire("l.on", "a.toggle") + wire("l.on", "b.toggle"), "");
}

void addLandings()
{
    const Sketch shut = door(4, "gate");
    row("a teleporter into a shut door", shut + teleporter(1, {}, "Target=gate"), "warning lands-in-door 1,1");
    row("a teleporter into an open door", door(4, "gate", "isOpened") + teleporter(1, {}, "Target=gate"), "");
    row("items sent into a shut door", shut + teleporter(1, {}, "Target=gate|movesParty=false"), "");
    row("a mover into a shut door", shut + device("Party Mover", {}, "Target=gate"), "warning lands-in-door 0,3");
    row("a pit over a shut door", tile({4, 1}, "Pit") + on(1, shut), "warning lands-in-door 4,1");
}

void addDeadParts()
{
    const char* inRock = "warning dead-part 0,3";
    const char* onFloor = "warning dead-part 2,1";
    row("decorations that show", device("Floor Decoration", {}, {}, {2, 1}) + device("Wall Decoration", {}, {}, {2, 0}),
        "");
    row("a use trigger on no wall", device("Use Trigger", {}, {}, {2, 1}), onFloor);
    row("a use trigger with no item", device("Use Trigger", {}, "Hand=the item", {2, 0}), "warning dead-part 2,0");
    row("a floor decoration in rock", device("Floor Decoration", {}), inRock);
    row("a wall decoration in rock", device("Wall Decoration", {}), inRock);
    const Sketch adrift = device("Wall Decoration", {}, {}, {2, 1});
    row("a decoration on an open edge", adrift, onFloor);
    row("a decoration on a wall to come", adrift + changer("Wall Changer", "Wall=Simple", {2, 1}), "");
    row("an empty message", device("Message", {}), inRock);
    row("a message", device("Message", {}, "Text=Beware"), "");
    row("a changer of floor to floor", changer("Tile Changer", {}, {2, 1}), onFloor);
    row("a changer that opens an open edge", changer("Wall Changer", {}, {2, 1}), onFloor);
    row("a changer of a face in rock", changer("Wall Changer", "Side=east|Wall=Simple", {0, 3}), inRock);
    row("a changer that nothing fires", device("Tile Changer", {}), inRock);
    row("a changer that undoes another",
        changer("Tile Changer", "Tile=Pit", {2, 1}) + device("Tile Changer", "back", {}, {2, 1}) +
            wire("trigger.off", "back.fire"),
        "");
}

void addLocks()
{
    const auto lock = [](const QString& params) {
        return wall({1, 0}, "north", "Lock", "lock", params) + door(2, "gate") + wire("lock.unlocked", "gate.open");
    };
    const Sketch key = on(2, item({5, 1}, "nw", "Iron Key"));
    row("a lock with its key", lock({}) + key, "");
    row("a lock with another key", lock("Key=Gold Key") + key, "error missing-key 1,0");
    row("a lock that takes nothing", lock("Key=") + key, "error missing-key 1,0");
    row("a lock with no key and no wire", wall({1, 0}, "north", "Lock"), "warning missing-key 1,0");
    row("too few keys for one lock", lock("Count=2") + key, "error missing-key 1,0");
    row("a key that is given back", lock("Count=2|consumesKey=false") + key, "");
    row("fewer keys than locks", lock({}) + wall({3, 0}, "north", "Lock") + key, "");
    row("keys from a spawner", lock("Count=2") + device("Spawner", {}, "Item=Iron Key|Limit=2", {5, 1}), "");
    row("a key from a launcher", lock({}) + wall({5, 0}, "north", "Launcher", {}, "Missile=Iron Key|leavesItems"), "");
    row("a key that shatters", lock({}) + wall({5, 0}, "north", "Launcher", {}, "Missile=Iron Key"),
        "error missing-key 1,0");
}

/// A `tag` with `inside` as its children.
Sketch holder(const QString& tag, const QString& attributes, const QString& inside = {}, TilePos at = {2, 0})
{
    return {.contents = {'<' + tag + attribute("x", at.x) + attribute("y", at.y) + ' ' + attributes + '>' + inside +
                         "</" + tag + '>'}};
}

QString inner(const QString& type, const QString& inside = {})
{
    return "<item" + attribute("type", type) + '>' + inside + "</item>";
}

Sketch mirrors(int count, const QString& params = {})
{
    Sketch made;
    for (int index = 0; index < count; ++index)
        made += wall({index / 2, index % 2 == 0 ? 0 : 2}, index % 2 == 0 ? "north" : "south", "Portrait", {}, params);
    return made;
}

void addMonsters()
{
    const auto spiders = [](int count) { return holder("monster", "type='Cave Spider'" + attribute("count", count)); };
    row("a full group", spiders(2), "");
    row("more monsters than fit", spiders(3), "error group-too-large 2,0", spiders(2));
    row("many of an undeclared monster", holder("monster", "type='Imp' count='9'"), "error undeclared-type 2,0");
    row("two groups on a tile", spiders(1) + monster({2, 0}, "Ogre"), "error shared-tile 2,0");
    row("a group on the start", monster({0, 1}, "Ogre"), "error group-on-start 0,1");
    row("a group in rock beside another", monster({2, 3}, "Ogre") + monster({2, 2}, "Gnawer"),
        "error thing-in-rock 2,3");
    row("a monster spawner in rock", device("Monster Spawner", {}), "error target-in-rock 0,3");
    row("a monster spawner aimed at floor", device("Monster Spawner", {}, "Target=m") + marker({4, 1}, "m"), "");
    const Sketch parts = monster({4, 1}, "Ogre", "ogre") + lever(1, "l") + door(2, "gate");
    row("wires to and from a group", parts + wire("l.on", "ogre.wake") + wire("ogre.defeated", "gate.open"), "");
    row("an action that no group has", parts + wire("l.on", "ogre.dance"), "error wire-action 4,1");

    row("a mirror for each champion", mirrors(12), "");
    row("a mirror too many", mirrors(13), "warning no-champion 5,2");
    row("a mirror too many, since a later one names its own",
        mirrors(12) + wall({6, 2}, "south", "Portrait", {}, "Champion=Haldreth"), "warning no-champion 5,2");
    row("one champion in many mirrors", mirrors(13, "Champion=Torvuk"), "");
}

void addContents()
{
    const QString apples = inner("Apple").repeated(6);
    const Sketch sack = holder("item", "type='Sack'", apples);
    row("things that hold items",
        sack + holder("monster", "type='Ogre'", inner("Sack", apples) + apples) +
            holder("wall", "side='north' type='Portrait'", apples),
        "");
    row("a sack that overflows", holder("item", "type='Sack'", apples + inner("Bread")), "error overfull 2,0",
        sack + item({2, 0}, "nw", "Bread"));
    row("an item in a sword in a chest", holder("item", "type='Chest'", inner("Sword", inner("Sack", apples))),
        "error overfull 2,0", holder("item", "type='Chest'", inner("Sword")) + sack);
    row("an item in a lever", holder("wall", "side='north' type='Lever'", inner("Bread")), "error overfull 2,0",
        lever(2, {}) + item({2, 0}, "nw", "Bread"));
    row("an item in a marker in rock", holder("marker", {}, inner("Bread"), {2, 3}), "error overfull 2,3");

    const auto inChest = [](const QString& inside) { return holder("item", "type='Chest'", inner("Sack", inside)); };
    row("an undeclared item inside", inChest(inner("Lute", inner("Apple"))), "error undeclared-type 2,0");
    row("an undeclared parameter inside", inChest(inner("Apple", "<param name='Worms'>2</param>")),
        "warning undeclared-param 2,0");
    row("an undeclared value inside", inChest(inner("Scroll", "<param name='Spell'>Wish</param>")),
        "error undeclared-value 2,0");
    row("an undeclared ambience", {.attributes = {attribute("ambience", "Opera")}}, "error undeclared-type");
    row("an ambience", {.attributes = {attribute("ambience", "drip")}}, "");
}

void addHeldKeys()
{
    const auto lock = [](const QString& params) { return wall({1, 0}, "north", "Lock", {}, params); };
    const char* missing = "warning missing-key 1,0";
    const QString key = inner("Iron Key");
    row("a key in a sack in a chest", lock({}) + holder("item", "type='Chest'", inner("Sack", key)), "");
    row("a key that a group carries", lock({}) + holder("monster", "type='Gnawer'", key), "");
    row("a group carries one key between them", lock("Count=2") + holder("monster", "type='Gnawer' count='4'", key),
        missing);
    row("a key that comes with a champion", lock({}) + holder("wall", "side='north' type='Portrait'", key), "");
    row("loot that always falls", lock("Key=Club") + monster({4, 1}, "Ogre"), "");
    row("loot that may not fall", lock("Key=Gold Coin") + monster({4, 1}, "Skeleton"), missing);
    row("loot from a spawner", lock("Key=Club|Count=2") + device("Monster Spawner", {}, "Monster=Ogre|Limit=2", {4, 1}),
        "");
    row("the default party's kit", lock("Key=Mace"), "");
    row("the kit of a champion who stays behind", lock("Key=Short Bow"), missing);
    row("the kit of a champion in a mirror", lock("Key=Short Bow") + mirrors(1, "Champion=Fennet"), "");
    row("mirrors take the default party away", lock("Key=Mace") + mirrors(1, "Champion=Fennet"), missing);
    row("what a torch becomes", lock("Key=Burnt Torch"), "");
    row("what a flask is brewed into", lock("Key=Antidote"), "");
}

void addNames()
{
    const Sketch parts = lever(1, "l") + door(2, "gate");
    const Sketch sound = parts + wire("l.on", "gate.open");
    row("ids in any letter case", parts + wire("L.ON", "Gate.Open"), "");
    row("a wire to nothing", parts + wire("l.on", "gaet.open"), "error wire-end 1,0");
    row("a wire from nothing", parts + wire("lever.on", "gate.open"), "error wire-end 2,1");
    row("wires with no ends", wire("a.on", "b.on") + sound + wire("a.on", "b.on"), "error wire-end", sound);
    row("a target that names nothing", teleporter(2, {}, "Target=away"), "error unknown-id 2,1");
    row("a misspelt action", parts + wire("l.on", "gate.opn"), "error wire-action 2,1", sound);
    row("another part's event and action", parts + wire("l.pressed", "gate.on"),
        "error wire-event 1,0; error wire-action 2,1", sound);
    row("an action like no other", parts + wire("l.on", "gate.explode"), "error wire-action 2,1");
    row("a wire to a marker", parts + marker({4, 1}, "m") + wire("l.on", "m.open"), "error wire-action 4,1");
    row("a repeated id", sound + marker({4, 1}, "Gate"), "error repeated-id 4,1", sound + marker({4, 1}, "Gate_2"));
    row("a marker with the id of a wired door", sound + marker({0, 1}, "gate"),
        "error repeated-id 0,1; error wire-action 0,1", sound + marker({0, 1}, "gate_2"));
    row("a marker with the id of a wired lever", sound + marker({0, 0}, "l"),
        "error repeated-id 0,0; error wire-event 0,0", sound + marker({0, 0}, "l_2"));
    const auto crowd = [](const QStringList& ids) {
        return tile({2, 1}, "Ground", "x") + wall({2, 1}, "north", "Button", ids[0], "isOnce") +
               item({2, 1}, "nw", "Sword") + item({2, 1}, "nw", "Stone", ids[1]) + monster({2, 1}, "Skeleton", ids[2]) +
               device("Or", ids[3], {}, {2, 1}) + tile({3, 1}, "Exit", ids[4]) + marker({4, 1}, "x_3");
    };
    row("one id on every kind of part", crowd({"x", "x", "x", "x", "x"}),
        "error repeated-id 2,1; error repeated-id 2,1; error repeated-id 2,1; error repeated-id 2,1; error repeated-id "
        "3,1",
        crowd({"x_2", "x_4", "x_5", "x_6", "x_7"}));
    row("numbers out of range", device("Counter", {}, "Goal=-1|Limit=99999"),
        "error undeclared-value 0,3; error undeclared-value 0,3", device("Counter", {}, "Goal=0|Limit=10000"));
    row("a launcher fed by a marker", wall({5, 0}, "north", "Launcher", {}, "Store=m") + marker({4, 1}, "m"),
        "error not-a-store 5,0");
}

void addWireLoops()
{
    const Sketch relays = device("Relay", "a") + device("Relay", "b", {}, {1, 3}) + device("Relay", "c", {}, {2, 3});
    const Sketch chain = relays + wire("a.fired", "b.fire") + wire("b.fired", "c.fire");
    row("a relay wired to itself", relays + wire("a.fired", "a.fire"), "error wire-loop 0,3",
        relays + wire("a.fired", "a.fire", 1));
    row("a ring of relays", chain + wire("c.fired", "a.fire"), "error wire-loop 0,3",
        chain + wire("c.fired", "a.fire", 1));
    row("two loops that share wires", chain + wire("c.fired", "a.fire") + wire("b.fired", "a.fire"),
        "error wire-loop 0,3", chain + wire("c.fired", "a.fire", 1) + wire("b.fired", "a.fire", 1));
    row("two ways to one end", chain + wire("a.fired", "c.fire"), "");
    row("a ring that disables", chain + wire("c.fired", "a.disable"), "");
    row("a timer that starts itself", device("Timer", "t") + wire("t.fired", "t.start"), "");
    row("a door that shuts itself", door(2, "gate") + wire("gate.opened", "gate.close"), "");
    const auto flicker = [](int delay) {
        return device("Not", "n") + wire("n.on", "n.on", delay) + wire("n.off", "n.off", delay);
    };
    row("a Not that feeds itself", flicker(0), "error wire-loop 0,3", flicker(1));

    const auto nots = [](int delay) {
        return device("Not", "a") + device("Not", "b", {}, {1, 3}) + wire("a.on", "b.on") + wire("a.off", "b.off") +
               wire("b.on", "a.on", delay) + wire("b.off", "a.off", delay);
    };
    row("two Nots that feed each other", nots(0), "warning wire-loop 0,3", nots(1));

    const auto loop = [](const char* name, const Sketch& most, const char* from, const char* to, const char* problems) {
        row(name, most + wire(from, to), problems, most + wire(from, to, 1));
    };
    loop("a lever that flips back", lever(1, "l") + device("Relay", "r") + wire("r.fired", "l.toggle"), "l.on",
         "r.fire", "warning wire-loop 0,3");
    loop("two doors that open each other", door(2, "a") + door(4, "b") + wire("a.opened", "b.open"), "b.opened",
         "a.open", "warning wire-loop 2,1");
    loop("a relay that works once", device("Relay", "r", "isOnce"), "r.fired", "r.fire", "warning wire-loop 0,3");
}

void addLogic()
{
    const auto machine = [](const QString& rules) { return device("State Machine", "m", "Rules=" + rules); };
    row("a state machine's own words",
        machine("shut: knock -> ajar; *: slam -> shut") + lever(1, "l") + door(2, "gate") + wire("l.on", "m.knock") +
            wire("m.ajar", "gate.open"),
        "");
    row("a state that it does not have", machine("a: x -> b") + door(2, "gate") + wire("m.ajar", "gate.open"),
        "error wire-event 0,3");
    row("rules that cannot be read", machine("a: x -> b; b x a; b: x -> *"),
        "error state-rule 0,3; error state-rule 0,3");
    row("no rules", machine({}), "warning state-rule 0,3");
    row("a rule given twice", machine("a: x -> b; A: x -> a"), "warning state-rule 0,3");
    row("a rule after one for any state", machine("*: x -> a; a: x -> b"), "warning state-rule 0,3");
    row("a rule before one for any state", machine("a: x -> b; *: x -> a"), "");
    row("a misspelt state", machine("shut: x -> ajar; ajra: x -> shut"), "warning state-rule 0,3");

    const Sketch steps =
        lever(1, "a") + lever(2, "b") + device("Sequence", "s", "Steps=a; b; a") + wire("a.on", "s.step");
    row("a step with no wire", steps, "error sequence-step 0,3", steps + wire("b.on", "s.step"));
    row("a step with a misspelt wire", steps + wire("b.on", "s.stepp"),
        "error wire-action 0,3; error sequence-step 0,3", steps + wire("b.on", "s.step"));
    row("a step whose wire would close a loop", steps + wire("s.failed", "b.toggle"), "error sequence-step 0,3");
    row("a step that names nothing", device("Sequence", {}, "Steps=a"), "error unknown-id 0,3");
    row("no steps", device("Sequence", {}), "warning sequence-step 0,3");
}

} // namespace

class CheckRulesTest : public QObject {
    Q_OBJECT

private slots:
    void findsAndMends_data()
    {
        QTest::addColumn<Sketch>("made");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<Sketch>("mended");
        for (const auto add : {addDoors, addRock, addStairsAndPits, addTeleporters, addLandings, addDeadParts, addLocks,
                               addMonsters, addContents, addHeldKeys, addNames, addWireLoops, addLogic})
            add();
    }

    void findsAndMends()
    {
        QFETCH(const Sketch, made);
        QFETCH(const Sketch, mended);
        Dungeon dungeon = made.dungeon();
        const QList<Problem> found = checkDungeon(dungeon, m_art);
        QTEST(outline(found), "problems");
        for (const Problem& problem : found)
            QCOMPARE(faultOfFix(dungeon, m_art, found, problem), "");
        fixDungeon(dungeon, m_art);
        QCOMPARE(writeDungeon(dungeon, {}).split('\n'), writeDungeon(mended.dungeon(), {}).split('\n'));
    }

    void waysDownFromTheLastLevelShareOneNewLevel()
    {
        Dungeon dungeon =
            on(2, offset({1, 0}) + tile({2, 1}, "Stairs Down") + tile({4, 1}, "Pit") + tile({5, 1}, "Pit")).dungeon();
        QCOMPARE(outline(checkDungeon(dungeon, m_art)).count("error"), 3);
        fixDungeon(dungeon, m_art);
        QCOMPARE(outline(checkDungeon(dungeon, m_art)), "");
        QCOMPARE(dungeon.levels.size(), 4);
        QCOMPARE(dungeon.tileType({3, {2, 1}}).name, "Stairs Up");
        QCOMPARE(dungeon.levels.last().wall({{2, 1}, Direction::North}), nothingWall);
        QVERIFY(!dungeon.isRock({3, {2, 0}}));
        QCOMPARE(dungeon.levels.last().wall({{4, 1}, Direction::East}), nothingWall);
    }

private:
    ArtLibrary m_art{dataFolder()};
};

const Registered<CheckRulesTest> checkRulesTest;

} // namespace dm::test

#include "CheckRulesTest.moc"
