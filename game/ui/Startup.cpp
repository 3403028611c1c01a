#include "game/ui/Startup.h"

#include <QApplication>
#include <QMessageBox>
#include <QTextStream>
#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace dm {

QCommandLineOption dialogOption()
{
    return QCommandLineOption("dialog",
                              QCoreApplication::translate("Startup", "If it cannot start, say why in a dialog too."));
}

int refuseToStart(const QString& cause, int argc, char** argv)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << cause << '\n';
    if (std::ranges::count(std::span(argv, static_cast<size_t>(argc)), std::string_view("--dialog")) > 0) {
        std::optional<QApplication> application;
        if (!qApp)
            application.emplace(argc, argv);
        QMessageBox box(QMessageBox::Warning, "DungeonMaster", cause);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return 2;
}

} // namespace dm
