#pragma once

#include "game/ui/screen/ScreenFit.h"

#include <QFont>
#include <QList>
#include <QRgb>

namespace dm {

struct TextStyle {
    double size = 12; ///< In the screen's pixels.
    QRgb colour = 0;
    QFont::Weight weight = QFont::Normal;
    bool isOnPaper = false; ///< Ink casts no shadow.

    QFont font(double scale) const;
};

namespace ink {
inline constexpr QRgb gold = 0xf2cf7e;
inline constexpr QRgb bone = 0xeadfc6;
inline constexpr QRgb ash = 0x948a7c;
} // namespace ink

/// Text that has been wrapped to fit a box. It is measured in the window's pixels.
struct Paragraphs {
    TextStyle style;
    QList<std::pair<QString, QRectF>> lines = {}; ///< Each is set by itself, since each may run in its own direction.
    QRectF bounds = {};
};

/// Writes plain text at the window's own resolution, in boxes that are measured in the screen's pixels.
class Scribe {
public:
    Scribe(QPainter& painter, const ScreenFit& fit);

    /// One line. If it does not fit it is made a little smaller, and then cut short.
    void write(const QRect& box, const QString& text, const TextStyle& style, Qt::Alignment align = Qt::AlignHCenter);
    /// One short, centred line that stands out from any picture.
    void writeOutlined(const QRect& box, const QString& text, const TextStyle& style);
    /// Centred lines from the top of the box, in as much smaller a size as they need.
    Paragraphs set(const QRect& box, const QString& text, TextStyle style);
    void write(const Paragraphs& words, double drop = 0);
    /// Paragraphs in the middle of the box.
    void writeBlock(const QRect& box, const QString& text, const TextStyle& style);

private:
    Paragraphs stack(const QRectF& room, const QString& text, const TextStyle& style);

    QPainter& m_painter;
    const ScreenFit& m_fit;
};

} // namespace dm
