#pragma once

#include "game/ui/sheet/Face.h"

namespace dm::sheet {

/// One of a champion's numbers, as a row of the sheet.
struct Figure {
    QString name;
    QString value;
    QList<Description::Line> notes = {};
    Description::Tone tone = Description::Tone::Plain;
    std::optional<double> share = {}; ///< How full its bar is, if it has one.
    QRgb colour = 0;

    Description description() const { return {name, value, notes}; }
};

/// Health, stamina and mana.
QList<Figure> vitalsOf(const Champion& champion, const Stats& stats);
/// Food, water and load.
QList<Figure> provisionsOf(const Champion& champion, const Stats& stats);
QList<Figure> attributesOf(const Stats& stats);
/// Armour and evasion.
QList<Figure> defencesOf(const Stats& stats);
QList<Figure> skillsOf(const Champion& champion, const Stats& stats);
QList<Figure> resistancesOf(const Stats& stats);
/// Death, poison, weariness, hunger and burden.
QList<Figure> afflictionsOf(const Champion& champion, const Stats& stats);
QList<Figure> charmsOf(const Catalogs& catalogs, const Champion& champion);

/// Rows from `first` downward, each with its tooltip.
void addFigures(Face& face, const QRect& first, const QList<Figure>& figures);
void addHeading(Face& face, const QRect& row, const QString& text);

} // namespace dm::sheet
