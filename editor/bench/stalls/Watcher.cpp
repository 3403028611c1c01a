#include "editor/bench/stalls/Watcher.h"

#include "editor/bench/Hands.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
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
    if (!m_message.isEmpty())
        remark += "  " + std::exchange(m_message, {});
    runFor(aftermath);
    QTextStream(stdout) << name.leftJustified(40) << QString("%1%2").arg(m_longest, 8).arg(took, 8) << remark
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

Watcher::Act Watcher::answering(const Act& act, const Answer& answer)
{
    return [this, act, answer] {
        m_answer = answer;
        act();
        m_answer = {};
    };
}

Watcher::Act Watcher::command(const QString& name, const Answer& answer)
{
    return answering([this, name] { find<QAction>(name).trigger(); }, answer);
}

Watcher::Answer Watcher::choosing(const QString& path)
{
    return [path](QDialog& dialog) { dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path); };
}

void Watcher::goPast(QMessageBox& box)
{
    for (const auto which : {QMessageBox::Discard, QMessageBox::Yes, QMessageBox::Apply}) {
        if (QAbstractButton* button = box.button(which)) {
            button->click();
            return;
        }
    }
    m_message = (box.text() + '\n' + box.informativeText()).trimmed().section('\n', -1);
    box.reject();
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
    } else if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        goPast(*box);
    } else if (dialog && m_answer) {
        constexpr int glance = 300;
        QTimer::singleShot(glance, dialog, [dialog, answer = std::exchange(m_answer, {})] {
            answer(*dialog);
            dialog->accept();
        });
    }
}

} // namespace dm::editor
