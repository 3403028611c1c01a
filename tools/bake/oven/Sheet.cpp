#include "tools/bake/oven/Sheet.h"

#include <QPainter>

namespace dm::bake {

void Sheet::add(const QString& name, const QImage& image)
{
    m_entries.append({name, {{image, {}}}});
}

void Sheet::add(const QString& name, const Picture& picture)
{
    add(name, picture.solid);
    addGlow(name, picture, {});
}

void Sheet::addPiece(const QString& name, const Picture& picture, const QRect& box)
{
    const QPoint offset = picture.corner - box.topLeft();
    m_entries.append({name, {trimmed(picture.solid, offset)}});
    addGlow(name, picture, offset);
}

void Sheet::addGlow(const QString& name, const Picture& picture, QPoint offset)
{
    Entry entry{name + "/glow", {}, picture.ticksPerFrame};
    for (const QImage& frame : picture.glow)
        entry.frames.append(trimmed(frame, offset));
    if (!entry.frames.isEmpty())
        m_entries.append(entry);
}

Sheet::Cutting Sheet::trimmed(const QImage& image, QPoint offset)
{
    QRect used;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) > 0)
                used |= QRect(x, y, 1, 1);
        }
    }
    // A piece that is out of sight keeps one clear pixel: with no piece at all, the view would draw the icon.
    if (used.isNull())
        used = QRect(0, 0, 1, 1);
    return {image.copy(used), offset + used.topLeft()};
}

Sheet::Packed Sheet::pack() const
{
    struct Job {
        const QImage* image;
        QRect* rect;
    };

    Packed packed;
    for (const Entry& entry : m_entries) {
        packed.objects.append({entry.name, {}});
        for (const Cutting& frame : entry.frames)
            packed.objects.last().frames.append({frame.image.rect(), frame.offset, entry.ticks});
    }
    std::vector<Job> jobs;
    double area = 0;
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        for (qsizetype frame = 0; frame < m_entries[i].frames.size(); ++frame) {
            jobs.push_back({&m_entries[i].frames[frame].image, &packed.objects[i].frames[frame].rect});
            area += jobs.back().rect->width() * jobs.back().rect->height();
        }
    }

    // Shelves, tallest first.
    std::ranges::stable_sort(jobs, std::greater(), [](const Job& job) { return job.rect->height(); });
    const auto width = static_cast<int>(std::sqrt(area) * 1.3);
    QRect whole;
    QPoint next;
    for (const Job& job : jobs) {
        if (next.x() > 0 && next.x() + job.rect->width() > width)
            next = {0, whole.height() + 1};
        job.rect->moveTo(next);
        whole |= *job.rect;
        next.rx() += job.rect->width() + 1;
    }

    packed.image = QImage(whole.size(), QImage::Format_ARGB32);
    packed.image.fill(0);
    QPainter painter(&packed.image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const Job& job : jobs)
        painter.drawImage(job.rect->topLeft(), *job.image);
    painter.end();
    return packed;
}

} // namespace dm::bake
