#include "game/view/effects/Flipping.h"
#include "game/view/table/Layout.h"
#include "game/view/table/Ornates.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QPainter>
#include <QTest>

namespace dm::test {
namespace {

using namespace projection;

QImage plain(QSize size, const QColor& colour)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

/// Red and green above, blue and yellow below.
QImage quartered(QSize size = {64, 64})
{
    QImage image = plain({2, 2}, Qt::red);
    image.setPixelColor(1, 0, Qt::green);
    image.setPixelColor(0, 1, Qt::blue);
    image.setPixelColor(1, 1, Qt::yellow);
    return image.scaled(size);
}

/// The entry's own pixel, before any light.
QColor pixelOf(const DrawEntry& entry, QPoint point)
{
    return flippedImage(entry.image, entry.flipped).pixelColor(point - entry.rect.topLeft());
}

/// The initials of the colours at those points, with '?' for any that is not one of the quarters'.
QString coloursAt(const DrawEntry& entry, const QList<ViewPoint>& points)
{
    QString initials;
    for (const ViewPoint point : points) {
        const QColor colour = pixelOf(entry, (project(point) - QPointF(0.5, 0.5)).toPoint());
        const int bits = (colour.red() > 110 ? 1 : 0) + (colour.green() > 110 ? 2 : 0) + (colour.blue() > 110 ? 4 : 0);
        initials += QString("?RGYB???")[bits];
    }
    return initials;
}

/// Four points about the middle, in reading order for someone who faces that wall of the cell.
QList<ViewPoint> aroundOnFace(ViewCell cell, int side, double height, double along, double up)
{
    const ViewPoint centre = centreOf(cell);
    QList<ViewPoint> points;
    for (const double y : {height + up, height - up}) {
        for (const double right : {-along, along}) {
            const double out = side == 1 ? halfTile : -halfTile;
            points.append(side == 0 ? ViewPoint{centre.x + right, y, centre.z - halfTile}
                                    : ViewPoint{centre.x + out, y, centre.z + (side == 1 ? right : -right)});
        }
    }
    return points;
}

/// A dungeon's own folder, whose every type has one flat picture.
class Workshop {
public:
    explicit Workshop(const QImage& picture, const QString& file = "own.png", const char* format = nullptr)
    {
        picture.save(m_folder.path(file), format, 100);
        const QByteArray image = "<image>" + file.toUtf8() + "</image>";
        for (const QByteArray tag : {"wallset", "door", "ornate", "floor_ornate", "door_ornate"})
            m_folder.write(tag + "s.xml",
                           '<' + tag + "s><" + tag + " name='Own'>" + image + "</" + tag + "></" + tag + "s>");
        m_folder.write("walls.xml", "<walls><wall name='Bars' behaviour='grating'><look>own</look></wall></walls>");
    }

    void addSheet(const QImage& picture, const QByteArray& objects) const
    {
        picture.save(m_folder.path("sheet.png"));
        m_folder.write("sheet.json", R"({"source": "sheet.png", "objects": [)" + objects + "]}");
    }

    Hall hall(Direction facing = Direction::North) const
    {
        Hall made(facing);
        made.dungeon.catalogs = *overlayCatalogs(made.dungeon.catalogs, m_folder.path());
        made.dungeon.levels[0].wallSet = "Own";
        return made;
    }

private:
    ScratchFolder m_folder;
};

} // namespace

class FlatArtTest : public QObject {
    Q_OBJECT

private slots:
    void theSpansAreTheBoxesOfTheTable()
    {
        const ViewTable table = layout::projectTable();
        const QRect onWall = table.piece(partyCell, Slot::FrontOrnate)->box;
        QCOMPARE(onWall.width(), qRound(layout::wallOrnateSpan * scaleAt(0)));
        QCOMPARE(onWall.top(), qRound(project({0, layout::wallOrnateHeight + layout::wallOrnateSpan / 2, 0}).y()));
        const double z = centreOf(cellAhead).z;
        const auto isNear = [](int pixels, double exact) { return std::abs(pixels - exact) <= 1; };
        QVERIFY(isNear(table.piece(cellAhead, Slot::LeafOrnate)->box.width(), layout::leafOrnateSpan * scaleAt(z)));
        QVERIFY(isNear(table.piece(cellAhead, Slot::FloorOrnate)->box.width(),
                       layout::floorOrnateSpan * scaleAt(z + layout::floorOrnateSpan / 2)));
    }

