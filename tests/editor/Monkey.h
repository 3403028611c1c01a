#pragma once

#include "editor/document/clips/ClipEdits.h"
#include "editor/document/clips/Gathering.h"
#include "editor/document/edits/ObjectEdits.h"
#include "tests/editor/EditorFixtures.h"

#include <QRandomGenerator>
#include <QTest>

namespace dm::test {

inline Dungeon furnished()
{
    return dungeonOf({"+-+-+-+", "|. . .|", "+ + + +", "|. . .|", "+-+-+-+"}, R"(
        <tile x="1" y="0" type="Ground" id="spot"><param name="Ornate">Drain</param><param name="Smell">damp</param></tile>
        <tile x="2" y="1" type="Quicksand"><param name="Depth">3</param></tile>
        <item x="2" y="0" corner="ne" type="Sword" id="blade"/>
        <monster x="2" y="1" type="Bogle" count="2" facing="west"><item type="Sack"><item type="Lute"/></item></monster>
        <marker x="0" y="1" id="note"/>
        <wall x="0" y="0" side="north" type="Lever" id="lever"/><wall x="1" y="1" side="south" type="Alcove"/>
        <device x="0" y="0" type="Party Mover"><param name="Target">note</param></device>)");
}

/// An author who does anything at all.
struct Monkey {
    Bench& bench;
    QRandomGenerator dice;
    QByteArray clipboard = {};

    int roll(qsizetype sides) { return dice.bounded(static_cast<int>(sides)); }

    Target anywhere()
    {
        const Level& level = bench.dungeon().levels[bench.document.currentLevel()];
        return {{bench.document.currentLevel(), {roll(level.width() + 2) - 1, roll(level.height() + 2) - 1}},
                static_cast<Direction>(roll(4)),
                static_cast<Corner>(roll(4)),
                roll(3) == 0};
    }

    void paint()
    {
        const Shelf shelf = allShelves().at(roll(allShelves().size())).shelf;
        const auto types = typesOn(shelf, bench.dungeon().catalogs);
        const Swatch swatch{shelf, types[roll(types.size())]->name};
        // Door Sides are the door tool's to place; by hand they can be put anywhere, and then the checks object.
        if (swatch.name != "Door Side")
            bench.tools.choose(swatch);
        const QList<Target> path{anywhere(), anywhere()};
        const auto& tools = bench.tools.tools();
        const auto tool = tools[static_cast<size_t>(roll(std::ssize(tools)))]->info().id;
        bench.stroke(tool, path.first(1 + roll(2)), {roll(5) == 0, roll(4) == 0});
        QCOMPARE(bench.tools.current().ghost(bench.dungeon(), path.first(), {}).place.level, path.first().place.level);
    }

    void editSelection(Transaction& edit)
    {
        const auto object = edit.selectedObject();
        if (!object)
            return;
        const QList<ParamDef> params = typeOf(bench.dungeon(), *object).params;
        const Catalogs& catalogs = bench.dungeon().catalogs;
        const qsizetype inside = detailsOf(bench.dungeon(), *object).contents.size();
        if (inside > 0 && roll(3) == 0)
            removeContent(edit, *object, {roll(inside)});
        else if (capacityOf(catalogs, object->kind, typeOf(bench.dungeon(), *object)) > 0 && roll(2) == 0)
            addContent(edit, *object, {}, {static_cast<std::uint16_t>(roll(catalogs.items.types().size()))});
        else if (roll(3) == 0)
            remove(edit, *object);
        else if (params.isEmpty() || roll(2) == 0)
            setId(edit, *object, QString("id%1").arg(roll(4)));
        else if (const ParamDef& param = params[roll(params.size())]; param.type == ParamType::Bool)
            setParam(edit, *object, param.name, true);
        else
            resetParam(edit, *object, param.name);
    }

    /// Selects a rectangle or some objects, and then moves, turns, copies, cuts or deletes them, or pastes.
    void rearrange()
    {
        const Target from = anywhere();
        const Target to = anywhere();
        const Dungeon& dungeon = bench.dungeon();
        const QRect area = QRect::span(pointOf(from.place.tile), pointOf(to.place.tile));
        QList<ObjectRef> objects = objectsIn(dungeon, from.place.level, area, PlainFloor::Count);
        objects.removeIf([this](const ObjectRef&) { return roll(2) == 0; });
        bench.document.setSelection(roll(2) == 0 ? Selection{objects} : Selection{{}, area});

        Transaction edit(bench.document, {});
        const Orientation way{roll(4), roll(2) == 0};
        const int choice = roll(7);
        if (choice < 2) {
            moveSelection(edit, {roll(5) - 2, roll(5) - 2}, way);
        } else if (choice == 2) {
            removeSelection(edit);
        } else if (auto stored = readClip(clipboard, {}, dungeon.catalogs); stored && choice < 5) {
            stored->content = oriented(stored->content, way);
            paste(edit, *stored, from.place);
        } else if (const auto clip = clipOf(dungeon, from.place.level, edit.selection(), Wires::All)) {
            clipboard = writeClip(*clip);
            if (choice == 5)
                liftSelection(edit);
        }
    }

    void editLevels(Transaction& edit)
    {
        const int level = roll(bench.dungeon().levels.size());
        const QSize size(1 + roll(8), 1 + roll(8));
        const QString name = QString("Floor %1").arg(roll(6));
        const int choice = roll(6);
        if (choice == 0)
            addLevel(edit, level + roll(2), name, size);
        else if (choice == 5)
            duplicateLevel(edit, level);
        else if (choice == 1)
            removeLevel(edit, level);
        else if (choice == 2)
            renameLevel(edit, level, name);
        else if (choice == 3)
            resizeLevel(edit, level, {{}, size});
        else
            edit.apply(DungeonNameChange{name});
    }

    void act()
    {
        const int choice = roll(20);
        if (choice < 9) {
            paint();
        } else if (choice < 13) {
            rearrange();
        } else if (choice == 13) {
            bench.document.setCurrentLevel(roll(bench.dungeon().levels.size()));
        } else {
            Transaction edit(bench.document, {});
            if (choice < 18)
                editSelection(edit);
            else
                editLevels(edit);
        }
    }
};

} // namespace dm::test
