#include "editor/tools/play/PlaySession.h"

#include "common/base/Discard.h"
#include "common/base/Task.h"
#include "editor/tools/play/carry/CarryOver.h"

#include <QLocale>

namespace dm::editor {
namespace {

QString reportOn(const Carried& carried)
{
    constexpr qsizetype mostNamed = 3;
    QStringList sentences{PlaySession::tr("Play goes on with your changes, and keeps what the party has done.")};
    const World& world = carried.game.world();
    if (const Place place = carried.game.state.party.pose.place; carried.hasMovedParty) {
        sentences.prepend(PlaySession::tr("The party had nowhere to stand, and is now at %1, %2 on “%3”.")
                              .arg(QString::number(place.tile.x), QString::number(place.tile.y),
                                   world.dungeon().levels[place.level].name));
    }
    QStringList names;
    for (const int index : carried.restarted.mid(0, mostNamed)) {
        const Mechanism& mechanism = world.mechanisms()[index];
        names.append(titleOf(*mechanism.type, isAuthorsId(mechanism.id) ? mechanism.id : QString()));
    }
    if (carried.restarted.size() > mostNamed)
        names.append(PlaySession::tr("%1 more").arg(carried.restarted.size() - mostNamed));
    if (!names.isEmpty())
        sentences.append(PlaySession::tr("Started afresh: %1.").arg(QLocale().createSeparatedList(names)));
    return sentences.join(' ');
}

std::optional<Pose> relocated(std::optional<Pose> pose, const LevelMap& levels)
{
    const std::optional<Place> place = pose ? levels.find(pose->place) : std::nullopt;
    return pose && place ? std::optional(Pose{*place, pose->facing}) : std::nullopt;
}

} // namespace

PlaySession::Staged PlaySession::Staged::of(const Game& game)
{
    Staged staged{Playthrough::of(game, Playthrough::Wires::Watched), makeDiscardable<LiveDungeon>(game.bundle.world)};
    staged.live->follow(staged.play->state());
    return staged;
}

PlaySession::PlaySession(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &PlaySession::follow);
    connect(&document, &Document::replaced, this, &PlaySession::stop);
}

void PlaySession::follow(const ChangeEvent& event)
{
    if (!isOn())
        return;
    if (event.names || event.levels)
        m_levelNames.follow(m_document.dungeon());
    if (!std::exchange(m_isBehind, true))
        emit statusChanged();
}

void PlaySession::setSetup(const PlaySetup& setup)
{
    const PlaySetup old = std::exchange(m_setup, setup);
    setup.store();
    m_isBehind = isOn() && (m_isBehind || old.isLit != setup.isLit || old.isPeaceful != setup.isPeaceful);
    emit statusChanged();
}

bool PlaySession::start(std::optional<Pose> pose)
{
    if (!begin(m_setup, pose))
        return false;
    m_script.clear();
    return true;
}

bool PlaySession::startScript(const Script& script)
{
    if (!begin({.isPeaceful = m_setup.isPeaceful}, {}))
        return false;
    m_script = script;
    m_play->follow(script);
    announce();
    emit stepped();
    return true;
}

bool PlaySession::restart()
{
    m_document.settle();
    if (!isOn())
        return false;
    if (!m_script.isEmpty())
        return startScript(Script(m_script));
    return start(relocated(m_origin, LevelMap(world().dungeon(), m_document.dungeon(), m_levelNames.now())));
}

bool PlaySession::begin(const PlaySetup& setup, std::optional<Pose> pose)
{
    m_document.settle();
    const Pose from = pose.value_or(m_document.dungeon().start);
    if (!canStandAt(from.place, true))
        return false;
    Staged staged;
    const auto prepare = [&] {
        const std::shared_ptr<const World> made = setup.worldOf(m_document.dungeon());
        staged = Staged::of({{made}, setup.newGame(*made, from)});
    };
    if (!m_document.runLong(tr("Starting the play-test…"), prepare))
        return false;
    m_origin = pose;
    m_mark.reset();
    m_isPaused = false;
    adopt(std::move(staged), false);
    return true;
}

