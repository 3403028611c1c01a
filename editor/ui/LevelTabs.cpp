#include "editor/ui/LevelTabs.h"

#include "editor/document/edits/LevelEdits.h"
#include "editor/ui/NameAndSizeDialog.h"
#include "editor/ui/panels/inspector/ParamFields.h"
#include "editor/ui/style/Labels.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLocale>
#include <QMouseEvent>
#include <QSpinBox>

namespace dm::editor {
namespace {

using Remark = NameAndSizeDialog::Remark;

QString describe(const ResizeLoss& loss)
{
    QStringList parts;
    const auto count = [&parts](int number, const QString& one, const QString& many) {
        if (number > 0)
            parts.append(number == 1 ? one : many.arg(number));
    };
    count(loss.tiles, LevelTabs::tr("1 dug tile"), LevelTabs::tr("%1 dug tiles"));
    count(loss.doors, LevelTabs::tr("1 door"), LevelTabs::tr("%1 doors"));
    count(loss.items, LevelTabs::tr("1 item"), LevelTabs::tr("%1 items"));
    count(loss.monsters, LevelTabs::tr("1 monster group"), LevelTabs::tr("%1 monster groups"));
    count(loss.markers, LevelTabs::tr("1 marker"), LevelTabs::tr("%1 markers"));
    count(loss.devices, LevelTabs::tr("1 device"), LevelTabs::tr("%1 devices"));
    QStringList sentences;
    if (!parts.isEmpty())
        sentences.append(LevelTabs::tr("This cuts off %1.").arg(QLocale(QLocale::English).createSeparatedList(parts)));
    if (loss.start)
        sentences.append(LevelTabs::tr("The start will move."));
    return sentences.join(' ');
}

} // namespace

LevelTabs::LevelTabs(Document& document) : m_document(document)
{
    setObjectName("levelTabs");
    setDrawBase(false);
    setExpanding(false);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    refresh();

    connect(this, &QTabBar::currentChanged, &document, &Document::setCurrentLevel);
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
        addLevel(edit, m_document.currentLevel() + 1, answer->name, answer->size);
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
    const Dungeon& dungeon = m_document.dungeon();
    const int level = m_document.currentLevel();
    const TilePos offset = dungeon.levels[level].offset;
    const NameAndSizeDialog dialog{
        tr("Level Size and Offset"),
        tr("Apply"),
        std::nullopt,
        currentSize(),
        [&](const NameAndSize& typed) {
            const QString fault = levelSizeFault(dungeon, level, typed.size);
            return fault.isEmpty() ? Remark{describe(resizeLoss(dungeon, level, {{}, typed.size})), false}
                                   : Remark{fault};
        },
        QPoint(offset.x, offset.y)};
    if (const auto answer = dialog.ask(this)) {
        Transaction edit(m_document, tr("Change Size and Offset"));
        resizeLevel(edit, level, answer->size);
        setLevelOffset(edit, level, {answer->offset.x(), answer->offset.y()});
    }
}

void LevelTabs::askForMood()
{
    const int index = m_document.currentLevel();
    const Level& level = m_document.dungeon().levels[index];
    auto* light = new QSpinBox;
    light->setRange(0, 100);
    light->setSingleStep(5);
    light->setSuffix(tr("%"));
    light->setValue(level.light);
    light->selectAll();
    auto* hint = new Label(tr("What the party sees by without a torch. At 100% it needs none."), Tone::Quiet);
    hint->setWordWrap(true);
    QComboBox* ambience = makeList();
    ambience->addItem(tr("The wall set's"), QString(""));
    for (const SoundType& sound : m_document.dungeon().catalogs.sounds.types())
        ambience->addItem(sound.name, sound.name);
    showName(*ambience, level.ambience);

    QDialog dialog(this);
    dialog.setWindowTitle(tr("Level Light and Ambience"));
    dialog.setMinimumWidth(380);
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(16, 16, 16, 14);
    form->setSpacing(9);
    form->addRow(tr("&Light"), light);
    form->addRow(QString(), hint);
    form->addRow(tr("&Ambience"), ambience);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted) {
        Transaction edit(m_document, tr("Change Light and Ambience"));
        setLevelMood(edit, index, light->value(), ambience->currentData().toString());
    }
}

void LevelTabs::toggleAutomap()
{
    const int level = m_document.currentLevel();
    Transaction edit(m_document, tr("Switch Automap"));
    setLevelAutomap(edit, level, !m_document.dungeon().levels[level].hasAutomap);
}

void LevelTabs::removeCurrent()
{
    Transaction edit(m_document, tr("Delete Level"));
    removeLevel(edit, m_document.currentLevel());
}

void LevelTabs::mousePressEvent(QMouseEvent* event)
{
    // The context menu works on the current level, so that must be the one that was clicked.
    if (const int index = tabAt(event->position().toPoint()); index >= 0 && event->button() == Qt::RightButton)
        setCurrentIndex(index);
    QTabBar::mousePressEvent(event);
}

void LevelTabs::refresh()
{
    const QSignalBlocker quiet(this);
    const QList<Level>& levels = m_document.dungeon().levels;
    while (count() > levels.size())
        removeTab(count() - 1);
    for (int index = 0; index < levels.size(); ++index) {
        const Level& level = levels[index];
        const QString text = withoutMnemonics(fontMetrics().elidedText(level.name, Qt::ElideRight, 200));
        if (index == count())
            addTab(text);
        else if (tabText(index) != text)
            setTabText(index, text);
        setTabToolTip(index, editor::toolTip(level.name, tr("%1 × %2 tiles").arg(level.width()).arg(level.height())));
    }
    setCurrentIndex(m_document.currentLevel());
}

QSize LevelTabs::currentSize() const
{
    const Level& level = m_document.dungeon().levels[m_document.currentLevel()];
    return {level.width(), level.height()};
}

} // namespace dm::editor
