#include "editor/document/clips/Gathering.h"
#include "editor/ui/map/MapToolTip.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QWindow>

namespace dm::test {

/// Every string of a dungeon ends in a mark that Qt could take for HTML, a mnemonic and a title's placeholder.
/// Wherever the end of the mark is shown, all of it must be.
class MarkupTest : public WindowFixture {
    Q_OBJECT

    static inline const QString mark = "<u>&[*]zq";

    static QByteArray marked(QByteArray xml) { return xml.replace('@', mark.toHtmlEscaped().toUtf8()); }

    static QString asRichText(const QString& text, Qt::TextFormat format = Qt::AutoText)
    {
        const bool isRich = format == Qt::AutoText ? Qt::mightBeRichText(text) : format != Qt::PlainText;
        return isRich ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
    }

    static QString asCaption(QString text) { return text.remove('\n').replace(QRegularExpression("&(.)"), "\\1"); }

    void note(const QString& kind, const QString& shown)
    {
        if (shown.count("zq") != shown.count(mark))
            m_faults.insert(kind + ": " + shown);
        else if (shown.contains(mark))
            m_seen.insert(kind);
    }

    void auditRows(const QAbstractItemModel& model, const QModelIndex& parent = {})
    {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (QModelIndex cell = model.index(row, 0, parent); cell.isValid();
                 cell = cell.siblingAtColumn(cell.column() + 1)) {
                note("row", cell.data().toString());
                for (const int role : {Qt::ToolTipRole, Qt::WhatsThisRole})
                    note("row's tooltip", asRichText(cell.data(role).toString()));
            }
            if (qobject_cast<const QAbstractListModel*>(&model) == nullptr &&
                qobject_cast<const QAbstractTableModel*>(&model) == nullptr)
                auditRows(model, model.index(row, 0, parent));
        }
    }

