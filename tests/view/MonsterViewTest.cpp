#include "common/art/SpriteSheet.h"
#include "game/view/effects/Scatter.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QTest>

namespace dm::test {
namespace {

constexpr int away = 0;
constexpr int toTheRight = 1;
constexpr int toward = 2;
constexpr int toTheLeft = 3;
constexpr int middle = viewSize.width() / 2;

auto doing(Deed deed, int age = 0, int duration = 24)
{
    return [=](Group& group) {
        group.begin(deed, duration);
        group.age = age;
    };
}

DrawList monstersIn(const Hall& hall, ViewCell cell = cellAhead)
{
    return entriesOf(hall.drawList(), cell, DrawKind::Monster);
}

QStringList posesOf(const Hall& hall)
{
    QStringList poses;
    for (const DrawEntry& entry : monstersIn(hall))
        poses << entry.sprite.section('/', 1, 1);
    return poses;
}

/// The kinds of the list's entries in paint order, less all but these.
QList<DrawKind> orderOf(const Hall& hall, const QList<DrawKind>& kinds)
{
    QList<DrawKind> order;
    for (const DrawEntry& entry : hall.drawList()) {
        if (kinds.contains(entry.kind))
            order << entry.kind;
    }
    return order;
}

bool hasSprite(const Hall& hall, const QString& name)
{
    return std::ranges::count(hall.drawList(), name, &DrawEntry::sprite) > 0;
}

/// The kinds of the entries that cover any solid pixel of a monster, other than monsters.
QSet<QString> whatCoversMonsters(const DrawList& list)
{
    QSet<QString> kinds;
    for (auto monster = list.begin(); monster != list.end(); ++monster) {
        const QRect rect = monster->kind == DrawKind::Monster ? monster->visibleRect() : QRect();
        const DrawList later(monster, list.end());
        for (int y = rect.top(); y <= rect.bottom(); y += 3) {
            for (int x = rect.left(); x <= rect.right(); x += 3) {
                if (monster->isSolidAt({x, y}))
                    kinds << nameOf(entryAt(later, {x, y})->kind);
            }
        }
    }
    return kinds - QSet<QString>{"monster"};
}

Hall withMonsterType(const ImageRef& image)
{
    MonsterType type;
    type.name = "Blob";
    type.image = image;
    Hall hall;
    hall.dungeon.catalogs.monsters.put(type);
    return hall;
}

void savePlainPicture(const QString& path, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::green);
    QVERIFY(image.save(path));
}

} // namespace

class MonsterViewTest : public QObject {
    Q_OBJECT

private slots:
    void itShowsTheSideThatItTurnsToTheParty()
    {
        for (const Direction facing : allDirections) {
            const auto seen = [&](int turns) {
                return firstEntry(Hall(facing).monsters(cellAhead, "Skeleton", 1, turns), cellAhead, DrawKind::Monster);
            };
            QCOMPARE(seen(toward).sprite, "Skeleton/walk1/front1");
            QCOMPARE(seen(away).sprite, "Skeleton/walk1/back1");
            const DrawEntry left = seen(toTheLeft);
            const DrawEntry right = seen(toTheRight);
            QCOMPARE(left.sprite, "Skeleton/walk1/side1");
            QCOMPARE(right.sprite, left.sprite);
            QVERIFY(right.flipped && !left.flipped);
            QCOMPARE(right.rect.left(), viewSize.width() - 1 - left.rect.right());
        }
    }

    void eachDistanceHasItsOwnPictureAndTheListNamesTheType()
    {
        for (const MonsterType& type : builtInCatalogs().monsters.types()) {
            for (int row = 0; row < 3; ++row) {
                const QJsonObject json =
                    toJson(monstersIn(Hall().monsters({2, row}, type.name), {2, row}))[0].toObject();
                QCOMPARE(json["kind"].toString(), "monster");
                QCOMPARE(json["type"].toString(), type.name);
                QVERIFY(json["sprite"].toString().endsWith(QString("/front%1").arg(3 - row)));
            }
        }
    }

    void fourStandInTheQuartersFarToNear()
    {
        for (int turns = 0; turns < 4; ++turns) {
            const DrawList four = monstersIn(Hall(Direction::West).monsters(cellAhead, "Goblin Slinger", 4, turns));
            QCOMPARE(four.size(), 4U);
            for (const size_t first : {0U, 2U})
                QVERIFY((four[first].rect.center().x() < middle) != (four[first + 1].rect.center().x() < middle));
            QVERIFY(std::max(four[0].rect.bottom(), four[1].rect.bottom()) + 10 < four[2].rect.bottom());
        }
    }

