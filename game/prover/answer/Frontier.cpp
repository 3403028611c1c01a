#include "game/prover/answer/Frontier.h"

namespace dm::prover {

Places tilesReached(const Model& model, const Places& trodden)
{
    Places reached = trodden;
    for (QList<Place> pending = trodden.values(); !pending.isEmpty();) {
        const Place place = pending.takeLast();
        for (const Direction way : allDirections) {
            if (model.ground.isFree(place, way) && !reached.contains(place.moved(way))) {
                reached.insert(place.moved(way));
                pending.append(place.moved(way));
            }
        }
    }
    return reached;
}

QList<int> edgeOf(const Model& model, const Places& reached)
{
    QList<int> edge;
    for (int index = 0; index < model.layout.mechanismCount(); ++index) {
        const Mechanism& mechanism = model.layout[index];
        const auto [place, side] = mechanism.site;
        const auto isApproached = [&](Direction way) {
            return reached.contains(place.moved(way)) &&
                   model.layout.mayCross(Mover::Party, place.moved(way), opposite(way));
        };
        if (mechanism.as<Door>() ? !reached.contains(place) && std::ranges::any_of(allDirections, isApproached)
                                 : (mechanism.as<Lock>() || mechanism.as<SecretWall>()) && reached.contains(place) &&
                                       model.relevance.matters(index) && !model.ledger.wasEverOn(index))
            edge.append(index);
    }
    return edge;
}

} // namespace dm::prover
