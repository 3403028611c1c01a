#include "common/art/cutter/Cutting.h"

#include "common/base/Task.h"

#include <QCoreApplication>
#include <algorithm>
#include <vector>

namespace dm {
namespace {

struct Cutting {
    Q_DECLARE_TR_FUNCTIONS(Cutting)
};

/// Which pixels of a sheet can be seen.
class Ink {
public:
    explicit Ink(const QImage& sheet)
        : m_alpha(sheet.convertToFormat(QImage::Format_ARGB32_Premultiplied).convertToFormat(QImage::Format_Alpha8))
    {
    }

    bool isIn(const QRect& area) const
    {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const uchar* row = m_alpha.constScanLine(y) + area.left();
            if (std::any_of(row, row + area.width(), [](uchar alpha) { return alpha >= faintest; }))
                return true;
        }
        return false;
    }

    /// Wipes out the island that has this pixel, and gives its box. Pixels that touch at a corner belong together.
    QRect takeIsland(QPoint start)
    {
        QRect box;
        std::vector<QPoint> waiting;
        const auto take = [&](int x, int y) {
            if (m_alpha.valid(x, y) && m_alpha.constScanLine(y)[x] >= faintest) {
                m_alpha.scanLine(y)[x] = 0;
                waiting.emplace_back(x, y);
            }
        };
        take(start.x(), start.y());
        while (!waiting.empty()) {
            Task::leaveIfCancelled();
            const QPoint pixel = waiting.back();
            waiting.pop_back();
            box |= QRect(pixel, pixel);
            for (int around = 0; around < 9; ++around)
                take(pixel.x() + around % 3 - 1, pixel.y() + around / 3 - 1);
        }
        return box;
    }

private:
    /// Anything fainter is dust that a paint program left.
    static constexpr uchar faintest = 4;

    QImage m_alpha;
};

void addIsland(QList<QRect>& boxes, QRect box, int gap)
{
    const int reach = gap > 0 ? gap + 1 : 0;
    const auto absorb = [&](const QRect& other) {
        const bool isNear = other.adjusted(-reach, -reach, reach, reach).intersects(box);
        if (isNear)
            box |= other;
        return isNear;
    };
    // As the box grows, it may reach some that it has passed.
    for (bool hasGrown = true; hasGrown;)
        hasGrown = boxes.removeIf(absorb) > 0;
    boxes.append(box);
}

/// A row ends where a clear line runs across the sheet.
QList<QRect> rowByRow(QList<QRect> boxes)
{
    std::ranges::stable_sort(boxes, {}, &QRect::top);
    for (auto first = boxes.begin(); first != boxes.end();) {
        auto end = first;
        for (int bottom = first->bottom(); end != boxes.end() && end->top() <= bottom; ++end)
            bottom = std::max(bottom, end->bottom());
        std::ranges::stable_sort(first, end, {}, &QRect::left);
        first = end;
    }
    return boxes;
}

FileError tooMany(const QString& path, const QString& advice)
{
    return {path, 0,
            Cutting::tr("this makes more than the limit of %1 frames; %2").arg(limits::sheetFrames).arg(advice)};
}

} // namespace

Result<QList<QRect>> cutByGrid(const QImage& sheet, const SheetGrid& grid, const QString& path)
{
    const QRect first({grid.margin, grid.margin}, grid.cell);
    if (first.isEmpty() || grid.spacing < 0 || !sheet.rect().contains(first)) {
        return FileError{
            path, 0, Cutting::tr("no whole cell fits in its %1 x %2 pixels").arg(sheet.width()).arg(sheet.height())};
    }
    const Ink ink(sheet);
    QList<QRect> cells;
    for (QRect row = first; row.bottom() < sheet.height(); row.translate(0, row.height() + grid.spacing)) {
        Task::leaveIfCancelled(row.top(), sheet.height());
        for (QRect cell = row; cell.right() < sheet.width(); cell.translate(cell.width() + grid.spacing, 0)) {
            if (grid.keepsEmpty || ink.isIn(cell))
                cells.append(cell);
        }
        if (cells.size() > limits::sheetFrames)
            return tooMany(path, Cutting::tr("use larger cells"));
    }
    if (cells.isEmpty())
        return FileError{path, 0, Cutting::tr("every cell is empty")};
    return cells;
}

Result<QList<QRect>> cutByIslands(const QImage& sheet, int gap, const QString& path)
{
    Ink ink(sheet);
    QList<QRect> boxes;
    for (int y = 0; y < sheet.height(); ++y) {
        Task::leaveIfCancelled(y, sheet.height());
        for (int x = 0; x < sheet.width(); ++x) {
            if (const QRect island = ink.takeIsland({x, y}); !island.isEmpty())
                addIsland(boxes, island, gap);
            if (boxes.size() > limits::sheetFrames)
                return tooMany(path, Cutting::tr("use a wider gap"));
        }
    }
    if (boxes.isEmpty())
        return FileError{path, 0, Cutting::tr("the whole picture is transparent")};
    return rowByRow(boxes);
}

Sprite cutSprite(const QImage& sheet, const SpriteSheet::Object& object)
{
    QSize largest;
    for (const SpriteSheet::Frame& frame : object.frames)
        largest = largest.expandedTo(frame.rect.size());
    Sprite sprite{object.name, {}};
    for (const SpriteSheet::Frame& frame : object.frames) {
        QImage image = sheet.copy(frame.rect);
        if (const QSize slack = largest - image.size(); !frame.offset && !slack.isNull())
            image = image.copy({{-slack.width() / 2, -slack.height()}, largest});
        sprite.frames.append({image, frame.offset, frame.ticks});
    }
    return sprite;
}

} // namespace dm
