// WideBrush.cpp explains the method. This takes two of its patches at once, and masks do what its edge cases do.

#include "game/view/paint/Brush.h"
#include "game/view/paint/Simd.h"

#ifdef DM_MAY_HAVE_AVX

#include <immintrin.h>

// NOLINTBEGIN(portability-simd-intrinsics): other processors have the other brushes.
namespace dm::avx512 {
namespace {

/// Sixteen pixels, or the channels of eight in 16 bits each.
using Sixteen = __m512i;

constexpr int side = LightMap::step;

/// Those of the sixteen pixels from `x` on that lie in the area.
inline __mmask16 within(const QRect& area, int x)
{
    const unsigned upToRight = (2U << static_cast<unsigned>(std::min(area.right() - x, 15))) - 1;
    return static_cast<__mmask16>(upToRight & ~0U << static_cast<unsigned>(std::max(area.left() - x, 0)));
}

[[DM_AVX512]] inline Sixteen dimmed(Sixteen pixels, Sixteen evenParts, Sixteen oddParts)
{
    const Sixteen even = _mm512_mullo_epi16(_mm512_and_si512(pixels, _mm512_set1_epi16(0xff)), evenParts);
    const Sixteen odd = _mm512_mullo_epi16(_mm512_srli_epi16(pixels, 8), oddParts);
    return _mm512_mask_blend_epi8(0xaaaaaaaaaaaaaaaa, _mm512_srli_epi16(even, 8), odd);
}

[[DM_AVX512]] inline Sixteen between(Sixteen from, Sixteen to, Sixteen eighths)
{
    return _mm512_add_epi16(_mm512_slli_epi16(from, 3), _mm512_mullo_epi16(_mm512_sub_epi16(to, from), eighths));
}

/// A value for the four pixels that unpacking takes from each patch.
[[DM_AVX512]] inline Sixteen byPatch(long long first, long long second)
{
    return _mm512_set_epi64(second, second, second, second, first, first, first, first);
}

/// The light along a row of the lattice, for the pixels that unpack low and those that unpack high.
struct Light {
    Sixteen low;
    Sixteen high;
};

/// It reads no point past the last patch that is wanted.
[[DM_AVX512]] inline Light lightAlong(const LightColour* points, int stride, bool hasSecond)
{
    constexpr long long each = 0x0001000100010001;
    constexpr long long blueGreenRed = 0x000000010002;
    constexpr __mmask32 notAlpha = 0x77777777;
    const long long next = each * 4 * stride;
    const auto wanted = static_cast<__mmask8>((2 << (hasSecond ? 2 * stride : stride)) - 1);
    const Sixteen three = _mm512_maskz_loadu_epi64(wanted, points);
    const Sixteen full = _mm512_set1_epi16(LightColour::full);
    const Sixteen lefts = byPatch(blueGreenRed, blueGreenRed + next);
    const Sixteen left = _mm512_mask_permutexvar_epi16(full, notAlpha, lefts, three);
    const Sixteen right =
        _mm512_mask_permutexvar_epi16(full, notAlpha, _mm512_add_epi16(lefts, _mm512_set1_epi64(next)), three);
    const Sixteen low = between(left, right, _mm512_set4_epi64(5 * each, 4 * each, each, 0));
    return {low, _mm512_add_epi16(low, _mm512_slli_epi16(_mm512_sub_epi16(right, left), 1))};
}

/// The area lies within one row of patches.
template <bool isFlipped>
[[DM_AVX512]] inline void paintPatches(QRgb* view, EntryPixels<QRgb> picture, const LightMap& map, QRect area)
{
    const Sixteen zero = _mm512_setzero_si512();
    const Sixteen backward = _mm512_set_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    // Each pixel's alpha, in both its halves.
    const Sixteen alphas = _mm512_set4_epi32(0x000f000f, 0x000b000b, 0x00070007, 0x00030003);
    const Sixteen firstRow = _mm512_set1_epi16(static_cast<short>(area.top() % side));
    const int row = area.top() / side;
    for (int x = area.left() / side * side; x <= area.right(); x += 2 * side) {
        const bool hasSecond = x + side <= area.right();
        const Light top = lightAlong(&map.at({x / side, row}), map.stride(), hasSecond);
        const Light foot = lightAlong(&map.at({x / side, row + 1}), map.stride(), hasSecond);
        const Light gain{_mm512_sub_epi16(foot.low, top.low), _mm512_sub_epi16(foot.high, top.high)};
        Light light{between(top.low, foot.low, firstRow), between(top.high, foot.high, firstRow)};
        const __mmask16 isInside = within(area, x);
        const __mmask16 isRead =
            isFlipped ? within(QRect(QPoint(-area.right(), 0), QPoint(-area.left(), 0)), -x - 15) : isInside;
        const QRgb* source = picture.at(isFlipped ? x + 15 : x, area.top());
        QRgb* target = view + qsizetype{area.top()} * viewSize.width() + x;
        for (int left = area.height(); left > 0; --left, source += picture.pitch(), target += viewSize.width()) {
            _mm_prefetch(source + side * picture.pitch(), _MM_HINT_T0);
            Sixteen over = _mm512_maskz_loadu_epi32(isRead, source);
            if constexpr (isFlipped)
                over = _mm512_maskz_permutexvar_epi32(isInside, backward, over);
            const Sixteen own = _mm512_packus_epi16(
                _mm512_mulhi_epu16(_mm512_slli_epi16(_mm512_unpacklo_epi8(over, zero), 2), light.low),
                _mm512_mulhi_epu16(_mm512_slli_epi16(_mm512_unpackhi_epi8(over, zero), 2), light.high));
            light = {_mm512_add_epi16(light.low, gain.low), _mm512_add_epi16(light.high, gain.high)};
            const Sixteen through =
                _mm512_sub_epi16(_mm512_set1_epi16(256), _mm512_maskz_shuffle_epi8(0x5555555555555555, over, alphas));
            const Sixteen under = dimmed(_mm512_maskz_loadu_epi32(isInside, target), through, through);
            _mm512_mask_storeu_epi32(target, isInside, _mm512_adds_epu8(own, under));
        }
    }
}

[[DM_AVX512]] void paintLit(QImage& view, const DrawEntry& entry, const QRect& area)
{
    const EntryPixels<QRgb> picture(entry);
    auto* const pixels = reinterpret_cast<QRgb*>(view.bits());
    for (QRect row = rowOfPatches(area, area.top()); !row.isEmpty(); row = rowOfPatches(area, row.bottom() + 1)) {
        if (entry.flipped)
            paintPatches<true>(pixels, picture, entry.light, row);
        else
            paintPatches<false>(pixels, picture, entry.light, row);
    }
}

[[DM_AVX512]] void shade(QImage& view, const DrawEntry& entry, const QRect& area)
{
    if (entry.flipped) {
        Brush::plain().shade(view, entry, area);
        return;
    }
    const EntryPixels<uchar> density(entry);
    const Sixteen losses = _mm512_loadu_si512(entry.table->lost().data());
    const Sixteen gains = _mm512_loadu_si512(entry.table->gained().data());
    const Sixteen whole = _mm512_set1_epi16(256);
    auto* const pixels = reinterpret_cast<QRgb*>(view.bits());
    const QRect own = area;
    // Strips begin where the dither's pattern does.
    for (int x = own.left() / 4 * 4; x <= own.right(); x += 16) {
        const __mmask16 isInside = within(own, x);
        const uchar* source = density.at(x, own.top());
        for (int y = own.top(); y <= own.bottom(); ++y, source += density.pitch()) {
            const auto* const pattern =
                reinterpret_cast<const __m128i*>(densityDither[static_cast<size_t>(y & 3)].data());
            const Sixteen dithered =
                _mm512_add_epi32(_mm512_maskz_cvtepu8_epi32(isInside, _mm_maskz_loadu_epi8(isInside, source)),
                                 _mm512_maskz_broadcast_i32x4(isInside, _mm_loadu_si128(pattern)));
            const Sixteen levels = _mm512_srli_epi16(dithered, 4);
            const __mmask16 isShaded = _mm512_test_epi32_mask(levels, levels);
            const Sixteen index = _mm512_sub_epi32(levels, _mm512_set1_epi32(1));
            const Sixteen lost = _mm512_maskz_permutexvar_epi32(isShaded, index, losses);
            QRgb* const target = pixels + qsizetype{y} * viewSize.width() + x;
            const Sixteen kept = dimmed(_mm512_maskz_loadu_epi32(isInside, target),
                                        _mm512_sub_epi16(whole, _mm512_and_si512(lost, _mm512_set1_epi16(0xff))),
                                        _mm512_sub_epi16(whole, _mm512_srli_epi16(lost, 8)));
            _mm512_mask_storeu_epi32(target, isShaded,
                                     _mm512_adds_epu8(kept, _mm512_maskz_permutexvar_epi32(isShaded, index, gains)));
        }
    }
}

} // namespace
} // namespace dm::avx512
// NOLINTEND(portability-simd-intrinsics)

#endif

dm::Brush dm::Brush::quickest()
{
#ifdef DM_MAY_HAVE_AVX
    if (hasAvx512())
        return {avx512::paintLit, avx512::shade, wide().addStamp};
#endif
    return wide();
}
