#pragma once

#include <QDialog>
#include <QElapsedTimer>
#include <QMessageBox>
#include <QPointer>
#include <QTimer>
#include <functional>

namespace dm::editor {

/// Works a window, answers its dialogs, and times the gaps between the turns of its event loop.
class Watcher {
public:
    using Act = std::function<void()>;
    using Answer = std::function<void(QDialog&)>;

    explicit Watcher(QWidget& window);

    /// Does it once to its end, and prints the longest silence.
    void watch(const QString& name, const Act& act);
    /// The same, but presses Cancel as soon as it shows, and prints how long the work then goes on too.
    void cancel(const QString& name, const Act& act);
    /// The one and then the other.
    void twice(const QString& name, const Act& act);
    /// `answer` is given the act's first dialog, which is then accepted. Any question is answered so that work goes on.
    Act answering(const Act& act, const Answer& answer);
    Act command(const QString& name, const Answer& answer = {});
    /// For a file dialog.
    static Answer choosing(const QString& path);

    template <typename Child>
    Child& find(const QString& name) const
    {
        auto* child = m_window.findChild<Child*>(name);
        if (!child)
            qFatal("The window has no %s.", qPrintable(name));
        return *child;
    }

private:
    void beat();
    void goPast(QMessageBox& box);

    QWidget& m_window;
    QTimer m_pulse;
    QElapsedTimer m_silence;
    QElapsedTimer m_sinceCancel;
    QPointer<QDialog> m_cancelled;
    Answer m_answer;
    QString m_message; ///< The last line of the latest that was no question.
    qint64 m_longest = 0;
    bool m_hasShownProgress = false;
    bool m_cancels = false;
};

} // namespace dm::editor
