#include "common/catalog/CatalogFields.h"
#include "common/catalog/ParamTypes.h"
#include "editor/document/catalogs/CatalogDraft.h"
#include "editor/document/catalogs/LiveCatalogs.h"
#include "editor/document/catalogs/Retyping.h"
#include "editor/document/catalogs/TypeUses.h"
#include "editor/document/catalogs/xml/EntryEdits.h"
#include "editor/document/edits/ObjectEdits.h"
#include "tests/editor/EditorFixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QBuffer>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

namespace dm::test {
namespace {

constexpr ObjectRef plaque{PartKind::Wall, {}, Direction::North};

QByteArray pngOf(const QColor& colour)
{
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray walls(const QByteArray& inPlaque)
{
    return R"(<walls><wall name="Plaque">)" + inPlaque + "</wall></walls>";
}

/// A dungeon on disk, with a Plaque, a Bell and a Gong in it, and its catalogs in "own".
struct Workshop {
    explicit Workshop(const QMap<QString, QByteArray>& files = {})
    {
        QDir(folder.path()).mkdir("own");
        for (const auto& [name, bytes] : files.asKeyValueRange())
            folder.write("own/" + name, bytes);
        const QString path = folder.write(
            "site.dungeon",
            R"(<dungeon format="1" name="Site" catalogs="own"><start level="Hall" x="0" y="0"/><level name="Hall">)"
            R"(<plan><row>+-+</row><row>|.|</row><row>+-+</row></plan>)"
            R"(<wall x="0" y="0" side="north" type="Plaque"><param name="Size">7</param></wall>)"
            R"(<item x="0" y="0" corner="nw" type="Bell"/><item x="0" y="0" corner="ne" type="Gong"/></level></dungeon>)");
        document.replace(*loadDungeon(path, builtInCatalogs()), path);
    }

    const Dungeon& dungeon() const { return document.dungeon(); }
    const TypeDef& item(int index) const { return typeOf(dungeon(), ObjectRef::thing(PartKind::Item, {}, index)); }
    QList<Params::Entry> params() const { return detailsOf(dungeon(), plaque).params.entries(); }
    CatalogDraft draft() const { return *CatalogDraft::open(folder.path("own"), builtInCatalogs()); }

    void rewrite(const QString& name, const QByteArray& bytes)
    {
        folder.write("own/" + name, bytes);
        live.reload();
    }

    QRgb colourOf(const QString& name) const
    {
        return renderer->art().sprite({name, folder.path("own")}).image().pixel(0, 0);
    }

    ScratchFolder folder;
    std::shared_ptr<const Renderer> renderer = *Renderer::load(dataFolder());
    Document document{rockOf(1, 1)};
    LiveCatalogs live{document, renderer, builtInCatalogs()};
};

using Entries = QList<Params::Entry>;

} // namespace

/// Writing a dungeon's own catalogs, and taking them up again while it is open.
class OwnCatalogsTest : public QObject {
    Q_OBJECT

private slots:
    void theWriterLeavesAloneWhatItDoesNotChange()
    {
        const QByteArray head = "<!-- Mine --><items  by='me'>\r\n\t<!-- é 𝄞 <item> -->\r\n"
                                "\t<item weight = '3'\r\n\t      name='Gong' note='a>b'/>\r\n";
        const Workshop site({{"Items.XML", head + "\t<item name=\"Bell\" mine=\"x &amp; y\" weight=\"1\"><!-- ring -->"
                                                  "<tune key=\"C\">a&lt;b</tune></item> <!-- last -->\r\n"
                                                  "\t<item name=\"Drum\"/>\r\n</items>"}});
        CatalogDraft draft = site.draft();
        XmlElement bell = draft.whole(1);
        bell.set("weight", "9");
        bell.set("hint", "\"<one>\"\ntwo");
        draft.update(1, bell);
        draft.remove(2);
        draft.addCopy(TypeKind::Item, {"item"}, "Sword");
        QVERIFY(draft.save(site.renderer->art()));
        QVERIFY(!draft.isChanged());
        QCOMPARE(
            site.folder.read("own/Items.XML"),
            head + "\t<item name=\"Bell\" mine=\"x &amp; y\" weight=\"9\" hint=\"&quot;&lt;one&gt;&quot;&#10;two\">\r\n"
                   "\t  <!-- ring -->\r\n\t  <tune key=\"C\">a&lt;b</tune>\r\n\t</item> <!-- last -->\r\n"
                   "  <item name=\"Sword 2\"/>\r\n</items>");
        QCOMPARE(QDir(site.folder.path("own")).entryList(QDir::Files), QStringList{"Items.XML"});
    }

