#include "editor/bench/stalls/Watcher.h"

#include "editor/bench/Hands.h"

#include <QAction>
#include <QApplication>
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
    m_silence.restart();
    QElapsedTimer whole;
    whole.start();
    act();
    const qint64 took = whole.elapsed();
    runFor(aftermath);
    QTextStream(stdout) << name.leftJustified(32) << QString("%1%2").arg(m_longest, 8).arg(took, 8)
                        << (m_hasShownProgress ? "  with progress" : "") << Qt::endl;
}

void Watcher::cancel(const QString& name, const Act& act)
{
    m_cancels = true;
    m_sinceCancel.invalidate();
    act();
    m_cancels = false;
    if (m_sinceCancel.isValid())
        QTextStream(stdout) << (name + ", cancelled").leftJustified(32) << QString("%1").arg(m_sinceCancel.elapsed(), 8)
                            << Qt::endl;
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
