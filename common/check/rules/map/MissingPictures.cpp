#include "common/check/Inspection.h"
#include "common/map/Story.h"

namespace dm {

void checkMissingPictures(Inspection& inspection)
{
    const Dungeon& dungeon = inspection.dungeon;
    for (const Part& part : inspection.parts) {
        if (part.kind != PartKind::Tile || dungeon.tileType(part.place).behaviour != TileBehaviour::Exit)
            continue;
        const Story story = Story::at(dungeon, part.place);
        for (const ImageRef& picture : {story.cover, story.picture}) {
            if (picture.isEmpty() || inspection.art.find(picture))
                continue;
            inspection.warning("missing-image",
                               Inspection::tr("The picture %1 of the Exit at %2 is missing or cannot be read.")
                                   .arg(inQuotes(picture.name), inspection.describe(part.place)),
                               part.place);
        }
    }
}

} // namespace dm
