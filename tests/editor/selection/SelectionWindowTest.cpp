#include "editor/document/clips/Gathering.h"
#include "editor/document/clips/Prefabs.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QSpinBox>
#include <QToolButton>

namespace dm::test {
namespace {

/// A lever that works the first of two doors, a pit, and rock to spare below.
Dungeon wiredGatehouse()
{
    Dungeon dungeon = dungeonOf({"+-+-+-+-+-+", "|. . . . .|", "+-+-+-+-+-+", "|# # # # #|", "+ + + + + +",
                                 "|# # # # #|", "+ + + + + +", "|# # # # #|", "+-+-+-+-+-+"},
                                R"(
        <wall x="1" y="0" side="north" type="Lever" id="lever"/>
        <tile x="2" y="0" type="Door" id="gate"><param name="hasButton">true</param><param name="pos">20</param>
            <param name="Ornate">Peephole</param></tile>
        <wall x="2" y="0" side="north" type="Door Side"/><wall x="2" y="0" side="south" type="Door Side"/>
        <tile x="3" y="0" type="Door"/>
        <wall x="3" y="0" side="north" type="Door Side"/><wall x="3" y="0" side="south" type="Door Side"/>
        <tile x="4" y="0" type="Pit"/>)");
    dungeon.wires = {{"lever", "on", "gate", "open"}};
    return dungeon;
}

} // namespace

class SelectionWindowTest : public WindowFixture {
    Q_OBJECT

private slots:
    void aCopyIsTurnedAndPastedInAnotherWindow()
    {
        openEditor(wiredGatehouse());
        drag({1.5, 0.6}, {2.5, 0.6});
        press(Qt::Key_C, Qt::ControlModifier);

        openEditor(rockOf(6, 4));
        press(Qt::Key_V, Qt::ControlModifier);
        QTest::mouseMove(map(), point({3.5, 2.5}));
        const QImage unturned = map()->grab().toImage();
        press(Qt::Key_Z);
        QVERIFY(map()->grab().toImage() != unturned);
        QVERIFY(!document().isModified());
        click({3.5, 2.5});
        QCOMPARE(document().ids().find(u"lever"), ObjectRef::face({{0, {3, 1}}, Direction::East}));
        QCOMPARE(wires(), QStringList("lever on gate open 0"));
        QVERIFY(!m_workspace->tools.borrowed());

        press(Qt::Key_D, Qt::ControlModifier);
        click({5.5, 0.5});
        QVERIFY2(statusMessage().startsWith("Fell outside the level: Ground, Lever."), qPrintable(statusMessage()));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QCOMPARE(bytesOf(document().dungeon()), bytesOf(rockOf(6, 4)));
    }

    void whatIsNoDungeonIsNotPasted()
    {
        for (const auto& [text, told] :
             {std::pair("a shopping list", "The clipboard holds no piece of a dungeon."),
              std::pair("<dungeon format='1'>\n<cheese/>", "Nothing was pasted. Clipboard:2:")}) {
            QGuiApplication::clipboard()->setText(text);
            press(Qt::Key_V, Qt::ControlModifier);
            QVERIFY2(statusMessage().startsWith(told), qPrintable(statusMessage()));
            QVERIFY(!m_workspace->tools.borrowed());
        }
    }

    void manyAreEditedAtOnceAndShowMixedValues()
    {
        openEditor(wiredGatehouse());
        press(Qt::Key_A, Qt::ControlModifier);
        find<QToolButton>("only:Door")->click();
        QCOMPARE(document().selection().objects.size(), 2);
        auto* button = find<QCheckBox>("param:hasButton");
        QCOMPARE(button->checkState(), Qt::PartiallyChecked);
        QCOMPARE(find<QSpinBox>("param:pos")->text(), "Mixed");
        QCOMPARE(find<QComboBox>("param:Ornate")->currentIndex(), -1);
        QCOMPARE(find<QComboBox>("param:Type")->currentText(), "Wooden Door");
        QVERIFY(find<QWidget>("id")->isHidden());
        document().settle();
        QCOMPARE(document().history().undoText(), "");

        button->click();
        QCOMPARE(document().history().count(), 1);
        QCOMPARE(paramsAt(3), "hasButton=true");
        QCOMPARE(paramsAt(2), "hasButton=true Ornate=Peephole pos=20");
        typeInto("param:pos", "0");
        press(Qt::Key_Return);
        pick(find<QComboBox>("param:Ornate"), "None");
        QCOMPARE(paramsAt(2), "hasButton=true");
        QCOMPARE(document().history().count(), 3);
        document().goToStep(0);
        QCOMPARE(button->checkState(), Qt::PartiallyChecked);
        QCOMPARE(find<QSpinBox>("param:pos")->text(), "Mixed");
    }

    void differentTypesShowWhatTheyShare()
    {
        openEditor(wiredGatehouse());
        click({3.5, 0.5});
        QTest::mouseClick(map(), Qt::LeftButton, Qt::ControlModifier, point({4.5, 0.5}));
        QVERIFY(!find<QWidget>("param:hasButton"));
        QCOMPARE(find<QCheckBox>("param:isOpened")->checkState(), Qt::PartiallyChecked);
        QCOMPARE(find<QComboBox>("type")->currentIndex(), -1);
        pick(find<QComboBox>("type"), "Exit");
        QCOMPARE(facesOf(document().dungeon()).first(), "N.SW N.S. n.s. N.S. NES.");
        QCOMPARE(document().dungeon().tileType({0, {4, 0}}).name, "Exit");
        QCOMPARE(document().history().count(), 1);
    }

    void aPrefabIsSavedNamedPlacedAndDeleted()
    {
        const PrefabFolder folder = PrefabFolder::standard();
        for (const Prefab& old : folder.prefabs())
            QVERIFY(PrefabFolder::remove(old));
        openEditor(wiredGatehouse());
        drag({1.5, 0.6}, {2.5, 0.6});
        press(Qt::Key_B, Qt::ControlModifier);
        typing({"Lever & gate"})(m_window.get());
        QTRY_VERIFY(map()->hasFocus());
        QCOMPARE(folder.prefabs().value(0).name, "Lever & gate");

        const auto* list = find<QListWidget>("prefabList");
        clickRow(list, 1);
        click({2.5, 2.5});
        QCOMPARE(wires(), QStringList({"lever on gate open 0", "lever2 on gate2 open 0"}));

        trigger("deletePrefab", {pressing(QMessageBox::Yes)});
        QVERIFY(folder.prefabs().isEmpty());
    }

private:
    QString paramsAt(int x) const
    {
        const Params params = document().dungeon().levels.first().details(TilePos{x, 0}).params;
        QStringList words;
        for (const auto& [name, value] : params.entries())
            words.append(name + '=' + toText(value));
        return words.join(' ');
    }
};

const Registered<SelectionWindowTest> selectionWindowTest;

} // namespace dm::test

#include "SelectionWindowTest.moc"
