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
    for (size_t index = 0; index < m_tree.size();) {
        const Branch& branch = m_tree[index];
        const bool isNear = branch.bounds.squaredDistance(point) <= square(found.distance);
        if (isNear && branch.part)
            m_parts[*branch.part].approach(point, found);
        index = isNear ? index + 1 : branch.next;
    }
    for (size_t index = m_partsInTree; index < m_parts.size(); ++index)
        m_parts[index].approach(point, found);
    return found;
}

Bounds Model::addBranch(size_t first, size_t count)
{
    const size_t index = m_tree.size();
    m_tree.emplace_back();
    Bounds whole = m_parts[first].bounds();
    if (count > 1) {
        whole.include(addBranch(first, count / 2));
        whole.include(addBranch(first + count / 2, count - count / 2));
    }
    m_tree[index] = {whole, count == 1 ? std::optional(first) : std::nullopt, m_tree.size()};
    return whole;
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
    copy.m_partsInTree = copy.m_parts.size();
    if (copy.m_partsInTree > 0)
        copy.addBranch(0, copy.m_partsInTree);
    return copy;
}

} // namespace dm::bake
