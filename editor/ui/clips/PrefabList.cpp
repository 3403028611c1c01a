#include "editor/ui/clips/PrefabList.h"

#include "common/base/Files.h"
#include "editor/document/clips/Gathering.h"
#include "editor/tools/clips/PasteTool.h"
#include "editor/ui/clips/ClipPicture.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/shell/Questions.h"
#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QListWidget>
#include <QMessageBox>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr QSize thumbnailSize(76, 56);
constexpr int indexRole = Qt::UserRole;

QString describe(const Clip& clip)
{
    const Dungeon& piece = clip.content;
    Tally mechanisms;
    for (const Part& part : partsOf(piece)) {
        if (part.type->mechanism != MechanismKind::None)
            mechanisms.add(*part.type);
    }
    QString text = PrefabList::tr("%1 × %2 tiles").arg(clip.size().width()).arg(clip.size().height());
    if (piece.levels.size() > 1)
        text = PrefabList::tr("%1, on %2 levels").arg(text, QString::number(piece.levels.size()));
    return mechanisms.isEmpty() ? text : PrefabList::tr("%1, with %2").arg(text, mechanisms.text());
}

QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

PrefabList::PrefabList(Workspace& workspace, QAction* save) : m_workspace(workspace), m_list(new QListWidget)
{
    setObjectName("prefabs");
    m_list->setObjectName("prefabList");
    m_list->setAccessibleName(tr("Prefabs"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize(thumbnailSize);
    m_list->setSpacing(2);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setEditTriggers(QListWidget::NoEditTriggers);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);

    const QList<QAction*> commands{
        addCommand("renamePrefab", tr("Rename"), tr("Give the chosen prefab another name."), &PrefabList::askForName),
        addCommand("deletePrefab", tr("Delete"), tr("Delete the chosen prefab's file."), &PrefabList::remove)};
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 4, 4, 4);
    buttons->setSpacing(0);
    buttons->addWidget(buttonFor(save));
    buttons->addStretch();
    for (QAction* command : commands)
        buttons->addWidget(buttonFor(command));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(buttons);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::itemClicked, this, &PrefabList::place);
    connect(m_list, &QListWidget::itemActivated, this, &PrefabList::place);
    connect(m_list, &QListWidget::itemChanged, this, &PrefabList::rename);
    connect(
        m_list->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
        [this] {
            restock();
            emit finished();
        },
        Qt::QueuedConnection);
    connect(m_list, &QListWidget::currentRowChanged, this, [this, commands] {
        const auto prefab = current();
        for (QAction* command : commands)
            command->setEnabled(prefab && !prefab->isPuzzle);
    });
    const auto redraw = [this] {
        m_isStale = true;
        restock();
    };
    connect(&workspace.document, &Document::replaced, this, redraw);
    connect(&workspace.document, &Document::changed, this, [this, redraw](const ChangeEvent& event) {
        // Taking up a prefab may itself add types, in the middle of a signal from the list.
        if (event.catalogs)
            QMetaObject::invokeMethod(this, redraw, Qt::QueuedConnection);
    });
}

QAction* PrefabList::addCommand(const char* objectName, const QString& text, const QString& hint,
                                void (PrefabList::*run)())
{
    QAction* action = m_list->addAction(text);
    action->setObjectName(objectName);
    action->setStatusTip(hint);
    action->setEnabled(false);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void PrefabList::setInSight(bool isInSight)
{
    m_isInSight = isInSight;
    restock();
}

bool PrefabList::event(QEvent* event)
{
    // Another window may have changed the folder.
    if (event->type() == QEvent::WindowActivate)
        restock();
    return QWidget::event(event);
}

void PrefabList::restock()
{
    if (!m_isInSight)
        return;
    const QList<Prefab> own = m_folder.prefabs();
    const Result<QString> dataFolder = findDataFolder();
    const QList<Prefab> all = dataFolder ? own + puzzlePrefabs(*dataFolder) : own;
    if (!std::exchange(m_isStale, false) && all == m_prefabs)
        return;

    const auto chosen = current();
    m_list->clear();
    m_prefabs.clear();
    addHeading(own.isEmpty() ? tr("Select something and press Ctrl+B to keep it here.") : tr("Yours"));
    for (const Prefab& prefab : all) {
        if (m_prefabs.size() == own.size())
            addHeading(tr("Puzzles"));
        addPrefab(prefab);
    }
    if (chosen)
        makeCurrent(*chosen);
}

void PrefabList::addHeading(const QString& text)
{
    auto* heading = new QListWidgetItem(text);
    heading->setFlags(Qt::ItemIsEnabled);
    m_list->addItem(heading);
}

void PrefabList::addPrefab(const Prefab& prefab)
{
    auto* item = new QListWidgetItem(prefab.name);
    item->setData(indexRole, m_prefabs.size());
    item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, !prefab.isPuzzle));
    if (constexpr qint64 mostBytesPictured = qint64{256} << 10; QFileInfo(prefab.path).size() > mostBytesPictured) {
        item->setIcon(icon(Glyph::Prefab));
        item->setToolTip(editor::toolTip(prefab.name, tr("It is too large for a picture.")));
    } else if (const Result<Clip> clip = prefab.load(m_workspace.document.dungeon().catalogs)) {
        QPixmap picture =
            QPixmap::fromImage(thumbnailOf(*clip, thumbnailSize * devicePixelRatio(), m_workspace.pictures));
        picture.setDevicePixelRatio(devicePixelRatio());
        QIcon untinted(picture);
        untinted.addPixmap(picture, QIcon::Selected);
        item->setIcon(untinted);
        item->setToolTip(editor::toolTip(prefab.name, describe(*clip)));
    } else {
        item->setIcon(icon(Glyph::Warning, Tone::Danger));
        item->setToolTip(editor::toolTip(prefab.name, clip.error().message()));
    }
    m_prefabs.append(prefab);
    m_list->addItem(item);
}

