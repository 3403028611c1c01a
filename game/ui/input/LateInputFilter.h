#pragma once

#include <QPointer>
#include <QWidget>
#include <map>

namespace dm {

/// Qt goes on delivering the input that has piled up after a dialog has closed and before its exec() returns. That
/// could change what the dialog's answer, or the work that it waited for, is about. While this lives, such input is
/// dropped in the whole program. A system's own file dialog, which runs no loop of Qt's, is not covered.
class LateInputFilter : public QObject {
public:
    explicit LateInputFilter(QObject* parent);

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    /// By the depth of the event loop that each runs. Events still pass when one is half destroyed, and only a widget.
    std::map<int, QPointer<QWidget>> m_dialogs;
};

} // namespace dm
