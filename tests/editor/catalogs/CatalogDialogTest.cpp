#include "common/base/Task.h"
#include "editor/document/catalogs/TypeKind.h"
#include "editor/document/storage/Saving.h"
#include "editor/ui/shell/Banner.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace dm::test {
namespace {

/// Clicks, and gives each dialog that this leads to the next answer.
void push(QAbstractButton* button, const QList<Answer>& answers = {})
{
    QVERIFY(button);
    answerDialogs(answers, [button] { button->click(); }, button->window());
    QCoreApplication::processEvents();
}

} // namespace

/// The catalog dialog and the live reload, in the real window.
class CatalogDialogTest : public WindowFixture {
    Q_OBJECT

    QAbstractButton* button(const QString& name) const { return find<QAbstractButton>(name); }
    QString remark() const { return find<QDialog>("catalogDialog")->findChild<QLabel*>("remark")->text(); }
    QString own(const QString& name) const { return QDir(document().dungeon().catalogFolder.path()).filePath(name); }

    QAbstractButton* button(QDialogButtonBox::StandardButton which) const
    {
        return find<QDialog>("catalogDialog")->findChild<QDialogButtonBox*>()->button(which);
    }

    void enter(const QString& name, const QString& text) const
    {
        auto* field = find<QDialog>("catalogDialog")->findChild<QWidget*>(name);
        QVERIFY2(field, qPrintable(name));
        typeOver(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    /// Works the dialog, and closes it even if a check fails on the way.
    static Answer working(const std::function<void()>& steps)
    {
        return [steps](QWidget* dialog) {
            steps();
            const bool isOpen = dialog->isVisible();
            static_cast<QDialog*>(dialog)->done(QDialog::Rejected);
            QVERIFY2(!isOpen, "The dialog stayed open.");
        };
    }

    void openWithOwn(const QString& name, const QByteArray& catalog, const QByteArray& elements)
    {
        QVERIFY(QDir().mkpath(file("own")) && writeFile(file("own/" + name), catalog));
        Dungeon dungeon = dungeonOf({"+-+-+", "|. .|", "+-+-+"}, elements);
        dungeon.catalogFolder = file("own");
        QVERIFY(saveDungeon(dungeon, file()));
        openEditor(*loadDungeon(file(), builtInCatalogs()), file());
    }

private slots:
    void ownPicturesAreOfferedFirstAndInTheOrderOfTheirNumbers()
    {
        QImage dot(1, 1, QImage::Format_RGB32);
        dot.fill(Qt::magenta);
        QVERIFY(QDir().mkpath(file("own")) && dot.save(file("own/Wisp_10.png")) && dot.save(file("own/wisp_2.png")));
        openWithOwn("items.xml", "<items><item name='Lamp'/></items>", "");
        QStringList first;
        const Answer readGallery = [&first](QWidget* gallery) {
            const auto* list = gallery->findChild<QListWidget*>();
            first = {list->item(0)->text(), list->item(1)->text()};
            gallery->close();
        };
        press(Qt::Key_T, Qt::ControlModifier, {working([&] {
                  push(button("art:image"), {readGallery});
                  push(button(QDialogButtonBox::Cancel));
              })});
        QCOMPARE(first, QStringList({"wisp 2", "Wisp 10"}));
    }

    void aNewTypeGoesFromAnUntitledDungeonOntoItsMap()
    {
        QImage star(16, 16, QImage::Format_RGB32);
        star.fill(Qt::magenta);
        QVERIFY(star.save(file("star.png")) && writeFile(file("words.png"), "no picture"));
        press(Qt::Key_T, Qt::ControlModifier, {pressing(QMessageBox::Cancel)});

        const Answer makeItem = working([this] {
            push(button("new:items"), {typing({"dagger"})});
            enter("name", "sword");
            QVERIFY(remark().contains("A built-in type is called"));
            enter("name", "Star <b>");
            enter("weight", "12");
            enter("action0/damage", "40");
            push(button("action2/remove"));
            push(button("add:param"));
            enter("param0/name", "Points");
            pick(find<QComboBox>("param0/type"), "Int");
            QCoreApplication::processEvents();
            enter("param0/max", "8");
            enter("param0/default", "5");

            push(button("file:image"), {choosingFile(file("words.png"))});
            QVERIFY(remark().contains("words.png"));
            const QImage before = find<QWidget>("typePreview")->grab().toImage();
            push(button("file:image"), {choosingFile(file("star.png"))});
            QTRY_VERIFY(find<QWidget>("typePreview")->grab().toImage() != before);

            enter("armour", "3");
            push(button(QDialogButtonBox::Ok));
            QVERIFY2(remark().contains("Nothing was saved. Star <b>: this <item> needs \"wear\""),
                     qPrintable(remark()));
            QVERIFY(!QFile::exists(file("test-catalogs")));
            pick(find<QComboBox>("wear"), "Hand");
            push(button(QDialogButtonBox::Ok));
        });
        press(Qt::Key_T, Qt::ControlModifier, {pressing(QMessageBox::Save), choosingFile(file()), makeItem});

        click({0.25, 0.25});
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(saved().contains(R"(catalogs="test-catalogs")"));
        const Dungeon dungeon = *loadDungeon(file(), builtInCatalogs());
        const QList<Item> items = thingsAt(dungeon, {}).items;
        QCOMPARE(items.size(), 1);
        const ItemType& type = dungeon.catalogs.items[items.first().type];
        QCOMPARE(type.name, "Star <b>");
        QVERIFY(type.weight == 12 && type.armour == 3 && type.wear == Wear::Hand);
        QVERIFY(type.actions.size() == 2 && type.actions.first().blow.damage == 40);
        QVERIFY(type.number({}, u"Points") == 5 && type.params.first().max == 8);
        QCOMPARE(QImage(own(type.image.name)), star);
        QCOMPARE(type.image.name, "star.png");
    }

    void whatIsInUseIsNotLostUnasked()
    {
        const QByteArray catalog = R"(<walls><wall name="Plaque"><param type="text">Motto</param></wall></walls>)";
        openWithOwn("walls.xml", catalog,
                    R"(<wall x="0" y="0" side="north" type="Plaque"><param name="Motto">Hail</param></wall>)");
        press(Qt::Key_T, Qt::ControlModifier, {working([this] {
                  QString warning;
                  push(button("removeType"));
                  push(button(QDialogButtonBox::Ok), {pressing(QMessageBox::Cancel, &warning)});
                  QVERIFY(warning.contains("The type \"Plaque\", used once"));
                  // That has brought it back, so there is nothing left to apply.
                  push(button(QDialogButtonBox::Ok));
              })});
        QCOMPARE(*readFile(own("walls.xml"), maxCatalogBytes), catalog);

        m_workspace->tools.choose(Swatch{Shelf::Walls, "Plaque"});
        press(Qt::Key_T, Qt::ControlModifier, {working([this] {
                  enter("name", "Tablet");
                  enter("param0/name", "Words");
                  push(button(QDialogButtonBox::Ok));
              })});
        const ObjectRef face = ObjectRef::face({});
        QCOMPARE(typeOf(document().dungeon(), face).name, "Tablet");
        QCOMPARE(m_workspace->tools.current().swatch().name, "Tablet");
        // The files cannot be taken back, so neither can the move of the value.
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(settingsOf(document().dungeon(), face).text(u"Words"), "Hail");
    }

    void aRenameMayBeCancelledAtAnyWait_data()
    {
        QTest::addColumn<int>("cancelledWait");
        QTest::addColumn<QString>("name");
        QTest::newRow("before the files are written") << 1 << "Motto";
        QTest::newRow("after them") << 2 << "Words";
    }

    void aRenameMayBeCancelledAtAnyWait()
    {
        QFETCH(const int, cancelledWait);
        QFETCH(const QString, name);
        openWithOwn("walls.xml", R"(<walls><wall name="Plaque"><param type="text">Motto</param></wall></walls>)",
                    R"(<wall x="0" y="0" side="north" type="Plaque"><param name="Motto">Hail</param></wall>)");
        int waits = 0;
        document().setWaiter([&](const QString& /*label*/, const std::function<void()>& work) {
            Task task;
            if (++waits == cancelledWait)
                task.cancel();
            task.run(work);
            return !task.isCancelled();
        });
        press(Qt::Key_T, Qt::ControlModifier, {[this](QWidget* dialog) {
                  enter("param0/name", "Words");
                  push(button(QDialogButtonBox::Apply));
                  static_cast<QDialog*>(dialog)->done(QDialog::Rejected);
              }});
        document().setWaiter({});
        QCOMPARE(waits, cancelledWait);
        QVERIFY(readFile(own("walls.xml"), maxCatalogBytes)->contains(name.toUtf8()));
        QCOMPARE(settingsOf(document().dungeon(), ObjectRef::face({})).text(name), "Hail");
        QCOMPARE(document().isModified(), name == "Words");
    }

    void aDungeonsOwnPicturesAreReadAsItIsOpened()
    {
        QImage bell(4, 4, QImage::Format_ARGB32_Premultiplied);
        bell.fill(Qt::yellow);
        openWithOwn("items.xml", R"(<items><item name="Bell"><image>bell.png</image></item></items>)", {});
        QVERIFY(bell.save(own("bell.png")));
        ArtFolder art = ownArtOf(document().dungeon());
        QVERIFY(QFile::remove(own("bell.png")));
        const Sprite* found = art.find("bell.png");
        QVERIFY(found);
        QCOMPARE(found->image(), bell);
    }

    void thePanelsFollowTheDiskAndABannerNamesAFault()
    {
        openWithOwn("items.xml", R"(<items><item name="Bell"><param type="int" max="3">Pitch</param></item></items>)",
                    R"(<item x="1" y="0" type="Bell"/>)");
        document().select(ObjectRef::thing(PartKind::Item, {0, {1, 0}}, 0));
        QCOMPARE(find<QSpinBox>("param:Pitch")->maximum(), 3);
        const auto* banner = find<Banner>("catalogBanner");
        QVERIFY(writeFile(own("items.xml"), "<items>\n\n<item></items>"));
        QTRY_VERIFY(banner->isVisible());
        QVERIFY(banner->text().contains("own/items.xml:3: not well-formed XML"));
        QVERIFY(findType(document().dungeon().catalogs, TypeKind::Item, "Bell"));

        QVERIFY(writeFile(own("items.xml"), R"(<items><item name="Gong"/>
            <item name="Bell"><param type="int" max="9">Pitch</param></item></items>)"));
        QTRY_VERIFY(!banner->isVisible());
        QCOMPARE(find<QSpinBox>("param:Pitch")->maximum(), 9);
        QCoreApplication::processEvents();
        chooseInPalette("Gong");
        QCOMPARE(m_workspace->tools.current().swatch().name, "Gong");
        QVERIFY(!document().isModified());
    }
};

const Registered<CatalogDialogTest> catalogDialogTest;

} // namespace dm::test

#include "CatalogDialogTest.moc"
