#include "editor/ui/panels/Preview.h"
#include "editor/tools/Decorations.h"
#include "editor/tools/preview/Vicinity.h"
#include "tests/editor/TwoLevels.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

namespace dm::test {

/// The first-person preview: what it shows, and selecting and moving things in it.
class PreviewTest : public WindowFixture {
    Q_OBJECT

    /// A point of the preview at which such an entry shows.
    QPoint shownAt(DrawKind kind, const QString& type = {}) const
    {
        const DrawList list = viewBeforePlay(*m_workspace->renderer, document().dungeon(), m_workspace->camera.pose());
        const QRectF frame = find<Preview>("preview")->frame();
        const auto shows = [&](QPoint pixel) {
            const DrawEntry* entry = entryAt(list, pixel);
            return entry && entry->kind == kind && (type.isEmpty() || entry->type == type);
        };
        const auto isAmid = [&](QPoint pixel) {
            return std::ranges::all_of(std::array{QPoint(), QPoint(-2, -2), QPoint(2, -2), QPoint(-2, 2), QPoint(2, 2),
                                                  QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)},
                                       [&](QPoint step) { return shows(pixel + step); });
        };
        for (int y = 0; y < viewSize.height(); y += 2) {
            for (int x = 0; x < viewSize.width(); x += 2) {
                if (isAmid({x, y}))
                    return (frame.topLeft() + QPointF(x, y) * frame.width() / viewSize.width()).toPoint();
            }
        }
        return {};
    }

private slots:
    void itFollowsEditsAndTheCamera()
    {
        auto* preview = find<QWidget>("preview");
        const QImage before = preview->grab().toImage();
        QVERIFY(!before.isNull());
        digSomething();
        QTRY_VERIFY(preview->grab().toImage() != before);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(preview->grab().toImage(), before);
        press(Qt::Key_Y, Qt::ControlModifier);
        QTRY_VERIFY(preview->grab().toImage() != before);

        const QImage beforeStep = preview->grab().toImage();
        press(Qt::Key_Up);
        QTRY_VERIFY(preview->grab().toImage() != beforeStep);
        press(Qt::Key_Left);
        QCOMPARE(m_workspace->camera.pose(), (Pose{{0, {1, 0}}, Direction::North}));
    }

    void aVicinityLooksAsTheWholeDungeonDoes()
    {
        const Dungeon dungeon = *loadDungeon(dataFolder() + "/dungeons/moonwell.dungeon", builtInCatalogs());
        const World whole(dungeon);
        const auto viewOf = [this](const World& world, Pose pose) {
            GameState state = world.newGame(pose, {});
            const DrawList list = m_workspace->renderer->drawList(world, state);
            // A monster sways by its number among all, so those are only counted.
            state.monsters = {};
            return std::pair(paintView(m_workspace->renderer->drawList(world, state)),
                             std::ranges::count(list, DrawKind::Monster, &DrawEntry::kind));
        };
        const QList<Part> parts = partsOf(dungeon);
        for (qsizetype index = 0; index < parts.size(); index += parts.size() / 24) {
            const Pose pose{parts[index].place, turned(Direction::North, static_cast<int>(index / 3))};
            if (!dungeon.isRock(pose.place))
                QCOMPARE(viewOf(World(vicinityOf(dungeon, pose.place)), pose), viewOf(whole, pose));
        }
    }

    void aMirrorWithNoNameHoldsWhomItDoesInPlay()
    {
        // There are more of them than champions, and the last takes one whom the first would have had.
        const Catalog<ChampionType>& champions = builtInCatalogs().champions;
        const int count = static_cast<int>(champions.types().size()) + 12;
        QByteArray mirrors = "<wall x='0' y='0' side='south' type='Portrait'/>";
        for (int x = 0; x < count; ++x) {
            const QString name = x + 1 == count ? champions.types().first().name : QString();
            mirrors +=
                QString("<wall x='%1' y='0' side='north' type='Portrait'><param name='Champion'>%2</param></wall>")
                    .arg(x)
                    .arg(name)
                    .toUtf8();
        }
        const QByteArray edge = QByteArray("+-").repeated(count) + '+';
        const Dungeon dungeon = dungeonOf({edge, QByteArray("|.").repeated(count) + '|', edge}, mirrors);
        const auto championAt = [](const World& world, int x) {
            const int mirror = world.authoredAt({{0, {x, 0}}, Direction::North}).value_or(0);
            return world.mechanisms()[mirror].as<Portrait>()->champion;
        };
        const World whole(dungeon);
        for (int x = 0; x < count; ++x) {
            const Dungeon near = vicinityOf(dungeon, {0, {x, 0}});
            QVERIFY(near.levels.first() != dungeon.levels.first());
            QCOMPARE(championAt(World(near), x), championAt(whole, x));
        }
    }

