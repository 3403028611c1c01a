#pragma once

#include "editor/document/Document.h"
#include "editor/tools/play/LiveDungeon.h"
#include "editor/tools/play/PlaySetup.h"
#include "editor/tools/play/carry/LevelMap.h"
#include "game/ui/Playthrough.h"

namespace dm::editor {

/// A play-test of a document. It has no clock and no widgets: whoever shows it ticks its playthrough, and then calls
/// announce(). It plays a copy of the dungeon, and edits cost it nothing until it is asked to catch up with them.
/// What cannot be done is explained through Document::noticed.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(Document& document, QObject* parent = nullptr);

    bool isOn() const { return m_play != nullptr; }
    bool isPaused() const { return m_isPaused; }
    /// Whether the dungeon has been edited since the game was last brought up to date.
    bool isBehind() const { return m_isBehind; }
    bool hasMark() const { return m_mark != nullptr; }
    const PlaySetup& setup() const { return m_setup; }

    /// These four are for while it is on.
    const std::shared_ptr<Playthrough>& playthrough() const { return m_play; }
    const World& world() const { return m_play->world(); }
    const GameState& state() const { return m_play->state(); }
    /// As of the last announce().
    const LiveDungeon& live() const { return *m_live; }

    /// It is remembered. The champions and keys are for the next start, and the rest holds on catching up.
    void setSetup(const PlaySetup& setup);

    /// These return whether play has begun. Without a pose it is from the dungeon's start.
    bool start(std::optional<Pose> pose = {});
    /// Plays a script from the start, with the party that a player would have. The author takes over when it ends.
    bool startScript(const Script& script);
    /// Begins again as it last began.
    bool restart();
    void stop();

    void setPaused(bool isPaused);
    /// Pauses, and lets one tick pass.
    void step();
    /// Carries the game over into the dungeon as it is now. Returns whether it can go on.
    bool catchUp();
    bool movePartyTo(Pose pose);
    void mark();
    /// Without a mark, it restarts.
    bool goBackToMark();

    /// Tells the listeners what has happened in the playthrough.
    void announce();

signals:
    /// The playthrough is another. It is the same game if it has only been carried over.
    void began(bool isSameGame);
    void advanced();
    /// These tiles of live() may look different. It comes before advanced().
    void tilesChanged(const std::set<dm::Place>& places);
    /// The session itself has let a tick pass, or begun a script.
    void stepped();
    void fired(const dm::Firings& firings);
    /// What a catching up has kept.
    void reported(const QString& text);
    void stopped();
    /// Whether it is on, paused, behind or marked, or its setup.
    void statusChanged();

private:
    /// What takes long to make of a large game, and so is made by the thread that prepares it.
    struct Staged {
        std::shared_ptr<Playthrough> play;
        std::shared_ptr<LiveDungeon> live;

        static Staged of(const Game& game);
    };

    void follow(const ChangeEvent& event);
    bool begin(const PlaySetup& setup, std::optional<Pose> pose);
    bool carry(std::optional<Pose> destination);
    void adopt(Staged staged, bool isSameGame);
    bool canStandAt(Place place, bool isNewGame);

    Document& m_document;
    PlaySetup m_setup = PlaySetup::load();
    std::shared_ptr<Playthrough> m_play;
    std::shared_ptr<LiveDungeon> m_live;
    std::shared_ptr<const Game> m_mark; ///< Always in the playthrough's world.
    std::optional<Pose> m_origin;       ///< Likewise.
    Script m_script;
    LevelNames m_levelNames;
    bool m_isPaused = false;
    bool m_isBehind = false;
};

} // namespace dm::editor
