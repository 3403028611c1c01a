#include "editor/ui/levels/LevelTabs.h"

#include "editor/document/clips/ClipEdits.h"
#include "editor/document/drawing/Flood.h"
#include "editor/document/edits/levels/LevelEdits.h"
#include "editor/ui/NameAndSizeDialog.h"
#include "editor/ui/levels/MoodDialog.h"
#include "editor/ui/levels/ResizeDialog.h"
#include "editor/ui/style/Labels.h"

#include <QMouseEvent>

namespace dm::editor {
namespace {

using Remark = NameAndSizeDialog::Remark;

} // namespace

LevelTabs::LevelTabs(Workspace& workspace) : m_workspace(workspace), m_document(workspace.document)
{
    const Document& document = m_document;
    setObjectName("levelTabs");
    // The style sheet pads the tabs, and they are measured as they are added.
    ensurePolished();
    setDrawBase(false);
    setExpanding(false);
    setMovable(true);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    refresh();

    connect(this, &QTabBar::currentChanged, this, [this](int tab) {
        // A timer may choose a tab, for a pointer that has rested on it.
        if (m_document.isBusy())
            refresh();
        else
            m_document.setCurrentLevel(levelOf(tab));
    });
    connect(this, &QTabBar::tabBarDoubleClicked, this, [this](int index) {
        if (index >= 0)
            askToRename();
    });
    connect(&document, &Document::replaced, this, &LevelTabs::refresh);
    connect(&document, &Document::currentLevelChanged, this, &LevelTabs::refresh);
    connect(&document, &Document::changed, this, [this](const ChangeEvent& event) {
        if (event.levels || event.names)
            refresh();
    });
}

void LevelTabs::askToAdd()
{
    const Dungeon& dungeon = m_document.dungeon();
    const NameAndSizeDialog dialog{tr("Add Level Below"), tr("Add"), unusedLevelName(dungeon), currentSize(),
                                   [&](const NameAndSize& typed) {
                                       const QString fault = levelNameFault(dungeon, {}, typed.name);
                                       return Remark{fault.isEmpty() ? levelSizeFault(dungeon, {}, typed.size) : fault};
                                   }};
    if (const auto answer = dialog.ask(this)) {
        Transaction edit(m_document, tr("Add Level"));
        edit.applySweeping(
            [&answer](Transaction& large) { addLevel(large, large.currentLevel() + 1, answer->name, answer->size); });
    }
}

void LevelTabs::askToRename()
{
    const Dungeon& dungeon = m_document.dungeon();
    const int level = m_document.currentLevel();
    const NameAndSizeDialog dialog{
        tr("Rename Level"), tr("Rename"), dungeon.levels[level].name, std::nullopt,
        [&](const NameAndSize& typed) { return Remark{levelNameFault(dungeon, level, typed.name)}; }};
    if (const auto answer = dialog.ask(this)) {
        Transaction edit(m_document, tr("Rename Level"));
        renameLevel(edit, level, answer->name);
    }
}

void LevelTabs::askToResize()
{
    m_document.settle();
    const int level = m_document.currentLevel();
    if (ResizeDialog dialog(m_workspace, level, this); dialog.exec() == QDialog::Accepted) {
        Transaction edit(m_document, tr("Resize Level"));
        const QRect bounds = dialog.bounds();
        edit.applySweeping(
            [level, bounds, offset = dialog.offset()](Transaction& large) {
                resizeLevel(large, level, bounds);
                setLevelOffset(large, level, offset);
            },
            tileCount(bounds));
    }
}

void LevelTabs::askForMood()
{
    m_document.settle();
    const int level = m_document.currentLevel();
    if (MoodDialog dialog(m_workspace, this); dialog.exec() == QDialog::Accepted) {
        Transaction edit(m_document, tr("Change Walls, Light and Sound"));
        const LevelSettings chosen = dialog.settings();
        setLevelMood(edit, level, chosen.wallSet, chosen.light, chosen.ambience);
    }
}

void LevelTabs::toggleAutomap()
{
    const int level = m_document.currentLevel();
    Transaction edit(m_document, tr("Switch Automap"));
    setLevelAutomap(edit, level, !m_document.dungeon().levels[level].hasAutomap);
}

void LevelTabs::duplicateCurrent()
{
    Transaction edit(m_document, tr("Duplicate Level"));
    duplicateLevel(edit, edit.currentLevel());
}

void LevelTabs::moveCurrent(int levelsDown)
{
    Transaction(m_document, tr("Move Level")).applySweeping([levelsDown](Transaction& edit) {
        moveLevel(edit, edit.currentLevel(), edit.currentLevel() + levelsDown);
    });
    // A tab that was dragged goes back if that is cancelled.
    refresh();
}

void LevelTabs::removeCurrent()
{
    Transaction(m_document, tr("Delete Level")).applySweeping([](Transaction& edit) {
        removeLevel(edit, edit.currentLevel());
    });
}

void LevelTabs::mousePressEvent(QMouseEvent* event)
{
    // The context menu works on the current level, so that must be the one that was clicked.
    if (const int index = tabAt(event->position().toPoint()); index >= 0 && event->button() == Qt::RightButton)
        setCurrentIndex(index);
    QTabBar::mousePressEvent(event);
}

void LevelTabs::mouseReleaseEvent(QMouseEvent* event)
{
    QTabBar::mouseReleaseEvent(event);
    if (currentIndex() != levelOf(currentIndex()))
        moveCurrent(currentIndex() - levelOf(currentIndex()));
}

void LevelTabs::refresh()
{
    const QSignalBlocker quiet(this);
    const QList<Level>& levels = m_document.dungeon().levels;
    while (count() > levels.size()) {
        // Qt would go on to drag a pressed tab that is gone.
        QMouseEvent release(QEvent::MouseButtonRelease, QPointF(-1, -1), QPointF(), Qt::LeftButton, {}, {});
        QTabBar::mouseReleaseEvent(&release);
        removeTab(count() - 1);
    }
    for (int index = 0; index < levels.size(); ++index) {
        const Level& level = levels[index];
        const QString text = withoutMnemonics(fontMetrics().elidedText(level.name, Qt::ElideRight, 200));
        if (index == count())
            addTab(text);
        else if (tabText(index) != text)
            setTabText(index, text);
        setTabData(index, index);
        setTabToolTip(
            index,
            editor::toolTip(
                level.name,
                tr("%1 × %2 tiles. Drag the tab to reorder the levels.").arg(level.width()).arg(level.height())));
    }
    setCurrentIndex(m_document.currentLevel());
}

QSize LevelTabs::currentSize() const
{
    const Level& level = m_document.dungeon().levels[m_document.currentLevel()];
    return {level.width(), level.height()};
}

} // namespace dm::editor
