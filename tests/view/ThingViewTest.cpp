#include "game/view/table/Layout.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QTest>

namespace dm::test {
namespace {

DrawEntry wordsOn(ViewCell cell, int side, const QString& text)
{
    return firstEntry(Hall().fitting(cell, side, "Inscription", {{"Text", text}}), cell, DrawKind::Inscription);
}

/// The box around the pixels that are mostly covered.
QRect inkOf(const QImage& image)
{
    QRect ink;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) > 100)
                ink |= QRect(x, y, 1, 1);
        }
    }
    return ink;
}

/// Every face of which the middle is in sight, as a cell and turns to the right.
QList<std::pair<ViewCell, int>> facesInSight()
{
    const ViewTable table = layout::projectTable();
    QList<std::pair<ViewCell, int>> faces;
    for (const auto& [slot, side] : {std::pair{Slot::FrontOrnate, 0}, {Slot::RightOrnate, 1}, {Slot::LeftOrnate, 3}}) {
        for (const ViewCell cell : cellsWith(slot)) {
            if (QRect({}, viewSize).contains(table.piece(cell, slot)->box.center()))
                faces.append({cell, side});
        }
    }
    return faces;
}

bool hasInk(const DrawEntry& entry, QPoint point)
{
    return entry.rect.contains(point) && qAlpha(entry.image.pixel(point - entry.rect.topLeft())) > 0;
}

} // namespace

/// Words, items, missiles, decorations and outlines.
class ThingViewTest : public QObject {
    Q_OBJECT

private slots:
    void wordsLieWithinTheirTabletOnEveryFace()
    {
        for (const auto& [cell, side] : facesInSight()) {
            const DrawList list = Hall().fitting(cell, side, "Inscription", {{"Text", QString("HALT")}}).drawList();
            const DrawEntry words = entriesOf(list, cell, DrawKind::Inscription).at(0);
            QVERIFY(!words.flipped);
            QVERIFY(!inkOf(words.image).isEmpty());
            QVERIFY(entriesOf(list, cell, DrawKind::WallFitting).at(0).rect.contains(words.rect));
            QCOMPARE(entryAt(list, words.rect.center())->kind, DrawKind::WallFitting);
        }
    }