    void aClickSelectsAndLeavesTheCamera()
    {
        openEditor(twoLevels("<item x='0' y='0' corner='se' type='Chest'/><wall x='0' y='0' side='west' type='Button'/>"
                             "<monster x='0' y='0' type='Skeleton'/>"));
        const Pose pose = m_workspace->camera.pose();
        for (const auto& [kind, type] :
             {std::pair(DrawKind::Item, "Chest"), {DrawKind::WallFitting, "Button"}, {DrawKind::Monster, "Skeleton"}}) {
            QTest::mouseClick(find<Preview>("preview"), Qt::LeftButton, {}, shownAt(kind));
            QVERIFY2(document().selectedObject(), type);
            QCOMPARE(typeOf(document().dungeon(), document().selectedObject().value_or(ObjectRef())).name, type);
            QCOMPARE(m_workspace->camera.pose(), pose);
        }
    }

    void aDecorationStaysUnderThePointer_data()
    {
        QTest::addColumn<QByteArray>("device");
        QTest::addColumn<Direction>("facing");
        QTest::addColumn<QPoint>("signs");
        const QByteArray onWall = "<device x='0' y='0' type='Wall Decoration'><param name='Side'>west</param></device>";
        QTest::newRow("wall ahead") << onWall << Direction::West << QPoint(1, 1);
        QTest::newRow("wall at the side") << onWall << Direction::North << QPoint(1, 1);
        QTest::newRow("floor") << QByteArray("<device x='0' y='0' type='Floor Decoration'/>") << Direction::West
                               << QPoint(1, -1);
    }

    void aDecorationStaysUnderThePointer()
    {
        QFETCH(const QByteArray, device);
        QFETCH(const Direction, facing);
        QFETCH(const QPoint, signs);
        Dungeon dungeon = twoLevels(device);
        dungeon.start = {Place().moved(opposite(facing)), facing};
        openEditor(dungeon);
        auto* preview = find<Preview>("preview");
        const DrawKind kind = device.contains("Wall") ? DrawKind::WallOrnate : DrawKind::FloorOrnate;
        const QPoint from = shownAt(kind);
        const QPoint way(10, 6);
        QTest::mousePress(preview, Qt::LeftButton, {}, from);
        QTest::mouseMove(preview, from + way / 2);
        QTest::mouseMove(preview, from + way);
        QTest::mouseRelease(preview, Qt::LeftButton, {}, from + way);
        QCOMPARE(document().history().count(), 1);
        QVERIFY(selected().number(u"X") * signs.x() > 0 && selected().number(u"Y") * signs.y() > 0);
        const DrawList list = viewBeforePlay(*m_workspace->renderer, document().dungeon(), dungeon.start);
        const DrawList old = viewBeforePlay(*m_workspace->renderer, dungeon, dungeon.start);
        const QPointF moved = std::ranges::find(list, kind, &DrawEntry::kind)->rect.center() -
                              std::ranges::find(old, kind, &DrawEntry::kind)->rect.center();
        QVERIFY((moved * preview->frame().width() / viewSize.width() - way).manhattanLength() < 7);

        const int x = selected().number(u"X");
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(selected().number(u"X"), x - 1);
    }

    void aDecorationThatIsDeletedIsNoLongerHeld()
    {
        Dungeon dungeon = twoLevels("<device x='0' y='0' type='Floor Decoration'/>");
        dungeon.start = {{0, {1, 0}}, Direction::West};
        openEditor(dungeon);
        auto* preview = find<Preview>("preview");
        const QPoint from = shownAt(DrawKind::FloorOrnate);
        QTest::mousePress(preview, Qt::LeftButton, {}, from);
        press(Qt::Key_Delete);
        QTest::mouseMove(preview, from + QPoint(10, 6));
        QTest::mouseRelease(preview, Qt::LeftButton, {}, from + QPoint(10, 6));
        QVERIFY(thingsAt(document().dungeon(), {}).devices.isEmpty());
        QCOMPARE(document().history().count(), 1);
    }

    void aDecorationGoesOnAlongItsWallAndNoFarther()
    {
        Document edited(twoLevels("<device x='0' y='0' type='Wall Decoration'/>"));
        Transaction edit(edited, {});
        for (const auto& [pixels, tile, x] : {std::tuple(200, 1, -120), {5000, 3, 160}}) {
            shiftDecoration(edit, edit.selectedObject().value_or(deviceAt(0, 0)), {pixels, 500});
            QCOMPARE(edit.selectedObject(), deviceAt(tile, 0));
            QCOMPARE(settingsOf(edit.dungeon(), deviceAt(tile, 0)).number(u"X"), x);
            QVERIFY(bytesOf(edit.dungeon()).contains(R"("Y">111<)"));
        }
    }
};

const Registered<PreviewTest> previewTest;

} // namespace dm::test

#include "PreviewTest.moc"