bool PlaySession::canStandAt(Place place, bool isNewGame)
{
    const Dungeon& dungeon = m_document.dungeon();
    QString fault;
    if (dungeon.isRock(place))
        fault = tr("There is only rock to stand in. Dig first.");
    else if (isDoor(dungeon, place) && !settingsOf(dungeon, ObjectRef::tile(place)).flag(u"isOpened"))
        fault = tr("The party cannot start in a shut door. Point at a tile beside it.");
    else if (isNewGame && !thingsAt(dungeon, place).monsters.isEmpty())
        fault = tr("The party cannot start among monsters. Point at a tile beside them.");
    if (!fault.isEmpty())
        emit m_document.noticed(fault);
    return fault.isEmpty();
}

void PlaySession::adopt(Staged staged, bool isSameGame)
{
    std::swap(m_play, staged.play);
    std::swap(m_live, staged.live);
    m_levelNames = LevelNames(m_document.dungeon());
    m_isBehind = false;
    emit began(isSameGame);
    announce();
    emit statusChanged();
}

void PlaySession::stop()
{
    if (!isOn())
        return;
    const Staged old{std::exchange(m_play, nullptr), std::exchange(m_live, nullptr)};
    m_mark.reset();
    m_isPaused = m_isBehind = false;
    emit stopped();
    emit statusChanged();
}

void PlaySession::setPaused(bool isPaused)
{
    if (isOn() && std::exchange(m_isPaused, isPaused) != isPaused)
        emit statusChanged();
}

void PlaySession::step()
{
    setPaused(true);
    if (!catchUp())
        return;
    m_play->tick();
    announce();
    emit stepped();
}

bool PlaySession::catchUp()
{
    m_document.settle();
    return isOn() && (!m_isBehind || (!m_document.isBusy() && carry({})));
}

bool PlaySession::movePartyTo(Pose pose)
{
    m_document.settle();
    return isOn() && canStandAt(pose.place, false) && carry(pose);
}

bool PlaySession::carry(std::optional<Pose> destination)
{
    if (!canCarryOver(world().dungeon().catalogs, m_document.dungeon().catalogs)) {
        emit m_document.noticed(tr("Champions or magic were removed or reordered, so the play-test starts again."));
        return destination ? start(destination) : restart();
    }
    const auto game = makeDiscardable<const Game>(m_play->game());
    const LevelMap levels(game->world().dungeon(), m_document.dungeon(), m_levelNames.now());
    std::shared_ptr<const World> edited;
    const auto carryWithSetup = [&](Game old, std::optional<Pose> to) {
        if (m_setup.isPeaceful != (old.state.difficulty == Difficulty::Peaceful))
            old.state.difficulty = m_setup.isPeaceful ? Difficulty::Peaceful : Difficulty::Normal;
        return carryOver(old, edited, levels, to);
    };
    std::optional<Carried> carried;
    Staged staged;
    std::shared_ptr<const Game> moment;
    const auto carryBoth = [&, marked = m_mark] {
        edited = m_setup.worldOf(m_document.dungeon());
        if (Task::goesOn())
            carried = carryWithSetup(*game, destination);
        if (!carried || !Task::goesOn())
            return;
        staged = Staged::of(carried->game);
        if (const std::optional<Carried> then = marked ? carryWithSetup(*marked, {}) : std::nullopt)
            moment = makeDiscardable<const Game>(then->game);
    };
    if (!m_document.runLong(tr("Carrying the game over to your edits…"), carryBoth))
        return false;
    if (!carried) {
        setPaused(true);
        emit m_document.noticed(tr("There is no floor left for the party. Dig some, or undo."));
        return false;
    }
    m_mark = moment;
    m_origin = relocated(m_origin, levels);
    const bool wasBehind = m_isBehind;
    adopt(std::move(staged), true);
    if (wasBehind)
        emit reported(reportOn(*carried));
    if (!carried->firings.isEmpty())
        emit fired(carried->firings);
    return true;
}

void PlaySession::mark()
{
    if (!catchUp() || state().outcome != Outcome::Playing)
        return;
    m_mark = makeDiscardable<const Game>(m_play->game());
    emit reported(tr("This moment is marked."));
    emit statusChanged();
}

bool PlaySession::goBackToMark()
{
    if (!m_mark)
        return restart();
    if (!catchUp() || !m_mark)
        return false;
    adopt({Playthrough::of(*m_mark, Playthrough::Wires::Watched), m_live}, false);
    return true;
}

void PlaySession::announce()
{
    if (!isOn())
        return;
    if (const Firings firings = m_play->takeFirings(); !firings.isEmpty())
        emit fired(firings);
    emit tilesChanged(m_live->follow(state()));
    emit advanced();
}

} // namespace dm::editor
