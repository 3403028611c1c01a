#pragma once

#include "editor/tools/play/PlaySession.h"
#include "editor/ui/map/MapCanvas.h"

namespace dm::editor {

/// Shows a play-test on the map, and keeps the party in sight. It moves with the game's ticks and has no timer.
class LiveLayer : public QObject {
    Q_OBJECT

public:
    /// The map owns it.
    LiveLayer(Workspace& workspace, MapCanvas& map, const PlaySession& session);

private:
    /// A wire that has just fired, or a delayed event on its way.
    struct Spark {
        Links::Arrow arrow;
        double progress = 0; ///< Of the flash, or of the event along the wire.
        bool isDelayed = false;
    };

    void begin();
    void clear();
    void followEdit(const ChangeEvent& event);
    void followTiles(const std::set<Place>& places);
    void followGame();
    void followParty();
    void gatherSparks();
    void updateMovers();

    void paintTiles(const MapSheet& sheet) const;
    void paintAbsent(const MapSheet& sheet, Place place) const;
    void paintLamps(const MapSheet& sheet, Place place) const;
    void paintSparks(const MapSheet& sheet) const;
    bool isShown(const MapSheet& sheet, Place place) const;
    void paintTrains(const MapSheet& sheet) const;
    void paintMovers(const MapSheet& sheet) const;
    int shownLevel() const { return m_workspace.document.currentLevel(); }

    Workspace& m_workspace;
    MapCanvas& m_map;
    const PlaySession& m_session;
    bool m_isOn = false;         ///< Not while play is off, or its levels may not be the document's.
    std::set<Place> m_edited;    ///< They show as the author has them, until play catches up.
    QMap<int, qint64> m_firedAt; ///< By wire.
    QList<Spark> m_sparks;
    QList<Place> m_movers; ///< Where missiles, clouds and wagons were last shown.
    std::optional<Pose> m_party;
};

} // namespace dm::editor
