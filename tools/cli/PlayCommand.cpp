#include "game/rules/Script.h"
#include "game/rules/Summary.h"
#include "tools/cli/Subcommand.h"

namespace dm::cli {
namespace {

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
    summary.insert("states", states);
    summary.insert("checksum", checksum(world, state));
    return summary;
}

Result<Answer> play(const Request& request)
{
    const Result<Dungeon> dungeon = request.dungeon();
    if (!dungeon)
        return dungeon.error();
    const Result<Script> script = loadScript(request.files.last());
    if (!script)
        return script.error();
    const World world(*dungeon);
    GameState state = world.newGame();
    runScript(world, state, *script);
    return Answer::json(summarise(world, state));
}

} // namespace

Subcommand playCommand()
{
    return {"play",
            Tool::tr("Play a script, and print where it ends as JSON."),
            {dungeonArgument(), {"SCRIPT", Tool::tr("A .script file: one command a line.")}},
            {{"json", Tool::tr("Changes nothing: the result is always JSON.")}},
            play};
}

} // namespace dm::cli
