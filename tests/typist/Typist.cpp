#include <QGenericPlugin>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QTest>
#include <QTimer>

namespace dm::test {

/// With `-plugin "typist:Ctrl+L Return"`, a program has those keys pressed in turn for as long as it lives.
/// It keeps its files where the editor's tests keep theirs.
class Typist : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "typist.json")

public:
    QObject* create(const QString& /*name*/, const QString& keys) override
    {
        QStandardPaths::setTestModeEnabled(true);
        QCoreApplication::setOrganizationName("DungeonMaster Tests");
        QCoreApplication::setApplicationName("test-editor");
        m_keys = keys.split(' ');
        pressLater(0);
        return new QObject;
    }

private:
    void pressLater(qsizetype index)
    {
        QTimer::singleShot(50, this, [this, index] {
            QWindow* window = QGuiApplication::focusWindow();
            // A key that opens a dialog does not return until the next one has closed it.
            pressLater(window ? index + 1 : index);
            if (window)
                QTest::keySequence(window, m_keys[index % m_keys.size()]);
            else if (const QWindowList all = QGuiApplication::topLevelWindows(); !all.isEmpty())
                all.last()->requestActivate();
        });
    }

    QStringList m_keys;
};

} // namespace dm::test

#include "Typist.moc"
