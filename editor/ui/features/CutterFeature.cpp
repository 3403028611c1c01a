#include "editor/document/Transaction.h"
#include "editor/document/catalogs/CatalogDraft.h"
#include "editor/ui/cutter/CutterDialog.h"
#include "editor/ui/features/Features.h"

#include <QMainWindow>

namespace dm::editor {
namespace {

void cutSheets(const Shell& shell)
{
    Document& document = shell.document;
    document.settle();
    QString folder = document.dungeon().catalogFolder;
    if (folder.isEmpty() && !document.path().isEmpty())
        folder = usualCatalogFolder(document.path());
    CutterDialog dialog(folder, &shell.window);
    QObject::connect(&dialog, &CutterDialog::saved, &document, [&document, folder] {
        if (QFileInfo::exists(folder))
            Transaction(document, Shell::tr("Add Own Catalogs")).apply(CatalogFolderChange{folder});
    });
    if (dialog.chooseSheet())
        dialog.exec();
}

} // namespace

void installCutter(Shell& shell)
{
    shell.add(Menu::Catalogs,
              {"cutter",
               Shell::tr("&Cut a Sprite Sheet…"),
               Shell::tr("Cut a picture into named frames and animations, for your own types or a C header."),
               {Shell::tr("Ctrl+Shift+T")}},
              [&shell] { cutSheets(shell); });
}

} // namespace dm::editor
