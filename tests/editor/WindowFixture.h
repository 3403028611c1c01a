#pragma once

#include "common/base/Files.h"
#include "editor/document/storage/Recovery.h"
#include "editor/ui/EditorWindow.h"
#include "editor/ui/map/MapCanvas.h"
#include "game/ui/GameWindow.h"
#include "tests/editor/EditorFixtures.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace dm::test {

using Answer = std::function<void(QWidget*)>;

/// Does something, and gives each dialog that it leads to the next answer. Any other dialog fails the test, but for
/// `within`, the one in which the deed is done.
inline void answerDialogs(QList<Answer> answers, const std::function<void()>& deed, const QWidget* within = nullptr)
{
    QTimer watch;
    watch.callOnTimeout([&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        // On a busy machine any work may be slow enough to show its progress.
        if (!dialog || dialog == within || !dialog->focusWidget() || dialog->objectName() == "waiting")
            return;
        if (answers.isEmpty()) {
            dialog->reject();
            QFAIL("A dialog was not expected.");
        }
        answers.takeFirst()(dialog);
    });
    watch.start(10);
    deed();
    QVERIFY2(answers.isEmpty(), "A dialog did not appear.");
}

inline void typeOver(QWidget* field, const QString& text)
{
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

/// Types over each field in turn, then presses Enter.
inline Answer typing(const QStringList& fields)
{
    return [=](QWidget* dialog) {
        for (qsizetype index = 0; index < fields.size(); ++index) {
            if (index > 0)
                QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog->focusWidget(), fields[index]);
        }
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
    };
}

inline Answer pressing(QMessageBox::StandardButton button, QString* text = nullptr)
{
    return [=](QWidget* dialog) {
        auto* box = qobject_cast<QMessageBox*>(dialog);
        QVERIFY(box);
        if (text)
            *text = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    };
}

inline Answer choosingFile(const QString& path)
{
    return [=](QWidget* dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(dialog));
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

/// The base of tests that drive the real window with mouse and keys.
class WindowFixture : public QObject {
    Q_OBJECT

protected:
    QImage pictureOf(QPointF tile) const
    {
        return map()->grab(QRect(point(tile + QPointF(0.1, 0.1)), point(tile + QPointF(0.9, 0.9)))).toImage();
    }

    void openEditor(const Dungeon& dungeon, const QString& path = {})
    {
        m_window.reset();
        m_workspace = std::make_unique<Workspace>(*Renderer::load(dataFolder()), builtInCatalogs(), dungeon, path);
        m_window = std::make_unique<EditorWindow>(*m_workspace);
        m_window->resize(1366, 740);
        m_window->show();
        activate();
    }

    void activate()
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    template <typename Widget>
    Widget* find(const QString& name) const
    {
        return m_window->findChild<Widget*>(name);
    }

    Document& document() const { return m_workspace->document; }
    MapCanvas* map() const { return find<MapCanvas>("map"); }
    QPoint point(QPointF tiles) const { return map()->pointAt(tiles).toPoint(); }
    QString file(const QString& name = "test.dungeon") const { return m_folder->filePath(name); }
    QByteArray saved() const { return *readFile(file(), limits::fileBytes); }
    QString statusMessage() const { return find<QLabel>("message")->text(); }
    QStringList wires() const { return wiresOf(document().dungeon()); }
    void click(QPointF tiles) const { QTest::mouseClick(map(), Qt::LeftButton, {}, point(tiles)); }

    void drag(QPointF from, QPointF to) const
    {
        QTest::mousePress(map(), Qt::LeftButton, {}, point(from));
        QTest::mouseMove(map(), point(to));
        QTest::mouseRelease(map(), Qt::LeftButton, {}, point(to));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, const QList<Answer>& answers = {})
    {
        answering(answers, [&] { QTest::keyClick(m_window->focusWidget(), key, modifiers); });
    }

    void trigger(const char* command, const QList<Answer>& answers = {})
    {
        answering(answers, [&] { find<QAction>(command)->trigger(); });
    }

    /// As answerDialogs(), and then the window is active again.
    void answering(const QList<Answer>& answers, const std::function<void()>& deed)
    {
        answerDialogs(answers, deed);
        if (m_window->isVisible())
            activate();
    }

    void typeInto(const QString& name, const QString& text) const { typeOver(find<QWidget>(name), text); }

    static void clickRow(const QAbstractItemView* view, int row)
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    static void pick(QComboBox* list, const QString& text)
    {
        QTest::mouseClick(list, Qt::LeftButton, {}, {list->width() - 6, list->height() / 2});
        QTest::keyClick(list->view(), Qt::Key_Home);
        const int wanted = list->findText(text);
        for (int row = 0; row < wanted; ++row)
            QTest::keyClick(list->view(), Qt::Key_Down);
        QTest::keyClick(list->view(), Qt::Key_Return);
        QVERIFY2(wanted >= 0, qPrintable(text));
    }

    void chooseInPalette(const QString& name) const
    {
        bool isFound = false;
        for (const QListWidget* shelf : m_window->findChildren<QListWidget*>()) {
            for (int row = 0; row < shelf->count(); ++row) {
                if (shelf->item(row)->data(Qt::AccessibleTextRole) == name) {
                    clickRow(shelf, row);
                    isFound = true;
                }
            }
        }
        QVERIFY2(isFound, qPrintable(name));
    }

    Settings selected() const
    {
        return settingsOf(document().dungeon(), document().selectedObject().value_or(ObjectRef()));
    }

    void digSomething()
    {
        press(Qt::Key_D);
        click({1.5, 0.5});
        QVERIFY(m_window->isWindowModified());
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<EditorWindow> m_window;

private:
    /// The offscreen platform says what it lacks each time that a window opens.
    static void skipOffscreenWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message)
    {
        if (!message.startsWith("This plugin does not support"))
            nextHandler(type, context, message);
    }

    static inline QtMessageHandler nextHandler = nullptr;

private slots:
    void initTestCase() { nextHandler = qInstallMessageHandler(skipOffscreenWarnings); }
    void cleanupTestCase() { qInstallMessageHandler(nextHandler); }

    void init()
    {
        QSettings().clear();
        QDir(recoveryFolder()).removeRecursively();
        m_folder = std::make_unique<QTemporaryDir>();
        openEditor(rockOf(6, 4));
    }

    void cleanup()
    {
        m_window.reset();
        m_workspace.reset();
    }
};

} // namespace dm::test