void PrefabList::makeCurrent(const Prefab& prefab)
{
    const QVariant index = m_prefabs.indexOf(prefab);
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->data(indexRole) == index)
            m_list->setCurrentRow(row);
    }
}

std::optional<Prefab> PrefabList::current() const
{
    const QListWidgetItem* item = m_list->currentItem();
    const QVariant index = item ? item->data(indexRole) : QVariant();
    return index.isValid() ? std::optional(m_prefabs[index.toInt()]) : std::nullopt;
}

void PrefabList::saveSelection()
{
    Document& document = m_workspace.document;
    document.settle();
    std::optional<Result<Prefab>> saved;
    const bool isFinished = document.runLong(tr("Saving the prefab…"), [&] {
        if (const auto clip = clipOf(document.dungeon(), document.currentLevel(), document.selection()))
            saved = m_folder.add(*clip);
    });
    if (!isFinished && !(saved && *saved))
        return;
    if (!saved) {
        tell(tr("Bare wall and rock make no prefab alone. Select a rectangle of tiles."));
    } else if (const Result<Prefab>& prefab = *saved; !prefab) {
        tell(tr("The prefab was not saved. %1").arg(prefab.error().message()));
    } else {
        setInSight(true);
        makeCurrent(*prefab);
        askForName();
        tell(tr("Saved as a prefab. Type its name, and press Enter."));
    }
}

void PrefabList::place()
{
    const auto prefab = current();
    if (!prefab)
        return;
    Document& document = m_workspace.document;
    Result<Clip> clip = Clip();
    if (!document.runLong(tr("Reading the prefab…"), [&] { clip = prefab->load(document.dungeon().catalogs); }))
        return;
    if (!clip) {
        tell(tr("The prefab cannot be read. %1").arg(clip.error().message()));
        return;
    }
    PasteTool::takeUp(m_workspace.tools, document, *clip, tr("Place %1").arg(prefab->name));
    emit finished();
}

void PrefabList::askForName()
{
    m_list->setFocus();
    m_list->editItem(m_list->currentItem());
}

void PrefabList::rename(const QListWidgetItem* item)
{
    Prefab& prefab = m_prefabs[item->data(indexRole).toInt()];
    if (const Result<Prefab> renamed = m_folder.rename(prefab, item->text())) {
        prefab = *renamed;
        tell(tr("Click “%1” to place it.").arg(prefab.name));
    } else {
        tell(tr("The prefab keeps its name: %1.").arg(renamed.error().cause));
    }
    m_isStale = true;
}

void PrefabList::remove()
{
    const auto prefab = current();
    if (!prefab)
        return;
    const QString question = tr("Delete the prefab “%1”? This cannot be undone.").arg(prefab->name);
    if (!askToConfirm(this, question, QMessageBox::Yes))
        return;
    if (const Status removed = PrefabFolder::remove(*prefab); !removed)
        tell(tr("The prefab was not deleted. %1").arg(removed.error().message()));
    restock();
}

void PrefabList::tell(const QString& text) const
{
    emit m_workspace.document.noticed(text);
}

} // namespace dm::editor
