#include "common/art/ArtLibrary.h"
#include "game/rules/combat/Magic.h"
#include "game/rules/party/Inventory.h"
#include "game/ui/party/PartyControls.h"
#include "game/ui/sheet/pages/Pages.h"
#include "game/view/table/ScreenLayout.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

namespace dm::test {
namespace {

using namespace sheet;

constexpr int knight = 0;
constexpr int delver = 1;
constexpr int priest = 2;
constexpr int wizard = 3;

QPoint middleOf(const QRect& box)
{
    return box.center() + screen::view.topLeft();
}

/// A game with its sheet open, served as a window serves it.
struct Table {
    World world;
    GameState state;
    PartySheet sheet;
    Events events;

    explicit Table(const Dungeon& dungeon = sketch::Sketch().dungeon())
        : world(dungeon), state(world.newGame()), sheet(world, state)
    {
        beginGame(world, state);
        sheet.open(SheetPage::Pack);
    }

    const Catalogs& catalogs() const { return world.dungeon().catalogs; }
    Champion& champion(int who = knight) { return state.party.champions[who]; }
    ItemState make(const QString& type) { return {catalogs().items.idOf(type).value_or(ItemId()), ++state.itemsMade}; }
    ItemState& give(GearSlot slot, const QString& type) { return champion().gear[slot] = make(type); }
    QString nameOf(const ItemState* item) const { return item ? catalogs().items[item->type].name : QString(); }
    QString in(GearSlot slot, int who = knight) const { return nameOf(itemIn(state.party, {who, slot})); }
    QString hand() const { return nameOf(state.party.hand ? &*state.party.hand : nullptr); }
    bool has(int who, const QString& type) const
    {
        return findItem(state.party, who, [&](const ItemState& item) { return nameOf(&item) == type; }).has_value();
    }

    void serve()
    {
        while (const std::optional<Command> command = sheet.takeCommand())
            events += perform(world, state, *command).events;
    }
    void drag(const QRect& from, const QRect& to, Qt::KeyboardModifiers modifiers = {})
    {
        sheet.press(middleOf(from), Qt::LeftButton, modifiers);
        serve();
        sheet.pointAt(middleOf(to));
        sheet.release(middleOf(to));
        serve();
    }
    void click(const QRect& box, Qt::KeyboardModifiers modifiers = {}) { drag(box, box, modifiers); }
    void rightClick(const QRect& box)
    {
        sheet.press(middleOf(box), Qt::RightButton);
        serve();
    }
    void type(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys) {
            sheet.press(QKeyEvent(QEvent::KeyPress, key, {}));
            serve();
        }
    }
    QString tooltip() const { return sheet.tooltip().value_or(Tooltip()).description.toText(); }

