#include "common/io/DungeonFile.h"
#include "editor/bench/Benches.h"
#include "editor/bench/FullLevel.h"
#include "editor/bench/Hands.h"
#include "editor/ui/EditorWindow.h"
#include "editor/ui/FileCommands.h"
#include "editor/ui/map/MapCanvas.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPointer>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

namespace dm::editor {
namespace {

/// Works a window, answers its dialogs, and times the gaps between the turns of its event loop.
class Watcher {
public:
    explicit Watcher(EditorWindow& window) : m_window(window)
    {
        m_pulse.callOnTimeout([this] { beat(); });
        m_pulse.start(5);
        m_silence.start();
    }

    /// Does it once to its end, and prints the longest silence.
    void watch(const QString& name, const std::function<void()>& act)
    {
        constexpr int aftermath = 400;
        m_longest = 0;
        m_hasShownProgress = false;
        m_silence.restart();
        QElapsedTimer whole;
        whole.start();
        act();
        const qint64 took = whole.elapsed();
        runFor(aftermath);
        QTextStream(stdout) << name.leftJustified(32) << QString("%1%2").arg(m_longest, 8).arg(took, 8)
                            << (m_hasShownProgress ? "  with progress" : "") << Qt::endl;
    }

    /// Presses Cancel as soon as it shows, and prints how long the work then goes on.
    void cancel(const QString& name, const std::function<void()>& act)
    {
        m_cancels = true;
        m_sinceCancel.invalidate();
        act();
        m_cancels = false;
        if (m_sinceCancel.isValid())
            QTextStream(stdout) << (name + ", cancelled").leftJustified(32)
                                << QString("%1").arg(m_sinceCancel.elapsed(), 8) << Qt::endl;
    }

    template <typename Child>
    Child& find(const QString& name) const
    {
        auto* child = m_window.findChild<Child*>(name);
        if (!child)
            qFatal("The window has no %s.", qPrintable(name));
        return *child;
    }

    /// `answer` is given the command's dialog, which is then accepted.
    std::function<void()> command(const QString& name, const std::function<void(QDialog&)>& answer = {})
    {
        return [this, name, answer] {
            m_answer = answer;
            find<QAction>(name).trigger();
        };
    }

private:
    void beat()
    {
        m_longest = std::max(m_longest, m_silence.restart());
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog && dialog->objectName() == "waiting") {
            m_hasShownProgress = true;
            if (m_cancels && m_cancelled != dialog) {
                m_cancelled = dialog;
                m_sinceCancel.start();
                dialog->reject();
            }
        } else if (dialog && m_answer) {
            constexpr int glance = 300;
            QTimer::singleShot(glance, dialog, [dialog, answer = std::exchange(m_answer, {})] {
                answer(*dialog);
                dialog->accept();
            });
        }
    }

    EditorWindow& m_window;
    QTimer m_pulse;
    QElapsedTimer m_silence;
    QElapsedTimer m_sinceCancel;
    QPointer<QDialog> m_cancelled;
    std::function<void(QDialog&)> m_answer;
    qint64 m_longest = 0;
    bool m_hasShownProgress = false;
    bool m_cancels = false;
};

/// Gives the commands that cost more the more there is.
class Tour {
public:
    Tour(Workspace& workspace, EditorWindow& window)
        : m_workspace(workspace), m_document(workspace.document), m_window(window), m_watcher(window),
          m_map(m_watcher.find<MapCanvas>("map"))
    {
    }

    void files(const QString& path)
    {
        twice("open", [&] { m_window.findChild<FileCommands*>()->openFile(path); });
        twice("save", m_watcher.command("save"));
        look("levelBelow");
        look("levelAbove");
        m_watcher.watch("zoom in", [this] { m_map.zoomBy(6); });
        look("fit");
    }

    void levels()
    {
        const auto accept = [](QDialog& /*dialog*/) {};
        edit("automap", m_watcher.command("automap"));
        edit("addLevel", m_watcher.command("addLevel", accept));
        edit("moveLevelDown", m_watcher.command("moveLevelDown"));
        edit("deleteLevel", m_watcher.command("deleteLevel"));
        edit("duplicateLevel", m_watcher.command("duplicateLevel"));
        edit("resizeLevel", m_watcher.command("resizeLevel", [](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("width")->setValue(roomSide);
        }));
        edit("generate", m_watcher.command("generate", accept));
        twice("reloadCatalogs", m_watcher.command("reloadCatalogs"));
    }

