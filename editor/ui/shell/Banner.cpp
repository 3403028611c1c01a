#include "editor/ui/shell/Banner.h"

#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr int iconSide = 18;
constexpr int iconGap = 10;

} // namespace

Banner::Banner(QWidget* parent) : QWidget(parent), m_message(new Label), m_choices(new QHBoxLayout)
{
    m_message->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon(Glyph::Close));
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setFocusPolicy(Qt::TabFocus);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(iconSide + 2 * iconGap, 5, 4, 6);
    row->addWidget(m_message, 1);
    row->addLayout(m_choices);
    row->addWidget(dismiss);
    hide();
}

void Banner::present(const QString& text, Tone tone, const QList<Choice>& choices)
{
    m_tone = tone;
    m_message->setText(text);
    while (const std::unique_ptr<QLayoutItem> old{m_choices->takeAt(0)}) {
        // One of these may be in the middle of its click.
        QWidget* button = old->widget();
        button->setParent(nullptr);
        button->deleteLater();
    }
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, run = choice.run] {
            hide();
            if (run)
                run();
        });
        m_choices->addWidget(button);
    }
    show();
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), withAlpha(inkOf(m_tone), 44));
    painter.fillRect(0, height() - 1, width(), 1, withAlpha(inkOf(m_tone), 130));
    icon(Glyph::Warning, m_tone).paint(&painter, iconGap, (height() - iconSide) / 2, iconSide, iconSide);
}

} // namespace dm::editor