    void aDerivedWallCoversWhatTheBakedOneDoes()
    {
        // Clear all over, since even a hole in the picture may not let the view through a wall.
        const Workshop shop(plain({5, 7}, Qt::transparent));
        for (const auto& [side, slot] : {std::pair{0, Slot::FrontWall}, {1, Slot::RightWall}, {3, Slot::LeftWall}}) {
            for (const ViewCell cell : cellsWith(slot)) {
                const DrawEntry own = firstEntry(shop.hall().face(cell, side, "Simple"), cell, DrawKind::Wall);
                const DrawEntry baked = firstEntry(Hall().face(cell, side, "Simple"), cell, DrawKind::Wall);
                QCOMPARE(own.sprite, "own");
                QVERIFY(own.visibleRect().contains(baked.visibleRect()));
                int differing = 0;
                for (int y = own.clip.top(); y <= own.clip.bottom(); ++y) {
                    for (int x = own.clip.left(); x <= own.clip.right(); ++x)
                        differing += own.isSolidAt({x, y}) != baked.isSolidAt({x, y}) ? 1 : 0;
                }
                QCOMPARE(differing, 0);
            }
        }
    }

    void wallsAreInPerspectiveAndNeighboursMirrorEachOther()
    {
        const Workshop shop(quartered());
        for (const int side : {0, 1, 3}) {
            QStringList seen;
            for (const ViewCell cell : {cellAhead, ViewCell{2, 1}}) {
                const DrawEntry wall = firstEntry(shop.hall().face(cell, side, "Simple"), cell, DrawKind::Wall);
                // So close to the middle that a picture stretched evenly over a side face would fail.
                seen << coloursAt(wall, aroundOnFace(cell, side, wallHeight / 2, 0.1, 0.08));
            }
            seen.sort();
            QCOMPARE(seen, QStringList({"GRYB", "RGBY"}));
        }
    }

    void fineDetailBlendsAndDoesNotShimmer()
    {
        QImage stripes = plain({1001, 64}, Qt::white);
        for (int x = 0; x < stripes.width(); x += 2)
            QPainter(&stripes).fillRect(x, 0, 1, 64, Qt::black);
        const Workshop shop(stripes);
        for (const int side : {0, 3}) {
            const ViewCell far{2, 0};
            const DrawEntry wall = firstEntry(shop.hall().face(far, side, "Simple"), far, DrawKind::Wall);
            for (int x = wall.rect.left(); x <= wall.rect.right(); ++x)
                QVERIFY(std::abs(pixelOf(wall, {x, 95}).red() - 115) < 14);
        }
    }

    void postsAreDerivedAndTheRestIsBuiltIn()
    {
        const Workshop shop(plain({8, 8}, Qt::red));
        Hall hall = shop.hall();
        hall.door({2, 1}, {{"hasButton", true}}).face(cellAhead, 3, "Simple").face(cellAhead, 1, "Simple");
        int posts = 0;
        for (const DrawEntry& entry : hall.drawList()) {
            if (entry.kind == DrawKind::Post) {
                ++posts;
                const QColor colour = pixelOf(entry, entry.rect.center());
                QVERIFY(colour.alpha() == 255 && colour.red() > 3 * colour.green());
            } else if (entry.kind != DrawKind::Wall && entry.kind != DrawKind::Door) {
                QVERIFY2(entry.sprite.startsWith("Keep/"), qPrintable(entry.sprite));
            }
        }
        QVERIFY(posts >= 2);
    }

