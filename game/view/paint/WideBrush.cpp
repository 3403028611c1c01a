// PlainBrush.cpp says the same more clearly, and a test holds the two to the same pixels.

#include "game/view/paint/Brush.h"
#include "game/view/paint/Simd.h"

#ifdef DM_MAY_HAVE_AVX

#include <immintrin.h>

// NOLINTBEGIN(portability-simd-intrinsics): other processors have the plain brush.
namespace dm {
namespace {

/// Eight pixels, or the channels of four in 16 bits each.
using Eight = __m256i;

/// A patch is the pixels between four points of the light's lattice.
constexpr int patchSide = LightMap::step;
static_assert(patchSide == 8 && viewSize.width() % patchSide == 0);
static_assert(patchSide * patchSide * LightColour::most <= UINT16_MAX);

/// Each channel of `pixels`, times a part of 256. The even channels are blue and red, and the odd green and alpha.
[[gnu::target("avx2")]] inline Eight dimmed(Eight pixels, Eight evenParts, Eight oddParts)
{
    const Eight even = _mm256_set1_epi16(0xff);
    return _mm256_or_si256(_mm256_srli_epi16(_mm256_mullo_epi16(_mm256_and_si256(pixels, even), evenParts), 8),
                           _mm256_andnot_si256(even, _mm256_mullo_epi16(_mm256_srli_epi16(pixels, 8), oddParts)));
}

/// The light down the columns of a patch that unpacking puts in one vector, 64 times as strong as it is.
struct ColumnsLight {
    Eight now;
    Eight gain; ///< From each row to the next.
};

/// The light at the top and foot of a patch's edge, in a pixel's order of channels, four times over.
struct PatchEdge {
    Eight top;
    Eight foot;
};

[[gnu::target("avx2")]] inline Eight spread(const LightColour& colour)
{
    static_assert(sizeof(LightColour) == 8);
    const Eight channels = _mm256_broadcastq_epi64(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&colour)));
    // Blue, green and red. The alpha has full light.
    const Eight reversed = _mm256_shuffle_epi8(channels, _mm256_set1_epi64x(0x010003020504));
    return _mm256_blend_epi16(reversed, _mm256_set1_epi16(LightColour::full), 0x88);
}

/// Eight times the value that lies so many eighths of the way.
[[gnu::target("avx2")]] inline Eight between(Eight from, Eight to, Eight eighths)
{
    return _mm256_add_epi16(_mm256_slli_epi16(from, 3), _mm256_mullo_epi16(_mm256_sub_epi16(to, from), eighths));
}

[[gnu::target("avx2")]] inline ColumnsLight lightDown(const PatchEdge& left, const PatchEdge& right, Eight columns,
                                                      Eight row)
{
    const Eight top = between(left.top, right.top, columns);
    const Eight foot = between(left.foot, right.foot, columns);
    return {between(top, foot, row), _mm256_sub_epi16(foot, top)};
}

/// The channels times the light, which then moves on to the next row.
[[gnu::target("avx2")]] inline Eight lit(Eight channels, ColumnsLight& light)
{
    const Eight product = _mm256_mulhi_epu16(_mm256_slli_epi16(channels, 2), light.now);
    light.now = _mm256_add_epi16(light.now, light.gain);
    return product;
}

/// What is not wanted is not read, and comes as clear.
[[gnu::target("avx2")]] inline Eight taken(const QRgb* pixels, Eight isWanted)
{
    return _mm256_maskload_epi32(reinterpret_cast<const int*>(pixels), isWanted);
}

/// `own` is `over` as it is lit.
[[gnu::target("avx2")]] inline Eight laidOver(Eight own, Eight over, Eight under)
{
    const Eight alpha = _mm256_srli_epi32(over, 24);
    const Eight through =
        _mm256_sub_epi16(_mm256_set1_epi16(256), _mm256_or_si256(alpha, _mm256_slli_epi32(alpha, 16)));
    return _mm256_adds_epu8(own, dimmed(under, through, through));
}

