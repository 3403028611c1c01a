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

enum class Argument : std::uint8_t { Corner, Ticks, Champion, Hand, Slot, Number, Runes, Difficulty };

struct Syntax {
    Verb verb;
    QStringView word;
    QList<Argument> arguments = {};
    int required = 0;       ///< How many of them. The others may be left out.
    const char* usage = ""; ///< What to say when they are wrong.
};

const QList<Syntax>& grammar()
{
    using enum Argument;
    const char* corner = QT_TRANSLATE_NOOP("ScriptText", "one corner: nw, ne, se or sw");
    static const QList<Syntax> all{
        {Verb::Forward, u"forward"},
        {Verb::Back, u"back"},
        {Verb::Left, u"left"},
        {Verb::Right, u"right"},
        {Verb::TurnLeft, u"turn-left"},
        {Verb::TurnRight, u"turn-right"},
        {Verb::Use, u"use"},
        {Verb::Board, u"board"},
        {Verb::Alight, u"alight"},
        {Verb::Couple, u"couple"},
        {Verb::Uncouple, u"uncouple"},
        {Verb::Take, u"take", {Corner}, 1, corner},
        {Verb::Drop, u"drop", {Corner}, 1, corner},
        {Verb::Throw, u"throw", {Corner}, 1, corner},
        {Verb::Wait,
         u"wait",
         {Ticks},
         1,
         QT_TRANSLATE_NOOP("ScriptText", "one whole number of ticks, from 0 to 2147483647")},
        {Verb::Attack,
         u"attack",
         {Champion, Hand, Number},
         1,
         QT_TRANSLATE_NOOP("ScriptText",
                           "a champion from 1 to 4, perhaps main or off, and perhaps an action's number")},
        {Verb::Cast,
         u"cast",
         {Champion, Runes},
         2,
         QT_TRANSLATE_NOOP("ScriptText", "a champion from 1 to 4 and runes, as in: cast 4 Min Pyr Vek")},
        {Verb::Recast, u"recast"},
        {Verb::Swap,
         u"swap",
         {Champion, Slot, Number},
         2,
         QT_TRANSLATE_NOOP(
             "ScriptText",
             "a champion from 1 to 4, a slot such as main or pack1, and perhaps a place in the container there")},
        {Verb::Stow, u"stow", {Champion}, 0, QT_TRANSLATE_NOOP("ScriptText", "nothing, or a champion from 1 to 4")},
        {Verb::Apply,
         u"apply",
         {Champion, Slot, Number},
         1,
         QT_TRANSLATE_NOOP(
             "ScriptText",
             "a champion from 1 to 4, perhaps a slot such as pouch1, and perhaps a place in the container there")},
        {Verb::Rank, u"rank", {Champion, Number}, 2, QT_TRANSLATE_NOOP("ScriptText", "two champions from 1 to 4")},
        {Verb::Sleep, u"sleep"},
        {Verb::Wake, u"wake"},
        {Verb::SetDifficulty,
         u"difficulty",
         {Difficulty},
         1,
         QT_TRANSLATE_NOOP("ScriptText", "easy, normal, hard or peaceful")},
    };
    return all;
}

FileError fault(const QString& cause)
{
    return {{}, 0, cause};
}

FileError unknownCommand(const QString& word)
{
    if (word.contains(QChar::Null))
        return fault(ScriptText::tr("this is not text in UTF-8, or in UTF-16 with a byte order mark"));
    QStringList known;
    for (const Syntax& syntax : grammar())
        known.append(syntax.word.toString());
    return fault(ScriptText::tr(R"(unknown command "%1"; the commands are %2)").arg(word.left(40), known.join(", ")));
}

/// A number that scripts count from 1.
std::optional<int> indexIn(const QString& word, int count)
{
    const int number = word.toInt();
    return number >= 1 && number <= count ? std::optional(number - 1) : std::nullopt;
}

template <typename Value>
bool accept(const std::optional<Value>& value, std::optional<Value>& member)
{
    member = value;
    return value.has_value();
}

template <typename Value>
bool accept(const std::optional<Value>& value, Value& member)
{
    if (value)
        member = *value;
    return value.has_value();
}

