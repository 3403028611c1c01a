#include "editor/ui/EditorWindow.h"

#include "editor/ui/FileCommands.h"
#include "editor/ui/exchange/Importing.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/help/WelcomePage.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/shell/Banner.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"
#include "game/ui/Waiting.h"
#include "game/ui/input/LateInputFilter.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <algorithm>

namespace dm::editor {

EditorWindow::EditorWindow(Workspace& workspace) : m_shell(workspace, *this), m_files(new FileCommands(workspace, this))
{
    new LateInputFilter(this);
    workspace.document.setWaiter([this](const QString& label, const std::function<void()>& work) {
        QWidget* dialog = QApplication::activeModalWidget();
        return runPatiently(dialog ? dialog : this, label, work);
    });

    // Menus, the tool bar and docks fill in this order.
    installFiles(m_shell, *m_files);
    installProblems(m_shell);
    installHistory(m_shell);
    installTools(m_shell);
    installSelection(m_shell);
    installPrefabs(m_shell);
    installWiring(m_shell);
    installFind(m_shell);
    installLevels(m_shell);
    installGenerator(m_shell);
    installCatalogs(m_shell, *m_files);
    installMapView(m_shell);
    installMinimap(m_shell);
    installPreview(m_shell);
    installInspector(m_shell);
    installHistoryList(m_shell);
    installProver(m_shell, installPlay(m_shell));
    installRecovery(m_shell, *m_files);
    installDiskWarning(m_shell, *m_files);
    m_welcomePage = installWelcome(m_shell, *m_files);
    installHelp(m_shell);
    installLayout(m_shell);
    installAppearance(m_shell);

    setWindowIcon(QPixmap::fromImage(workspace.renderer->art().sprite({"Icon_Editor", {}}).image()));
    connect(&workspace.document, &Document::historyChanged, this, &EditorWindow::showTitle);
    showTitle();
    resize(1600, 960);
    m_shell.map.setFocus();
}

EditorWindow::~EditorWindow()
{
    m_shell.document.setWaiter({});
    // These move the focus as they hide, and what follows the focus must still be whole.
    m_welcomePage->hide();
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow())
            child->hide();
    }
    hide();
}

void EditorWindow::greet()
{
    if (std::ranges::all_of(findChildren<Banner*>(), &QWidget::isHidden))
        m_welcomePage->show();
}

void EditorWindow::adopt(const ForeignFile& file)
{
    adoptForeignFile(m_shell, *m_files, file);
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayClose());
    if (event->isAccepted())
        m_shell.close();
}

void EditorWindow::showTitle()
{
    const Document& document = m_shell.document;
    QString name = document.dungeon().name;
    if (!document.path().isEmpty())
        name = tr("%1 (%2)").arg(name, QFileInfo(document.path()).fileName());
    setWindowTitle(tr("[*]%1 — Dungeon Editor").arg(forTitle(name)));
    setWindowModified(document.isModified());
}

} // namespace dm::editor