    void theWriterTakesAnyFileThatTheReaderDoes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = R"(<?xml version="1.0" encoding="%1"?><items><item name="Épée"/></items>)";
        QTest::newRow("closed root") << QByteArray("<items />");
        QTest::newRow("mark") << "\xef\xbb\xbf" + text.arg("UTF-8").toUtf8();
        QTest::newRow("Latin-1") << text.arg("ISO-8859-1").toLatin1();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom).encode(text.arg("UTF-16")));
    }

    void theWriterTakesAnyFileThatTheReaderDoes()
    {
        QFETCH(QByteArray, bytes);
        Workshop site({{"items.xml", bytes}});
        const bool hadSword = site.dungeon().catalogs.items.find(u"Épée") != nullptr;
        CatalogDraft draft = site.draft();
        draft.addCopy(TypeKind::Item, {"item"}, "鐘");
        QVERIFY(draft.save(site.renderer->art()));
        site.live.reload();
        QVERIFY(site.dungeon().catalogs.items.find(u"鐘"));
        QCOMPARE(site.dungeon().catalogs.items.find(u"Épée") != nullptr, hadSword);
    }

    void aDraftKeepsWhatWasWrittenMeanwhileAndWritesNoFault()
    {
        const Workshop site({{"items.xml", R"(<items><item name="Bell"/></items>)"}});
        CatalogDraft draft = site.draft();
        const qsizetype horn = draft.add(TypeKind::Item, parseElement(R"(<item name="Horn" leaves="Ash"/>)"));
        const Status refused = draft.save(site.renderer->art());
        QVERIFY(!refused && refused.error().cause.contains("Ash"));
        QCOMPARE(draft.entryAt(refused.error()), horn);
        QVERIFY(!site.folder.read("own/items.xml").contains("Horn"));

        site.folder.write("own/items.xml", R"(<items><item name="Bell"/><item name="Ash"/></items>)");
        QVERIFY(draft.save(site.renderer->art()));
        QCOMPARE(site.draft().entries().size(), 3);
        for (const char* name : {" ", "sword", "BELL", "a;b"})
            QVERIFY2(!draft.nameFault(TypeKind::Item, name, horn).isEmpty(), name);
    }

    void aPictureIsCopiedOnceAndHidesNoOther()
    {
        const Workshop site({{"bell.png", pngOf(Qt::red)}});
        CatalogDraft draft = site.draft();
        for (const char* source : {"in/Bell.png", "in/Bell.png", "in/Sword.png", "own/deep/Horn.png"}) {
            XmlElement item{"item"};
            setPicture(item, "image", site.folder.write(source, pngOf(Qt::blue)), nullptr);
            draft.addCopy(TypeKind::Item, item, "Thing");
        }
        QVERIFY(draft.save(site.renderer->art()));
        QStringList names;
        for (const CatalogDraft::Entry& entry : draft.entries())
            names.append(entry.xml.textOf("image"));
        QCOMPARE(names, (QStringList{"Bell-2.png", "Bell-2.png", "Sword-2.png", "deep/Horn.png"}));
        QCOMPARE(site.folder.read("own/bell.png"), pngOf(Qt::red));
        QCOMPARE(site.folder.read("own/Bell-2.png"), pngOf(Qt::blue));
    }

    void everyBuiltInTypeCanBeCopiedAndItsAttributesHaveFields()
    {
        const Workshop site;
        CatalogDraft draft = site.draft();
        for (const TypeKind kind : every<TypeKind>()) {
            const std::function<void(const XmlElement&, const QStringList&)> check = [&](const XmlElement& element,
                                                                                         const QStringList& path) {
                const QList<ParamDef> fields = fieldsOf(nameOf(kind), path, builtInCatalogs());
                for (const auto& [key, text] : element.attributes) {
                    const auto field = std::ranges::find(fields, key, &ParamDef::name);
                    QVERIFY2(field != fields.end(), qPrintable(element.tag + ' ' + key));
                    const auto value = parseValue(*field, text, builtInCatalogs());
                    QVERIFY2(value && isDeclaredValue(*field, *value, builtInCatalogs()), qPrintable(key + '=' + text));
                }
                for (const XmlElement& child : element.children) {
                    if (child.text.isEmpty())
                        check(child, path + QStringList{child.tag});
                }
            };
            for (const XmlElement& standard : draft.builtInEntries(kind)) {
                check(standard, {});
                draft.addCopy(kind, standard, "My " + standard.name());
            }
        }
        const Result<Catalogs> read = draft.catalogs(builtInCatalogs());
        QVERIFY(read && read->ignored.isEmpty());
        QCOMPARE(read->items.find(u"My Sword")->actions.size(), 3);
        const QList<ParamDef> door = fieldsOf("doors", {}, *read);
        const ParamDef ticks = *std::ranges::find(door, QString("ticks"), &ParamDef::name);
        QVERIFY(ticks.min == 1 && ticks.max == 60 && ticks.defaultValue == ParamValue(30));
    }

    void aReplacementIsShownWithWhatItInherits()
    {
        const Workshop site(
            {{"monsters.xml",
              R"(<monsters><monster name="skeleton" health="5"><resists fire="9"/></monster></monsters>)"}});
        const XmlElement whole = site.draft().whole(0);
        QCOMPARE(whole.attribute("health"), "5");
        QCOMPARE(whole.attribute("shield"), "55");
        QCOMPARE(whole.child("resists")->attributes.size(), 5);
        QCOMPARE(whole.count("loot"), 2);
    }

    void aBehaviourBringsItsParametersAndSparesTheAuthors()
    {
        const QList<XmlElement> builtIn = Workshop().draft().builtInEntries(TypeKind::Wall);
        XmlElement wall = parseElement(R"(<wall><look>Mine</look><param type="text">Motto</param></wall>)");
        setBehaviour(wall, "lock", builtIn);
        QCOMPARE(wall.count("param"), 6);
        setBehaviour(wall, "grating", builtIn);
        QCOMPARE(wall.count("param"), 1);
        QCOMPARE(wall.textOf("param") + wall.textOf("look") + wall.textOf("image"), "MottoMineMap_Grating.png");
    }

    void idsKeepTheirMeaningThroughAnyRewriting()
    {
        Workshop site;
        QRandomGenerator random(5);
        for (int round = 0; round < 25; ++round) {
            QByteArrayList names{"Bell", "Gong", "Drum", "Horn"};
            std::ranges::shuffle(names, random);
            names.resize(random.bounded(1, 5));
            QByteArray xml;
            for (const QByteArray& name : names)
                xml += "<item name='" + name + "' leaves='" + names.last() + "'/>";
            const Catalog<ItemType> old = site.dungeon().catalogs.items;
            site.rewrite("items.xml", "<items>" + xml + "</items>");

            const Catalog<ItemType>& items = site.dungeon().catalogs.items;
            for (qsizetype id = 0; id < old.types().size(); ++id)
                QCOMPARE(items.types()[id].name, old.types()[id].name);
            for (const ItemType& type : items.types().sliced(builtInCatalogs().items.types().size())) {
                QCOMPARE(type.isDeclared, names.contains(type.name.toUtf8()));
                QCOMPARE(type.leaves, type.isDeclared ? items.idOf(QString(names.last())) : std::nullopt);
            }
            QVERIFY(site.live.faults().isEmpty() && !site.document.isModified());
        }
        site.rewrite("items.xml", "<items><item name='Flute' leaves='Bell'/></items>");
        QCOMPARE(site.live.faults().size(), 1);
    }

    void valuesAreRetypedInTheDungeonAndItsHistory()
    {
        Workshop site;
        QCOMPARE(site.params(), (Entries{{"Size", QString("7")}}));
        {
            Transaction edit(site.document, {});
            resetParam(edit, plaque, "Size");
        }
        site.rewrite("walls.xml", walls("<param type='int'>size</param>"));
        site.document.undo();
        QCOMPARE(site.params(), (Entries{{"size", 7}}));
        site.rewrite("walls.xml", "<walls/>");
        QCOMPARE(site.params(), (Entries{{"size", QString("7")}}));

        site.rewrite("walls.xml", walls("<param type='bool'>Size</param>"));
        QCOMPARE(site.params(), (Entries{{"size (old)", QString("7")}}));
        QVERIFY(site.document.isModified());
        QVERIFY(site.document.saveAs(site.document.path()) && loadDungeon(site.document.path(), builtInCatalogs()));
    }

    void aRenameIsFollowedAndALossIsNamed()
    {
        Workshop site({{"items.xml", "<items><item name='Bell'/><item name='Gong'/></items>"},
                       {"monsters.xml", "<monsters><monster name='Imp'><loot item='Bell'/></monster></monsters>"},
                       {"walls.xml", walls("<param type='int'>Size</param>")}});
        CatalogDraft draft = site.draft();
        draft.rename(1, "Chime");
        draft.rename(1, "Handbell");
        draft.remove(2);
        draft.update(0, parseElement("<wall name='Plaque'><param type='int'>Width</param></wall>"));
        const Catalogs drafted = *draft.catalogs(site.dungeon().catalogs);
        QCOMPARE(CatalogTrial(site.dungeon(), drafted, {}).losses,
                 (QStringList{"The parameter \"Size\" of Plaque, used once", "The type \"Gong\", used once"}));
        draft.noteParamRename(0, "Size", "Girth");
        draft.noteParamRename(0, "Girth", "Width");
        CatalogTrial trial(site.dungeon(), drafted, draft.paramRenames());
        QCOMPARE(trial.losses.size(), 1);

        QVERIFY(draft.save(site.renderer->art()));
        if (trial.carried)
            site.document.takeRetyped(*std::move(trial.carried));
        site.live.reload();
        QCOMPARE(site.params(), (Entries{{"Width", 7}}));
        QCOMPARE(site.item(0).name, "Handbell");
        QCOMPARE(site.item(0).aliases, QStringList{"Bell"});
        QVERIFY(site.item(1).name == "Gong" && !site.item(1).isDeclared);
        const Catalogs& catalogs = site.dungeon().catalogs;
        QCOMPARE(&catalogs.items[catalogs.monsters.find(u"Imp")->loot.first().item], &site.item(0));
    }

    void twoTypesMayBecomeOne()
    {
        for (const QByteArray entry :
             {"name='Gong' aliases='Bell'", "name='Bell' aliases='Gong'", "name='Tam' aliases='Gong;Bell'"}) {
            Workshop site;
            for (int time = 0; time < 2; ++time) {
                site.rewrite("items.xml", "<items><item " + entry + "/></items>");
                QVERIFY(site.item(0).isDeclared);
                QCOMPARE(&site.item(0), &site.item(1));
            }
        }
    }

    void changesOnDiskAreNoticedHoweverTheyAreMade()
    {
        Workshop site;
        for (const QByteArray hint : {"new", "old"}) {
            // This saves by renaming.
            site.folder.write("own/items.xml", "<items><item name='Bell' hint='" + hint + "'/></items>");
            QTRY_COMPARE(site.item(0).hint, hint);
        }
        QFile file(site.folder.path("own/items.xml"));
        QVERIFY(file.open(QIODevice::WriteOnly) &&
                file.write("<items>\n<item name='Bell' weight='much'/></items>") > 0);
        file.close();
        QTRY_COMPARE(site.live.faults().size(), 1);
        QVERIFY(site.live.faults().first().message().startsWith(file.fileName() + ":2: weight is \"much\""));
        QCOMPARE(site.item(0).hint, "old");

        QVERIFY(QDir(site.folder.path("own")).removeRecursively());
        QTRY_VERIFY(site.live.faults().value(0).cause.contains("folder is missing"));
        QCOMPARE(site.item(0).hint, "old");
        site.folder.write("own/items.xml", "<items><item name='Bell' hint='back'/></items>");
        QTRY_COMPARE(site.item(0).hint, "back");
        QVERIFY(site.live.faults().isEmpty() && !site.document.isModified());
    }

    void brokenArtKeepsItsLastGoodVersionAndOldArtIsFreed()
    {
        const auto sheet = [](const QByteArray& x) {
            return R"({"source": "sheet.png", "objects": [{"name": "Gong", "y": 0, "w": 4, "h": 4, "x": )" + x + "}]}";
        };
        Workshop site({{"items.xml", "<items><item name='Bell'><image>art/bell.png</image></item>"
                                     "<item name='Gong'><image>Gong</image></item></items>"},
                       {"art/bell.png", pngOf(Qt::red)},
                       {"sheet.png", pngOf(Qt::blue)},
                       {"sheet.json", sheet("0")}});
        const QImage first = site.renderer->art().sprite(site.item(0).image).image();
        QVERIFY(!first.isDetached());
        site.folder.write("own/art/bell.png", pngOf(Qt::green));
        QTRY_COMPARE(site.colourOf("art/bell.png"), qRgb(0, 255, 0));
        QVERIFY(first.isDetached());

        const QList<std::pair<QString, QByteArray>> breakages{
            {"art/bell.png", "no picture"}, {"sheet.png", {}}, {"sheet.json", "{"}, {"sheet.json", sheet("99")}};
        for (const auto& [name, bytes] : breakages) {
            const QByteArray good = site.folder.read("own/" + name);
            site.rewrite(name, bytes);
            site.live.reload();
            QCOMPARE(site.live.faults().size(), 1);
            QCOMPARE(site.live.faults().first().file, site.folder.path("own/" + name));
            QCOMPARE(site.colourOf("art/bell.png"), qRgb(0, 255, 0));
            QCOMPARE(site.colourOf("Gong"), qRgb(0, 0, 255));
            site.rewrite(name, good);
            QVERIFY(site.live.faults().isEmpty());
        }
    }

    void savingElsewhereKeepsTheCatalogs()
    {
        Workshop site({{"items.xml", "<items><item name='Bell'/></items>"}});
        const QString path = site.folder.write("far/away/copy.dungeon", {});
        QVERIFY(site.document.saveAs(path));
        QVERIFY(findType(loadDungeon(path, builtInCatalogs())->catalogs, TypeKind::Item, "Bell"));
    }
};

const Registered<OwnCatalogsTest> ownCatalogsTest;

} // namespace dm::test

#include "OwnCatalogsTest.moc"
