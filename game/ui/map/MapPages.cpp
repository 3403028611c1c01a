#include "game/ui/map/MapPages.h"

#include "common/base/Discard.h"
#include "game/ui/map/ChartSheet.h"
#include "game/ui/screen/Scribe.h"
#include "game/view/table/MenuLayout.h"

#include <QKeyEvent>

namespace dm {

void MapPages::open()
{
    m_cursor = focusOf(m_window.game());
    show();
}

void MapPages::show()
{
    const Game game = m_window.game();
    const Level& level = game.world().dungeon().levels[m_cursor.level];
    const MenuAction close = [this] { m_menu.dismiss(); };
    MenuPage page{.form = MenuPage::Form::Map, .title = level.name, .back = close};
    if (level.hasAutomap)
        page.buttons << MenuChoice{tr("Note…"), [this] { askNote(); }};
    page.buttons << MenuChoice{tr("Close"), close};
    if (nextLevel(-1))
        page.buttons << MenuChoice{tr("Level above"), [this] { turnLevel(-1); }};
    if (nextLevel(1))
        page.buttons << MenuChoice{tr("Level below"), [this] { turnLevel(1); }};

    const ChartSheet sheet(game.chart, m_cursor);
    const QString hint =
        tr("Choose a tile with a click or %1, to write a note on it.")
            .arg(m_window.options().keys.labelsOf({MapKey::Up, MapKey::Left, MapKey::Down, MapKey::Right}));
    page.paint = [sheet, shown = makeDiscardable<const Game>(game), hint, cursor = m_cursor,
                  hasMap = level.hasAutomap](QPainter& painter, const ScreenFit& fit) {
        Scribe scribe(painter, fit);
        if (!hasMap) {
            scribe.write(screen::parchment, tr("No map can be made of this place."), {16, 0x341e10, QFont::Bold, true});
            return;
        }
        sheet.paint(painter, fit, shown->world(), shown->state, cursor.tile);
        if (shown->chart.notes.contains(cursor))
            scribe.write(screen::mapNote, shown->chart.notes[cursor], {13, ink::gold});
        else
            scribe.write(screen::mapNote, hint, {11, ink::ash});
    };
    page.click = [this, sheet](QPoint pixel) {
        if (screen::parchment.contains(pixel))
            select(sheet.tileAt(pixel));
    };
    page.press = [this](const QKeyEvent& event) { return press(event); };
    m_menu.open(page);
}

void MapPages::select(TilePos tile)
{
    m_cursor.tile = ChartSheet(m_window.game().chart, m_cursor).clamped(tile);
    show();
}

std::optional<Place> MapPages::nextLevel(int step) const
{
    const QMap<Place, Chart::Tile> tiles = m_window.game().chart.tiles;
    if (step > 0) {
        const auto below = tiles.lowerBound({m_cursor.level + 1, {}});
        return below == tiles.end() ? std::nullopt : std::optional(below.key());
    }
    const auto first = tiles.lowerBound({m_cursor.level, {}});
    return first == tiles.begin() ? std::nullopt : std::optional(std::prev(first).key());
}

void MapPages::turnLevel(int step)
{
    if (const auto next = nextLevel(step)) {
        const Place party = m_window.state().party.pose.place;
        m_cursor = party.level == next->level ? party : *next;
        show();
    }
}

bool MapPages::press(const QKeyEvent& event)
{
    const KeyMap& keys = m_window.options().keys;
    const std::optional<MapKey> key = keys.find<MapKey>(event);
    if (const QPoint step = key ? stepOf(*key) : QPoint(); !step.isNull())
        select({m_cursor.tile.x + step.x(), m_cursor.tile.y + step.y()});
    else if (key)
        turnLevel(key == MapKey::LevelAbove ? -1 : 1);
    else if (keys.find<Errand>(event) != Errand::Map)
        return false;
    else if (!event.isAutoRepeat())
        m_menu.dismiss();
    return true;
}

void MapPages::askNote()
{
    const MenuAction back = [this] { show(); };
    const auto keep = [this](const QString& note) {
        m_window.setNote(m_cursor, note);
        show();
    };
    const QString note = m_window.game().chart.notes.value(m_cursor);
    MenuPage page{.form = MenuPage::Form::Note,
                  .title = tr("Your note"),
                  .buttons = {{tr("Write"), [this, keep] { keep(m_menu.entry().simplified()); }}},
                  .back = back,
                  .entry = note};
    page.buttons << (note.isEmpty() ? MenuChoice{tr("Cancel"), back} : MenuChoice{tr("Rub out"), [keep] { keep({}); }});
    m_menu.open(page);
}

} // namespace dm
