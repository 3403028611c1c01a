#include "game/ui/party/Feedback.h"

#include "game/rules/movement/Route.h"

namespace dm {
namespace {

using Figure = Feedback::Figure;

/// Amounts that come together are summed, and a number is not put out by a lesser sign.
void show(QMap<int, Figure>& figures, std::optional<int> champion, Figure figure)
{
    if (!champion)
        return;
    const auto shown = figures.find(*champion);
    const bool isNews = shown != figures.end() && shown->age < Figure::ticks / 3;
    if (isNews && shown->kind == figure.kind)
        figure.amount += shown->amount;
    if (!isNews || shown->kind != Figure::Kind::Damage || figure.kind == Figure::Kind::Damage)
        figures.insert(*champion, figure);
}

} // namespace

void Feedback::note(const Events& events, const Senses& senses)
{
    const Place party = senses.state().party.pose.place;
    std::optional<Place> attacker;
    for (const Event& event : events) {
        using enum EventKind;
        switch (event.kind) {
        case Attacked:
            if (event.attack == Attack::Kind::Strike)
                m_swings.append({event.harm, event.champion.value_or(0) % 2 == 0});
            break;
        case MonsterHurt:
        case DoorStruck:
            noteDealt(event, {event.harm == Harm::Poison ? Figure::Kind::Poison : Figure::Kind::Damage, event.amount},
                      senses);
            break;
        case MonsterMissed:
        case MonsterBlocked:
            noteDealt(event, {event.kind == MonsterMissed ? Figure::Kind::Miss : Figure::Kind::Blocked}, senses);
            break;
        case SpellFizzled:
            show(m_dealt, event.champion, {Figure::Kind::Fizzle});
            break;
        case MonsterAttacked:
            attacker = event.place;
            break;
        case ChampionHurt:
        case ChampionDodged:
            show(m_taken, event.champion,
                 {event.kind == ChampionHurt ? Figure::Kind::Damage : Figure::Kind::Dodged, event.amount});
            if (event.kind == ChampionHurt && event.monster && attacker) {
                noteBlowFrom(*attacker, party);
                attacker.reset();
            }
            break;
        case ChampionHelped:
            if (event.amount > 0)
                show(m_taken, event.champion, {Figure::Kind::Healing, event.amount});
            break;
        case ChampionRevived:
            m_revivals.append(Revival{event.champion.value_or(0)});
            break;
        case RanksChanged:
            m_revivals.clear();
            m_taken.clear();
            m_dealt.clear();
            break;
        default:
            break;
        }
    }
}

void Feedback::noteDealt(const Event& event, Figure figure, const Senses& senses)
{
    if (!senses.sees(event.place))
        return;
    show(m_dealt, event.champion, figure);
    // One behind another would be written over it.
    const auto laneOf = [facing = senses.state().party.pose.facing](std::optional<Corner> corner) {
        return corner ? std::optional(isInLeftLane(*corner, facing)) : std::nullopt;
    };
    const auto crowd = std::ranges::count_if(m_floaters, [&](const Floater& other) {
        return other.place == event.place && laneOf(other.corner) == laneOf(event.corner) &&
               other.figure.age < Figure::ticks / 3;
    });
    m_floaters.append({figure, event.place, event.corner, static_cast<int>(crowd)});
}

void Feedback::noteBlowFrom(Place attacker, Place party)
{
    for (const Direction side : allDirections) {
        const TilePos unit = TilePos().moved(side);
        if ((attacker.tile.x - party.tile.x) * unit.x + (attacker.tile.y - party.tile.y) * unit.y > 0)
            m_flashes.append({side});
    }
}

void Feedback::noteMissiles(const Events& events, const QList<Missile>& missiles, Place party)
{
    for (const Event& event : events) {
        if (event.kind != EventKind::PartyHit)
            continue;
        const auto found = std::ranges::find_if(missiles, [&](const Missile& missile) {
            return (missile.spell ? missile.spell == event.spell : missile.item.type == event.item) &&
                   missile.spares != Camp::Party &&
                   (missile.place == party || missile.place.moved(missile.direction) == party);
        });
        if (found != missiles.end())
            m_flashes.append({opposite(found->direction)});
    }
}

void Feedback::tick()
{
    for (QMap<int, Figure>* figures : {&m_taken, &m_dealt}) {
        for (auto figure = figures->begin(); figure != figures->end();)
            figure = ++figure->age >= Figure::ticks ? figures->erase(figure) : std::next(figure);
    }
    for (Floater& floater : m_floaters)
        ++floater.figure.age;
    for (Swing& swing : m_swings)
        ++swing.age;
    for (Flash& flash : m_flashes)
        ++flash.age;
    for (Revival& revival : m_revivals)
        ++revival.age;
    m_floaters.removeIf([](const Floater& floater) { return floater.figure.age >= Figure::ticks; });
    m_swings.removeIf([](const Swing& swing) { return swing.age >= Swing::ticks; });
    m_flashes.removeIf([](const Flash& flash) { return flash.age >= Flash::ticks; });
    m_revivals.removeIf([](const Revival& revival) { return revival.age >= Revival::ticks; });
}

} // namespace dm
