#pragma once

#include "game/ui/Playthrough.h"
#include "game/ui/input/Keys.h"
#include "game/ui/party/Hotspots.h"
#include "game/ui/sheet/PartySheet.h"

namespace dm {

/// Turns keys and clicks into orders to the champions, and keeps the choices that lead up to them.
class PartyControls {
public:
    explicit PartyControls(Playthrough& play);

    /// The champion who casts, and whom the keys mean. Until the player says, and while that one is dead, it is
    /// the living one with the most mana.
    int chosen() const;
    /// The champion who is to change places with the next one named.
    std::optional<int> moving() const { return m_moving; }
    /// The action that a click on a hand makes.
    int actionOf(Pocket hand) const;
    /// The hand that a champion's key attacks with.
    Pocket handOf(int champion) const;
    const RunePad& runes() const { return m_runes; }
    PartySheet& sheet() { return m_sheet; }
    const PartySheet& sheet() const { return m_sheet; }

    QList<Hotspot> hotspots() const { return hotspotsOf(catalogs(), party(), m_runes); }
    std::optional<Hotspot> hotspotAt(QPoint pixel) const;
    std::optional<Hotspot> hovered() const { return m_pointer ? hotspotAt(*m_pointer) : std::nullopt; }
    /// What a tooltip is due for: where the pointer rests, or an action that a key has just readied.
    std::optional<Hotspot> explained() const;

    void press(PartyKey key);
    /// Makes the champion's key use the next action of either hand that can be used.
    void readyNextAction(int champion);
    void click(const Hotspot& spot, Qt::MouseButton button);
    /// Ends a drag of the hand's item, or of a champion's name.
    void dropOn(const Hotspot& spot);
    void pointAt(std::optional<QPoint> pixel);
    /// Stows what is in the hand, or else what `fetch` puts there.
    void stow(const Command& fetch);
    /// Returns whether a change of places had been begun.
    bool cancelMove() { return std::exchange(m_moving, std::nullopt).has_value(); }
    /// Carries out what has been asked for on the sheet.
    void serveSheet();
    void tick();

private:
    /// It lapses when that hand holds something else.
    struct Readied {
        ChampionId champion;
        GearSlot hand = GearSlot::Main;
        int action = 0;
        std::optional<ItemId> item;
    };

    const Party& party() const { return m_play.state().party; }
    const Catalogs& catalogs() const { return m_play.world().dungeon().catalogs; }
    std::optional<ItemId> typeIn(Pocket hand) const;
    std::optional<Readied> readiedOf(int champion) const;
    void ready(Pocket hand, int action);
    void attack(Pocket hand, std::optional<int> action = {});
    void clickCard(const Hotspot& spot, bool isRight);
    void choose(int champion);
    void chooseNext();
    void changePlacesWith(int champion);
    void cast();
    void toggleSheet(SheetPage page);

    Playthrough& m_play;
    PartySheet m_sheet;
    RunePad m_runes;
    std::optional<ChampionId> m_chosen;
    std::optional<int> m_moving;
    QList<Readied> m_readied; ///< At most one for each champion.

    std::optional<QPoint> m_pointer;
    std::optional<int> m_restTicks; ///< For how long the pointer has been on one hotspot; nothing once it has clicked.
    int m_announced = 0;            ///< The champion whose action was readied by a key, for `m_announceTicks` more.
    int m_announceTicks = 0;
};

} // namespace dm
