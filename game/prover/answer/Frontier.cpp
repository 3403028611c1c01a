#include "game/prover/answer/Frontier.h"

namespace dm::prover {
namespace {

/// Of the weapons that there are, whether or not the party can get them.
std::set<int> shotRanges(const Model& model)
{
    std::set<int> ranges;
    for (const ItemId type : model.relevance.items().keys()) {
        for (const Attack& action : model.world.dungeon().catalogs.items[type].actions) {
            if (action.kind == Attack::Kind::Shoot || action.kind == Attack::Kind::Throw)
                ranges.insert(action.range);
        }
    }
    return ranges;
}

bool stopsAllMissiles(const Model& model, Place place)
{
    const auto door = model.layout.terrain().find<Door>({place});
    return door && !door->type->hasBars && door.state.value == 0 && !model.ledger.wasEverOn(door.index);
}

} // namespace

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

std::set<Site> sitesInRange(const Model& model, const Places& reached)
{
    const std::set<int> shots = shotRanges(model);
    int range = shots.empty() ? 0 : *shots.rbegin();
    for (const SpellType& spell : model.world.dungeon().catalogs.spells.types())
        range = std::max(range, spell.range);
    std::set<Site> sites;
    for (const Place from : reached) {
        for (const Direction way : allDirections) {
            model.watch.check();
            for (const Waypoint& point : model.layout.flightFrom({from, way}, range)) {
                sites.insert({point.pose.place});
                if (stopsAllMissiles(model, point.pose.place))
                    break;
                if (shots.contains(point.tiles) || (point.mayStop && shots.lower_bound(point.tiles) != shots.end()))
                    sites.insert({point.pose.place, point.pose.facing});
            }
        }
    }
    return sites;
}

std::set<Doubt> doubtsAboutShots(const Model& model, const Places& reached, const std::set<Site>& inRange)
{
    std::set<Doubt> doubts;
    const Catalogs& catalogs = model.world.dungeon().catalogs;
    for (const Taker& taker : model.relevance.takers()) {
        const auto isShotAt = [&](Direction way) {
            return taker.site.side.value_or(way) == way && inRange.contains({taker.site.place, way});
        };
        const auto isThrownAt = [&](const Sight& sight) {
            return sight.target == taker.site && reached.contains(sight.from.place) && model.goods.canThrow(sight);
        };
        const bool wantsMissiles =
            taker.wants.isAny || (taker.wants.type && (catalogs.items[*taker.wants.type].isMissile() ||
                                                       !catalogs.items[*taker.wants.type].actions.isEmpty()));
        if (taker.matters && wantsMissiles && (taker.isReceptor || !taker.site.side) &&
            !reached.contains(taker.site.place) && std::ranges::any_of(allDirections, isShotAt) &&
            std::ranges::none_of(model.relevance.throws(), isThrownAt))
            doubts.insert({Doubt::Shot, taker.site.place});
    }
    return doubts;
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
