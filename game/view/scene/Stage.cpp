#include "game/view/scene/Stage.h"

namespace dm {
namespace {

/// The built-in wall set's pictures, which are there even when a dungeon's catalog replaces its entry.
constexpr const char* builtInWallSet = "Keep";

ImageRef wallSetOf(const Dungeon& dungeon, int level)
{
    const Catalog<WallSetType>& wallSets = dungeon.catalogs.wallSets;
    const WallSetType* named = wallSets.find(dungeon.levels[level].wallSet);
    return named ? named->image : wallSets.types().value(0).image;
}

} // namespace

Stage::Stage(Studio& ofRenderer, const World& inPlay, const GameState& now, Pose from)
    : studio(ofRenderer), world(inPlay), state(now), pose(from), surroundings(world, state, pose),
      figures(findFigures(world, state, pose, surroundings)), lights(findLights(world, state, surroundings, figures)),
      wallSet(wallSetOf(world.dungeon(), pose.place.level))
{
}

Picture Stage::piecePicture(const ImageRef& image, const QString& role) const
{
    return Picture::ofPiece(studio.art, image, role);
}

Picture Stage::wholePicture(const ImageRef& image) const
{
    return Picture::ofWhole(studio.art, image);
}

Picture Stage::thingPicture(const ImageRef& image, const QString& role) const
{
    const Picture piece = piecePicture(image, role);
    return piece ? piece : wholePicture(image);
}

Picture Stage::builtInPicture(const QString& role, uint choice) const
{
    const Picture picture = studio.variants.choose({builtInWallSet, {}}, role, choice);
    return picture ? picture : wholePicture({});
}

} // namespace dm