/// Paints an area that lies within one row of patches. It reads and writes whole patches of the view, whose rows are a
/// whole number of them.
template <bool isFlipped, bool isFullHeight>
[[gnu::target("avx2")]] inline void paintPatches(QRgb* view, EntryPixels<QRgb> picture, const LightMap& light,
                                                 QRect area)
{
    const Eight zero = _mm256_setzero_si256();
    const Eight backward = _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0);
    const Eight order = isFlipped ? backward : _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const Eight lowColumns = _mm256_setr_epi16(0, 0, 0, 0, 1, 1, 1, 1, 4, 4, 4, 4, 5, 5, 5, 5);
    const Eight highColumns = _mm256_add_epi16(lowColumns, _mm256_set1_epi16(2));
    const Eight beforeArea = _mm256_set1_epi32(area.left() - 1);
    const Eight afterArea = _mm256_set1_epi32(area.right() + 1);
    const int height = isFullHeight ? patchSide : area.height();
    const Eight firstRow = isFullHeight ? zero : _mm256_set1_epi16(static_cast<short>(area.top() % patchSide));
    const QPoint first(area.left() / patchSide, area.top() / patchSide);
    const LightColour* above = &light.at(first);
    const LightColour* below = &light.at(first + QPoint(0, 1));
    const int stride = light.stride();

    for (int x = first.x() * patchSide; x <= area.right(); x += patchSide, above += stride, below += stride) {
        const Eight places = _mm256_add_epi32(_mm256_set1_epi32(x), order);
        const Eight isInside =
            _mm256_and_si256(_mm256_cmpgt_epi32(places, beforeArea), _mm256_cmpgt_epi32(afterArea, places));
        const QRgb* const source = picture.at(isFlipped ? x + patchSide - 1 : x, area.top());
        Eight any = zero;
        Eight all = _mm256_set1_epi32(-1);
        for (int y = 0; y < height; ++y) {
            const Eight over = taken(source + y * picture.pitch(), isInside);
            any = _mm256_or_si256(any, over);
            all = _mm256_and_si256(all, over);
        }
        if (_mm256_testz_si256(any, any) != 0)
            continue;

        const bool isSolid = _mm256_testc_si256(all, _mm256_set1_epi32(~0xffffff)) != 0;
        const PatchEdge left{spread(*above), spread(*below)};
        const PatchEdge right{spread(above[stride]), spread(below[stride])};
        ColumnsLight low = lightDown(left, right, lowColumns, firstRow);
        ColumnsLight high = lightDown(left, right, highColumns, firstRow);
        auto* target = reinterpret_cast<Eight*>(view + qsizetype{area.top()} * viewSize.width() + x);
        for (int y = 0; y < height; ++y, target += viewSize.width() / patchSide) {
            Eight over = taken(source + y * picture.pitch(), isInside);
            if constexpr (isFlipped)
                over = _mm256_permutevar8x32_epi32(over, backward);
            const Eight own = _mm256_packus_epi16(lit(_mm256_unpacklo_epi8(over, zero), low),
                                                  lit(_mm256_unpackhi_epi8(over, zero), high));
            _mm256_storeu_si256(target, isSolid ? own : laidOver(own, over, _mm256_loadu_si256(target)));
        }
    }
}

template <bool isFlipped>
[[gnu::target("avx2")]] void paintRowsOfPatches(QImage& view, const DrawEntry& entry, const QRect& area)
{
    Q_ASSERT(view.size() == viewSize);
    const EntryPixels<QRgb> picture(entry);
    auto* const pixels = reinterpret_cast<QRgb*>(view.bits());
    for (QRect row = rowOfPatches(area, area.top()); !row.isEmpty(); row = rowOfPatches(area, row.bottom() + 1)) {
        if (row.height() == patchSide)
            paintPatches<isFlipped, true>(pixels, picture, entry.light, row);
        else
            paintPatches<isFlipped, false>(pixels, picture, entry.light, row);
    }
}

void paintLitWidely(QImage& view, const DrawEntry& entry, const QRect& area)
{
    (entry.flipped ? paintRowsOfPatches<true> : paintRowsOfPatches<false>)(view, entry, area);
}

/// A column of a ColourTable, in two vectors.
struct WideColumn {
    Eight low;
    Eight high;
};

[[gnu::target("avx2")]] inline WideColumn widened(const ColourTable::Column& column)
{
    const auto* const halves = reinterpret_cast<const Eight*>(column.data());
    return {_mm256_loadu_si256(halves), _mm256_loadu_si256(halves + 1)};
}

/// An index of -1 gives 0.
[[gnu::target("avx2")]] inline Eight lookedUp(const WideColumn& column, Eight index)
{
    const Eight found = _mm256_blendv_epi8(_mm256_permutevar8x32_epi32(column.low, index),
                                           _mm256_permutevar8x32_epi32(column.high, index),
                                           _mm256_cmpgt_epi32(index, _mm256_set1_epi32(7)));
    return _mm256_andnot_si256(_mm256_srai_epi32(index, 31), found);
}

