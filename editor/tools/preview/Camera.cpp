#include "editor/tools/preview/Camera.h"

namespace dm::editor {
namespace {

/// A pose one step from `place` with a clear view of it, turned as little as may be from `facing`.
std::optional<Pose> viewOf(const Dungeon& dungeon, Place place, Direction facing)
{
    for (const int turns : {0, 1, 3, 2}) {
        const Direction way = turned(facing, turns);
        const Place from = place.moved(opposite(way));
        if (!dungeon.isRock(from) && !isDoor(dungeon, from) && behaviourOf(dungeon, {from, way}) == WallBehaviour::Open)
            return Pose{from, way};
    }
    return {};
}

} // namespace

Camera::Camera(const Document& document) : m_document(document), m_pose(document.dungeon().start)
{
    connect(&document, &Document::replaced, this, [this] { setPose(m_document.dungeon().start); });
    connect(&document, &Document::currentLevelChanged, this, &Camera::stayOnFloor);
    connect(&document, &Document::selectionChanged, this, &Camera::lookAtSelection);
    connect(&document, &Document::changed, this, [this](const ChangeEvent& event) {
        if (event.start && m_document.dungeon().start.place.level == m_document.currentLevel())
            setPose(m_document.dungeon().start);
        stayOnFloor();
    });
}

void Camera::moveTo(Pose pose)
{
    if (!m_document.dungeon().isRock(pose.place))
        setPose(pose);
}

void Camera::step(int rightTurns)
{
    moveTo({m_pose.place.moved(turned(m_pose.facing, rightTurns)), m_pose.facing});
}

void Camera::turn(int rightTurns)
{
    setPose({m_pose.place, turned(m_pose.facing, rightTurns)});
}

void Camera::setPose(Pose pose)
{
    if (std::exchange(m_pose, pose) != pose)
        emit moved();
}

void Camera::stayOnFloor()
{
    const Dungeon& dungeon = m_document.dungeon();
    const Level& level = dungeon.levels[m_document.currentLevel()];
    const Place place{
        m_document.currentLevel(),
        {std::min(m_pose.place.tile.x, level.width() - 1), std::min(m_pose.place.tile.y, level.height() - 1)}};
    const auto isFloor = [&](TilePos pos) { return !dungeon.isRock({place.level, pos}); };
    setPose({{place.level, nearestTile(dungeon.levels[place.level], place.tile, isFloor).value_or(place.tile)},
             m_pose.facing});
}

void Camera::lookAtSelection()
{
    const auto object = m_document.selectedObject();
    const Dungeon& dungeon = m_document.dungeon();
    if (!object || dungeon.isRock(object->place))
        return;
    if (object->kind == PartKind::Wall) {
        setPose({object->place, object->side});
        return;
    }
    if (typeOf(dungeon, *object).mechanism == MechanismKind::WallDecoration) {
        setPose({object->place, directionNamed(settingsOf(dungeon, *object).text(u"Side")).value_or(m_pose.facing)});
        return;
    }
    Pose onTile{object->place, m_pose.facing};
    if (object->kind == PartKind::Item) {
        const Item item = itemAt(dungeon, *object);
        if (item.side) {
            setPose({object->place, *item.side});
            return;
        }
        while (!isAhead(item.corner, onTile.facing))
            onTile.facing = rightOf(onTile.facing);
        // From outside, a door's leaf may hide what lies on its tile.
        if (isDoor(dungeon, object->place)) {
            setPose(onTile);
            return;
        }
    }
    setPose(viewOf(dungeon, object->place, m_pose.facing).value_or(onTile));
}

} // namespace dm::editor
