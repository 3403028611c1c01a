#include "game/rules/Script.h"

#include "common/base/Files.h"
#include "game/rules/Rules.h"

#include <QCoreApplication>
#include <QTextStream>
#include <algorithm>

namespace dm {
namespace {

struct ScriptText {
    Q_DECLARE_TR_FUNCTIONS(ScriptText)
};

enum class Argument : std::uint8_t { None, Corner, Ticks };

struct Syntax {
    Verb verb;
    QStringView word;
    Argument argument = Argument::None;
};

constexpr std::array grammar{
    Syntax{Verb::Forward, u"forward"},
    Syntax{Verb::Back, u"back"},
    Syntax{Verb::Left, u"left"},
    Syntax{Verb::Right, u"right"},
    Syntax{Verb::TurnLeft, u"turn-left"},
    Syntax{Verb::TurnRight, u"turn-right"},
    Syntax{Verb::Use, u"use"},
    Syntax{Verb::Take, u"take", Argument::Corner},
    Syntax{Verb::Drop, u"drop", Argument::Corner},
    Syntax{Verb::Throw, u"throw", Argument::Corner},
    Syntax{Verb::Wait, u"wait", Argument::Ticks},
};

FileError fault(const QString& cause)
{
    return {{}, 0, cause};
}

FileError unknownCommand(const QString& word)
{
    if (word.contains(QChar::Null))
        return fault(ScriptText::tr("this is not text in UTF-8, or in UTF-16 with a byte order mark"));
    QStringList known;
    for (const Syntax& syntax : grammar)
        known.append(syntax.word.toString());
    return fault(ScriptText::tr(R"(unknown command "%1"; the commands are %2)").arg(word.left(40), known.join(", ")));
}

/// `line` is simplified and not empty. An error has its cause alone.
Result<Command> parseCommand(const QString& line)
{
    const QString word = line.section(' ', 0, 0);
    const QString argument = line.mid(word.size() + 1);
    const auto* syntax = std::ranges::find_if(grammar, [&](const Syntax& known) { return sameName(known.word, word); });
    if (syntax == grammar.end())
        return unknownCommand(word);

    switch (syntax->argument) {
    case Argument::Corner:
        if (const auto corner = cornerNamed(argument))
            return Command{syntax->verb, *corner};
        return fault(ScriptText::tr(R"("%1" needs one corner: nw, ne, se or sw)").arg(word));
    case Argument::Ticks: {
        bool isNumber = false;
        if (const int ticks = argument.toInt(&isNumber); isNumber && ticks >= 0)
            return Command{.verb = syntax->verb, .ticks = ticks};
        return fault(ScriptText::tr(R"("%1" needs one whole number of ticks, from 0 to %2)")
                         .arg(word, QString::number(std::numeric_limits<int>::max())));
    }
    case Argument::None:
        break;
    }
    if (!argument.isEmpty())
        return fault(ScriptText::tr(R"("%1" takes nothing after it, but has "%2")").arg(word, argument.left(40)));
    return Command{syntax->verb};
}

} // namespace

Result<Script> loadScript(const QString& path)
{
    const auto bytes = readFile(path, limits::scriptBytes);
    return bytes ? parseScript(*bytes, path) : bytes.error();
}

Result<Script> parseScript(const QByteArray& bytes, const QString& path)
{
    const QString text = QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
    Script script;
    int number = 0;
    for (const QStringView rawLine : text.tokenize(u'\n')) {
        ++number;
        const QString line = rawLine.left(rawLine.indexOf('#')).toString().simplified();
        if (line.isEmpty())
            continue;
        const auto command = parseCommand(line);
        if (!command)
            return FileError{path, number, command.error().cause};
        script.append(*command);
    }
    return script;
}

QByteArray writeScript(const Script& script)
{
    QString text;
    for (const Command& command : script) {
        const Syntax& syntax = *std::ranges::find(grammar, command.verb, &Syntax::verb);
        text += syntax.word;
        if (syntax.argument == Argument::Corner)
            text += ' ' + nameOf(command.corner);
        if (syntax.argument == Argument::Ticks)
            text += ' ' + QString::number(command.ticks);
        text += '\n';
    }
    return text.toUtf8();
}

Script runScript(const World& world, GameState& state, const Script& script)
{
    Script carriedOut;
    skipTime(world, state, state.party.busyTicks);
    for (const Command& command : script) {
        if (!perform(world, state, command).refusal)
            carriedOut.append(command);
        skipTime(world, state, state.party.busyTicks);
    }
    return carriedOut;
}

} // namespace dm
