#pragma once

#include <QComboBox>
#include <QStylePainter>

namespace dm::editor {

/// A list whose current entry ends in dots where it has no room.
class ElidingList : public QComboBox {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (isEditable() || currentIndex() < 0) {
            QComboBox::paintEvent(event);
            return;
        }
        QStyleOptionComboBox look;
        initStyleOption(&look);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &look, QStyle::SC_ComboBoxEditField, this);
        const int picture = look.currentIcon.isNull() ? 0 : look.iconSize.width() + 4;
        look.currentText = fontMetrics().elidedText(look.currentText, Qt::ElideRight, field.width() - picture);
        QStylePainter painter(this);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawComplexControl(QStyle::CC_ComboBox, look);
        painter.drawControl(QStyle::CE_ComboBoxLabel, look);
    }
};

} // namespace dm::editor
