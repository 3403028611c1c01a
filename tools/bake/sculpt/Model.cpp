#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

Model& Model::place(const Model& other, const Frame& frame)
{
    for (const Part& part : other.m_parts)
        m_parts.emplace_back(part).moveInto(frame);
    for (const Flare& own : other.m_flares)
        flare({frame.toOuter(own.centre), {own.half.x * frame.scale, own.half.y * frame.scale}, own.draw});
    return other.m_frames > m_frames ? animate(other.m_frames, other.m_ticksPerFrame) : *this;
}

Model& Model::flare(Flare flare)
{
    m_flares.push_back(std::move(flare));
    return *this;
}

Model& Model::animate(int frames, int ticks)
{
    m_frames = frames;
    m_ticksPerFrame = ticks;
    return *this;
}

Part::Nearest Model::nearest(Vec3 point, double limit) const
{
    Part::Nearest found{limit};
    for (const Part& part : m_parts)
        part.approach(point, found);
    return found;
}

Bounds Model::bounds() const
{
    Bounds whole;
    for (const Part& part : m_parts)
        whole.include(part.bounds());
    return whole;
}

Model placed(const Model& model, const Frame& frame)
{
    Model copy;
    copy.place(model, frame);
    return copy;
}

} // namespace dm::bake