    void whatTheAuthorSuppliesWins()
    {
        const Workshop shop(quartered());
        shop.addSheet(quartered(), R"({"name": "own/front1", "x": 0, "y": 0, "w": 8, "h": 8},)"
                                   R"({"name": "own/floor", "x": 0, "y": 0, "w": 64, "h": 64})");
        Hall hall = shop.hall();
        hall.face(cellAhead, 0, "Simple", "Own").face(cellAhead, 3, "Simple", "Own");
        const DrawList list = hall.drawList();
        for (const DrawKind kind : {DrawKind::Wall, DrawKind::WallOrnate}) {
            QCOMPARE(entriesOf(list, cellAhead, kind).at(0).sprite, "own/front1");
            QCOMPARE(entriesOf(list, cellAhead, kind).at(1).sprite, "own");
        }
        QCOMPARE(coloursAt(entriesOf(list, cellAhead, DrawKind::Floor).at(0), {{-1, 0, -3}, {1, 0, -0.2}}), "RY");
        QVERIFY(entriesOf(list, cellAhead, DrawKind::Ceiling).at(0).sprite.startsWith("Keep/"));
    }

    void anOrnateReadsTheRightWayOnEveryWallAndKeepsItsShape()
    {
        const Workshop shop(quartered({200, 100}));
        for (const int side : {0, 1, 3}) {
            for (const ViewCell cell : {cellAhead, ViewCell{2, 1}}) {
                const DrawEntry ornate =
                    firstEntry(shop.hall().face(cell, side, "Simple", "Own"), cell, DrawKind::WallOrnate);
                QCOMPARE(coloursAt(ornate, aroundOnFace(cell, side, layout::wallOrnateHeight, 0.4, 0.2)), "RGBY");
                for (const ViewPoint past : aroundOnFace(cell, side, layout::wallOrnateHeight, 0.4, 0.35))
                    QVERIFY(!ornate.isSolidAt(project(past).toPoint()));
            }
        }
    }

    void aSolidOrnateCastsAShadowAndAStainDoesNot()
    {
        const auto alphaBelow = [](const QColor& colour) {
            const Workshop shop(plain({4, 4}, colour));
            const DrawEntry ornate =
                firstEntry(shop.hall().face(partyCell, 0, "Simple", "Own"), partyCell, DrawKind::WallOrnate);
            return pixelOf(ornate, project({0, layout::wallOrnateHeight - 0.56, 0}).toPoint()).alpha();
        };
        QVERIFY(alphaBelow(Qt::red) > 60);
        QCOMPARE(alphaBelow({255, 0, 0, 200}), 0);
    }

    void aFloorOrnateKeepsItsTopToTheNorth()
    {
        const Workshop shop(quartered());
        for (const ViewCell cell : {cellAhead, ViewCell{1, 1}, ViewCell{3, 1}}) {
            const ViewPoint centre = centreOf(cell);
            QList<ViewPoint> points;
            for (const QPointF way : {QPointF(-1, -1), {1, -1}, {-1, 1}, {1, 1}})
                points.append({centre.x + 0.4 * way.x(), 0, centre.z + 0.4 * way.y()});
            QStringList seen;
            for (const Direction facing : allDirections) {
                const Hall hall = shop.hall(facing).tile(cell, "Ground", {{"Ornate", QString("Own")}});
                seen << coloursAt(firstEntry(hall, cell, DrawKind::FloorOrnate), points);
            }
            QCOMPARE(seen, QStringList({"RGBY", "GYRB", "YBGR", "BRYG"}));
        }
    }

    void aGratingsLookFillsItsFace()
    {
        const Workshop shop(quartered());
        const DrawEntry bars = firstEntry(shop.hall().face(cellAhead, 1, "Bars"), cellAhead, DrawKind::WallFitting);
        QCOMPARE(coloursAt(bars, aroundOnFace(cellAhead, 1, wallHeight / 2, 1.5, 1)), "RGBY");
    }

    void aSplitLeafCarriesHalfOfItsOrnateEachWay()
    {
        const Workshop shop(quartered());
        const QString own = "Own";
        const Hall hall =
            shop.hall().door(cellAhead, {{"Type", own}, {"Ornate", own}, {"isHorizontal", true}, {"pos", 50}});
        const double z = centreOf(cellAhead).z;
        for (const DrawKind kind : {DrawKind::Door, DrawKind::DoorOrnate}) {
            const DrawList halves = entriesOf(hall.drawList(), cellAhead, kind);
            QCOMPARE(halves.size(), 2u);
            QCOMPARE(coloursAt(halves[0], {{-0.6, 1.4, z}, {-0.6, 0.9, z}}), "RB");
            QCOMPARE(coloursAt(halves[1], {{0.6, 1.4, z}, {0.6, 0.9, z}}), "GY");
            QVERIFY(!halves[0].isSolidAt(project({-0.4, 1.3, z}).toPoint()));
        }
    }

