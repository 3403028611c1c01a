#pragma once

#include "game/ui/screen/Scribe.h"
#include "game/ui/sheet/Typesetting.h"

#include <functional>

namespace dm {
class ArtLibrary;
}

namespace dm::sheet {

/// Something that a click or a key would do.
struct Offer {
    QString label = {};
    std::function<void()> accept = {};

    explicit operator bool() const { return static_cast<bool>(accept); }
};

/// What is under the cursor.
struct Target {
    QRect box;
    Offer main = {};   ///< A click, or SheetKey::Main.
    Offer second = {}; ///< A right click, or SheetKey::Second.
    Offer quick = {};  ///< A click with Shift, or SheetKey::Quick.
    std::optional<Tooltip> tooltip = {};
    std::optional<Pocket> pocket = {};
    bool takesDrops = false;
};

enum class Look : std::uint8_t {
    Plain,
    Lit,   ///< Its piece "lit", if it has one.
    Ghost, ///< A faint grey shape.
    Inked, ///< What is bright in it, as if drawn with a pen.
};

/// All that one page shows and offers at one moment, in the sheet's own pixels.
class Face {
public:
    explicit Face(std::optional<QPoint> cursor = {}) : m_cursor(cursor) {}

    bool isAt(const QRect& box) const { return m_cursor && box.contains(*m_cursor); }

    /// One of the sheet's own baked pieces.
    void addPiece(const QRect& box, const QString& name, bool isLit = false);
    void addPortrait(const QRect& box, const Catalogs& catalogs, const Champion& champion);
    /// Centred, and smaller if it does not fit. `standIn` is written in the box if there is no picture.
    void addPicture(const QRect& box, const ImageRef& image, Look look = Look::Plain, const QString& standIn = {});
    void addWash(const QRect& box, const QColor& colour) { m_washes.append({box, colour}); }
    /// A picture that lies over the washes.
    void addOverlay(const QRect& box, const ImageRef& image, Look look) { m_overlays.append({box, image, look}); }
    void addGauge(const QRect& box, double share, QRgb colour);
    void addWords(const QRect& box, const QString& text, const TextStyle& style,
                  Qt::Alignment align = Qt::AlignHCenter);
    /// Wrapped and centred.
    void addBlock(const QRect& box, const QString& text, const TextStyle& style);
    void addLines(const QRect& box, const QList<Description::Line>& lines, Ground ground);
    /// Makes a box a stop for the arrow keys. Returns the target to fill in if the cursor is there, and else null.
    Target* addTarget(const QRect& box);
    void addButton(const QRect& box, const QString& piece, const Offer& offer);
    /// Brackets about what has the focus, and what is carried there.
    void addFocus(const QRect& box, const ImageRef& carried);

    const std::optional<Target>& target() const { return m_target; }
    const QList<QRect>& stops() const { return m_stops; }
    /// The middle of the nearest stop that lies that way from the target, or with no direction of any stop.
    std::optional<QPoint> neighbour(QPoint direction) const;

    void paintPictures(QPainter& screen, const ArtLibrary& art) const;
    void paintWords(QPainter& window, const ScreenFit& fit) const;

    QRect firstStop;
    QString hint; ///< For when there is nothing more to the point.
    /// A page that has this takes the arrows and the wheel itself, and keeps the focus on its first stop.
    std::function<void(QPoint direction)> steer;

private:
    struct Picture {
        QRect box;
        ImageRef image;
        Look look = Look::Plain;
    };
    struct Portrait {
        QRect box;
        const ChampionType* type = nullptr;
        bool isAlive = true;
    };
    struct Words {
        QRect box;
        QString text;
        TextStyle style;
        std::optional<Qt::Alignment> align; ///< Nothing for a block.
    };
    struct Lines {
        QRect box;
        QList<Description::Line> lines;
        Ground ground = Ground::Slate;
    };

    std::optional<QPoint> m_cursor;
    QList<Picture> m_pictures;
    QList<Portrait> m_portraits;
    QList<std::pair<QRect, QColor>> m_washes; ///< Over both.
    QList<Picture> m_overlays;                ///< Over those.
    QList<Words> m_words;
    QList<Lines> m_lines;
    QList<QRect> m_stops;
    std::optional<Target> m_target;
};

} // namespace dm::sheet
