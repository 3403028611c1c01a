#include "common/base/Files.h"
#include "tools/cli/Subcommand.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <algorithm>
#include <cstdio>
#include <span>

namespace dm::cli {
namespace {

FileError usageError(const QString& cause, const QString& helpCommand)
{
    return {{}, 0, Tool::tr("%1\nSee '%2 --help'.").arg(cause, helpCommand)};
}

/// QCommandLineParser::process() is not used because it exits with 1 on bad usage, which here means something else.
void addCommonOptions(QCommandLineParser& parser)
{
    parser.addOption({{"h", "help"}, Tool::tr("Show this help.")});
    parser.addOption({{"v", "version"}, Tool::tr("Show the version.")});
}

Answer version()
{
    return Answer::lines({"dm-tool " DM_VERSION});
}

Result<Answer> runWithoutCommand(const QList<Subcommand>& commands, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parser.setApplicationDescription(
        Tool::tr("Inspects, checks, converts, draws, plays and solves dungeons, with no display."));
    parser.addPositionalArgument("COMMAND", Tool::tr("One of those below. Each has a --help of its own."),
                                 "COMMAND ...");
    addCommonOptions(parser);
    if (!parser.parse(arguments))
        return usageError(parser.errorText(), "dm-tool");
    if (parser.isSet("version"))
        return version();

    QStringList names;
    QStringList help{parser.helpText(), Tool::tr("Commands:")};
    for (const Subcommand& command : commands) {
        names.append(command.name);
        help.append("  " + command.name.leftJustified(10) + command.summary);
    }
    if (parser.isSet("help"))
        return Answer::lines(help);
    const QString cause = parser.positionalArguments().isEmpty()
                              ? Tool::tr("A command is needed.")
                              : Tool::tr("Unknown command %1.").arg(inQuotes(parser.positionalArguments().first()));
    return usageError(Tool::tr("%1 The commands are: %2.").arg(cause, names.join(", ")), "dm-tool");
}

Result<Answer> runCommand(const Subcommand& command, QStringList arguments)
{
    const QString fullName = "dm-tool " + command.name;
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    for (const Argument& argument : command.arguments) {
        const QString syntax = argument.isOptional ? '[' + argument.name + ']' : argument.name;
        parser.addPositionalArgument(argument.name, argument.description, syntax);
    }
    parser.addOptions(command.options);
    addCommonOptions(parser);
    arguments.removeAt(1);
    if (!parser.parse(arguments))
        return usageError(parser.errorText(), fullName);
    if (parser.isSet("help"))
        return Answer{parser.helpText().replace(" [options]", ' ' + command.name + " [options]").toUtf8()};
    if (parser.isSet("version"))
        return version();

    const QStringList files = parser.positionalArguments();
    if (files.size() > command.arguments.size())
        return usageError(Tool::tr("Unexpected argument %1.").arg(inQuotes(files[command.arguments.size()])), fullName);
    if (files.size() < command.arguments.size() && !command.arguments[files.size()].isOptional)
        return usageError(Tool::tr("%1 is missing.").arg(command.arguments[files.size()].name), fullName);

    const Result<QString> dataFolder = findDataFolder();
    if (!dataFolder)
        return dataFolder.error();
    const Result<Catalogs> builtIn = loadBuiltInCatalogs(*dataFolder);
    if (!builtIn)
        return builtIn.error();
    return command.run({parser, files, *dataFolder, *builtIn});
}

Result<Answer> run(const QStringList& arguments)
{
    const QList<Subcommand> commands{infoCommand(),  checkCommand(),   convertCommand(), renderCommand(), playCommand(),
                                     solveCommand(), catalogCommand(), cutCommand(),     benchCommand()};
    const auto command = std::ranges::find(commands, arguments.value(1), &Subcommand::name);
    return command == commands.end() ? runWithoutCommand(commands, arguments) : runCommand(*command, arguments);
}

ExitStatus report(const Result<Answer>& answer)
{
    if (answer && print(answer->output, stdout))
        return answer->status;
    const QString message = answer ? Tool::tr("standard output cannot be written") : answer.error().message();
    print("dm-tool: " + message.toUtf8() + '\n', stderr);
    return ExitStatus::CannotRun;
}

/// Inscriptions and the captions of a map do. Setting fonts up would be a tenth of the time that a conversion takes.
bool mayNeedFonts(const QStringList& arguments)
{
    return arguments.value(1) != "convert" || !arguments.filter(".png", Qt::CaseInsensitive).isEmpty();
}

/// It is kept from the desktop, and may not complain that there is no desktop session.
std::unique_ptr<QCoreApplication> applicationWithFonts(int& argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

} // namespace
} // namespace dm::cli

int main(int argc, char** argv)
{
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<size_t>(argc)))
        arguments.append(QString::fromLocal8Bit(argument));
    int onlyTheName = 1;
    const std::unique_ptr<QCoreApplication> application = dm::cli::mayNeedFonts(arguments)
                                                              ? dm::cli::applicationWithFonts(onlyTheName, argv)
                                                              : std::make_unique<QCoreApplication>(onlyTheName, argv);
    return static_cast<int>(dm::cli::report(dm::cli::run(arguments)));
}
