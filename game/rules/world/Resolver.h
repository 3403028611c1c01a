#pragma once

#include "common/wiring/Mirrors.h"
#include "game/rules/world/Mechanism.h"

#include <QSet>

namespace dm {

/// Turns a dungeon's names and parameters into indices and workings. A name that finds nothing gets a harmless
/// meaning, so that any dungeon which loads can be played; it is for the checks to report it.
class Resolver {
public:
    explicit Resolver(const Dungeon& dungeon);

    /// The parts that are mechanisms.
    const QList<Part>& parts() const { return m_parts; }
    bool isAuthored(int mechanism) const { return mechanism < m_authoredCount; }
    const QList<std::optional<Link>>& links() const { return m_links; }
    /// For a changer this adds the mechanisms that it can bring into being to parts().
    Workings workings(int mechanism);

private:
    struct Named {
        Site site;
        std::optional<int> mechanism;
    };

    void enter(const Part& part);
    void resolveWires();
    std::optional<int> mechanismCalled(QStringView id) const;
    Site targetOf(const Part& part, const Settings& settings) const;
    Spot targetSpotOf(const Part& part, const Settings& settings) const;
    ItemFilter filterFor(const QString& name) const;

    Door door(const Part& part, const Settings& settings) const;
    Sensor sensor(const Part& part, const Settings& settings) const;
    Launcher launcher(const Part& part, const Settings& settings) const;
    Portrait portrait(const Part& part, const Settings& settings);
    MonsterSpawner monsterSpawner(const Part& part, const Settings& settings) const;
    RollingStock rollingStock(const Settings& settings) const;
    Gate gate(int mechanism) const;
    Sequence sequence(const Settings& settings) const;
    Changer changer(const Part& part, const Settings& settings);

    const Dungeon& m_dungeon;
    const Catalogs& m_catalogs;
    QList<Part> m_parts;
    int m_authoredCount = 0;
    QHash<QString, Named> m_named;
    QList<std::optional<Link>> m_links;
    QHash<int, QSet<int>> m_gateSources;
    Mirrors m_mirrors{m_catalogs};
};

} // namespace dm
