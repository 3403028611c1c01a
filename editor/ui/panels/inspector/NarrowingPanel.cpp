#include "editor/ui/panels/inspector/NarrowingPanel.h"

#include "editor/document/clips/Gathering.h"
#include "editor/document/drawing/Flood.h"
#include "editor/document/parts/Weight.h"
#include "editor/ui/style/Labels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr int buttonsAcross = 2;

QList<QList<ObjectRef>> groupsOf(const Dungeon& dungeon, int level, const Selection& selection)
{
    return groupedByType(dungeon, selection.objects + objectsIn(dungeon, level, selection.area, PlainFloor::Count));
}

} // namespace

NarrowingPanel::NarrowingPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(new Label({}, Tone::Strong)), m_hint(new Label({}, Tone::Quiet)),
      m_grid(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 4, 0);
    column->setSpacing(4);
    column->addWidget(m_title);
    column->addWidget(m_hint);
    column->addLayout(m_grid);
    m_grid->setSpacing(3);
    for (int index = 0; index < buttonsAcross; ++index)
        m_grid->setColumnStretch(index, 1);

    // Counting costs as much as the selection is large, so it waits for a stroke or a drag to pause.
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    m_pause.callOnTimeout(this, [this] {
        if (!m_counting)
            refresh();
        else if (m_counting->isReady())
            present(std::exchange(m_counting, nullptr)->take());
        else
            m_pause.start();
    });
    const Document* document = &workspace.document;
    connect(document, &Document::replaced, this, &NarrowingPanel::refresh);
    connect(document, &Document::selectionChanged, this, [this] {
        constexpr int mostCountedAtOnce = 64 * 64;
        const Selection& selection = m_workspace.document.selection();
        if (tileCount(selection.area) + selection.objects.size() > mostCountedAtOnce)
            countSoon();
        else
            refresh();
    });
    connect(document, &Document::changed, this, [this, document] {
        if (!document->selection().isEmpty() && !document->selectedObject())
            countSoon();
    });
    refresh();
}

void NarrowingPanel::countSoon()
{
    m_counting.reset();
    m_pause.start();
}

void NarrowingPanel::refresh()
{
    m_pause.stop();
    m_counting.reset();
    const Document& document = m_workspace.document;
    const auto count = [dungeon = document.dungeon(), level = document.currentLevel(),
                        selection = document.selection()] { return groupsOf(dungeon, level, selection); };
    // A part is counted some times sooner than it is edited.
    const qint64 weight = std::min(weightOf(document.dungeon().levels[document.currentLevel()]),
                                   tileCount(document.selection().area) + document.selection().objects.size());
    if (weight <= mostAtOnce * weightOfAnEdit) {
        present(count());
        return;
    }
    m_counting = std::make_unique<Background<Groups>>(count);
    present({});
    m_pause.start();
}

void NarrowingPanel::present(Groups groups)
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const QRect area = m_workspace.document.selection().area;
    m_groups = std::move(groups);
    setVisible(!area.isEmpty() || m_groups.size() > 1);
    if (isHidden())
        return;
    m_title->setVisible(!area.isEmpty());
    m_title->setText(tr("%1 × %2 tiles, from %3, %4").arg(area.width()).arg(area.height()).arg(area.x()).arg(area.y()));
    if (m_counting)
        m_hint->setText(tr("Counting…"));
    else
        m_hint->setText(m_groups.isEmpty() ? tr("There is only rock here.")
                                           : tr("To edit those of one type, click it:"));

    while (m_buttons.size() < m_groups.size())
        addButton();
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        QToolButton* button = m_buttons[index];
        button->setVisible(index < m_groups.size());
        button->setObjectName({});
        if (index >= m_groups.size())
            continue;
        const QList<ObjectRef>& group = m_groups[index];
        const TypeDef& type = typeOf(dungeon, group.first());
        Tally tally;
        tally.add(type, group.size());
        button->setObjectName("only:" + type.name);
        button->setText(withoutMnemonics(tally.text()));
        button->setToolTip(editor::toolTip(tally.text(), tr("Select only these.")));
        button->setIcon(m_workspace.pictures.iconOf(likenessOf(dungeon, group.first())));
    }
}

void NarrowingPanel::addButton()
{
    const int index = static_cast<int>(m_buttons.size());
    QToolButton* button = m_buttons.emplace_back(new QToolButton);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({22, 22});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFocusPolicy(Qt::TabFocus);
    m_grid->addWidget(button, index / buttonsAcross, index % buttonsAcross);
    connect(button, &QToolButton::clicked, this, [this, index] {
        m_workspace.document.setSelection({m_groups.value(index)});
        emit narrowed();
    });
}

} // namespace dm::editor
