#include "editor/document/clips/ClipEdits.h"

#include "editor/document/clips/Landing.h"
#include "editor/document/clips/Remap.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/document/edits/levels/LevelEdits.h"

#include "common/base/Task.h"
#include "common/map/Parts.h"
#include "editor/document/drawing/Flood.h"
#include "editor/document/edits/levels/StartEdits.h"
#include "editor/document/parts/Weight.h"
#include <algorithm>

namespace dm::editor {
namespace {

void say(Transaction& edit, QStringList sentences)
{
    sentences.removeAll(QString());
    if (!sentences.isEmpty())
        edit.notify(sentences.join(' '));
}

/// In an order in which each can be taken away without changing what the rest point at.
QList<ObjectRef> lastFirst(QList<ObjectRef> objects)
{
    std::ranges::sort(objects, std::greater(),
                      [](const ObjectRef& object) { return std::pair(object.kind, object.index); });
    return objects;
}

void fillArea(Transaction& edit, int level, const QRect& area)
{
    forEachTileIn(area, [&](TilePos pos) {
        Task::leaveIfCancelled(pos.y - area.top(), area.height());
        edit.apply(CellChange{{level, pos}, Cell()});
        for (const Direction side : allDirections) {
            if (!area.contains(pointOf(pos.moved(side))))
                wallOff(edit, FacePlace{{level, pos}, side}.reverse());
        }
    });
}

/// Unlike lift(), it leaves floor where there was floor, and no half of an illusion or a grating.
void liftObject(Transaction& edit, const ObjectRef& object)
{
    const Dungeon& dungeon = edit.dungeon();
    const Cell cell = edit.cell(object.place);
    if (object.kind == PartKind::Wall) {
        const FacePlace face{object.place, object.side};
        const bool isOpen = behaviourOf(dungeon, face) == WallBehaviour::Open;
        edit.setFace(face, {isOpen ? nothingWall : simpleWall, {}});
        if (!isOpen)
            paintWall(edit, face, simpleWall, Faces::Both);
    } else if (object.kind != PartKind::Tile || cell.type != groundTile || !cell.details.isEmpty()) {
        lift(edit, object);
    }
}

void takeUp(Transaction& edit)
{
    const Selection selection = edit.selection();
    fillArea(edit, edit.currentLevel(), selection.area);
    for (const ObjectRef& object : lastFirst(portableOf(edit.dungeon(), selection.objects)))
        liftObject(edit, object);
    edit.setSelection({});
}

Pose startOf(const Clip& clip, Place corner)
{
    const Pose start = clip.content.start;
    return {{corner.level, tileAt(pointOf(corner.tile) + pointOf(start.place.tile))}, start.facing};
}

QString unusedCopyName(const Dungeon& dungeon, const QString& original)
{
    QString name = Transaction::tr("%1 copy").arg(original);
    for (int number = 2; dungeon.levelNamed(name); ++number)
        name = Transaction::tr("%1 copy %2").arg(original, QString::number(number));
    return name;
}

/// Returns a sentence if the start has had to move.
QString keepStartSound(Transaction& edit)
{
    const Place start = edit.dungeon().start.place;
    return mayStartAt(edit.dungeon(), start) ? QString() : rescueStart(edit, start);
}

bool leadsToOtherLevels(const Dungeon& piece)
{
    using enum MechanismKind;
    return std::ranges::any_of(partsOf(piece), [](const Part& part) {
        return QList{Pit, StairsUp, StairsDown}.contains(part.type->mechanism);
    });
}

qint64 sizeOf(const Selection& selection)
{
    return tileCount(selection.area) + selection.objects.size() * weightOfAnEdit;
}

void pasteNow(Transaction& edit, const Clip& clip, Place corner)
{
    const Dungeon& dungeon = edit.dungeon();
    const bool wasStartSound = mayStartAt(dungeon, dungeon.start.place);
    const Clip copy{remapped(clip.content, edit.ids()), clip.isLoose};
    const Landing landing = putDown(edit, copy, corner);
    QStringList sentences = landing.sentences();

    // A party that a puzzle has come down on begins where the puzzle does, and not behind its door.
    const Place start = dungeon.start.place;
    const Pose offered = startOf(clip, corner);
    if (clip.hasStart && start.level == corner.level && landing.placed.area.contains(pointOf(start.tile)) &&
        mayStartAt(dungeon, offered.place))
        sentences.append(moveStart(edit, offered));
    else if (wasStartSound)
        sentences.append(keepStartSound(edit));

    sentences += connectPiece(edit, copy.content);
    say(edit, sentences);
}

void duplicateNow(Transaction& edit, int level)
{
    const Dungeon& dungeon = edit.dungeon();
    const qsizetype count = dungeon.levels.size();
    const QRect whole = tilesOf(dungeon.levels[level]);
    const auto clip = clipOf(dungeon, level, {{}, whole});
    LevelSettings settings = LevelSettings::of(dungeon.levels[level]);
    settings.name = unusedCopyName(dungeon, settings.name);
    addLevel(edit, level + 1, settings.name, whole.size());
    if (!clip || dungeon.levels.size() == count)
        return;
    Dungeon copy = remapped(clip->content, edit.ids());
    settings.applyTo(copy.levels.first());
    edit.apply(LevelsChange{level + 1, 1, copy.levels});
    say(edit, connectPiece(edit, copy));
}

bool moveNow(Transaction& edit, QPoint step, Orientation way)
{
    const Dungeon& dungeon = edit.dungeon();
    const int level = edit.currentLevel();
    std::optional<Clip> clip = clipOf(dungeon, level, edit.selection());
    if (!clip) {
        edit.notify(Transaction::tr("Bare wall and rock do not move alone. Select a rectangle of tiles."));
        return false;
    }
    const QRect from = boundsOf(dungeon, edit.selection());
    const QRect to = movedBounds(dungeon.levels[level], from, step, way);
    if (!tilesOf(dungeon.levels[level]).contains(to)) {
        edit.notify(Transaction::tr("Turned, it would not fit in the level. Make the level larger first."));
        return false;
    }
    if (to == from && way == Orientation())
        return true;
    if (way != Orientation())
        clip->content = oriented(clip->content, way);

    const bool wasStartSound = mayStartAt(dungeon, dungeon.start.place);
    const Place corner{level, tileAt(to.topLeft())};
    takeUp(edit);
    const Landing landing = putDown(edit, *clip, corner);
    if (!landing.refused.isEmpty()) {
        // The edit that refused has said why.
        edit.rollBack();
        return false;
    }
    if (clip->hasStart)
        edit.apply(StartChange{startOf(*clip, corner)});
    QStringList sentences = landing.sentences();
    if (wasStartSound)
        sentences.append(keepStartSound(edit));
    if (dungeon.levels.size() > 1 && leadsToOtherLevels(clip->content))
        sentences.append(Transaction::tr("What its stairs and pits led to has not moved with it."));
    say(edit, sentences);
    return true;
}

} // namespace

void paste(Transaction& edit, const Clip& clip, Place corner)
{
    const QList<Level>& levels = clip.content.levels;
    const bool addsLevels = corner.level + levels.size() > edit.dungeon().levels.size();
    edit.applyLarge(tileCount(tilesOf(levels.first())) * levels.size() + (addsLevels ? weightOf(edit.dungeon()) : 0),
                    [&](Transaction& large) { pasteNow(large, clip, corner); });
}

void duplicateLevel(Transaction& edit, int level)
{
    edit.applySweeping([level](Transaction& large) { duplicateNow(large, level); },
                       tileCount(tilesOf(edit.dungeon().levels[level])));
}

QRect movedBounds(const Level& level, const QRect& bounds, QPoint step, Orientation way)
{
    const QSize size = way(bounds).size();
    const auto place = [](int wanted, int room) { return std::max(0, std::min(wanted, room)); };
    return {{place(bounds.x() + step.x() + (bounds.width() - size.width()) / 2, level.width() - size.width()),
             place(bounds.y() + step.y() + (bounds.height() - size.height()) / 2, level.height() - size.height())},
            size};
}

bool moveSelection(Transaction& edit, QPoint step, Orientation way)
{
    bool hasMoved = false;
    edit.applyLarge(sizeOf(edit.selection()), [&](Transaction& large) { hasMoved = moveNow(large, step, way); });
    return hasMoved && !edit.wasCancelled();
}

void liftSelection(Transaction& edit)
{
    const Place start = edit.dungeon().start.place;
    const bool holdsStart = start.level == edit.currentLevel() && edit.selection().area.contains(pointOf(start.tile));
    edit.applyLarge(sizeOf(edit.selection()), [=](Transaction& large) {
        takeUp(large);
        if (holdsStart && carve(large, start))
            large.notify(Transaction::tr("The party starts here, so one tile stays floor."));
    });
}

void removeSelection(Transaction& edit)
{
    const Selection selection = edit.selection();
    if (const auto sole = selection.sole()) {
        remove(edit, *sole);
    } else if (!selection.area.isEmpty()) {
        liftSelection(edit);
    } else {
        edit.applyLarge(sizeOf(selection), [&selection](Transaction& large) {
            for (const ObjectRef& object : lastFirst(distinct(large.dungeon(), selection.objects)))
                remove(large, object);
            large.setSelection({});
        });
    }
}

} // namespace dm::editor
