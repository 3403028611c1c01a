#include "editor/ui/fields/MixedValues.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace dm::editor {
namespace {

struct MixedValues {
    Q_DECLARE_TR_FUNCTIONS(MixedValues)
};

/// Narrows a parameter to what another type allows too. Returns whether anything is left.
bool narrow(ParamDef& shared, const ParamDef* other)
{
    if (!other || other->type != shared.type)
        return false;
    shared.min = std::max(shared.min, other->min);
    shared.max = std::min(shared.max, other->max);
    shared.values.removeIf([other](const QString& value) { return !other->values.contains(value); });
    return shared.min <= shared.max && (shared.type != ParamType::Enum || !shared.values.isEmpty());
}

template <typename Box>
void setMixedText(Box& box, const QString& word)
{
    box.setPlaceholderText(word);
    if (!word.isEmpty())
        box.clear();
}

} // namespace

QList<ParamDef> sharedParams(const Dungeon& dungeon, const QList<ObjectRef>& objects)
{
    QSet<const TypeDef*> types;
    for (const ObjectRef& object : objects)
        types.insert(&typeOf(dungeon, object));
    QList<ParamDef> shared;
    for (ParamDef param : typeOf(dungeon, objects.first()).params) {
        if (std::ranges::all_of(types,
                                [&param](const TypeDef* type) { return narrow(param, type->param(param.name)); }))
            shared.append(param);
    }
    return shared;
}

void setMixed(QWidget& field, const ParamDef& param, bool isMixed)
{
    const QSignalBlocker quiet(field);
    const QString word = isMixed ? MixedValues::tr("Mixed") : QString();
    if (auto* flag = qobject_cast<QCheckBox*>(&field)) {
        flag->setText(word);
        flag->setTristate(isMixed);
        flag->setCheckState(isMixed ? Qt::PartiallyChecked : Qt::Unchecked);
    } else if (auto* number = qobject_cast<QSpinBox*>(&field)) {
        // The word stands in for a number just below the range.
        number->setMinimum(isMixed && param.min > std::numeric_limits<int>::min() ? param.min - 1 : param.min);
        number->setSpecialValueText(word);
        number->setCorrectionMode(isMixed ? QSpinBox::CorrectToPreviousValue : QSpinBox::CorrectToNearestValue);
        number->setValue(number->minimum());
    } else if (auto* list = qobject_cast<QComboBox*>(&field); list && !list->isEditable()) {
        list->setPlaceholderText(word);
        list->setCurrentIndex(-1);
    } else if (list) {
        setMixedText(*list->lineEdit(), word);
    } else if (auto* line = qobject_cast<QLineEdit*>(&field)) {
        setMixedText(*line, word);
    } else if (auto* text = qobject_cast<QPlainTextEdit*>(&field)) {
        setMixedText(*text, word);
    }
}

bool isStillMixed(const QWidget& field)
{
    if (const auto* flag = qobject_cast<const QCheckBox*>(&field))
        return flag->checkState() == Qt::PartiallyChecked;
    if (const auto* number = qobject_cast<const QSpinBox*>(&field))
        return number->value() == number->minimum();
    if (const auto* list = qobject_cast<const QComboBox*>(&field))
        return list->isEditable() ? list->currentText().isEmpty() : list->currentIndex() < 0;
    if (const auto* line = qobject_cast<const QLineEdit*>(&field))
        return line->text().isEmpty();
    const auto* text = qobject_cast<const QPlainTextEdit*>(&field);
    return !text || text->toPlainText().isEmpty();
}

} // namespace dm::editor