    void auditWidget(const QWidget& widget)
    {
        note("tooltip", asRichText(widget.toolTip()));
        note("tooltip", asRichText(widget.whatsThis()));
        if (widget.isWindow() && widget.windowHandle())
            note("title", widget.windowHandle()->title());
        if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
            const QString text = asRichText(label->text(), label->textFormat());
            note(qobject_cast<QMessageBox*>(label->window()) ? "message" : "label",
                 label->buddy() ? asCaption(text) : text);
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            note("button", asCaption(button->text()));
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget)) {
            auditRows(*view->model());
        } else if (const auto* list = qobject_cast<const QComboBox*>(&widget)) {
            auditRows(*list->model());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                note("tab", asCaption(tabs->tabText(tab)));
                note("tooltip", asRichText(tabs->tabToolTip(tab)));
            }
        } else if (const auto* menu = qobject_cast<const QMenu*>(&widget)) {
            for (const QAction* action : menu->actions()) {
                note("menu", asCaption(action->text()));
                note("tooltip", menu->toolTipsVisible() ? asRichText(action->toolTip()) : QString());
            }
        }
    }

    void audit()
    {
        for (const QWidget* widget : QApplication::allWidgets())
            auditWidget(*widget);
    }

    Answer auditing()
    {
        return [this](QWidget* dialog) {
            audit();
            QTest::keyClick(dialog, Qt::Key_Escape);
        };
    }

    void visit(const char* command, const QList<Answer>& answers = {})
    {
        trigger(command, answers);
        audit();
    }

    void openMarkedDungeon()
    {
        const QString folder = file(mark);
        QVERIFY(QDir().mkpath(folder));
        const QList<std::pair<QString, QByteArray>> catalogs{
            {"tiles", "<tile name='Floor@' hint='@' behaviour='floor'><image>@.png</image>"
                      "<param type='enum' values='a@;b@' hint='@'>choice@</param><param type='text' "
                      "default='@'>words@</param></tile>"},
            {"items", "<item name='Key@' hint='@'/><item name='Box@' hint='@' capacity='2'/>"},
            {"monsters", "<monster name='Beast@' hint='@'><loot item='Key@'/></monster>"},
            {"wallsets", "<wallset name='Stone@' hint='@'/>"},
            {"champions", "<champion name='Hero@' hint='@'/>"}};
        for (const auto& [kind, entries] : catalogs) {
            const QByteArray tag = kind.toUtf8();
            QVERIFY(writeFile(folder + '/' + kind + ".xml", marked('<' + tag + '>' + entries + "</" + tag + '>')));
        }
        const QString path = file(mark + ".dungeon");
        QVERIFY(writeFile(
            path, marked("<dungeon format='1' name='@' catalogs='@'><start level='@' x='0' y='0' facing='east'/>"
                         "<level name='@' wallset='Stone@' ambience='@'><plan><row>+-+-+-+-+-+</row><row>|. . . . "
                         ".|</row><row>+-+-+-+-+-+</row></plan>"
                         "<tile x='1' y='0' type='Floor@' id='floor@'><param name='odd@'>@</param></tile>"
                         "<tile x='2' y='0' type='Door' id='door@'/><tile x='3' y='0' type='Odd@'/>"
                         "<tile x='4' y='0' type='Teleporter'><param name='Target'>note@</param></tile>"
                         "<wall x='0' y='0' side='north' type='Lock' id='lock@'><param name='Key'>Key@</param></wall>"
                         "<item x='0' y='0' corner='ne' type='Box@' id='box@'><item type='Key@'/></item>"
                         "<monster x='3' y='0' type='Beast@' facing='west' id='beast@'/>"
                         "<marker x='1' y='0' id='note@'><param name='Note'>@</param></marker></level>"
                         "<wire from='lock@' event='unlocked' to='door@' action='open'/>"
                         "<wire from='lock@' event='@' to='nobody@' action='@'/></dungeon>")));
        const Result<Dungeon> dungeon = loadDungeon(path, builtInCatalogs());
        QVERIFY2(dungeon, qPrintable(dungeon ? QString() : dungeon.error().message()));
        openEditor(*dungeon, path);
    }

    void visitObjects()
    {
        for (const ObjectRef& object : objectsIn(document().dungeon(), 0, {0, 0, 5, 1})) {
            document().select(object);
            visit("whatCanChange");
            for (const QPointF spot : {QPointF(0.5, 0.5), QPointF(0.1, 0.1)})
                note("map", asRichText(toolTipAt(document().dungeon(), {.place = object.place, .spot = spot})));
        }
        visit("selectAll");
    }

    QSet<QString> m_seen;
    QSet<QString> m_faults;

private slots:
    void anAuthorsTextStaysText()
    {
        openMarkedDungeon();
        QVERIFY(!QTest::currentTestFailed());
        QTRY_VERIFY(find<QDockWidget>("problemsDock")->windowTitle().contains("error"));
        visitObjects();
        visit("findAnything");
        typeInto("query", "zq");
        press(Qt::Key_Return);
        visit("prove");
        QTRY_VERIFY_WITH_TIMEOUT(find<QListWidget>("evidence")->count() > 0, 60000);
        visit("playFromStart");
        visit("stopPlay");
        for (const char* command :
             {"renameDungeon", "renameLevel", "resizeLevel", "levelMood", "generate", "ownTypes", "playParty"})
            visit(command, {auditing()});
        visit("saveAs", {choosingFile(document().path()), auditing()});
        visit("exportPack", {choosingFile(file(mark + ".dmpack")), auditing()});
        visit("exportPicture", {choosingFile(file(mark + ".png"))});

        Transaction(document(), mark).apply(HintsChange{true});
        visit("new", {auditing()});
        QVERIFY(QFile::remove(document().path()));
        QTRY_VERIFY(find<QWidget>("diskBanner")->isVisible());
        emit find<QMenu>("recent")->aboutToShow();
        for (QDockWidget* dock : m_window->findChildren<QDockWidget*>())
            Shell::present(dock);
        visit("welcome");

        QCOMPARE(QStringList(m_faults.values()).join('\n'), "");
        QCOMPARE(m_seen, (QSet<QString>{"button", "label", "map", "menu", "message", "row", "row's tooltip", "tab",
                                        "title", "tooltip"}));
    }
};

const Registered<MarkupTest> markupTest;

} // namespace dm::test

#include "MarkupTest.moc"
