#include "game/rules/combat/Magic.h"
#include "game/ui/party/PartyControls.h"
#include "tests/game/ui/party/SheetTable.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QTest>

namespace dm::test {
namespace {

using namespace sheet;

int countWithContents(const ItemState& item)
{
    return 1 + static_cast<int>(item.contents.size());
}

int itemsOf(const GameState& state)
{
    int count = state.itemsSpent + (state.party.hand ? countWithContents(*state.party.hand) : 0);
    for (const Champion& champion : state.party.champions) {
        for (const ItemState& item : champion.gear)
            count += countWithContents(item);
    }
    return count;
}

Dungeon hallOfMirrors()
{
    return sketch::wall({0, 1}, "east", "Portrait", {}, "Champion=Fennet").dungeon();
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

private slots:
    void clicksMoveAnItemThroughTheHand()
    {
        SheetTable table;
        table.click(socketOf(GearSlot::Main));
        QCOMPARE(table.hand(), "Sword");
        table.click(socketOf(GearSlot::Head));
        QCOMPARE(table.hand(), "Sword");
        table.click(socketOf(GearSlot::Pack9));
        QCOMPARE(table.in(GearSlot::Pack9), "Sword");
        QCOMPARE(table.hand(), "");
    }

    void aDragExchangesOrGoesBack()
    {
        SheetTable table;
        table.give(GearSlot::Pack1, "Mace");
        table.drag(socketOf(GearSlot::Pack1), socketOf(GearSlot::Main));
        QCOMPARE(table.in(GearSlot::Main), "Mace");
        QCOMPARE(table.in(GearSlot::Pack1), "Sword");
        table.drag(socketOf(GearSlot::Pack1), socketOf(GearSlot::Feet));
        QCOMPARE(table.in(GearSlot::Pack1), "Sword");
        QCOMPARE(table.hand(), "");
        QVERIFY(table.sheet.press(middleOf(socketOf(GearSlot::Pack1)), Qt::LeftButton));
        QVERIFY(table.sheet.release({screen::size.width() - 1, 0}));
    }

    void ordersWaitInTurnForABusyParty()
    {
        SheetTable table;
        perform(table.world, table.state, {Verb::Forward});
        table.drag(socketOf(GearSlot::Main), socketOf(GearSlot::Pack3));
        table.drag(socketOf(GearSlot::Pack3), championTab(wizard));
        QCOMPARE(table.in(GearSlot::Main), "Sword");
        passTime(table.world, table.state, stepTicks);
        table.serve();
        QVERIFY(table.has(wizard, "Sword"));
        QVERIFY(!table.has(knight, "Sword"));
    }

    void aHeldKeyDoesNotStarveAnOrder()
    {
        const Dungeon dungeon = sketch::Sketch().dungeon();
        Playthrough play(Game::trialOf(dungeon, dungeon.start));
        PartyControls controls(play);
        controls.sheet().open(SheetPage::Pack);
        play.hold(1, Verb::Forward);
        for (int tick = 0; tick < 5 * stepTicks; ++tick) {
            if (tick == 3 * stepTicks)
                controls.sheet().press(middleOf(socketOf(GearSlot::Main)), Qt::LeftButton);
            play.tick();
            controls.tick();
        }
        QVERIFY(play.state().party.busyTicks > 0);
        QVERIFY(play.state().party.hand);
    }

    void aRightClickOrTheStatueUsesAnItem()
    {
        SheetTable table;
        table.champion().food = 100;
        table.give(GearSlot::Pack1, "Great Helm");
        table.give(GearSlot::Pack2, "Cheese");
        table.rightClick(socketOf(GearSlot::Pack1));
        QCOMPARE(table.in(GearSlot::Head), "Great Helm");
        table.drag(socketOf(GearSlot::Pack2), statue);
        QCOMPARE(table.champion().food, 100 + table.catalogs().items.find(u"Cheese")->benefit.value_or(Benefit()).food);
        QVERIFY(!table.has(knight, "Cheese"));
    }

    void aContainerOpensInPlace()
    {
        SheetTable table;
        const ItemState apple = table.make("Apple");
        table.give(GearSlot::Pack1, "Chest").contents = {apple};
        table.rightClick(socketOf(GearSlot::Pack1));
        table.click(socketOf(GearSlot::Main), Qt::ShiftModifier);
        QCOMPARE(table.nameOf(itemIn(table.state.party, {knight, GearSlot::Pack1, 1})), "Sword");
        table.drag(socketIn(tray, 1, 0), socketOf(GearSlot::Pack5));
        QCOMPARE(table.in(GearSlot::Pack5), "Apple");
        table.rightClick(socketOf(GearSlot::Pack1));
        table.click(socketIn(tray, 1, 0));
        QCOMPARE(table.hand(), "");
    }

    void anOverfullChestGivesUpEverything()
    {
        SheetTable table;
        QList<ItemState> contents;
        while (contents.size() < 10)
            contents << table.make("Apple");
        table.give(GearSlot::Pack1, "Chest").contents = contents;
        table.rightClick(socketOf(GearSlot::Pack1));
        for (const ItemState& apple : std::as_const(contents)) {
            table.click(socketIn(tray, 1, 0));
            QCOMPARE(std::exchange(table.state.party.hand, std::nullopt).value_or(ItemState()).serial, apple.serial);
        }
    }

    void anOrderBehindABufferedStepStaysInSight()
    {
        SheetTable table;
        perform(table.world, table.state, {Verb::Forward});
        table.queue.add({Verb::Forward});
        table.drag(socketOf(GearSlot::Main), socketOf(GearSlot::Pack3));
        for (int tick = 0; tick < 2 * stepTicks; ++tick) {
            QCOMPARE(table.in(GearSlot::Main), "Sword");
            QVERIFY(table.tooltip().startsWith("Sword"));
            passTime(table.world, table.state);
            table.serve();
        }
        QCOMPARE(table.in(GearSlot::Pack3), "Sword");
    }

    void itFollowsAChampionWhoChangesPlaces()
    {
        SheetTable table;
        perform(table.world, table.state, {Verb::Forward});
        table.queue.add(Command::rank(knight, wizard));
        table.click(socketOf(GearSlot::Main));
        QCOMPARE(table.sheet.champion(), knight);
        passTime(table.world, table.state, stepTicks);
        table.serve();
        QCOMPARE(table.sheet.champion(), wizard);
        QCOMPARE(table.hand(), "Sword");
    }

    void aScrollUnrollsAndTeaches()
    {
        SheetTable table;
        const SpellId haste = table.catalogs().spells.idOf(u"Haste").value_or(SpellId());
        table.give(GearSlot::Pack1, "Scroll").spell = haste;
        table.rightClick(socketOf(GearSlot::Pack1));
        QVERIFY(table.state.party.book.contains(haste));
        table.click(socketOf(GearSlot::Pack1));
        QCOMPARE(table.hand(), "");
        table.click(socketOf(GearSlot::Pack1));
        QCOMPARE(table.hand(), "Scroll");
    }

    void theDeadGiveAndDoNotTake()
    {
        SheetTable table;
        table.champion().health = 0;
        table.click(socketOf(GearSlot::Main), Qt::ShiftModifier);
        QVERIFY(table.has(delver, "Sword"));
        table.click(socketOf(GearSlot::Off));
        table.click(socketOf(GearSlot::Pack1));
        QCOMPARE(table.hand(), "Round Shield");
    }

    void keysTakeGiveAndUse()
    {
        SheetTable table;
        table.give(GearSlot::Pack1, "Great Helm");
        table.give(GearSlot::Pack2, "Flail");
        table.type({Qt::Key_Right});
        QVERIFY(table.tooltip().startsWith("Great Helm"));
        table.type({Qt::Key_Space, Qt::Key_Right, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Backspace});
        QCOMPARE(table.in(GearSlot::Head), "Great Helm");
        QVERIFY(table.has(delver, "Flail"));
        QVERIFY(!table.sheet.press(QKeyEvent(QEvent::KeyPress, Qt::Key_W, {})));
        table.type({Qt::Key_Escape});
        QVERIFY(!table.sheet.isOpen());
    }

    void arrowsReachEveryStop()
    {
        SheetTable table;
        const int chest = table.give(GearSlot::Pack1, "Chest").serial;
        for (const auto& [addPage, container] :
             {std::pair(&addPackPage, 0), {&addPackPage, chest}, {&addNumbersPage, 0}}) {
            Desk desk{.world = table.world, .state = table.state, .container = container};
            const auto faceAt = [&, add = addPage](QPoint cursor) {
                Face face(cursor);
                add(face, desk);
                addLintel(face, desk);
                return face;
            };
            QList<QRect> reached{faceAt({}).firstStop};
            for (qsizetype next = 0; next < reached.size(); ++next) {
                const Face face = faceAt(reached[next].center());
                for (const QPoint direction : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                    const QPoint landing = face.neighbour(direction).value_or(reached[next].center());
                    const auto isThere = [&](const QRect& stop) { return stop.contains(landing); };
                    if (std::ranges::none_of(reached, isThere))
                        reached << *std::ranges::find_if(face.stops(), isThere);
                }
            }
            QCOMPARE(reached.size(), faceAt({}).stops().size());
        }
    }

    void aRestingPointerCoversNoNumbers()
    {
        SheetTable table(hallOfMirrors());
        table.sheet.open(SheetPage::Candidate);
        const QPoint onMana = screen::view.topLeft() + QPoint(190, 91);
        table.sheet.pointAt(onMana);
        QVERIFY(!table.sheet.tooltip());
        table.sheet.pointAt(onMana - QPoint(20, 0));
        QVERIFY(table.sheet.tooltip());
    }

    void aCandidateIsRecruitedOrLeft()
    {
        SheetTable table(hallOfMirrors());
        QVERIFY(!table.sheet.isOpen());
        table.sheet.open(SheetPage::Candidate);
        table.type({Qt::Key_Up, Qt::Key_Right, Qt::Key_Return});
        QVERIFY(!table.sheet.isOpen());
        QVERIFY(table.state.party.champions.isEmpty());
        table.sheet.open(SheetPage::Candidate);
        table.type({Qt::Key_Return});
        QCOMPARE(table.catalogs().champions[table.champion().type].name, "Fennet");
        table.sheet.open(SheetPage::Candidate);
        QVERIFY(!table.sheet.isOpen());
    }

    void turningAwayLeavesTheCandidate()
    {
        SheetTable table(hallOfMirrors());
        table.sheet.open(SheetPage::Candidate);
        perform(table.world, table.state, {Verb::TurnLeft});
        table.serve();
        QVERIFY(!table.sheet.isOpen());
    }

    void theBookCastsAtTheChosenPower()
    {
        SheetTable table;
        const SpellId fireball = table.catalogs().spells.idOf(u"Fireball").value_or(SpellId());
        table.sheet.open(SheetPage::Book, wizard);
        table.sheet.scroll(static_cast<int>(table.state.party.book.indexOf(fireball)));
        const int mana = table.champion(wizard).mana;
        table.type({Qt::Key_Right, Qt::Key_Return});
        QVERIFY(!table.sheet.isOpen());
        QVERIFY(table.state.party.lastSpell == Incantation({fireball, 2}));
        const Description told = describeSpell(table.catalogs(), {fireball, 2}, table.champion(wizard));
        QCOMPARE(told.aside, QString("%1 mana").arg(mana - table.champion(wizard).mana));
        const DamageRange range = DamageRange::of(table.state.missiles.value(0).hit.blow);
        QVERIFY(told.toText().contains(QString("%1–%2 fire").arg(range.least).arg(range.most)));
    }

    void aSpellThatIsALittleEarlyShutsTheBook()
    {
        SheetTable table;
        table.champion(wizard).cooldown = CommandQueue::graceTicks;
        table.sheet.open(SheetPage::Book, wizard);
        table.type({Qt::Key_Return});
        QVERIFY(!table.sheet.isOpen());
        passTime(table.world, table.state, CommandQueue::graceTicks);
        table.serve();
        QVERIFY(table.state.party.lastSpell);
    }

    void aRefusedSpellLeavesTheBookOpen()
    {
        SheetTable table;
        table.champion(priest).mana = 0;
        table.sheet.open(SheetPage::Book, priest);
        table.type({Qt::Key_Return});
        QVERIFY(table.sheet.isOpen());
        QVERIFY(!table.state.party.lastSpell);
    }

    void randomInputLosesNothing()
    {
        constexpr std::array keys{Qt::Key_Up,    Qt::Key_Down,      Qt::Key_Left, Qt::Key_Right,   Qt::Key_Return,
                                  Qt::Key_Space, Qt::Key_Backspace, Qt::Key_Tab,  Qt::Key_PageDown};
        SheetTable table;
        table.give(GearSlot::Pack1, "Sack");
        table.give(GearSlot::Pack2, "Chest");
        table.champion(delver).health = 0;
        const int items = itemsOf(table.state);
        QRandomGenerator random(7);
        const auto anywhere = [&] {
            if (random.bounded(3) > 0)
                return socketOf(static_cast<GearSlot>(random.bounded(27)));
            const int x = random.bounded(whole.width());
            return QRect(x, random.bounded(whole.height()), 1, 1);
        };
        for (int turn = 0; turn < 300; ++turn) {
            if (turn % 5 == 0)
                table.sheet.open(SheetPage::Pack, random.bounded(4));
            const QRect from = anywhere();
            table.drag(from, anywhere(), turn % 5 == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            table.rightClick(anywhere());
            table.type({keys[random.bounded(9U)]});
            QCOMPARE(itemsOf(table.state), items);
        }
        QVERIFY(std::ranges::count(table.events, EventKind::ItemSwapped, &Event::kind) > 30);
    }
};

const Registered<SheetTest> sheetTest;

} // namespace dm::test

#include "SheetTest.moc"
