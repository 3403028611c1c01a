#include "game/ui/party/Hotspots.h"

#include "game/rules/party/Stats.h"
#include "game/view/table/ScreenLayout.h"

namespace dm {
namespace {

using enum Hotspot::Kind;

void addCard(QList<Hotspot>& spots, const Catalogs& catalogs, const Champion& champion, int index)
{
    const screen::ChampionCard card = screen::cardOf(index);
    spots << Hotspot{Name, card.name, index} << Hotspot{Portrait, card.portrait, index}
          << Hotspot{Bars, card.bars.front() | card.bars.back(), index} << Hotspot{Caster, casterBox(index), index};
    for (const GearSlot hand : bothHands) {
        spots << Hotspot{Hand, card.hands[static_cast<size_t>(hand)], index, hand};
        const QRect strip = card.actions[static_cast<size_t>(hand)];
        const int count = champion.isAlive() ? static_cast<int>(actionsOf(catalogs, champion, hand).size()) : 0;
        for (int action = 0; action < count; ++action) {
            const int left = strip.width() * action / count;
            const int right = strip.width() * (action + 1) / count;
            spots << Hotspot{Action, {strip.x() + left, strip.y(), right - left, strip.height()}, index, hand, action};
        }
    }
}

void addRunes(QList<Hotspot>& spots, const RunePad& runes, RuneRow row)
{
    const int count = std::min(static_cast<int>(runes.row(row).size()), RuneType::mostInRow);
    const QPoint first =
        screen::runes.topLeft() + QPoint((screen::runes.width() - count * screen::runeStone.width()) / 2,
                                         static_cast<int>(row) * screen::runeStone.height());
    for (int index = 0; index < count; ++index) {
        const QRect box(first + QPoint(index * screen::runeStone.width(), 0), screen::runeStone);
        spots << Hotspot{.kind = Rune, .box = box, .index = index, .row = row};
    }
}

} // namespace

QRect casterBox(int champion)
{
    return screen::firstCaster.translated(champion * screen::firstCaster.width(), 0);
}

QList<Hotspot> hotspotsOf(const Catalogs& catalogs, const Party& party, const RunePad& runes)
{
    QList<Hotspot> spots{{Held, screen::hand | screen::handName},
                         {Sleep, screen::sleepButton},
                         {Cast, screen::castButton},
                         {Undo, screen::undoButton},
                         {Recast, screen::recastButton},
                         {Book, screen::bookButton}};
    for (int index = 0; index < party.champions.size(); ++index)
        addCard(spots, catalogs, party.champions[index], index);
    for (const RuneRow row : every<RuneRow>())
        addRunes(spots, runes, row);
    return spots;
}

} // namespace dm