/// Takes what it understands from the front of `words`, which is not empty.
bool readArgument(Argument argument, QStringList& words, Command& command)
{
    constexpr int mostNumber = 99;
    const QString word = words.first();
    const std::optional<GearSlot> slot = fromWord<GearSlot>(word);
    bool isRead = false;
    switch (argument) {
    case Argument::Corner:
        isRead = accept(cornerNamed(word), command.corner);
        break;
    case Argument::Ticks:
        command.ticks = word.toInt(&isRead);
        isRead = isRead && command.ticks >= 0;
        break;
    case Argument::Champion:
        isRead = accept(indexIn(word, Party::mostChampions), command.champion);
        break;
    case Argument::Hand:
        // It may be left out before an action's number.
        if (slot > GearSlot::Off || !accept(slot, command.slot))
            return true;
        isRead = true;
        break;
    case Argument::Slot:
        isRead = accept(slot, command.slot);
        break;
    case Argument::Number:
        isRead = accept(indexIn(word, command.verb == Verb::Rank ? Party::mostChampions : mostNumber), command.number);
        break;
    case Argument::Runes:
        command.runes = std::exchange(words, {}).join(' ');
        return true;
    case Argument::Difficulty:
        isRead = accept(fromWord<Difficulty>(word), command.difficulty);
        break;
    }
    words.removeFirst();
    return isRead;
}

/// Empty for one that the command leaves out.
QString writeArgument(Argument argument, const Command& command)
{
    const auto counted = [](std::optional<int> index) { return index ? QString::number(*index + 1) : QString(); };
    switch (argument) {
    case Argument::Corner:
        return nameOf(command.corner);
    case Argument::Ticks:
        return QString::number(command.ticks);
    case Argument::Champion:
        return counted(command.champion);
    case Argument::Hand:
    case Argument::Slot:
        return command.slot ? nameOf(*command.slot) : QString();
    case Argument::Number:
        return counted(command.number);
    case Argument::Runes:
        return command.runes;
    case Argument::Difficulty:
        break;
    }
    return nameOf(command.difficulty);
}

/// `line` is simplified and not empty. An error has its cause alone.
Result<Command> parseCommand(const QString& line)
{
    QStringList words = line.split(' ');
    const QString word = words.takeFirst();
    const auto syntax =
        std::ranges::find_if(grammar(), [&](const Syntax& known) { return sameName(known.word, word); });
    if (syntax == grammar().end())
        return unknownCommand(word);
    if (syntax->arguments.isEmpty() && !words.isEmpty())
        return fault(
            ScriptText::tr(R"("%1" takes nothing after it, but has "%2")").arg(word, words.join(' ').left(40)));

    Command command{syntax->verb};
    bool isRight = words.size() >= syntax->required;
    for (const Argument argument : syntax->arguments)
        isRight = isRight && (words.isEmpty() || readArgument(argument, words, command));
    if (!isRight || !words.isEmpty())
        return fault(ScriptText::tr(R"("%1" needs %2)").arg(word, ScriptText::tr(syntax->usage)));
    return command;
}

} // namespace

Result<Script> loadScript(const QString& path, const Catalogs* catalogs)
{
    const auto bytes = readFile(path, limits::scriptBytes);
    return bytes ? parseScript(*bytes, path, catalogs) : bytes.error();
}

Result<Script> parseScript(const QByteArray& bytes, const QString& path, const Catalogs* catalogs)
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
        for (const QString& rune : command->runes.split(' ', Qt::SkipEmptyParts)) {
            if (catalogs && !catalogs->runes.find(rune))
                return FileError{path, number, ScriptText::tr("there is no rune called %1").arg(inQuotes(rune))};
        }
        script.append(*command);
    }
    return script;
}

QByteArray writeScript(const Script& script)
{
    QString text;
    for (const Command& command : script) {
        const Syntax& syntax = *std::ranges::find(grammar(), command.verb, &Syntax::verb);
        text += syntax.word;
        for (const Argument argument : syntax.arguments) {
            if (const QString written = writeArgument(argument, command); !written.isEmpty())
                text += ' ' + written;
        }
        text += '\n';
    }
    return text.toUtf8();
}

Script runScript(const World& world, GameState& state, const Script& script)
{
    Script carriedOut;
    skipTime(world, state, state.party.busyTicks);
    for (const Command& command : script) {
        if (const int ticks = ticksUntilReady(state, command)) {
            carriedOut.append(Command::wait(ticks));
            skipTime(world, state, ticks);
        }
        if (!perform(world, state, command).refusal)
            carriedOut.append(command);
        skipTime(world, state, state.party.busyTicks);
    }
    return carriedOut;
}

} // namespace dm
