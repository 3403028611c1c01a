#pragma once

#include "game/save/Chart.h"

namespace dm {

class XmlReader;
class XmlWriter;

void writeChart(XmlWriter& xml, const Dungeon& dungeon, const Chart& chart);
/// The reader is at a `<chart>`. It holds any fault afterwards.
Chart readChart(XmlReader& xml, const Dungeon& dungeon);

} // namespace dm
