#include "game/rules/Script.h"
#include "game/rules/Summary.h"
#include "game/save/SaveFile.h"
#include "game/view/Renderer.h"
#include "tools/cli/Subcommand.h"

#include <QFileInfo>
#include <QJsonArray>

namespace dm::cli {
namespace {

QJsonArray championsToJson(const Catalogs& catalogs, const Party& party)
{
    QJsonArray champions;
    for (const Champion& champion : party.champions) {
        champions.append(QJsonObject{{"name", catalogs.champions[champion.type].name},
                                     {"health", champion.health},
                                     {"stamina", champion.stamina},
                                     {"mana", champion.mana}});
    }
    return champions;
}

QJsonObject summarise(const World& world, const GameState& state)
{
    QJsonObject states;
    const QMap<QString, QString> words = stateWords(world, state);
    for (const auto& [id, word] : words.asKeyValueRange())
        states.insert(id, word);
    const std::optional<ItemState>& hand = state.party.hand;

    QJsonObject summary = poseToJson(world.dungeon(), state.party.pose);
    summary.insert("tick", state.tick);
    summary.insert("outcome", nameOf(state.outcome));
    summary.insert("hand", hand ? world.dungeon().catalogs.items[hand->type].name : QJsonValue());
    summary.insert("champions", championsToJson(world.dungeon().catalogs, state.party));
    summary.insert("monsters", state.monsters.size());
    const Secrets secrets = secretsOf(world, state);
    summary.insert("secrets", QJsonObject{{"found", secrets.found}, {"total", secrets.total}});
    summary.insert("states", states);
    summary.insert("checksum", checksum(world, state));
    return summary;
}

Status save(const Game& game, const QString& path, const QString& dataFolder)
{
    if (Status known = expectExtension(path, "dmsave"); !known)
        return known;
    const auto renderer = Renderer::load(dataFolder);
    if (!renderer)
        return renderer.error();
    const QImage view = paintView((*renderer)->drawList(game.world(), game.state));
    return saveGame(game, SaveLabel::of(game, QFileInfo(path).completeBaseName(), view), path);
}

Result<Answer> play(const Request& request)
{
    Result<Game> game = request.game();
    if (!game)
        return game.error();
    const Result<Script> script = loadScript(request.files.last(), &game->world().dungeon().catalogs);
    if (!script)
        return script.error();
    if (request.options.isSet("peaceful"))
        game->recording += runScript(game->world(), game->state, {Command::play(Difficulty::Peaceful)});
    game->recording += runScript(game->world(), game->state, *script);
    if (request.options.isSet("save")) {
        if (const Status saved = save(*game, request.options.value("save"), request.dataFolder); !saved)
            return saved.error();
    }
    return Answer::json(summarise(game->world(), game->state));
}

} // namespace

Subcommand playCommand()
{
    return {"play",
            Tool::tr("Play a script, and print where it ends as JSON."),
            {dungeonArgument(), {"SCRIPT", Tool::tr("A .script file: one command a line.")}},
            {{"save", Tool::tr("Save the game where the script ends."), "OUT.dmsave"},
             {"peaceful", Tool::tr("Defeat monsters on meeting. Nothing hurts the party.")},
             {"json", Tool::tr("Changes nothing: the result is always JSON.")}},
            play};
}

} // namespace dm::cli