    void anyFormOfPictureWorks_data()
    {
        QTest::addColumn<QImage>("picture");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("format");
        const QColor grey(153, 153, 153);
        const auto row = [&](const char* name, QSize size, QImage::Format form, const char* file, const char* format) {
            QTest::newRow(name) << plain(size, grey).convertToFormat(form) << QString(file) << QByteArray(format);
        };
        row("one pixel", {1, 1}, QImage::Format_ARGB32, "own.png", "PNG");
        row("indexed", {9, 7}, QImage::Format_Indexed8, "own.png", "PNG");
        row("grey", {33, 31}, QImage::Format_Grayscale8, "own.png", "PNG");
        row("grey, 16 bits", {33, 31}, QImage::Format_Grayscale16, "own.png", "PNG");
        row("colour, 16 bits", {33, 31}, QImage::Format_RGBA64, "own@2x.png", "PNG");
        row("large JPEG", {1500, 1200}, QImage::Format_RGB32, "own.jpg", "JPEG");
        row("misnamed JPEG", {20, 20}, QImage::Format_RGB32, "own.png", "JPEG");
    }

    void anyFormOfPictureWorks()
    {
        QFETCH(const QImage, picture);
        QFETCH(const QString, file);
        QFETCH(const QByteArray, format);
        const Workshop shop(picture, file, format);
        const ViewCell cell{2, 1};
        const DrawList list =
            shop.hall().door(cell, {{"Type", QString("Own")}}).face(cellAhead, 3, "Simple", "Own").drawList();
        for (const auto& [where, kind] :
             {std::pair{cellAhead, DrawKind::Wall}, {cellAhead, DrawKind::WallOrnate}, {cell, DrawKind::Door}}) {
            const DrawEntry entry = entriesOf(list, where, kind).at(0);
            const QColor colour = pixelOf(entry, entry.rect.center());
            QVERIFY2(std::abs(colour.red() - 146) < 12 && colour.alpha() == 255, qPrintable(colour.name()));
        }
    }

    void aSliverOfAPictureWorks()
    {
        for (const QSize size : {QSize(3000, 1), QSize(1, 3000)}) {
            const Workshop shop(plain(size, Qt::red));
            const Hall hall =
                shop.hall().face(cellAhead, 3, "Simple", "Own").tile(cellAhead, "Ground", {{"Ornate", QString("Own")}});
            QCOMPARE(coloursAt(firstEntry(hall, cellAhead, DrawKind::Wall), aroundOnFace(cellAhead, 3, 1.1, 1, 0.5)),
                     "RRRR");
        }
    }

    void timedFramesAnimateAndEachIsMadeOnce()
    {
        const Workshop shop(quartered());
        shop.addSheet(quartered(), R"({"name": "own", "frames": [{"x": 0, "y": 0, "w": 32, "h": 32, "t": 1},)"
                                   R"({"x": 32, "y": 0, "w": 32, "h": 32, "t": 3}]})");
        const Hall hall = shop.hall().face(cellAhead, 1, "Simple", "Own");
        for (const DrawKind kind : {DrawKind::Wall, DrawKind::WallOrnate}) {
            QString seen;
            QSet<qint64> made;
            for (int tick = 0; tick < 8; ++tick) {
                const DrawEntry entry = entriesOf(hall.drawList(tick), cellAhead, kind).at(0);
                seen += coloursAt(entry, aroundOnFace(cellAhead, 1, 1.2, 0, 0)).front();
                made << entry.image.cacheKey();
            }
            QVERIFY2(seen.contains("RGGGR"), qPrintable(seen));
            QCOMPARE(made.size(), 2);
        }
    }
};

const Registered<FlatArtTest> flatArtTest;

} // namespace dm::test

#include "FlatArtTest.moc"