    void shapes()
    {
        m_workspace.tools.choose(ToolId::Room);
        edit("room", [this] { drag(m_map, {1, 1}, farCorner); });
        m_workspace.tools.choose(ToolId::Rectangle);
        m_workspace.tools.choose(Swatch{Shelf::Tiles, "Pit"});
        edit("rectangle of pits", [this] { drag(m_map, {1, 1}, farCorner); });
        m_workspace.tools.choose(ToolId::Fill);
        edit("fill", [this] { drag(m_map, {3.5, 3.5}, {3.5, 3.5}); });
        m_workspace.tools.choose(ToolId::Rectangle);
        m_workspace.tools.choose(Swatch{Shelf::Tiles, "Teleporter"});
        edit(
            "a million problems",
            [this] {
                drag(m_map, {1, 1}, farCorner);
                do
                    runFor(500);
                while (m_watcher.find<QWidget>("problemsDock").windowTitle().contains("checking"));
            },
            Cancel::NotTried);
        m_workspace.tools.choose(ToolId::Eraser);
        edit("eraser", [this] { drag(m_map, {1, 1}, farCorner); });
    }

    void selections()
    {
        look("selectAll");
        twice("copy", m_watcher.command("copy"));
        edit("mirrorAcross", m_watcher.command("mirrorAcross"));
        edit("delete", m_watcher.command("delete"));
        twice("paste", m_watcher.command("paste"));
        edit("put down", [this] { drag(m_map, farCorner / 2, farCorner / 2); });
        look("selectAll");
        edit("drag all", [this] { drag(m_map, {9, 9}, {99, 99}); });
        m_document.select({});
        m_watcher.watch("add a box", [this] { drag(m_map, {1, 1}, farCorner, Qt::ControlModifier); });
        narrowTo("Ground");
        narrowTo("Door");
        edit("change them all", [this] { m_watcher.find<QAbstractButton>("param:hasButton").click(); });
        edit("delete them", m_watcher.command("delete"));
    }

    void lists()
    {
        m_document.select(ObjectRef::tile({0, {7, 2}}));
        m_watcher.watch("list the sources", [this] { m_watcher.find<QComboBox>("addIncoming").showPopup(); });
        m_watcher.find<QComboBox>("addIncoming").hidePopup();
        twice("whatCanChange", m_watcher.command("whatCanChange"));
        look("findAnything");
        m_watcher.watch("search", [this] { m_watcher.find<QLineEdit>("query").setText("o"); });
        edit("automap, searching", m_watcher.command("automap"));
        m_watcher.find<QLineEdit>("query").clear();
    }

    void play()
    {
        twice("playFromStart", m_watcher.command("playFromStart"));
        look("pausePlay");
        look("automap");
        twice("pausePlay", m_watcher.command("pausePlay"));
        look("stopPlay");
        twice("prove", m_watcher.command("prove"));
    }

private:
    static constexpr QPointF farCorner{limits::levelSide - 2, limits::levelSide - 2};

    void look(const QString& command) { m_watcher.watch(command, m_watcher.command(command)); }

    void narrowTo(const QString& type)
    {
        look("selectAll");
        m_watcher.watch("only " + type, [&] {
            while (!m_window.findChild<QAbstractButton*>("only:" + type))
                runFor(20);
            m_watcher.find<QAbstractButton>("only:" + type).click();
        });
    }

    void twice(const QString& name, const std::function<void()>& act)
    {
        m_watcher.cancel(name, act);
        m_watcher.watch(name, act);
    }

    enum class Cancel : std::uint8_t { Tried, NotTried };

    void edit(const QString& name, const std::function<void()>& act, Cancel cancel = Cancel::Tried)
    {
        const int steps = m_document.history().index();
        if (cancel == Cancel::Tried)
            m_watcher.cancel(name, act);
        m_document.goToStep(steps);
        m_watcher.watch(name, act);
        m_watcher.watch(name + ", undone", [&] { m_document.goToStep(steps); });
    }

    Workspace& m_workspace;
    Document& m_document;
    EditorWindow& m_window;
    Watcher m_watcher;
    MapCanvas& m_map;
};

} // namespace

Status benchStalls(const std::shared_ptr<const Renderer>& renderer, const Catalogs& catalogs, int levels)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("full.dungeon");
    {
        Result<Dungeon> dungeon = fullLevels(catalogs, limits::levelSide, levels);
        if (dungeon && QDir(folder.path()).mkdir("catalogs"))
            dungeon->catalogFolder = folder.filePath("catalogs");
        if (Status saved = dungeon ? saveDungeon(*dungeon, path) : dungeon.error(); !saved)
            return saved;
    }
    Workspace workspace(renderer, catalogs, untitledDungeon(catalogs));
    EditorWindow window(workspace);
    window.resize(1366, 740);
    window.show();
    QTextStream(stdout) << QString("%1%2").arg("silent", 40).arg("whole", 8) << Qt::endl;
    Tour tour(workspace, window);
    tour.files(path);
    tour.levels();
    tour.shapes();
    tour.selections();
    tour.lists();
    tour.play();
    return Done{};
}

} // namespace dm::editor
