#pragma once

#include "common/io/DungeonFile.h"
#include "tests/game/ui/Player.h"
#include "tests/game/ui/ScreenPlaces.h"
#include "tests/support/Sketch.h"

namespace dm::test {

/// A player who leads a party through a sketch.
class PartyPlayer : public Player {
protected:
    using Kind = Hotspot::Kind;

    void enter(const sketch::Sketch& place)
    {
        const QString path = scratch().path("hall.dungeon");
        QCOMPARE(failureOf(saveDungeon(place.dungeon(), path)), "");
        start(path);
    }

    const Party& party() const { return window().state().party; }
    QString lastLine() const { return window().panel().messages.last(); }

    QString nameAt(int champion) const { return builtInCatalogs().champions[party().champions[champion].type].name; }

    /// The commands that were carried out, without the waits.
    Script deeds() const { return withoutWaits(window().game().recording); }

    QPoint spot(Kind kind, int champion = 0, int index = 0, RuneRow row = RuneRow::Power) const
    {
        for (const Hotspot& each : window().controls().hotspots()) {
            if (each.kind == kind && each.champion == champion && each.index == index && each.row == row)
                return each.box.center();
        }
        return {-1, -1};
    }

    QPoint shown(DrawKind kind) const { return placeIn(window().drawList(), kind).center(); }

    void tap(QPoint pixel, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(window().windowHandle(), button, {}, window().mapFromScreen(pixel));
        window().advance(10);
    }

    /// Lets time pass until something holds, for two minutes of the game at most.
    bool waitUntil(const std::function<bool()>& isDone, const std::function<void()>& meanwhile = [] {})
    {
        for (int round = 0; round < 360 && !isDone(); ++round) {
            meanwhile();
            window().advance(10);
        }
        return isDone();
    }
};

} // namespace dm::test
