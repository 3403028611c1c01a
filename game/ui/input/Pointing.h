#pragma once

#include "game/rules/Command.h"
#include "game/rules/world/World.h"
#include "game/view/DrawList.h"

namespace dm {

/// What the pointer offers to do.
struct Aim {
    Command command;
    const DrawEntry* thing = nullptr; ///< What it would take or work. Null for putting down and throwing.

    bool operator==(const Aim&) const = default;
};

/// The meaning of each pixel of one view. A near miss counts, because keys and buttons are small.
class Pointing {
public:
    Pointing(const DrawList& list, const World& world, const GameState& state);

    /// A hidden button is plain wall to this, so that the pointer gives nothing away.
    std::optional<Aim> aimAt(QPoint point) const;
    /// What a click asks for: the aim's command, unless it is right on a hidden button.
    std::optional<Command> commandAt(QPoint point) const;
    /// Why a click that asks for nothing does nothing, if it is on something that looks as if it might.
    std::optional<Refusal> missAt(QPoint point) const;

private:
    bool isHiddenButton(const DrawEntry& entry) const;
    bool looksUsable(const DrawEntry& entry) const;
    bool isControl(const DrawEntry& entry) const;
    bool isOnFaceAhead(const DrawEntry& entry) const;
    std::optional<Aim> aimOnRailway(const DrawEntry& entry) const;
    std::optional<Aim> aimFor(const DrawEntry& entry) const;

    const DrawList& m_list;
    const World& m_world;
    const GameState& m_state;
};

} // namespace dm