    /// At twice the screen's size, and magenta where the sheet leaves it alone.
    QImage picture() const
    {
        static const ArtLibrary art(dataFolder());
        QImage small(screen::size, QImage::Format_RGB32);
        small.fill(Qt::magenta);
        QPainter smallPainter(&small);
        sheet.paintPictures(smallPainter, art);
        QImage window = small.scaled(screen::size * 2);
        QPainter painter(&window);
        sheet.paintWords(painter, ScreenFit(window.size()));
        return window;
    }
};

int countOf(const ItemState& item)
{
    return 1 + static_cast<int>(item.contents.size());
}

int itemsOf(const GameState& state)
{
    int count = state.itemsSpent + (state.party.hand ? countOf(*state.party.hand) : 0);
    for (const Champion& champion : state.party.champions) {
        for (const ItemState& item : champion.gear)
            count += countOf(item);
    }
    return count;
}

bool isBlankOutside(QImage image, const QRect& box)
{
    QImage blank = image;
    blank.fill(Qt::magenta);
    QPainter(&image).fillRect(box, Qt::magenta);
    return image == blank;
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
        Table table;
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
        Table table;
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
        Table table;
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
        Table table;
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
        Table table;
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

    void aLargeContainerHasPages()
    {
        Dungeon dungeon = sketch::Sketch().dungeon();
        ItemType trunk = *dungeon.catalogs.items.find(u"Chest");
        trunk.capacity = 20;
        dungeon.catalogs.items.put(trunk);
        Table table(dungeon);
        QList<ItemState> contents;
        while (contents.size() < 9)
            contents << table.make(contents.size() < 8 ? "Apple" : "Sapphire");
        table.give(GearSlot::Pack1, "Chest").contents = contents;
        table.rightClick(socketOf(GearSlot::Pack1));
        table.click(socketIn(tray, 5, 1));
        table.click(socketIn(tray, 1, 0));
        QCOMPARE(table.hand(), "Sapphire");
    }

    void aScrollUnrollsAndTeaches()
    {
        Table table;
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
        Table table;
        table.champion().health = 0;
        table.click(socketOf(GearSlot::Main), Qt::ShiftModifier);
        QVERIFY(table.has(delver, "Sword"));
        table.click(socketOf(GearSlot::Off));
        table.click(socketOf(GearSlot::Pack1));
        QCOMPARE(table.hand(), "Round Shield");
    }

    void keysTakeGiveAndUse()
    {
        Table table;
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
        Table table;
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

    void aCandidateIsRecruitedOrLeft()
    {
        Table table(hallOfMirrors());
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
        Table table(hallOfMirrors());
        table.sheet.open(SheetPage::Candidate);
        perform(table.world, table.state, {Verb::TurnLeft});
        table.serve();
        QVERIFY(!table.sheet.isOpen());
    }

    void theBookCastsAtTheChosenPower()
    {
        Table table;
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

    void aRefusedSpellLeavesTheBookOpen()
    {
        Table table;
        table.champion(priest).mana = 0;
        table.sheet.open(SheetPage::Book, priest);
        table.type({Qt::Key_Return});
        QVERIFY(table.sheet.isOpen());
        QVERIFY(!table.state.party.lastSpell);
    }

    void actionsAreToldAsTheRulesDoThem()
    {
        Table table;
        table.give(GearSlot::Quiver1, "Arrow");
        table.give(GearSlot::Quiver2, "Crossbow Bolt");
        table.give(GearSlot::Quiver3, "Stone");
        table.champion().experience.values.fill(experienceFor(5));
        table.champion().charms[Charm::Haste] = {30, 10};
        table.champion().mana = 50;
        int flown = 0;
        for (const ItemType& type : table.catalogs().items.types()) {
            const ItemState weapon = table.give(GearSlot::Main, type.name);
            const Champion before = table.champion();
            for (int number = 0; number < type.actions.size(); ++number) {
                GameState state = table.state;
                QVERIFY(!perform(table.world, state, Command::attack(knight, GearSlot::Main, number)).refusal);
                const Champion& after = state.party.champions[knight];
                QStringList facts{QString("%1 s").arg(after.cooldown / 30.0, 0, 'f', 1)};
                if (after.stamina < before.stamina)
                    facts << QString("%1 stamina").arg(before.stamina - after.stamina);
                for (const Missile& missile : std::as_const(state.missiles)) {
                    const DamageRange range = DamageRange::of(missile.hit.blow);
                    facts << QString("%1–%2").arg(range.least).arg(range.most);
                    ++flown;
                }
                for (const Description& told : {describeAction(table.catalogs(), type.actions[number], before),
                                                describeItem(table.catalogs(), weapon, &before)}) {
                    for (const QString& fact : std::as_const(facts))
                        QVERIFY2(told.toText().contains(fact), qPrintable(fact + " is not in " + told.toText()));
                }
            }
        }
        QVERIFY(flown > 10);
    }

    void itemsAreToldAsTheRulesUseThem()
    {
        Table table;
        table.champion().health = 1;
        table.give(GearSlot::Pack1, "Healing Potion").power = 3;
        table.give(GearSlot::Pack2, "Mail Shirt");
        table.sheet.pointAt(middleOf(socketOf(GearSlot::Pack1)));
        const QString potion = table.tooltip();
        table.rightClick(socketOf(GearSlot::Pack1));
        QVERIFY2(potion.contains(QString("Health +%1").arg(table.champion().health - 1)), qPrintable(potion));

        const int before = Stats::of(table.catalogs(), table.champion()).armour;
        table.sheet.pointAt(middleOf(socketOf(GearSlot::Pack2)));
        const QString mail = table.tooltip();
        table.rightClick(socketOf(GearSlot::Pack2));
        const int gain = Stats::of(table.catalogs(), table.champion()).armour - before;
        const int own = table.catalogs().items.find(u"Mail Shirt")->armour;
        QVERIFY2(mail.contains(QString("Armour +%1 (+%2)").arg(own).arg(gain)), qPrintable(mail));
        QVERIFY(mail.contains("Leather Jerkin"));
        QVERIFY(
            describeItem(table.catalogs(), table.make("Mace"), &table.champion()).toText().contains("In hand: Sword"));
    }

    void authorsWordsStayPlainAndInPlace_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("markup") << "<b>%1 &amp; %2</b><img src=x>";
        QTest::newRow("one long word") << QString(3000, 'W');
        QTest::newRow("many lines") << QString("long name\n").repeated(200) + "end";
        QTest::newRow("right to left") << QString("سيف طويل ").repeated(30) + "剣";
    }

    void authorsWordsStayPlainAndInPlace()
    {
        QFETCH(const QString, name);
        Dungeon dungeon = sketch::Sketch().dungeon();
        ItemType item;
        item.name = item.hint = name;
        item.actions = QList<Attack>(40, {.name = name});
        dungeon.catalogs.items.put(item);
        ChampionType hero;
        hero.name = hero.calling = name;
        const ChampionId heroId = dungeon.catalogs.champions.put(hero);
        SpellType spell;
        spell.name = spell.hint = name;
        const SpellId spellId = dungeon.catalogs.spells.put(spell);
        Table table(dungeon);
        table.champion().type = heroId;
        table.state.party.book = {spellId};
        table.give(GearSlot::Pack1, name).words = name;
        table.sheet.pointAt(middleOf(socketOf(GearSlot::Pack1)));
        const Tooltip tooltip = table.sheet.tooltip().value_or(Tooltip());
        QCOMPARE(tooltip.description.title, name);

        QImage window(screen::size * 2, QImage::Format_RGB32);
        const ScreenFit fit(window.size());
        for (const QPoint corner : {QPoint(), QPoint(630, 390), QPoint(300, 200)}) {
            window.fill(Qt::magenta);
            QPainter painter(&window);
            const QRect box = paintTooltip(painter, fit, {tooltip.description, {corner, QSize(10, 10)}});
            painter.end();
            QVERIFY(window.rect().contains(box));
            QVERIFY(isBlankOutside(window, box.adjusted(0, 0, 4, 6)));
        }
        table.rightClick(socketOf(GearSlot::Pack1));
        for (int page = 0; page < 3; ++page) {
            QVERIFY(isBlankOutside(table.picture(), fit.toWindow(screen::view)));
            table.type({Qt::Key_PageDown});
        }
    }

    void markupIsDrawnAsLetters()
    {
        const auto drawn = [](const QString& title) {
            QImage window(screen::size, QImage::Format_RGB32);
            window.fill(Qt::black);
            QPainter painter(&window);
            paintTooltip(painter, ScreenFit(window.size()), {{title}, {}});
            return window;
        };
        QVERIFY(drawn("<span>Axe</span>") != drawn("Axe"));
        QVERIFY(drawn("A&amp;B") != drawn("A&B"));
        QVERIFY(drawn("A&B") != drawn("AB"));
    }

    void randomInputLosesNothing()
    {
        constexpr std::array keys{Qt::Key_Up,    Qt::Key_Down,      Qt::Key_Left, Qt::Key_Right,   Qt::Key_Return,
                                  Qt::Key_Space, Qt::Key_Backspace, Qt::Key_Tab,  Qt::Key_PageDown};
        Table table;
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

const Registered<SheetTest> registered;

} // namespace dm::test

#include "SheetTest.moc"
