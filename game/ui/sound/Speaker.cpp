#include "game/ui/sound/Speaker.h"

#include "common/base/Files.h"

#include <QGuiApplication>

#ifdef QT_MULTIMEDIA_LIB
#include <QtMultimedia/QAudioDevice>
#include <QtMultimedia/QMediaDevices>
#include <QtMultimedia/QSoundEffect>
#include <list>
#endif

namespace dm {

#ifdef QT_MULTIMEDIA_LIB

/// Each sound gets a new QSoundEffect. In Qt 6.4 with PulseAudio, one that is played again often hangs in silence.
class Speaker::Voices {
public:
    void play(const QString& file, double volume)
    {
        if (QGuiApplication::platformName() == "offscreen" || QMediaDevices::defaultAudioOutput().isNull())
            return;
        std::erase_if(m_voices, [](const QSoundEffect& voice) { return !voice.isPlaying(); });
        if (m_voices.size() == mostVoices)
            m_voices.pop_front();
        QSoundEffect& voice = m_voices.emplace_back();
        voice.setSource(QUrl::fromLocalFile(file));
        voice.setVolume(static_cast<float>(volume));
        voice.play();
    }

    void silence() { m_voices.clear(); }

private:
    static constexpr size_t mostVoices = 24;

    std::list<QSoundEffect> m_voices; ///< Oldest first.
};

#else

class Speaker::Voices {
public:
    void play(const QString& /*file*/, double /*volume*/) {}
    void silence() {}
};

#endif

QString soundFile(const SoundType& type, const QString& dataFolder)
{
    for (const QString& folder : {type.file.folder, dataFolder + "/sounds"}) {
        if (const QFileInfo file(QDir(folder), type.file.name); !folder.isEmpty() && file.isFile())
            return file.absoluteFilePath();
    }
    return {};
}

Speaker::Speaker() : m_voices(std::make_unique<Voices>())
{
    if (const Result<QString> folder = findDataFolder())
        m_dataFolder = *folder;
}

Speaker::~Speaker() = default;

void Speaker::setMuted(bool isMuted)
{
    m_isMuted = isMuted;
    if (isMuted)
        m_voices->silence();
}

void Speaker::play(const SoundType& type, double volume)
{
    if (const QString file = soundFile(type, m_dataFolder); !m_isMuted && !file.isEmpty())
        m_voices->play(file, volume);
}

} // namespace dm
