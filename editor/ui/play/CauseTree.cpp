#include "editor/ui/play/CauseTree.h"

#include "editor/document/parts/Weight.h"
#include "editor/tools/play/LiveDungeon.h"
#include "editor/ui/style/Labels.h"
#include "game/rules/Summary.h"

namespace dm::editor {
namespace {

/// Its word, and what that leaves out.
QString describeState(const World& world, const GameState& game, int index)
{
    const Mechanism& mechanism = world.mechanisms()[index];
    const MechanismState& state = game.machinery.states[index];
    QStringList words{stateWord(world, game, index)};
    if (const auto* counter = mechanism.as<Counter>())
        words.append(CauseTree::tr("%1 of %2").arg(state.value).arg(counter->goal));
    else if (const auto* sequence = mechanism.as<Sequence>(); sequence && !state.isOn)
        words.append(CauseTree::tr("%1 of %2").arg(state.value).arg(sequence->steps.size()));
    else if (mechanism.as<Timer>() && state.isOn)
        words.append(CauseTree::tr("%1 left").arg(state.value));
    if (!state.isEnabled && !words.contains("disabled"))
        words.append("disabled");
    return words.join(", ");
}

} // namespace

CauseTree::CauseTree(Workspace& workspace, const PlaySession& session) : m_workspace(workspace), m_session(session)
{
    setObjectName("causes");
    setAccessibleName(tr("What can change this?"));
    setExpandsOnDoubleClick(false);
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &CauseTree::askAgain);
    connect(&workspace.document, &Document::changed, this, &CauseTree::follow);
    connect(&workspace.document, &Document::replaced, this, [this] { ask({}); });
    connect(&session, &PlaySession::advanced, this, &CauseTree::showStates);
    connect(&session, &PlaySession::statusChanged, this, &CauseTree::showStates);
    const auto visit = [this](QTreeWidgetItem* row) {
        // A way of working something is where that is.
        while (row && !m_objects.contains(row))
            row = row->parent();
        if (const ObjectRef object = m_objects.value(row); row && exists(m_workspace.document.dungeon(), object))
            emit visited(object);
    };
    connect(this, &QTreeWidget::itemClicked, this, visit);
    connect(this, &QTreeWidget::itemActivated, this, visit);
    ask({});
}

void CauseTree::ask(const std::optional<ObjectRef>& subject)
{
    Document& document = m_workspace.document;
    m_pause.stop();
    Cause answer;
    const bool isAnswered =
        subject && document.runWeighed(weightOf(document.dungeon()), tr("Tracing what can change it…"),
                                       [&] { answer = traceCauses(document, *subject); });
    m_answer = isAnswered ? answer : Cause{{}, tr("Point at a door or a pit, and press ?")};
    m_subjectId = m_answer.object ? detailsOf(document.dungeon(), *m_answer.object).id : QString();
    m_isOutOfDate = false;
    m_objects.clear();
    clear();
    addRows(invisibleRootItem(), m_answer);
    expandAll();
    showStates();
}

void CauseTree::follow(const ChangeEvent& event)
{
    if (!m_answer.object)
        return;
    // Its place may mean another level now, so only an id can find it again.
    if (event.levels && m_subjectId.isEmpty()) {
        ask({});
        return;
    }
    m_isOutOfDate = m_isOutOfDate || !isVisible() || mayAlter(m_workspace.document, event, m_answer);
    if (m_isOutOfDate && isVisible())
        m_pause.start();
}

void CauseTree::askAgain()
{
    if (m_workspace.tools.isStroking() || m_workspace.document.isBusy()) {
        m_pause.start();
        return;
    }
    const Dungeon& dungeon = m_workspace.document.dungeon();
    std::optional<ObjectRef> subject = m_workspace.document.ids().find(m_subjectId);
    if (!subject)
        subject = m_answer.object;
    const bool stands =
        subject && exists(dungeon, *subject) && typeOf(dungeon, *subject).mechanism != MechanismKind::None;
    ask(stands ? subject : std::nullopt);
}

void CauseTree::showEvent(QShowEvent* event)
{
    NotedRows::showEvent(event);
    // A dialog of progress must not open in the middle of this.
    if (m_isOutOfDate && isLarge(m_workspace.document.dungeon()))
        m_pause.start();
    else if (m_isOutOfDate)
        askAgain();
    showStates();
}

void CauseTree::addRows(QTreeWidgetItem* parent, const Cause& cause)
{
    auto* row = new QTreeWidgetItem(parent, {cause.title});
    row->setData(0, Detail, cause.detail);
    row->setData(0, TitleTone, static_cast<int>(cause.isDeadEnd ? Tone::Danger : Tone::Normal));
    row->setToolTip(0, editor::toolTip(cause.title, cause.detail));
    if (const std::optional<ObjectRef>& object = cause.object) {
        row->setIcon(0, m_workspace.pictures.iconOf(likenessOf(m_workspace.document.dungeon(), *object)));
        m_objects.insert(row, *object);
    }
    for (const Cause& inner : cause.causes)
        addRows(row, inner);
}

void CauseTree::showStates()
{
    if (!isVisible())
        return;
    const bool isLive = m_session.isOn() && !m_session.isBehind() && !m_isOutOfDate;
    for (const auto& [row, object] : m_objects.asKeyValueRange()) {
        const std::optional<int> index = isLive ? mechanismOf(m_session.world(), object) : std::nullopt;
        const bool isOn = index && m_session.state().machinery.states[*index].isOn;
        row->setData(0, Note, index ? describeState(m_session.world(), m_session.state(), *index) : QString());
        row->setData(0, NoteTone, static_cast<int>(isOn ? Tone::Good : Tone::Accent));
    }
}

} // namespace dm::editor
