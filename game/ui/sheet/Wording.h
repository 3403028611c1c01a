#pragma once

#include <QString>

// How the sheet and the tooltips write their figures.

namespace dm::sheet {

QString kilograms(int tenths);
/// To a tenth of a second.
QString ticksAsTime(int ticks);
QString secondsAsTime(qint64 seconds);
QString percent(int amount);
/// With its sign.
QString change(int amount);
QString outOf(int amount, int most);
/// The parts that are not empty, with dots between.
QString dotted(QStringList parts);

} // namespace dm::sheet
