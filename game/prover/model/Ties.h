#pragma once

#include "game/prover/model/Relevance.h"

namespace dm::prover {

/// Which mechanisms and tiles the rules look at together.
class Ties {
public:
    Ties(const Layout& layout, const Relevance& relevance, const GameState& state);

    /// The mechanisms that can change, and that bear on whatever enters, leaves or lies on a tile.
    QList<int> at(Place place) const { return m_at.value(place); }
    /// The tiles and alcoves that a mechanism reads or changes when it acts.
    const QList<Site>& sitesOf(int mechanism) const { return m_sites[mechanism]; }
    /// Whether standing on a tile differs from standing on plain floor.
    bool isSpecial(Place place) const { return m_special.contains(place); }
    int specialCount() const { return static_cast<int>(m_special.size()); }
    /// Whether turning on it does something.
    bool feelsTurns(Place place) const { return m_feelsTurns.contains(place); }
    /// Whether an engine may run with nobody driving it.
    bool hasSteam() const { return m_hasSteam; }
    /// Whether it can matter which end of a standing train is its head, and which way its riders look.
    bool mindsHeadings() const { return m_hasSteam || m_feelsTurns.intersects(m_layout.rails()); }

private:
    void add(int index, const Mechanism& mechanism);
    void addSensor(int index, const Sensor& sensor);
    void addChanger(int index, const Changer& changer);
    void occupy(int index, Place place);

    const Layout& m_layout;
    const Relevance& m_relevance;
    QHash<Place, QList<int>> m_at;
    QList<QList<Site>> m_sites;
    Places m_special;
    Places m_feelsTurns;
    bool m_hasSteam = false;
};

} // namespace dm::prover
