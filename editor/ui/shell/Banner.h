#pragma once

#include "editor/ui/style/Labels.h"

#include <functional>

class QHBoxLayout;

namespace dm::editor {

/// A message that stays in sight until it is dealt with, and does not stop the author from working.
class Banner : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString text;
        std::function<void()> run; ///< The banner is hidden first.
    };

    explicit Banner(QWidget* parent);

    /// Shows plain text and a button for each choice, in place of what it showed. hide() takes it away.
    void present(const QString& text, Tone tone, const QList<Choice>& choices = {});
    QString text() const { return m_message->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_message;
    QHBoxLayout* m_choices;
    Tone m_tone = Tone::Accent;
};

} // namespace dm::editor
