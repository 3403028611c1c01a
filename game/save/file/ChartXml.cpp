#include "game/save/file/ChartXml.h"

#include "common/base/XmlReader.h"
#include "common/base/XmlWriter.h"

namespace dm {
namespace {

struct ChartXml {
    Q_DECLARE_TR_FUNCTIONS(ChartXml)
};

/// A charted tile is a letter for its floor and then one for each face. These are in the order of the two enums.
constexpr QStringView floorLetters = u".DdPOo><TE";
constexpr QStringView faceLetters = u"_wgfi";

void beginAt(XmlWriter& xml, const char* element, const Dungeon& dungeon, Place place)
{
    xml.begin(element);
    xml.attribute("level", dungeon.levels[place.level].name);
    xml.attribute("x", place.tile.x);
    xml.attribute("y", place.tile.y);
}

Place readPlace(XmlReader& xml, const Dungeon& dungeon)
{
    xml.allowOnly({u"level", u"x", u"y"});
    const std::optional<int> index = dungeon.levelNamed(xml.required(u"level"));
    if (!index) {
        xml.fail(ChartXml::tr("the dungeon has no such level"));
        return {};
    }
    const Level& level = dungeon.levels[*index];
    return {*index, {xml.number(u"x", 0, level.width() - 1), xml.number(u"y", 0, level.height() - 1)}};
}

Chart::Tile readTile(XmlReader& xml)
{
    const QString letters = xml.readText();
    const auto indexAt = [&](qsizetype position, QStringView alphabet) {
        const qsizetype index = letters.size() == 5 ? alphabet.indexOf(letters[position]) : -1;
        if (index < 0)
            xml.fail(ChartXml::tr("a charted tile cannot be %1").arg(inQuotes(letters)));
        return std::max<qsizetype>(index, 0);
    };
    Chart::Tile tile{static_cast<Chart::Floor>(indexAt(0, floorLetters))};
    qsizetype position = 0;
    for (Chart::Face& face : tile.faces)
        face = static_cast<Chart::Face>(indexAt(++position, faceLetters));
    return tile;
}

} // namespace

void writeChart(XmlWriter& xml, const Dungeon& dungeon, const Chart& chart)
{
    xml.begin("chart");
    for (const auto& [place, tile] : chart.tiles.asKeyValueRange()) {
        QString letters(floorLetters[static_cast<int>(tile.floor)]);
        for (const Chart::Face face : tile.faces)
            letters += faceLetters[static_cast<int>(face)];
        beginAt(xml, "seen", dungeon, place);
        xml.endWithText(letters);
    }
    for (const auto& [place, note] : chart.notes.asKeyValueRange()) {
        beginAt(xml, "note", dungeon, place);
        xml.endWithText(note);
    }
    xml.end();
}

Chart readChart(XmlReader& xml, const Dungeon& dungeon)
{
    Chart chart;
    xml.allowOnly({});
    while (xml.nextChild()) {
        const bool isNote = xml.isAt(u"note");
        if (!isNote && !xml.isAt(u"seen"))
            xml.failUnexpectedElement();
        const Place place = readPlace(xml, dungeon);
        if (isNote)
            chart.notes.insert(place, xml.readText());
        else
            chart.tiles.insert(place, readTile(xml));
    }
    return chart;
}

} // namespace dm
