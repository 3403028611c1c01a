#include "editor/ui/play/FiringLog.h"

#include "editor/ui/style/Labels.h"

namespace dm::editor {
namespace {

constexpr int mostRows = 50;

class FiringRow : public QTreeWidgetItem {
public:
    explicit FiringRow(Wire fired) : wire(std::move(fired)) {}

    const Wire wire;
    int count = 0;
};

} // namespace

FiringLog::FiringLog(const PlaySession& session) : m_session(session)
{
    setObjectName("firingLog");
    setAccessibleName(tr("Wires fired"));
    setRootIsDecorated(false);
    connect(&session, &PlaySession::fired, this, &FiringLog::add);
    connect(&session, &PlaySession::reported, this, &FiringLog::addReport);
    connect(&session, &PlaySession::began, this, [this](bool isSameGame) {
        if (!isSameGame)
            clear();
    });
    const auto visit = [this](const QTreeWidgetItem* item) {
        if (const auto* row = dynamic_cast<const FiringRow*>(item))
            emit visited(row->wire.to);
    };
    connect(this, &QTreeWidget::itemClicked, this, visit);
    connect(this, &QTreeWidget::itemActivated, this, visit);
}

void FiringLog::add(const Firings& firings)
{
    for (const Firing& firing : firings.last(std::min<qsizetype>(firings.size(), mostRows))) {
        const Wire& wire = m_session.world().dungeon().wires[firing.wire];
        FiringRow* row = nullptr;
        for (int index = topLevelItemCount() - 1; index >= 0 && !row; --index) {
            if (const auto* old = dynamic_cast<FiringRow*>(topLevelItem(index)); old && old->wire == wire)
                row = static_cast<FiringRow*>(takeTopLevelItem(index));
        }
        if (!row)
            row = new FiringRow(wire);
        ++row->count;
        row->setText(0, tr("%1 %2 → %3 %4").arg(wire.from, wire.event, wire.to, wire.action));
        row->setData(0, Detail, row->count > 1 ? tr("%1 times").arg(row->count) : QString());
        row->setData(0, Note, tr("tick %1").arg(firing.tick));
        row->setData(0, NoteTone, static_cast<int>(Tone::Quiet));
        append(row);
    }
    scrollToBottom();
}

void FiringLog::addReport(const QString& text)
{
    auto* row = new QTreeWidgetItem({text});
    row->setData(0, TitleTone, static_cast<int>(Tone::Accent));
    row->setToolTip(0, editor::toolTip(tr("Tick %1").arg(m_session.state().tick), text));
    append(row);
    scrollToBottom();
}

void FiringLog::append(QTreeWidgetItem* row)
{
    addTopLevelItem(row);
    if (topLevelItemCount() > mostRows)
        delete topLevelItem(0);
}

} // namespace dm::editor
