#include "common/base/Files.h"
#include "common/io/DungeonFile.h"
#include "editor/bench/Hands.h"
#include "editor/bench/stalls/Desk.h"
#include "editor/document/Transaction.h"
#include "editor/ui/cutter/CutterDialog.h"
#include "game/ui/GameWindow.h"
#include "game/ui/session/Session.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace dm::editor {
namespace {

/// Shaded discs, 256 pixels apart.
QImage discs(int side)
{
    constexpr int pitch = 256;
    QImage sheet(side, side, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    QRadialGradient shade(sheet.rect().center(), pitch);
    shade.setSpread(QGradient::ReflectSpread);
    painter.setBrush(shade);
    for (int y = 0; y + pitch <= side; y += pitch) {
        for (int x = 0; x + pitch <= side; x += pitch)
            painter.drawEllipse(x + 8, y + 8, pitch - 16, pitch - 16);
    }
    return sheet;
}

/// A small dungeon with 100 items of its own, each with a picture of 1024 x 1024, and a sheet as large as Qt 6.4 reads.
bool makeGallery(const Grounds& grounds)
{
    Dungeon dungeon = untitledDungeon(grounds.catalogs);
    dungeon.catalogFolder = grounds.file("gallery");
    bool isMade = QDir().mkpath(grounds.file("gallery")) && discs(1024).save(grounds.file("discs.png"));
    QByteArray items;
    for (int index = 0; index < 100; ++index) {
        const QString picture = QString("Discs %1.png").arg(index);
        isMade = isMade && QFile::copy(grounds.file("discs.png"), grounds.file("gallery/" + picture));
        items += QString("<item name='Discs %1'><image>%2</image></item>").arg(index).arg(picture).toUtf8();
    }
    return isMade && writeFile(grounds.file("gallery/items.xml"), "<items>" + items + "</items>") &&
           saveDungeon(dungeon, grounds.file("gallery.dungeon")) && discs(5700).save(grounds.file("sheet.png"));
}

void tourCutter(Desk& desk, const Grounds& grounds)
{
    Watcher& watcher = desk.watcher;
    CutterDialog cutter(grounds.file("frames"), &desk.window);
    watcher.twice("cutter: open", watcher.answering([&] { cutter.setVisible(cutter.chooseSheet()); },
                                                    Watcher::choosing(grounds.file("sheet.png"))));
    for (const char* name : {"cutByGrid", "cutByIslands", "save"})
        watcher.twice(QString("cutter: ") + name, [&] { cutter.findChild<QAbstractButton*>(name)->click(); });
}

void tourPictures(Desk& desk, const Grounds& grounds)
{
    Watcher& watcher = desk.watcher;
    watcher.twice("open, with pictures", desk.opening(grounds.file("gallery.dungeon")));
    watcher.twice("reload the pictures", watcher.command("reloadCatalogs"));
    watcher.watch("ownTypes, with pictures", watcher.command("ownTypes", [](QDialog& /*dialog*/) {}));
    watcher.command("ownTypes", [&](QDialog& dialog) {
        const auto clicking = [&dialog](const char* name) {
            return [&dialog, name] { dialog.findChild<QAbstractButton*>(name)->click(); };
        };
        watcher.watch("choose among the art", watcher.answering(clicking("art:image"), [](QDialog& /*gallery*/) {}));
        watcher.twice("choose the sheet",
                      watcher.answering(clicking("file:image"), Watcher::choosing(grounds.file("sheet.png"))));
        watcher.watch("keep the sheet", [&dialog] { dialog.accept(); });
    })();
}

/// One sword of the full dungeon is given a parameter, which is then renamed.
void tourRename(Desk& desk, const Grounds& grounds)
{
    Watcher& watcher = desk.watcher;
    if (!writeFile(grounds.file("catalogs/items.xml"),
                   "<items><item name='Sword'><param type='int'>Edge</param></item></items>"))
        qFatal("The catalog cannot be written.");
    desk.opening(grounds.path)();
    {
        constexpr Place place{0, {2, 5}};
        Transaction edit(desk.workspace.document, {});
        Cell cell = edit.cell(place);
        Item& sword = cell.things.items.first();
        sword.details.params.set(*edit.dungeon().catalogs.items[sword.type].param(u"Edge"), 3);
        edit.setCell(place, cell);
    }
    watcher.command("ownTypes", [&](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("param0/name");
        name->setFocus();
        name->selectAll();
        name->insert("Bite");
        press(*name, Qt::Key_Return);
        watcher.twice("rename a parameter",
                      [&dialog] { dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Apply)->click(); });
    })();
    if (!desk.workspace.document.dungeon().catalogs.items.find(u"Sword")->param(u"Bite"))
        qFatal("The parameter has not been renamed.");
}

void tourGameWithPictures(const Grounds& grounds)
{
    const Dungeon first = untitledDungeon(grounds.catalogs);
    GameWindow window(grounds.renderer, first, first.start);
    Session session(window, grounds.catalogs, SaveFolder(grounds.file("saves")));
    window.show();
    Watcher(window).twice("game: open, with pictures", [&] { session.open(grounds.file("gallery.dungeon")); });
}

} // namespace

void tourOwnTypes(const Grounds& grounds)
{
    if (!makeGallery(grounds))
        qFatal("The pictures cannot be written.");
    tourGameWithPictures(grounds);
    Desk desk(grounds);
    tourCutter(desk, grounds);
    tourPictures(desk, grounds);
    tourRename(desk, grounds);
}

} // namespace dm::editor
