#include "editor/bench/FullLevel.h"
#include "editor/bench/Hands.h"
#include "editor/bench/stalls/Desk.h"
#include "editor/ui/map/MapCanvas.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace dm::editor {
namespace {

/// Gives the commands that cost more the more there is.
class Tour {
public:
    explicit Tour(Desk& desk)
        : m_workspace(desk.workspace), m_document(desk.workspace.document), m_window(desk.window),
          m_watcher(desk.watcher), m_map(m_watcher.find<MapCanvas>("map"))
    {
    }

    void files()
    {
        m_watcher.twice("save", m_watcher.command("save"));
        look("levelBelow");
        look("levelAbove");
        m_watcher.watch("zoom in", [this] { m_map.zoomBy(6); });
        look("fit");
        for (const char* command : {"onionBelow", "onionBelow", "forward", "nextProblem"})
            look(command);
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
        m_watcher.watch("levelMood", m_watcher.command("levelMood", accept));
        m_watcher.watch("ownTypes", m_watcher.command("ownTypes", accept));
        m_watcher.twice("reloadCatalogs", m_watcher.command("reloadCatalogs"));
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
        m_watcher.twice("copy", m_watcher.command("copy"));
        edit("mirrorAcross", m_watcher.command("mirrorAcross"));
        edit("delete", m_watcher.command("delete"));
        m_watcher.twice("paste", m_watcher.command("paste"));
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
        m_watcher.twice("whatCanChange", m_watcher.command("whatCanChange"));
        look("findAnything");
        m_watcher.watch("search", [this] { m_watcher.find<QLineEdit>("query").setText("o"); });
        edit("automap, searching", m_watcher.command("automap"));
        m_watcher.find<QLineEdit>("query").clear();
    }

    void play()
    {
        m_watcher.twice("playFromStart", m_watcher.command("playFromStart"));
        look("markMoment");
        m_watcher.watch("take a sword", [this] { takeTheSword(m_watcher.find<QWidget>("playScreen")); });
        look("backToMark");
        look("pausePlay");
        look("automap");
        m_watcher.twice("pausePlay", m_watcher.command("pausePlay"));
        look("stepPlay");
        m_watcher.twice("restartPlay", m_watcher.command("restartPlay"));
        look("stopPlay");
        m_watcher.twice("prove", m_watcher.command("prove"));
        m_watcher.watch("cancel the proof", [this] {
            auto& button = m_watcher.find<QAbstractButton>("proveOrCancel");
            const QString whileProving = button.text();
            button.click();
            while (button.text() == whileProving)
                runFor(20);
        });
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
    Watcher& m_watcher;
    MapCanvas& m_map;
};

} // namespace

void tourEditor(const Grounds& grounds)
{
    const std::array parts{std::pair("levels", &Tour::levels), std::pair("shapes", &Tour::shapes),
                           std::pair("selections", &Tour::selections), std::pair("lists", &Tour::lists),
                           std::pair("play", &Tour::play)};
    if (std::ranges::none_of(parts, [&](const auto& part) { return grounds.includes(part.first); }))
        return;
    Desk desk(grounds);
    Tour tour(desk);
    desk.watcher.twice("open", desk.opening(grounds.path));
    tour.files();
    for (const auto& [name, part] : parts) {
        if (grounds.includes(name))
            (tour.*part)();
    }
}

} // namespace dm::editor
