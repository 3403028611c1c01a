#pragma once

#include "common/art/ArtLibrary.h"
#include "game/ui/input/KeyMap.h"
#include "game/ui/party/PartyControls.h"
#include "game/ui/screen/Scribe.h"

#include <QCoreApplication>

namespace dm {

/// Paints the champions' cards and the rune board as they are at one moment.
class PartyPainter {
    Q_DECLARE_TR_FUNCTIONS(PartyPainter)

public:
    PartyPainter(const Playthrough& play, const PartyControls& controls, const KeyMap& keys, const ArtLibrary& art);

    /// Onto the screen's own image.
    void paintPictures(QPainter& painter) const;
    /// Onto the window.
    void paintWords(QPainter& painter, const ScreenFit& fit) const;

private:
    const Champion& championOf(const Hotspot& spot) const { return m_party.champions[spot.champion]; }
    const RuneType& runeOf(const Hotspot& spot) const;
    bool isLit(const Hotspot& spot) const;
    bool isUsable(const Hotspot& spot) const;

    void paint(QPainter& painter, const Hotspot& spot) const;
    void paintPortrait(QPainter& painter, const Hotspot& spot) const;
    void paintBars(QPainter& painter, const Hotspot& spot) const;
    void paintHand(QPainter& painter, const Hotspot& spot) const;
    void paintAction(QPainter& painter, const Hotspot& spot) const;
    void paintSplashes(QPainter& painter) const;

    void write(Scribe& scribe, const Hotspot& spot) const;
    void writeRune(Scribe& scribe, const Hotspot& spot) const;
    void writeReading(Scribe& scribe) const;

    const Playthrough& m_play;
    const PartyControls& m_controls;
    const KeyMap& m_keys;
    const ArtLibrary& m_art;
    const Catalogs& m_catalogs;
    const Party& m_party;
    QList<Hotspot> m_spots;
    std::optional<Hotspot> m_hovered;
};

} // namespace dm
