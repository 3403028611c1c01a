#include "editor/ui/NameAndSizeDialog.h"

#include "common/map/Dungeon.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace dm::editor {

NameAndSizeDialog::Remark NameAndSizeDialog::requireName(const NameAndSize& typed)
{
    return {typed.name.isEmpty() ? tr("Type a name.") : QString()};
}

std::optional<NameAndSize> NameAndSizeDialog::ask(QWidget* parent) const
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(380);
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(16, 16, 16, 14);
    form->setSpacing(9);

    auto* nameEdit = new QLineEdit(name.value_or(QString()));
    nameEdit->setObjectName("name");
    nameEdit->selectAll();
    QSpinBox* width = makeNumberBox("width", size.value_or(QSize()).width(), 1, limits::levelSide);
    QSpinBox* height = makeNumberBox("height", size.value_or(QSize()).height(), 1, limits::levelSide);
    form->addRow(tr("&Name"), nameEdit);
    form->addRow(tr("&Width"), width);
    form->addRow(tr("&Height"), height);
    form->setRowVisible(nameEdit, name.has_value());
    form->setRowVisible(width, size.has_value());
    form->setRowVisible(height, size.has_value());

    auto* remark = new Label({}, Tone::Danger);
    remark->setObjectName("remark");
    remark->setWordWrap(true);
    remark->setAlignment(Qt::AlignTop);
    remark->setMinimumHeight(remark->fontMetrics().lineSpacing());
    form->addRow(remark);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setText(acceptText);
    form->addRow(buttons);

    const auto answer = [=] { return NameAndSize{nameEdit->text().trimmed(), {width->value(), height->value()}}; };
    const auto comment = [&] {
        const Remark said = review(answer());
        remark->setText(said.text);
        remark->setTone(said.isRefusal ? Tone::Danger : Tone::Accent);
        accept->setEnabled(said.text.isEmpty() || !said.isRefusal);
    };
    comment();
    QObject::connect(nameEdit, &QLineEdit::textChanged, &dialog, comment);
    QObject::connect(width, &QSpinBox::valueChanged, &dialog, comment);
    QObject::connect(height, &QSpinBox::valueChanged, &dialog, comment);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (!name)
        width->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(answer()) : std::nullopt;
}

} // namespace dm::editor
