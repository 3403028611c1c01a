#include "editor/ui/play/PartyDialog.h"

#include "editor/ui/style/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QScrollArea>
#include <QToolButton>

namespace dm::editor {

PartyDialog::PartyDialog(const Workspace& workspace, PlaySetup setup, QWidget* parent)
    : QDialog(parent), m_setup(std::move(setup)), m_ranks(new Label)
{
    setWindowTitle(tr("Party for Play-Tests"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(new Label(tr("Choose up to four. The first two stand in front."), Tone::Quiet));
    column->addWidget(makeRoster(workspace), 1);
    column->addWidget(m_ranks);
    column->addSpacing(8);
    column->addWidget(makeOption("hasKeys", tr("They set out with the &keys for every lock"), m_setup.hasKeys));
    column->addWidget(makeOption("isPeaceful", tr("&Peaceful: nothing hurts them, and monsters fall at a touch"),
                                 m_setup.isPeaceful));
    column->addWidget(makeOption("isLit", tr("Dark levels are in full &light"), m_setup.isLit));
    column->addWidget(buttons);
    showRanks();
}

QWidget* PartyDialog::makeRoster(const Workspace& workspace)
{
    constexpr int columns = 6;
    constexpr QSize card(92, 112);
    auto* roster = new QWidget;
    auto* grid = new QGridLayout(roster);
    grid->setContentsMargins({});
    for (const ChampionType& champion : workspace.document.dungeon().catalogs.champions.types()) {
        auto* portrait = new QToolButton;
        portrait->setObjectName("champion:" + champion.name);
        portrait->setText(withoutMnemonics(champion.name + '\n' + champion.calling));
        portrait->setToolTip(editor::toolTip(champion.name, champion.hint));
        portrait->setIcon(workspace.pictures.iconOf(champion));
        portrait->setIconSize({64, 64});
        portrait->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        portrait->setFixedSize(card);
        portrait->setCheckable(true);
        connect(portrait, &QAbstractButton::clicked, this, [this, name = champion.name] {
            if (m_setup.champions.removeAll(name) == 0)
                m_setup.champions.append(name);
            showRanks();
        });
        grid->addWidget(portrait, grid->count() / columns, grid->count() % columns);
        m_portraits.insert(champion.name, portrait);
    }
    // Those of another dungeon's catalogs could not be seen or taken out.
    m_setup.champions.removeIf([this](const QString& name) { return !m_portraits.contains(name); });
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(roster);
    scroller->setMinimumSize(roster->width() + 16, std::min(roster->height(), 3 * card.height()));
    return scroller;
}

QWidget* PartyDialog::makeOption(const char* name, const QString& text, bool& option)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(option);
    connect(box, &QCheckBox::toggled, this, [&option](bool isChecked) { option = isChecked; });
    return box;
}

void PartyDialog::showRanks()
{
    const QStringList& party = m_setup.champions;
    for (const auto& [name, portrait] : m_portraits.asKeyValueRange()) {
        portrait->setChecked(party.contains(name));
        portrait->setEnabled(party.contains(name) || party.size() < Party::mostChampions);
    }
    QString text = tr("In front: %1.").arg(party.mid(0, 2).join(", "));
    if (party.isEmpty())
        text = tr("Nobody is chosen, so the party is the one that a player would have.");
    else if (party.size() > 2)
        text += ' ' + tr("Behind: %1.").arg(party.mid(2).join(", "));
    m_ranks->setText(text);
}

} // namespace dm::editor
