#pragma once

#include "tools/bake/kinds/Monster.h"
#include "tools/bake/sculpt/Shapes.h"

/// The joints, trimmings and hides that monsters share.
namespace dm::bake::creature {

/// Two bones, and the knee or elbow between them.
struct Limb {
    Vec3 root;
    Vec3 joint;
    Vec3 end;

    Vec3 upper(double part) const { return mix(root, joint, part); }
    Vec3 lower(double part) const { return mix(joint, end, part); }
    /// The same limb, as measured within `frame`.
    Limb within(const Frame& frame) const { return {frame.toInner(root), frame.toInner(joint), frame.toInner(end)}; }
};

/// The joint bends toward `bend`. Bones that are too short to reach are stretched.
Limb reach(Vec3 root, Vec3 end, double bone, Vec3 bend);

/// The proportions of something on two legs. Places are measured from the middle of the hips, on the +x side.
struct Build {
    Vec3 hip;
    Vec3 shoulder;
    Vec3 head;
    double legBone = 0;
    double armBone = 0;
};

/// Where it holds itself. Each pair starts with the -x side, which bears the weapon.
struct Stance {
    Vec3 hips;
    Rotation chest;
    Rotation head;
    std::array<Vec3, 2> hands;
    std::array<Vec3, 2> ankles;
    Vec3 weapon; ///< The way that it points.
};

/// A build in a stance, with its joints worked out.
struct Biped {
    Biped(const Build& build, const Stance& stance);

    Frame hips;
    Frame chest; ///< Its origin is at the hips too.
    Frame head;
    Frame grip; ///< In the weapon hand, with y along the weapon.
    std::array<Limb, 2> arms;
    std::array<Limb, 2> legs;
    std::array<Frame, 2> feet; ///< At the ankles, with the toes turned out.
};

/// A cone of creased cloth with a torn hem, which hangs from the origin.
struct Drape {
    double top = 0; ///< Its radius there.
    double bottom = 0;
    double drop = 0;
    double tatters = 0.15; ///< How far up the hem is torn.
    double opening = 0;    ///< Degrees left open on each side of the front.
    double trail = 0;      ///< How far the hem streams behind.
    int folds = 11;
};

Model drape(const Material& material, const Drape& cut);

/// At the end of an arm: a palm of that radius, and long fingers with claws.
Model talons(const Material& skin, const Material& claws, const Limb& arm, double palm);
/// Closed around the y axis.
Model fist(const Material& skin, double radius);

/// Adds a row of teeth, round the front of a jaw of that radius. `tooth` runs from a root to its tip.
void teeth(Part& part, Vec3 jaw, double radius, int count, Vec3 tooth, double thickness);
/// Adds locks of fur or bristles all over the top and sides of an ellipsoid, combed toward `comb`.
void tufts(Part& part, Vec3 centre, Vec3 radii, int count, Vec3 comb, double thickness);
/// One of `count` directions that are spread evenly from straight up down to the height `lowest`, from 1 to -1.
Vec3 scattered(int index, int count, double lowest);

Material hide(Colour colour, Colour stain);
/// Streaked along z.
Material fur(Colour colour, Colour stain);
Material gums();
/// They blaze before a blow.
Material eyes(Colour colour, Pose pose);

/// How far the mouth is open, from 0 to 1.
double gape(Pose pose);

} // namespace dm::bake::creature
