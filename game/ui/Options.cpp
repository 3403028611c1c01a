#include "game/ui/Options.h"

#include <QCoreApplication>
#include <QSettings>

namespace dm {
namespace {

QSettings gameSettings()
{
    return {QSettings::defaultFormat(), QSettings::UserScope, QCoreApplication::organizationName(), "dm-game"};
}

int percentIn(const QSettings& settings, const QString& name, int least, int most)
{
    bool isNumber = false;
    const int percent = settings.value(name).toInt(&isNumber);
    return isNumber ? std::clamp(percent, least, most) : 100;
}

} // namespace

Options Options::load()
{
    const QSettings settings = gameSettings();
    Options options{.volume = percentIn(settings, "volume", 0, 100),
                    .speed = percentIn(settings, "speed", slowest, fastest),
                    .isMuted = settings.value("muted").toBool(),
                    .hasInstantMoves = settings.value("instantMoves").toBool(),
                    .isFullScreen = settings.value("fullScreen").toBool()};
    if (const auto difficulty = fromWord<Difficulty>(settings.value("difficulty").toString());
        difficulty && difficulty != Difficulty::Peaceful)
        options.difficulty = *difficulty;
    options.keys.read(settings);
    return options;
}

void Options::store() const
{
    QSettings settings = gameSettings();
    settings.setValue("volume", volume);
    settings.setValue("speed", speed);
    settings.setValue("muted", isMuted);
    settings.setValue("instantMoves", hasInstantMoves);
    settings.setValue("fullScreen", isFullScreen);
    settings.setValue("difficulty", nameOf(difficulty));
    keys.write(settings);
}

} // namespace dm
