#include "common/art/Sprite.h"

namespace dm {

const SpriteFrame& Sprite::frameAt(qint64 tick) const
{
    qint64 period = 0;
    for (const SpriteFrame& frame : frames)
        period += frame.ticks;
    qint64 left = tick % period;
    for (const SpriteFrame& frame : frames) {
        left -= frame.ticks;
        if (left < 0)
            return frame;
    }
    return frames.first();
}

} // namespace dm