    void twoLargeOnesStandAbreastAndOneAloneInTheMiddle()
    {
        const DrawList abreast = monstersIn(Hall().monsters(cellAhead, "Sporeling", 2));
        QCOMPARE(abreast[0].rect.bottom(), abreast[1].rect.bottom());
        QVERIFY(std::abs(abreast[0].rect.left() - abreast[1].rect.left()) > 80);
        const DrawList inLine = monstersIn(Hall().monsters(cellAhead, "Sporeling", 2, toTheLeft));
        QVERIFY(inLine[0].rect.bottom() + 10 < inLine[1].rect.bottom());
        QVERIFY(std::abs(inLine[0].rect.center().x() - inLine[1].rect.center().x()) < 8);
        QVERIFY(std::abs(monstersIn(Hall().monsters(cellAhead, "Sporeling"))[0].rect.center().x() - middle) < 8);
    }

    void onlyTheAttackerWindsUpAndStrikes()
    {
        const auto pair = [](Deed deed) { return Hall().monsters(cellAhead, "Skeleton", 2, toward, doing(deed)); };
        QCOMPARE(posesOf(pair(Deed::Waiting)), QStringList({"walk1", "walk1"}));
        QCOMPARE(posesOf(pair(Deed::WindingUp)), QStringList({"windup", "walk1"}));
        QCOMPARE(posesOf(pair(Deed::Striking)), QStringList({"walk1", "strike"}));
        QCOMPARE(posesOf(pair(Deed::Reeling)), QStringList({"hurt", "hurt"}));
        QVERIFY(hasSprite(pair(Deed::Reeling), "stars"));
        QVERIFY(!hasSprite(pair(Deed::Waiting), "menace"));
    }

    void aWindUpShowsEvenInTheDarkAndMoreAsItEnds()
    {
        const auto redness = [](Deed deed, int age) {
            const Hall hall = Hall().light(0).monsters(cellAhead, "Skeleton", 1, toward, doing(deed, age));
            return meanColour(hall, {170, 30, 110, 190}).red();
        };
        QVERIFY(redness(Deed::WindingUp, 0) > redness(Deed::Waiting, 0) + 4);
        QVERIFY(redness(Deed::WindingUp, 23) > redness(Deed::WindingUp, 0) + 4);
    }

    void whoeverIsHitFlinchesButAWindUpGoesOn()
    {
        const auto hit = [](int member, Deed deed) {
            return Hall().monsters(cellAhead, "Skeleton", 2, toward, [=](Group& group) {
                group.begin(deed, 10);
                group.hurtTicks = Group::flinchTicks;
                group.hurtMember = member;
            });
        };
        QCOMPARE(posesOf(hit(1, Deed::Waiting)), QStringList({"hurt", "walk1"}));
        QCOMPARE(posesOf(hit(Group::everyMember, Deed::Waiting)), QStringList({"hurt", "hurt"}));
        const DrawEntry attacker = monstersIn(hit(0, Deed::WindingUp))[0];
        QVERIFY(attacker.sprite.contains("windup"));
        QVERIFY(attacker.light.middle().red > 2 * attacker.light.middle().green);
    }

    void aStepGlidesFromTheLastTileWithBothWalkFrames()
    {
        QSet<QString> poses;
        int last = monstersIn(Hall().monsters({1, 1}, "Skeleton", 1, toTheRight), {1, 1})[0].rect.center().x() - 6;
        for (int age = 0; age < 8; ++age) {
            const Hall hall = Hall().monsters({2, 1}, "Skeleton", 1, toTheRight, doing(Deed::Stepping, age, 8));
            const DrawEntry entry = monstersIn(hall, {2, 1}).at(0);
            QVERIFY(entry.rect.center().x() > last && entry.rect.center().x() < last + 40);
            last = entry.rect.center().x();
            poses << entry.sprite.section('/', 1, 1);
        }
        QVERIFY(std::abs(last - middle) < 10);
        QCOMPARE(poses, QSet<QString>({"walk1", "walk2"}));
    }

    void theFloorThatItCrossesNeverCoversIt()
    {
        for (int turns = 0; turns < 4; ++turns) {
            for (const ViewCell cell : {ViewCell{2, 1}, {1, 1}}) {
                for (int age = 0; age < 5; ++age) {
                    const Hall hall = Hall().monsters(cell, "Gnawer", 4, turns, doing(Deed::Stepping, age, 5));
                    QCOMPARE(whatCoversMonsters(hall.drawList()), QSet<QString>());
                }
            }
        }
        const Hall lunge = Hall().monsters(cellAhead, "Gnawer", 2, toward, doing(Deed::Striking));
        QCOMPARE(whatCoversMonsters(lunge.drawList()), QSet<QString>());
    }