    void everyScriptHasLettersOfItsOwn_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::newRow("Latin") << "ą" << "ß";
        QTest::newRow("Cyrillic") << "Ж" << "Я";
        QTest::newRow("Greek") << "Ω" << "Ψ";
        QTest::newRow("Hebrew") << "א" << "ש";
        QTest::newRow("Arabic") << "ب" << "ع";
        QTest::newRow("Han") << "門" << "水";
        QTest::newRow("Hangul") << "문" << "길";
    }

    /// Letters that no font has would both be the same box.
    void everyScriptHasLettersOfItsOwn()
    {
        QFETCH(const QString, one);
        QFETCH(const QString, other);
        QVERIFY(wordsOn(partyCell, 0, one).image != wordsOn(partyCell, 0, other).image);
    }

    void longWordsAndTextsShrinkToFit()
    {
        for (const QString& text :
             {QString("Turn back now. ").repeated(20), QString(90, 'W'), QString("I\n").repeated(9)}) {
            const QImage words = wordsOn(partyCell, 0, text).image;
            QVERIFY(words.rect().adjusted(1, 1, -1, -1).contains(inkOf(words)));
        }
    }

    void aDisabledInscriptionIsBlank()
    {
        Hall hall;
        hall.fitting(partyCell, 0, "Inscription", {{"Text", QString("HALT")}, {"isEnabled", false}});
        QCOMPARE(entriesOf(hall.drawList(), partyCell, DrawKind::WallFitting).size(), 1U);
        QVERIFY(entriesOf(hall.drawList(), partyCell, DrawKind::Inscription).empty());
    }

    void itemsLieInTheirAlcoveOnEveryFace()
    {
        for (const auto& [cell, side] : facesInSight()) {
            const Hall hall = Hall().alcove(cell, side, {"Sword", "Gold Key"});
            const DrawList list = hall.drawList();
            const DrawList items = entriesOf(list, cell, DrawKind::Item);
            QCOMPARE(items.size(), 2U);
            QCOMPARE(items.back().type, "Gold Key");
            for (const DrawEntry& item : items) {
                QVERIFY(entriesOf(list, cell, DrawKind::WallFitting).at(0).rect.contains(item.rect.center()));
                QVERIFY(item.spot() == Spot::inAlcove({{0, hall.tileOf(cell)}, hall.faceOf(cell, side).side}));
            }
        }
    }

    void aSconceBurnsWhileItHoldsATorchEvenBeforePlayBegins()
    {
        const auto lookWith = [](const QStringList& items) {
            return firstEntry(Hall().alcove(partyCell, 0, items).face(partyCell, 0, "Sconce"), partyCell,
                              DrawKind::WallFitting)
                .sprite;
        };
        QCOMPARE(lookWith({}), "Sconce_Empty/front0");
        QCOMPARE(lookWith({"Torch"}), "Sconce_Lit/front0");
    }

    void aPileShowsEachOfItsItemsWithTheLastOnTop()
    {
        Hall hall;
        for (int count = 0; count < 5; ++count)
            hall.item(partyCell, Corner::NorthWest, "Gold Coin");
        const DrawList list = hall.drawList();
        const DrawList pile = entriesOf(list, partyCell, DrawKind::Item);
        QCOMPARE(pile.size(), 5U);
        QVERIFY(std::ranges::is_sorted(pile, {}, &DrawEntry::serial));
        QSet<int> showing;
        for (int y = 200; y < viewSize.height(); ++y) {
            for (int x = 100; x < viewSize.width() / 2; ++x) {
                if (const DrawEntry* entry = entryAt(list, {x, y}); entry && entry->kind == DrawKind::Item)
                    showing.insert(entry->serial);
            }
        }
        QCOMPARE(showing.size(), 5);
    }

    void aMissileKeepsToItsLaneAndShrinksAsItGoes()
    {
        for (const Direction facing : allDirections) {
            QRect last(0, 0, 200, 200);
            for (int row = 2; row >= 0; --row) {
                for (const Corner corner : {behindLeft(facing), aheadLeft(facing)}) {
                    const ViewCell cell{2, row};
                    const QRect now =
                        firstEntry(Hall(facing).missile(cell, corner, facing, "Stone"), cell, DrawKind::Missile).rect;
                    QVERIFY(now.right() < viewSize.width() / 2);
                    QVERIFY(now.center().x() > last.center().x());
                    QVERIFY(now.width() <= last.width());
                    last = now;
                }
            }
            const Hall right = Hall(facing).missile(cellAhead, aheadRight(facing), opposite(facing), "Stone");
            QVERIFY(firstEntry(right, cellAhead, DrawKind::Missile).rect.left() > viewSize.width() / 2);
        }
    }

    void aMissileMovesBetweenCornersAboveItsShadow()
    {
        const auto at = [](int age) {
            return Hall().missile(cellAhead, Corner::SouthWest, Direction::East, "Dart", age);
        };
        const QRect dart = firstEntry(at(0), cellAhead, DrawKind::Missile).rect;
        QVERIFY(firstEntry(at(1), cellAhead, DrawKind::Missile).rect.left() > dart.left());
        const QRect shadow = firstEntry(at(0), cellAhead, DrawKind::Shadow).rect;
        QVERIFY(shadow.top() > dart.bottom());
        QVERIFY(std::abs(shadow.center().x() - dart.center().x()) < 6);
    }

    void aWallDecorationMovesToThePixel()
    {
        const auto rectAt = [](int x, int y) {
            Hall hall;
            hall.face(partyCell, 0, "Simple").device(partyCell, "Wall Decoration", {{"X", x}, {"Y", y}});
            return firstEntry(hall, partyCell, DrawKind::WallOrnate).rect;
        };
        const QRect onGrid =
            firstEntry(Hall().face(partyCell, 0, "Simple", "War Banner"), partyCell, DrawKind::WallOrnate).rect;
        for (const QPoint offset : {QPoint(0, 0), {1, 0}, {0, -1}, {-77, 23}})
            QCOMPARE(rectAt(offset.x(), offset.y()), onGrid.translated(offset));
    }

    void aFloorDecorationKeepsItsPlaceAsThePartyTurns()
    {
        const auto eastward = [](Direction facing, int x) {
            const Hall hall = Hall(facing).device(cellAhead, "Floor Decoration", {{"X", x}});
            return firstEntry(hall, cellAhead, DrawKind::FloorOrnate).rect.center();
        };
        const auto shift = [&](Direction facing) { return eastward(facing, 60) - eastward(facing, 0); };
        QVERIFY(shift(Direction::North).x() > 40);
        QVERIFY(shift(Direction::South).x() < -40);
        QVERIFY(shift(Direction::East).y() < -5);
        QVERIFY(shift(Direction::West).y() > 5);
    }

    void aDecorationOffTheGridIsAnimatedAndCanBeDisabled()
    {
        const auto torch = [](bool isEnabled) {
            return Hall()
                .face(cellAhead, 0, "Simple")
                .device(cellAhead, "Wall Decoration",
                        {{"Ornate", QString("Wall Torch")}, {"X", 90}, {"isEnabled", isEnabled}});
        };
        QVERIFY(entriesOf(torch(true).drawList(0), cellAhead, DrawKind::Glow).at(0).image !=
                entriesOf(torch(true).drawList(3), cellAhead, DrawKind::Glow).at(0).image);
        QCOMPARE(pixelsChanged(torch(false).drawList(), Hall().face(cellAhead, 0, "Simple").drawList()), 0);
    }

    void oneOutlineRingsTheWholeThingAndNothingElse()
    {
        Hall hall;
        hall.item(partyCell, Corner::NorthWest, "Sword").item(partyCell, Corner::NorthWest, "Iron Key");
        DrawList list = hall.drawList();
        const DrawEntry key = entriesOf(list, partyCell, DrawKind::Item).back();
        addOutline(list, key);
        const DrawList outlines = entriesOf(list, partyCell, DrawKind::Outline);
        QCOMPARE(outlines.size(), 1U);

        const DrawEntry& outline = outlines[0];
        for (int y = outline.rect.top(); y <= outline.rect.bottom(); ++y) {
            QList<int> body;
            for (int x = outline.rect.left(); x <= outline.rect.right(); ++x) {
                if (key.isSolidAt({x, y}))
                    body << x;
                const bool isBeside = key.isSolidAt({x - 1, y}) || key.isSolidAt({x + 1, y}) ||
                                      key.isSolidAt({x, y - 1}) || key.isSolidAt({x, y + 1});
                QVERIFY(!hasInk(outline, {x, y}) || (isBeside && !key.isSolidAt({x, y})));
            }
            QVERIFY(body.isEmpty() ||
                    (hasInk(outline, {body.first() - 1, y}) && hasInk(outline, {body.last() + 1, y})));
        }
    }

    void anOutlineTakesInAFlame()
    {
        Hall hall;
        hall.alcove(partyCell, 0, {"Torch"}).face(partyCell, 0, "Sconce");
        DrawList list = hall.drawList();
        const DrawEntry sconce = entriesOf(list, partyCell, DrawKind::WallFitting).at(0);
        addOutline(list, sconce);
        const DrawEntry outline = entriesOf(list, partyCell, DrawKind::Outline).at(0);
        QVERIFY(outline.rect.top() + inkOf(outline.image).top() < sconce.rect.top());
    }
};

const Registered<ThingViewTest> thingViewTest;

} // namespace dm::test

#include "ThingViewTest.moc"
