#pragma once

#include "game/ui/Waiting.h"
#include "game/ui/session/Host.h"
#include "game/ui/session/OptionPages.h"
#include "game/ui/session/SavePages.h"

namespace dm {

/// All that a player does around the play in a window: the menu, saving and loading, and keeping the recording.
/// It must not outlive the window.
class Session : public Host {
    Q_OBJECT

public:
    Session(GameWindow& window, Catalogs builtIn, SaveFolder folder, Waiter waiter = runPatiently);

    /// Covers the game with the title screen, until the player chooses what to play.
    void showTitle();
    /// Tells a player who starts afresh the first keys, and whether there are saves to go on from.
    void greet();
    /// Keeps this game's recording in a script, until the game ends or another dungeon is opened.
    Status recordTo(const QString& path);
    /// Writes the play so far as a script.
    void exportRecording(const QString& path);
    /// A dungeon or a saved game. One that cannot be read leaves the game as it is.
    void open(const QString& path);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    /// What a player would miss: how many commands were given, and the notes.
    struct Progress {
        qsizetype deeds = 0;
        QMap<Place, QString> notes;

        static Progress of(const Game& game);
        bool operator==(const Progress&) const = default;
    };

    void showMenu();
    void leaveForTitle();
    /// One that the menu has no use for.
    void handleMenuKey(const QKeyEvent& event);
    void play(std::shared_ptr<Playthrough> playthrough);
    void chooseFile();
    void askWhereToExport();
    void quickSave() override;
    void quickLoad() override;
    void offerLoad() override { m_pages.offerLoad(); }
    void tellFirstKeys();
    void startAgain();

    Status writeRecording(const QString& path) const;
    /// Like writeRecording(), but a game in which nothing was done is not worth an older recording.
    Status updateRecording(const QString& path) const;
    void save(const QString& name, const QString& slot);
    /// A replay and a finished game are left unsaved, which is no failure. Nothing if it was cancelled.
    std::optional<Status> writeAutosave();
    void autosave();
    /// Autosaves if the player has done anything since the last save, and returns whether the game may be left. This
    /// and the next report a failure and return false, but only once, so that the player can leave all the same.
    bool keepProgress();
    bool keepRecording();
    void endRecording();
    void report(const QString& title, const FileError& error);

    GameFiles m_files;
    SavePages m_pages;
    OptionPages m_optionPages;
    bool m_isAtTitle = false;
    QString m_recordingPath;
    Progress m_saved; ///< When the game began or was last saved.
};

} // namespace dm