/// It works down strips of eight columns. The last is moved back into the area, and skips what is done already.
[[gnu::target("avx2")]] void shadeWidely(QImage& view, const DrawEntry& entry, const QRect& area)
{
    Q_ASSERT(view.size() == viewSize);
    if (entry.flipped || area.width() < 8) {
        Brush::plain().shade(view, entry, area);
        return;
    }
    const EntryPixels<uchar> density(entry);
    const WideColumn losses = widened(entry.table->lost());
    const WideColumn gains = widened(entry.table->gained());
    const Eight whole = _mm256_set1_epi16(256);
    auto* const pixels = reinterpret_cast<QRgb*>(view.bits());
    const int bottom = area.bottom();
    for (int done = area.left(); done <= area.right(); done += 8) {
        const int left = std::min(done, area.right() - 7);
        const Eight columns = _mm256_add_epi32(_mm256_set1_epi32(left), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        const Eight isNew = _mm256_cmpgt_epi32(columns, _mm256_set1_epi32(done - 1));
        const uchar* source = density.at(left, area.top());
        for (int y = area.top(); y <= bottom; ++y, source += density.pitch()) {
            const Eight densities = _mm256_and_si256(
                isNew, _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(source))));
            if (_mm256_testz_si256(densities, densities) != 0)
                continue;
            const auto* const pattern =
                reinterpret_cast<const __m128i*>(densityDither[static_cast<size_t>(y & 3)].data());
            const Eight dither =
                _mm256_permutevar8x32_epi32(_mm256_broadcastsi128_si256(_mm_loadu_si128(pattern)), columns);
            const Eight index =
                _mm256_sub_epi32(_mm256_srli_epi32(_mm256_add_epi32(densities, dither), 4), _mm256_set1_epi32(1));
            const Eight lost = lookedUp(losses, index);
            auto* const target = reinterpret_cast<Eight*>(pixels + qsizetype{y} * viewSize.width() + left);
            const Eight kept = dimmed(_mm256_loadu_si256(target),
                                      _mm256_sub_epi16(whole, _mm256_and_si256(lost, _mm256_set1_epi16(0xff))),
                                      _mm256_sub_epi16(whole, _mm256_srli_epi16(lost, 8)));
            _mm256_storeu_si256(target, _mm256_adds_epu8(kept, lookedUp(gains, index)));
        }
    }
}

/// The bytes of a mask's row that `columns` names, and 0 for a column that is negative.
[[gnu::target("avx2")]] inline Eight picked(const Stamp::MaskRow& row, Eight columns)
{
    // A shuffle reaches sixteen bytes, and gives 0 where its index has the top bit.
    Eight found = _mm256_setzero_si256();
#pragma GCC unroll 6
    for (size_t first = 0; first < row.size(); first += 16) {
        const Eight part = _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&row[first])));
        const Eight within = _mm256_sub_epi8(columns, _mm256_set1_epi8(static_cast<char>(first)));
        found = _mm256_or_si256(found, _mm256_shuffle_epi8(part, _mm256_adds_epu8(within, _mm256_set1_epi8(0x70))));
    }
    return found;
}

/// It works down strips of 32 columns, the last of which reaches into the field's margin.
[[gnu::target("avx2")]] void addStampWidely(QImage& field, const Stamp& stamp, const QRect& area)
{
    constexpr int strip = sizeof(Eight);
    static_assert(strip <= Stamp::margin && Stamp::maskSide % 16 == 0);
    Q_ASSERT(area.right() + Stamp::margin < field.width());
    uchar* const pixels = field.bits();
    const qsizetype pitch = field.bytesPerLine();
    const Stamp own = stamp;
    const Eight zero = _mm256_setzero_si256();
    const Eight gain = _mm256_set1_epi16(static_cast<short>(own.gain));
    for (int left = area.left(); left <= area.right(); left += strip) {
        std::array<std::int8_t, strip> places{};
        const int first = own.placeOf(left);
        const int step = own.step();
        const int width = area.right() + 1 - left;
        for (int x = 0; x < strip; ++x)
            places[static_cast<size_t>(x)] =
                static_cast<std::int8_t>(x < width ? (first + x * step) >> Stamp::fractionBits : -1);
        const Eight columns = _mm256_loadu_si256(reinterpret_cast<const Eight*>(places.data()));
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const Eight densities = picked(own.rowAt(y), columns);
            const Eight added = _mm256_packus_epi16(_mm256_mulhi_epu16(_mm256_unpacklo_epi8(zero, densities), gain),
                                                    _mm256_mulhi_epu16(_mm256_unpackhi_epi8(zero, densities), gain));
            auto* const target = reinterpret_cast<Eight*>(pixels + y * pitch + left);
            _mm256_storeu_si256(target, _mm256_adds_epu8(_mm256_loadu_si256(target), added));
        }
    }
}

} // namespace
} // namespace dm
// NOLINTEND(portability-simd-intrinsics)

#endif

dm::Brush dm::Brush::wide()
{
#ifdef DM_MAY_HAVE_AVX
    if (hasAvx2())
        return {paintLitWidely, shadeWidely, addStampWidely};
#endif
    return plain();
}
