#pragma once

#include "game/rules/Event.h"
#include "game/ui/story/Senses.h"

namespace dm {

/// The passing signs of a fight: who dealt what, who took what, and from which side.
class Feedback {
public:
    /// What came of a blow, or of a spell.
    struct Figure {
        enum class Kind : std::uint8_t { Damage, Poison, Healing, Miss, Dodged, Blocked, Fizzle };
        static constexpr int ticks = 33;

        Kind kind = Kind::Damage;
        int amount = 0;
        int age = 0;
    };

    /// One that rises from a monster or a door.
    struct Floater {
        Figure figure;
        Place place;
        std::optional<Corner> corner;
        int tier = 0; ///< How far above the others it starts, so that they do not hide each other.
    };

    struct Swing {
        static constexpr int ticks = 7;

        Harm harm = Harm::Edge;
        bool isFromLeft = false;
        int age = 0;
    };

    struct Flash {
        static constexpr int ticks = 16;

        Direction side = Direction::North; ///< Where the blow came from.
        int age = 0;
    };

    /// The light in which a champion comes back to life.
    struct Revival {
        static constexpr int ticks = 40;

        int champion = 0;
        int age = 0;

        /// From 0 to 1: it flares up, and ebbs.
        double strength() const { return std::min((age + 1) / 4.0, 1 - 1.0 * age / ticks); }
    };

    /// By champion.
    const QMap<int, Figure>& taken() const { return m_taken; }
    const QMap<int, Figure>& dealt() const { return m_dealt; }
    const QList<Floater>& floaters() const { return m_floaters; }
    const QList<Swing>& swings() const { return m_swings; }
    const QList<Flash>& flashes() const { return m_flashes; }
    const QList<Revival>& revivals() const { return m_revivals; }

    void note(const Events& events, const Senses& senses);
    /// Only the missiles that were in flight before the events can tell from where one struck the party.
    void noteMissiles(const Events& events, const QList<Missile>& missiles, Place party);
    void tick();

private:
    void noteDealt(const Event& event, Figure figure, const Senses& senses);
    void noteBlowFrom(Place attacker, Place party);

    QMap<int, Figure> m_taken;
    QMap<int, Figure> m_dealt;
    QList<Floater> m_floaters;
    QList<Swing> m_swings;
    QList<Flash> m_flashes;
    QList<Revival> m_revivals;
};

} // namespace dm
