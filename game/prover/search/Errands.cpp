#include "game/prover/search/Errands.h"

namespace dm::prover {

bool Errands::isErrand(Model& model, Place place, const Deed& deed, const QSet<int>& racing) const
{
    Circuits& circuits = model.circuits;
    if (deed.kind != Deed::Perform || deed.verb == Verb::Throw || model.layout.hasRails(place) ||
        model.ties.feelsTurns(place))
        return false;
    if (!deed.target)
        return std::ranges::none_of(racing + m_passed, [&](int circuit) { return circuits.isOnStage(circuit, place); });
    QList<int> touched = model.layout.mechanismsOf(*deed.target);
    for (const Place landing : deed.target->side ? QList<Place>() : model.layout.landingsFrom(deed.target->place))
        touched += model.ties.at(landing);
    return !model.layout.hasRails(deed.target->place) && std::ranges::none_of(touched, [&](int mechanism) {
        const int circuit = circuits.of(mechanism);
        return racing.contains(circuit) || m_passed.contains(circuit) || circuits.takesTime(circuit) ||
               circuits.movesParty(circuit);
    });
}

bool Errands::admit(Model& model, Place place, const Deed& deed, const QSet<int>& racing, bool hasTimeToReturn)
{
    if (!m_canWalkBack || !isErrand(model, place, deed, racing))
        return true;
    if (!m_hasProfited || m_hasRunOne)
        return false;
    m_hasRunOne = hasTimeToReturn && !m_isOnlyChance &&
                  std::ranges::all_of(racing, [&](int circuit) { return model.circuits.isRepeatable(circuit); });
    return true;
}

void Errands::noteStep(const Model& model, Place from, Direction way, Place end, const QSet<int>& changed,
                       const QSet<int>& racing)
{
    for (const int mechanism : model.ties.at(from)) {
        if (!model.layout[mechanism].as<Sensor>())
            m_passed.insert(model.circuits.of(mechanism));
    }
    const bool isTwoWay = end == from.moved(way) && model.layout.mustCross(Mover::Party, end, opposite(way)) &&
                          model.layout.jumpsFrom(from).isEmpty();
    m_canWalkBack = m_canWalkBack && isTwoWay && !(changed - racing).intersects(m_passed);
}

} // namespace dm::prover
