#include "game/rules/combat/Clouds.h"

#include "game/rules/combat/Wounds.h"
#include "game/rules/movement/Route.h"
#include "game/rules/party/Stats.h"

namespace dm {
namespace {

void afflict(Scene& scene, const Cloud& cloud)
{
    const Blow blow = atPower(scene.catalogs().clouds[cloud.type].blow, cloud.power);
    if (isHarmless(blow))
        return;
    if (scene.state.party.pose.place == cloud.place)
        hurtParty(scene, blow);
    const std::optional<int> group = scene.state.monsters.indexAt(cloud.place);
    if (group && scene.catalogs().monsters[scene.state.monsters[*group].type].resists[blow.harm] < 100)
        hitGroup(scene, *group, {blow, true});
}

} // namespace

void makeCloud(Scene& scene, std::optional<CloudId> type, Place place, int power)
{
    if (!type)
        return;
    const CloudType& kind = scene.catalogs().clouds[*type];
    const bool isLasting = kind.look != CloudType::Look::Sparks;
    const Cloud made{.type = *type, .place = place, .power = std::max(power, 1), .ticksLeft = kind.ticks};
    QList<Cloud>& clouds = scene.state.clouds;
    for (Cloud& cloud : clouds) {
        if (isLasting && cloud.type == made.type && cloud.place == place) {
            cloud.power = std::max(cloud.power, made.power);
            cloud.ticksLeft = made.ticksLeft;
            return;
        }
    }
    if (clouds.size() < limits::clouds)
        clouds.append(made);
}

Place cloudPlace(const Terrain& terrain, Pose from)
{
    return isInRange(terrain, from, 1) ? from.place.moved(from.facing) : from.place;
}

void moveClouds(Scene& scene)
{
    // Those that the dead leave meanwhile join at the end, and begin on the next tick.
    QList<Cloud>& clouds = scene.state.clouds;
    const qsizetype count = clouds.size();
    for (qsizetype index = 0; index < count; ++index) {
        if (const Cloud cloud = clouds[index]; cloud.age % ticksPerSecond == 0)
            afflict(scene, cloud);
        Cloud& cloud = clouds[index];
        cloud.age = cloud.age == Cloud::oldest ? ticksPerSecond + 1 : cloud.age + 1;
        const std::optional<CloudId> next = scene.catalogs().clouds[cloud.type].leaves;
        if (--cloud.ticksLeft == 0 && next && !cloud.isLast)
            cloud = {*next, cloud.place, cloud.power, 0, scene.catalogs().clouds[*next].ticks, true};
    }
    clouds.removeIf([](const Cloud& cloud) { return cloud.ticksLeft == 0; });
}

} // namespace dm
