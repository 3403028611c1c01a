#pragma once

#include "game/ui/menu/MenuGeometry.h"
#include "game/ui/session/Session.h"
#include "game/view/table/MenuLayout.h"
#include "tests/game/Shorthand.h"
#include "tests/support/ScratchFolder.h"

#include <QApplication>
#include <QTest>

namespace dm::test {

/// Stairs down lie east of the start, and stairs up below them.
inline constexpr auto tower =
    "<dungeon format='1' name='Tower'><start level='Top' x='0' y='0' facing='east'/>"
    "<level name='Top'><plan><row>+-+-+</row><row>|. .|</row><row>+-+-+</row></plan>"
    "<tile x='1' y='0' type='Stairs Down'/><item x='0' y='0' corner='ne' type='Sword'/></level>"
    "<level name='Cellar'><plan><row>+-+-+</row><row>|. .|</row><row>+-+-+</row></plan>"
    "<tile x='1' y='0' type='Stairs Up'/></level></dungeon>";

/// Sits at the real window and its menus, for a test class to build on.
class Player {
protected:
    /// In a new folder, with the standard options.
    void begin()
    {
        Options().store();
        m_waiter = runPatiently;
        m_scratch = std::make_unique<ScratchFolder>();
        start(m_scratch->write("tower.dungeon", tower));
    }

    void start(const QString& path, const QString& saves = "saves")
    {
        stop();
        m_window = std::make_unique<GameWindow>(m_renderer, *openGame(path, builtInCatalogs()));
        m_window->stopClock();
        m_session = std::make_unique<Session>(*m_window, builtInCatalogs(), SaveFolder(m_scratch->path(saves)),
                                              [this](const auto&... arguments) { return m_waiter(arguments...); });
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void press(std::initializer_list<Qt::Key> keys, int ticks = 30)
    {
        for (const Qt::Key key : keys) {
            QTest::keyClick(m_window->windowHandle(), key);
            if (menu().isHidden())
                m_window->advance(ticks);
        }
    }

    void click(QPoint pixel)
    {
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, m_window->mapFromScreen(pixel));
    }

    void choose(const QStringList& path)
    {
        for (const QString& text : path) {
            const qsizetype index = choices().indexOf(text);
            QVERIFY2(index >= 0 && menu().isVisible(), qPrintable(text));
            click(MenuGeometry(menu().page()).choices[index].center());
        }
    }

    void saveAs(const QString& name)
    {
        press({Qt::Key_Escape});
        choose({"Save…", "New save"});
        QInputMethodEvent typing;
        typing.setCommitString(name);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &typing);
        press({Qt::Key_Return}, 0);
    }

    void stop()
    {
        m_session.reset();
        m_window.reset();
    }

    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }

    Menu& menu() const { return *m_window->findChild<Menu*>(); }

    QStringList choices() const
    {
        QStringList texts;
        for (int index = 0; index < menu().page().count(); ++index)
            texts << menu().page().choice(index).text;
        return texts;
    }

    GameWindow& window() const { return *m_window; }
    Session& session() const { return *m_session; }
    const ScratchFolder& scratch() const { return *m_scratch; }
    QStringList saves() const { return SaveFolder(m_scratch->path("saves")).all(); }
    QString towerPath() const { return m_scratch->path("tower.dungeon"); }

    const std::shared_ptr<const Renderer>& renderer() const { return m_renderer; }

private:
    std::shared_ptr<const Renderer> m_renderer = *Renderer::load(dataFolder());
    Waiter m_waiter = runPatiently;
    std::unique_ptr<ScratchFolder> m_scratch;
    std::unique_ptr<GameWindow> m_window;
    std::unique_ptr<Session> m_session;
};

} // namespace dm::test