    void aWallHidesItUntilItStepsOut()
    {
        const auto steppingOut = [](int age) {
            Hall hall;
            hall.face(cellAhead, 0, "Simple").monsters({1, 1}, "Skeleton", 1, toTheLeft, doing(Deed::Stepping, age));
            return monstersIn(hall, {1, 1}).size();
        };
        QCOMPARE(steppingOut(0), 0U);
        QCOMPARE(steppingOut(20), 1U);
    }

    void oneThatHasComeByTeleporterDoesNotGlideThroughTheWall()
    {
        Hall hall;
        hall.face({1, 2}, 1, "Simple").monsters(cellAhead, "Skeleton", 1, toTheRight, doing(Deed::Stepping));
        const DrawList standing = monstersIn(Hall().monsters(cellAhead, "Skeleton", 1, toTheRight));
        QVERIFY(std::abs(monstersIn(hall).at(0).rect.center().x() - standing.at(0).rect.center().x()) < 15);
    }

    void aDoorStandsBetweenTheRanksAndBehindOneAlone()
    {
        using enum DrawKind;
        const QList kinds{Monster, Door, FrameLeft};
        const QMap<QString, ParamValue> bearingDown{{"pos", 75}};
        QCOMPARE(orderOf(Hall().door(cellAhead, bearingDown).monsters(cellAhead, "Skeleton", 4), kinds),
                 QList({Monster, Monster, Door, FrameLeft, Monster, Monster}));
        QCOMPARE(orderOf(Hall().door(cellAhead).monsters(cellAhead, "Wraith"), kinds),
                 QList({Door, FrameLeft, Monster}));
        QCOMPARE(orderOf(Hall().door(cellAhead).monsters({2, 1}, "Ogre"), kinds), QList({Monster, Door, FrameLeft}));
        QCOMPARE(orderOf(Hall().door({2, 1}).monsters(cellAhead, "Ogre"), kinds), QList({Door, FrameLeft, Monster}));
    }

    void aShutDoorHidesEveryKindBeyondIt()
    {
        for (const MonsterType& type : builtInCatalogs().monsters.types()) {
            Hall hall;
            hall.door(cellAhead).monsters({2, 1}, type.name, type.groupSize());
            DrawList without = hall.drawList();
            std::erase_if(without, [](const DrawEntry& entry) { return entry.kind == DrawKind::Monster; });
            QCOMPARE(pixelsChanged(without, hall.drawList()), 0);
        }
    }

    void itemsAndMissilesSortWithIt()
    {
        using enum DrawKind;
        Hall hall;
        hall.monsters(cellAhead, "Ogre")
            .item(cellAhead, Corner::NorthWest, "Sword")
            .item(cellAhead, Corner::SouthWest, "Sword");
        hall.missile(cellAhead, Corner::NorthEast, Direction::East, "Dart");
        hall.missile(cellAhead, Corner::SouthEast, Direction::East, "Dart");
        QCOMPARE(orderOf(hall, {Monster, Item, Missile}), QList({Item, Missile, Monster, Missile, Item}));
    }

    void itsShadowLiesUnderItExceptOverAPit()
    {
        Hall hall;
        hall.monsters(cellAhead, "Gloom Bat");
        const QRect shadow = firstEntry(hall, cellAhead, DrawKind::Shadow).rect;
        QVERIFY(shadow.top() > monstersIn(hall)[0].rect.bottom());
        QVERIFY(meanColour(hall, shadow).value() < meanColour(Hall(), shadow).value() - 4);
        QVERIFY(entriesOf(hall.tile(cellAhead, "Pit").drawList(), cellAhead, DrawKind::Shadow).empty());
    }

    void itShowsThroughAPitFromTheLevelBelow()
    {
        const Hall empty = Hall().tile(cellAhead, "Pit").over(Hall());
        const Hall hall =
            Hall(empty).monsters(cellAhead, "Gnawer", 1, toward, [](Group& group) { group.pose.place.level = 1; });
        QVERIFY(monstersIn(hall).empty());
        QVERIFY(pixelsChanged(empty.drawList(), hall.drawList()) > 200);
    }

