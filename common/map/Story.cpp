#include "common/map/Story.h"

namespace dm {
namespace {

QList<Story> storiesIn(const Dungeon& dungeon)
{
    QList<Story> stories;
    for (int level = 0; level < dungeon.levels.size(); ++level) {
        for (const auto& [tile, details] : dungeon.levels[level].allTileDetails().asKeyValueRange()) {
            if (dungeon.tileType({level, tile}).behaviour == TileBehaviour::Exit)
                stories.append(Story::at(dungeon, {level, tile}));
        }
    }
    return stories;
}

} // namespace

Story Story::at(const Dungeon& dungeon, Place exit)
{
    const Params params = dungeon.levels[exit.level].details(exit.tile).params;
    const auto text = [&](QStringView name) { return dungeon.tileType(exit).text(params, name).trimmed(); };
    return {.goal = text(u"Goal"),
            .cover = {text(u"Cover"), dungeon.catalogFolder},
            .heading = text(u"Heading"),
            .epilogue = text(u"Epilogue"),
            .picture = {text(u"Picture"), dungeon.catalogFolder}};
}

Story Story::of(const Dungeon& dungeon)
{
    for (const Story& story : storiesIn(dungeon)) {
        if (!story.goal.isEmpty() || !story.cover.isEmpty())
            return story;
    }
    return {};
}

QList<ImageRef> Story::picturesOf(const Dungeon& dungeon)
{
    QList<ImageRef> pictures;
    for (const Story& story : storiesIn(dungeon))
        pictures << story.cover << story.picture;
    pictures.removeIf([](const ImageRef& picture) { return picture.isEmpty(); });
    return pictures;
}

} // namespace dm
