#include "common/base/Files.h"
#include "editor/bench/Hands.h"
#include "editor/bench/stalls/Desk.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QSpinBox>

namespace dm::editor {
namespace {

/// A Tiled map of the largest level, in 16 full layers of 1,000 kinds of tile.
QByteArray plainTiledMap()
{
    constexpr int side = limits::levelSide;
    QByteArray cells;
    for (int index = 0; index < side * side; ++index)
        cells += QByteArray::number(1 + index % 1000) + ',';
    cells.chop(1);
    const QByteArray size = QString("width='%1' height='%1'").arg(side).toUtf8();
    const QByteArray layer = "<layer " + size + "><data encoding='csv'>" + cells + "</data></layer>";
    return "<map orientation='orthogonal' tilewidth='8' tileheight='8' " + size +
           "><tileset firstgid='1' tilewidth='8' tileheight='8' tilecount='1000'/>" + layer.repeated(16) + "</map>";
}

void tourPrefabs(Watcher& watcher)
{
    watcher.command("selectAll")();
    watcher.twice("savePrefab", watcher.command("savePrefab"));
    auto& list = watcher.find<QListWidget>("prefabList");
    press(list, Qt::Key_Escape);
    watcher.twice("take the prefab", [&list] { emit list.itemActivated(list.currentItem()); });
    watcher.watch("deletePrefab", watcher.command("deletePrefab"));
}

void tourTileUses(Desk& desk, const QString& path)
{
    Watcher& watcher = desk.watcher;
    watcher.cancel("import plain tiles", desk.opening(path));
    watcher.watch("import plain tiles", desk.opening(path, [](QDialog& dialog) {
        dialog.findChild<QListWidget*>("tiledTiles")->setCurrentRow(3);
        runFor(1000);
        dialog.findChild<QAbstractButton*>("markRock")->click();
        runFor(1000);
    }));
}

} // namespace

void tourExchange(const Grounds& grounds)
{
    if (!writeFile(grounds.file("plain.tmx"), plainTiledMap()))
        qFatal("The Tiled map cannot be written.");
    Desk desk(grounds);
    Watcher& watcher = desk.watcher;
    const auto exportAs = [&](const QString& command, const QString& name) {
        watcher.twice(command + ", " + name, watcher.command(command, Watcher::choosing(grounds.file(name))));
    };
    desk.opening(grounds.path)();
    tourPrefabs(watcher);
    exportAs("exportHeader", "all.h");
    exportAs("exportPicture", "all.png");
    exportAs("exportLevelPicture", "one.png");
    exportAs("exportTmx", "all.tmx");
    exportAs("exportPack", "all.dmpack");
    watcher.twice("import all.dmpack",
                  desk.opening(grounds.file("all.dmpack"), Watcher::choosing(grounds.file("copy.dungeon"))));

    // Tiled's formats hold less than ours.
    Dungeon smaller = desk.workspace.document.dungeon();
    smaller.wires = smaller.wires.first(smaller.wires.size() / smaller.levels.size());
    smaller.levels = {smaller.levels.first()};
    desk.workspace.document.replace(smaller, {});
    exportAs("exportTmx", "one.tmx");
    exportAs("exportTmj", "one.tmj");
    for (const QString& name : {QString("one.tmx"), QString("one.tmj")})
        watcher.twice("import " + name,
                      desk.opening(grounds.file(name), Watcher::choosing(grounds.file("copy.dungeon"))));
    tourTileUses(desk, grounds.file("plain.tmx"));
    watcher.watch("new", watcher.command("new", [](QDialog& dialog) {
        for (QSpinBox* side : dialog.findChildren<QSpinBox*>())
            side->setValue(limits::levelSide);
    }));
}

} // namespace dm::editor
