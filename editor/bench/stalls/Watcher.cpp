#include "editor/bench/stalls/Watcher.h"

#include "editor/bench/Hands.h"

#include <QAction>
#include <QApplication>
#include <QScopedValueRollback>
#include <QTextStream>

namespace dm::editor {

Watcher::Watcher(QWidget& window) : m_window(window)
{
    m_pulse.callOnTimeout([this] { beat(); });
    m_pulse.start(5);
    m_silence.start();
}

void Watcher::watch(const QString& name, const Act& act)
{
    constexpr int aftermath = 400;
    m_longest = 0;
    m_hasShownProgress = false;
    m_sinceCancel.invalidate();
    m_silence.restart();
    QElapsedTimer whole;
    whole.start();
    act();
    const qint64 took = whole.elapsed();
    QString remark = m_hasShownProgress ? "  with progress" : "";
    if (m_sinceCancel.isValid())
        remark = QString("  %1 after Cancel").arg(m_sinceCancel.elapsed());
    runFor(aftermath);
    QTextStream(stdout) << name.leftJustified(32) << QString("%1%2").arg(m_longest, 8).arg(took, 8) << remark
                        << Qt::endl;
}

void Watcher::cancel(const QString& name, const Act& act)
{
    const QScopedValueRollback cancels(m_cancels, true);
    watch(name + ", cancelled", act);
}

void Watcher::twice(const QString& name, const Act& act)
{
    cancel(name, act);
    watch(name, act);
}

Watcher::Act Watcher::command(const QString& name, const Answer& answer)
{
    return [this, name, answer] {
        m_answer = answer;
        find<QAction>(name).trigger();
    };
}

void Watcher::beat()
{
    m_longest = std::max(m_longest, m_silence.restart());
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog && dialog->objectName() == "waiting") {
        m_hasShownProgress = true;
        if (m_cancels && m_cancelled != dialog) {
            m_cancelled = dialog;
            m_sinceCancel.start();
            dialog->reject();
        }
    } else if (dialog && m_answer) {
        constexpr int glance = 300;
        QTimer::singleShot(glance, dialog, [dialog, answer = std::exchange(m_answer, {})] {
            answer(*dialog);
            dialog->accept();
        });
    }
}

} // namespace dm::editor
