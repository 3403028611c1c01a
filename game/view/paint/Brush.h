#pragma once

#include "game/view/DrawList.h"
#include "game/view/paint/Stamp.h"

namespace dm {

/// Puts an entry's pixels into an area of the view. The view is `viewSize` pixels of Format_RGB32, and the area lies
/// within both it and the entry's rectangle.
struct Brush {
    using Stroke = void (*)(QImage& view, const DrawEntry& entry, const QRect& area);

    /// Multiplies the picture by its light, and lays it over what is there.
    Stroke paintLit = nullptr;
    /// Passes what is there through the entry's table, by its dithered density.
    Stroke shade = nullptr;
    /// Adds to a picture of nothing but alpha, up to the most that it holds. The area lies within the stamp.
    void (*addStamp)(QImage& field, const Stamp& stamp, const QRect& area) = nullptr;

    /// A pixel at a time, on any processor.
    static Brush plain();
    /// The same pixels, eight at a time if the processor has AVX2.
    static Brush wide();
    /// The same again, and sixteen at a time if it has AVX-512.
    static Brush quickest();
};

/// Is added to a density before that is cut to one of a table's levels.
inline constexpr std::array<std::array<int, 4>, 4> densityDither{
    {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
static_assert(ColourTable::levels == 16);

/// Those pixels of an area that lie in the same row of the light's patches as row `y`. Empty below the area.
inline QRect rowOfPatches(QRect area, int y)
{
    area.setTop(y);
    area.setBottom(std::min(area.bottom(), (y / LightMap::step + 1) * LightMap::step - 1));
    return area;
}

/// An entry's pixels, by their place in the view.
template <typename Pixel>
class EntryPixels {
public:
    explicit EntryPixels(const DrawEntry& entry)
        : m_first(reinterpret_cast<const Pixel*>(entry.image.constBits())),
          m_pitch(entry.image.bytesPerLine() / qsizetype{sizeof(Pixel)}), m_rect(entry.rect), m_isFlipped(entry.flipped)
    {
    }

    const Pixel* at(int x, int y) const
    {
        return m_first + (y - m_rect.top()) * m_pitch + (m_isFlipped ? m_rect.right() - x : x - m_rect.left());
    }
    qsizetype pitch() const { return m_pitch; }

private:
    const Pixel* m_first;
    qsizetype m_pitch;
    QRect m_rect;
    bool m_isFlipped;
};

} // namespace dm
