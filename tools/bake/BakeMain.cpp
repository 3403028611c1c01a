#include "common/base/Files.h"
#include "tools/bake/oven/Oven.h"
#include "tools/bake/sounds/SoundRecipe.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QTextStream>
#include <future>

using namespace dm;
using namespace dm::bake;

namespace {

struct Baker {
    Q_DECLARE_TR_FUNCTIONS(Baker)
};

int fail(const QString& message)
{
    QTextStream(stderr) << "dm-bake: " << message << '\n';
    return 2;
}

/// A sheet or a sound.
struct Job {
    QString name;
    std::function<bool()> isFresh;
    std::function<Status()> bake;
};

std::vector<Job> allJobs(const Oven& oven, const QDir& folder)
{
    std::vector<Job> jobs;
    for (const Recipe& sheet : Recipe::book())
        jobs.push_back({sheet.name, [&] { return oven.isFresh(sheet); }, [&] { return oven.bake(sheet); }});
    for (const auto& sounds : {partySounds(), machineSounds(), railwaySounds(), authorSounds(), championSounds(),
                               combatSounds(), ambienceSounds(), monsterSounds(), beastSounds(), clockworkSounds(),
                               fiendSounds(), growthSounds(), undeadSounds()}) {
        for (const SoundRecipe& sound : sounds) {
            jobs.push_back({QString("sound-") + sound.name, [=] { return sound.isFresh(folder); },
                            [=] { return sound.bake(folder); }});
        }
    }
    std::ranges::sort(jobs, {}, &Job::name);
    return jobs;
}

/// The jobs with those names, or all of them for no names.
Result<std::vector<Job>> choose(std::vector<Job> jobs, const QStringList& names)
{
    for (const QString& name : names) {
        if (std::ranges::count(jobs, name, &Job::name) == 0)
            return FileError{{}, 0, Baker::tr("there is no sheet called %1; --list names them").arg(name)};
    }
    std::erase_if(jobs, [&](const Job& job) { return !names.isEmpty() && !names.contains(job.name); });
    return jobs;
}

int list(const std::vector<Job>& jobs)
{
    for (const Job& job : jobs)
        QTextStream(stdout) << job.name << '\t' << (job.isFresh() ? "fresh" : "stale") << '\n';
    return 0;
}

/// Prints a dot for each half second, and then the time that it took.
Status bakeInView(const Job& job)
{
    QElapsedTimer clock;
    clock.start();
    std::future<Status> written = std::async(std::launch::async, job.bake);
    while (written.wait_for(std::chrono::milliseconds(500)) != std::future_status::ready)
        QTextStream(stdout) << '.';
    QTextStream(stdout) << ' ' << QString::number(static_cast<double>(clock.elapsed()) / 1000, 'f', 1) << " s\n";
    return written.get();
}

int bakeAll(const Oven& oven, const std::vector<Job>& jobs, bool isForced)
{
    if (const Status written = oven.writeViewTable(); !written)
        return fail(written.error().message());
    std::vector<Job> due;
    std::ranges::copy_if(jobs, std::back_inserter(due), [&](const Job& job) { return isForced || !job.isFresh(); });
    for (size_t index = 0; index < due.size(); ++index) {
        QTextStream(stdout) << '[' << index + 1 << '/' << due.size() << "] " << due[index].name << ' ';
        if (const Status written = bakeInView(due[index]); !written)
            return fail(written.error().message());
    }
    QTextStream(stdout) << Baker::tr("%1 baked, %2 already fresh").arg(due.size()).arg(jobs.size() - due.size())
                        << '\n';
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(DM_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Baker::tr("Bakes the sprite sheets and the sounds, and writes the view table."));
    parser.addPositionalArgument("sheet", Baker::tr("The sheets or sounds to bake; all of them if none is named."),
                                 "[sheet...]");
    const QCommandLineOption output({"o", "output"}, Baker::tr("Write into this data folder."), "folder");
    const QCommandLineOption force("force", Baker::tr("Bake even what is fresh."));
    const QCommandLineOption listing("list", Baker::tr("Bake nothing; say what is fresh and what is stale."));
    parser.addOptions({output, force, listing});
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        return fail(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();

    const Result<QString> folder = parser.isSet(output) ? parser.value(output) : findDataFolder();
    if (!folder)
        return fail(folder.error().message());
    const Oven oven(*folder);
    const auto jobs = choose(allJobs(oven, *folder), parser.positionalArguments());
    if (!jobs)
        return fail(jobs.error().message());
    return parser.isSet(listing) ? list(*jobs) : bakeAll(oven, *jobs, parser.isSet(force));
}
