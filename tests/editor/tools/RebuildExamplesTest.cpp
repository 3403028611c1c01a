#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/WireEdits.h"
#include "tests/editor/EditorFixtures.h"
#include "tests/support/TestSuite.h"

#include <QDir>
#include <QTest>

namespace dm::test {
namespace {

/// Copies a dungeon into a new one, using only the tools and the edits that the panels and dialogs make.
struct Copyist {
    const Dungeon& model;
    Bench bench{newDungeon(model.catalogs, model.name, {1, 1})};

    void copy()
    {
        for (int level = 0; level < model.levels.size(); ++level)
            copyLevel(level);
        bench.document.setCurrentLevel(model.start.place.level + 1);
        bench.stroke(ToolId::Start, {{shifted(model.start.place), model.start.facing}});
        Transaction edit(bench.document, {});
        removeLevel(edit, 0);
        edit.apply(HintsChange{model.hasHints});
        for (const Wire& wire : model.wires)
            copyWire(edit, wire);
        // Wiring a sequence adds to its Steps.
        forEachDetailed(model, [&](const ObjectRef& object, const TypeDef& type, const Details& details) {
            if (type.mechanism == MechanismKind::Sequence)
                copyDetails(edit, object, details);
        });
    }

    /// The new dungeon's own first level stays on top until the end.
    static Place shifted(Place place) { return {place.level + 1, place.tile}; }

    void copyLevel(int index)
    {
        const Level& level = model.levels[index];
        {
            Transaction edit(bench.document, {});
            renameLevel(edit, 0, "Scaffold");
            addLevel(edit, index + 1, level.name, {level.width(), level.height()});
            setLevelOffset(edit, index + 1, level.offset);
            setLevelAutomap(edit, index + 1, level.hasAutomap);
            setLevelMood(edit, index + 1, level.wallSet, level.light, level.ambience);
        }
        for (const auto pass : {&Copyist::copyFloor, &Copyist::copyDoor, &Copyist::copyFaces, &Copyist::copyThings})
            level.forEachTile([&](TilePos pos) { (this->*pass)(Place{index, pos}, cellAt(level, pos)); });
    }

    void copyFloor(Place place, const Cell& cell)
    {
        if (model.isRock(place))
            return;
        bench.stroke(ToolId::Dig, {{shifted(place)}});
        if (!isDoor(model, place))
            paint(PartKind::Tile, model.catalogs.tiles[cell.type], {shifted(place)});
    }

    void copyDoor(Place place, const Cell& /*cell*/)
    {
        for (int clicks = 0; clicks < 2 && bench.dungeon().doorPassage(shifted(place)) != model.doorPassage(place);
             ++clicks)
            bench.stroke(ToolId::Door, {{shifted(place)}});
    }

    void copyFaces(Place place, const Cell& cell)
    {
        if (model.isRock(place))
            return;
        for (const Direction side : allDirections) {
            const Target target{shifted(place), side};
            if (faceAt(bench.dungeon(), target.face()).type != cell.face(side).type)
                paint(PartKind::Wall, model.catalogs.walls[cell.face(side).type], target);
            fillIn(ObjectRef::face(target.face()), cell.face(side).details);
        }
    }

    void copyThings(Place place, const Cell& cell)
    {
        const Place here = shifted(place);
        fillIn(ObjectRef::tile(here), cell.details);
        if (const std::optional<Rail>& rail = cell.things.rail) {
            for (int clicks = 0;
                 clicks < 4 &&
                 (clicks == 0 || thingsAt(bench.dungeon(), here).rail.value_or(Rail()).facing != rail->facing);
                 ++clicks)
                paint(PartKind::Rail, model.catalogs.rails[rail->type], {here});
            fillInSelection(rail->details);
        }
        for (const Device& device : cell.things.devices) {
            const Direction side =
                directionNamed(model.catalogs.devices[device.type].text(device.details.params, u"Side"))
                    .value_or(Direction::North);
            paint(PartKind::Device, model.catalogs.devices[device.type], {here, side});
            fillInSelection(device.details);
        }
        for (const MonsterGroup& group : cell.things.monsters) {
            for (int clicks = 0; clicks < group.count; ++clicks)
                bench.stroke(Swatch{Shelf::Monsters, model.catalogs.monsters[group.type].name}, {{here, group.facing}});
            fillInSelection(group.details);
        }
        for (const Marker& marker : cell.things.markers) {
            bench.stroke(ToolId::Marker, {{here}});
            fillInSelection(marker.details);
        }
        for (const Item& item : cell.things.items) {
            paint(PartKind::Item, model.catalogs.items[item.type],
                  {here, item.side.value_or(Direction::North), item.corner, item.side.has_value()});
            fillInSelection(item.details);
        }
    }

    void paint(PartKind kind, const TypeDef& type, const Target& target)
    {
        for (const ShelfInfo& info : allShelves()) {
            const Swatch swatch{info.shelf, type.name};
            if (info.stock == decltype(info.stock)(kind) && typeOf(swatch, model.catalogs))
                bench.stroke(swatch, {target}, narrow);
        }
    }

    void fillIn(const ObjectRef& object, const Details& details)
    {
        Transaction edit(bench.document, {});
        copyDetails(edit, object, details);
    }

    void fillInSelection(const Details& details)
    {
        fillIn(bench.document.selectedObject().value_or(ObjectRef()), details);
    }

    static void copyDetails(Transaction& edit, const ObjectRef& object, const Details& details)
    {
        if (detailsOf(edit.dungeon(), object) == details)
            return;
        setId(edit, object, details.id);
        for (const ParamDef& param : typeOf(edit.dungeon(), object).params)
            setParam(edit, object, param.name, details.params.value(param));
        forEachContent(details.contents, [&](const Content& content, const ContentPath& path) {
            addContent(edit, object, path.first(path.size() - 1), content.type);
            for (const Params::Entry& entry : content.params.entries())
                setParam(edit, object, entry.name, entry.value, path);
        });
    }

    static void copyWire(Transaction& edit, const Wire& wire)
    {
        const IdIndex ids(edit.dungeon());
        const qsizetype index = edit.dungeon().wires.size();
        addWire(edit, ids.find(wire.from).value_or(ObjectRef()), ids.find(wire.to).value_or(ObjectRef()));
        QVERIFY(edit.dungeon().wires.size() > index);
        changeWire(edit, index, wire);
        if (edit.dungeon().wires.size() > index + 1)
            removeWire(edit, index + 1);
    }
};

} // namespace

/// No example needs a text editor.
class RebuildExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void theToolsBuildTheSameFile_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(dataFolder() + "/dungeons/examples").entryInfoList({"*.dungeon"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        QTest::newRow("moonwell") << dataFolder() + "/dungeons/moonwell.dungeon";
    }

    void theToolsBuildTheSameFile()
    {
        QFETCH(const QString, path);
        const auto model = loadDungeon(path, builtInCatalogs());
        QVERIFY(model);
        Copyist copyist{*model};
        copyist.copy();
        const auto linesOf = [](const Dungeon& dungeon) { return QString(bytesOf(dungeon)).split('\n'); };
        QCOMPARE(linesOf(copyist.bench.dungeon()), linesOf(*model));
    }
};

const Registered<RebuildExamplesTest> rebuildExamplesTest;

} // namespace dm::test

#include "RebuildExamplesTest.moc"
