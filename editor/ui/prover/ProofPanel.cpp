#include "editor/ui/prover/ProofPanel.h"

#include "editor/ui/shell/Shell.h"
#include "editor/ui/style/WholeRows.h"
#include "editor/ui/style/Widgets.h"
#include "game/prover/Wording.h"

#include <QBoxLayout>
#include <QEvent>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QToolBar>

namespace dm::editor {

ProofPanel::ProofPanel(ProofSession& session)
    : m_session(session), m_verdict(new Label), m_meaning(new Label({}, Tone::Quiet)),
      m_start(makePlainButton({}, "proveOrCancel")), m_bar(new QProgressBar), m_buttons(buttonRow(16)),
      m_list(new QListWidget)
{
    m_verdict->setObjectName("verdict");
    m_verdict->setStyleSheet(QString("font-size: %1px; font-weight: bold").arg(fontInfo().pixelSize() * 4 / 3));
    m_meaning->setObjectName("verdictMeaning");
    m_meaning->setWordWrap(true);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(6);
    m_buttons->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_list->setObjectName("evidence");
    m_list->setAccessibleName(tr("Evidence"));
    m_list->setItemDelegate(new WholeRows(m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // One that comes and goes would leave the rows wrapped for the wrong width.
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setFocusPolicy(Qt::TabFocus);

    m_list->setMinimumHeight(40);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_verdict, 1);
    heading->addWidget(m_start);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(4);
    column->addLayout(heading);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_meaning, m_bar, m_buttons})
        column->addWidget(widget);
    column->addWidget(m_list, 1);

    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, &ProofPanel::showProgress);
    connect(&session, &ProofSession::changed, this, &ProofPanel::refresh);
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_session.progress() ? m_session.cancel() : m_session.start(); });
    connect(m_list, &QListWidget::itemClicked, this, &ProofPanel::visit);
    connect(m_list, &QListWidget::itemActivated, this, &ProofPanel::visit);
    refresh();
}

void ProofPanel::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void ProofPanel::refresh()
{
    const prover::Proof* proof = m_session.proof();
    const bool isRunning = m_session.progress() != nullptr;
    m_bar->setVisible(isRunning);
    m_buttons->setVisible(proof != nullptr);
    m_start->setText(isRunning ? tr("Cancel") : tr("Prove"));
    m_list->clear();
    m_sites.clear();
    showVerdict();
    if (proof)
        fillList(*proof);
    if (isRunning)
        m_poll.start();
    showProgress();
}

void ProofPanel::showProgress()
{
    const prover::Progress* progress = m_session.progress();
    if (!progress) {
        m_poll.stop();
        return;
    }
    const std::array stages{tr("Trying all that a party can do."), tr("Searching back from the wins."),
                            tr("Making sure.")};
    m_verdict->setText(progress->task.isCancelled() ? tr("Cancelling…") : tr("Proving…"));
    m_meaning->setText(stages[progress->stage]);
    m_bar->setValue(progress->percent);
}

void ProofPanel::showVerdict()
{
    const prover::Proof* proof = m_session.proof();
    if (!proof) {
        m_verdict->setText(tr("Not proved"));
        m_verdict->setTone(Tone::Normal);
        m_meaning->setText(tr("Find out whether this dungeon can be won, and whether a player can get stuck in it."));
        return;
    }
    const auto index = static_cast<size_t>(proof->verdict);
    const std::array names{tr("Safe"), tr("Losable"), tr("Unwinnable"), tr("Unknown")};
    constexpr std::array tones{Tone::Good, Tone::Accent, Tone::Danger, Tone::Normal};
    m_verdict->setText(proof->doubts.contains({prover::Doubt::Cancelled}) ? tr("Cancelled") : names[index]);
    m_verdict->setTone(m_session.isStale() ? Tone::Quiet : tones[index]);
    const QString established =
        proof->verdict == prover::Finding::Unknown ? prover::describeEstablished(*proof) : QString();
    m_meaning->setText(m_session.isStale() ? tr("That was before your latest edits.")
                                           : (prover::describe(proof->verdict) + ' ' + established).trimmed());
}

void ProofPanel::fillList(const prover::Proof& proof)
{
    const World& world = m_session.world();
    if (!proof.doubts.empty())
        addHeading(tr("In doubt"));
    for (const prover::Doubt& doubt : proof.doubts)
        addRow(prover::describe(world, doubt), doubt.place ? std::optional(Site{*doubt.place}) : std::nullopt);

    const QList<prover::Feat> steps = m_session.steps();
    const auto addStep = [&](qsizetype index, Tone tone) {
        const prover::Feat& step = steps[index];
        addRow(QString::number(index + 1) + ". " + prover::describe(world, step),
               step.mechanism ? world.mechanisms()[*step.mechanism].site : Site{step.place}, tone);
    };
    const bool isTrap = m_session.shown() == ProofSession::Shown::Trap && !steps.isEmpty();
    if (isTrap) {
        addHeading(tr("The fatal step"));
        addStep(steps.size() - 1, Tone::Danger);
    }
    const qsizetype others = steps.size() - (isTrap ? 1 : 0);
    if (others > 0)
        addHeading(isTrap ? tr("Before it") : tr("A way to win"));
    for (qsizetype index = 0; index < others; ++index)
        addStep(index, Tone::Normal);

    if (proof.isExplored && !proof.edge.isEmpty()) {
        addHeading(tr("Never passed or unlocked"));
        for (const int mechanism : proof.edge)
            addRow(prover::describeMechanism(world, mechanism), world.mechanisms()[mechanism].site);
    }
    addHeading(tr("Assumed"));
    for (const prover::Assumption assumption : proof.assumptions)
        addRow(prover::describe(assumption), {}, Tone::Quiet);
}

void ProofPanel::addHeading(const QString& title)
{
    addRow(title, {}, Tone::Strong);
    QFont bold = font();
    bold.setBold(true);
    m_list->item(m_list->count() - 1)->setFont(bold);
}

void ProofPanel::addRow(const QString& text, std::optional<Site> site, Tone tone)
{
    auto* row = new QListWidgetItem(text, m_list);
    row->setForeground(inkOf(tone));
    row->setFlags(site ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled);
    m_sites.append(site);
}

void ProofPanel::visit(const QListWidgetItem* row)
{
    if (const std::optional<Site> site = m_sites.value(m_list->row(row)))
        emit visited(*site);
}

} // namespace dm::editor
