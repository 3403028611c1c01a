#include "game/ui/Waiting.h"

#include "common/base/Task.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>
#include <QVBoxLayout>

namespace dm {
namespace {

/// It stays until the work has ended, cancelled or not.
class WaitingDialog : public QDialog {
public:
    WaitingDialog(QWidget* window, const QString& label, Task& task, const QThread& thread)
        : QDialog(window), m_task(task)
    {
        setObjectName("waiting");
        setWindowTitle(QCoreApplication::translate("Waiting", "Please Wait"));
        setMinimumWidth(360);
        m_label->setTextFormat(Qt::PlainText);
        m_label->setWordWrap(true);
        m_label->setText(label);
        auto* const layout = new QVBoxLayout(this);
        layout->addWidget(m_label);
        layout->addWidget(m_bar);
        layout->addWidget(m_buttons);
        // Esc cancels, but not a Space or Enter that was meant for the window that the dialog has come up over.
        m_buttons->button(QDialogButtonBox::Cancel)->setFocusPolicy(Qt::NoFocus);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &WaitingDialog::reject);

        m_timer.callOnTimeout([this, &thread] {
            if (thread.isFinished())
                accept();
            showProgress();
        });
        m_timer.start(40);
        showProgress();
    }

    void reject() override
    {
        m_task.cancel();
        m_label->setText(QCoreApplication::translate("Waiting", "Cancelling…"));
        m_buttons->setEnabled(false);
    }

private:
    /// Until the work says how far it has come, the bar only shows that it is busy.
    void showProgress()
    {
        m_bar->setMaximum(m_task.percent() > 0 ? 100 : 0);
        m_bar->setValue(m_task.percent());
    }

    Task& m_task;
    QLabel* m_label = new QLabel;
    QProgressBar* m_bar = new QProgressBar;
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QTimer m_timer;
};

/// Calls `whenSlow(task, thread)` if the work outlasts the quiet.
bool runAside(const std::function<void()>& work, int quietMilliseconds, const auto& whenSlow)
{
    Task task;
    const std::unique_ptr<QThread> thread(QThread::create([&] { task.run(work); }));
    thread->start();
    if (!thread->wait(quietMilliseconds)) {
        whenSlow(task, *thread);
        thread->wait();
    }
    return !task.isCancelled();
}

} // namespace

bool runPatiently(QWidget* window, const QString& label, const std::function<void()>& work)
{
    // The window may have been busy before it, and has to be painted after it, all within half a second.
    constexpr int quietMilliseconds = 180;
    return runAside(work, quietMilliseconds,
                    [&](Task& task, const QThread& thread) { WaitingDialog(window, label, task, thread).exec(); });
}

bool runBriefly(const std::function<void()>& work)
{
    constexpr int quietMilliseconds = 300;
    return runAside(work, quietMilliseconds, [](Task& task, const QThread& /*thread*/) { task.cancel(); });
}

} // namespace dm
