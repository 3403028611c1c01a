#include "game/prover/Wording.h"

#include "common/base/Names.h"

#include <QCoreApplication>

namespace dm::prover {
namespace {

struct Prover {
    Q_DECLARE_TR_FUNCTIONS(Prover)
};

QString atPlace(const World& world, Place place)
{
    return Prover::tr("at %1, %2 on %3")
        .arg(QString::number(place.tile.x), QString::number(place.tile.y), world.dungeon().levels[place.level].name);
}

QString withId(const Mechanism& mechanism)
{
    return mechanism.type->name + (mechanism.id.isEmpty() ? QString() : ' ' + inQuotes(mechanism.id));
}

/// An order with no full stop, about something that is called `object`.
QString orderFor(const Catalogs& catalogs, const Feat& feat, const QString& object)
{
    const QString item = feat.item ? catalogs.items[*feat.item].name : Prover::tr("item");
    const QString way = nameOf(feat.pose.facing);
    switch (feat.kind) {
    case Feat::Step:
        return Prover::tr("Step %1 onto the tile").arg(way);
    case Feat::Turn:
        return Prover::tr("Turn round");
    case Feat::Wait:
        return Prover::tr("Wait for %1 ticks").arg(feat.ticks);
    case Feat::Tread:
        return Prover::tr("Step onto the %1").arg(object);
    case Feat::PassWall:
        return Prover::tr("Walk %1 through the wall").arg(way);
    case Feat::Fall:
        return Prover::tr("Drop through the %1").arg(object);
    case Feat::Teleport:
        return Prover::tr("Go through the %1").arg(object);
    case Feat::Stairs:
        return Prover::tr("Take the %1").arg(object);
    case Feat::Press:
        return Prover::tr("Press the %1").arg(object);
    case Feat::Open:
        return Prover::tr("Press the button of the %1").arg(object);
    case Feat::Pull:
        return Prover::tr("Pull the %1").arg(object);
    case Feat::Unlock:
        return Prover::tr("Use the %1 on the %2").arg(item, object);
    case Feat::Use:
        return Prover::tr("Use the %1").arg(object);
    case Feat::Take:
        return Prover::tr("Take the %1").arg(item);
    case Feat::Put:
        return Prover::tr("Leave the %1").arg(item);
    case Feat::Throw:
        return Prover::tr("Throw the %1 %2 from the tile").arg(item, way);
    case Feat::Cast:
        return Prover::tr("Cast %1 to the %2 from the tile")
            .arg(catalogs.spells[feat.spell.value_or(SpellId())].name, way);
    case Feat::Break:
        return Prover::tr("Break the %1").arg(object);
    case Feat::Defeat:
        return Prover::tr("Defeat the monster");
    case Feat::Recruit:
        return Prover::tr("Recruit the champion");
    case Feat::Board:
        return Prover::tr("Climb into the cart");
    case Feat::Alight:
        return Prover::tr("Climb out of the cart");
    case Feat::Drive:
        return Prover::tr("Send the cart %1").arg(way);
    case Feat::Switch:
        return Prover::tr("Throw the switch");
    case Feat::Couple:
        return Prover::tr("Couple the wagons");
    case Feat::Uncouple:
        return Prover::tr("Uncouple the wagons");
    case Feat::Win:
        break;
    }
    return Prover::tr("Go to the exit");
}

QString bearing(const World& world, Place from, Place to)
{
    if (from.level != to.level)
        return Prover::tr("on %1").arg(world.dungeon().levels[to.level].name);
    QStringList legs;
    const auto add = [&](int tiles, Direction more) {
        if (tiles != 0)
            legs.append((std::abs(tiles) == 1 ? Prover::tr("%1 step %2") : Prover::tr("%1 steps %2"))
                            .arg(std::abs(tiles))
                            .arg(nameOf(tiles > 0 ? more : opposite(more))));
    };
    add(to.tile.y - from.tile.y, Direction::South);
    add(to.tile.x - from.tile.x, Direction::East);
    return legs.isEmpty() ? Prover::tr("where you stand")
                          : Prover::tr("%1 of here").arg(legs.join(Prover::tr(" and ")));
}

} // namespace

QString describe(Finding verdict)
{
    constexpr std::array sentences{
        QT_TRANSLATE_NOOP("Prover", "It can be won from every state that play can reach."),
        QT_TRANSLATE_NOOP("Prover", "It can be won, but some play makes that impossible."),
        QT_TRANSLATE_NOOP("Prover", "No play wins it."),
        QT_TRANSLATE_NOOP("Prover", "It could not be decided."),
    };
    return Prover::tr(sentences[static_cast<size_t>(verdict)]);
}

QString describe(Assumption assumption)
{
    constexpr std::array sentences{
        QT_TRANSLATE_NOOP("Prover", "Fights are won, and nothing else kills the party."),
        QT_TRANSLATE_NOOP("Prover", "Food, water and light suffice."),
        QT_TRANSLATE_NOOP("Prover", "The party has room for what it finds, and is not slowed by it."),
        QT_TRANSLATE_NOOP("Prover", "No needed item is eaten, burnt or thrown away: items are put down or thrown only "
                                    "onto plates or what leads to one, and into alcoves and receptors."),
        QT_TRANSLATE_NOOP("Prover", "Each monster waits where it was put."),
        QT_TRANSLATE_NOOP("Prover", "Monsters drop all that they may drop by chance, or none of it."),
        QT_TRANSLATE_NOOP("Prover", "A party that has had an item to spare always has another like it."),
        QT_TRANSLATE_NOOP("Prover", "An item that something asks for by name is put only where it is asked for."),
        QT_TRANSLATE_NOOP("Prover", "No plate or alcove is given more of a kind than it asks for."),
        QT_TRANSLATE_NOOP("Prover", "The party can cast the easiest spells that open or break a door."),
        QT_TRANSLATE_NOOP("Prover",
                          "A delay is not set off again and again while it runs, and one missile flies at a time."),
        QT_TRANSLATE_NOOP("Prover", "A race that can be run again is not used for several errands at once."),
    };
    return Prover::tr(sentences[static_cast<size_t>(assumption)]);
}

QString describe(const World& world, const Doubt& doubt)
{
    const QString where = doubt.place ? atPlace(world, *doubt.place) : Prover::tr("on its way");
    const QString item = doubt.item ? world.dungeon().catalogs.items[*doubt.item].name : QString();
    switch (doubt.kind) {
    case Doubt::OutOfTime:
        return Prover::tr("The time budget ran out.");
    case Doubt::OutOfMemory:
        return Prover::tr("The memory budget ran out.");
    case Doubt::Cancelled:
        return Prover::tr("The search was cancelled.");
    case Doubt::SteeringTrain:
        return Prover::tr("The engine %1 chooses its own branches.").arg(where);
    case Doubt::EndlessMotion:
        return Prover::tr("A train, missiles or the party never come to rest, %1.").arg(where);
    case Doubt::TwoClockworks:
        return Prover::tr("Two circuits that run for ever both bear on the party %1.").arg(where);
    case Doubt::RepeatedDelay:
        return Prover::tr("A delay can be set off again while it runs, %1, and it matters how often.").arg(where);
    case Doubt::ShovedMonster:
        return Prover::tr("A monster is pushed or carried to the tile %1.").arg(where);
    case Doubt::LuredMonster:
        return Prover::tr("It depends on whether a monster can be lured to the tile %1.").arg(where);
    case Doubt::SallyingMonster:
        return Prover::tr("It depends on whether the monster %1, which the party cannot get at, comes out.").arg(where);
    case Doubt::Shot:
        return Prover::tr("It depends on whether a bow, a sling or a thrown weapon can hit what is %1.").arg(where);
    case Doubt::ChanceLoot:
        return Prover::tr("The monster %1 drops %2 by chance, and that may make a difference.").arg(where, item);
    case Doubt::MadeItem:
        return Prover::tr("Something asks for %1, which the party may make by eating, burning or brewing.").arg(item);
    case Doubt::UseTrigger:
        return Prover::tr("The use trigger %1 matters, and is not searched.").arg(where);
    case Doubt::Altar:
        return Prover::tr("The altar %1 is wired, and works only once a champion has died.").arg(where);
    case Doubt::FailedReplay:
        break;
    }
    return Prover::tr("The real party could not do as planned %1. It may lack room, speed, a spell or items to spare.")
        .arg(where);
}

QString describe(const World& world, const Feat& feat)
{
    const QString object = feat.mechanism ? withId(world.mechanisms()[*feat.mechanism]) : QString();
    return orderFor(world.dungeon().catalogs, feat, object) + ' ' + atPlace(world, feat.place) + '.';
}

QString describeMechanism(const World& world, int mechanism)
{
    return withId(world.mechanisms()[mechanism]) + ' ' + atPlace(world, world.mechanisms()[mechanism].site.place);
}

QString describeEstablished(const Proof& proof)
{
    if (proof.route)
        return Prover::tr("It can be won. Whether it can also be lost is open.");
    const bool hasLooked = !proof.reached.isEmpty() && !proof.doubts.contains({Doubt::Cancelled});
    return hasLooked ? Prover::tr("No way to win was found.") : QString();
}

QString vagueHint(const Feat& feat)
{
    switch (feat.kind) {
    case Feat::Take:
        return Prover::tr("Something that you need is lying about.");
    case Feat::Unlock:
        return Prover::tr("You carry something that fits a lock.");
    case Feat::Press:
    case Feat::Open:
    case Feat::Pull:
    case Feat::Use:
        return Prover::tr("Something on a wall or a door is waiting for your hand.");
    case Feat::Put:
        return Prover::tr("You will have to part with something.");
    case Feat::Throw:
    case Feat::Cast:
        return Prover::tr("What you cannot walk to, you may still reach.");
    case Feat::Tread:
        return Prover::tr("Mind where you tread.");
    case Feat::PassWall:
        return Prover::tr("Not every wall is what it seems.");
    case Feat::Fall:
    case Feat::Stairs:
        return Prover::tr("The way on is on another level.");
    case Feat::Teleport:
        return Prover::tr("The way on is not one that you can walk.");
    case Feat::Break:
    case Feat::Defeat:
        return Prover::tr("Force will serve you now.");
    case Feat::Recruit:
        return Prover::tr("You need company.");
    case Feat::Step:
    case Feat::Turn:
    case Feat::Wait:
    case Feat::Win:
        return Prover::tr("The way out is open to you.");
    default:
        return Prover::tr("The rails are the way on.");
    }
}

QString exactHint(const World& world, const Feat& feat, Place party)
{
    const QString object = feat.mechanism ? world.mechanisms()[*feat.mechanism].type->name : QString();
    return orderFor(world.dungeon().catalogs, feat, object) + ' ' + bearing(world, party, feat.place) + '.';
}

} // namespace dm::prover
