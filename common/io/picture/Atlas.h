#pragma once

#include "common/io/picture/Stamps.h"

namespace dm {

/// Draws levels from above, and remembers which stamps it has used.
class Atlas {
public:
    /// Below this many pixels a tile is only a colour.
    static constexpr int smallestStamped = 12;
    static constexpr int legendSide = 32;

    struct Symbol {
        QString name;
        QImage picture;
    };

    Atlas(const Dungeon& dungeon, const ArtLibrary& art, int tileSide);

    /// The tiles that are worth showing: all that are not bare rock, with a rim.
    static QRect extentOf(const Dungeon& dungeon, int index);
    /// Those tiles.
    QImage draw(int index);
    /// The legend of all that has been drawn. Items are named in the captions instead.
    QList<Symbol> symbols() const { return m_symbols.values(); }

private:
    /// Draws a stamp on a tile, and adds it to the legend.
    void stamp(QPainter& painter, FacePos pose, PartKind kind, const TypeDef& type, const Params& params = {});
    void put(QPainter& painter, TilePos pos, const QImage& picture) const;
    void drawFloor(QPainter& painter, const Level& level, TilePos pos);
    void drawFaces(QPainter& painter, const Level& level, TilePos pos);
    void drawThings(QPainter& painter, TilePos pos, const Things& things);
    void drawPlainly(QPainter& painter, const Level& level, TilePos pos) const;
    void addSwatch(const QString& name, const QColor& colour);

    const Dungeon& m_dungeon;
    const Catalogs& m_catalogs;
    int m_side;
    int m_level = 0; ///< The one in hand.
    Stamps m_stamps;
    Stamps m_smallStamps;
    Stamps m_legendStamps;
    QMap<std::pair<int, QString>, Symbol> m_symbols; ///< By kind and name.
};

} // namespace dm
