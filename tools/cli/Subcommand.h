#pragma once

#include "game/save/Game.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonObject>
#include <cstdio>
#include <functional>

namespace dm::cli {

struct Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)
};

enum class ExitStatus : std::uint8_t { Fine, FoundFault, CannotRun };

/// What a command has to say on standard output.
struct Answer {
    QByteArray output;
    ExitStatus status = ExitStatus::Fine;

    static Answer json(const QJsonObject& object);
    static Answer lines(const QStringList& text);
};

/// What a command is given.
struct Request {
    const QCommandLineParser& options;
    QStringList files; ///< As many as the command's arguments allow.
    QString dataFolder;
    Catalogs builtIn;

    bool wantsJson() const { return options.isSet("json"); }
    /// The dungeon in the first file, which may be a saved game or of another format. What an import has to say
    /// goes to standard error.
    Result<Dungeon> dungeon() const;
    /// The saved game in the first file, or the start of its dungeon. Likewise.
    Result<Game> game() const;
};

struct Argument {
    QString name;
    QString description;
    bool isOptional = false;
};

struct Subcommand {
    QString name;
    QString summary;
    QList<Argument> arguments;
    QList<QCommandLineOption> options;
    std::function<Result<Answer>(const Request&)> run;
};

/// Returns whether all was written.
bool print(const QByteArray& bytes, std::FILE* stream);

Argument dungeonArgument();
QCommandLineOption jsonOption();
/// Refuses a file name with another extension, whatever its letter case.
Status expectExtension(const QString& path, const QString& extension);
/// {"level", "x", "y", "facing"}
QJsonObject poseToJson(const Dungeon& dungeon, Pose pose);

Subcommand infoCommand();
Subcommand checkCommand();
Subcommand convertCommand();
Subcommand renderCommand();
Subcommand playCommand();
Subcommand solveCommand();
Subcommand catalogCommand();
Subcommand cutCommand();
Subcommand benchCommand();

} // namespace dm::cli
