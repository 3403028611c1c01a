#include "game/view/figures/Bearing.h"

#include "game/view/effects/Scatter.h"

#include <algorithm>

namespace dm {
namespace {

constexpr int stridesPerTile = 4;

Posture walkFrame(double strides)
{
    return std::fmod(strides, 2) < 1 ? Posture::Walk1 : Posture::Walk2;
}

double progressOf(const Group& group)
{
    return std::min(1.0, (group.age + 1.0) / group.duration);
}

Bearing sleeping(double time)
{
    return {.squeeze = {1.03, 0.8 + 0.02 * oscillation(time / 100)}, .isAsleep = true};
}

Bearing hovering(const MonsterType& type, double time)
{
    const double beat = std::max(type.stepTicks / 3.0, 3.0);
    return {.posture = walkFrame(time / beat),
            .sideways = 0.04 * oscillation(time / (beat * 13)),
            .lift = 0.07 * oscillation(time / (beat * 8))};
}

Bearing standing(const Group& group, double time)
{
    const bool isRoused = group.mood != Mood::Calm;
    return {.sideways = isRoused ? 0.025 * oscillation(time / 52) : 0,
            .squeeze = {1, 1 - 0.008 * (1 + oscillation(time / (isRoused ? 26 : 64)))}};
}

Bearing walking(double strides)
{
    return {.posture = walkFrame(strides), .lift = 0.04 * std::abs(oscillation(strides / 2))};
}

/// It draws back, and quivers just before it lets go.
Bearing windingUp(const Group& group)
{
    const double part = progressOf(group);
    const double quiver = group.age % 2 == 0 ? 0.014 : -0.014;
    return {.posture = Posture::WindUp, .forward = -0.1, .sideways = part > 0.55 ? quiver : 0, .menace = part};
}

Bearing striking(const Group& group, const MonsterType& type)
{
    const bool lunges = type.attacks.value(group.attack).kind == Attack::Kind::Strike;
    return {.posture = Posture::Strike, .forward = (lunges ? 0.8 : 0.2) * (1 - std::pow(progressOf(group), 2))};
}

Bearing bearingInDeed(const Group& group, int member, const MonsterType& type, double time)
{
    if (group.deed == Deed::WindingUp && member == group.attacker)
        return windingUp(group);
    if (group.deed == Deed::Striking && member == group.attacker)
        return striking(group, type);
    if (group.deed == Deed::Reeling)
        return {.posture = Posture::Hurt, .sideways = 0.08 * oscillation(time / 22), .isDazed = true};
    if (group.deed == Deed::Waiting && group.stance == Stance::Sleep && group.mood == Mood::Calm)
        return sleeping(time);
    if (type.flies)
        return hovering(type, time);
    if (group.deed == Deed::Stepping || group.deed == Deed::Turning) {
        const int strides = group.deed == Deed::Stepping ? stridesPerTile : 2;
        return walking(1 + member + static_cast<double>(strides) * group.age / group.duration);
    }
    return standing(group, time);
}

} // namespace

Bearing bearingOf(const Group& group, int member, const MonsterType& type, double time)
{
    Bearing bearing = bearingInDeed(group, member, type, time);
    if (group.hurtTicks > 0 && (group.hurtMember == member || group.hurtMember == Group::everyMember)) {
        bearing.pain = static_cast<double>(group.hurtTicks) / Group::flinchTicks;
        // A hit does not stop an attack, so it must not hide one.
        if (bearing.posture != Posture::WindUp && bearing.posture != Posture::Strike) {
            bearing.posture = Posture::Hurt;
            bearing.forward -= 0.2 * bearing.pain;
        }
    }
    return bearing;
}

} // namespace dm
