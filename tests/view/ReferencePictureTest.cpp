#include "tests/support/Fixtures.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QDir>
#include <QTest>

namespace dm::test {
namespace {

/// Light is worked out in floating point, whose last bit differs between maths libraries.
constexpr int tolerance = 2;

int largestDifference(const QImage& a, const QImage& b)
{
    int largest = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            largest = std::max(
                {largest, std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)), std::abs(qBlue(p) - qBlue(q))});
        }
    }
    return largest;
}

/// With DM_UPDATE_PICTURES set, the view becomes the reference. Look at it before you commit it.
void compareWithReference(const Hall& hall, const QString& name)
{
    const QString path = sourcePath("tests/view/reference/%1.png").arg(name);
    const QImage view = paintView(hall.drawList());
    if (qEnvironmentVariableIsSet("DM_UPDATE_PICTURES"))
        QVERIFY(view.save(path));
    const QImage reference(path);
    QCOMPARE(view.size(), reference.size());
    if (largestDifference(view, reference) > tolerance) {
        const QString actual = QDir(QCoreApplication::applicationDirPath()).filePath(name + ".png");
        view.save(actual);
        QFAIL(qPrintable(actual + " differs from " + path));
    }
}

} // namespace

class ReferencePictureTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyBehindAPortcullis()
    {
        Hall hall;
        hall.door(cellAhead, {{"Type", QString("Portcullis")}, {"hasButton", true}});
        hall.item(cellAhead, Corner::NorthWest, "Gold Key").item(cellAhead, Corner::SouthEast, "Sword");
        hall.face(partyCell, 1, "Simple").face(partyCell, 3, "Simple").face({2, 1}, 0, "Simple", "Wall Torch");
        compareWithReference(hall, "portcullis");
    }

    void doorsOnTheMoveInAMirroredHall()
    {
        Hall hall(Direction::East);
        hall.door({2, 1}, {{"Type", QString("Iron Door")}, {"pos", 40}, {"Ornate", QString("Crest")}});
        hall.door({1, 1}, {{"isHorizontal", true}, {"pos", 30}}).door({3, 1}, {{"Type", QString("Ra Door")}});
        hall.tile(cellAhead, "Ground", {{"Ornate", QString("Glowcaps")}});
        compareWithReference(hall, "doors");
    }

    void theJambFromTheDoorway()
    {
        Hall hall;
        hall.door(partyCell, {{"isOpened", true}}).face(cellAhead, 1, "Simple", "Moon Crystal");
        hall.dungeon.start.facing = Direction::West;
        compareWithReference(hall, "jamb");
    }

    void aPitBetweenStairsAndATeleporter()
    {
        Hall below;
        below.item(cellAhead, Corner::NorthEast, "Sword").face(cellAhead, 0, "Simple", "Wall Torch");
        Hall hall;
        hall.tile(cellAhead, "Pit").tile({1, 1}, "Stairs Up").tile({2, 1}, "Teleporter").tile({3, 1}, "Stairs Down");
        compareWithReference(hall.over(below), "passages");
    }

    void fittingsAndThingsBehindAGrating()
    {
        Hall hall;
        hall.alcove(cellAhead, 3, {"Gold Key"}).face(cellAhead, 1, "Lever").face(cellAhead, 0, "Grating");
        hall.face({2, 1}, 0, "Fountain").face({2, 1}, 3, "Simple", "Wall Torch").tile(cellAhead, "Pressure Plate");
        hall.item(partyCell, Corner::NorthWest, "Stone").item(partyCell, Corner::NorthWest, "Gold Coin");
        compareWithReference(hall.missile(cellAhead, Corner::SouthEast, Direction::North, "Dart"), "fittings");
    }

    void aFightBeforeABrokenDoor()
    {
        Hall hall;
        hall.door({2, 1}).then([](GameState& state) { state.machinery.states[0].isSpent = true; });
        hall.monsters(cellAhead, "Skeleton", 2, 2, [](Group& group) { group.begin(Deed::WindingUp, 1); });
        hall.monsters({1, 1}, "Gnawer", 4, 1).monsters({3, 1}, "Ogre", 1, 0).cloud({1, 2}, "Smoke", 60);
        compareWithReference(hall.spell(cellAhead, Corner::SouthEast, Direction::North, "Frost Bolt"), "fight");
    }

    void flamesGasAndAGhostInTheDark()
    {
        Hall hall;
        hall.light(15).cloud({1, 1}, "Flames", 40).cloud({3, 1}, "Poison Gas", 50).monsters({2, 1}, "Wraith");
        hall.face({1, 1}, 0, "Simple").face({3, 1}, 0, "Altar").monsters({2, 0}, "Gloom Bat", 2);
        compareWithReference(hall, "darkness");
    }
};

const Registered<ReferencePictureTest> referencePictureTest;

} // namespace dm::test

#include "ReferencePictureTest.moc"
