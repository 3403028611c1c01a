#pragma once

#include "common/art/SpriteSheet.h"
#include "tools/bake/render/Shot.h"

namespace dm::bake {

/// The pictures that one recipe makes, to be packed into one PNG.
class Sheet {
public:
    /// A picture that keeps its size and is scaled to wherever it is shown: an icon, a door's leaf, a panel.
    void add(const QString& name, const QImage& image);
    /// The same, with its glow beside it as "NAME/glow".
    void add(const QString& name, const Picture& picture);
    /// A piece of the view: trimmed, and placed from the corner of `box`.
    void addPiece(const QString& name, const Picture& picture, const QRect& box);

    struct Packed {
        QImage image;
        QList<SpriteSheet::Object> objects;
    };

    Packed pack() const;

private:
    struct Cutting {
        QImage image;
        std::optional<QPoint> offset;
    };

    struct Entry {
        QString name;
        QList<Cutting> frames;
        int ticks = 1;
    };

    static Cutting trimmed(const QImage& image, QPoint offset);
    void addGlow(const QString& name, const Picture& picture, QPoint offset);

    QList<Entry> m_entries;
};

} // namespace dm::bake
