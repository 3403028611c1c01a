#include "editor/bench/Benches.h"
#include "editor/bench/FullLevel.h"
#include "editor/bench/Hands.h"
#include "editor/ui/EditorWindow.h"
#include "editor/ui/map/MapCanvas.h"

#include <QTextStream>
#include <ctime>

namespace dm::editor {
namespace {

constexpr std::array sides{32, 256};

/// A drag within one room, in tiles from its corner.
struct Brush {
    const char* name;
    ToolId tool;
    QPointF from;
    QPointF to;
    Swatch swatch = {};
};

QList<Brush> brushes()
{
    return {{"dig", ToolId::Dig, {0.5, 6.5}, {6.5, 6.5}},
            {"wall", ToolId::Wall, {0.5, 4.95}, {6.5, 4.95}},
            {"pit", ToolId::Tile, {0.5, 5.5}, {6.5, 5.5}, Swatch{Shelf::Tiles, "Pit"}},
            {"item", ToolId::Item, {3.25, 5.25}, {3.25, 5.25}, Swatch{Shelf::Items, "Iron Key"}}};
}

/// The processor time of all threads, in milliseconds, from the press until all is checked and drawn: the median.
double strokeTime(Workspace& workspace, const Brush& brush)
{
    constexpr int rounds = 11;
    constexpr int quiet = 450;
    EditorWindow window(workspace);
    window.resize(1366, 740);
    window.show();
    MapCanvas& map = *window.findChild<MapCanvas*>();
    runFor(quiet);
    while (map.zoomPercent() < 100)
        map.zoomBy(1);
    // The preview's cut-out is largest in the south-east.
    const int far = workspace.document.dungeon().levels.first().width() - 2 * roomSide;
    const QPointF corner(far, far);
    map.centreOn(corner);
    if (brush.swatch.name.isEmpty())
        workspace.tools.choose(brush.tool);
    else
        workspace.tools.choose(brush.swatch);

    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        workspace.camera.moveTo({{0, {far + 3, far + 3}}, Direction::South});
        runFor(quiet);
        const std::clock_t before = std::clock();
        drag(map, corner + brush.from, corner + brush.to);
        runFor(quiet);
        times.append(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
        if (!workspace.document.isModified())
            qFatal("The %s stroke changed nothing.", brush.name);
        workspace.document.undo();
    }
    std::ranges::sort(times);
    return times[rounds / 2];
}

/// What the history holds for a step that digs so many tiles, in bytes.
qint64 undoBytes(const Dungeon& dungeon, int tiles)
{
    Document document(dungeon);
    ToolBox tools(document);
    tools.choose(ToolId::Dig);
    tools.press({{0, {0, roomSide - 1}}}, {false, true});
    tools.drag({{0, {tiles - 1, roomSide - 1}}});
    tools.release();
    return document.historyBytes();
}

} // namespace

Status benchStrokes(const std::shared_ptr<const Renderer>& renderer, const Catalogs& catalogs)
{
    QList<Dungeon> dungeons;
    for (const int side : sides) {
        const auto dungeon = fullLevels(catalogs, side, 1);
        if (!dungeon)
            return dungeon.error();
        dungeons.append(*dungeon);
    }

    QTextStream out(stdout);
    const auto report = [&out](const QString& name, const auto& measure, const QList<Dungeon>& subjects) {
        const auto small = static_cast<double>(measure(subjects.first()));
        const auto large = static_cast<double>(measure(subjects.last()));
        out << name.leftJustified(20)
            << QString("%1%2%3").arg(small, 10, 'f', 1).arg(large, 10, 'f', 1).arg(large / small, 8, 'f', 2)
            << Qt::endl;
    };
    out << QString("%1%2%3").arg(sides.front(), 30).arg(sides.back(), 10).arg("ratio", 8) << Qt::endl;
    for (const Brush& brush : brushes()) {
        report(
            QString("%1_stroke_ms").arg(brush.name),
            [&](const Dungeon& dungeon) {
                Workspace workspace(renderer, catalogs, dungeon);
                return strokeTime(workspace, brush);
            },
            dungeons);
    }
    for (const int tiles : {3, 30})
        report(
            QString("undo_%1_tiles_bytes").arg(tiles),
            [tiles](const Dungeon& dungeon) { return undoBytes(dungeon, tiles); }, dungeons);
    return Done{};
}

} // namespace dm::editor
