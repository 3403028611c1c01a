#pragma once

#include "game/ui/screen/Panel.h"

#include <QWidget>

namespace dm {

/// Gives a window the pointer that suits its panel: the item in the hand, a finger or an arrow.
class HandCursor {
public:
    void show(QWidget& window, const Panel& panel, bool isOverControl, const ArtLibrary& art, double scale)
    {
        const bool isOverButton = panel.hoveredButton.isValid();
        if (panel.handName.isEmpty() || isOverButton || panel.ending > 0) {
            window.setCursor(isOverButton || isOverControl || !panel.caption.isEmpty() ? Qt::PointingHandCursor
                                                                                       : Qt::ArrowCursor);
            return;
        }
        const std::pair wanted(panel.handIcon, scale);
        if (std::exchange(m_shown, wanted) == wanted && window.cursor().shape() == Qt::BitmapCursor)
            return;
        const QSize size = QSize(32, 32) * std::max(qRound(scale), 1);
        QPixmap pixmap = QPixmap::fromImage(art.sprite(panel.handIcon).image().scaled(size, Qt::KeepAspectRatio));
        pixmap.setDevicePixelRatio(window.devicePixelRatio());
        window.setCursor(QCursor(pixmap));
    }

private:
    std::pair<ImageRef, double> m_shown; ///< The item on the pointer, and its scale.
};

} // namespace dm