    void fliersBobAndSleepersSlump()
    {
        const Hall wraith = Hall().monsters(cellAhead, "Wraith");
        const auto shapeAt = [&](int tick) {
            return entriesOf(wraith.drawList(tick), cellAhead, DrawKind::Monster).at(0);
        };
        QCOMPARE(shapeAt(20).sprite, shapeAt(60).sprite);
        QVERIFY(shapeAt(20).rect.top() < shapeAt(60).rect.top() - 5);

        const auto sleeper = [](Mood mood) {
            return Hall().monsters(cellAhead, "Ogre", 1, toward, [=](Group& group) {
                group.stance = Stance::Sleep;
                group.mood = mood;
            });
        };
        QVERIFY(hasSprite(sleeper(Mood::Calm), "snores"));
        QVERIFY(!hasSprite(sleeper(Mood::Hunting), "snores"));
        QVERIFY(monstersIn(sleeper(Mood::Calm))[0].rect.top() > monstersIn(sleeper(Mood::Hunting))[0].rect.top() + 15);
    }

    void anAuthorsMonsterNeedsOnePictureOrNone()
    {
        const ScratchFolder folder;
        savePlainPicture(folder.path("Blob.png"), {20, 10});
        const Hall flat = withMonsterType({"Blob.png", folder.path()}).monsters(cellAhead, "Blob", 1, toTheRight);
        const DrawEntry blob = monstersIn(flat).at(0);
        QCOMPARE(blob.sprite, "Blob");
        QVERIFY(blob.flipped);
        QVERIFY(std::abs(blob.rect.width() - 2 * blob.rect.height()) <= 3);
        QVERIFY(std::abs(blob.rect.bottom() - projection::project(projection::centreOf(cellAhead)).y()) <= 2);

        const Hall none = withMonsterType({}).monsters(cellAhead, "Blob", 1, toward, doing(Deed::WindingUp));
        QCOMPARE(monstersIn(none).at(0).sprite, "placeholder");
        QVERIFY(hasSprite(none, "menace"));
    }

    void theNearestRoleFillsInForAMissingOne()
    {
        const ScratchFolder folder;
        savePlainPicture(folder.path("Blob.png"), {20, 30});
        SpriteSheet sheet{"Blob.png", {}, {}};
        for (const char* name : {"Blob/walk1/front1", "Blob/windup/front2", "Blob/walk1/back3"})
            sheet.objects.append({name, {{QRect(0, 0, 20, 30), QPoint(-10, -30), 1}}});
        folder.write("blob.json", sheet.toJson());
        const auto shown = [&](int turns, Deed deed) {
            Hall hall = withMonsterType({"Blob", folder.path()});
            return monstersIn(hall.monsters(cellAhead, "Blob", 1, turns, doing(deed))).at(0).sprite;
        };
        QCOMPARE(shown(toward, Deed::WindingUp), "Blob/windup/front2");
        QCOMPARE(shown(toward, Deed::Striking), "Blob/walk1/front1");
        QCOMPARE(shown(toTheLeft, Deed::Waiting), "Blob/walk1/front1");
        QCOMPARE(shown(away, Deed::WindingUp), "Blob/walk1/back3");
    }

    /// As far out as the edge of the surroundings, and on the party's own tile.
    void anyCrowdCanBePainted()
    {
        const Catalogs& catalogs = builtInCatalogs();
        Scatter scatter{1};
        const auto below = [&](qsizetype count) {
            return static_cast<int>(scatter.between(0, static_cast<double>(count)));
        };
        for (const Direction facing : allDirections) {
            Hall hall(facing);
            for (int each = 0; each < 11 * 10; ++each) {
                const ViewCell cell{each % 11 - 3, each / 11 - 3};
                const MonsterType& type = catalogs.monsters.types()[below(catalogs.monsters.types().size())];
                const auto deed = doing(static_cast<Deed>(below(countOf<Deed>)), below(24));
                hall.monsters(cell, type.name, 1 + below(type.groupSize()), below(4), deed);
                const CloudType& cloud = catalogs.clouds.types()[below(catalogs.clouds.types().size())];
                hall.cloud(cell, cloud.name, below(cloud.ticks));
            }
            const DrawList list = hall.drawList();
            for (const DrawEntry& entry : list) {
                QCOMPARE(entry.image.size(), entry.rect.size());
                QVERIFY(QRect({}, viewSize).contains(entry.visibleRect()));
                QVERIFY(entry.cell.row >= 0 && entry.cell.row < ViewCell::rows);
                QVERIFY(entry.cell.column >= 0 && entry.cell.column < ViewCell::columns);
            }
            QCOMPARE(pixelsChanged(list, hall.drawList()), 0);
        }
    }
};

const Registered<MonsterViewTest> monsterViewTest;

} // namespace dm::test

#include "MonsterViewTest.moc"
