#include "editor/document/storage/RecoveryKeeper.h"
#include "editor/ui/FileCommands.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/shell/Banner.h"
#include "editor/ui/shell/Questions.h"

#include <QFileInfo>
#include <QLocale>
#include <QMainWindow>

namespace dm::editor {
namespace {

QString offerOf(const RecoveryCopy& copy)
{
    return Shell::tr("The editor stopped with unsaved work on “%1”, kept on %2.")
        .arg(copy.origin().name, QLocale().toString(copy.written(), Shell::tr("d MMMM 'at' HH:mm")));
}

/// Offers abandoned work, one dungeon after another. What is neither recovered nor discarded waits for the next start.
class RecoveryOffer : public QObject {
public:
    RecoveryOffer(Shell& shell, FileCommands& files, RecoveryKeeper& keeper)
        : QObject(&shell.window), m_shell(shell), m_files(files), m_keeper(keeper),
          m_banner(*shell.addBanner("recoveryBanner"))
    {
        turnToNext();
    }

private:
    void turnToNext()
    {
        m_copy = RecoveryCopy::findAbandoned(recoveryFolder());
        if (m_copy)
            present(offerOf(*m_copy), Tone::Accent);
    }

    void present(const QString& text, Tone tone)
    {
        m_banner.present(
            text, tone, {{Shell::tr("Recover"), [this] { recover(); }}, {Shell::tr("Discard"), [this] { discard(); }}});
    }

    void recover()
    {
        const auto read = [this] { return m_copy->read(m_shell.workspace.builtIn); };
        const auto work =
            m_files.mayClose() ? m_files.readWithArt(Shell::tr("Recovering the work…"), read) : std::nullopt;
        if (!work) {
            m_banner.show();
        } else if (*work) {
            m_keeper.adopt(*m_copy, **work);
            turnToNext();
        } else {
            present(Shell::tr("The work cannot be opened, and is kept.\n%1").arg(work->error().message()),
                    Tone::Danger);
        }
    }

    void discard()
    {
        const QString question =
            Shell::tr("Discard the unsaved work on “%1”? This cannot be undone.").arg(m_copy->origin().name);
        if (!askToConfirm(&m_shell.window, question, QMessageBox::Discard)) {
            m_banner.show();
            return;
        }
        m_copy->remove();
        turnToNext();
    }

    Shell& m_shell;
    FileCommands& m_files;
    RecoveryKeeper& m_keeper;
    Banner& m_banner;
    std::shared_ptr<RecoveryCopy> m_copy;
};

} // namespace

void installRecovery(Shell& shell, FileCommands& files)
{
    auto* keeper = new RecoveryKeeper(shell.document, files.disk(), recoveryFolder(), &shell.window);
    new RecoveryOffer(shell, files, *keeper);
    Banner* warning = shell.addBanner("noRecoveryBanner");
    const auto warn = [warning](const QString& message) {
        warning->present(Shell::tr("No recovery copy can be kept, so save often.\n%1").arg(message), Tone::Danger);
    };
    QObject::connect(keeper, &RecoveryKeeper::failed, warning, warn, Qt::SingleShotConnection);
}

void installDiskWarning(Shell& shell, FileCommands& files)
{
    Banner* banner = shell.addBanner("diskBanner");
    const auto keep = [&shell, &files] {
        files.disk().accept();
        shell.document.markModified();
    };
    const auto reload = [&files, banner] {
        if (!files.reload())
            banner->show();
    };
    QObject::connect(&files.disk(), &DiskWatch::stateChanged, banner, [=, &shell](DiskWatch::State state) {
        const QString name = QFileInfo(shell.document.path()).fileName();
        switch (state) {
        case DiskWatch::State::Same:
            banner->hide();
            break;
        case DiskWatch::State::Changed:
            banner->present(Shell::tr("Another program has changed %1.").arg(name), Tone::Accent,
                            {{Shell::tr("Reload"), reload}, {Shell::tr("Keep Mine"), keep}});
            break;
        case DiskWatch::State::Gone:
            shell.document.markModified();
            banner->present(Shell::tr("%1 has been moved or deleted. Save to write it again.").arg(name), Tone::Danger);
            break;
        }
    });
}

} // namespace dm::editor
